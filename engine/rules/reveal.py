"""Games where cards are turned up and then settled: 6 and 11."""

from __future__ import annotations

from engine.actions import DISCARD, PASS, STAY, TARGET
from engine.board import COUNTS, MADE, PENDING
from engine.cards import FACE, FACE_DOWN
from engine.combinations import Combinations
from engine.game import TURN
from engine.report import DISCARDED, TAKEN, TURNED
from engine.stacks import StackGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules


class Reveal(StackGame):
    """Game 6: the card stays, or moves to where it makes a combination.

    `COUNTS` holds how many cards are face down.
    """

    owned = False
    most_actions = 64
    counts_combinations = False  # whether they break a tie

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.combinations: Combinations = Combinations(
            self.grid, rules["combinations"], rules["combination_length"], False
        )

    def deal(self, chance: Chance) -> None:
        cards = self._both_decks(chance)
        for index, square in enumerate(self.grid.dealt(0, len(cards))):
            self.cells[square] = cards[index] ^ FACE
        self.recount()

    def recount(self) -> None:
        for square in self.grid.squares:
            if self.cells[square] & FACE_DOWN:
                self.cells[COUNTS] += 1

    def most_face_down(self) -> int:
        return 32

    def in_hand(self) -> int:
        pending = self.cells[PENDING]
        return self.cells[pending] if pending else 0

    def shows_hidden(self, action: int) -> bool:
        return action <= TARGET

    def refusal(self, card: int, square: int) -> str:
        """Give why the lifted `card` cannot move to the empty `square`, or "" if it can."""
        return "" if self.combinations.find(self.cells, square, card) else "no-combination"

    def _list(self, actions: array[int]) -> int:
        cells, count = self.cells, 0
        if cells[PENDING]:
            return self._list_settlements(actions)
        for square in self.grid.squares:
            if cells[square] & FACE_DOWN:
                actions[count] = square
                count += 1
        return count

    def _list_settlements(self, actions: array[int]) -> int:
        count = self._list_moves(actions)
        actions[count] = STAY
        return count + 1

    def _list_moves(self, actions: array[int]) -> int:
        cells, count = self.cells, 0
        source = cells[PENDING]
        card = self.lift(source)  # it cannot combine with its own old square
        for target in self.grid.squares:
            if not cells[target] and target != source and not self.refusal(card, target):
                actions[count] = source << 7 | target
                count += 1
        self.put(source, card)
        return count

    def _why_not(self, source: int, target: int) -> str:
        cells = self.cells
        if not cells[PENDING]:
            return "needs-square" if source else "face-up" if cells[target] else "empty"
        if source != cells[PENDING] or not target:
            return "settle-first"
        if cells[target]:
            return "occupied"
        card = self.lift(source)
        refusal = self.refusal(card, target)
        self.put(source, card)
        return refusal

    def _play(self, action: int) -> None:
        cells = self.cells
        seat, square = cells[TURN], cells[PENDING]
        if action == PASS:
            return
        if not square:
            self._turn_over(action)
            self._note(TURNED, action, seat, cells[action])
            cells[COUNTS] -= 1
            cells[PENDING] = action
            return
        cells[PENDING] = 0
        if action == DISCARD:
            self._note(DISCARDED, square, seat, self.lift(square))
            return
        if action != STAY:
            self._move(square, action & TARGET)
            square = action & TARGET
        found = self.combinations
        made = found.find(cells, square, cells[square])
        if made:
            for index in range(-1, found.size):
                member = square if index < 0 else found.members[index]
                self._note(TAKEN, member, seat, self.lift(member))
            points = found.size + 1
            if self.rules.get("count") == "runs":
                points, made = made, points
            self._gain(seat, points)
            if self.counts_combinations:
                cells[MADE + seat] += made

    def _judge(self) -> None:
        if not self.cells[COUNTS]:
            self._end_on_score("all-face-up")

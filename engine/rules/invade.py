"""Game 10: carry your cards into the far half, and make combinations there."""

from __future__ import annotations

from engine.actions import PASS, TARGET
from engine.board import COUNTS, MADE
from engine.cards import DECK, owner
from engine.combinations import Combinations
from engine.game import TURN
from engine.grid import CELLS
from engine.report import CAPTURED, JOINED
from engine.stacks import StackGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules


class Invade(StackGame):
    """`COUNTS` holds how many uncovered cards each seat has at home."""

    stacks = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.combinations: Combinations = Combinations(
            self.grid, rules["combinations"], rules["combination_length"], True
        )
        squares = self.grid.squares
        self.halves = (squares[: len(squares) // 2], squares[len(squares) // 2 :])

    def deal(self, chance: Chance) -> None:
        for seat in range(2):
            self._deal_half(seat, chance)
        self.recount()

    def recount(self) -> None:
        cells = self.cells
        landed = []
        for square in self.grid.squares:
            card = cells[square]
            if card and owner(card) == self.grid.half(square):
                cells[COUNTS + owner(card)] += 1
            elif card:
                landed.append((square, card))
                cells[square] = 0
        for square, card in landed:
            cells[square] = card
            self._score(square, card)

    def stack_refusal(self, square: int, stack: list[int]) -> str:
        home = self.grid.half(square)
        if len(stack) == 2 and owner(stack[0]) == home != owner(stack[1]):
            return ""
        return "one invader on one card at home"

    def combine(self, square: int, card: int) -> int:
        """Count the combinations that `card` makes on `square`, within that half."""
        found, middle = self.combinations, self.grid.middle
        found.low = middle if square >= middle else 0
        found.high = CELLS if square >= middle else middle
        return found.find(self.cells, square, card)

    def _list(self, actions: array[int]) -> int:
        cells = self.cells
        seat = cells[TURN]
        own = seat << 5
        # The targets are the same for every card, so they are found once, as the first entries.
        targets = count = 0
        for target in self.halves[1 - seat]:
            if not cells[target] or cells[target] & DECK != own:
                actions[targets] = target
                targets += 1
        for source in self.halves[seat]:
            if cells[source] and cells[source] & DECK == own:
                action = source << 7
                for index in range(targets):
                    actions[count + index] = action | actions[index] & TARGET
                count += targets
        return count

    def _why_not(self, source: int, target: int) -> str:
        seat = self.cells[TURN]
        refusal = self._source_refusal(source)
        if refusal:
            return refusal
        if self.grid.half(source) != seat:
            return "landed"
        if not target:
            return "no-exit"
        return "own-half" if self.grid.half(target) == seat else "own-card"

    def _play(self, action: int) -> None:
        if action == PASS:
            return
        cells = self.cells
        seat, source, target = cells[TURN], action >> 7, action & TARGET
        covered = cells[target]
        card = self._move(source, target)
        if not cells[source] or owner(cells[source]) != seat:
            cells[COUNTS + seat] -= 1
        if covered:
            self._note(CAPTURED, target, seat, covered)
            cells[COUNTS + 1 - seat] -= 1
        self._score(target, card)

    def _score(self, square: int, card: int) -> None:
        """Add what a landing makes. Landed cards are never covered, so runs only grow and join."""
        found, seat = self.combinations, owner(card)
        for index in range(self.combine(square, card)):
            before, after = found.before[index], found.after[index]
            points, made = before + after + 1, 1
            if before >= found.length:
                points, made = points - before, made - 1
            if after >= found.length:
                points, made = points - after, made - 1
            if self.rules.get("count") == "runs":
                points, made = made, points
            self._gain(seat, points)
            self.cells[MADE + seat] += made
        for index in range(found.size if self.report else 0):
            member = found.members[index]
            self._note(JOINED, member, seat, self.cells[member])

    def _judge(self) -> None:
        if not (self.cells[COUNTS] or self.cells[COUNTS + 1]):
            self._end_on_score("all-moved")

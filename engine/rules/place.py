"""What games 3, 4, 7, 8 and 12 share: a drawn card is placed."""

from __future__ import annotations

from engine.actions import PASS
from engine.board import COUNTS, PENDING, PILES
from engine.cards import deck, shuffle
from engine.combinations import Combinations
from engine.game import REASON, TURN
from engine.report import DISCARDED, MOVED, TAKEN
from engine.stacks import StackGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules


class Place(StackGame):
    """`COUNTS` holds the size of each pile. A game adds `_placed`, and may widen `refusal`."""

    piles = 2
    most_actions = 256  # game 12: four neighbours, each to any empty square
    one_deck = False  # whether a combination must be all the mover's

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.combinations: Combinations = Combinations(
            self.grid,
            rules.get("combinations", "line"),
            rules.get("combination_length") or rules.get("line", "0"),
            self.one_deck,
        )

    def deal(self, chance: Chance) -> None:
        for pile in range(self.piles):
            own = self.owned
            for card in (
                shuffle(deck(pile, self.values), chance) if own else self._both_decks(chance)
            ):
                self.put(PILES + pile, card)
        self.recount()

    def recount(self) -> None:
        for pile in range(self.piles):
            self.cells[COUNTS + pile] = len(self.stack(PILES + pile))

    def in_hand(self) -> int:
        cells = self.cells
        return 0 if cells[PENDING] or cells[REASON] else cells[PILES + self.pile()]

    def shows_hidden(self, action: int) -> bool:
        return True  # the next mover's card is turned up at once

    def refusal(self, card: int, square: int) -> str:
        """Give why `card` cannot go on `square`, or "" if it can."""
        return "occupied" if self.cells[square] else ""

    def _list(self, actions: array[int]) -> int:
        card, count = self.in_hand(), 0
        if card:
            for square in self.grid.squares:
                if not self.refusal(card, square):
                    actions[count] = square
                    count += 1
        return count

    def _why_not(self, source: int, target: int) -> str:
        if source:
            return "needs-square"
        return self.refusal(self.in_hand(), target) if self.in_hand() else "not-now"

    def _play(self, action: int) -> None:
        cells, pile = self.cells, self.pile()
        if not cells[PILES + pile]:
            return
        card = self.lift(PILES + pile)
        cells[COUNTS + pile] -= 1
        if action == PASS:
            self._note(DISCARDED, 0, cells[TURN], card)
            return
        self._note(MOVED, 0, action, card)
        self.put(action, card)
        self._placed(action, card)

    def _placed(self, square: int, card: int) -> None:
        raise NotImplementedError

    def _take(self, square: int, seat: int) -> None:
        """Score the whole stack on `square` for `seat`."""
        self._note(TAKEN, square, seat, self.cells[square])
        while self.cells[square]:
            self.lift(square)
            self._gain(seat, 1)

    def _judge(self) -> None:
        if not (self.cells[PILES] or self.cells[PILES + 1]):
            self._end_undecided("piles-empty")

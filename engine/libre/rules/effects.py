"""The `effect` key of a libre game: what the card just played does."""

from __future__ import annotations

from engine.board import QUIET
from engine.cards import VALUE
from engine.game import TURN
from engine.libre.rules.words import SHOWN
from engine.report import PROMOTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Position

    Clause = tuple[str, str, int, int]


class Effects:
    """`clauses[side]` has (verb, pattern, number, set of values). `promote` has no pattern."""

    def __init__(self, game: Position, clauses: list[list[Clause]]) -> None:
        self._game = game
        self._cells = game.cells
        self.clauses = clauses
        self.patterns = None
        used = [clause[1] for clause in clauses[0] + clauses[1] if clause[0] != "promote"]
        if used:
            from engine.libre.rules.patterns import Patterns

            self.patterns = Patterns(game, used, self.apply)

    def promotes_to(self, card: int) -> bool:
        """Say whether `card` has the value that a promotion gives."""
        for verb, _, number, _ in self.clauses[card >> 5 & 1]:
            if verb == "promote" and number == (card & VALUE) + 1:
                return True
        return False

    def takes(self, square: int, card: int) -> bool:
        """Say whether `card` would take or flip anything, were it played on `square`."""
        for verb, pattern, number, values in self.clauses[card >> 5 & 1]:
            if not values >> (card & SHOWN) & 1:
                continue
            if verb == "promote":
                card = self._promoted(square, card, number)
            elif self.patterns and self.patterns.find(verb, pattern, number, square, card):
                return True
        return False

    def apply(self, square: int) -> None:
        game, cells = self._game, self._cells
        for verb, pattern, number, values in self.clauses[cells[square] >> 5 & 1]:
            card = cells[square]
            if not card:
                return  # the first effect has cleared it
            if not values >> (card & SHOWN) & 1:
                continue
            if verb == "promote":
                cells[square] = self._promoted(square, card, number)
                if cells[square] != card:
                    cells[QUIET] = cells[QUIET + 1] = 0
                    if game.report:
                        game.report.add(PROMOTED, square, cells[TURN], cells[square])
            elif self.patterns:
                self.patterns.apply(verb, pattern, number, square)

    def _promoted(self, square: int, card: int, value: int) -> int:
        if card & VALUE < value - 1 and square in self._game.goals[card >> 5 & self._game.sided]:
            return card & ~VALUE | value - 1
        return card

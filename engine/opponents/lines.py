"""Game 4: fill the stretches where a line can still be made, and spoil the enemy's."""

from __future__ import annotations

from engine import const
from engine.board import COUNTS
from engine.cards import owner
from engine.grid import BORDER
from engine.opponents import HARD
from engine.opponents.rater import Rater

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules import lines

# The worth of a stretch as long as a line, by how many of its other squares are still to be won.
# A block costs a card that a line needs, so only `hard` blocks unless it has nothing better.
_ATTACK = (0, 108, 36, 8, 1, 1, 1, 1)
_DEFENCE = (400, 17, 16, 9, 0, 0, 0, 0)
_CAPTURE = const(128)  # it sets the enemy back, and adds a card to the line that takes it


class Lines(Rater):
    game: lines.Lines

    def rate(self, action: int) -> int:
        rating = 0
        for step in self.game.grid.lines:
            rating += self._rate_stretches(action, step)
        if self.level < HARD:
            return rating + 16 * Rater.rate(self, action)
        return rating + (self.game.cells[action] and _CAPTURE) + Rater.rate(self, action)

    def _rate_stretches(self, square: int, step: int) -> int:
        """Slide a stretch along one line through `square`, counting each seat's cards in it."""
        cells, others = self.game.cells, self.game.combinations.length - 1
        first = square
        while first > square - others * step and cells[first - step] != BORDER:
            first -= step
        last = first
        rating = own = taken = 0
        while cells[last] != BORDER and first <= square:
            if cells[last] and last != square:
                taken += 1
                own += owner(cells[last]) == self.seat
            if last - first == others * step:
                rating += self._worth(square, others, own, taken - own) if taken else 1
                if cells[first] and first != square:
                    taken -= 1
                    own -= owner(cells[first]) == self.seat
                first += step
            last += step
        return rating

    def _worth(self, square: int, others: int, own: int, enemy: int) -> int:
        """Rate a stretch in which each seat holds so many of the `others` beside `square`."""
        cells, hard = self.game.cells, self.level >= HARD
        worth = 0
        # With one enemy card in it, `hard` still hopes for a capture.
        if enemy <= hard and others - own < cells[COUNTS + self.seat]:
            worth = _ATTACK[others - own] >> 2 * enemy
        if not own and others - enemy < cells[COUNTS + 1 - self.seat]:
            defence = _DEFENCE[others - enemy]
            worth += defence * (3 if cells[square] else 1) if hard else defence >> 5
        return worth

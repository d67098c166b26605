"""Game 6: turn a card up where it may score, and leave the next seat as little as can be."""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.board import PENDING
from engine.cards import FACE_DOWN
from engine.opponents import HARD
from engine.opponents.rater import Rater
from engine.opponents.wants import ANY, Wants

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame

_THREAT = const(3)  # against each 64th of a chance that the next card scores


class Reveal(Rater):
    def __init__(self, game: BoardGame) -> None:
        super().__init__(game)
        self.wants = Wants(self.game)

    def prepare(self) -> Iterator[int]:
        settling = self.game.cells[PENDING]
        self.cost = 200 if settling and self.level >= HARD else 20
        self.count_unseen(self.seat)
        self.wants.expect(self.unseen)
        yield 120
        if not settling:
            self._threat()
            yield 200

    def rate(self, action: int) -> int:
        if action <= TARGET:
            return self.rate_turning(action)
        gain = Rater.rate(self, action) * (3 if self.game.rules.get("count") == "runs" else 1)
        # Alone at the table, the next chance is the mover's own.
        sign = 1 if self.game.seats == 1 else -1
        return gain + sign * _THREAT * self._threat() if self.level >= HARD else gain

    def rate_turning(self, square: int) -> int:
        wants = self.wants
        here = wants.at(square) & self.fits(square)
        if self.level < HARD:
            return here != 0  # a beginner sees where a card could score, but counts no cards
        odds = wants.odds(self.anywhere | here)
        # Turning it up also denies the square to the next seat. But a card that stays there
        # without scoring may start runs for that seat to complete.
        risk = wants.promise(square, self.fits(square)) * (64 - odds) >> 6
        return 64 * odds + 32 * wants.odds(here) - risk

    def fits(self, square: int) -> int:
        """Give the marks of the cards that may settle on `square`."""
        return ANY

    def _threat(self) -> int:
        """Give the odds that the next card scores, if it is turned up on the best square."""
        wants, cells, squares = self.wants, self.game.cells, self.game.grid.squares
        wants.survey(0, 0)
        anywhere = best = 0  # `anywhere` scores by moving, wherever it is turned up
        for square in squares:
            if not cells[square]:
                wants.room[square] = 4
                wanted = wants.at(square)
                anywhere |= wanted and wanted & self.fits(square)
        for square in squares:
            if cells[square] & FACE_DOWN:
                wants.room[square] = 2
                wanted = wants.at(square)
                if wanted or not best:
                    best = max(best, wants.odds(anywhere | wanted & self.fits(square)))
        self.anywhere = anywhere
        return best

"""Game 11: as game 6, but a card settles only on its own number."""

from __future__ import annotations

from engine.opponents import HARD
from engine.opponents.reveal import Reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame


class Ranks(Reveal):
    def __init__(self, game: BoardGame) -> None:
        super().__init__(game)
        self.gaps = bytearray(9)  # how many empty squares bear each number

    def prepare(self) -> Iterator[int]:
        yield from Reveal.prepare(self)
        game = self.game
        for number in range(9):
            self.gaps[number] = 0
        for square in game.grid.squares:
            if not game.cells[square]:
                self.gaps[game.number(square)] += 1

    def rate_turning(self, square: int) -> int:
        rating = Reveal.rate_turning(self, square)
        if self.level >= HARD:
            # Most cards leave their square, and one more gap is one more choice for the next seat.
            rating -= 4 * self.gaps[self.game.number(square)] * self.wants.odds(self.fits(square))
        return rating

    def fits(self, square: int) -> int:
        return 1 << self.game.number(square) - 1

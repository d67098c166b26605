"""`captured = pile` in a libre game: a card that is taken goes back under its owner's pile."""

from __future__ import annotations

from engine.board import COUNTS
from engine.cards import FACE_DOWN
from engine.libre.rules.words import TO_PLACE


class Returns:
    """The arguments are those of the game's `Position`."""

    def __init__(self, cells: bytearray, pile_at: list[int], sided: int) -> None:
        self._cells, self._pile_at, self._sided = cells, pile_at, sided

    def put_under(self, card: int) -> None:
        cells, side = self._cells, card >> 5 & self._sided
        bottom = self._pile_at[side]
        for at in range(bottom + cells[COUNTS + side], bottom, -1):
            cells[at] = cells[at - 1]
        cells[bottom] = card & ~FACE_DOWN
        cells[COUNTS + side] += 1
        cells[TO_PLACE + side] += 1

    def sort(self, squares: bytearray, count: int) -> None:
        """Put the first `count` in the order in which their cards go: rank by rank from a1."""
        for done in range(1, count):
            for at in range(done, 0, -1):
                if squares[at] < squares[at - 1]:
                    squares[at], squares[at - 1] = squares[at - 1], squares[at]

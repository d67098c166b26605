"""A cursor among hexagons, where a file leans: it goes the way that the pad points."""

from __future__ import annotations

from handheld.screens.play.board.cursor import Cursor


class HexCursor(Cursor):
    def move(self, right: int, up: int) -> None:
        """Up and down it zigzags about the vertical, and each step takes the other back."""
        stride, best, least = self._grid.stride, self.square, 0xFFFF
        file, rank = best % stride, best // stride
        if right and (self.choices[best + right] and 0 < file + right < stride):
            self.square += right
            return
        for square in self._grid.squares:
            if self.free or self.choices[square]:
                along = square // stride - rank
                across = 2 * (square % stride - file) - along  # in half cells
                if up:
                    ahead = along * up
                    distance = 256 * ahead + abs(2 * across + (1 if rank & 1 else -1))
                else:
                    ahead = across * right
                    distance = 16 * ahead + abs(along) + 1024 * (along != 0)
                if ahead > 0 and distance < least:
                    best, least = square, distance
        self.square = best

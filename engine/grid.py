"""A board's geometry. A square is an index into a board that has a border all round."""

from __future__ import annotations

from engine import const

CELLS = const(104)  # the largest board with its border, 16x4
BORDER = const(1)  # neither empty nor a card, so that no walk needs an edge test


class Grid:
    """Files and ranks count from 0. No square is 0, which therefore means "none"."""

    def __init__(self, board: str) -> None:
        files, ranks = board.split("x")
        self.files = int(files)
        self.ranks = int(ranks)
        # One border cell serves as the right edge of a rank and the left edge of the next.
        self.stride = stride = self.files + 1
        self.squares = b""
        for first in range(stride + 1, stride * (self.ranks + 1), stride):
            self.squares += bytes(range(first, first + self.files))
        self.middle = self.square(0, self.ranks // 2)  # the first square of seat 2's half
        self.lines = (stride, 1, stride + 1, stride - 1)  # file, rank, rising, falling
        self.sides = (stride, 1, -1, -stride)

    def square(self, file: int, rank: int) -> int:
        return (rank + 1) * self.stride + file + 1

    def file(self, square: int) -> int:
        return square % self.stride - 1

    def rank(self, square: int) -> int:
        return square // self.stride - 1

    def name(self, square: int) -> str:
        return bytes((0x61 + self.file(square), 0x31 + self.rank(square))).decode()  # from "a1"

    def half(self, square: int) -> int:
        """Give the seat whose half holds `square`."""
        return 1 if square >= self.middle else 0

    def rank_from_home(self, seat: int, distance: int) -> int:
        return self.ranks - 1 - distance if seat else distance

    def royal(self, seat: int) -> int:
        return self.square(self.files // 2, self.rank_from_home(seat, 0))

    def dealt(self, seat: int, count: int) -> bytearray:
        """Give the squares that `count` cards fill: home rank first, a part-filled rank centred."""
        squares = bytearray(count)
        for index in range(count):
            distance, file = divmod(index, self.files)
            in_rank = min(self.files, count - distance * self.files)
            file += self.files // 2 - in_rank // 2
            squares[index] = self.square(file, self.rank_from_home(seat, distance))
        return squares

"""The scores `lines` and `files` of a libre game: a seat's cards in a line, as a poker hand."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_DOWN, FACE_UP, SUIT, VALUE
from engine.libre.rules.words import OWNER, TO_PLACE, clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Position

PAIR = const(0)
TWO_PAIR = const(1)
THREE = const(2)
RUN = const(3)
FLUSH = const(4)
FULL = const(5)
FOUR = const(6)
FLUSH_RUN = const(7)
_NAMES = "pair two-pair three run flush full four flush-run"


class Points:
    """`worth[PAIR]` and so on are the file's points."""

    def __init__(self, game: Position) -> None:
        self._game = game
        self.worth = bytearray(FLUSH_RUN + 1)
        for name, points in clauses(game.rules, "points"):
            self.worth[_NAMES.split().index(name)] = int(points)
        self.total = 0  # of the values in the line last rated

    def score(self, seat: int) -> int:
        grid, score = self._game.grid, 0
        if self._game.scoring == "files":
            for file in range(grid.files):
                score += self.claim(seat, file) > self.claim(1 - seat, file)
            return score
        for file in range(grid.files):
            score += self.line(seat, grid.square(file, 0), grid.stride, grid.ranks)
        for rank in range(grid.ranks):
            score += self.line(seat, grid.square(0, rank), 1, grid.files)
        return score

    def claim(self, seat: int, file: int) -> int:
        """Give a number that is higher for the seat that has the better of a file."""
        grid = self._game.grid
        return self.line(seat, grid.square(file, 0), grid.stride, grid.ranks) << 8 | self.total

    def line(self, seat: int, square: int, step: int, length: int) -> int:
        """Give the points of the best thing that a seat has in `length` squares from `square`."""
        game = self._game
        cells, own = game.cells, FACE_UP | seat << 5
        anywhere = "home" not in game.place[seat]
        # A bit for each suit that is there, and for each value that is there so many times.
        suits = once = twice = thrice = four_times = count = total = 0
        closed = True
        for _ in range(length):
            card = cells[square]
            if card & (OWNER | FACE_DOWN) == own:
                value = 1 << (card & VALUE)
                four_times |= thrice & value
                thrice |= twice & value
                twice |= once & value
                once |= value
                suits |= 1 << ((card & SUIT) >> 3)
                count += 1
                total += (card & VALUE) + 1
            elif closed and not card and cells[TO_PLACE + seat]:
                closed = not (anywhere or game.in_half(seat, square))
            square += step
        self.total = total
        two_pair = twice & twice - 1
        closed = closed and count >= 3
        run = closed and once == (once & -once) * ((1 << count) - 1)
        flush = closed and not suits & suits - 1
        worth = self.worth
        return max(
            twice and worth[PAIR],
            two_pair and worth[TWO_PAIR],
            thrice and worth[THREE],
            run * worth[RUN],
            flush * worth[FLUSH],
            thrice and two_pair and worth[FULL],
            four_times and worth[FOUR],
            (run and flush) * worth[FLUSH_RUN],
        )

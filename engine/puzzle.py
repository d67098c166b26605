"""A puzzle as the drive holds it. docs/players/puzzles.md has the layout."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE
from engine.game import TURN
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame

LESSON = const(0)  # the lowest grade
WHOLE = const(64)  # in its first byte: it has all of a position, and not just where cards lie
_HEAD = const(4)


class Puzzle:
    """The mover is to win in `count` turns or, if `takes`, to gain `count` with one action."""

    def __init__(self, record: bytes) -> None:
        self.grade = record[0] >> 4 & 3
        self._is_whole = record[0] & WHOLE
        self.takes = bool(record[0] & 8)
        self.seat = record[0] & 7
        self.count = record[1]
        self.turns = 1 if self.takes else self.count
        self.turn_up = record[2]  # an action that comes before the mover's choice, or 0
        end = _HEAD + record[3]
        self._cards = record[_HEAD:end]
        self._script = array("H", record[end:])  # little-endian, as all chips

    def set_out(self, game: BoardGame) -> None:
        """Put the position in place of whatever `game` holds."""
        cells = game.cells
        for square in game.grid.squares:
            cells[square] = 0
        cells[CELLS:] = bytes(len(cells) - CELLS)
        if self._is_whole:
            self._fill(cells, game.grid.squares)
            return
        place = 0
        for code in self._cards:
            if code & FACE:
                game.put(place, code)
                place += 1
            else:
                place += code or -1  # back, to lay the next card on the last
        cells[TURN] = self.seat
        game.recount()

    def _fill(self, cells: bytearray, squares: bytes) -> None:
        """A 0 is followed by how many bytes are 0. After the squares comes all the rest."""
        codes, at = iter(self._cards), 0
        for code in codes:
            cells[squares[at] if at < len(squares) else CELLS + at - len(squares)] = code
            at += 1 if code else next(codes)

    def right(self, turn: int) -> int:
        """Give the right action of a turn, counted from 0. The last turn may have others."""
        return self._script[self._find(turn)]

    def ending(self) -> list[int]:
        """Give each choice of the last turn, which may have several steps."""
        return list(self._script[self._find(self.turns - 1) :])

    def reply(self, turn: int, action: int) -> int:
        """Give the defender's answer: its longest defence, or else what refutes `action`."""
        script, at = self._script, self._find(turn)
        while script[at] not in (action, 0):
            at += 2
        return script[at + 1]

    def _find(self, turn: int) -> int:
        at = 0
        while turn:
            turn -= not self._script[at]
            at += 2
        return at

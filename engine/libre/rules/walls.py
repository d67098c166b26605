"""The step `block` of a libre game, which turns an empty square into a wall."""

from __future__ import annotations

from engine.board import PASSES, QUIET
from engine.grid import BORDER
from engine.libre.rules.words import FLY, SLIDE, WALLS
from engine.report import MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.position import Position


class Walls:
    """`ways[side]` has each way, with its step on the grid."""

    def __init__(self, game: Position, ways: list[list[tuple[int, int]]]) -> None:
        self._game, self._ways = game, ways

    def find(self, side: int, source: int, actions: array[int] | None) -> int:
        """Do as `Libre.actions_of`. `source` is the square of the card just played, or 0."""
        cells, count = self._game.cells, 0
        for way, step in self._ways[side]:
            for square in self._game.squares if way == FLY else b"":
                if not cells[square]:
                    if actions is None:
                        return 1
                    actions[count] = square
                    count += 1
            square = source and source + step
            while not cells[square]:
                if actions is None:
                    return 1
                actions[count] = square
                count += 1
                square = square + step if way == SLIDE else 0
        return count

    def put_up(self, square: int) -> None:
        game, cells = self._game, self._game.cells
        cells[square] = BORDER
        cells[WALLS] += 1
        cells[QUIET] = cells[QUIET + 1] = cells[PASSES] = 0
        if game.report:
            game.report.add(MOVED, 0, square, BORDER)

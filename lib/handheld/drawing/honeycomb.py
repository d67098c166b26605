"""A mosaic of hexagons, in which each row lies half a cell to the right of the one above.

A cell is the square in the middle of its hexagon, whose tips lie in the cells of its neighbours.
Round the board they lie in the rim, which also has the edges that the seats must join.
"""

from __future__ import annotations

from engine import const
from handheld.drawing.cloth import Cloth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.canvas import Canvas
    from handheld.drawing.layer import Item
    from handheld.drawing.stage import Stage

# In units.
RIM_ACROSS = const(4)
RIM_DOWN = const(6)


def hexagons(files: int, ranks: int, room: int) -> tuple[int, str, int, int]:
    """Give the size and the shape of the largest cells that fit, and their width and height."""
    halves = 2 * files + ranks - 1
    size, shape = (12, "-hex") if 6 * halves + 2 * RIM_ACROSS <= room else (10, "-small-hex")
    return size, shape, size * halves // 2, size * ranks


class Honeycomb(Cloth):
    rim = RIM_ACROSS, RIM_DOWN
    has_goals = False
    trims = ("", "", "played", "flipped", "", "", "", "")  # it has no hands, and goals of its own

    def __init__(self, stage: Stage, x: int, y: int, files: int, ranks: int, shape: str) -> None:
        super().__init__(stage, x, y, files, ranks, shape)
        self._lean, self._rims, self._rim_only = self._width, self.sheet("rims"), False
        self._hexagons = self._grounds
        self._across, self._down = RIM_ACROSS * stage.zoom // 2, RIM_DOWN * stage.zoom // 2
        left, top, right, bottom = self.area
        right += (ranks - 1) * self._width // 2
        across, down = self._across, self._down
        self.area = (left - across, top - down, right + across, bottom + down)

    def refresh(self, items: list[Item]) -> None:
        """A new screen gets the rim first, and then its cells as if all had changed."""
        stage = self.stage
        if stage.all_stale and not (stage.output.tile or self._width & 1):
            self._rim_only = True
            stage.paint_round((0, 0, 0, 0), items)
            self._rim_only = stage.all_stale = False
            for cell, look in enumerate(self.looks):
                self._shown[cell] = look ^ 1
        super().refresh(items)

    def paint(self, canvas: Canvas) -> None:
        left, top, right, bottom = self.area
        canvas.fill(left, top, right, bottom, self.felts[1])
        size, files, goals = self._width, self._files, 4 * self.has_goals
        ranks, rims = len(self.looks) // files, self._rims
        wide, tall = size + 2 * self._across, size + 2 * self._down  # a tile of the rim
        for row in range(max(0, (canvas.top - top - tall) // size + 1), ranks):
            x, y = left + row * size // 2, top + row * size
            if y >= canvas.bottom:
                break
            first = max(0, (canvas.left - x - wide) // size + 1)
            end = min(files, (canvas.right - x - 1) // size + 1)
            # Each tile is blank but for one side of its hexagon, and stamps are slow.
            middle, third = y + tall // 2, size // 3 + 1
            if row == 0 and canvas.top < middle:
                for column in range(first, end):
                    canvas.stamp(rims, goals + 1, x + column * size, y)
            if row == ranks - 1 and canvas.bottom >= middle:
                for column in range(first, end):
                    canvas.stamp(rims, goals + 3, x + column * size, y)
            if first == 0 < end and canvas.bottom >= middle - third:
                canvas.stamp(rims, goals, x, y)
            if first < end == files and canvas.top < middle + third:
                canvas.stamp(rims, goals + 2, x + (files - 1) * size, y)
        if not self._rim_only:
            self._paint_cells(canvas, 0)

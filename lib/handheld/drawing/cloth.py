"""A mosaic on a cloth that is not ready on the drive: its felt is filled in, under pictures."""

from __future__ import annotations

from displayio import Bitmap

from handheld.drawing.art import COLOURS
from handheld.drawing.canvas import blit, pixel
from handheld.drawing.card_tiles import EMPTY, MISSING, MORE_GROUNDS, PIECES
from handheld.drawing.colours import FELT
from handheld.drawing.mosaic import EXTRAS, LIGHT, MARK_SHIFT, PICTURE_SHIFT, Mosaic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.art import Sheet
    from handheld.drawing.canvas import Canvas
    from handheld.drawing.stage import Stage


class Cloth(Mosaic):
    """Cards are cut out of the small art's ready squares, by their green.

    Its `felts` end with the colour of the seams between squares, or 0.
    """

    _hexagons: Sheet | None = None  # a bare one and a missing one, if the cells are such

    def __init__(self, stage: Stage, x: int, y: int, files: int, ranks: int, shape: str) -> None:
        super().__init__(stage, x, y, files, ranks, shape)
        self._ready, self._green = self._squares, pixel(FELT)
        self._pieces, self._grounds = self.sheet("pieces"), self.sheet("grounds")
        self._squares = (None,) + self._squares[1:]  # so none goes to the bus as it is
        if self._width != self._cell.width and not self._width & 1:
            self._cell = Bitmap(self._width, self._height, COLOURS)

    def paint(self, canvas: Canvas) -> None:
        left, top, right, bottom = self.area
        width, height, (dark, light, seam) = self._width, self._height, self.felts
        canvas.fill(left, top, right, bottom, light)
        if seam:
            x = left + width * (max(canvas.left - left, 0) // width + 1)
            while x <= right and x <= canvas.right:
                canvas.fill(x - 1, top, x, bottom, seam)
                x += width
            y = top + height * (max(canvas.top - top, 0) // height + 1)
            while y <= bottom and y <= canvas.bottom:
                canvas.fill(left, y - 1, right, y, seam)
                y += height
        self._paint_cells(canvas, dark if dark != light else 0)

    def _paint_cells(self, canvas: Canvas, dark: int) -> None:
        """This is the inner loop of a cursor's step, so it calls as little as it can."""
        width, height, looks, marks = self._width, self._height, self.looks, self._marks
        ready, offset, file = self._ready[0], self._ready[1], self.stage.art.file
        start, end, high, low = canvas.left, canvas.right, canvas.top, canvas.bottom
        files, hexagons = self._files, self._hexagons
        row = (high - self._top) // height if high > self._top else 0
        y = self._top + row * height
        while y < low and row * files < len(looks):
            left = self._left + row * self._lean // 2
            column = (start - left) // width if start > left else 0
            x = left + column * width
            drop, rows = high - y if high > y else 0, low - y if low - y < height else height
            while x < end and column < files:
                look = looks[row * files + column]
                picture = look >> PICTURE_SHIFT & 0xFF
                if dark and not look & LIGHT:
                    canvas.fill(x, y, x + width, y + height, dark)
                if hexagons:
                    canvas.stamp(hexagons, picture == EMPTY + MISSING, x, y)
                if picture > MORE_GROUNDS + MISSING:
                    canvas.stamp(self._grounds, picture - MORE_GROUNDS, x, y)
                elif picture >= PIECES:
                    canvas.stamp(self._pieces, picture - PIECES, x, y)
                elif picture == EMPTY or hexagons:
                    pass
                elif not ready:
                    self._paint_picture(canvas, look, x, y)
                else:
                    inset = start - x if start > x else 0
                    file.seek(offset + picture * 4 * width * height)
                    file.readinto(ready)
                    blit(
                        canvas.bitmap,
                        ready,
                        x + inset - start,
                        y + drop - high,
                        inset,
                        drop,
                        width,
                        rows,
                        skip_source_index=self._green,
                    )
                if look & EXTRAS:
                    self._paint_extras(canvas, look, x, y)
                mark = marks[look >> MARK_SHIFT]
                if mark and mark[3] < rows and mark[3] + mark[5] > drop:
                    canvas.stamp(mark, 0, x, y)
                x += width
                column += 1
            y += height
            row += 1

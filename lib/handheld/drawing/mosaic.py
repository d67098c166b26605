"""A grid of felt squares with cards on them. It finds for itself those that have changed."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import VALUE
from handheld.drawing.canvas import blit, pixel
from handheld.drawing.card_tiles import BACKS, MARKS, stencil_tile
from handheld.drawing.colours import FELT, LIGHT_FELT, PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.drawing.art import Sheet
    from handheld.drawing.canvas import Canvas
    from handheld.drawing.layer import Item
    from handheld.drawing.stage import Stage

# A cell's look says all that it shows. From the lowest bit up:
LIGHT = const(1)  # its felt
PICTURE_SHIFT = const(1)  # of a picture, as `card_tiles` numbers them
LAST_TO = const(0x200)  # with `LAST_FROM` too, a card was taken from there
STACK = const(0x400)
LAST_FROM = const(0x800)
NUMBER_SHIFT = const(12)  # of the number that an empty square bears
NUMBER = const(0xFF << NUMBER_SHIFT)
MARK_SHIFT = const(25)
_MARK = const(7 << MARK_SHIFT)

_SQUARE = const(0x1FF)  # the felt and the picture: a tile of the small art's sheet "squares"
_NO_CARD = const(0x100)  # the bit that all pictures from `BACKS` on have
EXTRAS = const(LAST_TO | STACK | LAST_FROM | NUMBER)
_CELL_BITS = const(7)
_PRIME = const(65521)


class Mosaic:
    """Cells count in reading order. `x` and `y` are in units, and `shape` ends its sheets' names.

    The small art has every picture ready on its felt, so a cell goes from the drive straight to
    the bus. With the large, cells that look alike are painted once, and sent to each place.
    """

    trims: tuple[str, ...] = ()  # if there are any, each bit of a look's number shows one sheet
    rim = 0, 0  # the units of cloth round the cells, across and down
    adorn: Callable[[Canvas, int, int, int], int] | None = None  # paints a number, and gives trims
    felts: tuple[int, ...] = pixel(FELT), pixel(LIGHT_FELT)  # the small art has only these ready
    _lean = 0  # how far two rows go to the right

    def __init__(self, stage: Stage, x: int, y: int, files: int, ranks: int, shape: str) -> None:
        self.stage, self._files, self.shape = stage, files, shape
        self._squares = self.sheet("squares")
        self._width, self._height = self._squares[6:]
        self._cell, self._faces = stage.canvas.wide, "faces" + shape
        self._left, self._top = x, y = x * stage.zoom // 2, y * stage.zoom // 2
        self.area = (x, y, x + files * self._width, y + ranks * self._height)
        self.looks = array("I", bytes(4 * files * ranks))
        self._shown = self.looks[:]
        self._marks: list[Sheet | None] = [None] * len(MARKS)
        self._mark_rows = bytearray(len(MARKS))  # how many of a cell's rows to send for each
        stage.mosaic = self

    def sheet(self, name: str) -> Sheet:
        return self.stage.art.sheet(name + self.shape)

    def show(self, cell: int, look: int) -> None:
        """Change all but a cell's felt and mark."""
        self.looks[cell] = self.looks[cell] & (LIGHT | _MARK) | look
        self.stage.changed = True

    def mark(self, cell: int, mark: int) -> None:
        looks = self.looks
        looks[cell] = looks[cell] & ~_MARK | mark << MARK_SHIFT
        self.stage.changed = True
        if mark and not self._marks[mark]:
            sheet = self._marks[mark] = self.sheet(MARKS[mark])
            # Half the rows or fewer always mean the right corner.
            least = self._height // 2 + 1 if 2 * sheet[2] < self._width else 0
            self._mark_rows[mark] = max(least, sheet[3] + sheet[5])

    def refresh(self, items: list[Item]) -> None:
        """Send the cells that have changed; or, if they cannot go one by one, tell the stage."""
        stage, looks, shown = self.stage, self.looks, self._shown
        whole = stage.all_stale
        if looks == shown and not whole:
            return
        left, top, right, bottom = self.area
        files, width, height = self._files, self._width, self._height
        canvas, file, send = stage.canvas, stage.art.file, stage.output.send
        ready, offset, size = self._squares[0], self._squares[1], 2 * width * height
        marks, mark_rows, half = self._marks, self._mark_rows, height // 2
        cornered = self._cell is canvas.wide  # only that has a bitmap for its corner
        apart = not (stage.output.tile or width & 1)  # a bitmap's rows are whole words
        if whole and apart:
            stage.paint_round(self.area, [item for item in items if item[4] is not self])
        above: list[Item] = []
        for item in items:
            if item[4] is self:
                above.clear()
            elif item[0] < right and item[2] > left and item[1] < bottom and item[3] > top:
                above.append(item)
        painted = -1
        for cell in range(len(looks)) if ready else self._alike_together():
            look, rows = looks[cell], height
            if not whole:
                before = shown[cell]
                if look == before:
                    continue
                if not (look ^ before) & ~_MARK:
                    rows, old = mark_rows[look >> MARK_SHIFT], mark_rows[before >> MARK_SHIFT]
                    rows = rows if rows > old else old
            shown[cell] = look
            row = cell // files
            x, y = (
                self._left + cell % files * width + row * self._lean // 2,
                self._top + row * height,
            )
            end, low = x + width, y + rows
            if not apart:
                if not whole:
                    stage.touch(x, y, end, low)
                continue
            if rows <= half:
                look &= ~STACK
            if ready:
                bitmap, mark = ready, marks[look >> MARK_SHIFT]
                file.seek(offset + (look & _SQUARE) * size)
                file.readinto(bitmap)
                if look & EXTRAS:
                    canvas.begin(bitmap, x, y, rows)
                    self._paint_extras(canvas, look, x, y)
                if mark:
                    blit(bitmap, mark[0], mark[2], mark[3], skip_source_index=0)
            else:
                bitmap = self._cell
                if rows <= half and cornered:
                    bitmap, look = canvas.narrow, _but_value(look)
                    x = end - bitmap.width
                if look != painted or rows != canvas.bottom - canvas.top:
                    canvas.begin(bitmap, x, y, rows)
                    self.paint(canvas)
                painted = look
            for item in above:
                if item[3] > y and item[1] < low and item[2] > x and item[0] < end:
                    stage.paint(above, bitmap, x, y, rows)
                    painted = -1
                    break
            send(bitmap, x, y, rows)

    def paint(self, canvas: Canvas) -> None:
        """Paint the cells that lie in the canvas's piece."""
        left, top, right, bottom = self.area
        width, height, looks, marks = self._width, self._height, self.looks, self._marks
        ready, offset, file = self._squares[0], self._squares[1], self.stage.art.file
        start, end, high, low = canvas.left, canvas.right, canvas.top, canvas.bottom
        column = (start - left) // width if start > left else 0
        row = (high - top) // height if high > top else 0
        y, right = top + row * height, right if right < end else end
        bitmap, size = canvas.bitmap, 2 * width * height
        while y < bottom and y < low:
            x, cell = left + column * width, row * self._files + column
            drop, rows = high - y if high > y else 0, low - y if low - y < height else height
            inset, down = start - x if start > x else 0, y + drop - high
            while x < right:
                look = looks[cell]
                if ready:  # as `stamp` would, in a third of the time
                    file.seek(offset + (look & _SQUARE) * size)
                    file.readinto(ready)
                    blit(bitmap, ready, x + inset - start, down, inset, drop, width, rows)
                    inset = 0
                else:
                    canvas.fill(x, y, x + width, y + height, self.felts[look & LIGHT])
                    self._paint_picture(canvas, look, x, y)
                if look > _SQUARE:
                    if look & EXTRAS:
                        self._paint_extras(canvas, look, x, y)
                    mark = marks[look >> MARK_SHIFT]
                    if mark and mark[3] < rows and mark[3] + mark[5] > drop:
                        canvas.stamp(mark, 0, x, y)
                x += width
                cell += 1
            y += height
            row += 1

    def _paint_extras(self, canvas: Canvas, look: int, x: int, y: int) -> None:
        """Paint what a cell has besides its felt, its picture and its mark."""
        art, number = self.stage.art, (look & NUMBER) >> NUMBER_SHIFT
        dark = look >> PICTURE_SHIFT + (0 if look & _NO_CARD else 5) & 1
        if number and self.adorn:
            number = self.adorn(canvas, number, x, y)
        for name in self.trims if number else ():
            if number & 1 and name:
                canvas.stamp(self.sheet(name), 0, x, y)
            number >>= 1
        if look & LAST_FROM:
            canvas.stamp(self.sheet("emptied" if look & LAST_TO else "last-from"), 0, x, y)
        elif look & LAST_TO:
            canvas.stamp(self.sheet("last-to"), dark, x, y)
        if number:
            sheet = art.sheet("numerals")
            left, top = x + (self._width - sheet[6]) // 2, y + (self._height - sheet[7]) // 2
            canvas.stamp(sheet, number - 1, left, top, pixel(PAGE))
        if look & STACK:
            canvas.stamp(self.sheet("stack"), dark, x, y)

    def _alike_together(self) -> list[int]:
        """Give the cells in an order that nearly always keeps those of one look together."""
        cells = [
            _but_value(look) % _PRIME << _CELL_BITS | cell for cell, look in enumerate(self.looks)
        ]
        cells.sort()
        return [cell & (1 << _CELL_BITS) - 1 for cell in cells]

    def _paint_picture(self, canvas: Canvas, look: int, x: int, y: int) -> None:
        """The large art's "squares" leave the cards out."""
        picture, art = (look & _SQUARE) >> PICTURE_SHIFT, self.stage.art
        if look & _NO_CARD:
            canvas.stamp(self._squares, picture - BACKS, x, y)
        else:
            canvas.stamp(art.sheet(self._faces), picture >> 3, x, y)
            canvas.stamp(art.sheet("stencils"), stencil_tile(picture), x, y)


def _but_value(look: int) -> int:
    """Cards that differ only in value have the same right corner."""
    return look if look & _NO_CARD else look & ~(VALUE << PICTURE_SHIFT)

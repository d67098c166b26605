"""The screen: its layers, the areas that have changed, and how those reach the display.

There is no room for a frame buffer, and `displayio` takes six times as long as the bus does. So
each changed area is painted in a small bitmap, a piece at a time, and sent as it is.
"""

from __future__ import annotations

from engine import const
from handheld.drawing.font import Font, codes_of
from handheld.drawing.layer import (
    BOX,
    COLOUR_SHIFT,
    DOUBLED,
    KIND,
    MOSAIC,
    TEXT,
    TILE,
    TILE_SHIFT,
    Layer,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from displayio import Bitmap

    from handheld.drawing.art import Art
    from handheld.drawing.canvas import Canvas
    from handheld.drawing.layer import Item, Tiled

    Area = Sequence[int]  # in pixels: left, top, right, bottom

    class Output(Protocol):
        width: int
        height: int
        tile: int  # if not 0, it takes only the whole squares of a grid of that pitch

        def send(self, bitmap: Bitmap, left: int, top: int, rows: int) -> None: ...
        def release(self) -> None: ...


_PIECE_COST = const(200)  # starting a piece takes as long as painting this many pixels
_NEAR = const(6)  # areas with more rows between them are seldom worth joining


class Stage:
    """Layouts count in units, at least 160x128. A unit is `zoom / 2` pixels."""

    def __init__(self, output: Output, art: Art, painter: type[Canvas]) -> None:
        self.output = output
        self.art = art
        self.zoom = zoom = art.zoom
        self.width = 2 * output.width // zoom
        self.height = 2 * output.height // zoom
        self.font = Font(art)
        self.canvas = painter(art, self.font, output.tile)
        self.clear()

    def clear(self) -> None:
        """Drop all that the last screen drew."""
        self.layers: list[Layer] = []
        self.mosaic: Tiled | None = None
        self._first: Area | None = None
        self.touch_all()

    def layer(self, scale: int = 1) -> Layer:
        """Add a layer on top."""
        self.layers.append(Layer(self, scale))
        return self.layers[-1]

    def touch_all(self) -> None:
        self._stale: list[Area] = [(0, 0, self.output.width, self.output.height)]
        self.changed = self.all_stale = True

    def paint_round(self, area: Area, items: list[Item]) -> None:
        """Paint the whole screen but for an area, which pieces may spill into: it must follow."""
        left, top, right, bottom = area
        width, height, self._stale = self.output.width, self.output.height, []
        self._paint_area(items, 0, 0, width, top)
        self._paint_area(items, 0, top, left, bottom)
        self._paint_area(items, right, top, width, bottom)
        self._paint_area(items, 0, bottom, width, height)

    def touch(self, left: int, top: int, right: int, bottom: int) -> None:
        """Have an area painted again, as one with any other where that is less work."""
        stale = self._stale
        index = len(stale)
        while index:
            index -= 1
            x, y, end, low = stale[index]
            if y > bottom + _NEAR or low < top - _NEAR:
                continue
            apart = (end - x) * (low - y) + (right - left) * (bottom - top) + _PIECE_COST
            x = x if x < left else left
            y = y if y < top else top
            end = end if end > right else right
            low = low if low > bottom else bottom
            if (end - x) * (low - y) <= apart:
                left, top = x, y
                right, bottom = end, low
                stale.pop(index)
                index = len(stale)
        stale.append([left, top, right, bottom])  # a tuple would be over 16 B in one piece
        self.changed = True

    def show_first(self, y: int, height: int) -> None:
        """Have the next refresh paint only these rows of units, and the one after it the rest."""
        if not (self.all_stale or self.output.tile):
            self._first = (0, y * self.zoom // 2, self.output.width, (y + height) * self.zoom // 2)

    def refresh(self) -> None:
        """Bring the display up to date."""
        items: list[Item] = []
        for layer in self.layers:
            items += layer.items
        if self.mosaic:
            self.mosaic.refresh(items)
        stale, first = self._stale, self._first
        self._stale, self._first = [], None
        for left, top, right, bottom in stale:
            if first:
                if top < first[1]:
                    self._stale.append((left, top, right, min(bottom, first[1])))
                if bottom > first[3]:
                    self._stale.append((left, max(top, first[3]), right, bottom))
                top, bottom = max(top, first[1]), min(bottom, first[3])
            self._paint_area(items, left, top, right, bottom)
        self.changed, self.all_stale = bool(self._stale), False

    def paint(self, items: list[Item], bitmap: Bitmap, x: int, y: int, rows: int) -> None:
        """Paint one piece, at `x` and `y`."""
        canvas, end, low = self.canvas, x + bitmap.width, y + rows
        canvas.begin(bitmap, x, y, rows)
        showing: list[Item] = []
        for item in items:
            if item[2] > x and item[0] < end and item[3] > y and item[1] < low:
                hides_all = item[5] & KIND <= MOSAIC and item[0] <= x and item[2] >= end
                if hides_all and item[1] <= y and item[3] >= low:
                    showing.clear()
                showing.append(item)
        for left, top, right, bottom, what, style in showing:
            kind, colour, scale = style & KIND, style >> COLOUR_SHIFT, 2 if style & DOUBLED else 1
            if kind == BOX:
                canvas.fill(left, top, right, bottom, colour)
            elif kind == TEXT:
                canvas.write(what, left, top, colour, scale)
            elif kind == MOSAIC:
                what.paint(canvas)
            else:
                left, top = left - what[2] * scale, top - what[3] * scale
                canvas.stamp(what, style >> TILE_SHIFT & TILE, left, top, colour, scale)

    def measure(self, text: str) -> int:
        """Give the width of a line, in pixels."""
        return self.font.measure(codes_of(text))

    def wrap(self, text: str, width: int) -> list[str]:
        """Break a short message at its spaces. For longer text, see `prose`."""
        lines: list[str] = []
        most, room = width * self.zoom // 2, 0
        space = self.measure(" ") + 2
        for word in text.split():
            size = self.measure(word)
            if space + size <= room:
                lines[-1] += " " + word
                room -= space + size
            else:
                lines.append(word if size <= most else self.fit(word, width))
                room = most - size
        return lines

    def fit(self, text: str, width: int) -> str:
        """Cut `text` to `width`, with an ellipsis."""
        room, codes = width * self.zoom // 2, codes_of(text)
        if self.font.measure(codes) <= room:
            return text
        room -= self.measure("…")
        count = 0
        while room >= self.font.advances[codes[count]]:
            room -= self.font.advances[codes[count]]
            count += 1
        return text[:count] + "…"

    def _paint_area(self, items: list[Item], left: int, top: int, right: int, bottom: int) -> None:
        output, wide, narrow = self.output, self.canvas.wide, self.canvas.narrow
        left = left if left > 0 else 0
        top = top if top > 0 else 0
        right = right if right < output.width else output.width
        bottom = bottom if bottom < output.height else output.height
        tile = output.tile
        if tile:
            left, top, bottom = left - left % tile, top - top % tile, bottom + -bottom % tile
        height = (wide if right - left > narrow.width else narrow).height
        while left < right and top < bottom:
            low = top + height if top + height < bottom else bottom
            band = []
            for item in items:
                if item[1] < low and item[3] > top:
                    band.append(item)
            x = left
            while x < right:
                bitmap = wide if right - x > narrow.width else narrow
                if x + bitmap.width > output.width and not tile:
                    x = output.width - bitmap.width
                self.paint(band, bitmap, x, top, low - top)
                output.send(bitmap, x, top, low - top)
                x += bitmap.width
            top = low

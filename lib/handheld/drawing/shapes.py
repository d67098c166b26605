"""Paints the large art, which is kept as shapes: as pixels it would fill a small drive.

A tile is a list of shapes: a box of one colour, or a colour through a stencil of one bit a pixel.
`tapete.build.art.shapes` gives the layout.
"""

from __future__ import annotations

from bitmaptools import fill_region

from engine import const
from handheld.drawing.canvas import Canvas, blit
from handheld.drawing.font import offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.art import Sheet

_SHAPE_SIZE = const(6)
_HAS_STENCIL = const(0x80)

_shape = bytearray(_SHAPE_SIZE)


class ShapeCanvas(Canvas):
    sizes = (24, 30), (12, 30)  # for a square, and for its corner

    def stamp(
        self, sheet: Sheet, tile: int, x: int, y: int, colour: int = 0, scale: int = 1
    ) -> None:
        # In the tile's own pixels, the part that shows.
        left, top = (self.left - x) // scale, (self.top - y) // scale
        right, bottom = -((x - self.right) // scale), -((y - self.bottom) // scale)
        _, start, inset, drop, width, height, _, _ = sheet
        if right <= inset or bottom <= drop or left >= inset + width or top >= drop + height:
            return
        file, shape, ink = self._file, _shape, self._ink
        stencil = self._font.bitmap  # which keeps nothing from one glyph to the next
        across, down = x - self.left, y - self.top
        file.seek(start + 4 * tile)
        file.readinto(shape)
        at, end = shape[0] | shape[1] << 8, shape[2] | shape[3] << 8
        file.seek(at)
        while at < end:
            file.readinto(shape)
            at += _SHAPE_SIZE
            inset, drop, x2, y2, low, high = shape
            cut = y2 & _HAS_STENCIL
            if cut:
                y2 -= cut
                at += file.readinto(offset)
            if inset >= right or drop >= bottom or x2 <= left or y2 <= top:
                continue
            x1, y1 = inset if inset > left else left, drop if drop > top else top
            x2, y2 = x2 if x2 < right else right, y2 if y2 < bottom else bottom
            own = colour or low | high << 8
            if cut:
                file.seek(offset[0])
                file.readinto(stencil)
                file.seek(at)
                ink.fill(own)
                blit(
                    ink,
                    stencil,
                    0,
                    0,
                    x1 - inset,
                    y1 - drop,
                    x2 - inset,
                    y2 - drop,
                    skip_source_index=1,
                )
                self.put(ink, x + x1 * scale, y + y1 * scale, x2 - x1, y2 - y1, scale)
            elif scale > 1:
                self.fill(x + 2 * x1, y + 2 * y1, x + 2 * x2, y + 2 * y2, own)
            else:
                fill_region(self.bitmap, across + x1, down + y1, across + x2, down + y2, own)

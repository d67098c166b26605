"""The project's font, as `adafruit_display_text` wants one.

In the art file: the sheet's width and height (16 bits each), a width and a tile index for each of
256 codes, then the sheet. Code 0 stands in for a letter that the font lacks.
"""

from __future__ import annotations

import struct

import bitmaptools
from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

SYMBOLS = "♥♣♦♠ⒶⒷ▶◀…"  # beyond Latin-1; they take the codes from 1 up


class Font:
    """It is also its own glyph, refilled at each request, so that no letter is kept as an object."""

    def __init__(self, file: BinaryIO) -> None:
        width, self.height = struct.unpack("<HH", file.read(4))
        self._table = file.read(512)
        self.bitmap = Bitmap(width, self.height, 2)
        bitmaptools.readinto(self.bitmap, file, 1)
        self.ascent = self.height
        self.descent = self.dx = self.dy = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return self.height, self.height

    def get_glyph(self, code: int) -> Font:
        if not 32 <= code < 256:
            code = SYMBOLS.find(chr(code)) + 1
        self.width = self._table[2 * code]
        self.tile_index = self._table[2 * code + 1]
        self.shift_x = self.width + 1
        return self

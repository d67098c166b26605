"""The project's font. Each glyph is followed by a blank column, and code 0 is a missing letter.

In the art file: a `Bitmap`'s width and height (16 bits each), each code's advance (8 bits), and
each code's place (16 bits). The small font's places are columns of that bitmap, which follows. The
large one is too much heap: its places are offsets in the file, from which each glyph is read.
"""

from __future__ import annotations

import struct
from array import array

from displayio import Bitmap

from engine import const
from handheld.letters import CODES, code_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.art import Art

_STENCIL_WIDTH = const(32)

offset = array("H", b"\0\0")  # to read one from the art with no allocation


class Font:
    def __init__(self, art: Art) -> None:
        art.find("font")
        file = self._file = art.file
        width, self.height = struct.unpack("<HH", file.read(4))
        self.advances = file.read(CODES)
        self.bitmap = Bitmap(width, self.height, 2)
        self.places = None
        self._start = file.tell()
        if width > _STENCIL_WIDTH:
            self.places = array("H", file.read(2 * CODES))
            file.readinto(self.bitmap)

    def fetch(self, code: int) -> int:
        """Where there are no `places`, bring a glyph into the bitmap, and give its place."""
        file = self._file
        file.seek(self._start + 2 * code)
        file.readinto(offset)
        file.seek(offset[0])
        file.readinto(self.bitmap)
        return 0

    def measure(self, codes: bytes) -> int:
        """Give the width in pixels, without the gap after the last letter."""
        advances, width = self.advances, -1
        for code in codes:
            width += advances[code]
        return width


def codes_of(text: str) -> bytes:
    """Give each letter's code. A loop over `text` itself would intern every letter, slowly."""
    data = text.encode()
    if len(data) == len(text):
        return data
    plain = data.replace(b"\xc3", b"")  # what is left of an accented letter is its code
    if len(plain) == len(text):
        return plain
    codes, point = bytearray(), 0
    for byte in data + b" ":
        if byte >> 6 == 0b10:  # UTF-8: the letter goes on
            point = point << 6 | byte & 0x3F
            continue
        if point:
            codes.append(point if 32 <= point < 0x80 else code_of(point))
        point = byte if byte < 0x80 else byte & (0x1F if byte < 0xE0 else 0x0F)
    return bytes(codes)

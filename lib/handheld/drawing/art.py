"""The sprites. They stay on the drive, and are read each time they are painted.

Reading a tile costs less than copying it, so most sheets are read into one bitmap that they share.
`tapete.build.art` describes the files.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from displayio import Bitmap

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # Room for a band of a tile's rows, if it is pixels; the file offset of tile 0, or `LOADED`; the
    # part that is not transparent (x, y, width, height); and the whole tile's width and height.
    Sheet = tuple[Any, int, int, int, int, int, int, int]

COLOURS = const(65536)  # of a bitmap that holds the display's own pixels
LOADED = const(-1)  # the sheet is one small tile, and its bitmap already has it

_FOLDER = "/assets/art"
_SLOTS = const(128)
_ENTRY_SIZE = const(16)
_SHARED_WIDTH = const(20)
_SHARED_HEIGHT = const(19)  # of a card's frame
_BAND_PIXELS = const(256)  # a heap in play has much room, but seldom in pieces over 512 B


def installed_zooms() -> list[int]:
    return [int(name[0]) for name in os.listdir(_FOLDER) if name[1:].lower() == ".bin"]


class Art:
    """`zoom` is its size in halves: 2 as drawn, or 3."""

    def __init__(self, zoom: int) -> None:
        self.zoom = zoom
        self.file: Any = open(f"{_FOLDER}/{zoom}.bin", "rb")  # noqa: SIM115 (read at every frame)
        self.sheets: dict[str, Sheet] = {}
        if zoom == 2:  # the large art is shapes, and needs no room
            self._shared = Bitmap(_SHARED_WIDTH, _SHARED_HEIGHT, COLOURS)

    def find(self, name: str) -> tuple[int, ...]:
        """Give a part's entry in the index, and move the file to that part."""
        file, checksum = self.file, crc32(name.encode()) & 0xFFFFFF
        file.seek(checksum % _SLOTS * _ENTRY_SIZE)
        while True:
            entry = struct.unpack("<2I8B", file.read(_ENTRY_SIZE))
            if not entry[1]:
                raise KeyError(name)
            if entry[0] == checksum:
                file.seek(entry[1])
                return entry

    def sheet(self, name: str) -> Sheet:
        if name not in self.sheets:
            _, offset, alone, pitch, x, y, width, height, across, down = self.find(name)
            bitmap = None
            if pitch == _SHARED_WIDTH:
                bitmap = self._shared
            elif pitch:
                bitmap = Bitmap(pitch, min(height, _BAND_PIXELS // pitch), COLOURS)
                if alone and bitmap.height == height:
                    self.file.readinto(bitmap)
                    offset = LOADED
            self.sheets[name] = (bitmap, offset, x, y, width, height, across, down)
        return self.sheets[name]

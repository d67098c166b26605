"""From the drawings in `assets/art.txt` to the files that the handheld loads.

There is a file for each zoom, counted in halves: `2.bin` for small screens, `3.bin` for large. It
starts with an index, where a name's entry is in the slot that its checksum gives, or in the next
that is free. An entry has the checksum; an offset; whether there is only one tile; the pixels in a
row; the x, y, width and height of the part of a tile that is not always transparent; and a whole
tile's width and height.

At the offset is that part of each tile, as the rows of a 16-bit `Bitmap`: RGB565 with the high byte
first. 0 is transparent, and 1 is the ink of a sheet of one colour. At zoom 3 there are no rows, and
the tiles are `shapes`. The font is described in `handheld.drawing.font`.
"""

import struct
from binascii import crc32
from functools import cache
from itertools import accumulate

from handheld.letters import CODES, SYMBOLS, code_of
from tapete import ASSETS
from tapete.build.art import stencils
from tapete.build.art.shapes import packed_sheet, shapes_of
from tapete.build.art.sheets import Sheet, sheets
from tapete.build.art.sprites import CLEAR, INK, Sprite, enlarged, read_art
from tapete.build.remembered import remembered

ZOOMS = (2, 3)
MISSING = "\ufffd"
_BY_CODE = {code_of(point): chr(point) for point in (*range(256), *SYMBOLS) if code_of(point)}
LETTERS = "".join(_BY_CODE.get(code, MISSING) for code in range(CODES))

_SLOTS, _ENTRY = 128, struct.Struct("<2I8B")
_INDEX_SIZE = (_SLOTS + 8) * _ENTRY.size  # a few more, for those whose own slot is taken
_SECTOR = 512
_SHARED_WIDTH = 20  # as `handheld.drawing.art` has it
_SELDOM = ("hex", "narrow", "labels")  # the drive is shorter of room than the heap
_LARGEST_MARK = 64  # in pixels

Pixels = dict[str, bytes]  # by the letter of a colour


@cache
def build(without: str = "") -> dict[str, bytes]:
    """Give each file by its path on the drive. `without` is how the sheets to leave out end."""
    return remembered(_files, (ASSETS / "art.txt").read_text(encoding="utf-8"), without)


def _files(drawings: str, without: str) -> dict[str, bytes]:
    palette, sprites = read_art(drawings)
    pixels = {key: rgb565(rgb) for key, rgb in palette.items()} | {CLEAR: b"\0\0", INK: b"\1\0"}
    large = enlarged(sprites)

    def kept(made: dict[str, Sheet]) -> dict[str, Sheet]:
        return {name: it for name, it in made.items() if not (without and name.endswith(without))}

    return {
        "assets/art/2.bin": _small_art(kept(sheets(sprites, 2)), _glyphs(sprites), pixels),
        "assets/art/3.bin": _large_art(kept(sheets(large, 3)), _glyphs(large), pixels),
    }


def _small_art(drawn: dict[str, Sheet], glyphs: dict[str, Sprite], pixels: Pixels) -> bytes:
    file = _File()
    for name, tiles in drawn.items():
        bounds = left, top, width, height, _, _ = _bounds(tiles)
        # A mark stays in memory, and a square goes to the bus as it is: each needs its own bitmap.
        own = name.startswith("squares") or (len(tiles) == 1 and width * height <= _LARGEST_MARK)
        own = own or name.endswith(_SELDOM)
        pitch = max(width + width % 2, 0 if own else _SHARED_WIDTH)
        rows = (row[left:][:width].ljust(pitch, CLEAR) for it in tiles for row in it[top:][:height])
        data = b"".join(map(pixels.__getitem__, "".join(rows)))
        file.add(name, (len(tiles) == 1, pitch, *bounds), data)
    advances = [len(glyph[0]) + 1 for glyph in glyphs.values()]
    width, places = sum(advances), dict(zip(glyphs, accumulate(advances, initial=0)))
    strip = b"".join(_bits(CLEAR.join(row), width, 4) for row in zip(*glyphs.values()))
    file.add("font", (0,) * 8, _font(glyphs, width, places) + strip)
    return bytes(file.data)


def _large_art(drawn: dict[str, Sheet], glyphs: dict[str, Sprite], pixels: Pixels) -> bytes:
    file = _File()
    shapes = {name: [list(shapes_of(tile)) for tile in tiles] for name, tiles in drawn.items()}
    letters = {it: tuple(_bits(row, len(row) + 1, 1) for row in glyphs[it]) for it in glyphs}
    if max(len(letter[0]) for letter in letters.values()) > stencils.WIDTH // 8:
        raise ValueError("art.txt: a letter is too wide")
    cut = [it for tiles in shapes.values() for tile in tiles for _, _, it in tile if it]
    data, starts = stencils.interleaved([*cut, *letters.values()])
    first = file.keep(data)
    offsets = {stencil: first + start for stencil, start in starts.items()}
    for name, tiles in shapes.items():
        sheet = packed_sheet(tiles, pixels, offsets, file.keep)
        file.add(name, (0, 0, *_bounds(drawn[name])), sheet)
    places = {letter: offsets[stencil] for letter, stencil in letters.items()}
    file.add("font", (0,) * 8, _font(glyphs, stencils.WIDTH, places))
    return bytes(file.data)


class _File:
    def __init__(self) -> None:
        self.data = bytearray(_INDEX_SIZE)
        self._checksums: dict[int, int] = {}  # by slot

    def keep(self, data: bytes) -> int:
        """Give the offset of `data`, which is added unless the file has it already."""
        at = self.data.find(data, _INDEX_SIZE)
        if at < 0:
            if len(data) > 64 * _SECTOR:  # the ready squares: a whole sector is read in one copy
                self.data += bytes(-len(self.data) % _SECTOR)
            at = len(self.data)
            self.data += data
        return at

    def add(self, name: str, header: tuple[int, ...], data: bytes) -> None:
        checksum = crc32(name.encode()) & 0xFFFFFF
        slot = checksum % _SLOTS
        while slot in self._checksums:
            slot += 1
        if checksum in self._checksums.values() or (slot + 1) * _ENTRY.size >= _INDEX_SIZE:
            raise ValueError(f"art.txt: the index has no slot for {name}")
        self._checksums[slot] = checksum
        _ENTRY.pack_into(self.data, slot * _ENTRY.size, checksum, self.keep(data), *header)


def _bounds(tiles: Sheet) -> tuple[int, int, int, int, int, int]:
    """Give the part that is not always transparent, and a whole tile's size."""
    shown = [(y, row) for tile in tiles for y, row in enumerate(tile) if row.strip(CLEAR)]
    top, bottom = min(y for y, _ in shown), max(y for y, _ in shown) + 1
    left = min(len(row) - len(row.lstrip(CLEAR)) for _, row in shown)
    right = max(len(row.rstrip(CLEAR)) for _, row in shown)
    return left, top, right - left, bottom - top, len(tiles[0][0]), len(tiles[0])


def rgb565(rgb: int) -> bytes:
    return (rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F).to_bytes(2, "big")


def _glyphs(sprites: dict[str, Sprite]) -> dict[str, Sprite]:
    return {chr(int(name[5:], 16)): rows for name, rows in sprites.items() if name[:5] == "font-"}


def _font(glyphs: dict[str, Sprite], width: int, places: dict[str, int]) -> bytes:
    letters = [letter if letter in glyphs else MISSING for letter in LETTERS]
    advances = [len(glyphs[letter][0]) + 1 for letter in letters]
    layout = f"<2H{CODES}B{CODES}H"
    return struct.pack(layout, width, len(glyphs[" "]), *advances, *map(places.get, letters))


def _bits(row: str, width: int, unit: int) -> bytes:
    """Give a row of a one-bit `Bitmap`, in a multiple of `unit` bytes."""
    size = -(-width // (8 * unit)) * unit
    digits = row.ljust(8 * size, CLEAR).translate(str.maketrans(CLEAR + INK, "01"))
    return int(digits, 2).to_bytes(size, "big")

"""From the drawings in `assets/art.txt` to the files that the handheld loads.

There is a pair of files for each zoom, counted in halves: `2` for small screens, `3` for large.
`N.txt` gives each name's offset in `N.bin`. A sheet there is its tile width, tile height, tile
count and colour count (a byte each), the colours from index 1 on (RGB), and then its rows, packed
from the low bits up, with the tiles side by side. Index 0 is transparent. The font is described in
`handheld.font`.
"""

import re
import struct
from functools import cache

from handheld.letters import SYMBOLS
from tapete import ASSETS
from tapete.art.sheets import Sheet, sheets
from tapete.art.sprites import CLEAR, Sprite, enlarge, read_art, recolour

ZOOMS = (2, 3)

_BUTTONS = ("font-24B6", "font-24B7")


@cache
def build() -> dict[str, bytes]:
    """Give each file by its path on the drive."""
    palette, sprites = read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))
    files = {}
    for zoom in ZOOMS:
        zoomed = {
            name: _enlarged(name, rows) if zoom == 3 else rows for name, rows in sprites.items()
        }
        parts = {name: _sheet(sheet, palette) for name, sheet in sheets(zoomed, zoom).items()}
        parts["font"] = _font(zoomed)
        index, offset = "# Offsets in the .bin file\n", 0
        for name, part in parts.items():
            index += f"{name} = {offset}\n"
            offset += len(part)
        files[f"assets/art/{zoom}.txt"] = index.encode()
        files[f"assets/art/{zoom}.bin"] = b"".join(parts.values())
    return files


def _enlarged(name: str, sprite: Sprite) -> Sprite:
    if name in _BUTTONS:  # their letters are holes, which must grow as strokes do
        lettered = [
            re.sub(r"(?<=\*)\.+(?=\*)", lambda hole: "k" * len(hole[0]), row) for row in sprite
        ]
        return recolour(enlarge(lettered), "k", CLEAR)
    return enlarge(sprite)


def _sheet(sheet: Sheet, palette: dict[str, int]) -> bytes:
    tiles = sheet.tiles
    rows = ["".join(tile[y] for tile in tiles) for y in range(len(tiles[0]))]
    colours = CLEAR + sheet.first_colours
    colours += "".join(sorted(set("".join(rows)) - set(colours)))
    header = bytes((len(tiles[0][0]), len(rows), len(tiles), len(colours)))
    rgb = b"".join(palette.get(colour, 0xFFFFFF).to_bytes(3, "big") for colour in colours[1:])
    return header + rgb + _pack(rows, colours)


def _font(sprites: dict[str, Sprite]) -> bytes:
    glyphs = {chr(int(name[5:], 16)): rows for name, rows in sprites.items() if name[:5] == "font-"}
    rows = [""] * len(glyphs[" "])
    places = {}
    # A label finds a glyph at tile index times width, so each starts at a multiple of its width.
    for letter in sorted(glyphs, key=lambda letter: len(glyphs[letter][0])):
        width = len(glyphs[letter][0])
        tile = -(-len(rows[0]) // width)
        rows = [row.ljust(tile * width, CLEAR) + more for row, more in zip(rows, glyphs[letter])]
        places[letter] = bytes((width, tile))
    letters = map(chr, (0xFFFD, *SYMBOLS, *range(1 + len(SYMBOLS), 256)))
    table = b"".join(places.get(letter, places["\ufffd"]) for letter in letters)
    return struct.pack("<HH", len(rows[0]), len(rows)) + table + _pack(rows, CLEAR + "*")


def _pack(rows: list[str], colours: str) -> bytes:
    bits = next(bits for bits in (1, 2, 4, 8) if len(colours) <= 1 << bits)
    binary = {ord(colour): f"{index:0{bits}b}" for index, colour in enumerate(colours)}
    size = (len(rows[0]) * bits + 7) // 8
    return b"".join(int(row[::-1].translate(binary), 2).to_bytes(size, "little") for row in rows)

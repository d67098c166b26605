"""A sheet as shapes, in a tenth of the bytes that its pixels take.

A sheet has two offsets for each tile: where its shapes begin and end. They are painted in order,
and each is its left, top, right and bottom, of a byte each, and a pixel. If the bottom's high bit
is set, the offset of a stencil follows. Offsets are of 16 bits.
"""

import struct
from collections import Counter
from collections.abc import Callable, Iterator

from tapete.build.art import stencils
from tapete.build.art.sprites import CLEAR, Sprite
from tapete.build.art.stencils import Stencil

_HAS_STENCIL = 0x80
_MOST_BOXES = 5
_MOST_ISLANDS = 4
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
# Microseconds on the chip: for a shape, and for each pixel within its bounds.
_BOX_COST, _STENCIL_COST = (130, 0.7), (420, 2.6)

Points = set[tuple[int, int]]
Box = tuple[int, int, int, int]  # x, y, width, height
Shapes = list[tuple[Box, Stencil]]  # the stencil of a plain box is empty
Tile = list[tuple[str, Box, Stencil]]  # each with its colour


def packed_sheet(
    tiles: list[Tile],
    pixels: dict[str, bytes],
    offsets: dict[Stencil, int],
    keep: Callable[[bytes], int],
) -> bytes:
    """`offsets` are the stencils' in the file. `keep` puts bytes there, and gives theirs."""
    sheet = b""
    for tile in tiles:
        shapes = b""
        for colour, (x, y, width, height), stencil in tile:
            if y + height >= _HAS_STENCIL or x + width > 0xFF:
                raise ValueError("art.txt: a sprite is too large")
            bottom = y + height + (_HAS_STENCIL if stencil else 0)
            shapes += bytes([x, y, x + width, bottom]) + pixels[colour]
            shapes += struct.pack("<H", offsets[stencil]) if stencil else b""
        start = keep(shapes)
        sheet += struct.pack("<2H", start, start + len(shapes))
    return sheet


def shapes_of(tile: Sprite) -> Iterator[tuple[str, Box, Stencil]]:
    """Go from the commonest colour to the rarest: each may spill under those that follow."""
    pixels = {(x, y): it for y, row in enumerate(tile) for x, it in enumerate(row) if it != CLEAR}
    free = set(pixels)
    for colour, _ in Counter(pixels.values()).most_common():
        own = {point for point in free if pixels[point] == colour}
        ways = [_cheapest(own, free)]
        if len(islands := _islands(own)) <= _MOST_ISLANDS:
            ways.append([shape for island in islands for shape in _cheapest(island, free)])
        yield from ((colour, *shape) for shape in min(ways, key=_cost))
        free -= own


def _cheapest(own: Points, free: Points) -> Shapes:
    boxes: Shapes = [(box, ()) for box in _boxes(own, free)]
    return min(filter(None, (boxes, list(_stencils(own)))), key=_cost)


def _cost(shapes: Shapes) -> float:
    prices = [(_STENCIL_COST if stencil else _BOX_COST, box) for box, stencil in shapes]
    return sum(each + per_pixel * box[2] * box[3] for (each, per_pixel), box in prices)


def _islands(points: Points) -> list[Points]:
    islands, left = [], set(points)
    while left:
        island, edge = set(), {min(left)}
        while edge:
            island |= edge
            left -= edge
            edge = left & {(x + dx, y + dy) for x, y in edge for dx, dy in _SIDES}
        islands.append(island)
    return islands


def _boxes(own: Points, free: Points) -> list[Box]:
    """Cover `own` with a few boxes within `free`, or give none."""
    boxes: list[Box] = []
    while own:
        if len(boxes) == _MOST_BOXES:
            return []
        x, y = min(own, key=lambda point: point[::-1])
        covered = max((own & _grown(x, y, free, wide) for wide in (True, False)), key=len)
        boxes.append(_bounds(covered))
        own = own - covered
    return boxes


def _grown(x: int, y: int, free: Points, wide_first: bool) -> Points:
    """Give a box round a point that is stretched as far as `free` lets it, one way first."""
    box = {(x, y)}
    for dx, dy in _SIDES[:: 1 if wide_first else -1]:
        edge = {(x + dx, y + dy) for x, y in box} - box
        while edge <= free:
            box |= edge
            edge = {(x + dx, y + dy) for x, y in edge}
    return box


def _stencils(own: Points) -> Iterator[tuple[Box, Stencil]]:
    left, top, _, _ = _bounds(own)
    pieces: dict[tuple[int, int], Points] = {}
    for x, y in sorted(own):
        place = (x - left) // stencils.WIDTH, (y - top) // stencils.HEIGHT
        pieces.setdefault(place, set()).add((x, y))
    for points in pieces.values():
        box = left, top, width, height = _bounds(points)
        size, rows = (width + 7) // 8, [0] * height
        for x, y in points:
            rows[y - top] |= 1 << 8 * size - 1 - (x - left)
        yield box, tuple(row.to_bytes(size, "big") for row in rows)


def _bounds(points: Points) -> Box:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

"""Sprites as rows of palette characters: reading, enlarging and layering them."""

import re
from collections import Counter

Sprite = list[str]
CLEAR = "."
INK = "*"  # a colour that is chosen when the sprite is drawn

_BUTTONS = ("font-24B6", "font-24B7")


def read_art(text: str) -> tuple[dict[str, int], dict[str, Sprite]]:
    """Give the palette and the sprites of `art.txt`."""
    palette = {key: int(rgb, 16) for key, rgb in re.findall(r"^(\w) #(\w{6}) ", text, re.M)}
    sprites = {}
    for name, width, height, body in re.findall(r"^\[(\S+) (\d+)x(\d+)\]\n((?:.+\n)+)", text, re.M):
        rows = body.split()
        if [len(row) for row in rows] != [int(width)] * int(height):
            raise ValueError(f"art.txt: {name} is not {width}x{height}")
        sprites[name] = rows
    return palette, sprites


def enlarged(sprites: dict[str, Sprite]) -> dict[str, Sprite]:
    """The figures stay as they are drawn: each cell fits them to its own size."""
    return sprites | {
        name: _enlarge_button(rows) if name in _BUTTONS else enlarge(rows)
        for name, rows in sprites.items()
        if not name.startswith("figure-")
    }


def _enlarge_button(sprite: Sprite) -> Sprite:
    """Its letter is a hole, which must grow as strokes do."""
    lettered = [re.sub(r"(?<=\*)\.+(?=\*)", lambda hole: "k" * len(hole[0]), row) for row in sprite]
    return recolour(enlarge(lettered), "k", CLEAR)


def enlarge(sprite: Sprite) -> Sprite:
    """Scale by one and a half, so that every thin stroke comes out two pixels wide.

    Each pair of pixels gains one between them, which takes the rarer colour of the two.
    """
    commonness = Counter("".join(sprite))
    commonness[CLEAR] = len(sprite) * len(sprite[0])

    def widen(row: str) -> str:
        pairs = [row[x : x + 2] for x in range(0, len(row), 2)]
        return "".join(pair[0] + min(pair, key=commonness.__getitem__) + pair[1:] for pair in pairs)

    def widen_and_transpose(rows: Sprite) -> Sprite:
        return ["".join(column) for column in zip(*map(widen, rows))]

    return widen_and_transpose(widen_and_transpose(sprite))


def narrowed(sprite: Sprite, size: int) -> Sprite:
    """Take rows and columns out of the middle of a square sprite, to leave at most `size`."""
    head, tail = size // 2, len(sprite) - (size + 1) // 2
    return (
        [row[:head] + row[tail:] for row in sprite[:head] + sprite[tail:]]
        if tail > head
        else sprite
    )


def recolour(sprite: Sprite, old: str, new: str) -> Sprite:
    """Replace each colour of `old` with the one at its place in `new`."""
    table = str.maketrans(old, new)
    return [row.translate(table) for row in sprite]


def solid(width: int, height: int, colour: str = CLEAR) -> Sprite:
    return [colour * width] * height


def overlay(base: Sprite, top: Sprite, x: int, y: int) -> Sprite:
    """Give `base` with `top` drawn on it, clipped at the right and the bottom."""
    rows = list(base)
    for line, over in enumerate(top[: len(base) - y], y):
        row = rows[line]
        mixed = "".join(under if new == CLEAR else new for under, new in zip(row[x:], over))
        rows[line] = row[:x] + mixed + row[x + len(mixed) :]
    return rows

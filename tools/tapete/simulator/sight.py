"""What a player can read and see on the screen, for the tests, the pointer and screen readers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from tapete import ASSETS
from tapete.build.art import LETTERS, rgb565
from tapete.build.art.sprites import read_art
from tapete.simulator.machine import Machine

Area = tuple[int, int, int, int]  # in the stage's pixels: left, top, right, bottom

_KINDS = ("box", "mosaic", "sprite", "text")  # as `handheld.drawing.layer` numbers them


@dataclass(frozen=True)
class Thing:
    """`name` is a text's words or a sprite's sheet."""

    kind: str
    area: Area
    name: str
    colour: int
    tile: int
    scale: int
    layer: int


def things(machine: Machine) -> list[Thing]:
    """Give all that is drawn, from the bottom up."""
    stage = machine.witness.app.stage
    sheets = {id(sheet): name for name, sheet in stage.art.sheets.items()}

    def thing(item: Any, layer: int) -> Thing:
        what, style = item[4:]
        kind, tile, scale = _KINDS[style & 3], style >> 3 & 31, 1 + (style >> 2 & 1)
        name = "".join(LETTERS[it] for it in what) if kind == "text" else sheets.get(id(what), "")
        return Thing(kind, item[:4], name, _colour(style >> 8), tile, scale, layer)

    return [thing(item, at) for at, layer in enumerate(stage.layers) for item in layer.items]


@cache
def _colour(pixel: int) -> int:
    """Give the art's colour that the display shows as `pixel`, or else the darkest that it does."""
    sent = pixel.to_bytes(2, "little")
    palette, _ = read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))
    bits = int.from_bytes(sent, "big")
    darkest = (bits & 0xF800) << 8 | (bits & 0x07E0) << 5 | (bits & 0x001F) << 3
    return next((rgb for rgb in palette.values() if rgb565(rgb) == sent), darkest)


def texts(machine: Machine) -> list[str]:
    return [line.name for line in lines(machine)]


def lines(machine: Machine) -> list[Thing]:
    """Give the lines of text, but for those that a box hides whole."""
    shown: list[Thing] = []
    for thing in things(machine):
        if thing.kind == "box":
            shown = [text for text in shown if not _holds(thing.area, text.area)]
        elif thing.kind == "text":
            shown.append(thing)
    return shown


def around(some: list[Thing]) -> Area:
    lefts, tops, rights, bottoms = zip(*(thing.area for thing in some))
    return min(lefts), min(tops), max(rights), max(bottoms)


def span(machine: Machine, line: Thing, start: int, end: int) -> Area:
    """Give the area of a slice of a line."""
    advances = machine.witness.app.stage.font.advances
    left, right = (
        line.area[0] + line.scale * sum(advances[LETTERS.index(it)] for it in line.name[:count])
        for count in (start, end)
    )
    return left, line.area[1], right, line.area[3]


def is_within(area: Area, x: int, y: int, wider: int = 0, taller: int = 0) -> bool:
    left, top, right, bottom = area
    return left - wider <= x < right + wider and top - taller <= y < bottom + taller


def _holds(outer: Area, inner: Area) -> bool:
    return all(outer[at] <= inner[at] and outer[at + 2] >= inner[at + 2] for at in (0, 1))

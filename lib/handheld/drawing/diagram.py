"""The small pictures of `assets/scenes.txt`; docs/developers/extending.md gives their notation."""

from __future__ import annotations

from engine import const
from engine.actions import LOTS
from engine.cards import DECK, FACE_DOWN
from engine.notation import FACES, read_card
from handheld.drawing.card_tiles import CAPTURE, COMBINATION, KING, SELECTED, draw_card
from handheld.drawing.colours import FELT, GOLD, LIGHT_FELT, WHITE
from handheld.drawing.pieces import draw_scene_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

CELL = const(16)

_BACKS = {"#": 0, "%": DECK, "F": 0, "f": DECK, "K": KING, "k": KING | DECK}
_ARROWS = {">": "right", "<": "left", "^": "up", "v": "down"}
_FRAMES = {"x": CAPTURE, "+": COMBINATION, "!": SELECTED}


def scene_rows(scene: str) -> list[list[str]]:
    """Give a scene's rows of cells."""
    return [row.split() for row in scene.split(" / ")]


def draw_scene(
    layer: Layer, scene: list[list[str]], left: int, top: int, narrow: bool = False
) -> None:
    """Only cards and felt can be `narrow`, as on a board of more than ten files."""
    frames = []
    width, height = (10, 22) if narrow else (CELL, CELL)
    for row, cells in enumerate(scene):
        for column, cell in enumerate(cells):
            x, y = left + width * column, top + height * row
            if cell[0] == "@":
                inward = 4 * (1 - column) if cell[1:] in LOTS else 0  # these are wider than a cell
                _centre(layer, cell[1:], x + inward, y, GOLD if "arrow" in cell else 0)
            elif cell != "_":
                layer.box(x, y, width, height, FELT if (row + column) % 2 else LIGHT_FELT)
                _draw_cell(layer, cell.rstrip("x+!="), x, y, "-narrow" if narrow else "")
                if cell[-1] == "=":
                    layer.sprite("stack", x, y, 0 if cell[1] in "RGYB" else 1)
                frames += [(x - 2, y - 2, _FRAMES[mark]) for mark in cell[1:] if mark in _FRAMES]
    for x, y, tile in frames:  # last, as they overlap the neighbours
        layer.sprite("frames", x, y, tile)


def _draw_cell(layer: Layer, cell: str, x: int, y: int, shape: str) -> None:
    if cell in _BACKS:
        draw_card(layer, FACE_DOWN | _BACKS[cell], x, y, shape)
    elif len(cell) == 2:
        draw_card(layer, read_card(cell), x, y, shape)
    elif cell in "PpQqHhL":
        draw_scene_cell(layer, cell, x, y, shape)
    elif cell in _ARROWS:
        _centre(layer, "arrow-" + _ARROWS[cell], x, y, WHITE)
    elif cell == "o":
        layer.sprite("target" + shape, x, y)
    elif cell != ".":
        layer.sprite("numerals", x + 5, y + 3, int(cell) - 1, WHITE)


def _centre(layer: Layer, name: str, x: int, y: int, colour: int) -> None:
    """Draw a sprite in the middle of a cell; one two cells tall hangs from it."""
    zoom, tile = layer.stage.zoom, 0
    if name.startswith("die-"):
        name, tile = "dice", (("blank",) + FACES).index(name[4:])
    width, height = layer.stage.art.sheet(name)[6:]
    layer.sprite(
        name, x + CELL // 2 - width // zoom, y + max(-1, CELL // 2 - height // zoom), tile, colour
    )

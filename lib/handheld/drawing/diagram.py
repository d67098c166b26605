"""The small pictures of `assets/scenes.txt`; docs/developers/extending.md gives their notation."""

from __future__ import annotations

from engine import const
from engine.actions import LOTS
from engine.cards import DECK, FACE_DOWN
from engine.notation import FACES, read_card
from handheld.drawing.card_tiles import (
    CAPTURE,
    COMBINATION,
    FRAMED,
    HAND,
    HOLED,
    KING,
    LINED,
    LINKED,
    SELECTED,
    draw_card,
)
from handheld.drawing.colours import FELT, GOLD, LIGHT_FELT, PAGE, WHITE
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

CELL = const(16)

# After `&`, a letter for each picture of a piece, in the order of their numbers.
PIECE_LETTERS = "OCDSTGPNBRQKFHAW"

_SCENES = "/assets/scenes.txt"
_WALL = const(5)  # a tile of the sheet "signs"
_GROUNDS = {"links": LINKED, "hexagons": LINKED, "holes": HOLED, "frame": FRAMED}
_SHORT = {"P": "&O", "p": "&o", "Q": "&C", "q": "&c"}
_BACKS = {"#": 0, "%": DECK, "F": 0, "f": DECK, "K": KING, "k": KING | DECK}
_ARROWS = {">": "right", "<": "left", "^": "up", "v": "down"}
_FRAMES = {"x": CAPTURE, "+": COMBINATION, "!": SELECTED}


def scene_rows(scene: str) -> list[list[str]]:
    """Give a scene's rows of cells."""
    return [row.split() for row in scene.split(" / ")]


def scene_size(scene: list[list[str]], room: int) -> tuple[int, int]:
    """Give a scene's width and height, with smaller cells if it would be wider than `room`."""
    width, height, lean, _ = _cells(scene, room)
    return max(map(len, scene)) * width + (len(scene) - 1) * lean, len(scene) * height


def _cells(scene: list[list[str]], room: int) -> tuple[int, int, int, str]:
    """Give a cell's width and height, how far each row leans, and the ending of its sheets."""
    files = max(map(len, scene))
    if scene[0][0].startswith("hexagons") and lookup(_SCENES, "hexagons"):
        fits = 6 * (2 * files + len(scene) - 1) <= room
        return (12, 12, 6, "-hex") if fits else (10, 10, 5, "-small-hex")
    return (CELL, CELL, 0, "") if CELL * files <= room else (10, 22, 0, "-narrow")


def draw_scene(layer: Layer, scene: list[list[str]], left: int, top: int, room: int = 999) -> None:
    """Only cards, pieces and felt can be narrow, as on a board that is wider than its `room`.

    The cloth is one box under all: a box for each square of a whole board would not fit the heap.
    """
    width, height, lean, shape = _cells(scene, room)
    weave, _, colour = scene[0][0].rpartition(":")[0].partition("-")
    dark, light, seam = FELT, LIGHT_FELT, 0
    if colour:
        dark, light, seam = (int(it, 16) for it in lookup(_SCENES, "cloth-" + colour).split())
        dark = dark if weave == "chequered" else light
    across, down = scene_size(scene, room)
    layer.box(left, top, across, down, light)
    if weave == "plain":
        for x in range(left + width - 1, left + across, width):
            layer.box(x, top, 1, down, seam)
        for y in range(top + height - 1, top + down, height):
            layer.box(left, y, across, 1, seam)
    frames = []
    for row, cells in enumerate(scene):
        for column in range(0 if lean else max(map(len, scene))):
            cell = cells[column].split(":")[-1] if column < len(cells) else "_"
            is_bare = cell[0] in "_@"
            if is_bare or (dark != light and (row + column) % 2):
                x, y = left + width * column, top + height * row
                layer.box(x, y, width, height, PAGE if is_bare else dark)
    for row, cells in enumerate(scene):
        for column, cell in enumerate(cells):
            x, y, cell = left + width * column + lean * row, top + height * row, cell.split(":")[-1]
            what = cell.rstrip("x+!=")
            if cell[0] == "@":
                inward = 4 * (1 - column) if cell[1:] in LOTS else 0  # these are wider than a cell
                _centre(layer, cell[1:], x + inward, y, GOLD if "arrow" in cell else 0)
            elif cell != "_":
                ground = _GROUNDS.get(weave, 0) if what in ".o" and not lean else 0
                if weave == "lines" and (what in ".o" or len(scene) <= 3):
                    ground = LINED + _side(column, len(cells)) + 3 * _side(row, len(scene))
                if ground or lean:
                    layer.sprite("grounds" + shape, x, y, ground)
                _draw_cell(layer, _SHORT.get(what, what), x, y, shape)
                if cell[-1] == "=":
                    layer.sprite("stack", x, y, 0 if cell[1] in "RGYB" else 1)
                frames += [(x - 2, y - 2, _FRAMES[mark]) for mark in cell[1:] if mark in _FRAMES]
    for x, y, tile in frames:  # last, as they overlap the neighbours
        layer.sprite("frames" + shape, x, y, tile)


def _side(at: int, count: int) -> int:
    """Give -1 or 1 at the ends of a whole board. A few cells are from the middle of one."""
    return (at == count - 1) - (at == 0) if count > 4 else 0


def _draw_cell(layer: Layer, cell: str, x: int, y: int, shape: str) -> None:
    if cell in _BACKS:
        draw_card(layer, FACE_DOWN | _BACKS[cell], x, y, shape)
    elif cell[0] == "&":
        tile = 2 * PIECE_LETTERS.index(cell[1].upper()) + (cell != cell.upper())
        layer.sprite("pieces" + shape, x, y, tile)
    elif len(cell) == 2:
        draw_card(layer, read_card(cell), x, y, shape)
    elif cell in "Hh":
        layer.sprite("grounds" + shape, x, y, HAND)
        layer.sprite("backs" + shape, x, y, int(cell == "h"))
        layer.sprite("rack" + shape, x, y)
    elif cell == "W":
        layer.sprite("signs" + shape, x, y, _WALL)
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

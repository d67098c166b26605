"""Gives a libre game's tiles their cloth and their signs. It goes once the screen is laid out."""

from __future__ import annotations

from engine import const
from engine.grid import CELLS
from handheld.drawing.canvas import pixel
from handheld.drawing.card_tiles import FRAMED, HAND, HOLED, LINED, LINKED, MISSING
from handheld.drawing.mosaic import LIGHT, Mosaic
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.libre.rules.game import Libre

_SCENES = "/assets/scenes.txt"
_GROUND_BITS = const(4)
_LABEL_ROOM = const(8)  # which a large screen keeps for the ranks' numbers
_TRIMS = ("bridges", "rack", "played", "flipped", "goal-0", "goal-1", "goal-2", "goal-3")


def dress(tiles: Any, top: int, width: int, height: int) -> None:
    """`tiles` are `LibreTiles`, in the area given."""
    game, stage = tiles.game, tiles.mosaic.stage
    (weave, colour), kind = game.cloth, tiles.mosaic_class(stage, game)
    if weave == "hexagons" and not kind.rim[0]:
        weave = "links"
    connects = "connect" in [end[0] for end in game.endings[0] + game.endings[1]]
    tiles.grounds = _grounds(game, weave, connects)
    if weave == "hexagons":
        from handheld.drawing.honeycomb import hexagons

        grid, room = game.grid, width - _LABEL_ROOM * (stage.zoom > 2)
        size, tiles.shape, across, down = hexagons(grid.files, grid.ranks, room)
        tiles.cell_width, tiles.cell_height, tiles.lean = size, size, size // 2
        tiles.left, tiles.top = (width - across) // 4 * 2, (top + (height - down) // 2) // 2 * 2
        tiles.weave(stage, kind)
        tiles.mosaic.has_goals = connects
    else:
        if kind is not Mosaic:
            tiles.weave(stage, kind)
        tiles.mosaic.trims = _TRIMS
    dark, light, seam = (pixel(int(it, 16)) for it in lookup(_SCENES, "cloth-" + colour).split())
    tiles.mosaic.felts = dark if weave == "chequered" else light, light, seam * (weave == "plain")
    tiles.shade = 0 if weave == "chequered" else LIGHT


def signs_of(game: Libre) -> bytearray:
    """Give for each square a bit for each sign: the two targets, safe, reserved and bonus."""
    signs = bytearray(CELLS)
    light, dark = (game.goals[it] * ("target" + "_2" * it in game.rules) for it in range(2))
    for sign, squares in enumerate((light, dark, game.safe, game.reserved, game.bonus)):
        for square in squares:
            signs[square] |= 1 << sign
    return signs


def _grounds(game: Libre, weave: str, connects: bool) -> tuple[bytearray, bytearray]:
    grid, grounds = game.grid, bytearray(CELLS)
    for square in game.hands[0] + game.hands[1] + game.missing:
        grounds[square] = MISSING if square in game.missing else HAND
    edged = grid.squares if weave == "hexagons" else game.squares  # a rim goes round gaps too
    usual = {"links": LINKED, "holes": HOLED, "frame": FRAMED}.get(weave, 0)
    for square in edged if usual else ():
        grounds[square] = usual
    if not (connects or weave == "lines"):
        return grounds, grounds
    turned, stride = grounds[:], grid.stride
    whole = 0, grid.ranks - 1, 0, grid.files - 1
    low, high, first, last = whole if weave == "hexagons" else game.edges
    for square in edged:
        file, rank = square % stride - 1, square // stride - 1
        left, right, near, far = file == first, file == last, rank == low, rank == high
        if weave == "lines":
            place = right - left + 3 * (near - far)
            grounds[square], turned[square] = LINED + place, LINED - place
        if connects:
            grounds[square] |= (left | far << 1 | right << 2 | near << 3) << _GROUND_BITS
            turned[square] |= (right | near << 1 | left << 2 | far << 3) << _GROUND_BITS
    return grounds, turned

"""Works out a libre game's cloth. It is loaded once for a game, and only if that has any."""

from __future__ import annotations

from engine import const
from handheld.drawing.canvas import pixel
from handheld.drawing.card_tiles import FRAMED, HOLED, LINED, LINKED
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre

    # The grounds of the squares, and of the board turned round; the pixels of the dark felt, the
    # light and the seams; and the weave, if the usual mosaic cannot paint it.
    Attire = tuple[bytearray, bytearray, tuple[int, int, int], str]

_SCENES = "/assets/scenes.txt"
_GROUND_BITS = const(4)


def attire_of(game: Libre, grounds: bytearray, zoom: int) -> Attire:
    """`grounds` has the hands and the missing squares so far."""
    grid, turned = game.grid, grounds[:]
    weave, colour = game.attire
    if weave == "hexagons" and not lookup(_SCENES, weave):  # a small drive has gone without
        weave = "links"
    edged = grid.squares if weave == "hexagons" else game.squares  # a rim goes round gaps too
    files, ranks = list(map(grid.file, edged)), list(map(grid.rank, edged))
    first, last, low, high = min(files), max(files), min(ranks), max(ranks)
    connects = "connect" in [end[0] for end in game.endings[0] + game.endings[1]]
    usual = {"links": LINKED, "holes": HOLED, "frame": FRAMED}.get(weave, 0)
    for square, file, rank in zip(edged, files, ranks):
        left, right, near, far = file == first, file == last, rank == low, rank == high
        ground = back = usual
        if weave == "lines":
            place = right - left + 3 * (near - far)
            ground, back = LINED + place, LINED - place
        if connects:
            ground |= (left | far << 1 | right << 2 | near << 3) << _GROUND_BITS
            back |= (right | near << 1 | left << 2 | far << 3) << _GROUND_BITS
        grounds[square] |= ground
        turned[square] |= back
    dark, light, seam = (pixel(int(it, 16)) for it in lookup(_SCENES, "cloth-" + colour).split())
    felts = dark if weave == "chequered" else light, light, seam if weave == "plain" else 0
    is_ready = colour == "green" and weave in ("chequered", "links") and max(game.pictures) <= 2
    is_usual = weave not in ("plain", "hexagons") and (is_ready or zoom != 2)
    return grounds, grounds if turned == grounds else turned, felts, "" if is_usual else weave

"""In a wide panel, the names and scores of Light and Dark: each at the end where its cards are."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, QUIET, WHITE
from handheld.drawing.layer import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround

_HEIGHT = const(15)


def draw_sides(around: Surround, layer: Layer, height: int) -> int:
    """Give the height that each takes."""
    game, left, right = around.game, around.width, around.stage.width
    for seat in range(game.seats):
        y = 0 if seat != around.tiles.turned else height - _HEIGHT
        moving = seat == game.turn() and not game.reason()
        if moving:
            layer.box(left, y, right - left, _HEIGHT, GOLD)
        layer.sprite("seat-dark" if seat else "seat-light", left + 3, y + 4)
        name = around.shorten(around.names[seat], right - left - 16 - around.score_width())
        layer.text(name, left + 12, y + 2, INK if moving else QUIET)
        layer.text(str(around.scores[seat]), right - 3, y + 2, INK if moving else WHITE, RIGHT)
    return _HEIGHT

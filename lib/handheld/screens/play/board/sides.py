"""In a panel, the scores of Light and Dark: each at the end where its cards are."""

from __future__ import annotations

from handheld.drawing.colours import GOLD, PAGE, PANEL, QUIET, WHITE
from handheld.drawing.layer import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround


def draw_sides(around: Surround, layer: Layer) -> tuple[int, int]:
    """Give the top and the bottom of the room that is left."""
    left, width = around.width + 3, around.stage.width - around.width - 6
    top, bottom = 17, around.stage.height - 18
    for seat in range(around.game.seats):
        _draw_side(around, layer, seat, 2 if seat != around.tiles.turned else bottom + 3)
    layer.box(left, top - 1, width, 1, PAGE)
    layer.box(left, bottom + 1, width, 1, PAGE)
    return top, bottom


def _draw_side(around: Surround, layer: Layer, seat: int, y: int) -> None:
    left, right = around.width, around.stage.width
    moving = seat == around.game.turn() and not around.game.reason()
    layer.outline(left, y, right - left, 13, GOLD if moving else PANEL, PANEL)
    if right - left <= 48 and around.draw_tag(layer, seat, left, y + 1):
        layer.text(str(around.scores[seat]), right - 1, y + 1, WHITE, RIGHT)
        return
    layer.sprite("arrow-right", left + 3, y + 3, 0, GOLD if moving else PANEL)
    if around.scores[seat] < 1000:
        layer.sprite("seat-dark" if seat else "seat-light", left + 8, y + 3)
    layer.text(str(around.scores[seat]), right - 3, y + 1, WHITE, RIGHT)
    if right - left > 48:
        name = around.shorten(around.names[seat], right - left - 22 - around.score_width())
        layer.text(name, left + 17, y + 1, QUIET)

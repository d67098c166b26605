"""What every panel has: its ground, and the scores in the form that suits the game."""

from __future__ import annotations

from handheld.drawing.colours import GOLD, PANEL
from handheld.screens.base import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround


def draw_panel(around: Surround, layer: Layer) -> tuple[int, int]:
    """Draw those and the title. Give the top and the bottom of the room that is left."""
    stage, left = around.stage, around.width
    layer.box(left, 0, stage.width - left, stage.height, PANEL)
    if around.barred:
        layer.text(stage.fit(around.title, left - 2 * MARGIN), MARGIN, 1, GOLD)
    if around.game.owned:
        from handheld.screens.play.board.sides import draw_sides

        return draw_sides(around, layer)
    from handheld.screens.play.board.seats import draw_seats

    return draw_seats(around, layer)

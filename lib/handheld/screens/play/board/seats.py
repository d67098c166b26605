"""In a panel, the scores of seats that own no cards: a row for each, at the bottom."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, PANEL, QUIET, WHITE
from handheld.drawing.layer import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround

_SEAT_ROW = const(10)


def draw_seats(around: Surround, layer: Layer, height: int) -> tuple[int, int]:
    """Give the top and the height of the room that is left."""
    bottom = height - _SEAT_ROW * around.game.seats - 1
    for seat in range(around.game.seats):
        _draw_seat(around, layer, seat, bottom + _SEAT_ROW * seat)
    return 0, bottom


def _draw_seat(around: Surround, layer: Layer, seat: int, y: int) -> None:
    game, left, right = around.game, around.width, around.stage.width
    moving = seat == game.turn() and not game.reason()
    x = right - around.score_width() - 1
    # A row is too low for a plate behind the name, which may have a tilde or a tail.
    layer.box(x, y + 1, right - x, _SEAT_ROW - 1, GOLD if moving else PANEL)
    layer.text(str(around.scores[seat]), right - 1, y, INK if moving else WHITE, RIGHT)
    x -= 5 if game.by_direction else 0
    name = around.shorten(around.names[seat], x - left - 2)
    layer.text(name, left + 1, y, GOLD if moving else QUIET)
    for line, collector in enumerate(game.by_direction):
        if collector == seat:
            layer.sprite("directions", x, y + 3, line, WHITE if moving else GOLD)

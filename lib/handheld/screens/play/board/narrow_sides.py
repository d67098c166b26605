"""In a narrow panel, the scores of Light and Dark. A tall screen has each name above its score."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround

_TAG_WIDTH = const(20)


def draw_narrow_sides(around: Surround, layer: Layer, height: int) -> int:
    """Give the height that each takes."""
    game, left, right = around.game, around.width, around.stage.width
    stacked = around.strip_width > left
    size = 2 * LINE if stacked else LINE + 4
    for seat in range(game.seats):
        y = 0 if seat != around.tiles.turned else height - size
        moving, score = seat == game.turn() and not game.reason(), around.scores[seat]
        if moving:
            layer.box(left, y, right - left, size, GOLD)
        if stacked:
            name = around.shorten(around.names[seat], right - left - 1)
            layer.text(name, (left + right) // 2, y, INK if moving else QUIET, CENTRE)
        y += LINE if stacked else 2
        if around.named and score < 100 and not stacked:  # the name, in its cards' colour
            name = around.shorten(around.names[seat], _TAG_WIDTH - 2)
            layer.box(left + 1, y, _TAG_WIDTH, LINE, INK if seat else WHITE)
            layer.text(name, left + 1 + _TAG_WIDTH // 2, y, WHITE if seat else INK, CENTRE)
        elif score < 1000:
            layer.sprite("seat-dark" if seat else "seat-light", left + 3, y + 2)
        layer.text(str(score), right - 1, y, INK if moving else WHITE, RIGHT)
    return size

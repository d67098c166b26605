"""The seats side by side along the bottom, where no panel has room for their names."""

from __future__ import annotations

from handheld.drawing.colours import GOLD, INK, PANEL, QUIET, WHITE
from handheld.drawing.layer import LINE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Surround


def draw_seat_bar(around: Surround, layer: Layer) -> None:
    """The seats of a row have equal widths, unless only unequal ones hold their names in full."""
    game, stage = around.game, around.stage
    columns, y = -(-game.seats // around.seat_rows), stage.height - LINE * around.seat_rows
    layer.box(0, y, stage.width, stage.height - y, PANEL)
    for first in range(0, game.seats, columns):
        seats = range(first, min(first + columns, game.seats))
        widths = [_width(around, seat, around.names[seat]) for seat in seats]
        spare = stage.width - sum(widths)
        if spare < 0 or max(widths) * columns <= stage.width:
            widths, spare = [stage.width // columns] * columns, 0
        x = 0
        for seat, width in zip(seats, widths):
            _draw_seat(around, layer, seat, x, y, width + spare // len(seats))
            x += width + spare // len(seats)
        y += LINE


def _width(around: Surround, seat: int, name: str) -> int:
    """Give the least that holds that name, the seat's mark and its score."""
    game, stage = around.game, around.stage
    mark = 8 if game.owned else 4 if game.by_direction else 0
    return stage.measure(name + str(around.scores[seat])) * 2 // stage.zoom + mark + 4


def _draw_seat(around: Surround, layer: Layer, seat: int, x: int, y: int, width: int) -> None:
    game, stage, name = around.game, around.stage, around.names[seat]
    moving = seat == game.turn() and not game.reason()
    if _width(around, seat, name) > width:
        name = around.shorten(name, width - _width(around, seat, "") - 1)
    if moving:
        layer.box(x, y, width, LINE, GOLD)
    left = x + 1
    if game.owned:
        layer.sprite("seat-dark" if seat else "seat-light", left, y + 2)
        left += 8
    layer.text(name, left, y, INK if moving else QUIET)
    left += stage.measure(name) * 2 // stage.zoom + 1
    for line, collector in enumerate(game.by_direction):
        if collector == seat:
            layer.sprite("directions", left, y + 3, line, INK if moving else GOLD)
    right = min(x + width - 1, left + 6 + around.score_width())
    layer.text(str(around.scores[seat]), right, y, INK if moving else WHITE, RIGHT)

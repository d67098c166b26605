"""Draws what is always in view: the pool, and each seat's name, purse and cards."""

from __future__ import annotations

from engine import const
from engine.rules.dice import LOT_COUNT
from handheld.drawing.colours import GOLD, INK, PANEL, WHITE
from handheld.drawing.layer import LINE, RIGHT
from handheld.hardware.lights import SEAT_COLOURS
from handheld.screens.base import BUTTON_BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.dice.view import DiceView

ROWS = const(4)

_TOKEN = const(5)  # its tile among the icons, after the lots
_SECOND_LINE = const(9)
_DIGIT = const(5)  # the width of one, and about that of a letter
_ICON = const(9)


def draw_pool(screen: DiceView, layer: Layer, pool: int) -> None:
    right = screen.stage.width - 4 - _DIGIT * max(2, len(str(pool)))
    layer.text(screen.say("dice.pool"), right - 14, 1, WHITE, RIGHT)
    layer.sprite("icons", right - 11, 3, _TOKEN)
    layer.text(str(pool), right, 1, GOLD)


def draw_purses(
    screen: DiceView, layer: Layer, purses: list[int], notes: list[tuple[str, int]], mover: int
) -> None:
    """`notes` end the rows, each in its colour. Once the cards are sold, the richest is crowned."""
    game, stage = screen.game, screen.stage
    width = (stage.width - 2) // (2 if game.seats > ROWS else 1) - 2
    drop = _SECOND_LINE * screen.stacked
    pitch = LINE + screen.spare // 4 + drop - screen.stacked
    top = stage.height - BUTTON_BAR - ROWS * pitch
    figures = _DIGIT * max(len(str(purse)) for purse in purses)
    named = 21 if width < 90 and not drop else 37  # the width for a name
    crowned = game.lot() == LOT_COUNT and max(purses) > min(purses)
    for seat, purse in enumerate(purses):
        x, y = 2 + (width + 2) * (seat // ROWS), top + pitch * (seat % ROWS)
        note, colour = notes[seat]
        layer.box(x, y, width, max(LINE, pitch - (not drop)), PANEL)
        if seat == mover:
            layer.box(x, y, named, LINE if drop else pitch, GOLD)
        y += 0 if drop else (pitch - LINE) // 2
        name = screen.shorten(screen.names[seat], named - 2)
        layer.text(name, x + 1, y, INK if seat == mover else SEAT_COLOURS[seat])
        left, y = x + (0 if drop else named) + 1 + figures, y + drop
        layer.text(str(purse), left, y, WHITE, RIGHT)
        layer.text(note, x + width - 3, y - drop, colour, RIGHT)
        lots = [lot for lot in range(LOT_COUNT) if game.holder(lot) == seat]
        leads = crowned and purse == max(purses)
        room = x + width - left - _ICON - 5 - _DIGIT * len(note)
        step = max(1, min(_ICON, room // max(1, len(lots) + leads - 1)))  # overlap if they must
        for index, lot in enumerate(lots):
            layer.sprite("icons", left + 2 + step * index, y + 1, lot)
        if leads:
            layer.sprite("icon-crown", left + 2 + step * len(lots), y + 1)

"""Draws what each card cost and earned, once the game is over."""

from __future__ import annotations

from engine.actions import LOTS
from handheld.drawing.colours import GOLD, GREEN, PANEL, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE, LINE, RIGHT
from handheld.hardware.lights import SEAT_COLOURS
from handheld.screens.base import MARGIN
from handheld.screens.play.dice.view import TALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.dice.view import DiceView


def draw_accounts(screen: DiceView, layer: Layer) -> None:
    game, say, width = screen.game, screen.say, screen.stage.width
    screen.page(layer, say("dice.accounts"), say("dice.accounts-buttons"))
    drop = LINE * (screen.stage.height >= TALL)  # of the holder's name, to a line of its own
    y, pitch = 14, 22 if drop else 14
    _draw_figures(layer, say("dice.columns").split(), y, QUIET, QUIET)
    y += 12 - bool(drop)
    best, verdict = 0, say("dice.no-bargain" if game.account(0) else "dice.no-accounts")
    for lot, key in enumerate(LOTS):
        holder, account, card = game.holder(lot), game.account(lot), say(f"dice.{key}-short")
        layer.box(2, y, width - 4, pitch - (not drop), PANEL)
        layer.sprite("icons", MARGIN, y + 2, lot)
        layer.text(card, 15, y + (not drop))
        if drop:
            layer.text(screen.names[holder], 15, y + drop, SEAT_COLOURS[holder])
        else:
            name = screen.shorten(screen.names[holder], width * 7 // 24 - 27)
            layer.text(name, width // 3 + 6, y + 1, SEAT_COLOURS[holder])
        if account:
            cost, earned = account
            net = earned - cost
            figures = [str(cost), str(earned), f"{net:+d}" if net else "0"]
            _draw_figures(layer, figures, y + 1, WHITE, RED if net < 0 else GREEN)
            if net > best:
                best, verdict = net, say("dice.bargain", card, screen.names[holder])
        else:
            _draw_figures(layer, ["?"] * 3, y + 1, QUIET, QUIET)
        y += pitch
    screen.caption = verdict
    layer.text(verdict, width // 2, y + 1, GOLD, CENTRE)


def _draw_figures(layer: Layer, figures: list[str], y: int, colour: int, last_colour: int) -> None:
    width = layer.stage.width
    layer.text(figures[0], width * 5 // 8 - 2, y, colour, RIGHT)
    layer.text(figures[1], width * 13 // 16, y, colour, RIGHT)
    layer.text(figures[2], width - MARGIN, y, last_colour, RIGHT)

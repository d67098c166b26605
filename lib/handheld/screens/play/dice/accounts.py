"""Draws what each card cost and earned, once the game is over."""

from __future__ import annotations

from engine.actions import LOTS
from handheld.drawing.colours import GOLD, GREEN, PANEL, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE, RIGHT
from handheld.hardware.lights import SEAT_COLOURS
from handheld.screens.base import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.dice.view import DiceView


def draw_accounts(screen: DiceView, layer: Layer) -> None:
    game, say, width = screen.game, screen.say, screen.stage.width
    screen.page(layer, say("dice.accounts"), say("dice.accounts-buttons"))
    y, pitch = 15 + screen.spare // 2, 14 + screen.spare // 2
    _draw_figures(layer, say("dice.columns").split(), y, QUIET, QUIET)
    y += 12
    best, verdict = 0, say("dice.no-bargain" if game.account(0) else "dice.no-accounts")
    for lot, key in enumerate(LOTS):
        holder, account, card = game.holder(lot), game.account(lot), say(f"dice.{key}-short")
        layer.box(2, y, width - 4, 13, PANEL)
        layer.sprite("icons", MARGIN, y + 2, lot)
        layer.text(card, 15, y + 1)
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
    layer.text(verdict, width // 2, y + 3, GOLD, CENTRE)


def _draw_figures(layer: Layer, figures: list[str], y: int, colour: int, last_colour: int) -> None:
    width = layer.stage.width
    layer.text(figures[0], width * 5 // 8 - 2, y, colour, RIGHT)
    layer.text(figures[1], width * 13 // 16, y, colour, RIGHT)
    layer.text(figures[2], width - MARGIN, y, last_colour, RIGHT)

"""Chooses the screen that plays a game, and loads only that one."""

from __future__ import annotations

from handheld import routes
from handheld.families.registry import presenter_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.routes import Place
    from handheld.screens.base import Kit, Screen
    from handheld.screens.play.turns import Turns
    from handheld.table import Table


def family_screen(kit: Kit, table: Table, origin: Place | None, hint: bool, decided: int) -> Screen:
    kit.place = routes.play(table, origin)  # a hint and a decision serve only once
    if table.is_in_other_hands():
        from handheld.screens.play.handover import Handover

        return Handover(kit, table, hint)
    return screen_class(kit, table)(kit, table, origin, hint, decided)


def screen_class(kit: Kit, table: Table) -> type[Turns]:
    """Load all the code that stays while the game is on show."""
    game: Any = table.open().game  # first, as dealing needs room that the screen will have
    presenter = presenter_of(kit.texts, table.rules)
    kind = presenter.screen
    if kind == "board":
        # The small files first: the firmware collects after each, and sooner in an emptier heap.
        from handheld.screens.play.board.framing import surround_class

        surround_class(game)
        presenter.tiles().mosaic_class(kit.stage, game)
        rules = table.rules
        words = " ".join([rules[key] for key in rules if "place" in key or "turn" in key])
        if "discard" in words or "may roll" in words or ("roll" in words and "swap" in rules):
            from handheld.screens.play.board.asking import Asking

            return Asking
        if "roll" in words:
            from handheld.screens.play.board.rolling import Rolling

            return Rolling
        from handheld.screens.play.board.board import Board

        return Board
    if kind == "dice":
        from handheld.screens.play.dice.dice import Dice

        return Dice
    from handheld.screens.play.plain.plain import Plain

    return Plain

"""Chooses what lies round a board, and loads only that."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.screens.play.board.surround import Surround


def surround_class(game: BoardGame) -> type[Surround]:
    """A board of up to eight files has a panel; a wider one, two bars."""
    wide, dice = game.grid.files > 8, "dice" in game.rules
    if wide and dice:
        from handheld.screens.play.board.dice_bars import DiceBars

        return DiceBars
    if wide:
        from handheld.screens.play.board.bars import Bars

        return Bars
    if dice:
        from handheld.screens.play.board.dice_panel import DicePanel

        return DicePanel
    from handheld.screens.play.board.panel import Panel

    return Panel

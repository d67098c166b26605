"""What the pages of the dice game are drawn from."""

from __future__ import annotations

from engine import const
from handheld.screens.play.turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.dice import Dice

TALL = const(160)


class DiceView(Turns):
    game: Dice
    automatic = False  # whether people's throws run by themselves
    bid = 0  # on the spinner; the high bid itself stands for a pass
    caption = ""
    stacked = False  # whether a purse lies under its name, to have the names of a crowd in full
    spare = 0  # pixels for each gap of a page, on a taller screen

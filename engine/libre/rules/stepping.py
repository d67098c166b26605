"""Does for a game with steps what `setup` does for any: it is needed only to make one."""

from __future__ import annotations

from engine.libre.rules.facts import turns
from engine.libre.rules.setup import blockings, marked
from engine.libre.rules.words import MOST_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def prepare_steps(game: Any) -> None:
    """`game` is a `Stepped`, which imports this and so cannot be named here."""
    rules = game.rules
    game.turns = [bytes(turn + [0] * MOST_STEPS) for turn in turns(rules)]
    game.bonus, game.rewards_taking = marked(game, "bonus"), "taking" in rules.get("bonus", "")
    if "dice" in rules:
        from engine.libre.rules.dice import Dice

        game.dice = Dice(game.cells, rules["dice"])
    if "block" in rules:
        from engine.libre.rules.walls import Walls

        game.walls = Walls(game, [blockings(game, side) for side in range(2)])
    if "swap" in rules or "reply" in rules:
        from engine.libre.rules.balance import Reply, Swap

        game.swap = Swap(game) if "swap" in rules else None
        game.reply = Reply(game) if "reply" in rules else None

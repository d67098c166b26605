"""From what a user types to rules."""

from engine import variant
from handheld.builtins import Builtins
from tapete import ASSETS

BUILTINS = Builtins(str(ASSETS))


def load_rules(
    game: str, options: dict[str, str] | None = None, players: int | None = None
) -> dict[str, str]:
    """Give the rules of a built-in's id or a variant file's path, or raise `UserError`."""
    rules = variant.builtin(game, BUILTINS)
    rules.update(options or {})
    if players and "players" in rules:
        rules["players"] = str(players)
    return rules

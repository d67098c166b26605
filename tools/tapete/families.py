"""What the desktop can tell of a game of any family, even one that it has never met."""

from engine import notation
from engine.actions import PASS
from engine.board import BoardGame
from engine.game import Game
from engine.libre.rules.game import Libre


def lineage(game: Game) -> list[str]:
    """Name the modules whose rules a game extends, its own last: game, board, place, lines."""
    # By name, as the simulator's games come from its own copy of the engine's classes.
    return [kind.__module__.rpartition(".")[2] for kind in reversed(type(game).__mro__[:-1])]


def suits_yardstick(game: Game) -> bool:
    """Tell whether a game, once dealt, is one of two seats with no chance and no secret."""
    if isinstance(game, Libre):
        return game.seats == 2 and not (any(game.decks) or game.dice or game.backs)
    reveals = type(game).shows_hidden is not Game.shows_hidden
    return isinstance(game, BoardGame) and game.seats == 2 and not reveals


def read_action(game: Game, text: str) -> int:
    """Read what `notation.action_text` writes, or raise `ValueError`."""
    number = text.strip()
    if not game.grid and number.isdecimal() and len(number) < 6 and int(number) < PASS:
        return int(number)
    return notation.read_action(game, text)

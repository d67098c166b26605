"""The computer's seats. Each game has a module here, with a `Player` that knows how to play it."""

from __future__ import annotations

from engine import const
from engine.game import family_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game
    from engine.opponents.player import Player

LEVELS = ("easy", "normal", "hard")

# Work is counted, never timed. A unit of it is about a tenth of a millisecond on the device.
_SLICE = const(150)
_ALLOWANCES = (2000, 7000, 20000)  # by level


class Opponent:
    """Plays any seat, at any level, of games with the rules of `game`."""

    def __init__(self, game: Game) -> None:
        # The last word of `place paths` names a module too, so that a game loads only its own.
        family = {"family": game.rules["family"].split()[-1]}
        self._player: Player = family_class("engine.opponents", family)(game)
        self.action = 0
        self.positions = 0  # rated in the last thought

    def think(self, game: Game, level: str, seed: int) -> Iterator[None]:
        """Work out `action` for the mover of a game that is not over, yielding between slices.

        `game` is only read, once. `seed` is the match's.
        """
        player = self._player
        player.begin(game, LEVELS.index(level), seed)
        allowance, work = _ALLOWANCES[player.level], 0
        for cost in player.think():
            work += cost
            if work >= _SLICE:
                allowance -= work
                if allowance < 0:
                    break
                work = 0
                yield
        self.action = player.action
        self.positions = player.positions


def choose(game: Game, level: str, seed: int) -> int:
    """Give the mover's action, in one go."""
    opponent = Opponent(game)
    for _ in opponent.think(game, level, seed):
        pass
    return opponent.action

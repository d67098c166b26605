"""The computer's seats. Each game has a module here, with the class that knows how to play it."""

from __future__ import annotations

from engine import const
from engine.chance import Chance
from engine.game import family_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game

LEVELS = ("easy", "normal", "hard", "master")
EASY = const(0)
_NORMAL = const(1)
HARD = const(2)
MASTER = const(3)

# Work is counted, never timed. A unit of it is about a tenth of a millisecond on the device.
_SLICE = const(120)
_ALLOWANCES = (2000, 6500, 19000, 66000)  # by level

_STIR = const(40503)  # spreads the moments of a game over the generator's seeds


class Opponent:
    """Plays any seat, at any level, in games with the rules of `game`."""

    def __init__(self, game: Game) -> None:
        self._player = family_class("engine.opponents.", game.rules)(game)
        self.action = 0
        self.outlook = 0  # what its search makes of the mover's position, or 0 if it has none
        self.hurried = False  # if set, a search that has an outlook ends when `normal`'s would
        self.positions = 0  # rated during the last `think`

    def think(self, game: Game, level: str, seed: int) -> Iterator[None]:
        """Work out the mover's `action`, yielding between slices. `seed` is the match's.

        The game must not be over. It is only read, and only during the first slice.
        """
        player = self._player
        player.level = LEVELS.index(level)
        player.action = player.positions = player.outlook = 0
        # The complement keeps these numbers apart from the match's deal and dice.
        player.chance = Chance(~seed ^ player.begin(game) * _STIR)
        spent = work = 0
        for cost in player.think():
            spent += cost
            level_now = _NORMAL if self.hurried and player.outlook else player.level
            if spent > _ALLOWANCES[level_now] and player.action:
                break
            work += cost
            if work >= _SLICE:
                work = 0
                yield
        self.action, self.outlook = player.action, player.outlook
        self.positions = player.positions


def choose(game: Game, level: str, seed: int) -> int:
    """Give the mover's action, in one go."""
    opponent = Opponent(game)
    for _ in opponent.think(game, level, seed):
        pass
    return opponent.action

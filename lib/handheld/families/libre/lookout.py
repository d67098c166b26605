"""The lookout of a libre game, which allows for dice and for cards that the mover cannot see."""

from __future__ import annotations

from engine import const
from engine.actions import ROLL
from engine.chance import Chance
from engine.libre.opponent.throws import throws
from engine.libre.opponent.unseen import conceal
from handheld.families.lookout import Lookout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from engine.libre.rules.game import Libre

_GUESSES = const(4)
_ROOMY = const(20)  # actions: more than a move and a wall can deny, where nothing is taken


class LibreLookout(Lookout):
    game: Libre

    def search(self, actions: array[int]) -> Iterator[int]:
        game = self.game
        only_stuck = all(ending[0] == "stuck" for ending in game.endings[0] + game.endings[1])
        walls_in = "block" in game.rules and "empty" in game.rules["move"] and not game.effects
        if not (only_stuck and walls_in and game.legal(actions) > _ROOMY):  # spare a long search
            yield from super().search(actions)

    def _guesses(self, present: bytes) -> Iterator[None]:
        game, chance = self.game, Chance(0)
        for _ in range(_GUESSES):
            game.cells[:] = present
            unseen = sum(map(len, conceal(game, chance)))
            yield
            if unseen < 2:
                return

    def _outcomes(self, actions: array[int], count: int) -> int:
        dice = self.game.dice
        if not (dice and actions[0] == ROLL):
            return count
        actions[0] = actions[count - 1]  # any other action of the step stays
        for key in throws(dice.ranges, len(actions) - 1):
            actions[count - 1] = key & 0x7FFF
            count += 1
        return count - 1

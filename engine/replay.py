"""Goes to and fro in a match's actions, on a game of its own."""

from __future__ import annotations

from array import array

from engine import const
from engine.chance import Chance
from engine.game import new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match

_SPAN = const(32)  # actions from one kept position to the next


class Replay:
    """`game` has had `step` of the `actions`, which follow `forgotten` that the match has lost."""

    def __init__(self, match: Match) -> None:
        game = self.game = new_game(match.rules)
        self.actions = array("H", match.opening)
        self.actions.extend(match.history)
        self.forgotten = match.played - len(self.actions)
        if match.opening:
            game.deal(Chance(match.seed))
        else:
            game.cells[:] = match.pieces()[3][: len(game.cells)]  # the oldest checkpoint
        self.step = 0
        self._kept = [bytes(game.cells)]

    def seek(self, step: int) -> None:
        """Go to the position after `step` actions."""
        kept = min(step // _SPAN, len(self._kept) - 1)
        if not kept * _SPAN <= self.step <= step:
            self.game.cells[:] = self._kept[kept]
            self.step = kept * _SPAN
        while self.step < step:
            self.game.apply(self.actions[self.step])
            self.step += 1
            if self.step == _SPAN * len(self._kept):
                self._kept.append(bytes(self.game.cells))

"""A solitaire with nothing hidden: keep the few best positions of each turn to come."""

from __future__ import annotations

from array import array

from engine import const
from engine.game import REASON, WINNERS
from engine.libre.opponent.judge import ACTION, NO_KEY
from engine.opponents import HARD
from engine.opponents.player import copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge
    from engine.opponents.player import Player

_WIDTH = const(8)  # positions kept
_ROOTS = const(12)  # actions tried in the present position
_BRANCHES = const(4)  # and in each later one
_TURNS = const(64)


class _Step:
    """A position, what it is worth, and the first action of the way to it."""

    def __init__(self, player: Player) -> None:
        self.position = player.position[:]
        self.worth = NO_KEY
        self.action = 0


class Beam:
    def __init__(self, player: Player, judge: Judge) -> None:
        self._player, self._judge = player, judge
        self._keys = array("i", bytes(4 * _ROOTS + 4))
        self._steps = [_Step(player) for _ in range(_WIDTH)]  # the best first
        self._next = [_Step(player) for _ in range(_WIDTH)]

    def think(self) -> Iterator[int]:
        player, keys = self._player, self._keys
        game, judge, cells = self._judge.game, self._judge, player.game.cells
        yield from judge.survey(player.level >= HARD)
        for step in self._next:
            step.worth = NO_KEY
        self._keep(0, 0)
        best_end, ending = NO_KEY, 0
        for turn in range(_TURNS if player.level >= HARD else 1):
            self._steps, self._next = self._next, self._steps
            for step in self._next:
                step.worth = NO_KEY
            for step in self._steps:
                if step.worth == NO_KEY:
                    break
                copy(cells, step.position)
                while judge.follow():
                    yield judge.spent()
                judge.list_actions()
                yield judge.spent()
                while judge.shortlist(keys, 0, (_BRANCHES if turn else _ROOTS) - 1, -NO_KEY, 0):
                    yield judge.spent()
                for key in keys:
                    if key == NO_KEY:
                        break
                    copy(cells, step.position)
                    game.apply(key & ACTION)
                    while judge.follow():
                        yield judge.spent()
                    action = step.action or key & ACTION
                    # A little of the way counts too, or a gain could be put off for ever.
                    worth = judge.worth(0) + (step.worth >> 4)
                    if not cells[REASON]:
                        self._keep(worth, action)
                    elif judge.has_goal and cells[WINNERS]:
                        player.action = action
                        return
                    elif worth > best_end:
                        best_end, ending = worth, action
                    yield judge.spent() + judge.applying + 4
            leader = self._next[0]
            player.action = leader.action if leader.worth > best_end else ending
            if leader.worth == NO_KEY:
                return
            player.outlook = leader.worth

    def _keep(self, worth: int, action: int) -> None:
        """Let the position on the table take the place of the worst, unless it is there already."""
        steps, cells = self._next, self._player.game.cells
        spare = steps[-1]
        if worth <= spare.worth:
            return
        for step in steps:
            if step.worth != NO_KEY and step.position == cells:
                return
        copy(spare.position, cells)
        spare.worth, spare.action = worth, action
        at = _WIDTH - 1
        while at and worth > steps[at - 1].worth:
            steps[at] = steps[at - 1]
            at -= 1
        steps[at] = spare

"""Proves, by trying every action, that one of two seats is lost or that it is not."""

from __future__ import annotations

from engine import const
from engine.actions import action_buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Game
    from engine.replay import Replay

    Search = Generator[None, None, int]

LOST = const(-1)
UNKNOWN = const(0)
SAFE = const(1)  # it can win or draw, whatever the rival does

_MOST_TRIES = const(1200)  # of an action, for each question
_DEPTHS = (2, 4, 8, 16)


def last_hope(replay: Replay, seat: int) -> Generator[None, None, tuple[int, int]]:
    """Go back from the end while `seat` is surely lost. Give the step at which it may not be.

    Give too an action with which it surely was not, so that the one made there lost; or else 0.
    """
    game, last = replay.game, len(replay.actions) - 1
    prover = Prover(game, seat)
    replay.seek(last + 1)
    if game.seats != 2 or (yield from prover.status()) != LOST:
        return last, 0
    for step in range(last, -1, -1):
        replay.seek(step)
        if game.shows_hidden(replay.actions[step]):
            return step, 0
        # In the rival's turn, the action that it made shows that the game was lost.
        status = (yield from prover.status()) if game.turn() == seat else LOST
        if status != LOST:
            return step, prover.saving * (status == SAFE)
    return -1, 0


class _Ply:
    """A position on the line being followed. Only a status between the two bounds can matter."""

    def __init__(
        self, position: bytes, untried: list[int], is_own: bool, floor: int, ceiling: int
    ) -> None:
        self.position, self.untried, self.is_own = position, untried, is_own
        self.floor, self.ceiling = floor, ceiling

    def take(self, status: int) -> None:
        if self.is_own:
            self.floor = max(self.floor, status)
        else:
            self.ceiling = min(self.ceiling, status)


class Prover:
    """It tries actions on `game` itself. Any that shows a new card or a throw proves nothing."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self._actions = action_buffer(game.most_actions)
        self._tries = 0
        self.saving = 0  # after `SAFE` in the seat's own turn, the action that keeps it so

    def status(self) -> Search:
        """Give the seat's in the game's position, which is left as it was."""
        game, found = self._game, self._ended()
        position, self._tries = bytes(game.cells), 0
        for depth in _DEPTHS:
            if found == UNKNOWN and self._tries < _MOST_TRIES:
                found = yield from self._search(depth)
                game.cells[:] = position
        return found

    def _ended(self) -> int:
        winners = self._game.winners()
        if not self._game.reason():
            return UNKNOWN
        return LOST if winners and not winners >> self._seat & 1 else SAFE

    def _enter(self, floor: int, ceiling: int) -> _Ply:
        game, actions = self._game, self._actions
        untried = list(actions[: game.legal(actions)])
        return _Ply(bytes(game.cells), untried, game.turn() == self._seat, floor, ceiling)

    def _search(self, depth: int) -> Search:
        """Do alpha-beta, in which all that lies beyond `depth` is `UNKNOWN`."""
        game, line = self._game, [self._enter(LOST, SAFE)]
        while self._tries < _MOST_TRIES:
            yield
            ply = line[-1]
            if not ply.untried or ply.floor >= ply.ceiling:
                found = ply.floor if ply.is_own else ply.ceiling
                line.pop()
                if not line:
                    return found
                line[-1].take(found)
                continue
            game.cells[:] = ply.position
            action = ply.untried.pop()
            self._tries += 1
            if len(line) == 1:  # the first that is safe is the last to be tried
                self.saving = action
            if game.shows_hidden(action):
                ply.take(UNKNOWN)
                continue
            game.apply(action)
            if game.reason() or len(line) == depth:
                ply.take(self._ended())
            else:
                line.append(self._enter(ply.floor, ply.ceiling))
        return UNKNOWN

"""Has `hard` look back through a board game, for the action that cost one seat most."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET, THROWN
from engine.cards import FACE_UP
from engine.opponents import Opponent
from engine.opponents.player import RATED, SEARCHED, WIN, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.board import BoardGame
    from engine.replay import Replay

    Rating = Generator[None, None, int]

_DECISIVE = const(8000)  # half a win: no advantage short of one is worth as much


class Hindsight(Opponent):
    """`step` counts the actions before the worst so far, where `better` would be chosen; or is -1.

    It goes backward, and stops at an action that seems to have lost the game. That is an opinion:
    only `engine.proof` is sure.
    """

    def __init__(self, replay: Replay, seat: int, seed: int) -> None:
        self._game: BoardGame = replay.game  # type: ignore[assignment]
        super().__init__(self._game)
        self._replay, self._seat, self._seed = replay, seat, seed
        self.step, self.better = -1, 0
        self.looked = 0  # at how many actions

    def search(self, last: int) -> Iterator[None]:
        """Look at the actions from the one after `last` others, back to the first."""
        replay, game, worst = self._replay, self._game, 0
        for step in range(last, -1, -1):
            replay.seek(step)
            self.looked = len(replay.actions) - step
            yield
            # Which card to turn up is a guess, and so no mistake.
            if game.turn() != self._seat or not (game.owned or game.piles or game.in_hand()):
                continue
            if replay.actions[step] >= THROWN:
                continue
            yield from self.think(game, "hard", self._seed)
            best, played = self.action, replay.actions[step]
            regret = 0 if best == played else (yield from self._regret(best, played))
            if regret > worst:
                worst, self.step, self.better = regret, step, best
            if regret >= _DECISIVE:
                return

    def _regret(self, best: int, played: int) -> Rating:
        """Weigh two actions by the player's own measure, or by what follows if it shows none."""
        player = self._player
        if player.weighing == SEARCHED:
            hoped = player.outlook
            got = yield from self._searched(played)
            if got < -_DECISIVE < hoped:  # the rival saw further: perhaps nothing would have held
                hoped = yield from self._searched(best)
        elif player.weighing == RATED:
            hoped, got = self._rated(best), self._rated(played)
        else:
            hoped = yield from self._played_on(best)
            got = yield from self._played_on(played)
        return hoped - got if hoped > -_DECISIVE and got < _DECISIVE else 0

    def _rated(self, action: int) -> int:
        player = self._player
        copy(player.game.cells, player.position)
        rating: int = player.outcome(action, player.position) + player.rate(action)
        return rating

    def _searched(self, action: int) -> Rating:
        """Give what `action` gains, less what the rival's search then expects to gain."""
        game, player, source = self._game, self._player, action >> 7
        position, gain = bytes(game.cells), 0
        if action < PASS and action & TARGET and position[source] & FACE_UP:
            player.game.cells[:] = position
            gain = player.rate(position[source], source, action & TARGET)
        game.apply(action)
        if not game.reason():
            yield from self.think(game, "hard", self._seed)
        worth: int = self._outcome() if game.reason() else gain - player.outlook
        game.cells[:] = position
        return worth

    def _played_on(self, action: int) -> Rating:
        """Give the seat's lead after `action` and a reply; or three, if only the end counts."""
        game, seat = self._game, self._seat
        position = bytes(game.cells)
        game.apply(action)
        for _ in range(1 if game.score_decides else 3):
            if not game.reason():
                yield from self.think(game, "hard", self._seed)
                game.apply(self.action)
        lead = game.seats * game.score(seat) - sum(game.score(it) for it in range(game.seats))
        lead = game.score(seat) if game.seats == 1 else lead
        worth = self._outcome() + (-lead if game.lower_wins else lead)
        game.cells[:] = position
        return worth

    def _outcome(self) -> int:
        winners = self._game.winners()
        return winners and (WIN if winners >> self._seat & 1 else -WIN)

"""Has `hard` look back through a board game, and fill in its chart. This is only an opinion."""

from __future__ import annotations

from engine import const
from engine.chart import LEVEL, LOST_HEIGHT, PROVED, WON_HEIGHT, height_of
from engine.opponents import Opponent
from engine.opponents.player import DECIDED, RATED, SEARCHED, WIN, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.board import BoardGame
    from engine.chart import Chart
    from engine.replay import Replay

    Rating = Generator[None, None, int]

_POINT = const(50)  # what a lead of one in the score is worth


class Hindsight(Opponent):
    """Where it has a search, a choice costs the fall to the next. Elsewhere it weighs actions."""

    def __init__(self, replay: Replay, seat: int, seed: int, chart: Chart) -> None:
        self._game: BoardGame = replay.game  # type: ignore[assignment]
        super().__init__(self._game)
        self._replay, self._seat, self._seed, self._chart = replay, seat, seed, chart
        self.hurried, self._player.freedom = True, 0

    def find_a_fall(self) -> Iterator[None]:
        """Halve the game again and again, and go on with the half in which the seat fell more."""
        heights = self._chart[1]
        first, last = 0, len(heights) - 1
        yield from self._examine(last)
        yield from self._examine(first)
        while last - first > 1:
            middle = (first + last) // 2
            yield from self._examine(middle)
            if heights[first] - heights[middle] > heights[middle] - heights[last]:
                last = middle
            else:
                first = middle

    def fill_in(self, most: int) -> Iterator[None]:
        """Examine so many of the other choices, from the end backward."""
        heights = self._chart[1]
        for at in range(len(heights) - 1, -1, -1):
            most -= not heights[at]
            if most >= 0:
                yield from self._examine(at)
            self._charge(at)

    def _examine(self, at: int) -> Iterator[None]:
        replay, game, seat = self._replay, self._game, self._seat
        steps, heights, costs, betters = self._chart
        if heights[at]:
            return
        replay.seek(steps[at])
        yield
        worth = self._outcome() if game.reason() else _POINT * self._lead()
        if not game.reason():
            yield from self.think(game, "hard", self._seed)
            best = self.action
            played = replay.actions[steps[at]] if at + 1 < len(steps) else best
            betters[at] = best * (best != played)
            if self._player.weighing == SEARCHED:
                worth = self.outlook if game.turn() == seat else -self.outlook
            elif best != played:
                regret = yield from self._regret(best, played)
                costs[at] = regret > 0 and max(height_of(regret) - LEVEL, 1)
        decided = WON_HEIGHT if worth > 0 else LOST_HEIGHT
        heights[at] = decided if abs(worth) > DECIDED else height_of(worth)
        self._charge(at - 1)
        self._charge(at)

    def _charge(self, at: int) -> None:
        """Set the cost of a choice, once the next is known. One that it would make counts less."""
        _, heights, costs, betters = self._chart
        known = 0 <= at < len(heights) - 1 and heights[at] and heights[at + 1]
        if known and self._player.weighing == SEARCHED and costs[at] != PROVED:
            fall = max(heights[at] - heights[at + 1], 0)
            costs[at] = fall if betters[at] else (fall + 1) // 2

    def _regret(self, best: int, played: int) -> Rating:
        """Weigh two actions by the player's own measure, or by what follows if it shows none."""
        if self._player.weighing == RATED:
            hoped, got = self._rated(best), self._rated(played)
        else:
            hoped = yield from self._played_on(best)
            got = yield from self._played_on(played)
        return hoped - got if hoped > -WIN // 2 and got < WIN // 2 else 0

    def _rated(self, action: int) -> int:
        player = self._player
        copy(player.game.cells, player.position)
        rating: int = player.outcome(action, player.position) + player.rate(action)
        return rating

    def _played_on(self, action: int) -> Rating:
        """Give the seat's lead after `action` and a reply; or three, if only the end counts."""
        game = self._game
        position = bytes(game.cells)
        game.apply(action)
        for _ in range(1 if game.score_decides else 3):
            if not game.reason():
                yield from self.think(game, "hard", self._seed)
                game.apply(self.action)
        worth = self._outcome() + _POINT * self._lead()
        game.cells[:] = position
        return worth

    def _lead(self) -> int:
        game = self._game
        others = sum(game.score(it) for it in range(game.seats) if it != self._seat)
        lead = game.score(self._seat) - others // max(game.seats - 1, 1)
        return -lead if game.lower_wins else lead

    def _outcome(self) -> int:
        winners = self._game.winners()
        return winners and (WIN if winners >> self._seat & 1 else -WIN)

"""`target`, `out`, and `reach` for some values: how far each such card has still to go."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE_UP
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import OUT, OWNER, SHOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_FAR = const(15)  # squares: the distance of one with no way there
_GONE = const(700)  # the worth of a card that has gone out: more than it has on the brink
_DEEP = const(6)  # for each square further into a target that must be filled


class Targets(Term):
    """`goal` is the condition, or `promote`."""

    def __init__(self, judge: Judge, seat: int, goal: str, wins: bool, values: int) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        self._seat, self._goal, self._values = seat, goal, values
        self._sign = 1 if wins else -1
        self._worths = array("h", bytes(2 * CELLS))  # by square, to the seat; and at 0, going out
        self._worths[0] = self._sign * _GONE
        self._queue = bytearray(len(self.game.squares))

    def survey(self) -> Iterator[int]:
        game, worths = self.game, self._worths
        goals = game.goals[self._seat]
        self._measure()
        yield len(game.squares) * 2
        for square in game.squares:
            short = min(worths[square] - 1, _FAR) if worths[square] else _FAR
            if self._goal != "cross":
                near = max(7 - short, 0)
                worth = 3 * near if self._goal == "promote" else near * near + (320 >> 2 * short)
                worth -= short
            elif square in goals:  # those that are in make room for the rest
                worth = _DEEP * self._from_the_centre(square)
            else:  # and the last one matters most
                worth = -short * (12 + short) - 30
            worths[square] = self._sign * worth
        yield len(game.squares)

    def change(self, square: int, old: int, new: int) -> int:
        self.judge.work += 1
        return (self._counts(new) - self._counts(old)) * self._worths[square] * (1 - 2 * self._seat)

    def worth(self) -> int:
        gone = self.game.cells[OUT + self._seat] if self._goal == "out" else 0
        return gone * self._worths[0] * (1 - 2 * self._seat)

    def rate(self, card: int, source: int, target: int) -> int:
        self.judge.work += 1
        if not self._counts(card) or not (target or self._goal == "out"):
            return 0
        return self._worths[target] - (source and self._worths[source])

    def _counts(self, card: int) -> int:
        return card & OWNER == FACE_UP | self._seat << 5 and self._values >> (card & SHOWN) & 1

    def _measure(self) -> None:
        """Put in `_worths` one more than each square's distance from a goal still to fill, or 0."""
        game, distances, queue = self.game, self._worths, self._queue
        for square in game.squares:
            distances[square] = 0
        done = count = 0
        for square in game.goals[self._seat]:
            if self._goal != "cross" or not self._counts(game.cells[square]):
                distances[square], queue[count] = 1, square
                count += 1
        while done < count:
            square = queue[done]
            done += 1
            for step in game.grid.sides:
                if not (distances[square + step] or self.judge.seen[square + step]):
                    distances[square + step], queue[count] = distances[square] + 1, square + step
                    count += 1

    def _from_the_centre(self, square: int) -> int:
        grid = self.game.grid
        across, along = (
            2 * grid.file(square) + 1 - grid.files,
            2 * grid.rank(square) + 1 - grid.ranks,
        )
        return abs(across) + abs(along) >> 1

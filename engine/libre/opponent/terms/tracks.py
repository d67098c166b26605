"""`track`: a card is worth the throws that it has behind it, and a turn the throw to come."""

from __future__ import annotations

from engine import const
from engine.game import TURN
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_STEP = const(20)
_SHELTER = const(50)  # for a safe square, from which a card also stands in the enemy's way
_HOME = const(3)  # steps more for going out, which takes an exact throw


class Tracks(Term):
    def __init__(self, judge: Judge, side: int, wins: bool) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        self._side, self._step = side, _STEP if wins else -_STEP
        self._track = self.game.tracks[side]
        assert self.game.dice
        ends = sum(faces[0] + faces[-1] for faces in self.game.dice.ranges)
        self._turn = self._step * ends // 2  # an average throw
        self._gone = self._step * (len(self._track) + 1 + _HOME)

    def survey(self) -> Iterator[int]:
        field = self.judge.fields[self._side]
        for number, square in enumerate(self._track):
            if square in self.game.squares:
                field[square] = self._step * (number + 1) + _SHELTER * (square in self.game.safe)
        yield len(self._track)

    def worth(self) -> int:
        cells, side = self.game.cells, self._side
        worth = cells[OUT + side] * (self._gone + self.judge.worths[side << 5])
        worth += self._turn // 2 * (cells[TURN] == side)
        return -worth if side else worth

    def rate(self, card: int, source: int, target: int) -> int:
        if card >> 5 & 1 != self._side:
            return 0
        return self._turn * (target in self.game.bonus) if target else self._gone

"""`long`, `most` and `best`: what a jump passes over, which may lie anywhere along it."""

from __future__ import annotations

from engine.cards import FACE_UP
from engine.libre.opponent.judge import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge
    from engine.libre.rules.chains import Chains


class Prey(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        self._chains: Chains = self.game.moves  # type: ignore[assignment]

    def survey(self) -> Iterator[int]:
        self._chains.effort = 0
        yield 0

    def prepare(self) -> None:
        self.judge.work += 3 * self._chains.effort
        self._chains.effort = 0

    def rate(self, card: int, source: int, target: int) -> int:
        game = self.game
        may_jump = (game.forced or not game.must) and game.cells[source] & FACE_UP
        over = may_jump and self._chains.jumped(source, target)
        return over and self.judge.gain(card >> 5 & 1, over)

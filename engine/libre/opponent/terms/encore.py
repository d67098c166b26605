"""`bonus`: to have the next turn is worth most of a card."""

from __future__ import annotations

from engine import const
from engine.game import TURN
from engine.libre.opponent.judge import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge

_TURN = const(80)


class Encore(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        judge.turn = -_TURN if self.game.lower_wins else _TURN

    def worth(self) -> int:
        return 0 if self.game.cells[TURN] else self.judge.turn

    def rate(self, card: int, source: int, target: int) -> int:
        return self.judge.turn if card and target in self.game.bonus else 0

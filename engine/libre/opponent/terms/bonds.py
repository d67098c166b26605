"""Cards that stay together: for `group`, and in a solitaire, where a stray card is never taken."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_UP
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ANY_VALUE, OWNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge

_BOND = const(12)  # the worth of two cards of one seat that touch


class Bonds(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        self._worths = [
            -_BOND if ("group", 0, False, ANY_VALUE) in endings else _BOND
            for endings in self.game.endings
        ]

    def change(self, square: int, old: int, new: int) -> int:
        self.judge.work += 2
        return self._bonds(square, new) - self._bonds(square, old)

    def _bonds(self, square: int, card: int) -> int:
        if not card & FACE_UP:
            return 0
        seen, count = self.judge.seen, 0
        for step in self.game.around:
            if not (seen[square + step] ^ card) & OWNER:
                count += 1
        return count * (-self._worths[1] if card >> 5 & 1 else self._worths[0])

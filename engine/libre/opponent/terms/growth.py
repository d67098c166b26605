"""`place or move`: a card counts only once it is placed, so placing gains one."""

from __future__ import annotations

from engine.cards import DECK, FACE_UP, VALUE
from engine.libre.opponent.judge import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge


class Growth(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        judge.spares = False
        judge.sharp = False  # every placing gains, so there is no quiet position to search for

    def rate(self, card: int, source: int, target: int) -> int:
        places = card and not self.game.cells[source] & FACE_UP
        return self.judge.worths[card & (DECK | VALUE)] if places else 0

"""`lost down`: draw a side's cards to the enemy's face-down ones."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE
from engine.libre.opponent.judge import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_FAR = const(12)  # squares, from which a card is no threat
_NEAR = const(120)  # halved for each square further off


class Hunt(Term):
    def __init__(self, judge: Judge, hunter: int) -> None:
        super().__init__(judge)
        self._hunter = hunter

    def survey(self) -> Iterator[int]:
        game, field = self.game, self.judge.fields[self._hunter]
        stride, quarry = game.grid.stride, FACE | 1 - self._hunter << 5
        back = 0
        for square in game.squares:  # they must all be taken, so one at a time will do
            back = square if game.cells[square] & (FACE | DECK) == quarry else back
        for square in game.squares if back else b"":
            across = abs(square % stride - back % stride)
            along = abs(square // stride - back // stride)
            away = across + along if game.neighbours == 4 else max(across, along)
            field[square] += 4 * max(_FAR - across - along, 0) + (_NEAR >> away)
        yield 2 * len(game.squares)

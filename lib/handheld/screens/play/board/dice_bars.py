"""Under a wide board that has dice, they lie at the start of the tray."""

from __future__ import annotations

from engine import const
from handheld.drawing.layer import LINE
from handheld.screens.play.board.bars import Bars
from handheld.screens.play.board.surround import INSET
from handheld.screens.play.board.throw import DIE, Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.steps import Stepped
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Screen

_PITCH = DIE + 1
_SUM_WIDTH = const(12)


class DiceBars(Bars):
    tray = DIE + 2

    def __init__(self, screen: Screen, game: Stepped) -> None:
        super().__init__(screen, game)
        self.throw = Throw(self.stage, game, 1)

    def draw_counters(self, layer: Layer) -> None:
        super().draw_counters(layer)
        throw, y = self.throw, self.words_at[1]
        top, right = self.stage.height - LINE * self.seat_rows - DIE - 1, _PITCH * throw.count
        throw.places = [(1 + _PITCH * die, top) for die in range(throw.count)]
        throw.sum_at = (right + _SUM_WIDTH // 2, y)
        throw.draw()
        self.words_at = right + INSET + _SUM_WIDTH * (throw.count > 1), y

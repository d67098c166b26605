"""Round a wide board that has dice: they lie at the start of the status line."""

from __future__ import annotations

from engine import const
from handheld.screens.base import BUTTON_BAR
from handheld.screens.play.board.bars import Bars
from handheld.screens.play.board.throw import PITCH, Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.steps import Stepped
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Screen
    from handheld.table import Table

_SUM_WIDTH = const(12)
_PREVIEW_WIDTH = const(50)


class DiceBars(Bars):
    def __init__(self, screen: Screen, table: Table, game: Stepped) -> None:
        super().__init__(screen, table, game)
        throw = self.throw = Throw(self.stage, game, 1)
        height = self.stage.height
        throw.places = [(2 + PITCH * die, height - 14) for die in range(throw.count)]
        throw.sum_at = (PITCH * throw.count + _SUM_WIDTH // 2 + 1, height - BUTTON_BAR)

    def draw_counters(self, layer: Layer, last: int) -> None:
        super().draw_counters(layer, last)
        self.throw.draw()

    def draw_status(self, layer: Layer, status: str) -> None:
        """The throw matters more, so a status that has no room is left out."""
        x = 4 + PITCH * self.throw.count + _SUM_WIDTH * (self.throw.count > 1)
        if self.stage.fit(status, self.width - _PREVIEW_WIDTH - x) == status:
            layer.text(status, x, self.stage.height - BUTTON_BAR)

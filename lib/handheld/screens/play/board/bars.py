"""Under a wide board, a tray has the status and the preview, and a bar has the seats."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, PANEL, QUIET, RED, WHITE
from handheld.drawing.layer import LINE, RIGHT
from handheld.screens.play.board.seat_bar import draw_seat_bar
from handheld.screens.play.board.surround import INSET, Surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Line

_PREVIEW_WIDTH = const(48)
_GAP = const(4)


class Bars(Surround):
    tray = LINE

    def draw_counters(self, layer: Layer) -> None:
        draw_seat_bar(self, layer)
        top = self.strip_top + self.pitch * self.rows
        self.words_at = INSET, top + (self.tray - LINE + 1) // 2
        if not self.rows:
            layer.box(0, top, self.width, self.tray, PANEL)
        self._counter = self.countdown() or self.pile_size()
        if self._counter:
            colour = RED if self.countdown() else QUIET
            layer.text(str(self._counter), self.width - INSET, self.words_at[1], colour, RIGHT)

    def draw_brief(self, layer: Layer, brief: list[Line], status: str) -> None:
        stage, (x, y) = self.stage, self.words_at
        parts = [(status, WHITE)] + [(self.last, QUIET)] * bool(brief) + brief
        parts = [part for part in parts if part[0]]
        widths = [stage.measure(text) * 2 // stage.zoom + _GAP for text, _ in parts]
        room = self._preview_right() - _PREVIEW_WIDTH - x + _GAP
        for index, (text, colour) in enumerate(parts):
            if sum(widths[index:]) <= room:
                layer.text(text, x, y, colour)
                x, room = x + widths[index], room - widths[index]

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        x, y = self._preview_right(), self.words_at[1]
        layer.text(gain, x, y, GOLD, RIGHT)
        layer.text(word or move, x - 5 * len(gain) - 2 * bool(gain), y, GOLD, RIGHT)

    def _preview_right(self) -> int:
        return self.width - INSET - 13 * bool(self._counter)

"""The board of a game with dice, which tumble and land one by one as White Horse's do."""

from __future__ import annotations

from engine import const
from engine.actions import ROLL
from handheld.hardware import sound
from handheld.screens.play.board.asking import Asking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Task
    from handheld.screens.play.board.dice_bars import DiceBars
    from handheld.screens.play.board.dice_panel import DicePanel

_FRAMES = const(4)
_LANDING_MS = const(100)  # so long that a second A only hurries the dice, and makes no move
_READING_MS = const(1400)  # for a throw that ends the turn


class Rolling(Asking):
    surround: DiceBars | DicePanel

    def animate(self, action: int) -> Task:
        shown = super().animate(action)
        return self._tumble() if action == ROLL else shown

    def _tumble(self) -> Task:
        throw, events = self.surround.throw, self.match.report.events
        self.top.clear()
        self.kit.sound.play(sound.DICE)
        for airborne in range(_FRAMES, 0, -1):
            throw.draw(airborne)
            yield _LANDING_MS
        throw.draw()
        if not self.game.mid_turn():
            text = self.say("play.no-use", self.names[events[2]], events[3])
            with self.top:
                self.banner(text, self.surround.width // 2, self.stage.height // 2, 120)
            yield _READING_MS

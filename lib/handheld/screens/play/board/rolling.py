"""The board of a game with dice. A throws them, and they land one by one as White Horse's do."""

from __future__ import annotations

from engine import const
from engine.actions import ROLL
from handheld.hardware import sound
from handheld.hardware.buttons import SELECT, A, B
from handheld.routes import NO_ACTION
from handheld.screens.play.board.board import Board
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Task
    from handheld.screens.play.board.dice_bars import DiceBars
    from handheld.screens.play.board.dice_panel import DicePanel

_FRAMES = const(4)
_LANDING_MS = const(100)  # so long that a second A only hurries the dice, and makes no move
_READING_MS = const(1400)  # for a throw that ends the turn


class Rolling(Board):
    surround: DiceBars | DicePanel
    asked = NO_ACTION  # the action with no square that A would make, in place of the cursor's

    def on_offer(self) -> int:
        """Give what is to be `asked` now."""
        return ROLL if self.match.allows(ROLL) else NO_ACTION

    def ask(self) -> None:
        self.draw_waiting("play.roll", "play.roll-word")
        self.draw_words(True)

    def unasked(self) -> int:
        action = self.on_offer() if self.match.legal_count() == 1 else NO_ACTION
        if action == NO_ACTION:
            return super().unasked()
        return NO_ACTION if self.table.level(self.game.turn()) == HUMAN else action

    def choose(self, button: int) -> None:
        if self.asked == NO_ACTION or self.cursor.free or button in (B, SELECT):
            super().choose(button)
        else:
            self.commentary.note.clear()
            if button == A:
                self.act(self.asked)

    def animate(self, action: int) -> Task:
        shown = super().animate(action)
        return self._tumble() if action == ROLL else shown

    def _show_choices(self, aim: int) -> None:
        self.asked = self.on_offer()
        if self.asked == NO_ACTION or self.cursor.free:
            super()._show_choices(aim)
        else:
            self.cursor.square = aim  # for the free cursor
            self.ask()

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

"""The board of a game with a discard, or with a throw that is one choice of several."""

from __future__ import annotations

from engine.actions import DISCARD, ROLL, STAY
from handheld.hardware.buttons import B
from handheld.routes import NO_ACTION
from handheld.screens.play.board.rolling import Rolling


class Asking(Rolling):
    """It asks about that action first. If there are others, B goes to them, and then back."""

    _declined = -1  # after how many actions B has turned it down

    def on_offer(self) -> int:
        if self._declined == self.match.played:
            return NO_ACTION
        return DISCARD if self.match.allows(DISCARD) else super().on_offer()

    def ask(self) -> None:
        alone = self.match.legal_count() == 1
        if self.asked == ROLL and alone:
            super().ask()
            return
        question = "deeds.discard-only" if alone else "deeds.discard-question"
        self.question = "deeds.roll-question" if self.asked == ROLL else question
        self.draw_waiting("", "play.roll-word" if self.asked == ROLL else "play.discard-word")
        self.draw_words(True)

    def replays(self) -> bool:
        declines = self.asked != NO_ACTION and self.cursor.count
        return super().replays() and not (declines or self._declined == self.match.played)

    def suggest(self, action: int) -> None:
        """Where the only other action is to skip, B does that straight from the question."""
        others = self.on_offer() not in (NO_ACTION, action)
        if others and (action != STAY or self.match.legal_count() > 2):
            self._declined = self.match.played
        super().suggest(action)

    def choose(self, button: int) -> None:
        cursor, played = self.cursor, self.match.played
        declines = self.asked != NO_ACTION and cursor.count
        relents = self._declined == played and not (cursor.source or cursor.skips)
        if button == B and not cursor.free and (declines or relents):
            self.commentary.note.clear()
            self._declined = played if declines else -1
            self._open_turn(0, cursor.square)
        else:
            super().choose(button)

    def _show_choices(self, aim: int) -> None:
        self.question = ""
        super()._show_choices(aim)

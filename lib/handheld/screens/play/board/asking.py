"""The board of a game with a discard, or with a throw that is one choice of several."""

from __future__ import annotations

from engine.actions import DISCARD, ROLL, STAY
from handheld.drawing.colours import GOLD
from handheld.drawing.layer import CENTRE, LINE
from handheld.families.tiles import card_name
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
        game, say, alone = self.game, self.say, self.match.legal_count() == 1
        if self.asked == ROLL and alone:
            super().ask()
            return
        self.draw_waiting("", "play.hinted" if self.hinted == self.asked else "")
        question = "play.discard-only" if alone else "play.discard-question"
        question = "play.roll-question" if self.asked == ROLL else question
        text, middle = say(question, card_name(say, game, game.in_hand())), self.surround.width // 2
        with self.top as layer:
            y = self.banner(text, middle, self.stage.height // 2, 124, LINE)
            buttons = say("play.discard-button" if alone else "menu.yes-no")
            layer.text(buttons, middle, y, GOLD, CENTRE)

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
            self.commentary.lift()
            self._declined = played if declines else -1
            self._open_turn(0, cursor.square)
        else:
            super().choose(button)

    def _comment(self, choosing: bool) -> None:
        """The question takes the place of any advice but a hint."""
        super()._comment(choosing and (self.asked == NO_ACTION or self.hinted == STAY))

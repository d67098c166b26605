"""The board of a game with an action that has no square: a throw or a discard, which A makes."""

from __future__ import annotations

from engine.actions import DISCARD, ROLL, STAY
from handheld.drawing.colours import GOLD
from handheld.drawing.layer import CENTRE, LINE
from handheld.families.tiles import card_name
from handheld.hardware.buttons import SELECT, A, B
from handheld.routes import NO_ACTION
from handheld.screens.play.board.board import Board
from handheld.table import HUMAN


class Asking(Board):
    """It offers that action first. If there are others, B goes to them, and then back again."""

    asked = NO_ACTION  # the action that is on offer
    _declined = -1  # after how many actions B has turned it down

    def unasked(self) -> int:
        match = self.match
        if match.legal_count() != 1 or match.legal[0] not in (ROLL, DISCARD):
            return super().unasked()
        return NO_ACTION if self.table.level(self.game.turn()) == HUMAN else match.legal[0]

    def suggest(self, action: int) -> None:
        if action not in (ROLL, DISCARD) and (action != STAY or self.match.legal_count() > 2):
            self._declined = self.match.played
        super().suggest(action)

    def choose(self, button: int) -> None:
        cursor, match = self.cursor, self.match
        if cursor.free or button == SELECT:
            super().choose(button)
        elif self.asked == NO_ACTION:
            is_idle = button == B and not (cursor.source or cursor.skips)
            if is_idle and self.squareless() != NO_ACTION:
                self._reopen(-1)
            else:
                super().choose(button)
        elif button == A:
            self.commentary.lift()
            self.act(self.asked)
        elif button != B:
            self.commentary.lift()
        elif cursor.count:
            self._reopen(match.played)
        else:
            super().choose(button)  # which skips the step if it may, or else replays

    def squareless(self) -> int:
        """Give the legal action that has no square, or `NO_ACTION`."""
        match = self.match
        return ROLL if match.allows(ROLL) else DISCARD if match.allows(DISCARD) else NO_ACTION

    def _reopen(self, declined: int) -> None:
        self.commentary.lift()
        self._declined = declined
        self._open_turn(0, self.cursor.square)

    def _open_turn(self, source: int, aim: int) -> None:
        self.asked = NO_ACTION if self._declined == self.match.played else self.squareless()
        super()._open_turn(source, aim)

    def _comment(self, choosing: bool) -> None:
        """The question takes the place of any advice but a hint."""
        super()._comment(choosing and (self.asked == NO_ACTION or self.hinted == STAY))

    def _show_choices(self, aim: int) -> None:
        if self.asked == NO_ACTION or self.cursor.free:
            super()._show_choices(aim)
            return
        self.cursor.square = aim  # for the free cursor
        game, say, alone = self.game, self.say, self.match.legal_count() == 1
        if self.asked == ROLL and alone:
            self.draw_waiting("play.roll", "play.roll-word")
            return
        self.draw_waiting("", "play.hinted" if self.hinted == self.asked else "")
        question = "play.discard-only" if alone else "play.discard-question"
        question = "play.roll-question" if self.asked == ROLL else question
        text, middle = say(question, card_name(say, game, game.in_hand())), self.surround.width // 2
        with self.top as layer:
            y = self.banner(text, middle, self.stage.height // 2, 124, LINE)
            buttons = say("play.discard-button" if alone else "menu.yes-no")
            layer.text(buttons, middle, y, GOLD, CENTRE)

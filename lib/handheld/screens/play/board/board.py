"""What the buttons do in any board game. It asks the match what is legal, and why not."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, STAY, TARGET
from engine.board import PENDING
from engine.grid import BORDER
from handheld.drawing.colours import GOLD, QUIET
from handheld.families.tiles import last_move
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from handheld.memory import Borrowed
from handheld.overlays import CAPTIONS, FITTING, GUESSES, INSPECTOR, LAYOUT, NAMES, REPLAY
from handheld.routes import NO_ACTION
from handheld.screens.play.board.animation import animate
from handheld.screens.play.board.cursor import PICK_UP
from handheld.screens.play.board.view import FEW_TARGETS, BoardView
from handheld.table import HUMAN, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Task

_RESTED_MS = const(250)


class Board(BoardView):
    _looking: Task | None = None  # for a danger, while a person thinks
    _untold = NO_ACTION  # made, and still to get its caption
    _score = 0  # the mover's, before it
    _pages_told = 0  # of the square under the free cursor

    def lay_out(self) -> None:
        with Borrowed(LAYOUT):
            from handheld.screens.play.board.setting_out import set_out

            has_untold = set_out(self)
        self._drawn = self.match.played
        if has_untold:
            with Borrowed(REPLAY):
                from handheld.screens.play.board.retelling import retell

                retell(self)

    def draw(self, choosing: bool) -> None:
        game, table, tiles = self.game, self.table, self.tiles
        seat = game.turn()
        self.kit.lights.show([seat] * 5)
        if tiles.turned != self.turned():
            with Borrowed(LAYOUT):
                from handheld.screens.play.board.arranging import face

                face(self.surround, self.turned())
        if self._untold == NO_ACTION and self._drawn != self.match.played:  # it has gone back
            tiles.trail = {}
            self.commentary.wipe()
        self.hinted, self._drawn = NO_ACTION, self.match.played
        self.cursor.free = False
        if choosing:
            self._open_turn(self._held(), game.cells[PENDING] or self.aims[seat])
        else:
            if self._untold != NO_ACTION:
                self._comment(False)
            if game.reason():
                self.draw_waiting("play.over", "play.end")
            elif table.level(seat) == HUMAN and not self.hint:
                self.draw_waiting("", "")
            elif table.level(seat) == MASTER and not self.origin:
                self.draw_waiting("play.ponder", "play.busy", "play.now")
            else:
                self.draw_waiting("play.wait", "play.busy")
        tiles.draw(last_move(self.match))
        self._score = self.surround.scores[seat]

    def suggest(self, action: int) -> None:
        self.hinted = action
        if action < PASS:
            self._open_turn(action >> 7, action & TARGET or action >> 7)
        else:
            self._open_turn(self._held(), self.game.at_issue() or self.cursor.square)

    def press(self, button: int) -> None:
        """A press stops the lookout, which starts again once the buttons rest."""
        looking = self.task if self.task is self._looking else None
        if looking:
            looking.close()
            self.task = None
        super().press(button)
        if looking and not self.task:
            self._start_looking(_RESTED_MS)

    def choose(self, button: int) -> None:
        cursor, told = self.cursor, self.commentary
        noted = told.note.items
        if noted:
            told.note.clear()
        if button == SELECT:
            self._pages_told = 0
            if told.opener == SELECT and self._is_open():
                self._comment(True, True)
        if self._pages_told or (button == A and cursor.free):
            self._tell(button == A)
        elif button <= RIGHT:
            way = -1 if self.tiles.turned else 1
            right, up = (button == RIGHT) - (button == LEFT), (button == UP) - (button == DOWN)
            square, settings = cursor.square, self.profile.settings
            cursor.move(way * right, way * up)
            beyond = self.game.cells[square + way * (right + up * self.game.grid.stride)]
            if cursor.square == square and beyond != BORDER and "why" not in settings:
                settings["why"] = 1  # saved with whatever is saved next
                self._tip()
            self._draw_cursor()
        elif button == SELECT or (button == B and cursor.free):
            cursor.free = not cursor.free
            self._show_choices(cursor.square)
        elif button == B:
            if cursor.source != self._held():
                source = cursor.source
                cursor.offer(self.match, 0)
                self._show_choices(source)
            elif cursor.skips:
                self.act(STAY)
            elif self.replays() and not noted:
                self.start(self._replay())
        elif cursor.choices[cursor.square] == PICK_UP:
            self._pick_up(cursor.square)
        else:
            self.aims[self.game.turn()] = cursor.square
            self.act(cursor.choices[cursor.square])

    def animate(self, action: int) -> Task:
        self._untold = action
        self.tiles.badge(())
        self.blinker.stop()
        return animate(self.match.report, self.tiles, self.top, self.kit.sound)

    def _held(self) -> int:
        """Give the square of a card that must be settled or jump on, and cannot be put down."""
        pending = self.game.cells[PENDING]
        return pending if self.game.in_hand() or self.game.chains else 0

    def _is_open(self) -> bool:
        """Say whether the choice is as it was first offered."""
        return not self.cursor.free and self.cursor.source == self._held()

    def _tip(self) -> None:
        """Say how to learn why not, unless there is other advice. A step has no time to load."""
        told, find = self.commentary, self.texts.find
        if self.surround.rows and not told.advice:
            told.lines = told.lines if len(told.lines) < self.surround.rows else []
            told.advice = [(find("deeds.why-not"), GOLD)]
        elif not self.alert:
            told.brief = [("Select", GOLD), (find("deeds.why-not-brief"), GOLD)]
        self.draw_words(True)

    def _open_turn(self, source: int, aim: int, in_full: bool = False) -> None:
        """Offer a person the turn's choices, with the captions and any warning or prompt."""
        game, told = self.game, self.commentary
        self._surround_stale = True
        self.alert = self.threat(game, game.turn()) if self.threat else 0
        self.cursor.offer(self.match, source)
        told.advice, told.opener = [], B
        told.brief = [(self.say("play.more"), QUIET)] if self.replays() else []
        self._show_choices(aim)
        advises = self.cursor.skips or (game.at_issue() and not (game.in_hand() and source))
        if self._untold != NO_ACTION or told.captions or self.alert or advises or self.question:
            self._comment(True, in_full)
        if self.warns and self.presenter.needs_lookout() and not game.mid_turn():
            self._start_looking(0)

    def _start_looking(self, wait: int) -> None:
        self._looking = self._look_out(wait)
        self.start(self._looking)

    def _look_out(self, wait: int) -> Task:
        yield wait
        with Borrowed(GUESSES):
            lookout = self.presenter.lookout(self.game)
            try:
                yield from lookout.search(self.match.legal)
            finally:
                self.game.legal(self.match.legal)
            self.alert = lookout.square
        if self.alert:
            self._show_choices(self.cursor.square)
            self._comment(True, bool(self.commentary.note.items))

    def _comment(self, choosing: bool, in_full: bool = False) -> None:
        """Tell what has happened, and any advice that a person who is `choosing` needs.

        What the strip has no room for is shown over the board only if it is wanted `in_full`.
        """
        if self._untold != NO_ACTION:
            self._narrate()
        with Borrowed(FITTING):
            from handheld.screens.play.board.advice import advise
            from handheld.screens.play.board.fitting import NO_ADVICE, show

            if choosing:
                advise(self, in_full)
                self.draw_words(self._is_open())
            else:  # any press ends a demonstration, so its words cannot wait for one
                show(self, NO_ADVICE, self.commentary.square if self.origin else 0)

    def _narrate(self) -> None:
        """This is apart from `_comment`, whose variables would keep the code that is borrowed."""
        with Borrowed(CAPTIONS | NAMES):
            from handheld.screens.play.board.narration import narrate_last

            narrate_last(self, self._untold, self._score)
        self._untold = NO_ACTION

    def _replay(self) -> Task:
        trail = self.tiles.trail
        with Borrowed(REPLAY):
            from handheld.screens.play.board.replay import replay

            for wait in self.pace(replay(self)):
                self._holding = True  # so that A only ends it
                yield wait
        if self._hurry:
            self.tiles.trail = trail
            self.commentary.wipe()
        self.tiles.draw(last_move(self.match))
        self._open_turn(self.cursor.source, self.cursor.square, not self._hurry)

    def _pick_up(self, source: int) -> None:
        """Aim straight ahead of the card; or, if it goes far, where this seat last played."""
        game, cursor = self.game, self.cursor
        seat = game.turn()
        cursor.offer(self.match, source)
        aim = source + (-game.grid.stride if seat else game.grid.stride)
        if cursor.choices[source]:
            aim = source  # it can leave the board, and win
        elif cursor.count > FEW_TARGETS:
            aim = self.aims[seat]
        self._show_choices(aim)

    def _show_choices(self, aim: int) -> None:
        game, cursor = self.game, self.cursor
        if not cursor.free:
            cursor.snap(aim)
        if cursor.free:
            status = "play.look"
        elif cursor.source:
            status = "play.where"
        elif cursor.skips:
            status = "play.may"
        elif game.asks():
            status = "play." + game.asks()
        elif game.in_hand():
            status = "play.place"
        elif game.cells[PENDING]:
            status = "play.meddle"
        else:
            status = "play.pick" if cursor.choices[cursor.square] == PICK_UP else "play.turn-up"
        self._status = status
        self._draw_surround(status, True)
        self.draw_words(self._is_open())
        self._draw_cursor()

    def _tell(self, more: bool) -> None:
        self.blinker.stop()
        self.top.clear()  # now, to make room
        with Borrowed(INSPECTOR), self.top:
            from handheld.screens.play.board.inspect import tell

            told = more and tell(self, self._pages_told)
        self._pages_told = self._pages_told + 1 if told else 0
        if not (told or self.next):
            self._draw_cursor()

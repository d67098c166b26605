"""A finished board game, an action at a time."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET
from engine.replay import Replay
from engine.report import Report
from handheld import routes
from handheld.drawing.card_tiles import CAPTURE, SELECTED
from handheld.drawing.colours import GOLD, QUIET, WHITE
from handheld.families.registry import presenter_of
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A
from handheld.memory import Borrowed
from handheld.overlays import DEALER, LAYOUT
from handheld.screens.base import Screen
from handheld.screens.play.board.note import draw_note
from handheld.screens.play.board.wording import wrapped
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.routes import Advice, Study
    from handheld.screens.base import Kit
    from handheld.screens.play.board.surround import Line
    from handheld.table import Table

_LEAP = const(10)
_NOTE_ROWS = const(5)


class Review(Screen):
    """It starts after `step` actions. The screen `swing` gives the last two."""

    def __init__(
        self, kit: Kit, table: Table, step: int, advice: Advice | None, study: Study | None
    ) -> None:
        stage = kit.stage
        super().__init__(kit)
        self._table, self._advice, self._study = table, advice, study
        with Borrowed(DEALER):
            self.replay = Replay(table.open())
        game: BoardGame = self.replay.game  # type: ignore[assignment]
        self._game, self._report = game, Report()
        with Borrowed(LAYOUT):
            from handheld.screens.play.board.arranging import arrange, face

            around = self._surround = arrange(self, table, game)
            face(around, around.faces_people and table.level(0) != HUMAN)
        self._focus, self._big, self._words = (stage.layer(), stage.layer(2), stage.layer())
        self._noted = False  # whether words that were asked for lie over the board
        # Hindsight would blame a seat for a throw, or for a card that it could not see.
        steps = " ".join(game.rules.get(key, "") for key in ("turn", "turn_2", "first_turn"))
        self._blames = not ("roll" in steps or "reveal" in steps or "hand" in game.rules)
        self._go_to(step, bool(advice))

    def press(self, button: int) -> None:
        step, count = self.replay.step, len(self.replay.actions)
        if button in (LEFT, RIGHT):
            self._go_to((step + (1 if button == RIGHT else -1)) % (count + 1))
        elif button in (UP, DOWN):
            self._go_to(min(max(step + (_LEAP if button == DOWN else -_LEAP), 0), count))
        elif button == SELECT:
            self._go_to(step, not self._noted)
        elif button != A:
            self.go(routes.afterwards(self._table))
        elif self._blames:
            self.go(routes.swing(self._table, step, self._study))

    def _go_to(self, step: int, in_full: bool = False) -> None:
        replay, game, around, advice = self.replay, self._game, self._surround, self._advice
        self.kit.place = routes.review(self._table, step, advice, self._study)
        caption = self._arrive(step)
        last = replay.actions[step - 1] if step else 0
        last = last if last < PASS else 0
        around.tiles.draw(last)
        with around.layer as layer:
            around.draw(layer, last)
        count = replay.forgotten + len(replay.actions)
        notes, better = [(f"{replay.forgotten + step}/{count} {caption}", WHITE)], 0
        if advice and advice[0] == step:
            notes, better = list(zip(advice[2], (WHITE, GOLD))), advice[1]
        elif not step:
            keys = ["review.step"] + ["review.ask"] * self._blames + ["menu.back"]
            notes = [(text, QUIET) for text in [notes[0][0]] + [self.say(key) for key in keys]]
        with self._focus as layer, self._big as big:
            around.draw_focus(layer, big, game.in_hand(), "", "", "")
            if better:
                self._frame(replay.actions[step], CAPTURE)
                self._frame(better, SELECTED)
        self._draw_words(notes, better or last, in_full)

    def _arrive(self, step: int) -> str:
        """Go to the position after `step` actions, and give the last of them in words."""
        replay, game = self.replay, self._game
        replay.seek(max(step - 1, 0))
        if not step:
            return self.say("review.earliest" if replay.forgotten else "review.start")
        mover = game.turn()
        before, game.report = game.score(mover), self._report
        replay.seek(step)
        action, gain = replay.actions[step - 1], game.score(mover) - before
        presenter = presenter_of(self.texts, game.rules)
        caption = presenter.caption(self._surround.names, game, action, mover, gain)
        game.report = None
        return caption

    def _frame(self, action: int, tile: int) -> None:
        source, target = divmod(action, TARGET + 1)
        if action >= PASS:
            source, target = 0, self._game.at_issue()
        for square in (source, target):
            if square:
                self._surround.tiles.frame(self._focus, square, tile)

    def _draw_words(self, notes: list[Line], action: int, in_full: bool) -> None:
        """What the strip has no room for waits for Select, and then keeps away from `action`."""
        around, replay = self._surround, self.replay
        lines, brief = wrapped(around, notes, around.strip_width, around.rows), []
        self._noted = in_full and len(lines) > around.rows
        if len(lines) > around.rows:
            first = wrapped(around, notes[:1], around.strip_width, around.rows)
            lines = first if len(first) <= around.rows else []
            step = str(replay.forgotten + replay.step) if replay.step else "◀ ▶"
            brief = [(step, WHITE), ("Select", QUIET)]
        with self._words as layer:
            around.tell(layer, lines, brief, "")
            if self._noted:
                notes.append((self.say("review.hide"), QUIET))
                square = action & TARGET or action >> 7 if action < PASS else 0
                draw_note(around, layer, wrapped(around, notes, around.width, _NOTE_ROWS), square)

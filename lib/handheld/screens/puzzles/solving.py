"""A puzzle, on the board screen and at a table of its own. Every reply comes from the drive."""

from __future__ import annotations

from engine import const
from engine.game import new_game
from engine.match import Match
from engine.puzzle import LESSON, Puzzle
from handheld import routes
from handheld.drawing.colours import GOLD, PAGE, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.hardware.buttons import RIGHT, SELECT, START, A, B
from handheld.hardware.sound import WIN
from handheld.library.puzzle_book import goal, records
from handheld.memory import Borrowed
from handheld.overlays import DEALER
from handheld.routes import NO_ACTION
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN
from handheld.screens.play.board.board import Board
from handheld.screens.play.board.cursor import Cursor
from handheld.screens.play.board.placard import beside, draw_placard, under
from handheld.table import HUMAN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.game import Rules
    from handheld.drawing.layer import Layer
    from handheld.routes import Place
    from handheld.screens.base import Kit, Task
    from handheld.screens.play.board.surround import Line

# What the screen waits for: a try, or an answer to one of three notes.
_TRYING = const(0)
_ASKED = const(1)
_FAILED = const(2)
_SOLVED = const(3)

_LOOK_MS = const(500)


class Solving(Board):
    """`number` counts from 0. `back` is where the list of puzzles goes back to."""

    def __init__(self, kit: Kit, rules: Rules, number: int, back: Place) -> None:
        self.kit, self.texts, self._back = kit, kit.texts, back
        with Borrowed(DEALER):
            self.game: BoardGame = new_game(rules)  # type: ignore[assignment]
        self.table = Table(rules, [HUMAN] * self.game.seats, False)
        self._set_out(number)
        super().__init__(kit, self.table, None, False, NO_ACTION)

    def act(self, action: int) -> None:
        if action == NO_ACTION:
            self._ask()
        else:
            self.start(self._try(action))
            self.advance()

    def saving_changed(self) -> None:
        """The corner's mark is enough: there is no game to lose."""

    def press(self, button: int) -> None:
        state = self._state
        if self.task:
            self.advance()
        elif state == _TRYING:
            holding = self.cursor.source and not self.game.in_hand()
            if button == START or (button == B and not (holding or self.cursor.free)):
                self._ask()
            else:
                self.choose(button)
        elif state == _ASKED and button == RIGHT and not self._on_page and not self._fits():
            self._draw_note(True)
        elif button == B or (button == A and state == _SOLVED and self._last):
            self.go(routes.puzzle_list(self._game_id, self._back, self.number))
        elif state == _ASKED:
            self._offer_try()
        elif button == A and state == _SOLVED:
            self._set_out(self.number + 1)
            self._wipe()
            self._ask()
        elif button in (A, SELECT) and state == _FAILED:
            self.match.undo(self.match.played - self._tried_at)
            self._wipe()
            self._offer_try()
            if button == SELECT:
                self._shown = True
                self.suggest(self.puzzle.right(self._turn))
        else:
            self._draw_note(not (self._on_page or self._fits()))

    def replays(self) -> bool:
        return False  # B asks for the goal

    def turned(self) -> bool:
        return self.surround.can_turn and self.puzzle.seat == 1

    def preview(self, action: int, others: list[int]) -> tuple[str, str]:
        """Repeat the goal, as what an action gains would give the answer away."""
        return self._goal_word(), ""

    def _goal_word(self) -> str:
        if self.puzzle.takes:
            return self.say("puzzles.take-word", self.puzzle.count)
        return self.say("puzzles.win-word", self.puzzle.count - self._turn)

    def _set_out(self, number: int) -> None:
        self.kit.place = routes.puzzle(self.game.rules, number, self._back)
        self._game_id = self.game.rules["based_on"]
        chapter = records(self.texts.assets, self._game_id)
        self.number, self._last = number, number == len(chapter) - 1
        puzzle = self.puzzle = Puzzle(chapter[number])
        puzzle.set_out(self.game)
        self.match = self.table.match = None  # type: ignore[assignment]  # the new needs its room
        self.match = self.table.match = Match(self.game.rules, 0, None, self.game)
        if puzzle.turn_up:
            self.match.play(puzzle.turn_up)
        self._turn = 0
        self._shown = False

    def _wipe(self) -> None:
        self.tiles.trail = {}
        self.commentary.wipe()

    def _offer_try(self) -> None:
        self._state, self._tried_at = _TRYING, self.match.played
        self.cursor = Cursor(self.game.grid)  # the last one has indexed another position
        self.draw(True)

    def _ask(self) -> None:
        puzzle, say = self.puzzle, self.say
        heading = goal(self.texts, self._game_id, puzzle)
        if puzzle.grade == LESSON:
            text = self.texts.find(f"puzzles.{self._game_id}-{self.number + 1}")
        else:
            text = say("puzzles.which", self.number + 1, say(f"puzzles.grade-{puzzle.grade}"))
        self._tell_note(_ASKED, heading, text, say("puzzles.begin"))

    def _try(self, action: int) -> Task:
        game, puzzle, say = self.game, self.puzzle, self.say
        before = game.score(puzzle.seat)
        yield from self._show(action)
        gain = game.score(puzzle.seat) - before
        if gain >= puzzle.count if puzzle.takes else game.winners() == 1 << puzzle.seat:
            self._succeed()
        elif puzzle.takes:
            self._fail(say("puzzles.short", gain, puzzle.count))
        elif game.reason() or self._turn + 1 == puzzle.turns:
            self._fail(say("puzzles.no-win"))
        else:
            reply = puzzle.reply(self._turn, action)
            yield from self._show(reply)
            if action == puzzle.right(self._turn):
                self._turn += 1
                self._offer_try()
            else:
                verdict = say("puzzles.lost" if game.winners() else "puzzles.parried")
                self._fail(verdict, self.caption)

    def _show(self, action: int) -> Task:
        self.match.play(action)
        yield from self.animate(action)
        self.draw(False)
        yield _LOOK_MS

    def _succeed(self) -> None:
        if not self._shown:
            Progress(self.profile, self._game_id).mark_solved(self.number)
        self.kit.sound.play(WIN)
        text = self.say("puzzles.shown") if self._shown else self.caption
        self._tell_note(_SOLVED, self.say("puzzles.solved"), text, self.say("puzzles.next"))

    def _fail(self, why: str, reply: str = "") -> None:
        self._tell_note(_FAILED, why, reply, self.say("puzzles.again"), self.say("puzzles.give-up"))

    def _tell_note(self, state: int, heading: str, text: str, *buttons: str) -> None:
        """A lesson must be read, so it has a page to itself if there is no room by the board."""
        self._state, self._heading, self._text = state, heading, text
        self._buttons = "  ".join(buttons).split("  ")
        self.draw(False)
        self._draw_note(state == _ASKED and self.puzzle.grade == LESSON and not self._fits())

    def _fits(self) -> bool:
        return not self._text or bool(under(self.surround, self._text, WHITE))

    def _draw_note(self, on_page: bool) -> None:
        around, self._on_page = self.surround, on_page
        for layer in (self.focus, self.big, self.commentary.layer):
            layer.clear()
        with around.layer as layer:
            around.draw_board(layer)
        with self.top as layer:
            if on_page:
                self._draw_page(layer)
            else:
                draw_placard(around, layer, under(around, self._text, WHITE), self._column())

    def _column(self) -> list[Line]:
        """Give the heading, or a word for it if it would break, and the buttons."""
        around = self.surround
        heading, buttons = beside(around, self._heading, GOLD), []
        for button in self._buttons + [self.say("puzzles.more")] * (not self._fits()):
            buttons += beside(around, button, QUIET)
        spare = around.strip_top // around.pitch - len(heading) - len(buttons)
        if spare < 0 or any(line[-1] == "-" for line, _ in heading):
            word = "puzzles.solved-word" if self._state == _SOLVED else "puzzles.failed-word"
            heading = [(self._goal_word() if self._state == _ASKED else self.say(word), GOLD)]
        return heading + [("", QUIET)] * bool(spare) + buttons

    def _draw_page(self, layer: Layer) -> None:
        stage, middle = self.stage, self.stage.width // 2
        lines = stage.wrap(self._text, stage.width - 4 * MARGIN)
        layer.box(0, 0, stage.width, stage.height, PAGE)
        self.page(layer, self._heading, "  ".join(self._buttons[:2]))
        layer.lines(lines, middle, (stage.height - LINE * len(lines)) // 2, WHITE, CENTRE)
        layer.lines(self._buttons[2:], MARGIN, stage.height - BUTTON_BAR - LINE - 1, QUIET)

"""A puzzle, on the board screen and at a table of its own. Every reply comes from the drive."""

from __future__ import annotations

from engine import const
from engine.game import new_game
from engine.match import Match
from engine.puzzle import LESSON, Puzzle
from handheld import routes
from handheld.hardware.buttons import RIGHT, SELECT, START, A, B
from handheld.hardware.sound import WIN
from handheld.memory import Borrowed
from handheld.overlays import DEALER, FITTING
from handheld.routes import NO_ACTION
from handheld.screens.play.board.board import Board
from handheld.screens.puzzles.goal import goal
from handheld.table import HUMAN, Table, game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.game import Rules
    from handheld.routes import Chapter, Place, Solution
    from handheld.screens.base import Kit, Task
    from handheld.screens.puzzles.note import Note

# What the screen waits for: a try, or an answer to one of three notes.
_TRYING = const(0)
_ASKED = const(1)
_FAILED = const(2)
_SOLVED = const(3)

_LOOK_MS = const(500)


class _Attempt:
    """It is apart from the screen, whose table of attributes would outgrow the heap's holes."""

    state = _ASKED
    turn = tried_at = 0
    shown = has_more = False
    note: Note
    steps: list[int]

    def __init__(self, chapter: Chapter, back: Place) -> None:
        self.chapter, self.back = chapter, back


class Solving(Board):
    """`number` counts from 0. `back` is where the list of puzzles goes back to.

    With a `solution`, it shows the puzzle as just solved.
    """

    def __init__(
        self,
        kit: Kit,
        rules: Rules,
        chapter: Chapter,
        number: int,
        back: Place,
        solution: Solution | None,
    ) -> None:
        self.number, self._attempt = number, _Attempt(chapter, back)
        with open(chapter[0], "rb") as file:
            file.seek(chapter[1])
            for _ in range(number + 1):
                record = file.read(file.read(1)[0])
        puzzle = self.puzzle = Puzzle(record)
        with Borrowed(DEALER):
            self.game: BoardGame = new_game(rules)  # type: ignore[assignment]
        puzzle.set_out(self.game)
        table = Table(rules, [HUMAN] * self.game.seats, False)
        table.match = Match(rules, 0, None, self.game)
        for action in solution[0] if solution else [puzzle.turn_up] * (puzzle.turn_up > 0):
            table.match.play(action)
        super().__init__(kit, table, None, False, NO_ACTION)
        if solution:
            self._congratulate(solution[1])
        else:
            self._ask()

    def act(self, action: int) -> None:
        if action != NO_ACTION:
            self.start(self._try(action))
            self.advance()

    def saving_changed(self) -> None:
        """The corner's mark is enough: there is no game to lose."""

    def press(self, button: int) -> None:
        state = self._attempt.state
        if self.task:
            self.advance()
        elif state == _TRYING:
            holding = self.cursor.source and not self.game.in_hand()
            if button == START or (button == B and not (holding or self.cursor.free)):
                self._ask()
            else:
                self.choose(button)
        elif state == _ASKED and button == RIGHT and self._attempt.has_more:
            self._draw_note(True)
        elif button == B or (
            button == A and state == _SOLVED and self.number + 1 == self._attempt.chapter[2]
        ):
            self.go(
                routes.puzzle_list(
                    self._game_id(), self._attempt.back, self.number, self.game.rules
                )
            )
        elif state == _ASKED:
            self._offer_try()
        elif button == A and state == _SOLVED:
            self.go(
                routes.puzzle(
                    self.game.rules, self._attempt.chapter, self.number + 1, self._attempt.back
                )
            )
        elif button in (A, SELECT) and state == _FAILED:
            self.match.undo(self.match.played - self._attempt.tried_at)
            self.tiles.trail = {}
            self.commentary.wipe()
            self._offer_try()
            if button == SELECT:
                self._attempt.shown = True
                self.suggest(self.puzzle.right(self._attempt.turn))
        else:
            self._draw_note(self._attempt.has_more)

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
        return self.say("puzzles.win-word", self.puzzle.count - self._attempt.turn)

    def _offer_try(self) -> None:
        self._attempt.state, self._attempt.tried_at = _TRYING, self.match.played
        self._attempt.steps = self.puzzle.ending()  # that are still to come, while it is played so
        self._draw_afresh()

    def _offer_step(self, made: int) -> None:
        self._attempt.steps = self._attempt.steps[1:] if self._attempt.steps[:1] == [made] else []
        self._draw_afresh()
        if self._attempt.shown and self._attempt.steps:
            self.suggest(self._attempt.steps[0])

    def _draw_afresh(self) -> None:
        self.cursor = type(self.cursor)(self.game.grid)  # the last has indexed another position
        self.draw(True)

    def _ask(self) -> None:
        puzzle, say = self.puzzle, self.say
        heading = goal(self.texts, self._game_id(), puzzle)
        if puzzle.grade == LESSON:
            text = self.texts.find(f"puzzles.{self._game_id()}-{self.number + 1}")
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
        elif self._attempt.turn + 1 == puzzle.turns and game.mid_turn() and not game.reason():
            self._offer_step(action)
        elif game.reason() or game.mid_turn() or self._attempt.turn + 1 == puzzle.turns:
            self._fail(say("puzzles.no-win"))
        else:
            reply = puzzle.reply(self._attempt.turn, action)
            yield from self._show(reply)
            if action == puzzle.right(self._attempt.turn):
                self._attempt.turn += 1
                self._offer_try()
            else:
                verdict = say("puzzles.lost" if game.winners() else "puzzles.parried")
                self._fail(verdict, self.caption)

    def _show(self, action: int) -> Task:
        """The rest of a turn follows by itself, as long as it leaves no choice."""
        match = self.match
        while action != NO_ACTION:
            match.play(action)
            yield from self.animate(action)
            self.draw(False)
            yield _LOOK_MS
            forced = self.game.mid_turn() and match.legal_count() == 1
            action = match.legal[0] if forced else NO_ACTION

    def _succeed(self) -> None:
        if self._attempt.shown:
            self._congratulate(self.say("puzzles.shown"))
            return
        solution = list(self.match.history), self.caption
        again = routes.puzzle(
            self.game.rules, self._attempt.chapter, self.number, self._attempt.back, solution
        )
        self.go(routes.credit(self._game_id(), self.number, again))

    def _congratulate(self, text: str) -> None:
        self.kit.sound.play(WIN)
        self._tell_note(_SOLVED, self.say("puzzles.solved"), text, self.say("puzzles.next"))

    def _game_id(self) -> str:
        return game_id(self.game.rules)

    def _fail(self, why: str, reply: str = "") -> None:
        self._tell_note(_FAILED, why, reply, self.say("puzzles.again"), self.say("puzzles.give-up"))

    def _tell_note(self, state: int, heading: str, text: str, *buttons: str) -> None:
        """A lesson must be read, so it has a page to itself if there is no room by the board."""
        word = "puzzles.solved-word" if state == _SOLVED else "puzzles.failed-word"
        word = self._goal_word() if state == _ASKED else self.say(word)
        self._attempt.state, self._attempt.note = (
            state,
            (heading, word, text, "  ".join(buttons).split("  ")),
        )
        self.draw(False)
        self._draw_note(state == _ASKED and self.puzzle.grade == LESSON)

    def _draw_note(self, in_full: bool) -> None:
        with Borrowed(FITTING):
            from handheld.screens.puzzles.note import draw_note

            self._attempt.has_more = draw_note(self, self._attempt.note, in_full) and not in_full

"""A game's puzzles as numbered tiles, with what the chosen one asks for."""

from __future__ import annotations

from engine import const
from engine.puzzle import Puzzle
from handheld import routes
from handheld.builtins import ready_rules
from handheld.drawing.colours import GOLD, GREEN, INK, PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.drawing.layer import RIGHT as FLUSH_RIGHT
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, UP, A, B
from handheld.library.puzzle_book import chapter_of
from handheld.memory import Borrowed
from handheld.overlays import DEALER
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR, Screen
from handheld.screens.puzzles.goal import goal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.routes import Place
    from handheld.screens.base import Kit, Task

_COLUMNS = const(7)
_PITCH = const(22)
_TILE = const(18)


class PuzzleList(Screen):
    """It starts on `number`, counted from 0, or else on the first that is not solved."""

    def __init__(
        self, kit: Kit, game_id: str, origin: Place, number: int, rules: Rules | None
    ) -> None:
        stage = kit.stage
        super().__init__(kit)
        self._game_id, self._origin = game_id, origin
        rules = rules or ready_rules(game_id)
        assert rules
        self._rules = rules
        self._chapter, self._records = chapter_of(kit.texts.assets, rules)
        if not self._records:
            self.go(routes.notice(self.say("puzzles.title"), self.say("puzzles.stale"), origin))
            return
        progress = Progress(kit.profile, game_id)
        solved = [progress.is_solved(it) for it in range(len(self._records))]
        self.number = number if number >= 0 else 0 if all(solved) else solved.index(False)
        self.number = min(self.number, len(solved) - 1)
        self._page, self._choice = stage.layer(), stage.layer()
        self._draw_page(solved)
        self._draw_choice()
        self.start(self._warm_up())

    def press(self, button: int) -> None:
        if button == A:
            self.go(routes.puzzle(self._rules, self._chapter, self.number, self._origin))
        elif button == B:
            self.go(self._origin)
        elif button <= RIGHT:
            rows, across = (button == DOWN) - (button == UP), (button == RIGHT) - (button == LEFT)
            number = self.number + _COLUMNS * rows + across
            if number >= 0:
                self.number = min(number, len(self._records) - 1)
                self._draw_choice()

    def _warm_up(self) -> Task:
        """Load the game's rules while the player chooses, so that a puzzle shows sooner."""
        yield 0
        with Borrowed(DEALER):
            from engine.game import new_game

            new_game(self._rules)

    def _corner(self, number: int) -> tuple[int, int]:
        left = (self.stage.width - _COLUMNS * _PITCH + _PITCH - _TILE) // 2
        return left + _PITCH * (number % _COLUMNS), TITLE_BAR + 6 + _PITCH * (number // _COLUMNS)

    def _draw_page(self, solved: list[bool]) -> None:
        """A solved tile is light, and each has a dot for every grade above a lesson."""
        with self._page as layer:
            title = self.stage.fit(self.texts.title(self._rules), self.stage.width - 44)
            self.page(layer, title, self.say("puzzles.open"))
            tally = f"{sum(solved)}/{len(solved)}"
            layer.text(tally, self.stage.width - MARGIN, 1, QUIET, FLUSH_RIGHT)
            for number, done in enumerate(solved):
                x, y = self._corner(number)
                grade = Puzzle(self._records[number]).grade
                layer.box(x, y, _TILE, _TILE, GREEN if done else PANEL)
                layer.text(str(number + 1), x + _TILE // 2, y + 2, INK if done else WHITE, CENTRE)
                for dot in range(grade):
                    layer.box(x + 10 - 2 * grade + 4 * dot, y + 14, 2, 2, INK if done else GOLD)

    def _draw_choice(self) -> None:
        puzzle, middle = Puzzle(self._records[self.number]), self.stage.width // 2
        x, y = self._corner(self.number)
        with self._choice as layer:
            for edge in (-2, _TILE):
                layer.box(x - 2, y + edge, _TILE + 4, 2, WHITE)
                layer.box(x + edge, y, 2, _TILE, WHITE)
            y = self.stage.height - BUTTON_BAR - 2 * LINE - 4
            layer.text(self.say(f"puzzles.grade-{puzzle.grade}"), middle, y, GOLD, CENTRE)
            layer.text(goal(self.texts, self._game_id, puzzle), middle, y + LINE, WHITE, CENTRE)

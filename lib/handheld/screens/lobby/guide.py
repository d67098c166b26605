"""The guided first game: a few turns of Breakthrough on a small board, with the reason for each.

It follows a script, which a test plays by the real rules. So it needs no table, and leaves none.
"""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.drawing import card_tiles
from handheld.drawing.colours import GOLD, INK, PANEL, WHITE
from handheld.drawing.diagram import CELL, draw_scene
from handheld.drawing.layer import CENTRE
from handheld.hardware import sound
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from handheld.screens.base import MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Kit, Task

FILES = const(5)
RANKS = const(4)
# Squares count from the top left. The cards are as a scene has them.
START_CARDS = ". . 4r . 7g  . . . . .  . . . . .  . 6R . 3G ."
# Of each turn: the player's card and where it goes, then the rival's. The last leaves the board.
TURNS = ((16, 12, 2, 7), (12, 7, 4, 9), (7, 2, 9, 14), (2, 2))

_OFFER = const(-1)
_WON = const(8)
_REPLY_MS = const(600)


class Guide(Screen):
    """Each turn is two steps: to pick the card up, and to put it down."""

    files, ranks, cell = FILES, RANKS, CELL  # for a pointer and a screen reader

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.step, self.square, self.cards = _OFFER, 18, START_CARDS.split()
        self.left = (self.stage.width - CELL * FILES) // 2
        self.top = 16 + (self.stage.height - 128) // 3
        self._page, self._board, self._marks = [self.stage.layer() for _ in range(3)]
        self._draw_page("guide.offer", "guide.accept")
        with self._board as layer:
            layer.sprite("logo", self.stage.width // 2 - 48, self.top + 20)

    def goal(self) -> int:
        """Give the square on which to press A, or -1."""
        return TURNS[self.step // 2][self.step % 2] if _OFFER < self.step < _WON else -1

    def press(self, button: int) -> None:
        goal = self.goal()
        if button == START or (button in (A, B) and self.step == _WON):
            self.go(routes.menu())
        elif self.task:
            self.advance()
        elif goal < 0:
            if button == A:
                self._take_step(1)
            elif button == B:
                self.go(routes.menu())
        elif button <= RIGHT:
            file = self.square % FILES + (button == RIGHT) - (button == LEFT)
            rank = self.square // FILES + (button == DOWN) - (button == UP)
            if 0 <= file < FILES and 0 <= rank < RANKS:
                self.square = FILES * rank + file
                self._draw_marks()
        elif button == B and self.step % 2:
            self._take_step(-1)
        elif button == A and self.square != goal:
            self.square = goal
            self._draw_page(f"guide.step-{self.step}", "guide.here")
            self._draw_marks()
        elif button == A and self.step % 2:
            self.start(self._play(TURNS[self.step // 2]))
            self.advance()
        elif button == A:
            self._take_step(1)

    def _take_step(self, way: int) -> None:
        self.step += way
        if self.step == _WON:
            self._draw_page("guide.won", "menu.to-menu")
        else:
            self._draw_page(f"guide.step-{self.step}", "guide.choose")
        self._draw_board()
        self._draw_marks()

    def _play(self, turn: tuple[int, ...]) -> Task:
        self._move(turn[0], turn[1])
        if turn[2:]:
            self._draw_page("guide.reply", "guide.choose")
            self._draw_board()
            self._marks.clear()
            yield _REPLY_MS
            self._move(turn[2], turn[3])
        self._take_step(1)

    def _move(self, source: int, target: int) -> None:
        cards = self.cards
        cue = sound.MOVE if cards[target] == "." else sound.CAPTURE
        self.kit.sound.play(sound.WIN if source == target else cue)
        cards[target] = cards[source]
        cards[source] = "."

    def _draw_page(self, text: str, buttons: str) -> None:
        stage, find = self.stage, self.texts.find
        lines = stage.wrap(find(text), stage.width - 2 * MARGIN)
        with self._page as layer:
            skip = find("guide.skip") if self.goal() >= 0 else ""
            self.page(layer, find("guide.title"), find(buttons), skip)
            layer.lines(lines, stage.width // 2, self.top + CELL * RANKS + 3, WHITE, CENTRE)

    def _draw_board(self) -> None:
        rows = [self.cards[at : at + FILES] for at in range(0, FILES * RANKS, FILES)]
        with self._board as layer:
            layer.box(self.left - 1, self.top - 1, CELL * FILES + 2, CELL * RANKS + 2, INK)
            draw_scene(layer, rows, self.left, self.top)

    def _draw_marks(self) -> None:
        goal, middle = self.goal(), self.stage.width // 2
        with self._marks as layer:
            if goal < 0:  # on two ranks that are empty by now
                layer.outline(middle - 48, self.top + 17, 96, 15, GOLD, PANEL)
                layer.text(self.texts.find("guide.you-win"), middle, self.top + 19, GOLD, CENTRE)
                layer.sprite("king", middle - 44, self.top + 20)
                layer.sprite("king", middle + 33, self.top + 20)
                return
            if self.step % 2:
                self._frame(layer, TURNS[self.step // 2][0], card_tiles.SELECTED)
            if self.square != goal:
                self._frame(layer, goal, card_tiles.COMBINATION)
            is_light = self.cards[self.square].isupper()
            self._frame(
                layer, self.square, card_tiles.DARK_CURSOR if is_light else card_tiles.CURSOR
            )

    def _frame(self, layer: Layer, square: int, tile: int) -> None:
        x, y = self.left + CELL * (square % FILES), self.top + CELL * (square // FILES)
        layer.sprite("frames", x - 2, y - 2, tile)

"""What lies round the board: what the panel and the bars have in common."""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from handheld.drawing.colours import GOLD, INK, PAGE, PANEL, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.screens.base import TITLE_BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.drawing.layer import Layer
    from handheld.families.tiles import Tiles
    from handheld.screens.base import Screen

    Line = tuple[str, int]  # a text and its colour

PITCH = const(10)  # the least for lines of small letters
INSET = const(2)  # of the strip's words
LABEL_HEIGHT = const(5)  # of a coordinate

_NEAR_LIMIT = const(10)


class Surround:
    """From the top: a title, the board with its coordinates, a strip of words, and a bar of seats.

    `arranging` decides which of them there is room for, and sets all that has no value here.
    """

    width: int  # of the board's part of the screen, which ends at `strip_top`
    strip_top: int
    strip_width: int
    rows: int  # of the strip, which may have none
    pitch: int  # of the lines in the strip and of the brief
    titled: bool
    numbered: bool  # whether the number that each file's squares bear is above it too
    tiles: Tiles
    title: str
    names: list[str]
    short_names: list[str]
    named: bool  # whether people have entered names
    can_turn: bool
    faces_people: bool  # whether a person in the second seat has the board turned round
    seat_rows = 0
    tray = 0  # the height of a line under the strip, which takes a panel's place
    margin = 0  # above and below the board, for what lies on the table there

    scores: list[int]  # as last drawn: in some games they are slow to count
    last = ""  # the last move, in notation

    def __init__(self, screen: Screen, game: BoardGame) -> None:
        self.stage, self.game = screen.stage, game
        self.say, self.shorten = screen.say, screen.shorten
        self.layer, self.coordinates = self.stage.layer(), self.stage.layer()

    def draw(self, layer: Layer, last: int) -> None:
        """Draw what changes only with the position. `last` is the last move."""
        game, stage = self.game, self.stage
        self.scores = [game.progress(seat) for seat in range(game.seats)]
        ends = (last >> 7, last & TARGET)
        self.last = "-".join([game.grid.name(square) for square in ends if square])
        self.draw_board(layer)
        if self.strip_top < stage.height:
            layer.box(0, self.strip_top, self.strip_width, stage.height - self.strip_top, INK)
        self.draw_counters(layer)

    def draw_board(self, layer: Layer) -> None:
        game, tiles, width = self.game, self.tiles, self.width
        layer.box(0, 0, width, self.strip_top, PAGE)
        if self.titled:
            layer.box(0, 0, width, TITLE_BAR, PANEL)
            layer.text(self.stage.fit(self.title, width - 2 * INSET), INSET, 1, GOLD)
        layer.mosaic(tiles.mosaic)
        for square in game.grid.squares[: game.grid.files] if self.numbered else ():
            x, y = tiles.x(square) + tiles.cell_width // 2, tiles.top - LINE - 1
            wanted = game.in_hand() and (game.in_hand() & 7) + 1 == game.number(square)
            if wanted:
                layer.plate(x - 4, y + 1, 8, 9, GOLD)
            layer.text(str(game.number(square)), x, y, INK if wanted else WHITE, CENTRE)

    def tell(self, layer: Layer, lines: list[Line], brief: list[Line], status: str) -> None:
        """Put `lines` in the strip. `brief` has single words for what it has no room for."""
        if not (lines or self.titled) and self.rows > 1:
            lines = [(self.stage.fit(self.title, self.strip_width - 2 * INSET), GOLD)]
        for row, (text, colour) in enumerate(lines):
            layer.text(text, INSET, self.strip_top + self.pitch * row, colour)
        self.draw_brief(layer, brief, status if self.tray or len(lines) < self.rows else "")

    def draw_counters(self, layer: Layer) -> None:
        """Draw the scores and whatever else there is room for."""
        raise NotImplementedError

    def draw_brief(self, layer: Layer, brief: list[Line], status: str) -> None:
        """Draw the status, the last move and `brief`. The later are the more needed."""
        raise NotImplementedError

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        """Draw what follows the cursor: a card, a word, the move's notation and what it gains."""
        raise NotImplementedError

    def score_width(self) -> int:
        """Allow for two figures at least, so that names seldom change as the scores grow."""
        return 5 * max(2, len(str(max(self.scores))))

    def countdown(self) -> int:
        """Give the turns left if a limit is near, else 0."""
        left = self.game.turns_left()
        return left if left <= _NEAR_LIMIT and not self.game.reason() else 0

    def pile_size(self) -> int:
        game = self.game
        return game.piles and game.pile_count(game.pile())

"""What lies round the board: what the panel and the bars have in common."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, PAGE, PANEL, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.families.registry import presenter_of
from handheld.families.tiles import cell_size
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Screen
    from handheld.table import Table

_NEAR_LIMIT = const(10)
_WORD_WIDTH = const(30)  # in the narrowest panel


class Surround:
    """Has a title and a status line wherever the board leaves room. `width` is the board's.

    If it `faces_people`, a person in the second seat has the board turned round.
    """

    scores: list[int]  # as last drawn: in some games they are slow to count

    def __init__(self, screen: Screen, table: Table, game: BoardGame) -> None:
        stage = self.stage = screen.stage
        self.say, self.shorten = screen.say, screen.shorten
        self.game = game
        self.width = width = self.board_width()
        self.names = [screen.name(table, seat) for seat in range(game.seats)]
        self.short_names = [screen.shorten(name, _WORD_WIDTH) for name in self.names]
        self._named = bool(table.names)
        self.title = screen.texts.title(table.rules)
        self.layer = stage.layer()
        files, ranks = game.grid.files, game.grid.ranks
        spare = stage.height - TITLE_BAR - BUTTON_BAR - ranks * cell_size(files, width)[1]
        self.barred = spare >= 0
        self._numbered = bool(game.file_numbers) and spare >= 11
        top = TITLE_BAR + 11 * self._numbered if self.barred else 0
        bottom = stage.height - BUTTON_BAR * self.barred
        presenter = presenter_of(screen.texts, game.rules)
        self.tiles = presenter.tiles()(stage, game, top, width, bottom - top)
        self.can_turn = game.owned and not presenter.is_upright()
        people = table.players.count(HUMAN)
        self.tiles.viewer = table.holder if people > 1 else int(table.level(1) == HUMAN)
        self.faces_people = self.can_turn and 0 < people <= 1 + screen.profile.settings["turn"]

    def board_width(self) -> int:
        """Give what a panel at its right leaves of the screen."""
        return max(128, self.stage.width - 58)

    def draw(self, layer: Layer, last: int, status: str = "") -> None:
        """Draw what changes only with the position. `last` is the last move."""
        stage, tiles, width = self.stage, self.tiles, self.width
        self.scores = [self.game.progress(seat) for seat in range(self.game.seats)]
        layer.box(0, 0, width, stage.height, PAGE)
        if self.barred:
            layer.box(0, 0, width, TITLE_BAR, PANEL)
            layer.box(0, stage.height - BUTTON_BAR, width, BUTTON_BAR, PANEL)
        layer.mosaic(tiles.mosaic)
        self.draw_counters(layer, last)
        if self._numbered:
            wanted = (self.game.in_hand() & 7) + 1 if self.game.in_hand() else 0
            for square in self.game.grid.squares[: self.game.grid.files]:
                x, y = tiles.x(square) + tiles.cell_width // 2, tiles.top - 11
                number = self.game.number(square)
                if number == wanted:
                    layer.plate(x - 4, y + 1, 8, 9, GOLD)
                layer.text(str(number), x, y, INK if number == wanted else WHITE, CENTRE)
        if self.barred:
            self.draw_status(layer, status)

    def draw_status(self, layer: Layer, status: str) -> None:
        layer.text(status, MARGIN, self.stage.height - BUTTON_BAR)

    def draw_counters(self, layer: Layer, last: int) -> None:
        """Draw the scores and whatever else there is room for."""
        raise NotImplementedError

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        """Draw what follows the cursor: a card, a word, the move's notation and what it gains."""
        raise NotImplementedError

    def draw_tag(self, layer: Layer, seat: int, x: int, y: int) -> bool:
        """Draw a name in its cards' colour, if people have names and the score leaves room."""
        fits = self._named and self.scores[seat] < 100
        if fits:
            layer.box(x, y, 21, LINE, INK if seat else WHITE)
            name = self.shorten(self.names[seat], 19)
            layer.text(name, x + 10, y, WHITE if seat else INK, CENTRE)
        return fits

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

"""The panel of a game that has dice; and beside a track, who is still to enter and who is home."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_DOWN, FACE_UP
from engine.libre.rules.words import OUT, TO_PLACE
from handheld.drawing.colours import GOLD, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE, LEFT, RIGHT
from handheld.screens.base import TITLE_BAR
from handheld.screens.play.board.scores import draw_panel
from handheld.screens.play.board.surround import Surround
from handheld.screens.play.board.throw import PITCH, Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.steps import Stepped
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Screen
    from handheld.table import Table

_HEIGHT = const(83)  # of all that lies between the scores
_CARD = const(16)
_WIDEST_BOARD = const(8 * _CARD)
_RESERVE_HEIGHT = const(26)  # a row of pieces and a line of text
_FAN_PITCH = const(6)
_MOST_IN_A_FAN = const(8)


class DicePanel(Surround):
    game: Stepped

    def __init__(self, screen: Screen, table: Table, game: Stepped) -> None:
        super().__init__(screen, table, game)
        self.throw = Throw(self.stage, game, 1 if " " in game.rules["dice"] else 2)

    def draw_counters(self, layer: Layer, last: int) -> None:
        """Several dice lie two by two, over their sum. One alone is twice as large."""
        throw, self._middle = self.throw, (self.width + self.stage.width) // 2
        y = (sum(draw_panel(self, layer)) - _HEIGHT) // 4 * 2  # even, for a zoom of one and a half
        left = self._middle // 2 * 2 - (15 if throw.count > 1 else 14)
        y_first = y + PITCH // 2 * (throw.count == 2)
        throw.places = [
            (left + PITCH * (die & 1), y_first + PITCH * (die >> 1)) for die in range(throw.count)
        ]
        throw.sum_at = (left + PITCH - 1, y + 30)
        throw.draw()
        self._card_y = y + 41
        if self.game.owned and any(self.game.tracks):
            self._draw_reserves(layer)

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        game, middle, y = self.game, self._middle, self._card_y
        count = self.countdown() or (not game.plain and self.pile_size())
        card = card or (count and game.piles and self._back(game.pile()))
        if card:
            self.tiles.draw_card(layer, card, middle - (15 if count else 8), y)
        if count:
            layer.text(str(count), middle + 8, y + 2, RED if self.countdown() else WHITE, CENTRE)
        layer.text(move, middle, y + 14, GOLD, CENTRE)
        layer.text(word, middle, y + 24, GOLD if gain else WHITE, CENTRE)
        layer.text(gain, middle, y + 34, GOLD, CENTRE)

    def _back(self, side: int) -> int:
        """Give a card of that side that tells nothing."""
        return (FACE_UP if self.game.plain else FACE_DOWN) | side << 5

    def _draw_reserves(self, layer: Layer) -> None:
        """Each seat's lie on its own side of the board, if the board leaves room."""
        game, tiles = self.game, self.tiles
        if tiles.top - TITLE_BAR < _RESERVE_HEIGHT:
            return
        below = tiles.top + _CARD * game.grid.ranks + 1
        left = (self.width - _WIDEST_BOARD) // 4 * 2
        right = left + _WIDEST_BOARD
        for seat in range(game.seats):
            y, words = below, below + _CARD - 2
            if seat != tiles.turned:
                y, words = tiles.top - _CARD, tiles.top - _RESERVE_HEIGHT
            waiting, home = game.cells[TO_PLACE + seat], game.cells[OUT + seat]
            if game.piles:
                layer.text(self.say("play.waiting", waiting), left + 2, words, QUIET, LEFT)
                self._draw_fan(layer, seat, waiting, left, y, _FAN_PITCH)
            if "out" in game.rules["move"] + game.rules.get("move_2", ""):
                layer.text(self.say("play.home", home), right - 2, words, QUIET, RIGHT)
                self._draw_fan(layer, seat, home, right - _CARD, y, -_FAN_PITCH)

    def _draw_fan(self, layer: Layer, seat: int, count: int, x: int, y: int, pitch: int) -> None:
        for index in range(min(count, _MOST_IN_A_FAN)):
            self.tiles.draw_card(layer, self._back(seat), x + pitch * index, y)

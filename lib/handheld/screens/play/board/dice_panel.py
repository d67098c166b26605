"""The panel of a game that has dice; and beside a track, who is still to enter and who is home."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_DOWN, FACE_UP
from engine.libre.rules.words import OUT, TO_PLACE
from handheld.drawing.colours import GOLD, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE, LEFT, LINE, RIGHT
from handheld.screens.play.board.side_panel import NARROW, SidePanel
from handheld.screens.play.board.surround import LABEL_HEIGHT, PITCH
from handheld.screens.play.board.throw import DIE, Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.steps import Stepped
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Screen

_HEIGHT = const(95)  # of all that lies between the scores; with less, the move is left out
_CARD = const(16)
_WIDEST_BOARD = const(8 * _CARD)
_RESERVE_HEIGHT = const(26)  # a row of pieces and a line of text
_FAN_PITCH = const(6)
_MOST_IN_A_FAN = const(8)


class DicePanel(SidePanel):
    game: Stepped

    def __init__(self, screen: Screen, game: Stepped) -> None:
        spare = screen.stage.height - _CARD * game.grid.ranks - 2 * _RESERVE_HEIGHT
        if game.owned and any(game.tracks) and spare >= LINE + LABEL_HEIGHT:
            self.margin = _RESERVE_HEIGHT
        super().__init__(screen, game)
        self.throw = Throw(self.stage, game, 1 if " " in game.rules["dice"] else 2)

    def draw_counters(self, layer: Layer) -> None:
        """Several dice lie two by two, over their sum. One alone is twice as large."""
        throw = self.throw
        top, height = self.draw_ground(layer)
        self._full = height >= _HEIGHT
        self.brief_top = top + max(0, height - _HEIGHT) // 2
        y = (self.brief_top + 2 * self.pitch + 2) // 2 * 2  # even, for a zoom of one and a half
        pitch = DIE if self.room < NARROW else DIE + 2
        left = self.middle // 2 * 2 - (pitch // 2 + DIE // 2 if throw.count > 1 else DIE)
        y_first = y + DIE // 2 * (throw.count == 2)
        throw.places = [
            (left + pitch * (die & 1), y_first + (DIE + 1) * (die >> 1))
            for die in range(throw.count)
        ]
        throw.sum_at = (self.middle, y + 2 * DIE)
        throw.draw()
        self._card_y = y + 2 * DIE + PITCH
        if self.margin:
            self._draw_reserves(layer)

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        game, middle, y = self.game, self.middle, self._card_y
        count = self.countdown() or (not game.plain and self.pile_size())
        card = card or (count and game.piles and self._back(game.pile()))
        colour = RED if self.countdown() else WHITE
        beside = (not self._full and gain) or str(count or "")
        if card:
            self.tiles.draw_card(layer, card, middle - (14 if beside else 8), y)
        layer.text(beside, middle + 14, y + 2, GOLD if beside == gain else colour, RIGHT)
        if self._full:
            y += PITCH
            layer.text(gain or move, middle, y + 5, GOLD, CENTRE)
        self.write(layer, word, y + 15, GOLD if gain else WHITE)

    def _back(self, side: int) -> int:
        """Give a card of that side that tells nothing."""
        return (FACE_UP if self.game.plain else FACE_DOWN) | side << 5

    def _draw_reserves(self, layer: Layer) -> None:
        """Each seat's lie on its own side of the board."""
        game, tiles = self.game, self.tiles
        below = tiles.top + _CARD * game.grid.ranks + LABEL_HEIGHT + 2
        left = (self.width - _WIDEST_BOARD) // 4 * 2
        right = left + _WIDEST_BOARD
        for seat in range(game.seats):
            y, words = below, below + _CARD - 3
            if seat != tiles.turned:
                y, words = tiles.top - _CARD - 1, tiles.top - _RESERVE_HEIGHT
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

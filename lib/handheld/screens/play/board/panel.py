"""The panel at the right of the board: scores, the last move, the drawn card, the preview."""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.cards import DECK
from handheld.drawing.colours import DARK, GOLD, QUIET, RED, SLATE, WHITE
from handheld.drawing.layer import CENTRE
from handheld.screens.play.board.scores import draw_panel
from handheld.screens.play.board.surround import Surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

_FULL_HEIGHT = const(87)  # of the middle part; with less, its heading and its word are left out


class Panel(Surround):
    def draw_counters(self, layer: Layer, last: int) -> None:
        game, say, middle = self.game, self.say, (self.width + self.stage.width) // 2
        top, bottom = draw_panel(self, layer)
        self._middle, self._full = middle, bottom - top >= _FULL_HEIGHT
        y = top + (bottom - top - (_FULL_HEIGHT if self._full else 46)) // 2
        self._card_y = y + 21 * self._full
        if self.countdown():
            if self._full:
                layer.text(say("play.left"), middle, y, RED, CENTRE)
            layer.text(str(self.countdown()), middle, y + (10 if self._full else 35), RED, CENTRE)
        elif self.pile_size():
            layer.text(say("play.pile"), middle, y, QUIET, CENTRE)
            layer.text(str(self.pile_size()), middle, y + 10, WHITE, CENTRE)
        elif last and self._full:
            layer.text(say("play.last"), middle, y, QUIET, CENTRE)
            ends = [game.grid.name(square) for square in (last >> 7, last & TARGET) if square]
            layer.text("-".join(ends), middle, y + 10, QUIET, CENTRE)
        if game.piles and game.in_hand() and not game.piece(game.in_hand()):
            dark = self.tiles.guise(game.in_hand()) & DECK
            edge, fill = (SLATE, DARK) if dark else (WHITE, WHITE)
            layer.outline(middle - 14, self._card_y, 27, 37, edge, fill)

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        game, middle, y = self.game, self._middle, self._card_y
        if game.piles and game.in_hand():
            self.tiles.draw_large(big, self.tiles.guise(game.in_hand()), middle - 14, y)
            y += 38
        else:
            if card:
                self.tiles.draw_card(layer, card, middle - 8, y + 1)
            layer.text(move, middle, y + 17, GOLD, CENTRE)
            y += 29 if self._full else 18
        if self._full:
            layer.text(word, middle, y, GOLD if gain else WHITE, CENTRE)
        if gain and (self._full or not self.countdown()):
            y += 10 if self._full else 7
            (big if len(gain) < 4 else layer).text(gain, middle + 1, y, GOLD, CENTRE)

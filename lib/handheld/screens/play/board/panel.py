"""The panel of a game with no dice: the last move, the pile, the drawn card and the preview."""

from __future__ import annotations

from engine import const
from engine.cards import DECK
from handheld.drawing.colours import DARK, GOLD, QUIET, RED, SLATE, WHITE
from handheld.drawing.layer import CENTRE, RIGHT
from handheld.screens.play.board.side_panel import SidePanel
from handheld.screens.play.board.surround import PITCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

_LARGE_CARD = const(38)
_CARD_AND_MOVE = const(27)
_LINES = 2 * PITCH + 9  # the counter, the word and the gain
_LARGE_GAIN = const(8)  # more than a small one


class Panel(SidePanel):
    """Where many seats leave it short, the gain lies beside the card, and it has no word."""

    def draw_counters(self, layer: Layer) -> None:
        game, pitch = self.game, self.pitch
        top, height = self.draw_ground(layer)
        spare = height - 2 * pitch - _LINES - (_LARGE_CARD if game.piles else _CARD_AND_MOVE)
        self._full, self._large_gain = spare >= 0, spare >= _LARGE_GAIN
        self.brief_rows = 3 if spare >= _LARGE_GAIN + pitch else 2
        self.brief_top = top + max(0, spare - _LARGE_GAIN - pitch) // 2
        y = self.brief_top + pitch * self.brief_rows
        self._card_y = y + PITCH * self._full
        if self._full and self.countdown():
            self._draw_count(layer, "play.left", self.countdown(), y, RED)
        elif self._full and self.pile_size():
            self._draw_count(layer, "play.pile", self.pile_size(), y, WHITE)
        if game.piles and game.in_hand() and not game.piece(game.in_hand()):
            dark = self.tiles.guise(game.in_hand()) & DECK
            edge, fill = (SLATE, DARK) if dark else (WHITE, WHITE)
            layer.outline(self.middle - 14, self._card_y, 27, 37, edge, fill)

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        game, middle, y = self.game, self.middle, self._card_y
        if game.piles and game.in_hand():
            self.tiles.draw_large(big, self.tiles.guise(game.in_hand()), middle - 14, y)
            y += _LARGE_CARD
        else:
            if card:
                self.tiles.draw_card(layer, card, middle - (8 if self._full else 14), y + 1)
            layer.text(move, middle, y + 16, GOLD, CENTRE)
            y += _CARD_AND_MOVE
        if not self._full:
            beside = gain or str(self.countdown() or "")
            layer.text(beside, middle + 14, self._card_y + 3, GOLD if gain else RED, RIGHT)
            return
        self.write(layer, word, y - 1, GOLD if gain else WHITE)
        if self._large_gain and len(gain) < 4:
            big.text(gain, middle + 1, y + 8, GOLD, CENTRE)
        else:
            layer.text(gain, middle, y + 9, GOLD, CENTRE)

    def _draw_count(self, layer: Layer, name: str, count: int, y: int, colour: int) -> None:
        """The label and the figure close up to fit one line. If they cannot, the label goes."""
        stage, label, figure = self.stage, self.say(name), str(count)
        width = stage.measure(label + figure) * 2 // stage.zoom
        if width >= self.room - 1:
            self.write(layer, figure, y, colour)
            return
        width = min(width + 3, self.room - 1)
        left = self.middle - width // 2
        layer.text(label, left, y, QUIET)
        layer.text(figure, left + width, y, colour, RIGHT)

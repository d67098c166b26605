"""The panel at the right of the board: scores, the last move, the drawn card, the preview."""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.cards import DECK
from handheld.drawing.colours import DARK, GOLD, INK, PAGE, PANEL, QUIET, RED, SLATE, WHITE
from handheld.drawing.layer import CENTRE, RIGHT
from handheld.screens.base import MARGIN
from handheld.screens.play.board.surround import Surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

_SEAT_ROW = const(10)
_FULL_HEIGHT = const(87)  # of the middle part; with less, its heading and its word are left out


class Panel(Surround):
    def board_width(self) -> int:
        return max(128, self.stage.width - 58)

    def draw_counters(self, layer: Layer, last: int) -> None:
        stage, game = self.stage, self.game
        left = self.width
        self._middle = (left + stage.width) // 2
        layer.box(left, 0, stage.width - left, stage.height, PANEL)
        if game.owned:
            top, bottom = 17, stage.height - 18
            for seat in range(game.seats):
                self._draw_side(layer, seat, 2 if seat != self.tiles.turned else bottom + 3)
            layer.box(left + 3, top - 1, stage.width - left - 6, 1, PAGE)
            layer.box(left + 3, bottom + 1, stage.width - left - 6, 1, PAGE)
        else:
            top, bottom = 0, stage.height - _SEAT_ROW * game.seats - 1
            for seat in range(game.seats):
                self._draw_seat(layer, seat, bottom + _SEAT_ROW * seat)
        if self.barred:
            layer.text(stage.fit(self.title, left - 2 * MARGIN), MARGIN, 1, GOLD)
        self._full = bottom - top >= _FULL_HEIGHT
        y = top + (bottom - top - (_FULL_HEIGHT if self._full else 46)) // 2
        self.draw_middle(layer, last, y)

    def draw_middle(self, layer: Layer, last: int, y: int) -> None:
        """Draw from `y` down what lies between the scores, but for what follows the cursor."""
        game, say, middle = self.game, self.say, self._middle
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

    def _draw_side(self, layer: Layer, seat: int, y: int) -> None:
        """Draw the score of the light cards or the dark."""
        left, right = self.width, self.stage.width
        moving = seat == self.game.turn() and not self.game.reason()
        layer.outline(left, y, right - left, 13, GOLD if moving else PANEL, PANEL)
        if right - left <= 48 and self.draw_tag(layer, seat, left, y + 1):
            layer.text(str(self.scores[seat]), right - 1, y + 1, WHITE, RIGHT)
            return
        layer.sprite("arrow-right", left + 3, y + 3, 0, GOLD if moving else PANEL)
        if self.scores[seat] < 1000:
            layer.sprite("seat-dark" if seat else "seat-light", left + 8, y + 3)
        layer.text(str(self.scores[seat]), right - 3, y + 1, WHITE, RIGHT)
        if right - left > 48:
            name = self.shorten(self.names[seat], right - left - 22 - self.score_width())
            layer.text(name, left + 17, y + 1, QUIET)

    def _draw_seat(self, layer: Layer, seat: int, y: int) -> None:
        game, left, right = self.game, self.width, self.stage.width
        moving = seat == game.turn() and not game.reason()
        x = right - self.score_width() - 1
        # A row is too low for a plate behind the name, which may have a tilde or a tail.
        layer.box(x, y + 1, right - x, _SEAT_ROW - 1, GOLD if moving else PANEL)
        layer.text(str(self.scores[seat]), right - 1, y, INK if moving else WHITE, RIGHT)
        x -= 5 if game.by_direction else 0
        name = self.shorten(self.names[seat], x - left - 2)
        layer.text(name, left + 1, y, GOLD if moving else QUIET)
        for line, collector in enumerate(game.by_direction):
            if collector == seat:
                layer.sprite("directions", x, y + 3, line, WHITE if moving else GOLD)

"""Round a wide board: the scores in the title bar, and the preview in the status line."""

from __future__ import annotations

from handheld.drawing.colours import GOLD, INK, PAGE, QUIET, RED, WHITE
from handheld.drawing.layer import LEFT, RIGHT
from handheld.screens.base import BUTTON_BAR, MARGIN
from handheld.screens.play.board.surround import Surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer


class Bars(Surround):
    def board_width(self) -> int:
        return self.stage.width

    def draw_counters(self, layer: Layer, last: int) -> None:
        game, width = self.game, self.width
        counter = self.countdown() or (game.piles and self.pile_size())
        pitch = min(32, (width - 2 - (12 if counter else 0)) // game.seats)
        x = width - pitch * game.seats - 1
        title_x = MARGIN
        if counter:
            layer.text(str(counter), 2, 1, RED if self.countdown() else QUIET, LEFT)
            title_x += 12
        title = self.stage.fit(self.title, x - title_x - 2)
        if title == self.title or x - title_x > width // 2:  # a stump would say nothing
            layer.text(title, title_x, 1, GOLD)
        room = pitch - self.score_width() - (8 if game.by_direction else 4)
        for seat in range(game.seats):
            moving = seat == game.turn() and not game.reason()
            layer.box(x, 1, pitch - 1, 11, GOLD if moving else PAGE)
            if game.owned and not self.draw_tag(layer, seat, x - 1, 1):
                layer.sprite("seat-dark" if seat else "seat-light", x + 3, 3)
            elif not game.owned:
                name = self.shorten(self.names[seat], room - 1)
                layer.text(name, x + 1, 1, INK if moving else QUIET)
            for line, collector in enumerate(game.by_direction):
                if collector == seat:
                    layer.sprite("directions", x + room + 1, 4, line, INK if moving else GOLD)
            layer.text(str(self.scores[seat]), x + pitch - 2, 1, INK if moving else WHITE, RIGHT)
            x += pitch

    def draw_focus(
        self, layer: Layer, big: Layer, card: int, word: str, move: str, gain: str
    ) -> None:
        x, y = self.width - 2, self.stage.height - BUTTON_BAR
        layer.text(gain, x, y, GOLD, RIGHT)
        layer.text(word, x - 5 * len(gain) - 2, y, GOLD, RIGHT)

"""What every panel beside the board has: its ground, the scores, and a few single words."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE
from handheld.screens.play.board.surround import INSET, Surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Line

NARROW = const(32)  # in a panel narrower than this, things close up
_ROOMY = const(48)  # a wider one has a name beside its score


class SidePanel(Surround):
    """`draw_counters` keeps `brief_rows` lines free from `brief_top` down."""

    brief_top: int
    brief_rows = 2

    def draw_ground(self, layer: Layer) -> tuple[int, int]:
        """Draw it with the scores. Give the top and the height of the room that is left."""
        stage, left = self.stage, self.width
        self.middle, self.room = (left + stage.width) // 2, stage.width - left
        height = self.strip_top if self.strip_width > left else stage.height
        layer.box(left, 0, self.room, height, PANEL)
        if self.game.owned:
            if self.room > _ROOMY:
                from handheld.screens.play.board.sides import draw_sides

                size = draw_sides(self, layer, height)
            else:
                from handheld.screens.play.board.narrow_sides import draw_narrow_sides

                size = draw_narrow_sides(self, layer, height)
            return size + 1, height - 2 * size - 2
        if self.seat_rows:
            from handheld.screens.play.board.seat_bar import draw_seat_bar

            draw_seat_bar(self, layer)
            return 0, height
        from handheld.screens.play.board.seats import draw_seats

        return draw_seats(self, layer, height)

    def draw_brief(self, layer: Layer, brief: list[Line], status: str) -> None:
        layer.text(status, INSET, self.strip_top + self.pitch * (self.rows - 1))
        if self.last:
            brief = [(self.say("play.last"), QUIET), (self.last, QUIET)] + brief
        for row, (text, colour) in enumerate(brief[-self.brief_rows :]):
            self.write(layer, text, self.brief_top + self.pitch * row, colour)

    def write(self, layer: Layer, text: str, y: int, colour: int = WHITE) -> None:
        if self.room < NARROW and self.stage.fit(text, self.room) != text:
            text = text.replace(" ", "")
        layer.text(text, self.middle, y, colour, CENTRE)

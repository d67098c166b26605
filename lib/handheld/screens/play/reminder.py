"""The rules of one card, after a refusal. Their code has no room beside the game's screen."""

from __future__ import annotations

from handheld import routes
from handheld.drawing.colours import GOLD
from handheld.drawing.layer import LINE
from handheld.families.registry import presenter_of
from handheld.hardware.buttons import A
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit
    from handheld.table import Table


class Reminder(Screen):
    """A turns the page. After the last, as on any other button, the game goes on."""

    def __init__(self, kit: Kit, table: Table, source: int, refusal: str) -> None:
        super().__init__(kit)
        stage, self._table = self.stage, table
        game = table.open().game
        rules = presenter_of(self.texts, table.rules).reminder(game, source)  # type: ignore[arg-type]
        self._heading = stage.wrap(refusal, stage.width - 2 * MARGIN)
        self._lines = stage.wrap(" ".join(rules), stage.width - 2 * MARGIN)
        self._layer = stage.layer()
        self._draw()

    def press(self, button: int) -> None:
        if button == A and self._lines:
            self._draw()
        else:
            self.go(routes.play(self._table))

    def _draw(self) -> None:
        stage, top = self.stage, TITLE_BAR + 2
        below = top + LINE * len(self._heading) + 4
        count = (stage.height - BUTTON_BAR - below) // LINE
        shown, self._lines = self._lines[:count], self._lines[count:]
        title = stage.fit(self.texts.title(self._table.rules), stage.width - 2 * MARGIN)
        with self._layer as layer:
            self.page(layer, title, self.say("play.help-next" if self._lines else "menu.ok"))
            layer.lines(self._heading, MARGIN, top, GOLD)
            layer.lines(shown, MARGIN, below)

"""A message, and then the menu or wherever it was on the way to."""

from __future__ import annotations

from handheld import routes
from handheld.drawing.layer import LINE
from handheld.drawing.prose import wrap_prose
from handheld.hardware.buttons import DOWN, UP, A, B
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit


class Notice(Screen):
    buttons = ""  # the name of their words, where those are not the usual ones

    def __init__(self, kit: Kit, title: str, message: str, onward: Place | None = None) -> None:
        stage = kit.stage
        super().__init__(kit)
        width = self.stage.width - 2 * MARGIN
        self._title, self._onward = stage.fit(title, width), onward
        self._lines = wrap_prose(stage, message, width)
        self._room = (self.stage.height - TITLE_BAR - BUTTON_BAR - 2) // LINE
        self._first = 0
        self._layer = self.stage.layer()
        self._draw()

    def press(self, button: int) -> None:
        if button in (A, B):
            self.go((button == A and self._onward) or routes.menu())
        elif button == DOWN and self._more():
            self._first += 1
        elif button == UP and self._first:
            self._first -= 1
        self._draw()

    def _more(self) -> bool:
        return self._first + self._room < len(self._lines)

    def _draw(self) -> None:
        with self._layer as layer:
            aside = self.say("menu.scroll") if self._more() else ""
            self.page(
                layer,
                self._title,
                self.say(self.buttons or ("menu.go-on" if self._onward else "menu.to-menu")),
                aside,
            )
            lines = self._lines[self._first : self._first + self._room]
            layer.lines(lines, MARGIN, TITLE_BAR + 2)

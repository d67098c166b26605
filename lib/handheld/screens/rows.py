"""A screen that is a list of rows: commands, and values that left and right change."""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.drawing.colours import GOLD, INK, PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.drawing.layer import RIGHT as FLUSH_RIGHT
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, UP, A, B
from handheld.screens.base import BUTTON_BAR, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit

    Row = tuple[str, str, str]  # a key, a label, and a value or ""

_PITCH = const(12)
_TOP = const(16)


class Rows(Screen):
    """A subclass gives `list_rows`, `choose` and `back`, and `change` if it has values."""

    buttons = "menu.choose"

    def __init__(self, kit: Kit, title: str, note: str = "") -> None:
        super().__init__(kit)
        self.heading = title
        self.row = 0
        self._first = 0
        self._asking = ""  # the key of the row that waits for a yes
        self._page, self._layer = self.stage.layer(), self.stage.layer()
        self.remark(note)

    def list_rows(self) -> list[Row]:
        raise NotImplementedError

    def choose(self, key: str, sure: bool) -> None:
        """Carry out a row. It may `ask` first, and is then called again with `sure`."""

    def change(self, key: str, direction: int) -> None:
        """Step a row's value."""

    def back(self) -> None:
        self.go(routes.menu())

    def remark(self, note: str) -> None:
        """Show the rows, with `note` below them."""
        self._note = self.stage.wrap(note, self.stage.width - 2 * MARGIN)
        self.relist()

    def relist(self) -> None:
        self.rows = self.list_rows()
        self.row = min(self.row, len(self.rows) - 1)
        self._draw_page(self.buttons, self._note)
        self._draw()

    def ask(self, key: str, question: str) -> None:
        self._asking = key
        stage = self.stage
        lines = stage.wrap(question, stage.width - 4 * MARGIN)
        self._draw_page("menu.yes-no", [])
        with self._layer as layer:
            layer.lines(
                lines, stage.width // 2, (stage.height - LINE * len(lines)) // 2, WHITE, CENTRE
            )

    def press(self, button: int) -> None:
        key, _, value = self.rows[self.row]
        if self._asking:
            if button in (A, B):
                key, self._asking = self._asking, ""
                if button == A:
                    self.choose(key, True)
                else:
                    self.relist()
        elif button in (UP, DOWN):
            self.row = (self.row + (1 if button == DOWN else -1)) % len(self.rows)
            self._draw()
        elif value and button in (LEFT, RIGHT, A):
            self.change(key, -1 if button == LEFT else 1)
            self.relist()
        elif button == A:
            self.choose(key, False)
        elif button == B:
            self.back()

    def _draw_page(self, buttons: str, note: list[str]) -> None:
        stage = self.stage
        with self._page as layer:
            self.page(layer, stage.fit(self.heading, stage.width - 2 * MARGIN), self.say(buttons))
            layer.lines(note, MARGIN, stage.height - BUTTON_BAR - LINE * len(note) - 1, QUIET)

    def _draw(self) -> None:
        width, rows = self.stage.width, self.rows
        bottom = self.stage.height - BUTTON_BAR - LINE * len(self._note)
        room = min((bottom - _TOP) // _PITCH, len(rows))
        first = min(max(self._first, self.row - room + 1), self.row, len(rows) - room)
        y = _TOP + _PITCH * (self.row - first)
        if first != self._first:
            self._first = first
            self.stage.show_first(y, LINE)
        with self._layer as layer:
            layer.plate(2, y, width - 7, LINE, GOLD)
            if room < len(rows):
                track = room * _PITCH
                thumb = track * room // len(rows)
                layer.box(width - 3, _TOP, 2, track, PANEL)
                layer.box(width - 3, _TOP + track * first // len(rows), 2, thumb, QUIET)
            for index in range(first, first + room):
                _, label, value = rows[index]
                chosen, top = index == self.row, _TOP + _PITCH * (index - first)
                layer.text(label, MARGIN + 1, top, INK if chosen else WHITE)
                layer.text(value, width - 13, top, INK if chosen else QUIET, FLUSH_RIGHT)
            if rows[self.row][2]:
                layer.text("▶", width - 11, y, INK)

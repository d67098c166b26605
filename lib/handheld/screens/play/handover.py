"""Between two people with secret hands: it names who is next, and shows no card."""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.drawing.colours import GOLD, QUIET, WHITE
from handheld.drawing.layer import CENTRE
from handheld.hardware.buttons import START, A
from handheld.screens.base import MARGIN, Screen
from handheld.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit, Task
    from handheld.table import Table

_DEAF_MS = const(700)  # an A this soon is from whoever has just played


class Handover(Screen):
    """With `hint`, the game's screen is to give one next."""

    def __init__(self, kit: Kit, table: Table, hint: bool) -> None:
        super().__init__(kit)
        self._table, self._hint = table, hint
        stage, say, seat = self.stage, self.say, table.open().game.turn()
        table.holder = NOBODY
        kit.lights.show([seat] * 5)
        name, x, y = self.name(table, seat), stage.width // 2, stage.height // 4 * 2
        title = stage.fit(self.texts.title(table.rules), stage.width - 2 * MARGIN)
        with stage.layer() as layer, stage.layer(2) as big:
            self.page(layer, title, say("play.ready", name))
            layer.text(say("play.hand-over"), x, y - 28, WHITE, CENTRE)
            big.text(name, x, y - 12, GOLD, CENTRE)
            layer.text(say("play.look-away", self.name(table, 1 - seat)), x, y + 16, QUIET, CENTRE)
        self.start(self._stay_deaf())

    def press(self, button: int) -> None:
        table = self._table
        if button == START:
            self.go(routes.pause(table))
        elif button == A and not self.task:
            table.holder = table.open().game.turn()
            self.go(routes.play(table, None, self._hint))

    def _stay_deaf(self) -> Task:
        yield _DEAF_MS

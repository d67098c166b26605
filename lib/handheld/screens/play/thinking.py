"""The computer's turn, for a family whose opponent has no room beside its screen.

Nothing is drawn: the display keeps the game's last picture while this has the heap.
"""

from __future__ import annotations

from engine.opponents import Opponent
from handheld import routes
from handheld.hardware.buttons import START
from handheld.screens.base import Screen
from handheld.table import MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit, Task
    from handheld.table import Table


class Thinking(Screen):
    """It takes the arguments of the game's screen, and gives them back with its action."""

    def __init__(self, kit: Kit, table: Table, origin: Place | None, hint: bool) -> None:
        super().__init__(kit)
        kit.stage.changed = False
        self._table, self._origin, self._hurry = table, origin, False
        self.awaits_press = bool(origin)
        self.start(self._think(hint))

    def press(self, button: int) -> None:
        if self._origin:
            self.go(self._origin)
        elif button == START:
            self.go(routes.pause(self._table))
        else:
            self._hurry = True

    def _think(self, hint: bool) -> Task:
        table = self._table
        game = table.open().game
        opponent = Opponent(game)
        level = "hard" if hint else table.level(game.turn())
        for _ in opponent.think(game, level, table.seed):
            opponent.hurried = self._hurry and level == MASTER
            yield 0
        self.go(routes.play(table, self._origin, hint, opponent.action))

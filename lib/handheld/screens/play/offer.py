"""The computer weighs an offer of a draw. It has the heap to itself, with no board."""

from __future__ import annotations

from engine.opponents.draws import declines
from handheld import routes
from handheld.screens.base import MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit, Task
    from handheld.table import Table


class Offer(Screen):
    def __init__(self, kit: Kit, table: Table, seat: int) -> None:
        super().__init__(kit)
        with self.stage.layer() as layer:
            self.page(layer, self.say("play.offer"), "")
            layer.text(self.say("play.weighing", self.name(table, seat)), MARGIN, 30)
        self.start(self._weigh(table, seat))

    def _weigh(self, table: Table, seat: int) -> Task:
        yield 0
        match = table.open()
        is_declined = yield from declines(match.game, seat, table.seed)
        self.kit.buttons.disregard()
        if is_declined:
            self.go(routes.pause(table, self.say("play.declined", self.name(table, seat))))
        else:
            match.end("agreed", 0)
            self.go(routes.result(table))

"""Looks for the turn at which a game was lost: for a proof, and then for `hard`'s opinion."""

from __future__ import annotations

from engine.opponents.hindsight import Hindsight
from engine.replay import Replay
from handheld import routes
from handheld.drawing.colours import GOLD, PANEL, WHITE
from handheld.drawing.layer import CENTRE
from handheld.hardware.buttons import B
from handheld.memory import Borrowed
from handheld.overlays import PROOF
from handheld.screens.base import MARGIN, Screen
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from handheld.screens.base import Kit, Task
    from handheld.table import Table


def _proof(replay: Replay, seat: int) -> Generator[None, None, tuple[int, int]]:
    """This is apart from `Blame._search`, whose variables would keep the code that is borrowed."""
    from engine.proof import last_hope

    return last_hope(replay, seat)


class Blame(Screen):
    """It goes back to the review, which was at `step`, with what it has found."""

    def __init__(self, kit: Kit, table: Table, step: int) -> None:
        stage = kit.stage
        super().__init__(kit)
        self._table, self._step = table, step
        game = table.open().game
        # A seat that did not win, and a person's if there is such a one.
        self._seat = min(
            range(game.seats), key=lambda it: (game.winners() >> it & 1, table.level(it) != HUMAN)
        )
        self._hindsight: Hindsight | None = None
        with stage.layer() as layer:
            self.page(layer, self.say("evening.review"), self.say("review.stop"))
            text = self.say("review.thinking", self.name(table, self._seat))
            layer.lines(
                stage.wrap(text, stage.width - 4 * MARGIN), stage.width // 2, 30, WHITE, CENTRE
            )
        self._bar = stage.layer()
        self._draw_bar(0, 1)
        self.start(self._search())

    def press(self, button: int) -> None:
        if button == B:
            self._leave(False)

    def _search(self) -> Task:
        replay = Replay(self._table.open())
        count, shown = len(replay.actions), 0
        for step in range(0, count, 8):  # to the end in slices, which one seek would not be
            replay.seek(step)
            yield 0
        with Borrowed(PROOF):
            last, saving = yield from _proof(replay, self._seat)
        if saving:
            self.go(routes.review(self._table, last, (last, saving, True, True)))
            return
        yield 0  # for a collection, before the opponent takes the proof's room
        hindsight = self._hindsight = Hindsight(replay, self._seat, self._table.seed)
        for _ in hindsight.search(last):
            if hindsight.looked != shown:
                shown, self.stirred = hindsight.looked, True
                self._draw_bar(shown, count)
            yield 0
        self._leave(True)

    def _leave(self, finished: bool) -> None:
        found = self._hindsight
        if found and found.step >= 0:
            verdict = found.step, found.better, finished, False
            self.go(routes.review(self._table, found.step, verdict))
        else:
            self.go(
                routes.review(self._table, self._step, (-1, 0, True, False) if finished else None)
            )

    def _draw_bar(self, done: int, count: int) -> None:
        width = self.stage.width - 8 * MARGIN
        with self._bar as layer:
            filled = width * done // count
            layer.box(4 * MARGIN, 72, width, 8, PANEL)
            if filled:
                layer.box(4 * MARGIN, 72, filled, 8, GOLD)

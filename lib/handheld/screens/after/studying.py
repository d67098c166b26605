"""A round of the work behind the screen `swing`. Nothing is drawn, so the search has the heap."""

from __future__ import annotations

from engine import const
from engine.chart import PROVED, blank_chart, mark_proof, turning_points
from engine.notation import action_text
from engine.replay import Replay
from handheld import routes
from handheld.screens.base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.chart import Chart
    from handheld.routes import Study, Verdict
    from handheld.screens.base import Kit, Task
    from handheld.table import Table

# The first round finds a turning point, and the second looks for a proof.
_FALL = const(0)
_PROOF = const(1)
_TURNS_A_ROUND = const(6)  # of each later one


class Studying(Screen):
    """It adds to `study`: the `chart`, the `round` that is next, `verdicts` and `done`."""

    def __init__(self, kit: Kit, table: Table, step: int, study: Study) -> None:
        super().__init__(kit)
        kit.stage.changed = False
        self._table, self._step, self._seat, self._study = table, step, study["seat"], study
        self._replay = Replay(table.open())
        table.release()
        self.start(self._work())

    def press(self, button: int) -> None:
        self.kit.buttons.put_back(button)
        self._leave()

    def _work(self) -> Task:
        study, replay = self._study, self._replay
        yield 0  # for a collection
        if "chart" not in study:
            study["chart"] = yield from blank_chart(replay, self._seat)
        for step in range(0, len(replay.actions), 8):  # in slices, which one seek would not be
            replay.seek(step)
            yield 0
        number = study.get("round", _FALL)
        yield from self._prove() if number == _PROOF else self._look_back(number)
        study["round"], study["done"] = number + 1, number > _FALL and all(study["chart"][1])
        self._leave()

    def _prove(self) -> Iterator[None]:
        from engine.proof import last_hope

        last, saving = yield from last_hope(self._replay, self._seat)
        mark_proof(self._study["chart"], last, saving)

    def _look_back(self, number: int) -> Iterator[None]:
        from engine.opponents.hindsight import Hindsight

        hindsight = Hindsight(self._replay, self._seat, self._table.seed, self._study["chart"])
        return hindsight.find_a_fall() if number == _FALL else hindsight.fill_in(_TURNS_A_ROUND)

    def _leave(self) -> None:
        chart = self._study.get("chart")
        if chart:
            self._study["verdicts"] = {at: self._verdict(chart, at) for at in turning_points(chart)}
        self.go(routes.swing(self._table, self._step, self._study))

    def _verdict(self, chart: Chart, at: int) -> Verdict:
        replay, step, better = self._replay, chart[0][at], chart[3][at]
        played, advice = (action_text(replay.game, it) for it in (replay.actions[step], better))
        return step, better, chart[2][at] == PROVED, played, advice, replay.forgotten + step + 1

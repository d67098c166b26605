"""How a finished game swung: a graph that fills in, and its turning points to step between."""

from __future__ import annotations

from array import array

from engine import const
from engine.chart import LEVEL
from handheld import routes
from handheld.drawing.colours import GOLD, INK, PANEL, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.drawing.layer import RIGHT as FLUSH_RIGHT
from handheld.hardware.buttons import LEFT, RIGHT, SELECT, A, B
from handheld.screens.base import MARGIN, Screen
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Study, Verdict
    from handheld.screens.base import Kit, Task
    from handheld.table import Table

_RESTED_MS = const(1500)  # without a press, after which the work goes on
_MIDDLE = const(41)  # of the graph
_REACH = const(24)  # from there to a won or a lost game
_MOST_BARS = const(24)


class Swing(Screen):
    """`step` is where the review was. `study` is what the screen `studying` has found so far."""

    def __init__(self, kit: Kit, table: Table, step: int, study: Study | None) -> None:
        super().__init__(kit)
        self._table, self._step = table, step
        study = self._study = study or {}
        if "seat" not in study:  # one that did not win, and a person's if there is such a one
            winners, seats = table.open().game.winners(), range(len(table.players))
            study["seat"] = min(seats, key=lambda it: (winners >> it & 1, table.level(it) != HUMAN))
        self._verdicts: dict[int, Verdict] = study.get("verdicts", {})  # by place in the chart
        self._layer = self.stage.layer()
        self._draw()
        self.start(self._go_on(50))

    def press(self, button: int) -> None:
        table, study, at = self._table, self._study, self._point()
        if button == B:
            self.go(routes.review(table, self._step, None, study))
        elif at >= 0 and button == A:
            step, better = self._verdicts[at][:2]
            self.go(routes.review(table, step, (step, better, self._explain(at)), study))
        elif at >= 0 and button == SELECT:
            self._play_on(self._verdicts[at][0])
        elif at >= 0 and button in (LEFT, RIGHT):
            points = sorted(self._verdicts)
            study["chosen"] = points[
                (points.index(at) + (1 if button == RIGHT else -1)) % len(points)
            ]
            self._draw()
        self.start(self._go_on(_RESTED_MS))

    def _go_on(self, wait: int) -> Task:
        if not self._study.get("done"):
            self.stirred = True
            yield wait
            self.go(routes.studying(self._table, self._step, self._study))
        else:  # which the work had put away, so that the board shows sooner
            yield wait
            self._table.open()

    def _play_on(self, step: int) -> None:
        """Go back to `step`, with a person against the computer. It will count for nothing."""
        table = self._table
        match = table.open()
        opening = array("H", match.opening)
        if step >= len(opening):
            match.undo(len(opening) + len(match.history) - step)
        else:
            table.match = None
            match = table.open()
            for action in opening[:step]:
                match.play(action)
        players = table.regulars = table.players
        if players.count(HUMAN) in (0, len(players)):
            table.players = ["hard" if it == HUMAN else it for it in players]
            table.players[table.player(self._study["seat"])] = HUMAN
        table.over, table.helped, table.uncounted = False, True, ()
        self.go(self.profile.resume(table))

    def _explain(self, at: int) -> list[str]:
        """Only what is proved is stated as a fact."""
        say, name = self.say, self.name(self._table, self._study["seat"])
        _, better, proved, played, advice, _ = self._verdicts[at]
        if not better:
            return [say("review.turned", name, played)]
        return [
            say("review.lost" if proved else "review.slip", name, played),
            say("review.better" if proved else "review.perhaps", advice),
        ]

    def _point(self) -> int:
        """Give the turning point on show, or -1. Until one is chosen, it is the worst."""
        study = self._study
        chosen: int = study.get("chosen", -1)
        if chosen in self._verdicts or not self._verdicts:
            return chosen if self._verdicts else -1
        return max(sorted(self._verdicts), key=lambda it: study["chart"][2][it])

    def _draw(self) -> None:
        say, stage, study = self.say, self.stage, self._study
        name, chosen = self.name(self._table, study["seat"]), self._point()
        verdict = self._verdicts.get(chosen)
        text = say("review.blameless" if study.get("done") else "review.thinking")
        if verdict:
            text = f"{verdict[5]}: " + " ".join(self._explain(chosen))
        with self._layer as layer:
            self.page(
                layer, say("review.swing", name), say("review.choices" if verdict else "menu.back")
            )
            layer.box(MARGIN, _MIDDLE - _REACH, stage.width - 2 * MARGIN, 2 * _REACH + 1, PANEL)
            if "chart" in study:
                self._draw_graph(study["chart"][1], chosen)
            lines = stage.wrap(text, stage.width - 2 * MARGIN)[:3]
            layer.lines(lines, stage.width // 2, _MIDDLE + _REACH + LINE + 4, WHITE, CENTRE)

    def _draw_graph(self, heights: bytearray, chosen: int) -> None:
        """A bar goes up while the seat is ahead. The last is the result."""
        layer, room = self._layer, self.stage.width - 2 * MARGIN
        count = len(heights)
        if not self._study.get("done"):
            known = f"{len([it for it in heights if it])}/{count}"
            layer.text(known, room + MARGIN, 1, QUIET, FLUSH_RIGHT)
        bars = min(count, _MOST_BARS)
        for bar in range(bars):
            some = [it for it in heights[bar * count // bars : (bar + 1) * count // bars] if it]
            if some:
                rise = (some[-1] - LEVEL) * _REACH // LEVEL
                x, top = MARGIN + room * bar // bars, _MIDDLE - max(rise, 0)
                layer.box(x, top, room // bars - 1, abs(rise) + 1, RED if rise < 0 else QUIET)
        free = 0
        for number, at in enumerate(sorted(self._verdicts)):
            x, y = MARGIN + room * (at + 1) // count - 1, _MIDDLE + _REACH + 2
            layer.box(x, _MIDDLE - _REACH, 1, 2 * _REACH + 2, GOLD if at == chosen else WHITE)
            x = free = max(min(x, room - 9 * (2 - number)), free + 9)  # so that none hides another
            layer.box(x - 4, y, 9, LINE, GOLD if at == chosen else PANEL)
            layer.text(str(number + 1), x + 1, y, INK if at == chosen else WHITE, CENTRE)

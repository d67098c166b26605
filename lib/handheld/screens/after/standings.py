"""Who leads: in the match, if there is one, and in the tally of all the games at this table."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE, RIGHT
from handheld.hardware.buttons import START, A, B
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR, Screen
from handheld.series import GOAL, PLAYED, WINS, champion, goal_text, must_crown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.routes import Place
    from handheld.screens.base import Kit
    from handheld.table import Table

_NAME_X = const(18)
_WINS_X = const(70)
_MOST_FOR_A_HEADLINE = const(6)  # players; more leave no room for large letters


class Standings(Screen):
    """`onward` is where to go next."""

    def __init__(self, kit: Kit, table: Table, onward: Place) -> None:
        stage = kit.stage
        super().__init__(kit)
        self._table, self._onward = table, onward
        say, series, count = self.say, table.series, len(table.players)
        self._names = [self.name(table, player + table.rematches) for player in range(count)]
        title = say("evening.match-of", goal_text(kit.texts, series[GOAL])) if series else ""
        draws = say("evening.draws", table.draws) if table.draws else ""
        large = champion(series) >= 0 and count <= _MOST_FOR_A_HEADLINE
        large = large and 2 * stage.measure(self._state()) < stage.output.width - 2 * MARGIN
        with stage.layer() as layer, stage.layer(2) as big:
            self.page(layer, title or say("evening.standings"), say("menu.go-on"), draws)
            y = TITLE_BAR + 1
            if large:
                big.text(self._state(), stage.width // 2, y + 2, GOLD, CENTRE)
                y += 2 * LINE + 2
            if series:
                layer.text("" if large else self._state(), MARGIN, y, GOLD)
                layer.text(say("evening.in-all"), stage.width - MARGIN, y, QUIET, RIGHT)
                y += LINE
            self._draw_players(layer, y + 1)

    def press(self, button: int) -> None:
        if button in (A, B, START):
            if must_crown(self._table):
                self._table.crowned = True
                self.profile.save()
            self.go(self._onward)

    def _state(self) -> str:
        series = self._table.series
        if champion(series) >= 0:
            return self.say("evening.champion", self._names[champion(series)])
        goal, played = series[GOAL], series[PLAYED]
        if played >= -goal > 0 or max(series[WINS:]) >= goal > 0:
            return self.say("evening.decider")
        return self.say("evening.played", played)

    def _draw_players(self, layer: Layer, y: int) -> None:
        table, stage, count = self._table, self.stage, len(self._names)
        wins = table.series[WINS:] or table.tally[:count]
        most, track = max(wins), stage.width - _WINS_X - 32
        full = max(most, abs(table.series[GOAL]) if table.series else 1)
        pitch = min((stage.height - BUTTON_BAR - y) // count, LINE + 4)
        for player in sorted(range(count), key=lambda player: (-wins[player], player)):
            leads = wins[player] == most > 0
            colour = GOLD if leads else WHITE
            if leads:
                layer.sprite("king", MARGIN, y + 1)
            layer.text(self._names[player], _NAME_X, y, colour)
            layer.text(str(wins[player]), _WINS_X, y, colour, RIGHT)
            layer.box(_WINS_X + 4, y + 3, track, 5, PANEL)
            if wins[player]:
                layer.box(_WINS_X + 4, y + 3, max(1, track * wins[player] // full), 5, colour)
            if table.series:
                layer.text(str(table.tally[player]), stage.width - MARGIN, y, QUIET, RIGHT)
            y += pitch

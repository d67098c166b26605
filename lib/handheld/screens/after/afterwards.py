"""What to do after a game: play again, go up a level, or take the end back."""

from __future__ import annotations

from handheld import routes
from handheld.screens.after.counting import person_won, rival_level, uncount_result
from handheld.screens.play.pause import accept_help, has_seen, undo, undo_count, with_its_cost
from handheld.screens.rows import Rows
from handheld.series import GOAL, is_running, rematch
from handheld.table import HUMAN, PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row
    from handheld.table import Table


class Afterwards(Rows):
    """A choice is a key in `list_rows`, its words in `evening.txt`, and a branch of `choose`."""

    def __init__(self, kit: Kit, table: Table) -> None:
        self._table = table
        game = table.open().game
        self._conceded = game.reason() in ("resigned", "agreed")
        self._harder = ""
        if rival_level(table) in (0, 1, 2) and person_won(table) and not is_running(table.series):
            self._harder = PLAYERS[rival_level(table) + 2]
        super().__init__(kit, kit.texts.title(table.rules))
        if game.seats > 1:  # a rematch moves the last seat's player to the first
            key = "play.light-starts" if game.owned else "play.starts"
            self.remark(self.say(key, self.name(table, -1)))

    def list_rows(self) -> list[Row]:
        table, alone = self._table, len(self._table.players) == 1
        keys = ["harder"] if self._harder else []
        if not is_running(table.series):
            keys.append("again" if alone else "new-match" if table.series else "rematch")
        else:
            keys += ["next-game"] if table.series[GOAL] > 0 else ["pick-game", "rematch"]
        if table.uncounted and (self._conceded or undo_count(table)):
            keys.append("take-back")
        if table.open().game.grid and table.open().history and self.texts.find("evening.review"):
            keys.append("review")
        if not alone:
            keys.append("standings")
        level = self._harder and self.say("menu." + self._harder)
        rows = [(key, self.say("evening." + key, level), "") for key in keys + ["quit"]]
        return with_its_cost(self, table, rows, ("take-back",))

    def back(self) -> None:
        self.go(routes.result(self._table))

    def choose(self, key: str, sure: bool) -> None:
        if key == "take-back":
            self._take_back(sure)
        elif key == "review":
            self.go(routes.review(self._table))
        elif key == "standings":
            self.go(routes.standings(self._table, routes.afterwards(self._table)))
        elif key in ("pick-game", "quit"):
            self.go(routes.menu())
        else:
            self._deal(key == "harder")

    def _deal(self, harder: bool) -> None:
        table = self._table
        if harder:
            table.players = [it if it == HUMAN else self._harder for it in table.players]
            self.profile.settings["players"][: len(table.players)] = table.players
        self.go(self.profile.sit_down(rematch(table)))

    def _take_back(self, sure: bool) -> None:
        table, match = self._table, self._table.open()
        if self._conceded:
            match.end("", 0)
            self.go(routes.play(table))
        elif sure or not has_seen(table):
            self.go(undo(table))
        else:
            self.ask("take-back", self.say("play.undo-sure"))
            return
        uncount_result(self.profile, table)
        accept_help(self.profile, table)

"""Who sits where, before a game. The first time, it asks: against the computer, or with friends?"""

from __future__ import annotations

from engine.seats import seat_count, seat_range
from handheld import routes
from handheld.saves.keeper import Keeper
from handheld.saves.kept import key_of
from handheld.saves.progress import Progress
from handheld.screens.rows import Rows
from handheld.seating import follow, people_of
from handheld.series import GOALS, PLAYED, WINS, goal_text, is_between_rounds, is_running
from handheld.table import HUMAN, NAME_SIZE, PLAYERS, Table, game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.routes import Place
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row
    from handheld.texts import Texts


class Setup(Rows):
    """A game counts for medals if its `rules` are the `standard` ones themselves."""

    def __init__(self, kit: Kit, rules: Rules, standard: Rules | None) -> None:
        texts, settings = kit.texts, kit.profile.settings
        self._rules, self._standard = rules, standard
        self._keeper = Keeper(kit.profile, kit.writer)
        self._last, self._series = self._predecessor(kit.profile.table)
        about = rules.get("about_" + texts.language) or rules.get("about", "")
        series = self._series
        if series:
            about = texts.say("evening.match-on", series[PLAYED] + 1)
            if "players" in rules and len(series) - WINS in seat_range(rules):
                rules["players"] = str(len(series) - WINS)
        if rules is not standard:
            about = texts.say("menu.unranked")
        self._puzzled = rules is standard and self._has_puzzles(texts)
        all_people = set(settings["players"]) == {HUMAN}  # as they are until someone chooses
        self._unasked = all_people and not settings["asked"] and seat_count(rules) > 1
        title = texts.say("menu.who") if self._unasked else texts.title(rules)
        super().__init__(kit, title, about)

    def list_rows(self) -> list[Row]:
        say, rules, settings = self.say, self._rules, self.profile.settings
        if self._unasked:
            return [(key, say("menu." + key), "") for key in ("with-computer", "with-friends")]
        players, last = self._players(), self._last
        rows = [("play", say("menu.play"), "")]
        if len(players) > 1:
            rivals = "menu.friends" if players.count(HUMAN) > 1 else "menu.computer"
            rows.append(("against", say("menu.against"), say(rivals)))
        if "players" in rules:
            rows.append(("players", say("menu.players"), rules["players"]))
        for seat, player in enumerate(players):
            name = settings["names"][NAME_SIZE * seat : NAME_SIZE * (seat + 1)].strip()
            who = name if name and player == HUMAN else say("menu." + player)
            rows.append((str(seat), say("menu.seat", seat + 1), who))
        if self._puzzled:
            rows.append(("puzzles", say("puzzles.title"), ""))
        if len(players) > 1:
            rows.append(("series", say("menu.series"), goal_text(self.texts, settings["goal"])))
        keys = ["names"] if HUMAN in players else []
        keys += ["help", "house"] if self.texts.find("menu.house") else ["help"]
        keys += ["clear"] if last and (last.draws or any(last.tally)) else []
        return rows + [(key, say("menu." + key), "") for key in keys]

    def change(self, key: str, direction: int) -> None:
        rules, settings = self._rules, self.profile.settings
        if key == "players":
            counts = seat_range(rules)
            rules[key] = str(counts[(seat_count(rules) - counts[0] + direction) % len(counts)])
        elif key == "against":
            self._seat_rivals(self._players().count(HUMAN) <= 1)
        elif key == "series":
            settings["goal"] = GOALS[(GOALS.index(settings["goal"]) + direction) % len(GOALS)]
        else:
            now = PLAYERS.index(settings["players"][int(key)])
            settings["players"][int(key)] = PLAYERS[(now + direction) % len(PLAYERS)]

    def choose(self, key: str, sure: bool) -> None:
        rules, last = self._rules, self._last
        here = routes.setup(rules, self._standard)
        if self._unasked:
            self._seat_rivals(key == "with-friends")
            self._unasked, self.row = False, 0
            self.heading = self.texts.title(rules)
            self.relist()
        elif key == "house":
            self.go(routes.house_rules(rules, self._standard))
        elif key == "puzzles":
            self.go(routes.puzzle_list(game_id(rules), here, -1, rules))
        elif key == "help":
            self.go(routes.how_to_play(rules, here))
        elif key == "names":
            people = [seat for seat, player in enumerate(self._players()) if player == HUMAN]
            self.go(routes.names(people, here))
        elif key == "clear" and last:
            if sure:
                last.tally, last.draws = [0] * len(last.players), 0
                self.profile.save()
                self.row = 0
                self.relist()
            else:
                self.ask(key, self.say("evening.clear-sure"))
        else:
            self._deal(sure, here)

    def _deal(self, sure: bool, here: Place) -> None:
        table, settings = self._new_table(), self.profile.settings
        question = "" if sure else self._keeper.make_room(self.texts, table, True)
        if question:
            self.ask("play", question)
            return
        settings["people"] = people_of(settings["players"])
        settings["asked"] = settings["asked"] or int(len(table.players) > 1)
        if Progress(self.profile, game_id(table.rules)).is_explained():
            self.go(self.profile.sit_down(table))
        else:
            self.go(routes.how_to_play(table.rules, here, table))

    def _predecessor(self, last: Table | None) -> tuple[Table | None, list[int]]:
        """Give the table whose tally goes on, and its match if this game may be the next of it."""
        if last and is_between_rounds(last):
            return last, last.series
        own = self._keeper.table(key_of(game_id(self._rules)))
        return own or last, own.series if own and is_running(own.series) else []

    def _has_puzzles(self, texts: Texts) -> bool:
        if not texts.find("puzzles.title"):  # a small drive has neither them nor their code
            return False
        from handheld.library.puzzle_book import has_puzzles

        return has_puzzles(texts.assets, self._rules)

    def _players(self) -> list[str]:
        players: list[str] = self.profile.settings["players"][: seat_count(self._rules)]
        return players

    def _seat_rivals(self, friends: bool) -> None:
        settings = self.profile.settings
        rival = HUMAN if friends else PLAYERS[1]
        settings["players"] = [HUMAN] + [rival] * (len(settings["players"]) - 1)
        settings["asked"] = 1

    def _new_table(self) -> Table:
        settings, players = self.profile.settings, self._players()
        table = Table(self._rules, players, self._rules is self._standard)
        table.names, goal = settings["names"], settings["goal"]
        if self._last:
            now = people_of(settings["players"])
            follow(table, self._last, settings["people"], now, goal if self._series else 0)
        if goal and len(players) > 1 and not table.series:
            table.series = [goal, 0] + [0] * len(players)
        return table

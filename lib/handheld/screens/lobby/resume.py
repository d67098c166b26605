"""A game in progress: go on with it, deal anew, or throw it away."""

from __future__ import annotations

from handheld import routes
from handheld.saves.keeper import Keeper
from handheld.screens.base import Screen
from handheld.screens.rows import Rows
from handheld.series import standing
from handheld.table import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row


class Resume(Rows):
    """With `at_once` it is seen only if it has something to say.

    `fresh` are the game's rules as they now are, if they have just been read.
    """

    def __init__(self, kit: Kit, key: int, at_once: bool, fresh: Rules | None) -> None:
        texts, keeper = kit.texts, Keeper(kit.profile, kit.writer)
        table = keeper.table(key)
        self._key, self._keeper, self._fresh = key, keeper, fresh
        if not table:  # a computer has changed the save file since the menu looked
            super().__init__(kit, "")
            self._throw_away()
            return
        self._table, self._entry = table, game_id(table.rules)
        if self._entry.startswith("#"):
            from handheld.library.identity import file_of

            self._entry = "" if fresh else file_of(self._entry)
        news = self._news_of_file()
        if at_once and not (news or keeper.make_room(texts, table, False)):
            Screen.__init__(self, kit)  # with no rows to lay out
            self.go(kit.profile.resume(table))
            return
        super().__init__(kit, texts.title(table.rules))
        score = "" if news else standing(texts, table, self.name)
        self.remark(score or self.say(news or "menu.unfinished"))

    def list_rows(self) -> list[Row]:
        keys = ("resume", "games", "new", "help", "throw-away")
        return [(key, self.say("menu." + key), "") for key in keys]

    def choose(self, key: str, sure: bool) -> None:
        table, keeper = self._table, self._keeper
        if key == "resume":
            question = "" if sure else keeper.make_room(self.texts, table, False)
            if question:
                self.ask(key, question)
            else:
                self.go(self.profile.resume(table))
        elif key == "new":
            self._set_up()
        elif key == "help":
            self.go(routes.how_to_play(table.rules, routes.resume(self._key, False, self._fresh)))
        elif key == "throw-away" and not sure:
            self.ask(key, self.say("menu.throw-away-sure", self.heading))
        elif key == "throw-away":
            self._throw_away()
        else:
            self.back()

    def _throw_away(self) -> None:
        """The menu empties its cell, once that shows."""
        profile = self.profile
        profile.thrown_away = self._key
        if self._key == self._keeper.last:
            profile.table = None
            profile.save()
        self.back()

    def _news_of_file(self) -> str:
        """Give the name of the text that says what has become of the game's file, if anything."""
        dealt = self._table.rules.get("checksum")
        if not dealt:
            return ""
        if self._fresh:
            now = self._fresh["checksum"]
        elif self._entry:
            from handheld.library.variant_files import FOLDER, glance

            now = str(glance(FOLDER + "/" + self._entry)[1])
        else:
            return "menu.file-gone"
        return "" if now == dealt else "menu.file-edited"

    def _set_up(self) -> None:
        from handheld.builtins import ready_rules

        table = self._table
        if self._fresh:
            self.go(routes.setup(self._fresh, self._fresh))
        elif self._entry and ("checksum" in table.rules or ready_rules(self._entry)):
            self.go(routes.load_rules(self._entry, False, ""))
        else:  # its own rules are all that is left of the file, or of a game that had no room
            self.go(routes.setup(table.rules, table.rules if table.ranked else None))

"""The menu of games, a shelf at a time."""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from handheld.library.shelves import PUZZLES, THIRTEEN
from handheld.memory import Borrowed
from handheld.overlays import KEEPER
from handheld.saves.kept import Kept, key_for
from handheld.screens.lobby.catalogue import (
    GUIDE,
    MANY,
    RECENT,
    RESULT,
    RESULTS,
    SEATS,
    SETTINGS,
    UNFINISHED,
    UNREAD,
    YOURS,
    Catalogue,
    shelves,
)
from handheld.screens.lobby.menu_view import MenuView
from handheld.series import rematch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Findings, Place, View
    from handheld.screens.base import Kit, Task
    from handheld.screens.lobby.catalogue import Listing
    from handheld.screens.lobby.own_files import OwnFiles

_SETTLE_MS = const(15)  # before a row is described, in case the cursor goes straight on
_REST_MS = const(300)  # before files are read, which holds up the next press
_LONG_HOLD = const(20)  # repeats of a held button, after which it goes by pages
_LAST_ROW = const(0xFFFF)


class Menu(MenuView):
    """A press moves the highlight at once; what is slow to find and read follows as a task."""

    def __init__(self, kit: Kit, view: View | None, findings: Findings | None) -> None:
        super().__init__(kit)
        profile, kept = kit.profile, Kept(kit.profile)
        kit.lights.show([-1] * 5)
        if profile.table:
            profile.table.uncounted = ()  # from here on, no result can be taken back
        self._untidy = not view and (bool(profile.table) or profile.thrown_away >= 0)
        self.shelves = shelves(self.texts, kept)
        at, self._seats, entry, line, self._rows = view or profile.menu_view or self._first_view()
        self._show(kept, max(at, -len(self.shelves)), entry, line, findings or {})

    def press(self, button: int) -> None:
        entry = self.catalogue.entry(self.row)
        if button in (UP, DOWN):
            self._step(1 if button == DOWN else -1)
        elif button in (LEFT, RIGHT):
            self._turn(1 if button == RIGHT else -1, -1)
        elif button == SELECT:
            self.texts.speak(self.texts.next_language(1))
            self.profile.change("language", self.texts.language)
            self._show(Kept(self.profile), self.at, entry, self.row - self.first, {})
        elif button == A and entry == SEATS:
            self._seats, self._rows = (self._seats + 1) % (MANY + 1), [0] * len(self._rows)
            findings = self._files.findings if self._files else {}
            self._show(Kept(self.profile), self.at, entry, 0, findings)
        elif button == START or entry in self.known:
            self.next = self._way_to(SETTINGS if button == START else entry, button == B)
        self.profile.menu_view = self._view()
        self.kit.place = routes.menu(self.profile.menu_view)

    def tick(self) -> None:
        if self._files and not self.task:
            self.start(self._watch(self._files))

    def _first_view(self) -> View:
        """Open on the last games; but after a crash, where A would not bring that on again."""
        settings, count = self.profile.settings, len(self.shelves)
        at = self.shelves.index(THIRTEEN) if settings["crashed"] else 0
        return at - count, 0, settings["game"], self.room - 1, [0] * (count + 1)

    def _view(self) -> View:
        self._rows[self.at] = self.row
        entry = self.catalogue.entry(self.row)
        return self.at, self._seats, entry, self.row - self.first, self._rows

    def _show(self, kept: Kept, at: int, entry: str, line: int, findings: Findings) -> None:
        """Show a shelf, with the cursor on `entry`, or else on the row that it was left at."""
        shelf, row = self.shelves[at], self._rows[at]
        self._files: OwnFiles | None = None
        if shelf == YOURS:
            from handheld.screens.lobby.own_files import OwnFiles

            self._files = OwnFiles(self.texts, kept, self._seats, 2 * self.room, findings)
            self._files.look_near(entry, row)
        catalogue = self._files or Catalogue(self.texts, kept, shelf, self._seats)
        row = catalogue.find(entry, max(row, catalogue.first))
        self.lay_out(catalogue, at, row if catalogue.entry(row) else catalogue.first, line)
        self.start(self._catch_up())

    def _step(self, way: int) -> None:
        """Past an end lies the next shelf, but a button that is held stops short of it."""
        repeats, last = self.kit.buttons.repeats, self.catalogue.count() - 1
        row = min(max(self.row + way * (self.room if repeats > _LONG_HOLD else 1), 0), last)
        if row != self.row:
            self.row = row
            self.draw_list()
            if not self.task:
                self.start(self._catch_up())
        elif not repeats:
            self._turn(way, 0 if way > 0 else _LAST_ROW)

    def _turn(self, way: int, row: int) -> None:
        """Go to the next shelf: to `row`, or for -1 to the row that it was left at."""
        at = (self.at + way) % len(self.shelves) - len(self.shelves)
        self._rows[self.at] = self.row
        if row >= 0:
            self._rows[at] = row
        self._show(Kept(self.profile), at, "", self.room - 1, {})

    def _way_to(self, entry: str, explain: bool) -> Place | None:
        if not explain:
            if entry == SETTINGS:
                return routes.settings(routes.menu())
            if entry == RESULTS:
                return routes.statistics(routes.menu())
            if entry == GUIDE:
                return routes.guide()
        listing = self.known[entry]
        if self.catalogue.shelf == RECENT:
            return self._way_to_table(listing, explain)
        if not listing.game:
            return None
        self.profile.settings["game"] = entry if len(entry.encode()) <= 96 else ""
        if listing.mark == UNFINISHED:
            return self._way_to_table(listing, explain)
        if self.catalogue.shelf == PUZZLES and not explain:
            return routes.puzzle_list(entry, routes.menu())
        is_current = self._files and self._files.is_current(listing)
        return routes.load_rules(entry, explain, listing.rules if is_current else "")

    def _way_to_table(self, listing: Listing, explain: bool) -> Place:
        profile, table, key = self.profile, self.profile.table, self.catalogue.table_key(listing)
        if table and key < 0:
            if explain:
                return routes.how_to_play(table.rules, routes.menu())
            is_result = listing.entry == RESULT
            return routes.result(table) if is_result else profile.sit_down(rematch(table))
        is_at_hand = table and key == key_for(table)
        if table and is_at_hand and not (explain or table.over or "checksum" in table.rules):
            return profile.resume(table)  # there is nothing to ask or to tell
        return routes.resume(key, not explain)

    def _tidy(self) -> None:
        """Put the last game away now, so that the start of another need not wait for that."""
        self._untidy = False
        with Borrowed(KEEPER):
            from handheld.saves.keeper import Keeper

            Keeper(self.profile, self.kit.writer).tidy()

    def _watch(self, files: OwnFiles) -> Task:
        """Follow the drive: the folder's names, and the content of the files on screen."""
        row, entry = self.row, files.entry(self.row)
        yield from files.look(row, True)
        self.row = files.find(entry if row == self.row else "", self.row)
        self.known = {entry: it for entry, it in self.known.items() if files.is_current(it)}
        self.draw_list()
        yield from self._catch_up()

    def _catch_up(self) -> Task:
        """Find the rows in view, describe the one chosen, and have the players' files read."""
        files = self._files
        if self._untidy:
            self._tidy()
        while True:
            if files and "" in self.visible():
                yield from files.look(self.row, False)
                self.row = files.find("", self.row)
            elif self.known[self.catalogue.entry(self.row)] is not self.described:
                row = self.row
                yield _SETTLE_MS
                if row == self.row:
                    self.describe()
            elif files and UNREAD in [listing.state for listing in self.known.values()]:
                yield from self._check_files(files)
            else:
                return
            self.draw_list()

    def _check_files(self, files: OwnFiles) -> Task:
        """Leave the heap to the reader, once the cursor has come to rest."""
        row = self.row
        for _ in range(_REST_MS // _SETTLE_MS):
            yield _SETTLE_MS
            if row != self.row:
                return
        names = files.to_check([self.known[it] for it in self.visible()], files.entry(row))
        self.go(routes.check_files(names, self._view(), files.findings))
        yield 0

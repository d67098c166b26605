"""The menu of games: the built-ins, more games and the players' own, then the settings."""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.drawing.colours import GOLD, INK, PAGE, PANEL, QUIET, RED, WHITE
from handheld.drawing.diagram import draw_scene, scene_rows
from handheld.drawing.layer import CENTRE, LINE
from handheld.drawing.layer import RIGHT as FLUSH_RIGHT
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, B
from handheld.memory import Borrowed
from handheld.overlays import KEEPER
from handheld.saves.kept import Kept
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN, Screen
from handheld.screens.lobby.catalogue import (
    HEADING,
    IN_PROGRESS,
    PUZZLES,
    REFUSED,
    RESULT,
    RESUME,
    SETTINGS,
    UNREAD,
    Catalogue,
)
from handheld.screens.lobby.medals import draw_medals, feats, medals_of
from handheld.series import rematch, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.routes import View
    from handheld.screens.base import Kit, Task
    from handheld.screens.lobby.catalogue import Listing

_TOP = const(27)
_NAME_X = const(18)
_SETTLE_MS = const(15)  # before a row is described, in case the cursor goes straight on
_REST_MS = const(300)  # before files are read, which holds up the next press


class Menu(Screen):
    """A press moves the highlight at once; what is slow to find and read follows as a task."""

    def __init__(self, kit: Kit, view: View | None) -> None:
        stage, texts, profile = kit.stage, kit.texts, kit.profile
        super().__init__(kit)
        kit.lights.show([-1] * 5)
        if profile.table:
            profile.table.uncounted = ()  # from here on, no result can be taken back
        self._room = (stage.height - _TOP - BUTTON_BAR) // LINE
        self._split = stage.width - 56 - (stage.width - 160) // 2
        self.catalogue = Catalogue(texts, profile, 2 * self._room)
        self._known: dict[str, Listing] = {}  # only the rows on screen
        self._described: Listing | None = None
        self._frame, self._list, self._side = stage.layer(), stage.layer(), stage.layer()
        last = RESUME if profile.offers_game() else profile.settings["game"]
        last, line, self.catalogue.findings = view or (last, 0, {})
        for _ in self.catalogue.look_near(last):
            pass
        self.row = self.catalogue.find(last, self.catalogue.first_game)
        self._first = max(0, self.row - line) if view else 0
        self._draw_frame()
        self._draw_list()
        self._describe()
        untidy = profile.table or profile.thrown_away >= 0
        self.start(self._tidy() if untidy and not view else self._catch_up())

    def press(self, button: int) -> None:
        if button in (UP, DOWN):
            self.row = self.catalogue.step(self.row, 1 if button == DOWN else -1)
        elif button in (LEFT, RIGHT):
            self.row = self.catalogue.leap(self.row, self._room if button == RIGHT else -self._room)
        elif button == SELECT:
            self.texts.speak(self.texts.next_language(1))
            self.profile.change("language", self.texts.language)
            self._known, self.catalogue.findings = {}, {}
            self._draw_frame()
        else:
            self._open(SETTINGS if button == START else self.catalogue.entry(self.row), button == B)
            return
        self._draw_list()
        self.kit.place = routes.menu((self.catalogue.entry(self.row), self.row - self._first, {}))
        if not self.task:
            self.start(self._catch_up())

    def tick(self) -> None:
        if not self.task:
            self.start(self._watch())

    def _open(self, entry: str, explain: bool) -> None:
        profile, table, listing = self.profile, self.profile.table, self._known.get(entry)
        if entry == SETTINGS:
            self.go(routes.settings(routes.menu()))
        elif entry == PUZZLES:
            profile.settings["game"] = entry
            self.go(routes.puzzle_games(0))
        elif entry == IN_PROGRESS:
            self.go(routes.in_progress())
        elif entry == RESUME and table and not (explain or table.over or "checksum" in table.rules):
            self.go(profile.resume(table))  # there is nothing to ask or to tell
        elif listing and self.catalogue.table_key(listing) >= 0:
            self._remember(listing)
            self.go(routes.resume(self.catalogue.table_key(listing), not explain))
        elif entry in (RESUME, RESULT) and table:
            if explain:
                self.go(routes.how_to_play(table.rules, routes.menu()))
            else:
                self.go(
                    routes.result(table) if entry == RESULT else profile.sit_down(rematch(table))
                )
        elif listing and listing.path:
            self._remember(listing)
            self.go(
                routes.load_rules(entry, explain, listing.rules if listing.is_current() else "")
            )

    def _remember(self, listing: Listing) -> None:
        if listing.path:
            entry = listing.entry
            self.profile.settings["game"] = entry if len(entry.encode()) <= 96 else ""

    def _visible(self) -> list[str]:
        last = min(self._first + self._room, self.catalogue.count())
        return [self.catalogue.entry(row) for row in range(self._first, last)]

    def _tidy(self) -> Task:
        """Put the last game away now, so that the start of another need not wait for that."""
        with Borrowed(KEEPER):
            from handheld.saves.keeper import Keeper

            Keeper(self.profile, self.kit.writer).tidy()
        yield from self._catch_up()

    def _watch(self) -> Task:
        """Follow the drive: the folder's names, and the content of the files on screen."""
        row, entry = self.row, self.catalogue.entry(self.row)
        yield from self.catalogue.look(row, True)
        self.row = self.catalogue.find(entry if row == self.row else "", self.row)
        self._known = {entry: it for entry, it in self._known.items() if it.is_current()}
        self._draw_list()
        yield from self._catch_up()

    def _catch_up(self) -> Task:
        """Find the rows in view, describe the one chosen, and have the players' files read."""
        while True:
            if "" in self._visible():
                yield from self.catalogue.look(self.row, False)
                self.row = self.catalogue.find("", self.row)
            elif self._known[self.catalogue.entry(self.row)] is not self._described:
                row = self.row
                yield _SETTLE_MS
                if row == self.row:
                    self._describe()
            elif UNREAD in [listing.state for listing in self._known.values()]:
                yield from self._check_files()
            else:
                self.catalogue.forget_unless_shown(self._known)
                return
            self._draw_list()

    def _check_files(self) -> Task:
        """Leave the heap to the reader, once the cursor has come to rest."""
        row = self.row
        for _ in range(_REST_MS // _SETTLE_MS):
            yield _SETTLE_MS
            if row != self.row:
                return
        catalogue, entry = self.catalogue, self.catalogue.entry(row)
        files = catalogue.to_check([self._known[it] for it in self._visible()])
        files = [entry] if entry in files else files  # that one is waited for
        self.go(routes.check_files(files, (entry, row - self._first, catalogue.findings)))
        yield 0

    def _draw_frame(self) -> None:
        stage = self.stage
        middle, bar = stage.width // 2, stage.height - BUTTON_BAR
        with self._frame as layer:
            layer.box(0, 0, stage.width, _TOP - 2, PANEL)
            layer.box(0, _TOP - 2, stage.width, bar - _TOP + 2, PAGE)
            layer.box(0, bar, stage.width, BUTTON_BAR, PANEL)
            layer.box(self._split, _TOP, 2, LINE * self._room, PANEL)
            layer.sprite("logo", middle - 48, 2)
            for suit, x in enumerate((-73, -62, 54, 65)):
                layer.sprite("pips", middle + x, 9, 4 + suit)
            other = self.texts.next_language(1).upper()
            layer.text("Select: " + other, stage.width - MARGIN, bar, QUIET, FLUSH_RIGHT)

    def _draw_list(self) -> None:
        count, room = self.catalogue.count(), self._room
        first = max(0, min(max(self._first, self.row - room + 1), self.row, count - room))
        y = _TOP + LINE * (self.row - first)
        if first != self._first:
            self._first = first
            self.stage.show_first(y, LINE)
        track = LINE * room
        thumb = max(3, track * min(room, count) // count)
        known, self._known = self._known, {}
        with self._list as layer:
            layer.plate(1, y, self._split - 2, LINE, GOLD)
            top = _TOP + min(track * first // count, track - thumb)
            layer.box(self._split, top, 2, thumb, QUIET)
            for place, entry in enumerate(self._visible()):
                if entry:
                    listing = self._known[entry] = known.get(entry) or self.catalogue.listing(entry)
                    self._draw_row(layer, listing, _TOP + LINE * place, first + place == self.row)

    def _draw_row(self, layer: Layer, listing: Listing, y: int, chosen: bool) -> None:
        if listing.state == HEADING:
            end = MARGIN + 3 + 2 * self.stage.measure(listing.name) // self.stage.zoom
            layer.text(listing.name, MARGIN, y, GOLD)
            layer.box(end, y + 5, self._split - end - 3, 1, QUIET)
            return
        mark, colour = listing.mark, GOLD if listing.mark == "▶" else QUIET
        if listing.state == REFUSED:
            mark, colour = "!", RED
        if mark[:1] == "@":
            layer.sprite(mark[1:], 6, y + 2)
        else:
            layer.text(mark, 14, y, INK if chosen else colour, FLUSH_RIGHT)
        end = self._split - 1
        if listing.path and self.catalogue.table_key(listing) >= 0:
            end -= 7
            layer.text("▶", end + 1, y, INK if chosen else GOLD)
        listing.name = self.stage.fit(listing.name, end - _NAME_X)
        layer.text(listing.name, _NAME_X, y, INK if chosen else WHITE)

    def _describe(self) -> None:
        listing = self._described = self._known.get(self.catalogue.entry(self.row))
        if listing:
            self._draw_side(listing, *self.catalogue.describe(listing))
            # Or the sprites of every game that the cursor has passed would stay in memory.
            shown = [item[4] for layer in self.stage.layers for item in layer.items if item[4]]
            art = self.stage.art
            art.sheets = {name: sheet for name, sheet in art.sheets.items() if sheet in shown}

    def _draw_side(self, listing: Listing, scene: str, seats: str, about: str) -> None:
        stage = self.stage
        width = stage.width - self._split - 4
        middle = self._split + 3 + width // 2
        with self._side as layer:
            buttons = (
                "menu.buttons" if self.catalogue.table_key(listing) < 0 else "menu.buttons-kept"
            )
            layer.text(self.texts.find(buttons), MARGIN, stage.height - BUTTON_BAR)
            y, score = _TOP + 2, self._standing(listing)
            if scene and len(stage.wrap(score, width)) <= 3:  # a long score needs its room
                layer.outline(middle - 25, y, 50, 50, INK, PANEL)
                draw_scene(layer, scene_rows(scene), middle - 24, y + 1)
                y += 53
            if score:
                seats, about = "", score
            if seats and self.profile.progress and self._draw_progress(layer, listing, middle, y):
                return
            lines = self._wrap(about, width)
            if seats and y + LINE * (len(lines) + 1) <= stage.height - BUTTON_BAR:
                key = "menu.for" if len(seats) == 1 else "menu.for-range"
                layer.text(
                    self.texts.find(key).format(seats[0], seats[-1]), middle, y, QUIET, CENTRE
                )
                y += LINE
            room = (stage.height - BUTTON_BAR - y) // LINE
            if len(lines) > room:
                lines[room - 1 :] = [stage.fit(" ".join(lines[room - 1 :]), width)]
            layer.lines(lines, middle, y, WHITE, CENTRE)

    def _wrap(self, text: str, width: int) -> list[str]:
        """Break a word in two, if it is too long for a line."""
        stage = self.stage
        lines = stage.wrap(text, width)
        if "…" not in "".join(lines):
            return lines
        for word in text.split():
            if stage.fit(word, width) != word:
                half = (len(word) - 1) // 2
                text = text.replace(word, word[:half] + "- " + word[half:])
        return stage.wrap(text, width)

    def _standing(self, listing: Listing) -> str:
        """Give the score of the match that the row leads to, if it does."""
        table = self.profile.table if listing.entry in (RESUME, RESULT) else None
        key = self.catalogue.table_key(listing)
        if not table and key >= 0:
            table = Kept(self.profile).table(key)
        if not table:
            return ""
        room = 29 if len(table.players) <= 4 else 17
        return standing(self.texts, table, lambda at, seat: self.shorten(self.name(at, seat), room))

    def _draw_progress(self, layer: Layer, listing: Listing, middle: int, y: int) -> bool:
        """Say whether the chosen game has any. It takes the place of the game's description."""
        progress = Progress(self.profile, listing.game())
        medals, lines = medals_of(progress), feats(self.texts, progress)
        if medals:
            draw_medals(layer, medals, middle - 16, y)
            y += LINE
        layer.lines(lines, middle, y, WHITE, CENTRE)
        return bool(medals or lines)

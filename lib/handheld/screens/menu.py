"""The menu of games: the built-ins, then the players' variants, then the settings."""

from __future__ import annotations

from engine import const, variant
from handheld.builtins import Builtins
from handheld.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, B
from handheld.colours import GOLD, INK, PAGE, PANEL, QUIET, RED, WHITE
from handheld.layer import CENTRE, LINE
from handheld.layer import RIGHT as FLUSH_RIGHT
from handheld.screen import BUTTON_BAR, MARGIN, Screen
from handheld.screens.scene import draw_scene, read_scene
from handheld.texts import lookup
from handheld.variants import FOLDER, Shelf, read_variant, variant_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.app import App
    from handheld.screen import Task

_TOP = const(27)
_NAME_X = const(18)
_RESUME = "/resume"  # a row is one of these two, a built-in's id or a file's name
_OPTIONS = "/options"


class Menu(Screen):
    """A press moves the highlight at once; what is slow to read and typeset follows as a task."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.lights.show([-1] * 5)
        stage = self.stage
        self._builtins = Builtins("/assets")
        self._shelf = Shelf()
        self._fixed = ([_RESUME] if app.table else []) + self._builtins.ids
        self._names: dict[str, str] = {}  # of the rows on screen; "" for a file that is refused
        self._room = (stage.height - _TOP - BUTTON_BAR) // LINE
        self._split = stage.width - 56 - (stage.width - 160) // 2
        self._frame, self._list, self._side = stage.layer(), stage.layer(), stage.layer()
        for _ in self._shelf.look():
            pass
        self._first = 0
        self.row = 0 if app.offers_game() else self._find(app.settings["game"])
        self._draw_frame()
        self._moved()

    def press(self, button: int) -> None:
        app, count = self.app, self.count()
        if button in (UP, DOWN):
            self.row = (self.row + (1 if button == DOWN else -1)) % count
        elif button in (LEFT, RIGHT):
            self.row += self._room if button == RIGHT else -self._room
            self.row = min(max(self.row, 0), count - 1)
        elif button == SELECT:
            app.settings["language"] = app.texts.next_language(1)
            app.apply_settings()
            app.save(True)
            self._names = {}
            self._draw_frame()
        else:
            self._open(_OPTIONS if button == START else self.entry(self.row), button == B)
            return
        self._moved()

    def tick(self) -> None:
        if not self.task:
            self.start(self._watch())

    def count(self) -> int:
        return len(self._fixed) + len(self._shelf.names) + 1

    def entry(self, row: int) -> str:
        if row == self.count() - 1:
            return _OPTIONS
        fixed = len(self._fixed)
        return self._fixed[row] if row < fixed else self._shelf.names[row - fixed]

    def _find(self, entry: str) -> int:
        for row in range(self.count()):
            if self.entry(row) == entry:
                return row
        return 1 if self.app.table else 0

    def _rules(self, entry: str) -> Rules:
        """Raises `VariantError` or `OSError` for a player's file."""
        self.app.loader.check()  # the reader imports its rarer parts late
        if entry in self._fixed:
            return variant.builtin(entry, self._builtins)
        return read_variant(FOLDER + "/" + entry, self._builtins)

    def _open(self, entry: str, explain: bool) -> None:
        app = self.app
        if entry == _OPTIONS:
            app.go("options", "menu")
        elif entry == _RESUME:
            assert app.table
            if explain:
                app.go("help", app.table.rules, ("menu",))
            elif app.table.over:
                app.table.rematches += 1
                app.sit_down(app.table)
            else:
                app.play()
        else:
            app.settings["game"] = entry[:64]
            try:
                rules = self._rules(entry)
            except variant.VariantError as error:
                explain_fault = app.loader.load("faults").explain
                faults = [
                    self.say("menu.line", fault.line) + " " + explain_fault(app.texts, fault)
                    for fault in error.faults
                ]
                app.go("notice", entry, "\n".join(faults))
            except OSError:
                app.go("notice", entry, self.say("menu.unreadable"))
            else:
                if explain:
                    app.go("help", rules, ("menu",))
                else:
                    app.go("setup", rules, entry in self._fixed)

    def _watch(self) -> Task:
        self.app.loader.check()
        entry = self.entry(self.row)
        yield from self._shelf.look()
        if self._shelf.changed:
            self._names = {}
            self.row = self._find(entry)
            self._moved()

    def _moved(self) -> None:
        self._shelf.changed = False
        first = min(max(self._first, self.row - self._room + 1), self.row)
        self._first = max(0, min(first, self.count() - self._room))
        self._draw_list()
        self.start(self._fill_in())

    def _fill_in(self) -> Task:
        """Name the rows that have come into view, then describe the one that is chosen."""
        rows = range(self._first, min(self._first + self._room, self.count()))
        entries = [self.entry(row) for row in rows]
        self._names = {entry: self._names[entry] for entry in entries if entry in self._names}
        for entry in entries:
            if entry not in self._names:
                self._names[entry] = self.stage.fit(self._name(entry), self._split - _NAME_X - 1)
                self._draw_list()
                yield 0
        self._describe(self.entry(self.row))

    def _name(self, entry: str) -> str:
        if entry == _OPTIONS:
            return self.say("options.title")
        if entry == _RESUME:
            return self.say(
                "menu.rematch" if self.app.table and self.app.table.over else "menu.resume"
            )
        if entry in self._fixed:
            return self.app.texts.find(entry + ".name")
        try:
            return self._rules(entry)["name"]
        except (variant.VariantError, OSError):
            return ""

    def _draw_frame(self) -> None:
        stage, say = self.stage, self.say
        middle, bar = stage.width // 2, stage.height - BUTTON_BAR
        with self._frame as layer:
            layer.box(0, 0, stage.width, _TOP - 2, PANEL)
            layer.box(0, _TOP - 2, stage.width, bar - _TOP + 2, PAGE)
            layer.box(0, bar, stage.width, BUTTON_BAR, PANEL)
            layer.box(self._split, _TOP, 2, LINE * self._room, PANEL)
            layer.sprite("logo", middle - 48, 2)
            for suit, x in enumerate((-73, -62, 54, 65)):
                layer.sprite("pips", middle + x, 9, 4 + suit)
            layer.text(say("menu.buttons"), MARGIN, bar)
            other = self.app.texts.next_language(1).upper()
            layer.text("Select: " + other, stage.width - MARGIN, bar, QUIET, FLUSH_RIGHT)

    def _draw_list(self) -> None:
        first, count, track = self._first, self.count(), LINE * self._room
        with self._list as layer:
            layer.plate(1, _TOP + LINE * (self.row - first), self._split - 2, LINE, GOLD)
            length = max(3, track * min(self._room, count) // count)
            layer.box(
                self._split, _TOP + min(track * first // count, track - length), 2, length, QUIET
            )
            for row in range(first, min(first + self._room, count)):
                entry, y = self.entry(row), _TOP + LINE * (row - first)
                name = self._names.get(entry)
                chosen = row == self.row
                if name == "":
                    layer.text("!", 11, y, INK if chosen else RED)
                    name = self.stage.fit(variant_name(entry), self._split - _NAME_X - 1)
                elif entry == _RESUME:
                    layer.text("▶", 10, y, INK if chosen else GOLD)
                elif entry in self._fixed and entry.startswith("juego-"):
                    layer.figures(entry[6:8].lstrip("0"), 15, y, INK if chosen else QUIET)
                elif entry in self._fixed:
                    layer.sprite("icons", 6, y + 2)
                layer.text(name or "", _NAME_X, y, INK if chosen else WHITE)

    def _describe(self, entry: str) -> None:
        texts, stage, table = self.app.texts, self.stage, self.app.table
        game = seats = ""
        if entry == _OPTIONS:
            about = self.say("menu.options-about")
        elif entry == _RESUME and table:
            game, about = table.rules["based_on"], texts.title(table.rules)
        elif entry in self._fixed:
            game, about = entry, texts.find(entry + ".about")
            seats = lookup(self._builtins.path(entry), "seats")
        else:
            try:
                rules = self._rules(entry)
                game, seats = rules["based_on"], rules["seats"]
                about = rules.get("about") or texts.find(game + ".about")
            except (variant.VariantError, OSError):
                about = self.say("menu.refused")
        width = stage.width - self._split - 4
        middle = self._split + 3 + width // 2
        with self._side as layer:
            y = _TOP + 2
            if game:
                layer.outline(middle - 25, y, 50, 50, INK, PANEL)
                draw_scene(layer, read_scene(game), middle - 24, y + 1)
                y += 53
            if seats:
                key = "menu.for" if len(seats) == 1 else "menu.for-range"
                layer.text(self.say(key, seats[0], seats[-1]), middle, y, QUIET, CENTRE)
                y += LINE
            lines, room = stage.wrap(about, width), (stage.height - BUTTON_BAR - y) // LINE
            if len(lines) > room:
                lines[room - 1 :] = [stage.fit(" ".join(lines[room - 1 :]), width)]
            layer.lines(lines, middle, y, WHITE, CENTRE)

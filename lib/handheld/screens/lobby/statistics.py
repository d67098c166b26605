"""Progress by game: wins and losses against each level, medals, puzzles and best scores."""

from __future__ import annotations

from engine import const
from handheld.builtins import Builtins
from handheld.drawing.colours import PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE, RIGHT
from handheld.hardware.buttons import DOWN, UP, A, B
from handheld.library.identity import file_id, files
from handheld.library.shelves import shelf_text
from handheld.library.titles import file_title
from handheld.library.variant_files import FOLDER, glance, variant_name
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN, Screen
from handheld.screens.lobby.medals import MEDALS, draw_medals, feats, medals_of
from handheld.table import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.routes import Place
    from handheld.screens.base import Kit

    Entry = tuple[str, list[str], list[int], list[str]]  # a title, results, medals, and feats

_TOP = const(27)
_LEFT = const(56)  # of the columns of results
_GAME = const(22)  # two lines: the title with its feats, then the medals and the results


class Statistics(Screen):
    def __init__(self, kit: Kit, origin: Place) -> None:
        super().__init__(kit)
        self._origin = origin
        builtins = self._builtins = Builtins(kit.texts.assets)
        self._games = [it for it in builtins.ids + builtins.shelf_ids() if self._has_progress(it)]
        self._games += sorted(it for it, _ in files() if it and self._has_progress(it))
        self._room = (self.stage.height - BUTTON_BAR - _TOP) // _GAME
        self._first, self._column = 0, (self.stage.width - _LEFT) // MEDALS
        self._known: dict[str, Entry] = {}  # only the games on screen
        self._layer = self.stage.layer()
        self._draw()

    def press(self, button: int) -> None:
        if button in (A, B):
            self.go(self._origin)
        elif button in (UP, DOWN):
            last = max(0, len(self._games) - self._room)
            self._first = min(max(self._first + (1 if button == DOWN else -1), 0), last)
            # There is no highlight: the game that comes into view answers the press.
            self.stage.show_first(_TOP + _GAME * (self._room - 1) * (button == DOWN), LINE)
            self._draw()

    def _progress(self, game: str) -> Progress:
        """`game` is an id, or the name of a player's file."""
        return Progress(self.profile, file_id(FOLDER + "/" + game) if variant_name(game) else game)

    def _has_progress(self, game: str) -> bool:
        progress = self._progress(game)
        return progress.has_results() or bool(feats(self.texts, progress))

    def _title(self, game: str) -> str:
        if game in self._builtins.ids:
            return self.say(game + ".name")
        if variant_name(game):
            return file_title(game, glance(FOLDER + "/" + game)[0], self.texts.language)
        return shelf_text(self._builtins.shelf_path(game), "name", self.texts.language)

    def _draw(self) -> None:
        say, stage = self.say, self.stage
        with self._layer as layer:
            self.page(layer, say("options.results"), say("menu.back"), say("options.won-lost"))
            if not self._games:
                lines = stage.wrap(say("options.no-results"), stage.width - 4 * MARGIN)
                layer.lines(lines, stage.width // 2, stage.height // 2 - LINE, WHITE, CENTRE)
                return
            for level in range(MEDALS):
                name = self.shorten(say("menu." + PLAYERS[level + 1]), self._column - 2)
                layer.text(name, self._middle(level), _TOP - 12, QUIET, CENTRE)
            known, self._known = self._known, {}
            for place, game in enumerate(self._games[self._first : self._first + self._room]):
                entry = self._known[game] = known.get(game) or self._entry(game)
                self._draw_game(layer, entry, _TOP + _GAME * place)
            if len(self._games) > self._room:
                shown = f"{self._first + self._room}/{len(self._games)}"
                layer.text(shown, MARGIN, _TOP - 12, QUIET)

    def _middle(self, level: int) -> int:
        return _LEFT + self._column * level + self._column // 2

    def _entry(self, game: str) -> Entry:
        progress = self._progress(game)
        results = [
            f"{progress.results(level, True)}-{progress.results(level, False)}"
            for level in range(MEDALS * progress.has_results())
        ]
        stage, done = self.stage, feats(self.texts, progress)
        title, room = self._title(game), stage.width - 2 * MARGIN
        both = "  ".join([title] + done)
        if stage.fit(both, room) == both:
            done = ["  ".join(done)]
        if done:
            room -= 2 * stage.measure(done[0]) // stage.zoom + MARGIN
        return stage.fit(title, room), results, medals_of(progress), done + ["", ""]

    def _draw_game(self, layer: Layer, entry: Entry, y: int) -> None:
        title, results, medals, done = entry
        layer.box(0, y - 1, self.stage.width, 1, PANEL)
        layer.text(title, MARGIN, y)
        layer.text(done[0], self.stage.width - MARGIN, y, QUIET, RIGHT)
        y += LINE - 1
        for level, text in enumerate(results):
            fits = self.stage.fit(text, self._column - 1) == text
            layer.text(text if fits else text.split("-")[0], self._middle(level), y, WHITE, CENTRE)
        if done[1]:  # with no room beside the title
            layer.text(done[1], MARGIN, y, QUIET)
        elif results:
            draw_medals(layer, medals, MARGIN, y + 1)

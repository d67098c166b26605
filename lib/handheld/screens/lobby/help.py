"""How to play: what a variant changes, one page with pictures, then the details."""

from __future__ import annotations

from engine import const
from handheld import routes
from handheld.drawing.colours import GOLD, PAGE, PANEL, QUIET, WHITE
from handheld.drawing.diagram import CELL, draw_scene, scene_rows, scene_size
from handheld.drawing.layer import CENTRE, LINE
from handheld.drawing.layer import RIGHT as FLUSH_RIGHT
from handheld.drawing.prose import wrap_prose
from handheld.families.registry import presenter_of
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN, TITLE_BAR, Screen
from handheld.table import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.drawing.layer import Layer
    from handheld.routes import Opening, Place
    from handheld.screens.base import Kit, Task
    from handheld.table import Table

_REST_MS = const(300)  # before pictures are looked for, which holds up the next press
_PITCH = const(10)  # the least, of the lines beside a picture
_TEXT_LEFT = MARGIN + 3 * CELL + 4

# Among the paragraphs, these stand for a step with its picture and for the start position.
_STEP = ""
_START = " "


class Help(Screen):
    """`origin` is the screen to go back to, with its arguments. A deals at `table`, if given."""

    def __init__(
        self,
        kit: Kit,
        rules: Rules,
        origin: Place,
        table: Table | None,
        page: int,
        opening: Opening | None,
    ) -> None:
        """`opening` is the leaflet's, where `sketching` has added to it."""
        texts = kit.texts
        super().__init__(kit)
        self._rules, self._origin, self._table = rules, origin, table
        self._presenter = presenter_of(texts, rules)
        self._opening = opening or self._presenter.leaflet().opening()
        changed, self._steps, self._start = self._opening
        if changed:
            heading = self.say("keys.heading-changes", texts.find(rules["based_on"] + ".name"))
            changed = [heading] + changed
        self._paragraphs = changed + [_STEP] * len(self._steps)
        self._first_step = len(changed)
        self._paragraphs += [_START] * bool(self._start)
        self._detailed = False
        self._starts = [0]  # the first paragraph of this page and of those before it
        self._next = 0
        Progress(kit.profile, game_id(rules)).mark_explained()
        self._layer = self.stage.layer()
        self._draw()
        for _ in range(page):
            self.press(RIGHT)
        self._start_sketching()

    def press(self, button: int) -> None:
        more = self._more()
        if button == A and self._table:
            self.go(self.profile.sit_down(self._table))
        elif button in (A, RIGHT, DOWN) and more:
            if self._next == len(self._paragraphs) or self._paragraphs[self._next].strip():
                self._add_details()
            self._starts.append(self._next)
            self._draw()
        elif button in (LEFT, UP) and len(self._starts) > 1:
            self._starts.pop()
            self._draw()
        elif button == SELECT:
            first_page = routes.how_to_play(self._rules, self._origin, self._table)
            self.go(routes.demo(self._rules, first_page))
        elif button in (A, B):
            self.go(self._origin)
        self._start_sketching()

    def _more(self) -> bool:
        return self._next < len(self._paragraphs) or not self._detailed

    def _add_details(self) -> None:
        """They wait for a page of words, as most readers go no further than the pictures."""
        if not self._detailed:
            self._detailed = True
            self._paragraphs += self._presenter.manual().details(on_screen=True)
            self._paragraphs.append(self.texts.find("buttons." + self._presenter.screen))

    def _draw(self) -> None:
        page = len(self._starts) - 1
        self.kit.place = routes.how_to_play(self._rules, self._origin, self._table, page)
        stage, say = self.stage, self.say
        with self._layer as layer:
            title = stage.fit(self.texts.title(self._rules), stage.width - 34)
            self.page(layer, title, self._buttons(), say("play.help-demo"))
            self._next = self._starts[-1]
            if self._paragraphs[self._next] == _STEP:
                self._draw_steps(layer)
            elif self._paragraphs[self._next] == _START:
                self._draw_start(layer)
            else:
                self._draw_paragraphs(layer)
            number = len(self._starts)
            before = "◀ " if number > 1 else ""
            after = " ▶" if self._more() else ""
            layer.text(f"{before}{number}{after}", stage.width - MARGIN, 1, QUIET, FLUSH_RIGHT)

    def _buttons(self) -> str:
        return self.say("play.help-start" if self._table else "play.help-next")

    def _draw_steps(self, layer: Layer) -> None:
        """Draw as many as fit, which is all three unless an author's sentences are long."""
        stage, first = self.stage, self._next - self._first_step
        room, shown = stage.height - TITLE_BAR - BUTTON_BAR, []
        heights: list[int] = []
        for picture, sentence in self._steps[first:]:
            lines = wrap_prose(stage, sentence, stage.width - _TEXT_LEFT - 1)
            scene = scene_rows(picture or "_ / _")
            height = max(scene_size(scene, stage.width)[1], _PITCH * len(lines)) + 1
            if heights and sum(heights) + height > room:
                break
            heights.append(height)
            shown.append((scene, lines))
        top, spare = TITLE_BAR + 1, max(0, room - sum(heights)) // len(heights)
        for step, (scene, lines) in enumerate(shown):
            height = room // 3 if 3 * max(heights) <= room else heights[step] + spare
            if step:
                layer.box(0, top - 1, stage.width, 1, PANEL)
            across, down = scene_size(scene, stage.width)
            draw_scene(
                layer,
                scene,
                MARGIN + max(0, 3 * CELL - across) // 4 * 2,
                top + (height - 1 - down) // 2,
            )
            pitch = min(LINE, max(_PITCH, (height - 4) // 3), room // max(1, len(lines)))
            y = top + (height - 2 - pitch * len(lines)) // 2
            layer.lines(lines, _TEXT_LEFT, y, GOLD if first + step == 2 else WHITE, pitch=pitch)
            top += height
        self._next += len(shown)

    def _start_sketching(self) -> None:
        is_shown = self._paragraphs[self._starts[-1]] == _STEP
        self.task = None
        if is_shown and not all(picture for picture, _ in self._steps):
            self.start(self._sketch())

    def _sketch(self) -> Task:
        yield _REST_MS
        self.go(routes.sketching(self.kit.place, self._opening))

    def _draw_start(self, layer: Layer) -> None:
        """Draw the board as it is set out. A tall one takes the bars' room too."""
        stage, rows = self.stage, scene_rows(self._start)
        width, height = scene_size(rows, stage.width)
        if height > stage.height - TITLE_BAR - BUTTON_BAR:
            layer.items.clear()
            layer.box(0, 0, stage.width, stage.height, PAGE)
            y = stage.height - 5 * LINE
            for legend in self._buttons().split("  "):  # each button above its word
                y = layer.lines(legend.split(), stage.width - 16, y, WHITE, CENTRE) + LINE // 2
        left = min((stage.width - width) // 2, max(0, stage.width - width - 32))
        draw_scene(layer, rows, left // 2 * 2, (stage.height - height) // 4 * 2, stage.width)
        self._next += 1

    def _draw_paragraphs(self, layer: Layer) -> None:
        """Draw as many whole paragraphs as fit."""
        stage, paragraphs = self.stage, self._paragraphs
        y = top = TITLE_BAR + 2
        while self._next < len(paragraphs) and paragraphs[self._next].strip():
            lines = wrap_prose(stage, paragraphs[self._next], stage.width - 2 * MARGIN)
            room = (stage.height - BUTTON_BAR - y) // LINE
            if len(lines) > room and y > top:
                break
            y = layer.lines(lines[:room], MARGIN, y) + 4
            self._next += 1

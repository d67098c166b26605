"""What the menu looks like: the shelf's name, its rows, and what is told of the one chosen."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, LIGHT_FELT, PAGE, PANEL, QUIET, RED, WHITE
from handheld.drawing.diagram import draw_scene, scene_rows
from handheld.drawing.layer import CENTRE, LINE, RIGHT
from handheld.library.shelves import PUZZLES
from handheld.saves.progress import Progress
from handheld.screens.base import BUTTON_BAR, MARGIN, Screen
from handheld.screens.lobby.catalogue import REFUSED, SEATS, UNFINISHED, suits
from handheld.screens.lobby.medals import MEDAL_PITCH, MEDALS, draw_medals, feats, medals_of
from handheld.series import standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Kit
    from handheld.screens.lobby.catalogue import Catalogue, Listing

_LOGO = const(21)  # its height, where the screen has that to spare
_HEADING = const(16)
_FACTS = const(12)  # the height of the line of seats, minutes and medals
_NAME_X = const(18)
_DOT_PITCH = const(8)


class MenuView(Screen):
    """`at` is the shelf's place among `shelves`, counted back from their end.

    The rows on screen are `room` from `first`, and only those are `known`.
    """

    shelves: list[str]

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        stage = self.stage
        self.top = _HEADING + _LOGO * (stage.height >= 128 + _LOGO)
        self._bottom = stage.height - BUTTON_BAR - _FACTS
        self.room = (self._bottom - self.top) // LINE
        self._split = stage.width - 56 - (stage.width - 160) // 2
        self._frame, self._list, self._side = stage.layer(), stage.layer(), stage.layer()

    def lay_out(self, catalogue: Catalogue, at: int, row: int, line: int) -> None:
        """Show a shelf, with `row` no lower than that `line` of the list."""
        self.catalogue, self.at, self.row, self.first = catalogue, at, row, max(0, row - line)
        self.known: dict[str, Listing] = {}
        self.stage.touch_all()
        self._draw_frame()
        self.draw_list()
        self.describe()

    def visible(self) -> list[str]:
        last = min(self.first + self.room, self.catalogue.count())
        return [self.catalogue.entry(row) for row in range(self.first, last)]

    def draw_list(self) -> None:
        count, room = self.catalogue.count(), self.room
        first = max(0, min(max(self.first, self.row - room + 1), self.row, count - room))
        y = self.top + LINE * (self.row - first)
        if first != self.first:
            self.first = first
            self.stage.show_first(y, LINE)
        track = LINE * room
        thumb = max(3, track * min(room, count) // count)
        known, self.known = self.known, {}
        with self._list as layer:
            layer.plate(1, y, self._split - 2, LINE, GOLD)
            top = self.top + min(track * first // count, track - thumb)
            layer.box(self._split, top, 2, thumb * (count > room), QUIET)
            for line, entry in enumerate(self.visible()):
                if entry:
                    listing = self.known[entry] = known.get(entry) or self.catalogue.listing(entry)
                    self._draw_row(layer, listing, self.top + LINE * line, first + line == self.row)

    def describe(self) -> None:
        listing = self.described = self.known[self.catalogue.entry(self.row)]
        scene, seats, about, minutes = self.catalogue.describe(listing)
        progress = Progress(self.profile, listing.game)
        is_game = bool(listing.game) and self.catalogue.shelf != PUZZLES
        with self._side as layer:
            self._draw_buttons(layer, listing)
            score = self._standing(listing)
            done = feats(self.texts, progress) if is_game and not score else []
            self._draw_side(layer, scene, score or about, done, bool(score))
            if seats:
                self._draw_facts(layer, seats, minutes)
            if is_game and seats[-1:] > "1":  # a game for one has a best score instead
                x = self.stage.width - MEDALS * MEDAL_PITCH - 1
                draw_medals(layer, medals_of(progress), x, self._bottom + 2)
        # Or the sprites of every game that the cursor has passed would stay in memory.
        shown = [item[4] for layer in self.stage.layers for item in layer.items if item[4]]
        art = self.stage.art
        art.sheets = {name: sheet for name, sheet in art.sheets.items() if sheet in shown}

    def _draw_frame(self) -> None:
        stage, texts, catalogue = self.stage, self.texts, self.catalogue
        middle, bar, y = stage.width // 2, stage.height - BUTTON_BAR, self.top - _HEADING
        name, count = texts.find("menu.shelf-" + catalogue.shelf), len(self.shelves)
        if catalogue.seats:
            name += " · " + texts.find("menu.for").format(catalogue.seats_in_words())
        with self._frame as layer:
            layer.box(0, 0, stage.width, stage.height, PANEL)
            layer.box(0, self.top - 1, stage.width, bar - self.top + 1, PAGE)
            layer.box(0, self._bottom, stage.width, 1, PANEL)
            layer.box(self._split, self.top, 2, self._bottom - self.top, PANEL)
            if y:
                layer.sprite("logo", middle - 48, 0)
            layer.text(name, middle, y, GOLD, CENTRE)
            layer.sprite("arrow-left", MARGIN, y + 3, 0, GOLD)
            layer.sprite("arrow-right", stage.width - MARGIN - 4, y + 3, 0, GOLD)
            for place in range(count):
                x = middle + 1 + _DOT_PITCH * (2 * place - count) // 2
                layer.box(x, y + 12, 6, 2, GOLD if place - count == self.at else LIGHT_FELT)
            other = texts.next_language(1).upper()
            layer.text("Select: " + other, stage.width - MARGIN, bar, QUIET, RIGHT)

    def _draw_row(self, layer: Layer, listing: Listing, y: int, chosen: bool) -> None:
        mark, seats = listing.mark, listing.side[1]
        colour = GOLD if mark == UNFINISHED else QUIET
        if listing.state == REFUSED:
            mark, colour = "!", RED
        if mark[:1] == "@":
            layer.sprite(mark[1:], 6, y + 2)
        else:
            layer.text(mark, 14, y, INK if chosen else colour, RIGHT)
        colour = QUIET if listing.entry == SEATS else WHITE
        if seats and not suits(seats, self.catalogue.seats):  # a file, known only once it is read
            colour = LIGHT_FELT
        listing.name = self.stage.fit(listing.name, self._split - 1 - _NAME_X)
        layer.text(listing.name, _NAME_X, y, INK if chosen else colour)

    def _draw_buttons(self, layer: Layer, listing: Listing) -> None:
        if listing.mark == UNFINISHED:
            name = "menu.buttons-kept"
        elif listing.game:
            name = "menu.buttons"
        elif listing.entry == SEATS:
            name = "menu.change"
        elif self.catalogue.first:  # the row only says why there are no games, or no more
            return
        else:
            name = "menu.ok"
        layer.text(self.texts.find(name), MARGIN, self.stage.height - BUTTON_BAR)

    def _draw_side(self, layer: Layer, scene: str, about: str, done: list[str], must: bool) -> None:
        """What has been `done` outranks `about`. If that `must` be whole, it outranks the scene."""
        stage = self.stage
        width = stage.width - self._split - 4
        middle, y, lines = self._split + 3 + width // 2, self.top + 1, self._wrap(about, width)
        if scene and not (must and y + 52 + LINE * len(lines) > self._bottom):
            layer.outline(middle - 25, y, 50, 50, INK, PANEL)
            draw_scene(layer, scene_rows(scene), middle - 24, y + 1)
            y += 52
        room = (self._bottom - y) // LINE - len(done)
        if len(lines) > room:
            lines[room - 1 :] = [stage.fit(" ".join(lines[room - 1 :]), width)]
            lines = [] if done else lines
        layer.lines(done, middle, layer.lines(lines, middle, y, WHITE, CENTRE), GOLD, CENTRE)

    def _draw_facts(self, layer: Layer, seats: str, minutes: int) -> None:
        find = self.texts.find
        facts = find("menu.for" if len(seats) == 1 else "menu.for-range").format(
            seats[0], seats[-1]
        )
        if minutes:
            facts += " · " + find("menu.minutes").format(minutes)
        layer.text(facts, MARGIN, self._bottom + 1, QUIET)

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
        table = self.catalogue.table(listing)
        if not table:
            return ""
        room = 29 if len(table.players) <= 4 else 17
        return standing(self.texts, table, lambda at, seat: self.shorten(self.name(at, seat), room))

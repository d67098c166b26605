"""The presses that do on a game's board what a tap means."""

from typing import Any

from engine.board import PENDING
from tapete.simulator import sight
from tapete.simulator.autopilot import Autopilot, Presses, asked
from tapete.simulator.legends import Mention, mentions
from tapete.simulator.machine import Machine

_TRIES = 3  # a tip or a message may take a press for itself


class BoardPresses:
    """They are for the screen and the position that are on show when it is made."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._screen = machine.witness.app.screen
        self._played = self._screen.match.played

    def tap(self, x: int, y: int) -> Presses:
        screen, square = self._screen, self._square_at(x, y)
        if screen.match.played != self._played:  # it was meant for another position
            return
        cursor, note = screen.cursor, self._note()
        words = self._area_of(screen.commentary.note)
        if words and sight.is_within(words, x, y):  # the button that asked for them hides them
            yield "select" if cursor.free else "b"
        elif asked(screen) and not cursor.free:
            yield from self._answer(square)
        elif note and not cursor.free:  # a puzzle's, which waits for an answer
            yield "a"
        elif note and (sight.is_within(note, x, y) or not square):
            yield from self._read_on()
        elif cursor.free and square == cursor.square and not cursor.choices[square]:
            yield "a"
        elif not screen.top.items:  # no cursor is on show
            yield "up"
        elif square:
            yield from self._choose(square)

    def is_indirect(self, mention: Mention) -> bool:
        """Say whether it is an A that a note or a line of advice asks for, and not just any A."""
        screen = self._screen
        layer = screen.stage.layers[mention.layer]
        in_note = layer is screen.top and screen.cursor.free
        in_advice = layer in (screen.commentary.layer, screen.commentary.note) and not asked(screen)
        return mention.button == "a" and (in_note or in_advice)

    def follow(self, mention: Mention) -> Presses:
        """Press such an A where it is meant to be pressed."""
        named = [it for it in mentions(self._machine) if it.layer == mention.layer]
        if self._note():
            yield from self._read_on()
        elif named[0].button == "select":  # the tip
            yield from self._free_cursor(True)
            yield "a"
        else:
            yield from self._choose(self._screen.game.at_issue())

    def _answer(self, square: int) -> Presses:
        """Any tap makes an action that is the only one. If there are others, it is one of them."""
        if self._screen.match.legal_count() == 1:
            yield "a"
        elif self._screen.cursor.choices[square] and square:
            yield "b"
            yield from self._choose(square)

    def _read_on(self) -> Presses:
        """Turn the note's page. After its last, go back to playing."""
        yield "a"
        if not self._note():
            yield from self._free_cursor(False)

    def _choose(self, square: int) -> Presses:
        cursor = self._screen.cursor
        held = holds_a_card(self._screen) and cursor.source
        yield from self._free_cursor(False)
        if held and not cursor.choices[square] and (square == held or self._movable(square)):
            yield "b"
            if square == held:
                return
        yield from self._free_cursor(not cursor.choices[square])  # to be told why not
        for _ in range(_TRIES):
            yield from Autopilot(self._machine).routes(square).get(square, ())
        if cursor.square == square:
            yield "a"

    def _free_cursor(self, free: bool) -> Presses:
        for _ in range(_TRIES):
            if self._screen.cursor.free != free:
                yield "select"

    def _movable(self, square: int) -> bool:
        screen = self._screen
        cursor = type(screen.cursor)(screen.game.grid)
        cursor.offer(screen.match, 0)
        return bool(cursor.choices[square])

    def _note(self) -> sight.Area | None:
        """Give the area of the words that answer A or wait for it, if there are any."""
        return self._area_of(self._screen.top)

    def _area_of(self, layer: Any) -> sight.Area | None:
        index = self._screen.stage.layers.index(layer)
        things = [it for it in sight.things(self._machine) if it.layer == index]
        if not any(it.kind == "text" for it in things):
            return None
        return sight.around([it for it in things if it.kind != "sprite"])

    def _square_at(self, x: int, y: int) -> int:
        tiles, zoom = self._screen.tiles, self._screen.stage.zoom
        for square in self._screen.game.grid.squares:
            across, down = 2 * x // zoom - tiles.x(square), 2 * y // zoom - tiles.y(square)
            if 0 <= across < tiles.cell_width and 0 <= down < tiles.cell_height:
                return int(square)
        return 0


def holds_a_card(screen: Any) -> bool:
    """Say whether a card is picked up that can be put down again."""
    game = screen.game
    return bool(screen.cursor.source and not (game.in_hand() and game.cells[PENDING]))

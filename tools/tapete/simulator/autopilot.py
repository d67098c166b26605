"""Works the handheld as a person would, by its buttons alone, for the tests and the bench.

Each method is a piece of a script for `play_script`. It looks at the device's state to see where
the cursor is, and changes nothing there.
"""

import random
from collections import deque
from collections.abc import Iterator
from typing import Any

from engine.actions import BID, DISCARD, PASS, ROLL, TARGET
from engine.board import PENDING
from handheld.library.shelves import PUZZLES, THIRTEEN, shelved
from handheld.saves.kept import key_of
from handheld.screens.lobby.catalogue import (
    GUIDE,
    OPTIONS,
    RECENT,
    RESULT,
    RESULTS,
    SETTINGS,
    TABLE,
    YOURS,
)
from tapete import ASSETS
from tapete.games import BUILTINS
from tapete.simulator.machine import Machine

Presses = Iterator[str]

PLAY_SCREENS = ("board", "dice", "plain")
LAST_GAME = "/resume"  # in place of an entry of the menu: the table that was played last
_KINDS_OF_BOARD = ("asking", "rolling")
_PICK_UP = 0xFFFF  # as in the board's cursor, which only the device can import
_PAD = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def asked(screen: Any) -> int | None:
    """Give the throw or the discard that a board offers for A, if it does."""
    action = getattr(screen, "asked", None)
    return action if action in (ROLL, DISCARD) else None


def shelf_of(entry: str) -> str:
    if entry in (LAST_GAME, RESULT) or entry.startswith(TABLE):
        return RECENT
    if entry in (SETTINGS, RESULTS, GUIDE):
        return OPTIONS
    if entry in BUILTINS.ids:
        return THIRTEEN
    return next((name for name, games in shelved(str(ASSETS)) if entry in games.split()), YOURS)


class Autopilot:
    def __init__(self, machine: Machine, seed: int = 0) -> None:
        self.machine = machine
        self.chance = random.Random(seed)

    @property
    def app(self) -> Any:
        return self.machine.witness.app

    @property
    def screen(self) -> str:
        """The name of the screen on show, such as `menu`."""
        name = type(self.app.screen).__module__.rpartition(".")[2]
        return "board" if name in _KINDS_OF_BOARD else name

    def open(self, entry: str, button: str = "a") -> Presses:
        """In the menu, go to a built-in's id or a file's name, and press `button`.

        If the set-up asks who plays, the answer leaves a person in every seat.
        """
        yield from self.point_at(entry)
        yield button
        if self.screen == "setup" and self.app.screen.rows[0][0] != "play":
            yield from self.choose("with-friends")

    def set_up(self, entry: str) -> Presses:
        """Do as `open`, but go to the set-up even if the game has a table that is unfinished."""
        yield from self.point_at(entry)
        if not self.is_in_progress(entry):
            yield from self.open(entry)
        else:
            yield "b"
            yield from self.choose("new")

    def open_table(self, game: str, button: str = "a") -> Presses:
        """Do as `open`, on a game's row among the last played."""
        yield from self.open(TABLE + str(key_of(game)), button)

    def open_puzzles(self, game: str) -> Presses:
        yield from self.point_at(game, PUZZLES)
        yield "a"

    def is_in_progress(self, entry: str) -> bool:
        """On an entry's shelf, say whether it has an unfinished table."""
        catalogue = self.app.screen.catalogue
        return bool(catalogue.table_key(catalogue.listing(entry)) >= 0)

    def entries(self) -> list[str]:
        """List the shelf on show. A file that the menu has still to find is ""."""
        catalogue = self.app.screen.catalogue
        return [catalogue.entry(row) for row in range(catalogue.count())]

    def turn_to(self, shelf: str) -> Presses:
        """In the menu, go to a shelf. Do not pass the players' files, which would be read."""
        shelves = self.app.screen.shelves
        start, goal = shelves.index(self.app.screen.catalogue.shelf), shelves.index(shelf)
        ahead = (goal - start) % len(shelves)
        own = (shelves.index(YOURS) - start) % len(shelves)
        rightward = own > ahead if own not in (0, ahead) else 2 * ahead <= len(shelves)
        yield from ["right"] * ahead if rightward else ["left"] * (-ahead % len(shelves))

    def point_at(self, entry: str, shelf: str = "") -> Presses:
        """In the menu, go to an entry, on its usual shelf unless another is given."""
        yield from self.turn_to(shelf or shelf_of(entry))
        entry = self.entries()[0] if entry == LAST_GAME else entry
        # The menu is made afresh whenever it has had files read.
        while (entries := self.entries())[self.app.screen.row] != entry:
            assert entry in entries or "" in entries, f"the menu has no {entry}"
            if entry in entries:
                yield "down" if entries.index(entry) > self.app.screen.row else "up"
            else:
                yield "down" if entry.lower() > entries[self.app.screen.row].lower() else "up"

    def choose(self, key: str, button: str = "a") -> Presses:
        """In a list, go to the row `key`, and press `button`."""
        ahead = self.row_keys().index(key) - self.app.screen.row
        yield from ["down" if ahead > 0 else "up"] * abs(ahead)
        yield button

    def row_keys(self) -> list[str]:
        return [row[0] for row in self.app.screen.rows]

    def start(self, entry: str) -> Presses:
        """From the menu to a new game's first turn, saying yes to whatever is asked on the way."""
        yield from self.set_up(entry)
        while self.screen in ("setup", "help", "handover"):
            yield "a"

    def pause(self, key: str) -> Presses:
        """Do something from the pause menu, saying yes if it asks."""
        yield "start"
        yield from self.choose(key)
        if self.screen == "pause":
            yield "a"

    def play_again(self) -> Presses:
        """From the result, deal the next game at the same table."""
        while self.screen != "afterwards":
            yield "a"
        yield from self.choose("again" if "again" in self.row_keys() else "rematch")

    def play(self, turns: int = 1 << 30) -> Presses:
        """Make random actions, at most `turns`, while the game goes on."""
        for _ in range(turns):
            yield from self.take_over()
            if self.screen not in PLAY_SCREENS:
                return
            match = self.app.profile.table.match
            if match.game.reason():  # the last throw and the accounts each wait for a press
                yield "a"
                continue
            legal = match.legal[: match.legal_count()]
            # Of a whole purse of bids, nearly all are absurd.
            yield from self.act(self.chance.choice(legal[:3] if self.screen == "dice" else legal))

    def take_over(self) -> Presses:
        """Be the next person, if the handheld is to be passed."""
        if self.screen == "handover":
            yield "a"

    def act(self, action: int) -> Presses:
        """Make a legal action, with the pad, A and B."""
        screen = self.app.screen
        if asked(screen) not in (None, action):
            has_others = screen.cursor.count
            yield "b"
            if not has_others:  # so B has skipped the step
                return
        if self.screen == "board" and action in (ROLL, DISCARD) and hasattr(screen, "asked"):
            yield from ["b"] * (asked(screen) is None) * (1 + bool(screen.cursor.source))
        elif self.screen == "dice":
            wanted = screen.game.high_bid() if action == PASS else action - BID
            while action != ROLL and screen.bid != wanted:
                yield "right" if screen.bid < wanted else "left"
        elif self.screen == "plain":
            while screen.match.legal[screen.choice] != action:
                yield "right"
        elif action >= PASS and screen.cursor.skips:
            yield from ["b"] * (1 + bool(screen.cursor.source))
            return
        else:
            source = action >> 7 if action < PASS else 0
            if screen.cursor.source not in (0, source) and not screen.game.cells[PENDING]:
                yield "b"
            if source and screen.cursor.source != source:
                yield from self.go_to(source)
                yield "a"
            yield from self.go_to(list(screen.cursor.choices).index(action))
            assert action >= PASS or screen.cursor.square == (action & TARGET or source)
        yield "a"

    def solve(self) -> Presses:
        """Make the right actions of the puzzle that is being tried."""
        screen = self.app.screen
        puzzle = screen.puzzle
        for action in [*map(puzzle.right, range(puzzle.turns - 1)), *puzzle.ending()]:
            yield from self.act(action)

    def can_pick_up(self) -> bool:
        """Say whether A would pick up the card under the cursor."""
        cursor = self.app.screen.cursor
        return bool(cursor.choices[cursor.square] == _PICK_UP)

    def go_to(self, square: int) -> Presses:
        """Take the cursor to a square by the fewest presses."""
        yield from self.routes(square)[square]

    def routes(self, goal: int = 0) -> dict[int, list[str]]:
        """Give the presses that reach each square, searching until `goal` is among them."""
        screen = self.app.screen
        cursor = type(screen.cursor)(screen.game.grid)
        cursor.choices, cursor.free = screen.cursor.choices, screen.cursor.free
        way = -1 if screen.tiles.turned else 1
        routes: dict[int, list[str]] = {screen.cursor.square: []}
        pending = deque(routes)
        while pending and goal not in routes:
            start = pending.popleft()
            for button, (right, up) in _PAD.items():
                cursor.square = start
                cursor.move(way * right, way * up)
                if cursor.square not in routes:
                    routes[cursor.square] = [*routes[start], button]
                    pending.append(cursor.square)
        return routes

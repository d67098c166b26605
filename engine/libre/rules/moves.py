"""The `move` key of a libre game."""

from __future__ import annotations

from struct import pack_into

from engine.board import PENDING, QUIET
from engine.cards import FACE_DOWN, FACE_UP
from engine.game import TURN
from engine.grid import CELLS
from engine.libre.rules.words import (
    DOWN,
    EMPTY,
    HOP,
    JUMP,
    LONG_JUMP,
    ON_BOARD,
    OUT,
    SHOWN,
    STEP,
    TAKING,
    THROW,
    TRACK,
)
from engine.report import CAPTURED, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Clause, Position

_ALL_CELLS = str(CELLS) + "s"  # as a `struct` format


class Moves:
    """`clauses[side]` has (set of values, way, steps on the grid, flags)."""

    def __init__(
        self, game: Position, effects: Effects | None, clauses: list[list[Clause]]
    ) -> None:
        self._effects = effects
        self._game = game
        self._cells = game.cells
        self.clauses = clauses
        self._listed_from = bytearray(CELLS)  # by target, the source that last listed it
        self._actions: array[int] | None = None
        self._count = 0
        self._hops = self._reaches = None
        ways = {clause[1] for own in clauses for clause in own}
        if HOP in ways:
            from engine.libre.rules.hops import Hops

            self._hops = Hops(game)
        if ways - {LONG_JUMP, JUMP, STEP, TRACK}:
            from engine.libre.rules.reaches import Reaches

            self._reaches = Reaches(game, self._hops, self._offer)

    def find(self, seat: int, actions: array[int] | None) -> int:
        """Do as `Libre.actions_of`, for a step that moves."""
        game, cells = self._game, self._cells
        self._actions, self._count = actions, 0
        game.forced = False
        pack_into(_ALL_CELLS, self._listed_from, 0, b"")  # zeroes it, and allocates nothing
        side, kin = seat & game.sided, game.kin
        if cells[PENDING] and seat == cells[TURN]:
            return self._chain(side, cells[PENDING])
        own, own_clauses = FACE_UP | side << 5, self.clauses[side]
        foe_mask, foe = game.foe_mask, game.foes[side]
        for source in game.squares:
            if cells[source] & kin != own:
                continue
            value = cells[source] & SHOWN
            for values, way, steps, flags in own_clauses:
                if not values >> value & 1:
                    continue
                # The two commonest ways are tested here, where most steps fail without a call.
                if way == JUMP:
                    for step in steps:
                        if cells[source + step] & foe_mask == foe and self._jumps(source, step):
                            self._add(source, source + step + step, True)
                elif way == STEP:
                    for step in steps:
                        there = cells[source + step]
                        if not there or (there & foe_mask == foe and not flags & EMPTY):
                            self._offer(source, source + step, flags)
                else:
                    self._go_far(source, way, steps, flags)
            if actions is None and self._count:
                break
        return self._count

    def _chain(self, side: int, source: int) -> int:
        """List the jumps with which the card on `source` goes on. Only a subclass has any."""
        return 0

    def _jumps(self, source: int, step: int) -> bool:
        game, cells = self._game, self._cells
        card, over = cells[source], source + step
        if not game.is_prey(card, cells[over]) or cells[over + step]:
            return False
        return over not in game.safe and over + step not in game.barred(card)

    def _go_far(self, source: int, way: int, steps: tuple[int, ...], flags: int) -> None:
        if way == TRACK:
            target = self._along(source, steps)
            if target >= 0:
                self._offer(source, target, flags)
        elif self._reaches:
            self._reaches.go(source, way, steps, flags)

    def _along(self, source: int, track: tuple[int, ...]) -> int:
        """Give where the throw takes a card on its track: 0 is off the board, and -1 nowhere."""
        throw = self._cells[THROW]
        at = track.index(source) + throw if throw and source in track else len(track)
        return track[at] if at < len(track) else -1

    def _offer(self, source: int, target: int, flags: int) -> None:
        """List a move that its way allows, if the square and the clause's flags do too."""
        game, cells = self._game, self._cells
        card, takes = cells[source], False
        if not target:  # it leaves the board, whatever the flags
            if not game.forced:
                self._add(source, 0, False)
            return
        if flags & DOWN and not cells[target] & FACE_DOWN:
            return
        if game.reserved and target in game.barred(card):
            return
        if cells[target]:
            if flags & EMPTY or not game.is_prey(card, cells[target]) or target in game.safe:
                return
            takes = True
        elif (game.must or flags & TAKING) and self._effects and self._effects.patterns:
            cells[source] = 0
            takes = self._effects.takes(target, card)
            cells[source] = card
        if takes or not (flags & TAKING or game.forced):
            self._add(source, target, takes)

    def _add(self, source: int, target: int, takes: bool) -> None:
        if self._listed_from[target] == source:
            return
        self._listed_from[target] = source
        if takes and self._game.must and not self._game.forced:
            self._game.forced, self._count = True, 0
        if self._actions is not None:
            self._actions[self._count] = source << 7 | target
        self._count += 1

    def play(self, source: int, target: int) -> None:
        """Make a legal move, with its effects."""
        game, cells = self._game, self._cells
        card, seat = cells[source], cells[TURN]
        side = seat & game.sided
        if not target:
            cells[source] = cells[QUIET] = cells[QUIET + 1] = 0
            cells[ON_BOARD + side] -= 1
            cells[OUT + seat] += 1
            if game.report:
                game.report.add(MOVED, source, 0, card)
            return
        report, hops = game.report, self._hops
        if report and not (hops and hops.tell(report, self.clauses[side], source, target)):
            report.add(MOVED, source, target, card)
        if cells[target]:
            game.remove(target, CAPTURED)
        for values, way, steps, _ in self.clauses[side] if cells[THROW] else ():
            if (
                way == TRACK
                and values >> (card & SHOWN) & 1
                and self._along(source, steps) == target
            ):
                cells[QUIET] = cells[QUIET + 1] = 0
        self._land(source, target)

    def _land(self, source: int, target: int) -> None:
        game, cells = self._game, self._cells
        card, side = cells[source], cells[TURN] & game.sided
        cells[source], cells[target] = 0, card
        rise = target // game.grid.stride - source // game.grid.stride
        if (rise < 0 if side else rise > 0) and game.one_way[side] >> (card & SHOWN) & 1:
            cells[QUIET] = cells[QUIET + 1] = 0
        if self._effects:
            self._effects.apply(target)

    def stop(self, square: int) -> None:
        """End a chain on `square`. Here each jump has done all its work already."""

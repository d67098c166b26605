"""The `move` key of a libre game."""

from __future__ import annotations

from struct import pack_into

from engine.actions import STAY
from engine.board import PENDING, QUIET
from engine.cards import FACE_DOWN, FACE_UP, VALUE
from engine.game import TURN
from engine.grid import CELLS
from engine.libre.rules.words import (
    AGAIN,
    BY_THROW,
    COUNT,
    DOWN,
    EMPTY,
    EXIT,
    FLY,
    HEADING,
    HOP,
    JUMP,
    LEAP,
    ON_BOARD,
    ONWARD,
    OUT,
    OWNER,
    SHOWN,
    SLIDE,
    STEP,
    TAKING,
    THROW,
    THROWING,
    TRACK,
)
from engine.report import CAPTURED, HOPPED, MOVED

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
        self._hops = None
        if any(clause[1] == HOP for own in self.clauses for clause in own):
            from engine.libre.rules.hops import Hops

            self._hops = Hops(game)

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
        """List the jumps with which the card on `source` goes on."""
        cells = self._cells
        for values, way, steps, flags in self.clauses[side]:
            if way == JUMP and flags & (AGAIN | ONWARD) and values >> (cells[source] & VALUE) & 1:
                for step in steps:
                    turns = cells[HEADING] and cells[HEADING] != step & 0xFF
                    if not turns and self._jumps(source, step):
                        self._add(source, source + step + step, True)
        if self._actions is None or self._game.must:
            return self._count
        self._actions[self._count] = STAY
        return self._count + 1

    def _jumps(self, source: int, step: int) -> bool:
        game, cells = self._game, self._cells
        card, over = cells[source], source + step
        if not game.is_prey(card, cells[over]) or cells[over + step]:
            return False
        return over not in game.safe and over + step not in game.barred(card)

    def _go_far(self, source: int, way: int, steps: tuple[int, ...], flags: int) -> None:
        game, cells = self._game, self._cells
        if way == FLY:
            for target in game.squares:
                if target != source:
                    self._offer(source, target, flags)
        elif way == HOP and self._hops:
            for index in range(self._hops.find(source, steps, flags & AGAIN, flags & ONWARD)):
                self._offer(source, self._hops.landings[index + 1], flags)
        elif way == SLIDE:
            for step in steps:
                target = source + step
                while not cells[target]:
                    self._offer(source, target, flags)
                    target += step
                if cells[target] & FACE_UP:
                    self._offer(source, target, flags)
        elif way == LEAP:  # it can pass the border, so it must mind the edges itself
            stride = game.grid.stride
            file = source % stride - 8
            for step in steps:
                target = source + (step >> 4)
                on_grid = 0 < file + (step & 15) < stride and 0 < target < CELLS
                if on_grid and not (cells[target] and flags & EMPTY):
                    self._offer(source, target, flags)
        elif way == TRACK:
            target = self.along(source, steps)
            if target > 0:
                self._offer(source, target, flags)
            elif not (target or game.forced):
                self._add(source, 0, False)
        elif way == EXIT:
            able = cells[THROW] or not flags & THROWING
            if able and not game.forced and source in game.goals[cells[source] >> 5 & game.sided]:
                self._add(source, 0, False)
        elif way != BY_THROW or cells[THROW]:
            for step in steps:
                target = self._measure(source, way, step)
                if target:
                    self._offer(source, target, flags)

    def along(self, source: int, track: tuple[int, ...]) -> int:
        """Give where the throw takes a card on its track: 0 is off the board, and -1 nowhere."""
        throw = self._cells[THROW]
        at = track.index(source) + throw if throw and source in track else len(track)
        return track[at] if at < len(track) else -1

    def _measure(self, source: int, way: int, step: int) -> int:
        """Give where a move by `pips`, `thrown` or `count` ends, or 0 if it is blocked."""
        game, cells = self._game, self._cells
        card = cells[source]
        distance = cells[THROW] if way == BY_THROW else (card & VALUE) + 1
        if way == COUNT:
            distance, at = 0, source
            while not cells[at - step] or cells[at - step] & FACE_UP:
                at -= step
            while not cells[at] or cells[at] & FACE_UP:
                distance += cells[at] >> 6 & 1
                at += step
        passable = card & OWNER if way == COUNT and game.foe_mask == OWNER else -1
        for _ in range(distance - 1):
            source += step
            if cells[source] and cells[source] & OWNER != passable:
                return 0
        return source + step

    def _offer(self, source: int, target: int, flags: int) -> None:
        """List a move that its way allows, if the square and the clause's flags do too."""
        game, cells = self._game, self._cells
        card, takes = cells[source], False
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
        """Make a legal move with its effects, and set `PENDING` if a chain can go on."""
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
        step, odd = (target - source) >> 1, (target - source) & 1
        jumped, chain = False, 0
        for values, way, steps, flags in self.clauses[side]:
            if not values >> (card & SHOWN) & 1:
                continue
            if way == JUMP and not odd and step in steps and self._jumps(source, step):
                jumped, chain = True, chain | flags & (AGAIN | ONWARD)
            elif way == TRACK and self.along(source, steps) == target:
                cells[QUIET] = cells[QUIET + 1] = 0
        report, hops = game.report, self._hops
        if report and (
            jumped or not (hops and hops.tell(report, self.clauses[side], source, target))
        ):
            report.add(HOPPED if jumped else MOVED, source, target, card)
        if jumped or cells[target]:
            game.remove(source + step if jumped else target, CAPTURED)
        cells[source], cells[target] = 0, card
        rise = target // game.grid.stride - source // game.grid.stride
        if (rise < 0 if side else rise > 0) and game.one_way[side] >> (card & SHOWN) & 1:
            cells[QUIET] = cells[QUIET + 1] = 0
        if self._effects:
            self._effects.apply(target)
        if chain and cells[target] == card:  # neither promoted nor cleared
            cells[PENDING] = target
            cells[HEADING] = 0 if chain & AGAIN else step & 0xFF
            if not self.find(seat, None):
                cells[PENDING] = cells[HEADING] = 0

    def stop(self, square: int) -> None:
        """End a chain on `square`. Here each jump has done all its work already."""

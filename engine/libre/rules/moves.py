"""The `move` key of a libre game."""

from __future__ import annotations

from struct import pack_into

from engine import const
from engine.actions import STAY
from engine.board import PENDING, QUIET
from engine.cards import FACE_UP, VALUE
from engine.game import TURN
from engine.grid import CELLS
from engine.libre.rules.words import HEADING, OWNER, clauses
from engine.report import CAPTURED, HOPPED, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Position

    Clause = tuple[int, int, tuple[int, ...], int]

# The ways. Jumps are listed first, so a from-to that two clauses give is the jump.
JUMP = const(0)
STEP = const(1)
SLIDE = const(2)
PIPS = const(3)
COUNT = const(4)
HOP = const(5)
FLY = const(6)
_WAYS = "jump step slide pips count hop fly"

# A clause's flags.
EMPTY = const(1)
TAKING = const(2)
AGAIN = const(4)
ONWARD = const(8)
_FLAGS = "empty taking again onward"

_ALL_CELLS = str(CELLS) + "s"  # as a `struct` format


class Moves:
    """`clauses[seat]` has (a bit for each value less one, way, steps on the grid, flags)."""

    def __init__(self, game: Position, effects: Effects | None) -> None:
        self._effects = effects
        self._game = game
        self._cells = game.cells
        self.clauses = [
            sorted(
                (self.clause(words, seat) for words in clauses(game.rules, "move", seat)),
                key=lambda clause: (clause[1], clause),  # no ties: the board's sort is not stable
            )
            for seat in range(game.seats)
        ]
        self._listed_from = bytearray(CELLS)  # by target, the source that last listed it
        self._actions: array[int] | None = None
        self._count = 0
        self._only_taking = False
        self._hops = None
        if any(clause[1] == HOP for own in self.clauses for clause in own):
            from engine.libre.rules.hops import Hops

            self._hops = Hops(game.cells)

    def clause(self, words: list[str], seat: int) -> Clause:
        game = self._game
        up = -game.grid.stride if seat else game.grid.stride
        directions = {
            "ahead": (up,),
            "slant": (up - 1, up + 1),
            "side": (-1, 1),
            "back": (-up,),
            "straight": game.grid.sides,
            "diagonal": (up - 1, up + 1, -up - 1, 1 - up),
            "any": game.around,
        }
        values = way = flags = 0
        steps: tuple[int, ...] = ()
        for word in words:
            if word.isdigit():
                values |= 1 << int(word) - 1
            elif word in directions:
                steps += tuple(step for step in directions[word] if step not in steps)
            elif word in _WAYS.split():
                way = _WAYS.split().index(word)
            else:
                flags |= 1 << _FLAGS.split().index(word)
        return values or 0xFF, way, steps, flags

    def find(self, seat: int, actions: array[int] | None) -> int:
        """Do as `Libre.actions_of`, for a seat with nothing to place."""
        game, cells = self._game, self._cells
        self._actions, self._count = actions, 0
        self._only_taking = False
        pack_into(_ALL_CELLS, self._listed_from, 0, b"")  # zeroes it, and allocates nothing
        if cells[PENDING] and seat == cells[TURN]:
            return self._chain(seat, cells[PENDING])
        own, own_clauses = FACE_UP | seat << 5, self.clauses[seat]
        foe_mask, foe = game.foe_mask, game.foes[seat]
        for source in game.squares:
            if cells[source] & OWNER != own:
                continue
            value = 1 << (cells[source] & VALUE)
            for values, way, steps, flags in own_clauses:
                if not values & value:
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

    def _chain(self, seat: int, source: int) -> int:
        """List the jumps with which the card on `source` goes on."""
        cells = self._cells
        for values, way, steps, flags in self.clauses[seat]:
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
        cells = self._cells
        over = source + step
        return self._game.is_prey(cells[source], cells[over]) and not cells[over + step]

    def _go_far(self, source: int, way: int, steps: tuple[int, ...], flags: int) -> None:
        cells = self._cells
        if way == FLY:
            for target in self._game.squares:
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
        else:
            for step in steps:
                target = self._measure(source, way, step)
                if target:
                    self._offer(source, target, flags)

    def _measure(self, source: int, way: int, step: int) -> int:
        """Give where a move by `pips` or `count` ends, or 0 if something is in its way."""
        game, cells = self._game, self._cells
        card = cells[source]
        distance = (card & VALUE) + 1
        if way == COUNT:
            distance, at = 0, source
            while not cells[at - step] or cells[at - step] & FACE_UP:
                at -= step
            while not cells[at] or cells[at] & FACE_UP:
                distance += cells[at] >> 6
                at += step
        passable = card & OWNER if way == COUNT and game.seats > 1 else -1
        for _ in range(distance - 1):
            source += step
            if cells[source] and cells[source] & OWNER != passable:
                return 0
        return source + step

    def _offer(self, source: int, target: int, flags: int) -> None:
        """List a move that its way allows, if the square and the clause's flags do too."""
        game, cells = self._game, self._cells
        card, takes = cells[source], False
        if cells[target]:
            if flags & EMPTY or not game.is_prey(card, cells[target]):
                return
            takes = True
        elif (game.must or flags & TAKING) and self._effects and self._effects.can_take:
            cells[source] = 0
            takes = self._effects.takes(target, card)
            cells[source] = card
        if takes or not (flags & TAKING or self._only_taking):
            self._add(source, target, takes)

    def _add(self, source: int, target: int, takes: bool) -> None:
        if self._listed_from[target] == source:
            return
        self._listed_from[target] = source
        if takes and self._game.must and not self._only_taking:
            self._only_taking, self._count = True, 0
        if self._actions is not None:
            self._actions[self._count] = source << 7 | target
        self._count += 1

    def play(self, source: int, target: int) -> None:
        """Make a legal move with its effects, and set `PENDING` if a chain can go on."""
        game, cells = self._game, self._cells
        card, seat = cells[source], cells[TURN]
        step, odd = (target - source) >> 1, (target - source) & 1
        jumped, chain = False, 0
        for values, way, steps, flags in self.clauses[seat]:
            if way != JUMP or odd:
                break
            if values >> (card & VALUE) & 1 and step in steps and self._jumps(source, step):
                jumped, chain = True, chain | flags & (AGAIN | ONWARD)
        if game.report and (jumped or not self._report_hops(source, target)):
            game.report.add(HOPPED if jumped else MOVED, source, target, card)
        if jumped or cells[target]:
            game.remove(source + step if jumped else target, CAPTURED)
        cells[source], cells[target] = 0, card
        rise = target // game.grid.stride - source // game.grid.stride
        if (rise < 0 if seat else rise > 0) and game.one_way[seat] >> (card & VALUE) & 1:
            cells[QUIET] = cells[QUIET + 1] = 0
        if self._effects:
            self._effects.apply(target)
        if chain and cells[target] == card:  # neither promoted nor cleared
            cells[PENDING] = target
            cells[HEADING] = 0 if chain & AGAIN else step & 0xFF
            if not self.find(seat, None):
                cells[PENDING] = cells[HEADING] = 0

    def _report_hops(self, source: int, target: int) -> bool:
        """Report a move as its hops, if hops can make it."""
        hops, report = self._hops, self._game.report
        card = self._cells[source]
        for values, way, steps, flags in self.clauses[card >> 5 & 1]:
            if hops and report and way == HOP and values >> (card & VALUE) & 1:
                hops.find(source, steps, flags & AGAIN, flags & ONWARD)
                if hops.report(report, source, target):
                    return True
        return False

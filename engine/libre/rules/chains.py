"""The moves of a file with `long`, `most` or `best`: a jumped card stays until its chain ends."""

from __future__ import annotations

from engine import const
from engine.actions import STAY, TARGET
from engine.board import PENDING
from engine.cards import FACE, FACE_DOWN, FACE_UP, VALUE
from engine.game import TURN
from engine.libre.rules.moves import Moves
from engine.libre.rules.words import AGAIN, HEADING, JUMP, LONG_JUMP, ONWARD
from engine.report import CAPTURED, HOPPED, JUMPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Clause, Position

_UNCHAINED = const(0x80)  # a heading that is no step: the chain has not begun, or cannot go on
_LONGEST = const(28)  # jumps: over 18 cards along diagonals, and then onward along a line
_ALLOWED = const(1)  # with a clause's `AGAIN` and `ONWARD`, it makes a manner of four bits
_CHAINS = AGAIN | ONWARD
_CARD = const(256)  # what a jumped card adds to a chain's worth: more than any sum of values


class Chains(Moves):
    def __init__(
        self, game: Position, effects: Effects | None, clauses: list[list[Clause]]
    ) -> None:
        super().__init__(game, effects, clauses)
        self._steps = game.grid.lines + tuple(-step for step in game.grid.lines)
        # By side, value and step: the manner of a jump with no gap, and above it one with gaps.
        self._manners = bytearray(128)
        for side, own in enumerate(clauses):
            for values, way, steps, flags in own:
                manner = (flags & _CHAINS | _ALLOWED) * (0x11 if way == LONG_JUMP else way == JUMP)
                for at in range(64 if manner else 0):
                    if values >> (at >> 3) & 1 and self._steps[at & 7] in steps:
                        self._manners[side << 6 | at] |= manner
        self._most = game.rules["must"] in ("most", "best")
        self._best = game.rules["must"] == "best"
        self._line = bytearray(4 * _LONGEST)  # of each jump tried: landing, over, heading, prey
        self.effort = 0  # jumps sought, for whoever counts work
        self._over = self._heading = 0  # of the jump last found

    def find(self, seat: int, actions: array[int] | None) -> int:
        count = super().find(seat, actions)
        if actions is None or count < 2 or not (self._most and self._game.forced):
            return count
        # Moves that take with no jump stay, and go first.
        others = kept = best = 0
        for index in range(count):
            action = actions[index]
            worth = self._worth(action >> 7, action & TARGET)
            if not worth:
                actions[kept] = actions[others]
                actions[others] = action
                others += 1
            elif worth < best:
                continue
            else:
                kept = others if worth > best else kept
                actions[kept], best = action, worth
            kept += 1
        return kept

    def jumped(self, source: int, target: int) -> int:
        """Give the square that a move jumps, or 0 if it is no jump."""
        card = self._cells[source]
        landing = self._next(card, source, _UNCHAINED, 0)
        while landing and landing != target:
            landing = self._next(card, source, _UNCHAINED, landing)
        return landing and self._over

    def play(self, source: int, target: int) -> None:
        game, cells = self._game, self._cells
        card, over = cells[source], self.jumped(source, target)
        if not over:
            super().play(source, target)
            return
        heading, prey = self._heading, cells[over]
        cells[source], cells[target] = 0, card
        cells[over] = prey & ~FACE_UP | FACE_DOWN
        if game.report:
            game.report.add(HOPPED, source, target, card)
        if heading == _UNCHAINED or not self._next(card, target, heading, 0):
            self.stop(target, over, prey)
            return
        cells[PENDING], cells[HEADING] = target, heading
        if game.report:
            game.report.add(JUMPED, over, cells[TURN], prey)

    def stop(self, square: int, over: int = 0, prey: int = 0) -> None:
        """The `prey` of a last jump is given as it was, so that a preview can keep it hidden."""
        cells = self._cells
        for at in self._game.squares:
            if cells[at] & FACE == FACE_DOWN:
                cells[at] = prey if at == over else cells[at] ^ FACE
                self._game.remove(at, CAPTURED)
        if self._effects:
            self._effects.apply(square)

    def _chain(self, side: int, source: int) -> int:
        self._add_jumps(source, self._cells[HEADING])
        if self._actions is None or self._game.must:
            return self._count
        self._actions[self._count] = STAY
        return self._count + 1

    def _go_far(self, source: int, way: int, steps: tuple[int, ...], flags: int) -> None:
        if way == LONG_JUMP:
            self._add_jumps(source, _UNCHAINED)
        else:
            super()._go_far(source, way, steps, flags)

    def _add_jumps(self, source: int, heading: int) -> None:
        card = self._cells[source]
        landing = self._next(card, source, heading, 0)
        while landing:
            self._add(source, landing, True)
            landing = self._next(card, source, heading, landing)

    def _next(self, card: int, start: int, heading: int, last: int) -> int:
        """Give the landing that follows `last` among those of `card` from `start`, or else 0."""
        game, cells = self._game, self._cells
        needs = _ALLOWED if heading == _UNCHAINED else _CHAINS
        at = (card >> 5 & game.sided) << 6 | (card & VALUE) << 3
        self.effort += 1
        for step in self._steps:
            manners = self._manners[at]
            at += 1
            if not manners or (heading and needs == _CHAINS and heading != step & 0xFF):
                continue
            over = start + step
            while manners >> 4 and not cells[over]:
                over += step
            if not game.is_prey(card, cells[over]) or over in game.safe:
                continue
            landing = over + step
            while not cells[landing]:
                manner = manners if landing == start + step + step else manners >> 4
                if not last and manner & needs and landing not in game.barred(card):
                    self._over = over
                    onward = step & 0xFF if manner & ONWARD else _UNCHAINED
                    self._heading = 0 if manner & AGAIN else onward
                    return landing
                last = 0 if landing == last else last
                landing += step
        return 0

    def _haul(self, prey: int) -> int:
        return _CARD + (prey & VALUE) + 1 if self._best and prey < FACE_DOWN else _CARD

    def _worth(self, source: int, target: int) -> int:
        """Rate a move by the best chain that it can begin, depth first. 0 is no jump."""
        if not self.jumped(source, target):
            return 0
        cells, line = self._cells, self._line
        card, cells[source] = cells[source], 0
        at, worth, best = -4, 0, 0
        while True:
            if target:  # make the jump just found
                at += 4
                line[at] = target
                line[at + 1] = over = self._over
                line[at + 2] = self._heading
                line[at + 3] = prey = cells[over]
                cells[over] = FACE_DOWN
                worth += self._haul(prey)
                best, target = max(best, worth), 0
            else:  # or take the last one back, and try the next in its place
                target, prey = line[at], line[at + 3]
                cells[line[at + 1]] = prey
                worth -= self._haul(prey)
                at -= 4
            if at < 0:
                cells[source] = card
                return best
            if line[at + 2] != _UNCHAINED:
                target = self._next(card, line[at], line[at + 2], target)

"""`surrounded`: how many empty squares each group has beside it."""

from __future__ import annotations

from array import array

from engine.cards import DECK, FACE_UP
from engine.game import TURN
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import OWNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge

# By a group's empty squares: what it costs its owner, and what playing on one of them is rated.
_COSTS = (0, 70, 36, 16, 6, 0)
_HEATS = (0, 400, 30, 10, 3, 0)
_DOOMED = 300  # more, for a group with one left when the other seat is to play


class Breath(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.scanners.append(self)
        self._worth = 0
        judge.raters.append(self)
        self._heat = array("h", bytes(2 * CELLS))
        self._met = bytearray(CELLS)  # by the first square of the group that last reached it
        self._group = bytearray(len(self.game.squares))  # its cards, and from the end its squares
        self._sign = -1 if judge.prizes[0] + judge.worths[DECK] < 0 else 1

    def worth(self) -> int:
        return self._worth * self._sign

    def scan(self) -> None:
        game, seen = self.game, self.judge.seen
        heat, met, group = self._heat, self._met, self._group
        for square in game.squares:
            heat[square] = met[square] = 0
        worth = 0
        for square in game.squares:
            if seen[square] & FACE_UP and not met[square]:
                free, seat = self._free(square), seen[square] >> 5 & 1
                kind = min(free, len(_COSTS) - 1)
                cost = _COSTS[kind] + _DOOMED * (free == 1 and seat != game.cells[TURN])
                worth += cost if seat else -cost
                for index in range(free if _HEATS[kind] else 0):
                    heat[group[-1 - index]] += _HEATS[kind] << (seat != game.cells[TURN])
        self.judge.work += len(game.squares) // 2
        self._worth = worth

    def rate(self, card: int, source: int, target: int) -> int:
        if not (card and target):
            return 0
        seen, rating = self.judge.seen, self._heat[target]
        for step in self.game.around:  # a card needs room of its own, or friends
            if not seen[target + step] or not (seen[target + step] ^ card) & OWNER:
                rating += 5
        self.judge.work += 1
        return rating * self._sign

    def _free(self, first: int) -> int:
        """Count the empty squares beside the group on `first`, and put them at `_group`'s end."""
        seen, around = self.judge.seen, self.game.around
        met, group = self._met, self._group
        own = seen[first] & OWNER
        group[0] = met[first] = first
        done, count, free = 0, 1, 0
        while done < count:
            for step in around:
                square = group[done] + step
                if met[square] == first:
                    continue
                if not seen[square]:
                    free += 1
                    group[-free], met[square] = square, first
                elif seen[square] & OWNER == own:
                    group[count], met[square] = square, first
                    count += 1
            done += 1
        self.judge.work += 3 + count * len(around) // 3
        return free

"""`connect`: how many more cards a seat needs, if the enemy always blocks its best way."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE_UP
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import OWNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge

_FAR = const(12)  # the distance of a square with no second way to an edge
_STEP = const(60)  # the worth of needing one card fewer


class Paths(Term):
    """A free square is one further from an edge than its second nearest neighbour."""

    def __init__(self, judge: Judge, seat: int, wins: bool) -> None:
        super().__init__(judge)
        judge.coarse = True
        judge.scanners.append(self)
        self._worth = 0
        game = self.game
        line_of = game.grid.file if seat else game.grid.rank
        self._edges = [
            bytes(square for square in game.squares if line_of(square) == edge)
            for edge in game.edges[2 * seat : 2 * seat + 2]
        ]
        self._own = FACE_UP | seat << 5
        self._sign = (1 if wins else -1) * (1 - 2 * seat)
        self._heat = array("h", bytes(2 * CELLS))  # the sum of a square's distances, at first
        self._met = bytearray(CELLS)  # by the square that last reached it
        self._queue = bytearray(len(game.squares))
        self._group = bytearray(len(game.squares) + 1)
        self._distances = bytearray(CELLS)
        for heats in judge.heats:
            heats.append((self._heat, 1 if wins else -1))

    def worth(self) -> int:
        return self._worth * self._sign

    def scan(self) -> None:
        seen, heat = self.judge.seen, self._heat
        distances, squares = self._distances, self.game.squares
        self._spread(self._edges[0])
        for square in squares:
            heat[square] = distances[square] or _FAR
        self._spread(self._edges[1])
        least, ways = 2 * _FAR, 0
        for square in squares:
            heat[square] = total = heat[square] + (distances[square] or _FAR)
            if total <= least and not seen[square]:
                ways = ways + 1 if total == least else 1
                least = total
        for square in squares:
            heat[square] = 0 if seen[square] else _STEP >> min(heat[square] - least, 6)
        self.judge.work += len(squares) * len(self.game.around) * 5 // 8
        self._worth = min(ways, 8) * 4 - least * _STEP

    def _spread(self, edge: bytes) -> None:
        """Find each free square's distance from `edge`, or 0. The seat's cards join squares."""
        seen, own = self.judge.seen, self._own
        around = self.game.around
        distances, met = self._distances, self._met
        queue, group = self._queue, self._group
        for square in self.game.squares:
            distances[square] = met[square] = 0
        count = size = 0
        for square in edge:
            if not seen[square]:
                distances[square], queue[count] = 1, square
                count += 1
            elif seen[square] & OWNER == own:
                met[square], group[size] = 1, square
                size += 1
        # The edge goes first, as a square at distance 0 that cannot be blocked.
        source, distance = 1, 1
        done = 0
        while True:
            while size:
                size -= 1
                square = group[size]
                for step in around:
                    there = square + step
                    if distances[there] or met[there] == source:
                        continue
                    if not seen[there]:
                        if met[there] or source == 1:
                            distances[there], queue[count] = distance, there
                            count += 1
                        met[there] = source
                    elif seen[there] & OWNER == own:
                        # Two ways into a group are all that can count.
                        distances[there] = 1 if met[there] else 0
                        met[there], group[size] = source, there
                        size += 1
            if done == count:
                return
            source = group[0] = queue[done]
            distance, size = distances[source] + 1, 1
            done += 1

"""Game 7: each of four seats collects in its own direction, in the order of `grid.lines`."""

from __future__ import annotations

from engine.game import TURN
from engine.rules.place import Place


class Winds(Place):
    owned = False
    piles = 1
    by_direction = True

    def _placed(self, square: int, card: int) -> None:
        found, mover = self.combinations, self.cells[TURN]
        if found.find(self.cells, square, card):
            nearest = 3  # in turn order from the mover, among the seats that collect
            for index in range(found.size):
                seat = found.directions[index]
                self._take(found.members[index], seat)
                nearest = min(nearest, (seat - mover) % 4)
            self._take(square, (mover + nearest) % 4)

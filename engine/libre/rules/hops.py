"""The way `hop` of a libre game: over cards of the mover's suit or value, which stay."""

from __future__ import annotations

from engine import const
from engine.cards import FACE, FACE_UP, SUIT, VALUE
from engine.grid import CELLS
from engine.libre.rules.words import AGAIN, HOP, ONWARD, SHOWN
from engine.report import HOPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Clause, Position
    from engine.report import Report

_MOST_SQUARES = const(16)  # a hop keeps the parity of file and rank: a quarter of the board


class Hops:
    def __init__(self, game: Position) -> None:
        self._game = game
        self._cells = game.cells
        self.landings = bytearray(_MOST_SQUARES)
        self._hopped_from = bytearray(CELLS)

    def find(self, source: int, steps: tuple[int, ...], again: int, onward: int) -> int:
        """Count where hops take the card on `source`: `landings[1 : 1 + count]`."""
        cells, landings = self._cells, self.landings
        hopped_from = self._hopped_from
        card = cells[source]
        barred = self._game.barred(card)
        for square in landings:
            hopped_from[square] = 0
        # A breadth-first search. The card stays on `source`, so no chain ends there.
        landings[0] = source
        done = count = 0
        while done <= (count if again else 0):
            for step in steps:
                start = landings[done]
                while cells[start + step] & FACE == FACE_UP:
                    unlike, landing = cells[start + step] ^ card, start + step + step
                    if (unlike & SUIT and unlike & VALUE) or cells[landing] or hopped_from[landing]:
                        break
                    if barred and landing in barred:
                        break
                    hopped_from[landing] = start
                    count += 1
                    landings[count] = start = landing
                    if not onward:
                        break
            done += 1
        return count

    def tell(self, report: Report, clauses: list[Clause], source: int, target: int) -> bool:
        """Report a move as its hops, if one of the mover's `clauses` can make it so."""
        for values, way, steps, flags in clauses:
            if way == HOP and values >> (self._cells[source] & SHOWN) & 1:
                self.find(source, steps, flags & AGAIN, flags & ONWARD)
                if self._report(report, source, target):
                    return True
        return False

    def _report(self, report: Report, source: int, target: int) -> bool:
        """Report each hop to `target`, if the last search reached it."""
        hopped_from, card = self._hopped_from, self._cells[source]
        if not hopped_from[target]:
            return False
        while source != target:
            landing = target
            while hopped_from[landing] != source:
                landing = hopped_from[landing]
            report.add(HOPPED, source, landing, card)
            source = landing
        return True

"""The moves of a libre game that has `jump`, where each jump takes its prey at once."""

from __future__ import annotations

from engine.actions import STAY
from engine.board import PENDING
from engine.cards import VALUE
from engine.game import TURN
from engine.libre.rules.moves import Moves
from engine.libre.rules.words import AGAIN, HEADING, JUMP, ONWARD
from engine.report import CAPTURED, HOPPED


class Jumps(Moves):
    def play(self, source: int, target: int) -> None:
        """Set `PENDING` too, if a chain can go on."""
        game, cells = self._game, self._cells
        card, seat = cells[source], cells[TURN]
        step, odd = (target - source) >> 1, (target - source) & 1
        jumped, chain = False, 0
        for values, way, steps, flags in self.clauses[seat & game.sided]:
            if way != JUMP or odd or not target:
                break
            if values >> (card & VALUE) & 1 and step in steps and self._jumps(source, step):
                jumped, chain = True, chain | flags & (AGAIN | ONWARD)
        if not jumped:
            super().play(source, target)
            return
        if game.report:
            game.report.add(HOPPED, source, target, card)
        game.remove(source + step, CAPTURED)
        self._land(source, target)
        if chain and cells[target] == card:  # neither promoted nor cleared
            cells[PENDING] = target
            cells[HEADING] = 0 if chain & AGAIN else step & 0xFF
            if not self.find(seat, None):
                cells[PENDING] = cells[HEADING] = 0

    def _chain(self, side: int, source: int) -> int:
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

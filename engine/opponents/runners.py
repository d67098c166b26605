"""Cards with a clear run to their goal, over empty squares and cards that they can capture."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE_UP, SUIT, VALUE
from engine.game import TURN
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.march import March

_FARTHEST = const(4)  # steps; a longer run is too easily stopped
_RUNNER = const(1800)  # one action from winning, and halved for each one more
_MOST = const(4000)


class Runners:
    work: int  # that the last `lead` took

    def __init__(self, game: March) -> None:
        self._game = game
        self._kind = DECK | SUIT if "suit" in game.capture else DECK
        # By seat and square, the steps to where a card could win with its next action.
        unknown = b"\xff" * CELLS
        self.distances = (bytearray(unknown), bytearray(unknown))
        self._stack = bytearray(8 * _FARTHEST)  # squares that a run reaches, still to go on from

    def lead(self) -> int:
        """Give by how much the mover's runners are worth more than the enemy's."""
        cells, distances = self._game.cells, self.distances
        lead, self.work = 0, 20
        for square in self._game.grid.squares:
            card = cells[square]
            if card & FACE_UP:
                seat = card >> 5 & 1
                distance = distances[seat][square]
                if distance < _FARTHEST and self._is_clear(card, square, distances[seat]):
                    lead += (_RUNNER if seat == cells[TURN] else -_RUNNER) >> distance
        return max(-_MOST, min(lead, _MOST))

    def _is_clear(self, card: int, square: int, distances: bytearray) -> bool:
        cells, stack, steps = self._game.cells, self._stack, self._game.steps[card >> 5 & 1]
        kind, value, size = self._kind, card & VALUE, 0
        while distances[square]:
            self.work += 2
            for step in steps:
                if distances[square + step] < distances[square]:
                    there = cells[square + step]
                    if not there or ((there ^ card) & kind == DECK and there & VALUE <= value):
                        stack[size] = square + step
                        size += 1
            if not size:
                return False
            size -= 1
            square = stack[size]
        return True

"""Game 3: shorten your way to the enemy's king, and lengthen theirs to yours.

A way's length adds up the tolls of its squares: how long one may wait for a card to put on each.
"""

from __future__ import annotations

from engine import const
from engine.actions import PASS
from engine.cards import FACE, FACE_DOWN, FACE_UP, owner
from engine.grid import CELLS
from engine.opponents import HARD
from engine.opponents.rater import Rater

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame

_EMPTY = const(4)  # the toll of an empty square: one turn
_NEVER = const(255)  # and of one's own card, which no way need cross
_CAPTURE = const(180)
_RESCUE = const(12000)  # for covering a card that is beside one's king


def _pull(length: int) -> int:
    """Give the worth of having a way of that length: a short one outweighs many long ones."""
    return 8_000_000 // (length + 9) ** 3


class Paths(Rater):
    cost = 20

    def __init__(self, game: BoardGame) -> None:
        super().__init__(game)
        self.tolls = bytearray(CELLS)
        # The shortest ways through each square, its own toll included.
        self.attack = bytearray(CELLS)  # the mover's, on to the enemy's king
        self.danger = bytearray(CELLS)  # the enemy's, on to the mover's king
        self.approach = bytearray(CELLS)  # the enemy's, from their cards

    def may_end(self) -> bool:
        for index in range(self.count):
            action = self.actions[index]
            if action != PASS and self.game.cells[action] & FACE_DOWN:
                return True
        return self.game.score_decides and Rater.may_end(self)

    def prepare(self) -> Iterator[int]:
        enemy = 1 - self.seat
        if self.level >= HARD:
            yield from self._levy(enemy)
            self.wall = self._toll(enemy, self.game.in_hand())
            yield from self._spread(self.danger, self.seat, FACE_DOWN)
            yield from self._spread(self.approach, enemy, FACE)
        yield from self._levy(self.seat)
        yield from self._spread(self.attack, enemy, FACE_DOWN)

    def rate(self, action: int) -> int:
        cells, sides = self.game.cells, self.game.grid.sides
        covered, rescue, onward = cells[action], 0, _NEVER
        for side in sides:
            onward = min(onward, self.danger[action + side])
            if covered and cells[action + side] & FACE_DOWN:
                rescue |= _RESCUE * (owner(cells[action + side]) == self.seat)
        if self.level < HARD:
            return rescue + (covered and 2 * _NEVER) + self.tolls[action] - self.attack[action]
        # Defence: how much of its pull the enemy's best way through here loses to this card.
        if covered:
            rating = _CAPTURE + 5 * (_pull(onward) - _pull(onward + self.wall)) // 2
        else:
            through = self.approach[action] + self.danger[action] - _EMPTY
            rating = 2 * (_pull(through) - _pull(through - _EMPTY + self.wall))
        # Attack: the pull of the ways that it opens, and a quarter for those already open.
        for side in sides:
            if self.attack[action + side] < _NEVER:
                rating += _pull(self.attack[action + side]) >> 2 * self._in_reach(action + side)
        return rescue + min(rating, _RESCUE)

    def _in_reach(self, square: int) -> bool:
        """Say whether the mover already has a card beside `square`."""
        for side in self.game.grid.sides:  # noqa: SIM110 (any() would allocate a generator)
            if self.tolls[square + side] == _NEVER:
                return True
        return False

    def _toll(self, seat: int, card: int) -> int:
        """Give how long `seat`, whose cards are in `unseen`, may wait to cover `card`."""
        if self.level < HARD:
            return 3 * _EMPTY
        takers = 0
        for kind in range(32):
            if self.unseen[kind]:
                takers += not self.game.capture_refusal(FACE_UP | seat << 5 | kind, card)
        return 5 + 3 * sum(self.unseen) // (2 * takers + 1)

    def _levy(self, seat: int) -> Iterator[int]:
        self.count_unseen(seat)
        for square in self.game.grid.squares:
            card = self.game.cells[square]
            if card and owner(card) == seat:
                self.tolls[square] = _NEVER
            else:
                self.tolls[square] = self._toll(seat, card) if card & FACE_UP else _EMPTY
            yield 30 if card else 1

    def _spread(self, ways: bytearray, seat: int, face: int) -> Iterator[int]:
        """Fill `ways` with each square's distance from the cards of `seat` that show `face`."""
        cells, squares, sides = self.game.cells, self.game.grid.squares, self.game.grid.sides
        for square in range(CELLS):
            ways[square] = 0 if cells[square] & face and owner(cells[square]) == seat else _NEVER
        # Sweeps start from that seat's side, and go to and fro until one shortens nothing.
        backward, shortened = seat == 1, True
        while shortened:
            shortened = False
            for index in range(len(squares)):
                square = squares[-1 - index if backward else index]
                for side in sides:
                    way = ways[square + side] + self.tolls[square]
                    if way < ways[square]:
                        ways[square], shortened = way, True
            backward = not backward
            yield 120

"""Looks for a turn with which the next seat would win, were it to play now."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET
from engine.cards import FACE_UP
from engine.game import TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from engine.board import BoardGame

_SLICE = const(6)  # actions: some 20 ms
_MOST_TRIES = const(1500)  # some five seconds


class Lookout:
    """`square` is then that of the card that would win, or of where it would be placed; or 0."""

    def __init__(self, game: BoardGame) -> None:
        self.game, self.square = game, 0

    def search(self, actions: array[int]) -> Iterator[int]:
        """Between two slices the game is as it was. `actions` is written over."""
        game, cells = self.game, self.game.cells
        present, report, rival = bytes(cells), game.report, (game.turn() + 1) % game.seats
        for wait in self._tries(actions, present, rival):
            tried = bytes(cells)
            cells[:], game.report = present, report
            yield wait
            cells[:], game.report = tried, None
        cells[:], game.report = present, report

    def _guesses(self, present: bytes) -> Iterator[None]:
        """Set the game to each way in which the cards may lie, for all that the mover can tell."""
        yield

    def _outcomes(self, actions: array[int], count: int) -> int:
        """Put in place of any of the `actions` that chance decides its outcomes, and count all."""
        return count

    def _tries(self, actions: array[int], present: bytes, rival: int) -> Iterator[int]:
        game, cells, tries = self.game, self.game.cells, 0
        game.report = None
        for _ in self._guesses(present):
            cells[TURN] = rival
            # A position, the first action still to try from it, and the square that led there.
            todo = [(bytes(cells), 0, 0)]
            while todo:
                position, first, led = todo.pop()
                cells[:] = position
                for index in range(first, self._outcomes(actions, game.legal(actions))):
                    cells[:] = position
                    action = actions[index]
                    square = led or self._square_of(action)
                    game.apply(action)
                    tries += 1
                    if square and game.winners() == 1 << rival and "limit" not in game.reason():
                        self.square = square
                    if self.square or tries == _MOST_TRIES:
                        return
                    if not tries % _SLICE:
                        yield 0
                    if game.mid_turn() and not game.reason():
                        todo += [(position, index + 1, led), (bytes(cells), 0, square)]
                        break

    def _square_of(self, action: int) -> int:
        if action >= PASS:
            return 0
        return action >> 7 if self.game.cells[action >> 7] & FACE_UP else action & TARGET

"""`reach`, where nothing is ever taken: how far a seat's cards could walk if all else stood."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_UP
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ANY_VALUE, LEAP, OWNER, TRACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_OPEN = const(400)  # for a way through to the far rank
_STEP = const(25)  # less, for each step of that way
_LEVEL = const(10)  # against a defender, for the square of the ranks that it has come out
_ROOM = const(12)  # for each square within reach, while there is no such way


class Routes(Term):
    def __init__(self, judge: Judge, seat: int, wins: bool) -> None:
        super().__init__(judge)
        game = self.game
        own = game.moves.clauses[seat] if game.moves else ()
        self._steps = sorted(
            {
                step
                for clause in own
                for step in (game.around if clause[1] in (LEAP, TRACK) else clause[2])
            }
        )
        self._own = FACE_UP | seat << 5
        self._far = game.edges[1 - seat] + 1
        self._sign = (1 if wins else -1) * (1 - 2 * seat)
        races = game.seats == 1 or ("reach", 0, True, ANY_VALUE) in game.endings[1 - seat]
        self._defended = wins and not races
        self._distances = bytearray(CELLS)
        self._queue = bytearray(len(game.squares))

    def survey(self) -> Iterator[int]:
        """Let a seat that only defends come out level, so that it leaves no gap."""
        game, defender = self.game, 1 - (self._own >> 5 & 1)
        if self._defended:
            for square in game.squares:
                out = square // game.grid.stride - self._far
                self.judge.fields[defender][square] -= _LEVEL * out * out
        yield len(game.squares) // 2

    def worth(self) -> int:
        game, seen = self.game, self.judge.seen
        distances, queue = self._distances, self._queue
        done = count = 0
        for square in game.squares:
            distances[square] = 0
            if seen[square] & OWNER == self._own:
                queue[count] = square
                count += 1
        worth = 0
        while done < count:
            square = queue[done]
            done += 1
            if square // game.grid.stride == self._far:
                worth = _OPEN + _STEP * (8 - distances[square])
                break
            for step in self._steps:
                if not (seen[square + step] or distances[square + step]):
                    distances[square + step] = distances[square] + 1
                    queue[count] = square + step
                    count += 1
        self.judge.work += len(game.squares) // 5 + done * (2 + len(self._steps)) // 4
        return (worth or min(count * _ROOM, _OPEN)) * self._sign

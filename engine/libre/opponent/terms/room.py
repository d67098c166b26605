"""`block` and `stuck`: the squares that each seat can reach first, and those that a wall denies."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE_UP
from engine.game import TURN
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ANY_VALUE, BLOCKS, LEAP, SLIDE, TRACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.judge import Judge

_SQUARE = const(24)  # the worth of one that only one seat is near
_CRAMPED = (-150, -90, -60, -40, -26, -16, -8, -3, 0)  # of a card, by its open directions
_CUT = const(4)  # the rating of each square that is cut off from a card
_SHUT = const(3)  # and as so many more, of a direction


class Room(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.coarse = True
        game = self.game
        assert game.moves
        self._steps = [
            sorted(
                {it for clause in own if clause[1] not in (LEAP, TRACK) for it in clause[2]}
                or game.around
            )
            for own in game.moves.clauses
        ]
        self._slides = [any(clause[1] == SLIDE for clause in own) for own in game.moves.clauses]
        self._sign = -1 if ("stuck", 0, True, ANY_VALUE) in game.endings[0] else 1
        self._claims = bytearray(CELLS)  # a bit for each seat that gets there first
        self._heat = array("h", bytes(2 * CELLS))
        for heats in judge.heats:
            heats.append((self._heat, self._sign))

    def worth(self) -> int:
        game, seen, claims = self.game, self.judge.seen, self._claims
        for square in game.squares:
            claims[square] = 0
        worth = work = 0
        for square in game.squares:
            if seen[square] & FACE_UP:
                seat = seen[square] >> 5 & 1
                bit, slides = 1 << seat, self._slides[seat]
                ways = reach = 0
                for step in self._steps[seat]:
                    at = square + step
                    ways += not seen[at]
                    while not seen[at]:
                        claims[at] |= bit
                        reach += 1
                        at = at + step if slides else 0
                worth += (_CRAMPED[ways] + 2 * reach) * (1 - 2 * seat)
                work += 12 + reach
        for square in game.squares:  # what nobody reaches yet goes to whoever is beside it
            claim = claims[square]
            if not (claim or seen[square]):
                for step in game.around:
                    claim |= claims[square + step]
                claims[square] = claim
                work += 6
            worth += _SQUARE if claim == 1 else -_SQUARE if claim == 2 else 0
        self.judge.work += (work + 2 * len(game.squares)) // 3
        return worth * self._sign

    def prepare(self) -> None:
        """Rate each square by what it cuts off from the enemy, and for a wall, from the mover."""
        game, seen, heat = self.game, self.judge.seen, self._heat
        mover = game.cells[TURN]
        blocks, work = game.step(mover) & BLOCKS, 0
        for square in game.squares:
            heat[square] = 0
        for square in game.squares:
            seat = seen[square] >> 5 & 1
            if not seen[square] & FACE_UP:
                continue
            cut = _CUT if seat != mover else -_CUT if blocks else 0
            for step in self._steps[seat]:
                length = 0
                while not seen[square + (length + 1) * step] and (self._slides[seat] or not length):
                    length += 1
                heat[square + step] += _SHUT * cut * (length > 0)
                heat[square] += _CUT * (seat == mover and length > 0)  # the cramped should move
                for gone in range(length if cut else 0):
                    heat[square + (gone + 1) * step] += (length - gone) * cut
                work += 3 + 2 * length
        self.judge.work += (work + len(game.squares)) // 2

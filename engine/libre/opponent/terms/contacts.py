"""`stuck`, where every move takes: a card is worth what its company makes it."""

from __future__ import annotations

from array import array

from engine.cards import DECK, FACE_UP
from engine.grid import CELLS
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ANY_VALUE, LEAP, TRACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

# By the enemies that a card touches, and then by its friends: none, one or more. A card alone with
# one enemy is the worst. These were fitted to the exact results of random endgames.
_WORTHS = ((-18, -21, -1), (-33, 8, 1), (-5, -12, 12), (-3, 0, 0))


class Contacts(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        game = self.game
        own = game.moves.clauses[0] if game.moves else ()
        steps = {
            abs(step) for clause in own if clause[1] not in (LEAP, TRACK) for step in clause[2]
        } or game.axes
        self._around = tuple(steps) + tuple(-step for step in steps)
        self._near = self._around + (0,)
        self._sign = -1 if ("stuck", 0, True, ANY_VALUE) in game.endings[0] else 1
        self._heat = array("h", bytes(2 * CELLS))  # each card's worth to its owner
        for heats in judge.heats:
            heats.append((self._heat, self._sign))

    def survey(self) -> Iterator[int]:
        for square in self.game.squares:
            self._heat[square] = 0
        yield 8

    def change(self, square: int, old: int, new: int) -> int:
        seen, heat = self.judge.seen, self._heat
        gain = heat[square] if old & DECK else -heat[square]
        heat[square] = work = 0
        for offset in self._near:
            at = square + offset
            card = seen[at]
            if card & FACE_UP:
                enemies = friends = 0
                for step in self._around:
                    if seen[at + step] & FACE_UP:
                        if (seen[at + step] ^ card) & DECK:
                            enemies += 1
                        else:
                            friends += 1
                worth = _WORTHS[min(enemies, 3)][min(friends, 2)]
                gain += heat[at] - worth if card & DECK else worth - heat[at]
                heat[at] = worth
                work += len(self._near)
        self.judge.work += 1 + work // 2
        return gain * self._sign

"""Which cards would make a combination on a square, as a set of bits.

A card's mark has one bit for its value and one for its suit. Shifting a mark moves its value up or
down, so two cards give what a third must be in a few bit operations, for all 32 cards at once.
Runs of three stand for runs of any length here: this guides the players, and the rules do the
scoring.
"""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE_UP, VALUE
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame

_VALUES = const(0xFF)
_SUITS = const(0b1001001001 << 10)  # too far apart for a shift to turn one into another
ANY = const(_SUITS | _VALUES)
_SLOTS = const(37)  # no two bits are equal modulo this


def mark(card: int) -> int:
    return 1 << (card & VALUE) | 1 << 10 + 3 * (card >> 3 & 3)


class Wants:
    def __init__(self, game: BoardGame) -> None:
        kinds = game.rules["combinations"]
        self._alike = ("suit" in kinds) * _SUITS | ("value" in kinds) * _VALUES
        self._in_order = ("sequence" in kinds) * _VALUES
        self._game = game
        self.steps = game.grid.lines + tuple(
            -step for step in game.grid.lines
        )  # the ways that count
        self.marks = array("i", bytes(4 * CELLS))
        self.room = bytearray(CELLS)  # how much a run counts that each square would complete
        self._counts = bytearray(_SLOTS)  # of the cards to come that have each bit
        self._total = 1

    def survey(self, bits: int, shown: int) -> None:
        """Mark the face-up cards whose `bits` are `shown`. There is room on the empty squares."""
        cells = self._game.cells
        for square in self._game.grid.squares:
            card = cells[square]
            self.marks[square] = mark(card) if card & FACE_UP and card & bits == shown else 0
            self.room[square] = not card

    def expect(self, unseen: bytearray) -> None:
        """Take the cards to come from a count of each suit and value."""
        counts = self._counts
        for at in range(_SLOTS):
            counts[at] = 0
        for card in range(32):
            marked = mark(card)
            counts[(marked & _VALUES) % _SLOTS] += unseen[card]
            counts[(marked & _SUITS) % _SLOTS] += unseen[card]
        self._total = sum(unseen) or 1

    def odds(self, wanted: int) -> int:
        """Give the chance, in 64ths, that the next card is wanted."""
        suits = values = 0
        while wanted:
            bit = wanted & -wanted
            wanted ^= bit
            if bit & _VALUES:
                values += self._counts[bit % _SLOTS]
            else:
                suits += self._counts[bit % _SLOTS]
        return ((suits + values << 6) - (suits * values << 6) // self._total) // self._total

    def at(self, square: int) -> int:
        """Give the suits and values that would complete a run on `square`."""
        marks = self.marks
        alike = in_order = 0
        for step in self._game.grid.lines:
            after, before = marks[square + step], marks[square - step]
            if after:
                beyond = marks[square + 2 * step]
                alike |= after & (before | beyond)
                in_order |= after >> 1 & (beyond >> 2 | before << 1)
                in_order |= after << 1 & (beyond << 2 | before >> 1)
            if before:
                beyond = marks[square - 2 * step]
                alike |= before & beyond
                in_order |= before >> 1 & beyond >> 2 | before << 1 & beyond << 2
        return alike & self._alike | in_order & self._in_order

    def promise(self, square: int, marked: int) -> int:
        """Add up the odds of the runs that a card so marked on `square` leaves one card short."""
        marks, room, total = self.marks, self.room, 0
        for step in self.steps:
            near = marks[square + step]
            if near:  # side by side, and the third card goes at either end
                alike = near & marked & self._alike
                if room[square - step]:
                    run = marked >> 1 & near >> 2 | marked << 1 & near << 2
                    total += room[square - step] * self.odds(alike | run & self._in_order)
                if room[square + 2 * step]:
                    run = near >> 1 & marked >> 2 | near << 1 & marked << 2
                    total += room[square + 2 * step] * self.odds(alike | run & self._in_order)
            elif room[square + step] and marks[square + 2 * step]:  # it goes between
                far = marks[square + 2 * step]
                run = (far >> 1 & marked << 1 | far << 1 & marked >> 1) & self._in_order
                total += room[square + step] * self.odds(far & marked & self._alike | run)
        return total

"""What an action did, for animations, previews and explanations."""

from __future__ import annotations

from array import array

from engine import const

# An event is a kind and three numbers.
MOVED = const(1)  # source (0: the pile), target (0: off the board), card (`BORDER`: a wall)
HOPPED = const(2)  # source, target, card: one for each hop of a chain
TURNED = const(3)  # square, seat, card: turned face up
CAPTURED = const(4)  # square, seat that captures, card
TAKEN = const(5)  # square, seat that takes it, top card: it leaves the board
JOINED = const(6)  # square, seat, card: part of a combination, and it stays
DISCARDED = const(7)  # square (0: the pile), seat, card
BOUGHT = const(8)  # seat, lot, price
THREW = const(9)  # seat, party, lot that makes it the party (-1: it threw)
WITHDREW = const(10)  # seat, 0, amount taken from the pool
PAID = const(11)  # payer, payee, amount: to the horse or to customs
FLIPPED = const(12)  # square, seat that gains it, card as it now is
PROMOTED = const(13)  # square, seat, card as it now is
JUMPED = const(14)  # square, seat, card: it stays until the chain ends
REFILLED = const(15)  # hand square, seat, 0: the new card is left out, or a preview would show it
EARNED = const(16)  # 0, seat, 0: another turn
ROLLED = const(17)  # 0, seat, the throw
COVERED = const(18)  # square, seat that covers it, card

_MOST_EVENTS = const(48)  # a chain of 15 hops that ends in the middle of four full lines


class Report:
    """Event `n` is `events[4 * n : 4 * n + 4]`. A game with no report skips all this work."""

    def __init__(self) -> None:
        self.events = array("h", bytes(8 * _MOST_EVENTS))
        self.count = 0

    def add(self, kind: int, first: int, second: int, third: int) -> None:
        events, at = self.events, 4 * self.count
        if self.count == _MOST_EVENTS:
            return  # only two effects of a libre game get here, and the position shows the rest
        events[at] = kind
        events[at + 1] = first
        events[at + 2] = second
        events[at + 3] = third
        self.count += 1

    def find(self, kind: int) -> int:
        """Give the index in `events` of the first event of `kind`, or -1."""
        for at in range(0, 4 * self.count, 4):
            if self.events[at] == kind:
                return at
        return -1

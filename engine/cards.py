"""A card as one byte: `face (2 bits) | deck (1) | suit (2) | value - 1 (3)`."""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance

VALUE = const(0b0000_0111)
SUIT = const(0b0001_1000)  # hearts, clubs, diamonds, spades
DECK = const(0b0010_0000)  # set in seat 2's deck
IDENTITY = const(0b0011_1111)
FACE_UP = const(0b0100_0000)
FACE_DOWN = const(0b1000_0000)
FACE = const(0b1100_0000)  # a card has exactly one of the two; `card ^ FACE` turns it over

SUIT_LETTERS = "RGYBrgyb"  # by deck and suit


def owner(card: int) -> int:
    """Give the seat, from 0, whose deck holds `card`."""
    return card >> 5 & 1


def named(name: str) -> int:
    """Give the face-up card with a well-formed name, such as `8R` or `8r`."""
    return FACE_UP | SUIT_LETTERS.index(name[1]) << 3 | int(name[0]) - 1


def deck(seat: int, values: int) -> bytearray:
    """Give a seat's cards from 1 to `values`, face up and in order."""
    cards = bytearray(4 * values)
    for index in range(len(cards)):
        cards[index] = FACE_UP | seat << 5 | index // values << 3 | index % values
    return cards


def shuffle(cards: bytearray, chance: Chance) -> bytearray:
    """Shuffle `cards` in place, and give them back."""
    for last in range(len(cards) - 1, 0, -1):
        other = chance.below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards

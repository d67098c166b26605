"""What the parts of the libre rules share: their bytes of the position, and a key's clauses."""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

OWNER = const(0b0110_0000)  # `FACE_UP | DECK`: the bits that say whose card is in play on a square

# Nothing stacks and no combination breaks a tie, so those bytes of the position are put to use.
PILE_CARDS = const(104)  # 32 bytes for each seat's deck, from the bottom up
ON_BOARD = const(178)  # each seat's cards in play
TO_PLACE = const(180)  # each seat's cards in its pile and its hand
HEADING = const(182)  # in an `onward` chain, the low byte of the step that it must keep to

MANNERS = "empty taking again onward"  # the words that may end a move, in a clean file's order
OVER_A_CARD = "jump hop"  # the ways that go over a card, and so never land on one


def clauses(rules: Rules, key: str, seat: int = 0) -> list[list[str]]:
    """Give the words of each clause of a seat's rule, which the reader has checked."""
    value = (seat and rules.get(key + "_2")) or rules.get(key, "none")
    return [] if value == "none" else [clause.split() for clause in value.split(",")]


def number_in(words: list[str]) -> int:
    """Give the number that ends a clause, or 0."""
    return int(words[-1]) if words[-1].isdigit() else 0

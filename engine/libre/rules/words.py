"""What the parts of the libre rules share: their bytes of the position, and a key's clauses."""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

OWNER = const(0b0110_0000)  # `FACE_UP | DECK`: the bits that say whose card is in play on a square

# The built-in games' bytes for stacks, piles and ties are put to other uses.
PILE_CARDS = const(104)  # each side's pile in its half, from the bottom up; or a shared one in all
PILE_ROOM = const(64)
FACES = const(168)  # 16 bits: one more than the number for the last dice, which has a digit each
ON_BOARD = const(178)  # each side's cards in play
TO_PLACE = const(180)  # each side's cards in its pile and its hand
HEADING = const(182)  # in an `onward` chain, the low byte of the step that it must keep to
BEGUN = const(183)  # a bit for each seat that has had its first turn, where that matters
AT_STEP = const(184)  # which step of the turn is next, from 0
TOOK = const(185)  # whether the turn has taken or flipped anything so far
OUT = const(194)  # each seat's cards that have left the board
PLAYED = const(198)  # where each card of a turn of several steps was played, the last first
WALLS = const(201)  # how many squares have been blocked
THROW = const(202)  # the sum of the dice, or 0 until the turn's roll
COVERS = const(203)  # how many cards lie beneath others

# What a step of a turn allows.
PLACES = const(1)
MOVES = const(2)
BLOCKS = const(4)
USUAL = const(8)  # one of the first two, by whether the seat has a card to place
MAY = const(16)
REVEALS = const(32)
ROLLS = const(64)
MOST_STEPS = const(3)

# The ways to move. Jumps are listed first, so a from-to that two clauses give is the jump.
LONG_JUMP = const(-1)
JUMP = const(0)
STEP = const(1)
SLIDE = const(2)
PIPS = const(3)
COUNT = const(4)
HOP = const(5)
FLY = const(6)
LEAP = const(7)  # each of its steps is `step on the grid << 4 | files to the right + 8`
BY_THROW = const(8)
TRACK = const(9)  # its steps are the track's squares, and then 0 if a card may go out
EXIT = const(10)  # the `out` of another clause, as a clause of its own

# The flags of a way.
EMPTY = const(1)
TAKING = const(2)
AGAIN = const(4)
ONWARD = const(8)
DOWN = const(16)
THROWING = const(32)  # of an `EXIT` that needs a throw

# A set of values has a bit for each, less one, and `values >> (card & SHOWN) & 1` tests a card.
# One that is face down is shifted past them all, to the sign, which only `ANY_VALUE` has.
SHOWN = const(0b1000_0111)  # `FACE_DOWN | VALUE`
ANY_VALUE = const(-1)
EVERY_FACE = const(0xFF)

SMALL_PICTURES = const(6)  # the pictures of pieces up to this are simple enough for any cell

MANNERS = (
    "empty down taking again onward out"  # the words that may end a move, in a clean file's order
)
OVER_A_CARD = "jump hop"  # the ways that go over a card, and so never land on one


def clauses(rules: Rules, key: str, seat: int = 0) -> list[list[str]]:
    """Give the words of each clause of a seat's rule, which the reader has checked."""
    value = (seat and rules.get(key + "_2")) or rules.get(key, "none")
    return [] if value == "none" else [clause.split() for clause in value.split(",")]


def number_in(words: list[str]) -> int:
    """Give the number that ends a clause, or 0."""
    return int(words[-1]) if words[-1].isdigit() else 0

"""An action as a small int.

On a board it is `source << 7 | target`. Source 0 places the drawn card or turns one up; target 0
leaves the board. Everything else is `PASS` or above.
"""

from __future__ import annotations

from array import array

from engine import const

TARGET = const(0x7F)
PASS = const(0x4000)
STAY = const(0x4001)
DISCARD = const(0x4002)
ROLL = const(0x4003)
SWAP = const(0x4004)
BID = const(0x5000)  # plus the amount
THROWN = const(0x6000)  # a roll once the dice have fallen: plus the game's number for their faces

LOTS = ("horse", "customs", "bell", "hammer", "bell-hammer")  # what bids are for, in turn

MOST_ACTIONS = const(1024)  # game 10's first turn: 32 cards to 32 squares


def action_buffer(count: int = MOST_ACTIONS) -> array[int]:
    """Make a buffer for legal actions; by default, one that holds those of any position."""
    return array("H", range(count))  # from bytes, it would take the room twice

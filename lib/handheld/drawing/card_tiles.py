"""A card as tiles: a face that has its suit, under a stencil that cuts out its value."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE_DOWN, IDENTITY, VALUE
from handheld.drawing.colours import Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer

KING = const(0b0000_0001)  # in the value bits of a face-down card, as it is shown

# The pictures that a square can show. First come the 64 cards, in each palette.
BACKS = const(128)  # light and dark, and then the two with a king
EMPTY = const(132)  # plus a ground, up to `MISSING`
PIECES = const(136)  # light and dark, for each of the pictures that `Game.piece` numbers
MORE_GROUNDS = const(164)  # plus a ground that comes after `MISSING`

# The grounds of a libre game's empty squares, which are also the tiles of the sheet "grounds".
LINKED = const(1)  # to six neighbours
HAND = const(2)
MISSING = const(3)
HOLED = const(4)
FRAMED = const(5)
LINED = const(10)  # the middle of nine points, in reading order

# By palette, deck and suit, as `assets/art.txt` has them.
SUIT_INKS = (
    0xD81828, 0x088830, 0xA87000, 0x1850D8, 0xFF7878, 0x50E068, 0xFFE038, 0x70B0FF,
    0xD00060, 0x101018, 0xC89000, 0x1860F0, 0xFF5060, 0xFFFCF0, 0xFFD000, 0x4898FF,
)  # fmt: skip

# Tiles of the sheet "frames".
CURSOR = const(0)
SELECTED = const(1)
CAPTURE = const(2)
COMBINATION = const(3)
DARK_CURSOR = const(4)  # for a light card

# What a square can be marked with, and the sheet of each.
BIG_DOT = const(1)
SMALL_DOT = const(2)
PICK = const(3)
PREY = const(4)  # the badge of `CAPTURE`; that of `COMBINATION` follows
EXIT = const(6)
ALERT = const(7)
MARKS = ("", "target", "dot", "pick", "prey", "joined", "exit", "alert")


def picture_of(card: int) -> int:
    if card & FACE_DOWN:
        return BACKS + 2 * (card & KING) + (card >> 5 & 1)
    return card & IDENTITY | Palette.chosen << 6


def stencil_tile(card: int) -> int:
    """Give the stencil of a card that is face up."""
    return (card & DECK) >> 2 | card & VALUE


def draw_card(layer: Layer, card: int, x: int, y: int, shape: str = "") -> None:
    picture = picture_of(card)
    if card & FACE_DOWN:
        layer.sprite("backs" + shape, x, y, picture - BACKS)
    else:
        layer.sprite("faces" + shape, x, y, picture >> 3)
        layer.sprite("stencils", x, y, stencil_tile(card))

"""Cards, squares, dice and actions to and from text. Readers raise `ValueError`."""

from __future__ import annotations

from engine.actions import BID, PASS, ROLL, TARGET, THROWN
from engine.cards import DECK, FACE, FACE_DOWN, SUIT, SUIT_LETTERS, VALUE, named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.grid import Grid

FACES = ("1", "2", "3", "4", "5", "6", "bell", "hammer")  # the marked face of each die

_FILES = "abcdefghijklmnop"
_WORDS = ("pass", "stay", "discard", "roll", "swap")  # from `PASS` up


def card_text(card: int) -> str:
    back = "#" if card & FACE_DOWN else ""
    return back + str((card & VALUE) + 1) + SUIT_LETTERS[(card & (DECK | SUIT)) >> 3]


def read_card(text: str) -> int:
    name = text[1:] if text.startswith("#") else text
    if len(name) != 2 or name[0] not in "12345678" or name[1] not in SUIT_LETTERS:
        raise ValueError(f"'{text}' is not a card, such as 8R, 8r or #1B")
    return named(name) if name == text else named(name) ^ FACE


def read_square(grid: Grid, text: str) -> int:
    if (
        len(text) != 2
        or text[0] not in _FILES[: grid.files]
        or text[1] not in "12345678"[: grid.ranks]
    ):
        raise ValueError(f"'{text}' is not a square from a1 to {grid.name(grid.squares[-1])}")
    return grid.square(_FILES.index(text[0]), int(text[1]) - 1)


def action_text(game: Game, action: int) -> str:
    if action >= THROWN:
        action = ROLL
    if action >= BID:
        return f"bid {action - BID}"
    if action >= PASS:
        return _WORDS[action - PASS]
    grid = game.grid
    if not grid:  # with no board to give it squares, it is its number
        return str(action)
    source, target = action >> 7, action & TARGET
    ending = grid.name(target) if target else "out"
    return grid.name(source) + "-" + ending if source else ending


def read_action(game: Game, text: str) -> int:
    """Read an action that is well written. Whether it is legal is the match's to say."""
    words = text.lower().split()
    name = "".join(words)
    if name in _WORDS:
        return PASS + _WORDS.index(name)
    if len(words) == 2 and words[0] == "bid" and not words[1].strip("0123456789"):
        # No purse reaches four figures, so any longer bid is as much too high as this one.
        return BID + (int(words[1]) if len(words[1].lstrip("0")) < 4 else 1000)
    grid = game.grid
    if not grid:
        raise ValueError(f"'{text}' is not an action, such as bid 7, pass or roll")
    ends = name.split("-")
    if len(ends) > 2 or max(len(end) for end in ends) > 3 or not name:
        raise ValueError(f"'{text}' is not an action, such as d4, e4-e5, e8-out, stay or pass")
    if len(ends) == 1:
        return read_square(grid, name)
    return read_square(grid, ends[0]) << 7 | (0 if ends[1] == "out" else read_square(grid, ends[1]))

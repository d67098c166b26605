"""How long a game lasts, if nobody has measured it."""

from __future__ import annotations

from engine import const
from engine.seats import seat_count
from handheld.builtins import ready_rules
from handheld.library.shelves import facts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

_TURNS_A_MINUTE = const(6)
_ROUND_MINUTES = (2, 3, 5, 10, 15, 20, 30, 45, 60)
_DECK = const(32)  # cards
_TURNS_ON_A_TRACK = const(30)  # for each piece of a side


def minutes_for(turns: int) -> int:
    return min((abs(it * _TURNS_A_MINUTE - turns), it) for it in _ROUND_MINUTES)[1]


def estimated_minutes(assets: str, rules: Rules) -> int:
    """A variant of a built-in game lasts as its parent does, for as many cards."""
    parent = ready_rules(rules["based_on"])
    if not parent:
        return minutes_on_its_board(rules)
    turns = _TURNS_A_MINUTE * facts_of(assets, rules["based_on"])[1]
    return _within_limit(rules, turns * _values(rules) // _values(parent))


def minutes_on_its_board(rules: Rules) -> int:
    """Placing fills the board or empties the piles, and moving takes about a turn for a square.

    A test holds this to the games that have been measured.
    """
    files, ranks = rules.get("board", "8x8").split("x")
    turns, seats, pile = int(files) * int(ranks), min(seat_count(rules), 2), rules.get("pile", "")
    pieces = int(pile) if pile.isdigit() else _DECK
    if "track" in rules:
        return _within_limit(rules, _TURNS_ON_A_TRACK * max(pieces, 2))
    turns = min(turns, pieces * seats) if rules.get("move") == "none" else turns * seats // 2
    return _within_limit(rules, turns if rules.get("win") == "none" else 2 * turns // 3)


def _within_limit(rules: Rules, turns: int) -> int:
    return minutes_for(min(turns, int(rules.get("turn_limit", turns))))


def _values(rules: Rules) -> int:
    return int(rules.get("values", "1")[-1])

"""What steps, marked squares and `most` cannot go with. Only a file that has them loads this."""

from __future__ import annotations

from engine.libre.rules.facts import (
    areas,
    corners,
    has_deck,
    has_word,
    marks,
    pile_size,
    sides,
    turns,
)
from engine.libre.rules.words import clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

    Found = Iterator[tuple[str, str, tuple[object, ...]]]  # the key at fault, a code, its values

_AWAITED = "group cross out taken left lost"  # the conditions that can wait for a reply
_NOT_DIAGONAL = "ahead side back straight any"


def conflicts(rules: Rules, lines: dict[str, int]) -> Found:
    """Find the faults. A parent's `swap` that the changes have left no room for is dropped."""
    if (
        "swap" in rules
        and "swap" not in lines
        and not (rules["players"] == "2" and _can_swap(rules))
    ):
        del rules["swap"]
    files, ranks = map(int, rules["board"].split("x"))
    for key in ("target", "target_2", "safe", "reserved", "bonus"):
        for area in areas(rules, key):
            if corners(area)[2] >= files or corners(area)[3] >= ranks:
                yield key, "off-board", (area, rules["board"])
    for key in ("move", "move_2") if rules["must"] in ("most", "best") else ():
        for words in clauses(rules, key):
            if "jump" in words and "again" in words and has_word(words, _NOT_DIAGONAL):
                yield key, "not-diagonal", ([" ".join(words)], [rules["must"]])
    yield from _turn_faults(rules)


def _turn_faults(rules: Rules) -> Found:
    if "block" not in rules:
        for key in ("turn", "turn_2", "first_turn"):
            if "block" in rules.get(key, ""):
                yield key, "no-block", ()
    if rules["players"] == "1":
        for key in ("swap", "reply"):
            if key in rules:
                yield key, "needs-two", ([key],)
    elif "swap" in rules and not _can_swap(rules):
        yield "swap", "swap", ()
    for key in ("win", "win_2") if "reply" in rules else ():
        for words in clauses(rules, key):
            if not has_word(words, _AWAITED):
                yield key, "reply", ([" ".join(words)], _AWAITED.split())


def _can_swap(rules: Rules) -> bool:
    files, ranks = rules["board"].split("x")
    connects = any("connect" in words for words in sides(rules, "win") + sides(rules, "lose"))
    plain = pile_size(rules, 0) and pile_size(rules, 1) and not has_deck(rules)
    simple = not marks(rules) and len(turns(rules)[2]) == 1
    return bool(plain) and simple and (files == ranks or not connects)

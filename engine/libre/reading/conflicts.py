"""What the language's further words cannot go with. Only a file that has some loads this."""

from __future__ import annotations

from engine import const
from engine.libre.rules.facts import (
    areas,
    corners,
    has_deck,
    has_word,
    marks,
    pile_size,
    side_count,
    sides,
    track_of,
    turns,
)
from engine.libre.rules.words import clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

    Found = Iterator[tuple[str, str, tuple[object, ...]]]  # the key at fault, a code, its values

_AWAITED = "group cross out taken left lost"  # the conditions that can wait for a reply
_NEED_OWNERS = "flip surrounded cross lines files cards"  # words that a shared pile refuses
_LONGEST_TRACK = const(32)
_NOT_DIAGONAL = "ahead side back straight any"


def conflicts(rules: Rules, lines: dict[str, int]) -> Found:
    """Find the faults. A parent's `swap` that the changes have left no room for is dropped."""
    if (
        "swap" in rules
        and "swap" not in lines
        and not (side_count(rules) == 2 and _can_swap(rules))
    ):
        del rules["swap"]
    files, ranks = map(int, rules["board"].split("x"))
    for key in ("target", "target_2", "safe", "reserved", "bonus", "track", "track_2"):
        for area in areas(rules, key):
            left, low, right, high = corners(area)
            if max(left, right) >= files or max(low, high) >= ranks:
                yield key, "off-board", (area, rules["board"])
    for key in ("move", "move_2") if rules["must"] in ("most", "best") else ():
        for words in clauses(rules, key):
            if "jump" in words and "again" in words and has_word(words, _NOT_DIAGONAL):
                yield key, "not-diagonal", ([" ".join(words)], [rules["must"]])
    yield from _turn_faults(rules)
    yield from _card_faults(rules)
    yield from _dice_faults(rules)
    if rules["pile"] == "shared":
        yield from _shared_faults(rules)
    elif rules["players"] > "2":
        yield "players", "needs-shared", ()
    elif rules.get("pile_2") == "shared":
        yield "pile_2", "not-shared", (["pile_2"],)


def _shared_faults(rules: Rules) -> Found:
    for key in rules:
        if (key.endswith("_2") and key != "rank_2") or key in ("swap", "reply"):
            yield key, "not-shared", ([key],)
    for key in ("effect", "win", "lose", "score"):
        for word in rules[key].replace(",", "").split():
            if word in _NEED_OWNERS.split():
                yield key, "not-shared", ([word],)


def _card_faults(rules: Rules) -> Found:
    if "hand" in rules and rules["pile"] != "deck":
        yield "hand", "needs-deck", ()
    if "captured" in rules and rules["players"] == "1":
        yield "captured", "needs-two", (["captured"],)
    for seat in range(side_count(rules)):
        key, words = "place" + "_2" * seat, clauses(rules, "place", seat)[0]
        if "cover" in words and sides(rules, "move"):
            yield key, "cover-moves", ()
        if "discard" in words and any(it[2:] == ("*", seat) for it in marks(rules)):
            yield key, "discard-hand", ()


def _dice_faults(rules: Rules) -> Found:
    rolling = [key for key in ("turn", "turn_2", "first_turn") if "roll" in rules.get(key, "")]
    if rolling and "dice" not in rules:
        yield rolling[0], "no-dice", ()
    for seat in range(side_count(rules)):
        track = track_of(rules, seat)
        if len(track) > _LONGEST_TRACK or len(set(track)) < len(track):
            yield "track" + "_2" * seat, "track", (_LONGEST_TRACK,)
        for key in ("place", "move"):
            for words in clauses(rules, key, seat):
                if has_word(words, "thrown track") and not rolling:
                    yield key + "_2" * seat, "no-roll", ([" ".join(words)],)
                elif "track" in words and not track:
                    yield key + "_2" * seat, "no-track", ()


def _turn_faults(rules: Rules) -> Found:
    if "block" not in rules:
        for key in ("turn", "turn_2", "first_turn"):
            if "block" in rules.get(key, ""):
                yield key, "no-block", ()
    if rules["players"] == "1":
        for key in ("swap", "reply"):
            if key in rules:
                yield key, "needs-two", ([key],)
    elif "swap" in rules and side_count(rules) == 2 and not _can_swap(rules):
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

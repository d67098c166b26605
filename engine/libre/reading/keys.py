"""The keys of `based_on = libre`, and what they must be together: see docs/inventors/libre.md."""

from __future__ import annotations

from engine import const
from engine.actions import MOST_ACTIONS
from engine.libre.rules.setup import marks, most_actions, pile_size
from engine.libre.rules.words import clauses
from engine.variant.fault import Fault, VariantError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules
    from engine.variant.families import Choose

    Found = Iterator[tuple[str, str, tuple[object, ...]]]  # the key at fault, a code, its values

MOST_SAVED = const(1300)  # bytes of JSON for the rules in a save, apart from their names

KEYS = b"""
players | 2 | number 1 2 | libre |
board | 8x8 | board | libre |
values | 1-8 | span 1-2 1-3 1-4 1-5 1-6 1-7 1-8 | libre |
capture | any | word suit-and-value suit value any none | libre |
combinations | suit, value, sequence | words suit value sequence | libre |
combination_length | 3 | number 2 8 | libre | 2 3 4 5 6 7 8
turn_limit | 1000 | number 1 1000 | libre | 10 20 30 40 60 100 200 500 1000
quiet_limit | 60 | number 1 1000 | libre | 10 20 30 60 100 1000
rank_8 | | rank | libre |
rank_7 | | rank | libre |
rank_6 | | rank | libre |
rank_5 | | rank | libre |
rank_4 | | rank | libre |
rank_3 | | rank | libre |
rank_2 | | rank | libre |
rank_1 | | rank | libre |
neighbours | 8 | word 4 6 8 | libre |
pile | 0 | pile | libre |
pile_2 | | pile | libre |
place | anywhere | place | libre |
place_2 | | place | libre |
move | none | move | libre |
move_2 | | move | libre |
must | no | word yes no | libre |
effect | none | effect | libre |
win | none | conditions | libre |
win_2 | | conditions | libre |
lose | none | conditions | libre |
lose_2 | | conditions | libre |
score | none | score | libre |
points | | points | libre |
"""


def canonical(key: str, text: str, choose: Choose) -> str:
    from engine.libre.reading import clauses as language

    return language.canonical(key, text, choose)


def is_idle(key: str, rules: Rules) -> bool:
    from engine.libre.reading import idle

    return idle.is_idle(key, rules)


def check(rules: Rules, lines: dict[str, int]) -> None:
    """Refuse keys that cannot go together. Then leave out what says nothing: a save is small."""
    for key in list(rules):
        if _is_key(key) and not rules[key]:
            del rules[key]
    rules["seats"] = rules["players"]  # what is checked for one number may not suit the other
    _refuse(_faults(rules), rules, lines)
    for key in list(filter(_is_key, rules)):
        if key.startswith("rank_"):
            rules[key] = rules[key].rstrip(". ")
        unused = key.startswith("combination") and "combination" not in rules["effect"]
        if unused or not rules[key]:
            del rules[key]
    _refuse(_excess(rules), rules, lines)


def _is_key(key: str) -> bool:
    return ("\n" + key + " |").encode() in KEYS


def _refuse(found: Found, rules: Rules, lines: dict[str, int]) -> None:
    faults: dict[str, Fault] = {}
    for key, code, values in found:
        key = key if key in rules else key.replace("_2", "")  # Dark's rule is then Light's
        # What no line says is laid to `based_on`; but a parent's rank, to the board that it spoils.
        cause = "board" if code in ("no-rank", "long-rank") else ""
        line = lines.get(key) or lines.get(cause) or lines.get("based_on", 0)
        faults[f"{line:04} {key} {code}"] = Fault(line, code, values)
    if faults:
        raise VariantError([faults[order] for order in sorted(faults)[:8]])


def _faults(rules: Rules) -> Found:
    seats = range(int(rules["players"]))
    yield from _diagram(rules)
    if not any(pile_size(rules, seat) or clauses(rules, "move", seat) for seat in seats):
        yield "move", "no-play", ()
    ends = any(clauses(rules, key, seat) for key in ("win", "lose") for seat in seats)
    if not ends and rules["score"] == "none":
        yield "win", "no-end", ()
    if "lines" in rules["score"] and "points" not in rules:
        yield "score", "no-points", ()
    has_prey = rules["capture"] != "none"
    effect_takes = any(
        # A line is of the mover's own cards, which are prey only in a solitaire.
        verb == "clear"
        or (has_prey and verb != "promote" and pattern != "line")
        or (has_prey and verb == "take" and len(seats) == 1)
        for verb, pattern, *_ in clauses(rules, "effect")
    )
    for seat in seats if not effect_takes else ():
        suffix = "_2" if seat else ""
        if any("taking" in words for words in clauses(rules, "place", seat)):
            yield "place" + suffix, "nothing-takes", ()
        for words in clauses(rules, "move", seat):
            lands = "jump" in words or not ("hop" in words or "empty" in words)
            if "taking" in words and not (has_prey and lands):
                yield "move" + suffix, "nothing-takes", ()


def _diagram(rules: Rules) -> Found:
    board = rules["board"]
    files, ranks = map(int, board.split("x"))
    for key in rules:
        if key.startswith("rank_") and int(key[-1]) > ranks:
            yield key, "no-rank", ([key], board)
        elif key.startswith("rank_") and len(rules[key].split()) > files:
            yield key, "long-rank", ([key], len(rules[key].split()), board)
    walls, dealt = 0, [0, 0]
    for file, rank, mark, seat in marks(rules):
        if file >= files:
            continue
        key, size = "rank_" + str(rank + 1), pile_size(rules, seat)
        walls += mark in "-*"
        dealt[seat] += mark == "?"
        if mark in "?*" and not size:
            yield key, "no-pile", (mark,)
        elif mark == "?" and dealt[seat] == size + 1:
            yield key, "small-pile", (size,)
        elif walls == files * ranks:
            yield key, "no-squares", ()


def _excess(rules: Rules) -> Found:
    """Find what is sound, but too much for a buffer or for a save."""
    if most_actions(rules) > MOST_ACTIONS:  # only in a solitaire: two seats have 32 x 32 at most
        yield "move", "many-actions", (MOST_ACTIONS,)
    keys = list(filter(_is_key, rules)) + ["based_on", "family", "seats"]
    size = sum(len(key) + len(rules[key]) + len('"": "", ') for key in keys)
    if size > MOST_SAVED:
        longest = max((len(rules[key]), key) for key in keys)[1]
        yield longest, "too-long", (size, MOST_SAVED)

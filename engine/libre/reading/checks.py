"""What the keys of a libre game must be together."""

from __future__ import annotations

from engine import const
from engine.actions import MOST_ACTIONS
from engine.libre.rules.facts import (
    cloth_of,
    extra_bytes,
    has_backs,
    has_word,
    marks,
    most_actions,
    pile_size,
    side_count,
    steps_of,
    without_values,
)
from engine.libre.rules.words import BLOCKS, REVEALS, clauses
from engine.variant.fault import Fault, VariantError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

    Found = Iterator[tuple[str, str, tuple[object, ...]]]  # the key at fault, a code, its values

MOST_SAVED = const(1300)  # bytes of JSON for the rules in a save, apart from their names

# At these values they are left out, so that rules which do without them are as they always were.
_UNSAID = "turn=usual block=none bonus=none swap=no reply=no dice=none hand=open captured=gone"
_FURTHER = "turn turn_2 first_turn bonus swap reply target target_2 safe reserved hand captured"
_FURTHER_WORDS = "most best shared cover discard thrown track"
_ALL_VALUES = "1 2 3 4 5 6 7 8 "


def check(rules: Rules, lines: dict[str, int], table: bytes) -> None:
    """Refuse keys that cannot go together. Then leave out what says nothing: a save is small."""
    keys = [key for key in rules if ("\n" + key + " |").encode() in table]
    for key in keys:
        if not rules[key] or key + "=" + rules[key] in _UNSAID.split():
            del rules[key]
    for key in () if has_backs(rules) else keys:  # only a face-down card has none of the values
        if key in rules and key.split("_")[0] in ("move", "effect", "win", "lose"):
            rules[key] = rules[key].replace(_ALL_VALUES, "")
    # What is checked for one seat may not suit two. A shared pile is the same for two or more.
    most = max(rules["players"], rules["seats"][-1:])
    varies = rules["pile"] == "shared" and rules["players"] > "1" and most > "2"
    rules["seats"] = "2-" + most if varies else rules["players"]
    _refuse(_faults(rules, lines), rules, lines)
    for key in [key for key in keys if key in rules]:
        if key.startswith("rank_"):
            rules[key] = rules[key].rstrip(". ")
        effects = rules["effect"] + rules.get("effect_2", "")
        unused = key.startswith("combination") and "combination" not in effects
        if unused or not rules[key]:
            del rules[key]
    _refuse(_excess(rules, [key for key in keys if key in rules]), rules, lines)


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


def _faults(rules: Rules, lines: dict[str, int]) -> Found:
    seats = range(side_count(rules))
    yield from _diagram(rules)
    if _goes_further(rules):
        from engine.libre.reading.conflicts import conflicts

        yield from conflicts(rules, lines)
    # A cloth that is only inherited gives way.
    if (
        "cloth" in lines
        and "hexagons" in rules.get("cloth", "")
        and cloth_of(rules)[0] != "hexagons"
    ):
        yield "cloth", "hexagons" if rules["neighbours"] == "6" else "six-neighbours", ()
    if rules["players"] == "1" and "surrounded" in rules["effect"]:
        yield "effect", "needs-two", (["surrounded"],)
    plays = any(pile_size(rules, seat) or clauses(rules, "move", seat) for seat in seats)
    if not (
        plays or any(step & (BLOCKS | REVEALS) for seat in seats for step in steps_of(rules, seat))
    ):
        yield "move", "no-play", ()
    ends = any(clauses(rules, key, seat) for key in ("win", "lose") for seat in seats)
    if not ends and rules["score"] == "none":
        yield "win", "no-end", ()
    if "lines" in rules["score"] and "points" not in rules:
        yield "score", "no-points", ()
    has_prey = rules["capture"] != "none" or has_backs(rules)
    for seat in seats:
        suffix = "_2" if seat else ""
        if any(
            # A line is of the mover's own cards, which are prey only where there is one side.
            verb == "clear"
            or (has_prey and verb != "promote" and pattern != "line")
            or (has_prey and verb == "take" and len(seats) == 1)
            for verb, pattern, *_ in map(without_values, clauses(rules, "effect", seat))
        ):
            continue
        if any("taking" in words for words in clauses(rules, "place", seat)):
            yield "place" + suffix, "nothing-takes", ()
        for words in clauses(rules, "move", seat):
            lands = "jump" in words or not ("hop" in words or "empty" in words)
            if "taking" in words and not (has_prey and lands):
                yield "move" + suffix, "nothing-takes", ()


def _goes_further(rules: Rules) -> bool:
    """Say whether a file has anything that `conflicts` knows of."""
    if rules["players"] > "2" or has_word(list(rules), _FURTHER + " track track_2"):
        return True
    keys = [key for key in rules if key.split("_")[0] in ("must", "pile", "place", "move")]
    return any(word in rules[key] for key in keys for word in _FURTHER_WORDS.split())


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
        dealt[seat] += mark in "?!"
        if mark in "?!*" and not size:
            yield key, "no-pile", (mark,)
        elif mark in "?!" and dealt[seat] == size + 1:
            yield key, "small-pile", (size,)
        elif walls == files * ranks:
            yield key, "no-squares", ()


def _excess(rules: Rules, keys: list[str]) -> Found:
    """Find what is sound, but too much for a buffer or for a save."""
    if most_actions(rules) > MOST_ACTIONS:
        yield "move", "many-actions", (MOST_ACTIONS,)
    keys += ["based_on", "family", "seats"]
    size = sum(len(key) + len(rules[key].encode()) + len('"": "", ') for key in keys)
    size += sum(extra_bytes(rules))
    if size > MOST_SAVED:
        longest = max((len(rules[key]), key) for key in keys)[1]
        yield longest, "too-long", (size, MOST_SAVED)

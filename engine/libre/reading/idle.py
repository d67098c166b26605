"""The keys of a libre game that its other keys leave nothing to change."""

from __future__ import annotations

from engine.libre.rules.facts import (
    covers,
    free_moves,
    has_backs,
    has_deck,
    has_word,
    marks,
    minds_neighbours,
    one_way,
    side_count,
    sides,
    steps_of,
    to_place,
    values_in,
)
from engine.libre.rules.words import USUAL, clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules


def is_idle(key: str, rules: Rules) -> bool:
    seats = range(side_count(rules))
    if key == "values":
        return not has_deck(rules)
    if key == "neighbours":
        return not minds_neighbours(rules)
    if key == "capture":
        return not _minds_capture(rules, seats)
    if key == "must":
        if rules[key] in ("most", "best") and any("jump" in it for it in sides(rules, "move")):
            return False
        return not any(_may_decline(rules, seat) for seat in seats)
    if key == "quiet_limit":  # a very low one is reached before all the seats have passed
        by_passing = int(rules[key]) < max(2, int(rules["seats"][-1:]))
        return not by_passing and not any(_may_dawdle(rules, seat) for seat in seats)
    return False


def _minds_capture(rules: Rules, seats: range) -> bool:
    if covers(rules):
        return True
    if not (any(map(_takes_prey, sides(rules, "move"))) or _has_effect(rules, "take flip")):
        return False
    # Where all cards are alike there is only `none` to choose, which must leave a game to play.
    cards = {mark.upper() for _, _, mark, _ in marks(rules) if len(mark) == 2}
    alike = cards <= {"1R"} and not (has_deck(rules) or _has_effect(rules, "promote"))
    if not alike or rules["capture"] == "none" or has_backs(rules) or "captured" in rules:
        return True
    return any(free_moves(rules, seat) or _places_freely(rules, seat) for seat in seats)


def _may_decline(rules: Rules, seat: int) -> bool:
    """Say whether a seat may have the choice of taking something, or of not doing so."""
    moves, has_prey = clauses(rules, "move", seat), rules["capture"] != "none" or has_backs(rules)
    if _has_effect(rules, "take flip clear" if has_prey else "clear"):
        if _places_freely(rules, seat):
            return True
    elif not (has_prey and any(map(_takes_prey, moves))):
        return False
    chains = any("jump" in words and has_word(words, "again onward") for words in moves)
    # Where a turn has steps of its own, there may be something else to do at one of them.
    other = any("out" in words for words in moves) or set(steps_of(rules, seat)) != {USUAL}
    return chains or other or bool(free_moves(rules, seat))


def _may_dawdle(rules: Rules, seat: int) -> bool:
    """Say whether a seat has a move or a roll that may be a quiet turn."""
    return "dice" in rules or any(
        "side" in words or values_in(words) & ~one_way(rules, seat)
        for words in free_moves(rules, seat)
    )


def _places_freely(rules: Rules, seat: int) -> bool:
    has_cards = to_place(rules, seat) > 0 or "captured" in rules
    return has_cards and "taking" not in clauses(rules, "place", seat)[0]


def _takes_prey(words: list[str]) -> bool:
    return "jump" in words or not has_word(words, "hop empty")


def _has_effect(rules: Rules, verbs: str) -> bool:
    return any(has_word(words, verbs) for words in sides(rules, "effect"))

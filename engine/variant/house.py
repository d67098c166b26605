"""House rules: a game's keys, stepped through their sensible values with two buttons."""

from __future__ import annotations

from engine.variant import VariantError, amend
from engine.variant.keys import Keys
from engine.variant.values import most_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

_STRIPS = "4x1 5x1 6x1 7x1 8x1 10x1 12x1 16x1"


def keys(rules: Rules) -> list[str]:
    """List the keys that `step` can change in this game."""
    declared = Keys(rules["family"])
    return [
        name
        for name in declared.names()
        if name in rules
        and not (name == "values" and rules.get("layout"))  # the layout names the cards
        and _choices(rules, declared, name)
        and not declared.is_idle(name, rules)
    ]


def step(rules: Rules, key: str, direction: int) -> Rules:
    """Give `rules` with the next value of `key` that plays, or the one before if `direction` < 0.

    The values wrap round, and other keys follow where they must.
    """
    choices = _choices(rules, Keys(rules["family"]), key)
    at = choices.index(rules[key])
    for _ in range(len(choices) - 1):
        at = (at + (-1 if direction < 0 else 1)) % len(choices)
        options = _followers(rules, key, choices[at])
        options[key] = choices[at]
        try:
            return amend(rules, options)
        except VariantError:
            pass
    return rules.copy()


def _choices(rules: Rules, declared: Keys, name: str) -> list[str]:
    """List a key's values, with the present one in its place even if a file chose it."""
    key, present = declared.key(name), rules[name]
    if key.kind in ("word", "span"):
        steps = key.steps() or key.allowed
        return steps if present in steps else steps + [present]
    if key.kind == "words":
        return _selections(key.allowed)
    if key.kind == "numbers":
        by_file = _file_numbers(rules["board"])
        return ["ranks", by_file] + ([] if present in ("ranks", by_file) else [present])
    in_a_strip = key.kind == "board" and declared.has_trait("strip")
    choices = _STRIPS.split() if in_a_strip else key.steps()
    if choices and present not in choices:
        choices.insert(sum(_size(choice) < _size(present) for choice in choices), present)
    return choices


def _selections(words: list[str]) -> list[str]:
    """List every choice of one or more of `words`, the longest first."""
    chosen: list[list[str]] = [[]]
    for word in reversed(words):
        chosen = [[word] + others for others in chosen] + chosen
    return [", ".join(it) for size in range(len(words), 0, -1) for it in chosen if len(it) == size]


def _followers(rules: Rules, key: str, value: str) -> dict[str, str]:
    options = {}
    if key == "purse":
        options["ante"] = str(min(int(rules["ante"]), int(value)))
    elif key == "board" and "values" in rules:
        # A deal that was as large as its board allowed grows again with the board.
        values, room = int(rules["values"][-1]), _room(rules, value)
        if values > room or values == _room(rules, rules["board"]):
            options["values"] = f"1-{room}"
        if rules.get("numbers", "ranks") != "ranks":
            options["numbers"] = _file_numbers(value)
    return options


def _room(rules: Rules, board: str) -> int:
    """Give the highest value that plays well on `board`."""
    # Cards that cannot capture need empty squares to step on.
    squares = _size(board) // (2 if rules.get("capture") == "none" else 1)
    return max(2, most_values(Keys(rules["family"]), rules, squares))


def _file_numbers(board: str) -> str:
    """Number up to eight files from the left, and more than that outward from the middle."""
    files = int(board.split("x")[0])
    if files <= 8:
        return " ".join(str(file + 1) for file in range(files))
    return " ".join(str(abs(2 * file + 1 - files) // 2 + 1) for file in range(files))


def _size(value: str) -> int:
    """Give a number, or a board's count of squares."""
    size = 1
    for factor in value.split("x"):
        size *= int(factor)
    return size

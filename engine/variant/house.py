"""House rules: a game's keys, stepped through their sensible values with two buttons."""

from __future__ import annotations

from engine.variant import VariantError, amend
from engine.variant.values import KEYS, WORDS, most_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

# Split by `|`, and rising where they are sizes.
_CHOICES = {
    "board": "4x4|6x4|5x5|8x4|6x6|8x6|7x7|8x8|16x4",
    "line": "2|3|4|5|6|7|8",
    "combination_length": "2|3|4|5|6|7|8",
    "combinations": "suit, value, sequence|suit, value|suit, sequence|value, sequence|"
    "suit|value|sequence",
    "turn_limit": "10|20|30|40|60|100|200|500|1000",
    "quiet_limit": "10|20|30|50|100|1000",
    "purse": "10|20|30|40|60|100|200|500|999",
    "ante": "1|2|3|5|8|12|20|30|50|100",
}
_ROWS = "4x1|5x1|6x1|7x1|8x1|10x1|12x1|16x1"


def keys(rules: Rules) -> list[str]:
    """List the keys that `step` can change in this game."""
    fixed = ["players", "layout", "layout_2"]
    if rules.get("layout"):
        fixed.append("values")  # the layout names the cards
    return [key for key in KEYS if key in rules and key not in fixed]


def step(rules: Rules, key: str, direction: int) -> Rules:
    """Give `rules` with the next value of `key` that plays, or the one before if `direction` < 0.

    The values wrap round, and other keys follow where they must.
    """
    choices = _choices(rules, key)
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


def _choices(rules: Rules, key: str) -> list[str]:
    """List a key's values, with the present one in its place even if a file chose it."""
    present = rules[key]
    if key in WORDS:
        return WORDS[key].split()
    if key == "numbers":
        by_file = _file_numbers(rules["board"])
        return ["ranks", by_file] + ([] if present in ("ranks", by_file) else [present])
    in_a_row = key == "board" and rules["family"] == "place row"
    choices = (_ROWS if in_a_row else _CHOICES[key]).split("|")
    if present not in choices:
        choices.insert(sum(_size(choice) < _size(present) for choice in choices), present)
    return choices


def _followers(rules: Rules, key: str, value: str) -> dict[str, str]:
    options = {}
    if key == "purse":
        options["ante"] = str(min(int(rules["ante"]), int(value)))
    elif key == "board":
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
    return max(2, most_values(rules, _size(board) // (2 if rules.get("capture") == "none" else 1)))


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

"""The keys: what each may be, and what they must be together."""

from __future__ import annotations

from engine.variant.fault import refusal, unknown
from engine.variant.lines import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

# The keys that change a rule, in the order in which they are shown.
KEYS = (
    "players",
    "board",
    "values",
    "layout",
    "layout_2",
    "goal",
    "capture",
    "steps",
    "jumps",
    "line",
    "combinations",
    "combination_length",
    "numbers",
    "discard",
    "turn_limit",
    "quiet_limit",
    "purse",
    "ante",
    "all_blank",
    "exempt",
)
WORDS = {
    "values": "1-2 1-3 1-4 1-5 1-6 1-7 1-8",
    "goal": "exit king cross",
    "capture": "suit-and-value suit value any none",
    "steps": "forward any",
    "jumps": "yes no",
    "discard": "last-resort optional",
    "all_blank": "thrower everyone nothing",
    "exempt": "cards holders",
}


def value_of(base: Rules, key: str, text: str) -> str:
    """Give a line's value as a clean file writes it, if the game `base` has that key."""
    if not key:
        raise refusal("heading" if text.startswith("[") else "no-equals", text[:24])
    if key in base or key in ("name", "about"):
        return _canonical(base, key, text)
    if key in KEYS:
        raise refusal("unused-key", base["based_on"], key)
    raise unknown("key", key, ["based_on", "name", "about"] + [key for key in KEYS if key in base])


def check_fit(rules: Rules, lines: dict[str, int]) -> None:
    """Refuse keys that cannot go together, at the last of their `lines`."""

    def last(*keys: str) -> int:
        return max(lines.get(key, 0) for key in keys)

    if "ante" in rules:
        if int(rules["ante"]) > int(rules["purse"]):
            raise refusal("ante", rules["ante"], rules["purse"], line=last("ante", "purse"))
        return
    files, ranks = map(int, rules["board"].split("x"))
    if ranks % 2 and ("layout" in rules or rules["family"] == "place paths"):
        raise refusal("odd-ranks", f"{files}x{ranks + 1}", line=last("board"))
    most = most_values(rules, files * ranks)
    if int(rules["values"][-1]) > most:
        code = "deal" if most > 1 else "small-board"
        raise refusal(code, rules["values"], rules["board"], most, line=last("board", "values"))
    numbers = rules.get("numbers", "ranks").split()
    if numbers != ["ranks"] and len(numbers) != files:
        raise refusal("number-count", len(numbers), files, line=last("board", "numbers"))
    for key in ("layout", "layout_2"):
        if rules.get(key):
            from engine.variant.layout import check_layout

            check_layout(rules, key, last(key) or last("board", "values", "goal"))


def most_values(rules: Rules, squares: int) -> int:
    """Give the highest value with which the shuffled cards fit on so many squares."""
    # A deck in each half and both decks on the board come to the same: eight cards a value.
    dealt = rules.get("layout") == "" or rules["family"].startswith("reveal")
    return min(squares // 8, 8) if dealt else 8


def _canonical(base: Rules, key: str, text: str) -> str:
    if key in ("name", "about"):
        return text[: 40 if key == "name" else 120].rstrip()
    value = fold(text)
    if key.startswith("layout"):
        from engine.variant.layout import canonical_layout

        return canonical_layout(value)
    if key == "board":
        return _board(value)
    words = value.replace(",", " ").split()
    if key == "combinations":
        kinds = ["suit", "value", "sequence"]
        for word in words or [""]:
            if word not in kinds:
                raise unknown("value", word, kinds)
        return ", ".join(kind for kind in kinds if kind in words)
    if key == "numbers":
        if words == ["ranks"] or (words and all(1 <= _number(word) <= 8 for word in words)):
            return " ".join(word.lstrip("0") for word in words)
        raise refusal("numbers")
    word = "-".join(value.replace("-", " ").replace("_", " ").split())
    if key in WORDS:
        if key == "jumps":
            word = (
                "yes" if word in ("true", "si", "si\u0301") else "no" if word == "false" else word
            )
        if word not in WORDS[key].split():
            raise refusal(key) if key == "values" else unknown("value", text, WORDS[key].split())
        return word
    if key in KEYS:
        return _count(key, value, base["seats"])
    if word != base[key].replace(" ", "-"):
        from engine.variant.spelling import find_id

        if key != "based_on" or not find_id(text, [base[key]]):
            raise refusal("twice" if key == "based_on" else "fixed", key)
    return base[key]


def _board(value: str) -> str:
    sizes = [_number(size.strip()) for size in value.split("x")]
    if len(sizes) != 2 or min(sizes) < 1 or sizes[1] > 8 or sizes[0] > (8 if sizes[1] > 4 else 16):
        raise refusal("board")
    return f"{sizes[0]}x{sizes[1]}"


def _count(key: str, value: str, seats: str) -> str:
    least, most = 2, 8
    if key == "players":
        least, most = int(seats[0]), int(seats[-1])
    elif key not in ("line", "combination_length"):
        least, most = 1, 1000 if key.endswith("limit") else 999
    if not least <= _number(value) <= most:
        raise refusal("range", key, least, most)
    return str(_number(value))


def _number(text: str) -> int:
    """Give a whole number written in digits alone, or else -1."""
    return int(text, 10) if 0 < len(text) < 9 and not text.strip("0123456789") else -1

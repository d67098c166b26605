"""A key and its value as typed, to the same as a clean file writes them; and what fits together."""

from __future__ import annotations

from engine.variant.fault import refusal
from engine.variant.folding import find_id, fold
from engine.variant.keys import Keys
from engine.variant.naming import is_text, kept

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.variant.games import Builtins
    from engine.variant.keys import Key
    from engine.variant.vocabulary import Vocabulary


class Reader:
    """Reads the lines of a variant of `base`. With `builtins`, they may be in any language.

    `parent` is the game that the file names, where that is one of the shelf.
    """

    def __init__(self, base: Rules, builtins: Builtins | None = None, parent: str = "") -> None:
        self.keys = Keys(base["family"])
        self.family = base["family"].split()[-1] if self.keys.own else ""  # as a `Fault` has it
        self._parent = parent or base["based_on"]
        self._base = base
        self._builtins = builtins
        self._vocabulary: Vocabulary | None = None

    def vocabulary(self) -> Vocabulary:
        if not self._vocabulary:
            from engine.variant.vocabulary import Vocabulary

            self._vocabulary = Vocabulary(self._builtins, self.family)
        return self._vocabulary

    def forget(self) -> None:
        """Let the spellings go, which take much of a board's heap."""
        self._vocabulary = None

    def key(self, typed: str, text: str) -> str:
        """Give the key of a line, if the game has it."""
        if not typed:
            raise refusal("heading" if text[:1] == "[" and "]" in text else "no-equals", text[:24])
        if typed in self._base or is_text(typed):
            return typed
        return self.vocabulary().key(typed, self._base, self.keys, self._parent)

    def value(self, name: str, text: str) -> str:
        if is_text(name):
            return kept(name, text)
        if name in ("based_on", "family", "seats") or name not in self.keys:
            return self._unchanged(name, text)
        key, value = self.keys.key(name), fold(text)
        kind = key.kind
        if kind == "word":
            return self.choose(name, text, key.allowed)
        if kind == "words":
            return self._some(key, value)
        if kind == "number":
            return _count(name, value, key.allowed[0], key.allowed[1])
        if kind == "seats":
            return _count(name, value, self._base["seats"][0], self._base["seats"][-1])
        if kind == "span":
            span = "-".join(self._pair(value.replace("..", "-").replace("_", "-"), "-", "to"))
            if span not in key.allowed:
                raise refusal(name)
            return span
        if kind == "board":
            return self._board(value)
        if kind == "numbers":
            return self._numbers(name, value)
        if kind == "layout":
            from engine.variant.layout import canonical_layout

            return canonical_layout("" if self._means(name, value, "none") else value)
        assert self.keys.own  # only a family's own table can name another kind
        return self.keys.own.canonical(name, text, self.choose)

    def choose(self, key: str, text: str, allowed: list[str]) -> str:
        """Give the one of `allowed` that `text` spells, or raise."""
        word = fold(text)
        return word if word in allowed else self.vocabulary().choose(key, text, allowed)

    def check(self, rules: Rules, lines: dict[str, int]) -> None:
        """Refuse keys that cannot go together, at the last of their `lines`."""
        if "ante" in rules and int(rules["ante"]) > int(rules["purse"]):
            line = _last(lines, "ante", "purse")
            raise refusal("ante", rules["ante"], rules["purse"], line=line)
        if "board" in rules:
            self._check_board(rules, lines)
        if self.keys.own:
            self.keys.own.check(rules, lines)

    def _check_board(self, rules: Rules, lines: dict[str, int]) -> None:
        board = rules["board"]
        files, ranks = map(int, board.split("x"))
        if ranks % 2 and ("layout" in rules or self.keys.has_trait("halves")):
            raise refusal("odd-ranks", f"{files}x{ranks + 1}", line=_last(lines, "board"))
        most = most_values(self.keys, rules, files * ranks)
        if int(rules.get("values", "0")[-1]) > most:
            code = "deal" if most > 1 else "small-board"
            raise refusal(code, rules["values"], board, most, line=_last(lines, "board", "values"))
        numbers = rules.get("numbers", "ranks").split()
        if numbers != ["ranks"] and len(numbers) != files:
            line = _last(lines, "board", "numbers")
            raise refusal("number-count", len(numbers), files, line=line)
        for key in ("layout", "layout_2"):
            if rules.get(key):
                from engine.variant.layout import check_layout

                check_layout(rules, key, lines.get(key) or _last(lines, "board", "values", "goal"))

    def _unchanged(self, key: str, text: str) -> str:
        """Let a file repeat what comes with its game."""
        value = self._parent if key == "based_on" else self._base[key]
        same = text == value or (key == "based_on" and find_id(text, [value]))
        if key == "seats" and text == value[-1] == self._base.get("players"):
            return value  # a copy of a game from when it had only that many seats
        if not (same or self.vocabulary().repeats(key, text, value)):
            raise refusal("twice" if key == "based_on" else "fixed", [key])
        return self._base[key]

    def _means(self, key: str, value: str, word: str) -> bool:
        """Say whether a value that is otherwise written in figures is a spelling of `word`."""
        if value == word:
            return True
        return value[:1].isalpha() and bool(self.vocabulary().meaning(value, [word], key))

    def _pair(self, value: str, sign: str, word: str) -> list[str]:
        """Give the two ends of `1-4` or `1 to 4`, and whatever is there of anything else."""
        parts = value.replace(sign, " ").split()
        if len(parts) == 3 and self._means("", parts[1], word):
            parts.pop(1)
        return parts

    def _board(self, value: str) -> str:
        sizes = [whole_number(size) for size in self._pair(value.replace("*", "x"), "x", "by")]
        if len(sizes) == 2 and 1 <= sizes[1] <= 8 and 1 <= sizes[0] <= (8 if sizes[1] > 4 else 16):
            return f"{sizes[0]}x{sizes[1]}"
        raise refusal("board")

    def _numbers(self, key: str, value: str) -> str:
        words = value.replace(",", " ").split()
        if self._means(key, " ".join(words), "ranks"):
            return "ranks"
        if words and all(1 <= whole_number(word) <= 8 for word in words):
            return " ".join(word.lstrip("0") for word in words)
        raise refusal("numbers")

    def _some(self, key: Key, value: str) -> str:
        words = value.replace(",", " ").replace(";", " ").split() or [""]
        chosen = [
            self.choose(key.name, word, key.allowed)
            for at, word in enumerate(words)
            if word in key.allowed or not (0 < at < len(words) - 1 and self._means("", word, "and"))
        ]
        return ", ".join(word for word in key.allowed if word in chosen)


def most_values(keys: Keys, rules: Rules, squares: int) -> int:
    """Give the highest value with which the shuffled cards fit on so many squares."""
    # A deck in each half and both decks on the board come to the same: eight cards a value.
    dealt = rules.get("layout") == "" or keys.has_trait("dealt")
    return min(squares // 8, 8) if dealt else 8


def _last(lines: dict[str, int], *keys: str) -> int:
    return max(lines.get(key, 0) for key in keys)


def _count(key: str, value: str, least: str, most: str) -> str:
    if not int(least) <= whole_number(value) <= int(most):
        raise refusal("range", [key], int(least), int(most))
    return str(whole_number(value))


def whole_number(text: str) -> int:
    """Give a whole number written in digits alone, or else -1."""
    return int(text, 10) if 0 < len(text) < 9 and not text.strip("0123456789") else -1

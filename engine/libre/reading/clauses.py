"""The values of a libre game's own keys, from any spelling and order to the clean one."""

from __future__ import annotations

from engine import const
from engine.libre.rules.words import MANNERS, MOST_STEPS, OVER_A_CARD
from engine.variant.fault import VariantError, refusal
from engine.variant.folding import fold
from engine.variant.values import whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variant.families import Choose

# Each list is in the order in which a clean file writes its words.
PLACES = "drop beside home track taking anywhere cover discard"
WAYS = "step slide pips count fly jump hop leap thrown track"
DIRECTIONS = "ahead slant side back straight diagonal any"
VERBS = "take flip clear promote"
PATTERNS = "flanked touching line combination surrounded"
CONDITIONS = "line reach connect group cross taken left lost stuck out"
STEPS = "place move usual block reveal roll"
SCORES = "none taken cards lines files"
HANDS = "pair two-pair three run flush full four flush-run"

_OF_A_CARD = "line reach connect"  # the conditions that values may come before
_BLOCKINGS = "step slide fly"
_LISTS = "points target safe reserved track"  # the keys that are empty where others are `none`
_DIGITS = "1 2 3 4 5 6 7 8"
_FILES = "abcdefghijklmnop"
_MOST_MOVES = const(8)
_MOST_EFFECTS = const(2)
_MOST_BLOCKINGS = const(2)
_MOST_CONDITIONS = const(9)
_MOST_DICE = const(4)
_MOST_PIECES = const(64)
_MOST_MARKS = const(200)  # far too many for a rank, and few enough for the heap
_LONGEST_QUOTED = const(110)  # letters: a clause with every word


def canonical(key: str, text: str, choose: Choose) -> str:
    if key.startswith("rank_"):
        return _rank(text)
    parser, kind = _Parser(key, choose), key.replace("first_", "").split("_")[0]
    if not text and (kind != key or kind in _LISTS.split()):
        return ""
    if kind in ("swap", "reply"):
        return choose(key, text, ["yes", "no"])
    parts = [part.split() for part in fold(text).replace(";", ",").split(",") if part.strip()]
    words = [word for part in parts for word in part] or [""]
    if kind == "pile":
        return parser.pile(" ".join(words))
    if kind == "score":
        return parser.score(words)
    if kind != "turn" and len(words) == 1 and parser.is_none(words[0]):
        if kind in _LISTS.split():
            return ""
        return "anywhere" if kind == "place" else "none"
    if kind in ("target", "safe", "reserved", "bonus"):
        return parser.squares(words)
    if kind == "track":
        return " ".join(map(_run, words))
    if kind == "dice":
        return _dice(words)
    if kind == "place":
        return parser.place(words)
    if kind == "points":
        return parser.points(parts or [words])
    if kind == "move":
        clause, most = parser.move, _MOST_MOVES
    elif kind == "effect":
        clause, most = parser.effect, _MOST_EFFECTS
    elif kind == "turn":
        clause, most = parser.step, MOST_STEPS
    elif kind == "block":
        clause, most = parser.blocking, _MOST_BLOCKINGS
    else:
        clause, most = parser.condition, _MOST_CONDITIONS
    if len(parts) > most:
        raise refusal("many-clauses", [key], most)
    value = ", ".join(clause(part) for part in parts or [words])
    if value.startswith("may "):
        raise refusal("may-first")
    return value


def _rank(text: str) -> str:
    """Read marks with or without spaces between them."""
    text, at = text.replace("…", "..."), 0
    marks: list[str] = []
    while at < len(text) and len(marks) < _MOST_MARKS:
        first = text[at : at + 1]
        mark = text[at : at + (2 if first in "12345678" else 4 if first == "(" else 1)]
        at += len(mark)
        card = mark[1:3] if first + mark[3:] == "()" else mark
        is_card = len(card) == 2 and card[:1] in "12345678" and card[1:] in "RGYBrgyb"
        if fold(mark) == "-":  # any dash
            marks.append("-")
        elif mark in ".XO?!*" or is_card:
            marks.append(mark)
        elif mark not in " ,":
            raise refusal("mark", text[at - len(mark) :].split()[0][:24])
    return " ".join(marks)


class _Parser:
    def __init__(self, key: str, choose: Choose) -> None:
        self._key = key
        self._choose = choose

    def is_none(self, word: str) -> bool:
        known = " ".join((PLACES, CONDITIONS)).split()  # spared a search of every language
        return word not in known and self._spells(word, "none")

    def pile(self, text: str) -> str:
        if text[:1].isalpha():
            try:
                return self._word(text, "deck shared none").replace("none", "0")
            except VariantError:
                pass
        elif 0 <= whole_number(text) <= _MOST_PIECES:
            return str(whole_number(text))
        raise refusal("pile", [self._key])

    def place(self, words: list[str]) -> str:
        chosen = [self._word(word, PLACES) for word in words]
        return " ".join(_among(PLACES, chosen)).replace(" anywhere", "")

    def score(self, words: list[str]) -> str:
        chosen = [self._word(word, SCORES + " fewest") for word in words]
        kinds = _among(SCORES, chosen)
        if len(kinds) != 1 or (kinds == ["none"] and "fewest" in chosen):
            raise refusal("score")
        return ("fewest " if "fewest" in chosen else "") + kinds[0]

    def points(self, parts: list[list[str]]) -> str:
        worth: dict[str, str] = {}
        for words in parts:
            numbers = [word for word in words if whole_number(word) >= 0]
            name = self._word("-".join(word for word in words if word not in numbers), HANDS)
            points = self._amount(name, numbers, 0, 255)
            if worth.setdefault(name, points) != points:
                raise refusal("twice", [name])
        return ", ".join(worth[name] for name in _among(HANDS, list(worth)))

    def squares(self, words: list[str]) -> str:
        """Read a list of squares, with the values of `reserved` or the `taking` of `bonus`."""
        values, words = leading_values(words) if self._key == "reserved" else ([], words)
        taking: list[str] = []
        areas: list[str] = []
        for word in words:
            if self._key == "bonus" and not word[1:2].isdigit():
                taking = [self._word(word, "taking")]
            elif _area(word) not in areas:
                areas.append(_area(word))
        if self._key == "reserved" and not (values and areas):
            raise refusal("reserved")
        return " ".join(values + taking + areas)

    def step(self, words: list[str]) -> str:
        chosen = [self._word(words[0], STEPS + " may")]
        chosen += [self._word(word, STEPS + " or") for word in words[1:]]
        may = chosen[0] == "may"
        step = " ".join(chosen[may:]).replace("move or place", "place or move")
        if step not in STEPS.split() + ["place or move"]:
            raise refusal("step", " ".join(words)[:_LONGEST_QUOTED])
        return "may " * may + step

    def blocking(self, words: list[str]) -> str:
        chosen = [self._word(word, _BLOCKINGS + " " + DIRECTIONS) for word in words]
        if len(_among(WAYS, chosen)) != 1:
            raise refusal("way", " ".join(words)[:_LONGEST_QUOTED], _BLOCKINGS.split())
        return self.move(words)

    def move(self, words: list[str]) -> str:
        clause, chosen, sizes = " ".join(words)[:_LONGEST_QUOTED], [], []
        for word in words:
            word = word.replace("×", "x")
            if word[:1].isdigit() and "x" in word:
                sizes.append(sorted(map(whole_number, word.split("x"))))
            elif word[:1].isdigit():
                chosen += _values(word)
            else:
                rest = DIRECTIONS + " long " + MANNERS
                slot = rest if _among(WAYS, chosen) else WAYS
                chosen.append(self._word(word, WAYS + " " + rest, slot))
        ways, directions = _among(WAYS, chosen), _among(DIRECTIONS, chosen)
        if len(ways) != 1:
            raise refusal("way", clause, WAYS.split())
        if ways == ["leap"] or sizes:
            size = sizes[0] if len(sizes) == 1 and ways == ["leap"] else []
            fits = len(size) == 2 and size[0] >= 0 and 0 < size[1] <= 7
            if not fits or directions not in ([], ["ahead"]):
                raise refusal("leap", clause)
            ways.append(f"{size[0]}x{size[1]}")
        elif not directions and ways[0] not in ("fly", "track"):
            raise refusal("direction", clause, DIRECTIONS.split())
        if "long" in chosen and ways != ["jump"]:
            raise refusal("long", clause)
        chains = _among("again onward", chosen)
        if len(chains) > (ways[0] in OVER_A_CARD.split()):
            raise refusal("chain", clause)
        implied = DIRECTIONS if ways[0] in ("fly", "track") else ""
        implied += " ahead side back" if "straight" in chosen or "any" in chosen else ""
        implied += " slant" if "diagonal" in chosen else ""
        ways += _among("long", chosen) + [it for it in directions if it not in implied.split()]
        return _for_values(_among(_DIGITS, chosen), " ".join(ways + _among(MANNERS, chosen)))

    def effect(self, words: list[str]) -> str:
        values, words = leading_values(words)
        verb = self._word(words[0] if words else "", VERBS)
        if verb == "promote":
            return _for_values(values, self._amount(verb, words[1:], 2, 8))
        if len(words) < 2:
            raise refusal("pattern", [verb], PATTERNS.split())
        pattern = self._word(words[1], PATTERNS)
        if pattern == "line":
            pattern = self._amount(pattern, words[2:], 2, 16)
        elif pattern == "flanked" and words[2:]:
            pattern = self._amount(pattern, words[2:], 1, 14)
        else:
            pattern = _alone(pattern, words[2:])
        return _for_values(values, verb + " " + pattern)

    def condition(self, words: list[str]) -> str:
        values, words = leading_values(words)
        name = self._word(words[0] if words else "", _OF_A_CARD if values else CONDITIONS)
        limits = {"line": (2, 16), "taken": (1, 999), "left": (0, 127), "lost": (1, 8)}
        limits["out"] = (1, 128)
        if name == "lost" and words[1:] and self._spells(words[1], "down"):
            return _alone("lost down", words[2:])
        if name in limits:
            return _for_values(values, self._amount(name, words[1:], *limits[name]))
        return _for_values(values, _alone(name, words[1:]))

    def _word(self, word: str, allowed: str, offered: str = "") -> str:
        """Give the one of `allowed` that `word` spells. A fault lists `offered`, if it is given."""
        try:
            return self._choose(self._key.replace("_2", ""), word, allowed.split())
        except VariantError as error:
            if offered and error.faults[0].code == "unknown-value":
                error.faults[0].values = (word[:24], offered.split())
            raise

    def _spells(self, word: str, wanted: str) -> bool:
        try:
            return not word[:1].isdigit() and self._word(word, wanted) == wanted
        except VariantError:
            return False

    def _amount(self, name: str, rest: list[str], least: int, most: int) -> str:
        if not (rest and least <= whole_number(rest[0]) <= most):
            raise refusal("amount", [name], least, most)
        return _alone(f"{name} {whole_number(rest[0])}", rest[1:])


def _alone(clause: str, rest: list[str]) -> str:
    """Give a whole clause, and refuse any word after it."""
    if rest:
        raise refusal("extra-word", rest[0][:24], [clause])
    return clause


def _among(words: str, chosen: list[str]) -> list[str]:
    return [word for word in words.split() if word in chosen]


def leading_values(words: list[str]) -> tuple[list[str], list[str]]:
    """Give the values that a clause begins with, and the rest of it."""
    values: list[str] = []
    while words and words[0][:1].isdigit():
        values += _values(words[0])
        words = words[1:]
    return _among(_DIGITS, values), words


def _for_values(values: list[str], clause: str) -> str:
    return " ".join(values + [clause])


def _area(word: str) -> str:
    """Give a square as it is, and a rectangle from its lower left corner."""
    ends = _ends(word)
    files, ranks = sorted(end[:1] for end in ends), sorted(end[1:] for end in ends)
    first, last = files[0] + ranks[0], files[-1] + ranks[-1]
    return first if first == last else first + "-" + last


def _run(word: str) -> str:
    """Give a square, or a run of them along a rank or a file."""
    first, last = _ends(word)[0], _ends(word)[-1]
    if first[:1] != last[:1] and first[1:] != last[1:]:
        raise refusal("run", word)
    return first if first == last else word


def _ends(word: str) -> list[str]:
    ends = word.split("-")
    is_square = (len(it) == 2 and it[:1] in _FILES and it[1:] in _DIGITS for it in ends)
    if len(ends) > 2 or not all(is_square):
        raise refusal("square", word[:24])
    return ends


def _dice(words: list[str]) -> str:
    dice = [[whole_number(end) for end in word.split("-")] for word in words]
    if len(dice) > _MOST_DICE or not all(len(it) == 2 and 0 <= it[0] <= it[1] <= 9 for it in dice):
        raise refusal("dice")
    return " ".join(f"{least}-{most}" for least, most in dice)


def _values(word: str) -> list[str]:
    """Give the values that `3` or `1-3` stands for."""
    ends = [whole_number(end) for end in word.split("-")]
    if len(ends) > 2 or not 1 <= ends[0] <= ends[-1] <= 8:
        raise refusal("move-values", word[:24])
    return [str(value) for value in range(ends[0], ends[-1] + 1)]

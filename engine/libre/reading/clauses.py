"""The values of a libre game's own keys, from any spelling and order to the clean one."""

from __future__ import annotations

from engine import const
from engine.libre.rules.words import MANNERS, OVER_A_CARD
from engine.variant.fault import VariantError, refusal
from engine.variant.folding import fold
from engine.variant.values import whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variant.families import Choose

# Each list is in the order in which a clean file writes its words.
PLACES = "drop beside home taking anywhere"
WAYS = "step slide pips count fly jump hop"
DIRECTIONS = "ahead slant side back straight diagonal any"
VERBS = "take flip clear promote"
PATTERNS = "flanked touching line combination"
CONDITIONS = "line reach connect group cross taken left lost stuck"
SCORES = "none taken cards lines files"
HANDS = "pair two-pair three run flush full four flush-run"

_MOST_MOVES = const(8)
_MOST_EFFECTS = const(2)
_MOST_CONDITIONS = const(9)
_MOST_PIECES = const(64)
_MOST_MARKS = const(200)  # far too many for a rank, and few enough for the heap
_LONGEST_QUOTED = const(110)  # letters: a clause with every word


def canonical(key: str, text: str, choose: Choose) -> str:
    if key.startswith("rank_"):
        return _rank(text)
    if not text and (key == "points" or key.endswith("_2")):
        return ""
    parser, kind = _Parser(key, choose), key.split("_")[0]
    parts = [part.split() for part in fold(text).replace(";", ",").split(",") if part.strip()]
    words = [word for part in parts for word in part] or [""]
    if kind == "pile":
        return parser.pile(" ".join(words))
    if kind == "score":
        return parser.score(words)
    if len(words) == 1 and parser.is_none(words[0]):
        return {"place": "anywhere", "points": ""}.get(kind, "none")
    if kind == "place":
        return parser.place(words)
    if kind == "points":
        return parser.points(parts or [words])
    if kind == "move":
        clause, most = parser.move, _MOST_MOVES
    elif kind == "effect":
        clause, most = parser.effect, _MOST_EFFECTS
    else:
        clause, most = parser.condition, _MOST_CONDITIONS
    if len(parts) > most:
        raise refusal("many-clauses", [key], most)
    return ", ".join(clause(part) for part in parts or [words])


def _rank(text: str) -> str:
    """Read marks with or without spaces between them."""
    text, at = text.replace("…", "..."), 0
    marks: list[str] = []
    while at < len(text) and len(marks) < _MOST_MARKS:
        mark = text[at : at + (2 if text[at : at + 1] in "12345678" else 1)]
        at += len(mark)
        if fold(mark) == "-":  # any dash
            marks.append("-")
        elif mark in ".XO?*" or (len(mark) == 2 and mark[1] in "RGYBrgyb"):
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
        try:
            return word not in known and self._word(word, "none") == "none"
        except VariantError:
            return False

    def pile(self, text: str) -> str:
        if text[:1].isalpha():
            try:
                return "deck" if self._word(text, "deck none") == "deck" else "0"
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

    def move(self, words: list[str]) -> str:
        clause, chosen = " ".join(words)[:_LONGEST_QUOTED], []
        for word in words:
            if word[:1].isdigit():
                chosen += _values(word)
            else:
                slot = DIRECTIONS + " " + MANNERS if _among(WAYS, chosen) else WAYS
                chosen.append(self._word(word, " ".join((WAYS, DIRECTIONS, MANNERS)), slot))
        ways, directions = _among(WAYS, chosen), _among(DIRECTIONS, chosen)
        if len(ways) != 1:
            raise refusal("way", clause, WAYS.split())
        if not directions and ways != ["fly"]:
            raise refusal("direction", clause, DIRECTIONS.split())
        chains = _among("again onward", chosen)
        if len(chains) > (ways[0] in OVER_A_CARD.split()):
            raise refusal("chain", clause)
        implied = DIRECTIONS if ways == ["fly"] else ""
        implied += " ahead side back" if "straight" in chosen or "any" in chosen else ""
        implied += " slant" if "diagonal" in chosen else ""
        directions = [word for word in directions if word not in implied.split()]
        values = _among("1 2 3 4 5 6 7 8", chosen)
        return " ".join(values * (len(values) < 8) + ways + directions + _among(MANNERS, chosen))

    def effect(self, words: list[str]) -> str:
        verb = self._word(words[0], VERBS)
        if verb == "promote":
            return self._amount(verb, words[1:], 2, 8)
        if len(words) < 2:
            raise refusal("pattern", [verb], PATTERNS.split())
        pattern = self._word(words[1], PATTERNS)
        if pattern == "line":
            return verb + " " + self._amount(pattern, words[2:], 2, 16)
        if pattern == "flanked" and words[2:]:
            return verb + " " + self._amount(pattern, words[2:], 1, 14)
        return verb + " " + _alone(pattern, words[2:])

    def condition(self, words: list[str]) -> str:
        name = self._word(words[0], CONDITIONS)
        limits = {"line": (2, 16), "taken": (1, 999), "left": (0, 127), "lost": (1, 8)}
        if name in limits:
            return self._amount(name, words[1:], *limits[name])
        return _alone(name, words[1:])

    def _word(self, word: str, allowed: str, offered: str = "") -> str:
        """Give the one of `allowed` that `word` spells. A fault lists `offered`, if it is given."""
        try:
            return self._choose(self._key.replace("_2", ""), word, allowed.split())
        except VariantError as error:
            if offered and error.faults[0].code == "unknown-value":
                error.faults[0].values = (word[:24], offered.split())
            raise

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


def _values(word: str) -> list[str]:
    """Give the values that `3` or `1-3` stands for."""
    ends = [whole_number(end) for end in word.split("-")]
    if len(ends) > 2 or not 1 <= ends[0] <= ends[-1] <= 8:
        raise refusal("move-values", word[:24])
    return [str(value) for value in range(ends[0], ends[-1] + 1)]

"""Seeded variant files with every mix of keys, most of them sound and some not."""

import itertools
import random

from engine import variant
from tapete.games import BUILTINS

_WORDS = {
    "capture": ["suit-and-value", "suit", "value", "any", "none"],
    "steps": ["forward", "any"],
    "jumps": ["yes", "yes", "no", "straight", "single", "leap"],
    **{key: ["yes", "no"] for key in ("redeal", "reply", "shield", "landing", "debt", "sweep")},
    "stuck": ["pass", "lose"],
    "extra": [0, 1, 3],
    "unwon": ["draw", "score"],
    "split": ["first", "nobody"],
    "meddle": ["after", "before", "instead"],
    "count": ["cards", "runs"],
    "opener": ["next", "buyer"],
    "goal": ["exit", "king", "cross"],
    "discard": ["last-resort", "optional"],
    "all_blank": ["thrower", "everyone", "nothing"],
    "exempt": ["cards", "holders"],
    "line": [2, 2, 3, 4, 8],
    "combination_length": [2, 2, 3, 4, 8],
    "turn_limit": [1, 2, 7, 40, 200, 1000],
    "quiet_limit": [1, 2, 5, 30, 1000],
    "purse": [1, 2, 12, 60, 999],
    "ante": [0, 1, 2, 12, 999],
    "name": ["x", "Cuatro en línea", "W" * 60, "四 {0} %s \\ ♥", "¿Ñ?"],
    "about": ["W" * 200, "Un juego para aprender, con menos cartas y un tablero más pequeño"],
}

# Files that load, but perhaps not as meant: their lines, the one to warn of, its code, and
# something that the warning must show.
WARNED = [
    ("based_on = 1|layout = #1R 2R 3R", 2, "comment", "#1R 2R 3R"),
    ("based_on = 1|layout = 1R 2R #3R king", 2, "comment", "#3R"),
    ("based_on = 1|layout = 1R 2R ; 3R 4R # mine", 2, "comment", "; 3R 4R"),
    ("based_on = 1|salida_2 = 1R 2R # / 3R", 2, "comment", "# / 3R"),
    ("based_on = 6|combinations = suit ; value", 2, "comment", "; value"),
    ("based_on = 6||combinaciones = palo # escalera", 3, "comment", "# escalera"),
    ("based_on = 1|capture = suit ; value", 2, "comment", "; value"),
    ("based_on = 4|name = Juego #2", 2, "comment-in-text", "#2"),
    ("based_on = 4|name_en = #1", 2, "comment-in-text", "#1"),
    ("based_on = 4|about = Rápido ; corto", 2, "comment-in-text", "; corto"),
    *[
        (f"based_on = 4|{first}{mark}line = 3", 2, "line-break", "line = 3")
        for first in ("name = Tres", "# a comment")
        for mark in "\u2028\u2029\x85\x0b\x0c"
    ],
    ("based_on = 4|turn_limit = 1\x0b0", 2, "line-break", '"0"'),
    ("based_on = 4 ; line = 3", 1, "hidden-rule", "line"),
    ("based_on = 4|line = 3 # turn limit: 20", 2, "hidden-rule", "turn_limit"),
    ("based_on = 4|name = Tres, línea = 3", 2, "hidden-rule", "linea"),
    ("[line = 3]|based_on = 4", 1, "hidden-rule", "line"),
    ("based_on = 1|layout = 1R" + " " * 885 + "2R    3R", 2, "long-line", "900"),
    ("based_on = 4|name = " + "ab" * 21, 2, "shortened", "abab"),
    ("based_on = 4|about_es = " + "😀" * 61, 2, "shortened", "😀"),
    (
        "based_on = 4|name = Mine|name_es = Damas|name_en = Draughts",
        2,
        "outdone",
        "name_en, name_es",
    ),
    ("based_on = 4|about_es = Uno|about_en = One|descripción = Dos", 4, "outdone", "about_en"),
    ("based_on = 1|layout = 1R 2r", 2, "dark-card", "2r is read as 2R"),
    ("based_on = 1|layout_2 = 1r / 2G", 2, "dark-card", "1r"),
    ("based_on = 1|layout = 1R 2R, 3R 4R", 2, "commas", "/"),
]


def mixed_variants(seed):
    """Yield files without end. The reader refuses about a third of them."""
    chance = random.Random(seed)
    while True:
        game = chance.choice(BUILTINS.ids)
        base = variant.builtin(game, BUILTINS)
        keys = {}
        if "board" in base:
            keys = _board_keys(chance, base)
        for key, values in _WORDS.items():
            if (key in base or key in ("name", "about")) and chance.random() < 0.4:
                keys[key] = chance.choice(values)
        if "players" in base:
            keys["players"] = chance.randint(1, 8)
        if "combinations" in base and chance.random() < 0.5:
            kinds = chance.sample(["suit", "value", "sequence"], chance.randint(1, 3))
            keys["combinations"] = ", ".join(kinds)
        if chance.random() < 0.05:
            key = chance.choice(list(_WORDS))
            keys[key] = chance.choice([0, 1001, "maybe", *_WORDS[key]])
        lines = [f"based_on = {game}\n"] + [f"{key} = {value}\n" for key, value in keys.items()]
        chance.shuffle(lines)
        yield "".join(lines)


def accepted(texts):
    """Yield the files that the reader accepts, each as its text and its rules."""
    for text in texts:
        try:
            yield text, variant.read(text.encode(), BUILTINS)
        except variant.VariantError:
            pass


def accepted_variants(seed, count):
    return itertools.islice(accepted(mixed_variants(seed)), count)


def read(text):
    """Give the rules of a file that has `|` between its lines."""
    return variant.read(text.replace("|", "\n").encode(), BUILTINS)


def _board_keys(chance, base):
    keys = {}
    files, ranks = map(int, base["board"].split("x"))
    if chance.random() < 0.8:
        ranks = chance.choice([1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8])
        widest = 16 if ranks <= 4 else 8
        files = chance.choice([widest, chance.randint(1, widest), chance.randint(1, widest)])
        keys["board"] = f"{files}x{ranks}"
    fitting = min(max(files * ranks // 8, 2), 8)
    values = chance.choice([fitting, chance.randint(2, fitting), chance.randint(2, 8)])
    keys["values"] = f"1-{values}"
    for key in ("layout", "layout_2"):
        if key in base and chance.random() < 0.35:
            keys[key] = _layout(chance, files, max(ranks // 2, 1), values)
    if "numbers" in base and chance.random() < 0.8:
        by_file = " ".join(str(chance.randint(1, 8)) for _ in range(files))
        keys["numbers"] = chance.choice(["ranks", by_file])
    return keys


def _layout(chance, files, ranks, values):
    cards = [f"{value + 1}{suit}" for value in range(values) for suit in "RGYB"]
    chance.shuffle(cards)
    density = chance.choice([0.3, 0.8, 1])
    return " / ".join(
        " ".join(cards.pop() if cards and chance.random() < density else "." for _ in range(files))
        for _ in range(chance.randint(1, ranks))
    )

"""The assets that are made on the desktop, so that no generated file is committed."""

import json
from collections import Counter
from functools import cache

from handheld.builtins import READY_RULES
from handheld.library.length import minutes_on_its_board
from handheld.library.puzzle_book import contents
from handheld.library.shelves import PUZZLES, THIRTEEN, shelved
from handheld.texts import unpacked
from tapete import ASSETS
from tapete.build import art
from tapete.games import BUILTINS, SHELF, load_rules

SHELVES = "assets/shelf.txt"
LENGTHS = ASSETS / "desktop/lengths.txt"


def generated_files() -> dict[str, bytes]:
    """Give each by its path on the drive."""
    lines = ["# The games' files as they were read when Tapete was installed. Do not edit."]
    for game, rules in _ready_rules().items():
        lines.append(f"{game} = {json.dumps(rules, ensure_ascii=False, separators=(',', ':'))}")
    files = {READY_RULES[1:]: lines, SHELVES: _shelves()}
    return art.build() | {name: "\n".join([*it, ""]).encode() for name, it in files.items()}


def usual_words() -> list[str]:
    """Give the keys and values that many games' rules have, and so a table's in memory will."""
    games = _ready_rules().values()
    counts = Counter(word for rules in games for word in sorted({*rules, *rules.values()}))
    return [word for word, count in counts.most_common() if 4 * count >= len(games)]


def _shelves() -> list[str]:
    """Add to `shelf.txt` all else that the menu needs, which it then has with no rules to read."""
    lines = [f"[{THIRTEEN}]", *map(_with_facts, BUILTINS.ids)]
    for shelf, games in shelved(str(ASSETS)):
        lines += [f"[{shelf}]", *(_with_facts(it) for it in games.split() if it in SHELF)]
    return [*lines, f"[{PUZZLES}]", *(f"{it} 1 {count}" for it, count, _ in contents(str(ASSETS)))]


def _with_facts(game: str) -> str:
    rules = _ready_rules()[game]
    return f"{game} {rules['seats']} {unpacked(str(LENGTHS), game) or minutes_on_its_board(rules)}"


@cache
def _ready_rules() -> dict[str, dict[str, str]]:
    """A shelf game's `howto` is looked up when it is shown, so a table need not hold it."""
    shelf = {
        game: {key: it for key, it in load_rules(game).items() if not key.startswith("howto")}
        | {"id": game}
        for game in SHELF
    }
    return {game: load_rules(game) for game in BUILTINS.ids} | shelf

"""A file of puzzles: a line that lists each game with its count and size, then the records."""

from __future__ import annotations

import os
from binascii import crc32

from engine import const
from handheld.table import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.routes import Chapter

FILE = "/puzzles.bin"  # in the assets
ENDING = ".puzzles"  # of the file beside a player's game

_MOST_OWN = const(28)  # that the list has room for


def contents(assets: str) -> list[tuple[str, int, int]]:
    """Give each game that has puzzles, how many, and where in the file they start."""
    with open(assets + FILE, "rb") as file:
        line = file.readline()
    words, start, games = line.decode().split(), len(line), []
    for at in range(0, len(words), 3):
        games.append((words[at], int(words[at + 1]), start))
        start += int(words[at + 2])
    return games


def records(assets: str, game: str) -> list[bytes]:
    """Give a game's puzzles, easiest first, for `engine.puzzle` to read."""
    return _shipped(assets, game)[1]


def seal(rules: Rules, chapter: list[bytes]) -> str:
    """Give what a player's file of puzzles has in place of a game's id. Names do not count."""
    checksum = 0
    for key in sorted(rules):
        if key.split("_")[0] not in ["name", "about", "howto", "pieces", "cloth", "id", "checksum"]:
            checksum = crc32((key + rules[key]).encode(), checksum)
    for record in chapter:
        checksum = crc32(record, checksum)
    return hex(checksum)


def own_records(path: str, rules: Rules) -> list[bytes]:
    """Give none if they are damaged, or were mined for other rules. Raises `OSError`."""
    with open(path, "rb") as file:
        line = file.readline(32)
        chapter: list[bytes] = []
        while (size := file.read(1)) and len(chapter) < _MOST_OWN:
            chapter.append(file.read(size[0]))
    is_whole = line.endswith(b"\n") and not size
    return chapter if is_whole and line.startswith(seal(rules, chapter).encode() + b" ") else []


def own_path(rules: Rules) -> str:
    """Give the file of puzzles that lies beside a player's game, or ""."""
    if not game_id(rules).startswith("#"):
        return ""
    from handheld.library.identity import file_of
    from handheld.library.variant_files import FOLDER, glance, variant_name

    path = FOLDER + "/" + variant_name(file_of(rules["id"])) + ENDING
    return path if glance(path)[1] >= 0 else ""


def has_puzzles(assets: str, rules: Rules) -> bool:
    return bool(own_path(rules)) or any(it[0] == game_id(rules) for it in contents(assets))


def chapter_of(assets: str, rules: Rules) -> tuple[Chapter, list[bytes]]:
    """Give where a game's puzzles are, and their records."""
    path = own_path(rules)
    if path:
        found = own_records(path, rules)
        start = os.stat(path)[6] - len(found) - sum(map(len, found))
        return (path, start, len(found)), found
    return _shipped(assets, game_id(rules))


def _shipped(assets: str, game: str) -> tuple[Chapter, list[bytes]]:
    listed = [it for it in contents(assets) if it[0] == game]
    _, count, start = listed[0] if listed else (game, 0, 0)
    with open(assets + FILE, "rb") as file:
        file.seek(start)
        return (assets + FILE, start, count), [file.read(file.read(1)[0]) for _ in range(count)]

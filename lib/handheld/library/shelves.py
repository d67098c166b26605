"""The games that come with Tapete, by the shelves of the menu.

`shelf.txt` has each shelf's name in brackets, and then a line for each game, which is its id. An
install adds two shelves, and to each line the seats, and the usual minutes or the count of puzzles.
"""

from __future__ import annotations

from handheld.texts import lookup

# Those two.
THIRTEEN = "thirteen"
PUZZLES = "puzzles"


def shelved(assets: str) -> list[list[str]]:
    """Give each shelf that has a game: its name, and its lines, which each follow a line end."""
    with open(assets + "/shelf.txt", "rb") as file:
        shelves = [it.split("]") for it in file.read().decode().split("[")[1:]]
    return [shelf for shelf in shelves if shelf[1].strip()]


def facts_of(assets: str, game: str, shelf: str = "") -> tuple[str, int]:
    """Give the seats and the number on a game's line: on that shelf, or else on the first."""
    for name, lines in shelved(assets):
        words = lines.partition("\n" + game + " ")[2].split(None, 2)
        if words and shelf in ("", name):
            return words[0], int(words[1])
    return "", 0


def shelf_text(path: str, key: str, language: str) -> str:
    return lookup(path, key + "_" + language) or lookup(path, key + "_en")

"""The built-in games and the shelf: their files as the reader asks for them, and their rules."""

from __future__ import annotations

import json
import os

from engine import const
from handheld.texts import lookup, packed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

# The desktop reads these games beforehand, as the reader is slow to load.
READY_RULES = "/assets/ready-rules.txt"

_PIECE = const(160)  # bytes: beside the whole of the reader, the heap has only small holes


class Builtins:
    def __init__(self, assets: str) -> None:
        self._assets = assets
        self._folder = assets + "/games"
        self._shelf = assets + "/shelf"
        self._languages = assets + "/text"
        names = (packed(self._folder + "/", "") or "").split() or os.listdir(self._folder)
        ids = [name[:-4] for name in names if name[0] != "."]
        # The menu's order: the numbered games, then the shortest ids, so alternatives come last.
        self.ids = sorted(ids, key=lambda game_id: (game_id[-1] > "9", len(game_id), game_id))

    def path(self, game_id: str) -> str:
        return self._folder + "/" + game_id + ".ini"

    def source(self, game_id: str) -> bytes:
        text = packed(self.path(game_id), "")
        if text:
            return text.encode()
        with open(self.path(game_id), "rb") as file:
            return file.read()

    def shelf_ids(self) -> list[str]:
        """List the further games in the menu's order. Each is a variant file."""
        with open(self._shelf + ".txt", "rb") as file:
            ids = [line.split()[0].decode() for line in file if line[:1] not in b"#[\r\n"]
        # An install adds a shelf of the built-ins and one of puzzles, which repeats games.
        return [it for at, it in enumerate(ids) if it not in self.ids + ids[:at]]

    def shelf_path(self, game_id: str) -> str:
        return self._shelf + "/" + game_id + ".txt"

    def shelf_names(self, game_id: str) -> list[str]:
        return [lookup(self.shelf_path(game_id), "name_" + it) for it in self.languages()]

    def shelf_rules(self, game_id: str) -> Rules:
        """An install has them ready, and only the source has the file."""
        ready = packed(self._assets + "/ready-rules.txt", game_id)
        if ready:
            rules: Rules = json.loads(ready)
            return rules
        from engine import variant

        with open(self.shelf_path(game_id), "rb") as file:
            return variant.read(file.read(), self)

    def languages(self) -> list[str]:
        return sorted(name for name in os.listdir(self._languages) if name[0] != ".")

    def words(self, topic: str) -> Iterator[bytes]:
        """Give a file of words, such as a game's, from each language that has it, in pieces.

        A piece is a line end and then whole lines. Of a packed file it gives the `name` alone.
        """
        for language in self.languages():
            path = self._languages + "/" + language + "/" + topic + ".txt"
            try:
                with open(path, "rb") as file:
                    while piece := file.read(_PIECE):
                        yield b"\n" + piece + file.readline()
            except OSError:
                name = packed(path, "name")
                if name:
                    yield ("\nname = " + name + "\n").encode()


def ready_rules(game_id: str) -> Rules | None:
    """Give a game's rules, or None. The shelf's have the `id` by which their progress is kept."""
    line = lookup(READY_RULES, game_id)
    return json.loads(line) if line else None

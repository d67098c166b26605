"""The built-in games' variant files, as the reader asks for them."""

from __future__ import annotations

import os


class Builtins:
    def __init__(self, assets: str) -> None:
        self._folder = assets + "/games"
        ids = [name[:-4] for name in os.listdir(self._folder) if name[0] != "."]
        # Shortest first is the menu's order: the numbered twelve, the dice, the alternatives.
        self.ids = sorted(ids, key=lambda game_id: (len(game_id), game_id))

    def path(self, game_id: str) -> str:
        return self._folder + "/" + game_id + ".ini"

    def source(self, game_id: str) -> bytes:
        with open(self.path(game_id), "rb") as file:
            return file.read()

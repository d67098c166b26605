"""What outlives a screen, and is saved: the settings, the progress and the table."""

from __future__ import annotations

import json
import os

from engine import const
from handheld import routes
from handheld.table import HUMAN, PLAYERS
from handheld.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.routes import Place, View
    from handheld.table import Table

_KEYS_IN_A_PIECE = const(8)


class Profile:
    """Screens change it and ask for a save, which comes once the change has been shown.

    `trouble` says why the last save failed, or is "":

    - `flat`: the battery is too low for it;
    - `changed`: a computer has moved, replaced or deleted the save file;
    - `missing`, `locked`: `boot.py` could not make that file, or has not run;
    - `failed`: the record is too large.
    """

    thrown_away = -1  # the key of a table whose cell is still to be emptied
    menu_view: View | None = None  # where the menu was left; it is not saved

    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.table: Table | None = None
        self.next_seed: int | None = None  # if one was set, so that the whole run repeats
        self.progress = b""  # as `saves.progress` reads it
        self.stale = True  # whether the writer's copy of all but the match is out of date
        self.unsaved = self.settings_changed = False
        self.trouble = self.told_trouble = ""

    def change(self, key: str, value: object) -> None:
        """Change a setting, with effect at once."""
        self.settings[key] = value
        self.settings_changed = True
        self.save()

    def save(self) -> None:
        self.stale = self.unsaved = True

    def acted(self) -> None:
        """Save after an action. Nothing is packed again: the heap is at its fullest."""
        self.unsaved = True

    def can_restart(self) -> bool:
        """Say whether there is trouble that a restart may end."""
        return self.trouble not in ("", "flat", "failed")

    def offers_game(self) -> bool:
        """Say whether to offer the saved game: not if it is over, nor straight after a crash."""
        return bool(self.table and not self.table.over and not self.settings["crashed"])

    def sit_down(self, table: Table) -> Place:
        """Deal a new game, and give the way to it. For another game's table, see `Keeper`."""
        from handheld.saves.trimming import trim

        trim(table.rules, self.settings)
        table.deal(self.new_seed())
        return self.resume(table)

    def resume(self, table: Table) -> Place:
        """Give the way to the game. If it crashed last time, it now has another chance."""
        self.table, self.settings["crashed"] = table, 0
        self.save()
        if table.over:  # between the games of a match
            return routes.standings(table, routes.afterwards(table))
        return routes.play(table)

    def new_seed(self) -> int:
        seed = self.next_seed
        if seed is None:
            return int.from_bytes(os.urandom(3), "big")
        self.next_seed = (seed + 1) & 0xFFFFFF
        return seed

    def pack(self) -> list[bytes]:
        """Give the pieces of a slot's head."""
        settings = dict(self.settings)
        settings["players"] = "".join([str(PLAYERS.index(it)) for it in settings["players"]])
        head = [as_json({"version": VERSION, "settings": settings})[:-1], b',"table":']
        if not self.table:
            return head + [b"null}\n", self.progress]
        # Rules can take 900 B, and a crowded heap seldom has that twice over in one piece.
        rules, *rest = self.table.to_saved()
        keys = list(rules)
        for at in range(0, len(keys), _KEYS_IN_A_PIECE):
            some = {key: rules[key] for key in keys[at : at + _KEYS_IN_A_PIECE]}
            head.append((b"," if at else b"[{") + as_json(some)[1:-1])
        return head + [b"}," + as_json(rest)[1:] + b"}\n", self.progress]


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def default_settings() -> dict[str, Any]:
    """`asked`, `goal` and `people` are the set-up's."""
    return {
        "language": "",
        "brightness": 3,
        "lights": 1,
        "sound": 1,
        "speed": 1,
        "turn": 0,
        "worth": 0,
        "crashed": 0,
        "game": "",
        "players": [HUMAN] * 8,
        "names": "",
        "asked": 0,
        "goal": 0,
        "people": 0,
    }

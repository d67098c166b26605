"""The games in progress: the table in the profile, and those that wait in the save file's cells."""

from __future__ import annotations

import json
from binascii import crc32

from handheld.saves.format import CELL_SECTORS, CELLS, FIRST_CELL, FIRST_PARITY, PATH
from handheld.saves.records import header_at, record_at, table_of
from handheld.series import is_unfinished
from handheld.table import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.saves.profile import Profile
    from handheld.saves.records import Record
    from handheld.table import Table


def key_of(game: str) -> int:
    """Give the small number by which a game's table is found."""
    return crc32(game.encode()) >> 2


def key_for(table: Table) -> int:
    return key_of(game_id(table.rules))


class Kept:
    """`keys` lists them from the last played. The profile's table outranks its game's cell."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        found = []
        try:
            with open(PATH, "rb") as file:
                for sector in range(FIRST_CELL, FIRST_PARITY, CELL_SECTORS):
                    sequence, key, size, _ = header_at(file, sector)
                    if size:
                        found.append((-sequence, key, sector))
        except OSError:  # the guard tells the player
            pass
        self.sectors = {key: sector for _, key, sector in found}
        table = profile.table
        self.last = key_for(table) if table else -1
        self.keys = [self.last] if table and is_unfinished(table) else []
        gone = (self.last, profile.thrown_away)
        self.keys = (self.keys + [key for _, key, _ in sorted(found) if key not in gone])[:CELLS]

    def table(self, key: int) -> Table | None:
        """Give a game's unfinished table, if it has one."""
        if key not in self.keys:
            return None
        if key == self.last:
            return self.profile.table
        record = self.record(key)
        return table_of(json.loads(record[0].decode()), record[1]) if record else None

    def record(self, key: int) -> Record | None:
        try:
            with open(PATH, "rb") as file:
                return record_at(file, self.sectors[key], CELL_SECTORS)
        except (OSError, KeyError):
            return None

"""Reads the newest whole save. Used at start-up only."""

from __future__ import annotations

import json

from handheld.saves.format import FIRST_SLOT, PATH, SLOT_PITCH, SLOT_SECTORS, SLOTS
from handheld.saves.profile import default_settings
from handheld.saves.records import header_at, record_at, table_of
from handheld.table import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.saves.profile import Profile
    from handheld.saves.records import Record


def newest_save() -> tuple[int, int, Record | None]:
    """Give its sequence number, its slot and the record, if the file has any."""
    try:
        with open(PATH, "rb") as file:
            slots = [(header_at(file, FIRST_SLOT + it * SLOT_PITCH)[0], it) for it in range(SLOTS)]
            for sequence, slot in sorted(slots, reverse=True):
                record = record_at(file, FIRST_SLOT + slot * SLOT_PITCH, SLOT_SECTORS)
                if record:
                    return sequence, slot, record
    except OSError:  # the guard tells the player
        pass
    return 0, SLOTS - 1, None


def read_profile(profile: Profile, record: Record | None) -> None:
    """Fill `profile` from a record, or with the defaults."""
    settings = profile.settings = default_settings()
    profile.table, profile.progress, profile.stale = None, b"", True
    if record:
        text, _, profile.progress = record[0].partition(b"\n")
        everything = json.loads(text.decode())
        settings.update(everything["settings"])
        settings["players"] = [PLAYERS[digit - 48] for digit in settings["players"].encode()]
        profile.table = everything["table"] and table_of(everything["table"], record[1])

"""Takes in what the save file lacks: an earlier version's save, or what `nvm` has carried."""

from __future__ import annotations

import microcontroller

from handheld.saves.format import SECTOR, SLOT_SECTORS
from handheld.saves.keeper import Keeper
from handheld.saves.older import read_older
from handheld.saves.progress import (
    BEST,
    COUNT_BITS,
    COUNTS,
    PUZZLES,
    entries,
    fetch,
    store,
)
from handheld.saves.reader import read_profile
from handheld.saves.records import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.saves.profile import Profile
    from handheld.saves.records import Record
    from handheld.saves.writer import Writer


def take_in(profile: Profile, writer: Writer, has_save: bool) -> None:
    """`nvm` is cleared only once the file has it all, so a cut just has this done again."""
    nvm = microcontroller.nvm
    starts = range(0, SLOT_SECTORS * SECTOR, SECTOR)
    carried = unpack(bytes(nvm[at : at + SECTOR]) for at in starts) if nvm else None
    if carried:
        _join(profile, writer, carried)
    arrived = carried or (not has_save and read_older(profile))
    writer.clears_nvm = bool(nvm and bytes(nvm[0:3]) == b"TAP")
    if (arrived or writer.clears_nvm) and not writer.trouble():
        writer.save(profile)


def _join(profile: Profile, writer: Writer, carried: Record) -> None:
    """The file may be one that the owner has put back, so keep its table and its results too."""
    Keeper(profile, writer).put_away()
    saved = profile.progress
    read_profile(profile, carried)
    for start, _ in entries(saved):
        key = saved[start : start + 3]
        store(profile, key, _best_of(fetch(profile.progress, key), fetch(saved, key)))


def _best_of(carried: int, saved: int) -> int:
    """Give the higher of each count, and all the marks. The best score is the carried one's."""
    bits = (carried | saved) & ~((1 << PUZZLES) - (1 << COUNTS))
    for first in range(COUNTS, BEST, COUNT_BITS):
        mask = (1 << COUNT_BITS) - 1 << first
        bits |= max(carried & mask, saved & mask)
    mask = (1 << PUZZLES) - (1 << BEST)
    return bits | (carried & mask or saved & mask)

"""Makes or mends the save file. Only `boot.py` may: no computer has the drive yet."""

from __future__ import annotations

import os

import microcontroller

from engine import const
from handheld.saves.format import (
    BLANK,
    FIRST_CELL,
    FIRST_PARITY,
    FOLDER,
    MARK,
    OLDER_PATH,
    PARITY_SECTORS,
    PATH,
    PAYLOAD,
    SECTOR,
    SECTORS,
)
from handheld.saves.older import is_sheltered, shelter
from handheld.saves.parity import rebuilt

_FILLER = FOLDER + "/filler.bin"
_MOST_FILLER = const(512 * 1024)  # more would only lengthen the time in which a cut does harm


def make_or_mend() -> None:
    """Raises `OSError` if the drive refuses. A full one is left as it is, for the game to tell."""
    lost = _lost_sectors()
    if 0 < len(lost) < SECTORS // 2:
        _mend(lost)
    if not microcontroller.nvm or bytes(microcontroller.nvm[0:4]) != MARK:
        shelter()
    if _size(PATH) >= 0:  # not a save of this version, but it may matter to someone
        number = 1
        while _size(f"/tapete/unreadable-{number}.bin") >= 0:
            number += 1
        os.rename(PATH, f"/tapete/unreadable-{number}.bin")
    if _size(BLANK) == SECTORS * SECTOR or _make_blank():
        os.rename(BLANK, PATH)


def _lost_sectors() -> list[int]:
    """Give those without marks; or none, if the file is past mending."""
    if _size(PATH) != SECTORS * SECTOR:
        return []
    try:
        with open(PATH, "rb") as file:
            return [it for it in range(SECTORS) if not _is_marked(file.read(SECTOR))]
    except OSError:  # a computer had freed its clusters, but not yet its entry
        return []


def _mend(lost: list[int]) -> None:
    """Mark again the sectors that a cut has destroyed, and give the cells theirs back."""
    file = open(PATH, "r+b")  # noqa: SIM115
    cells = range(FIRST_CELL, FIRST_PARITY + PARITY_SECTORS)
    # All are read first, so that their block is erased only once.
    payloads = [rebuilt(file, it) if it in cells else bytes(PAYLOAD) for it in lost]
    for sector, payload in zip(lost, payloads):
        file.seek(sector * SECTOR)
        file.write(MARK + payload + MARK)
    os.sync()
    file.seek(lost[-1] * SECTOR)
    if not _is_marked(file.read(SECTOR)):
        raise OSError("the flash is worn out")  # or it would reset for ever
    microcontroller.reset()  # closing would erase the folder's block, which other files share


def _make_blank() -> bool:
    """Make it while a filler has the drive's holes, so that it is likely to be in one piece."""
    for path in (_FILLER, BLANK):
        if _size(path) >= 0:
            os.remove(path)
    cluster, _, _, free = os.statvfs("/")[:4]
    spare = free - (SECTORS * SECTOR + cluster - 1) // cluster - (_size(FOLDER) < 0)
    older = _size(OLDER_PATH) // cluster
    if -older <= spare < 0 and is_sheltered():  # a small drive has no room for both
        os.remove(OLDER_PATH)
        spare += older
    if spare < 0:
        return False
    if _size(FOLDER) < 0:
        os.mkdir(FOLDER)
    with open(_FILLER, "wb") as file:
        file.seek(min(spare * cluster, _MOST_FILLER))  # which takes clusters, and writes none
    with open(BLANK, "wb") as file:
        for _ in range(SECTORS):
            file.write(MARK + bytes(PAYLOAD) + MARK)
    os.remove(_FILLER)
    return True


def _is_marked(sector: bytes) -> bool:
    return sector.startswith(MARK) and sector.endswith(MARK)


def _size(path: str) -> int:
    """Give -1 if there is no such file or folder."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1

"""What `flash` may know of a drive's saves. It never writes one, and deletes none that is in use.

A running board does not tell the computer of its writes, so a save that looks blank may not be.
"""

import io
import json
import re

from handheld.saves import format as savefile
from handheld.saves.records import record_at
from handheld.version import VERSION
from tapete import UserError
from tapete.build.image import BLANK_SAVE
from tapete.install.drive import Drive

FOLDER = savefile.FOLDER[1:]
SAVE = savefile.PATH[1:]
BLANK = savefile.BLANK[1:]
OLDER = savefile.OLDER_PATH[1:]
FILLER = "tapete/.filler"

_OLDER_SIZE = 28_160
_MOST_FILLER = 128 * 1024
_SPARE_CLUSTERS = 4  # for rounding, and for folders


def supply_blank(drive: Drive) -> None:
    """Write it while a filler has the drive's holes: its gaps protect nothing if it is split."""
    free, cluster = drive.space()
    spare = free - len(BLANK_SAVE) - _SPARE_CLUSTERS * cluster
    drive.write_in_place(FILLER, bytes(max(0, min(spare, _MOST_FILLER))))
    drive.write(BLANK, BLANK_SAVE)
    drive.delete(FILLER)


def refuse_newer(drive: Drive) -> None:
    save = drive.read(SAVE) or b""
    later_format = re.search(rb"\A(?:.{512})*?TAP[\x04-\x1f]", save, re.DOTALL)
    if later_format or any(_numbers(it) > _numbers(VERSION) for it in _versions(save)):
        raise UserError(
            f"{SAVE} was written by a newer Tapete than this one, {VERSION}, which might not read "
            "all of it. Nothing was written.\nUpdate Tapete on this computer. Or copy that file "
            "somewhere safe, and run the same command with --downgrade."
        )


def spent(drive: Drive) -> list[str]:
    """Give the file of formats 1 and 2, if it was never used or the board has taken it in."""
    older = drive.read(OLDER) or b""
    taken_in = older.count(b"TAP") and _versions(drive.read(SAVE) or b"")
    return [OLDER] if len(older) == _OLDER_SIZE and (taken_in or not any(older)) else []


def _versions(save: bytes) -> list[str]:
    """Give the version that wrote each whole record in the slots."""
    sectors = range(savefile.FIRST_SLOT, savefile.FIRST_CELL, savefile.SLOT_PITCH)
    records = (record_at(io.BytesIO(save), it, savefile.SLOT_SECTORS) for it in sectors)
    return [json.loads(it[0].partition(b"\n")[0])["version"] for it in records if it]


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]

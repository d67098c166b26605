"""How much of a FAT drive files take, and whether a flash will fit."""

import math
import re

from tapete import UserError
from tapete.install import edits
from tapete.install.drive import Drive, parents
from tapete.install.survey import Survey

# As CircuitPython's f_mkfs lays them out: the bytes for files, and those in a cluster.
DRIVES = {
    "hack_club_sprig": (1004 * 1024, 512),
    "pajenicko_picopad": (490 * 1024, 512),
    "pimoroni_picosystem": (15328 * 1024, 2048),
    "pybadge": (2024 * 1024, 1024),
    "pygamer": (8155 * 1024, 1024),
    "seeeduino_wio_terminal": (4072 * 1024, 2048),
}

_ENTRY = 32  # bytes in a folder for a short name, and for each 13 letters of a long one
_SHORT_NAME = re.compile(r"[A-Z\d_]{1,8}\.[A-Z]{3}")  # which needs no long one
_SPARE_CLUSTERS = 4  # the stamp, the backups' note, and folders that outgrow a cluster


def footprint(files: dict[str, bytes], cluster: int) -> int:
    """Give the bytes that files and their folders take."""
    sizes = {name: len(content) for name, content in files.items()}
    for entry in {*files, *(folder for name in files for folder in parents(name))}:
        folder, _, name = entry.rpartition("/")
        if folder:  # the root has room of its own; any other starts with `.` and `..`
            listing = _ENTRY * (1 if _SHORT_NAME.fullmatch(name) else 1 + math.ceil(len(name) / 13))
            sizes[folder] = sizes.get(folder, 2 * _ENTRY) + listing
    return sum(_whole(size, cluster) for size in sizes.values())


def check_room(drive: Drive, survey: Survey, files: dict[str, bytes], freed: int) -> bool:
    """Refuse unless the drive can hold every step on the way to having `files`.

    It may count on bytes that will be `freed` later. Say whether it has room without them.
    """
    free, cluster = drive.space()
    ours = survey.files | survey.examples
    stale = sum(_whole(len(ours[name]), cluster) for name in survey.stale())
    # A file that shrinks may be written last, so only the smaller of its two sizes is counted on.
    reused = sum(
        _whole(min(len(old), len(files[name])), cluster)
        for name, old in survey.files.items()
        if name in files
    )
    # A text is written beside the file that it replaces, and the manifest replaces itself.
    rivals = (name for name in files if edits.is_text(name))
    beside = _whole(max((len(files[name]) for name in rivals), default=0), cluster)
    backups = {f"backup/{name}": b"" for name in survey.obstacles()}
    needed = footprint(files | backups, cluster) - stale - reused
    needed += beside + _SPARE_CLUSTERS * cluster
    if needed > free + freed // cluster * cluster:
        raise UserError(
            f"{drive.root} is too full: this needs {math.ceil((needed - freed) / 1024)} KiB, and "
            f"{free // 1024} KiB are free. Move some files off it and empty its trash. "
            "Nothing was written."
        )
    return needed <= free


def _whole(size: int, unit: int) -> int:
    """Round up to a multiple of `unit`."""
    return size + -size % unit

"""Which game a player's file is. Its table and its results go by its name, however it is edited."""

from __future__ import annotations

from binascii import crc32

from engine import const
from handheld.library.variant_files import FOLDER, glance, variant_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

_FOLDER_FLAG = const(0x4000)


def file_id(path: str) -> str:
    """A name may be 255 letters long, which a save has no room for. FAT ignores their case."""
    return "#" + hex(crc32(path.lower().encode()) >> 2)[2:]


def identified(rules: Rules, path: str) -> Rules:
    """Add to a file's rules whose they are, and what will show that it has been edited."""
    rules["id"], rules["checksum"] = file_id(path), str(glance(path)[1])
    return rules


def files() -> Iterator[tuple[str, int]]:
    """Give each name and size in turn, and "" for an entry that is no game's file."""
    import storage  # here, so that a desktop can import the menu

    try:
        for entry in storage.getmount("/").ilistdir(FOLDER):  # `os.listdir` holds them all at once
            is_game = not entry[1] & _FOLDER_FLAG and variant_name(entry[0])
            yield entry[0] if is_game else "", entry[3]  # type: ignore[misc]
    except OSError:
        return


def file_of(game: str) -> str:
    """Give the name of the file in the folder that has this id, or ""."""
    for name, _ in files():
        if name and file_id(FOLDER + "/" + name) == game:
            return name
    return ""

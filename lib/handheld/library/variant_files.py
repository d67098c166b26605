"""The players' own variant files, in the drive's `variants` folder."""

from __future__ import annotations

import os
from binascii import crc32

from engine import const
from engine.variant.limits import MOST_BYTES
from handheld.memory import Borrowed
from handheld.overlays import CLAUSES, DEALER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.variant import Fault
    from handheld.builtins import Builtins
    from handheld.texts import Texts

FOLDER = "/variants"

# What a bug may raise over one file, and so costs only that file. A shortage is for the loop.
BUGS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    NameError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)

_ENDINGS = (".ini.txt", ".txt", ".ini")
_PIECE = const(500)  # bytes: the menu's heap may have no room for a whole file


def variant_name(file_name: str) -> str:
    """Give a file's name without its ending, or "" if it is not a variant's."""
    for ending in _ENDINGS:
        if file_name.lower().endswith(ending) and not file_name.startswith("."):
            return file_name[: -len(ending)]
    return ""


def name_of_file(file_name: str) -> str:
    """Give what a variant with no name of its own is called."""
    stem = variant_name(file_name)
    if len(stem.encode()) == len(stem) <= 40 and min(stem.encode() + b" ") == 32:
        return stem.strip()
    from engine.variant.naming import from_file_name

    return from_file_name(stem)


def tag(name: str) -> int:
    """Give a small number for a file's name, which may itself be 255 letters long."""
    return crc32(name.encode()) >> 2


def glance(path: str) -> tuple[bytes, int]:
    """Give a file's start and its checksum; or nothing and -1, if it cannot be read."""
    try:
        with open(path, "rb") as file:
            head = file.read(_PIECE)
            checksum = crc32(head)
            for _ in range(MOST_BYTES // _PIECE):
                checksum = crc32(file.read(_PIECE), checksum)
    except OSError:
        return b"", -1
    return head, checksum >> 2


def read_file(path: str) -> bytes:
    """Give as much as the reader needs. Raises `OSError`."""
    with open(path, "rb") as file:
        return file.read(min(os.stat(path)[6], MOST_BYTES + 1))


def rules_in(data: bytes, file_name: str, builtins: Builtins) -> Rules:
    """Raises `VariantError`."""
    from engine import variant

    with Borrowed(CLAUSES):
        draft = variant.Draft(data, builtins)
    with Borrowed(DEALER):
        rules = draft.checked()
    rules.setdefault("name", name_of_file(file_name))
    return rules


def doubts_about(texts: Texts, data: bytes, builtins: Builtins, rules: Rules) -> list[Fault]:
    if not texts.find("faults.hidden-rule"):  # a small drive may leave the warnings to a computer
        return []
    from engine.variant.warnings import warnings

    with Borrowed(CLAUSES):
        return warnings(data, builtins, rules)


def report(bug: Exception) -> None:
    """Print a traceback on the console, as a crash does."""
    import traceback

    traceback.print_exception(bug)


def read_variant(path: str, builtins: Builtins) -> Rules:
    """Raises `VariantError` or `OSError`."""
    return rules_in(read_file(path), path.split("/")[-1], builtins)

"""The layout of the save file and of a record. docs/saves.md gives the reasons."""

from __future__ import annotations

import struct
from binascii import crc32

from engine import const

PATH = "/tapete/save.bin"
SECTOR = const(512)
SLOTS = const(4)
SLOT_SIZE = const(3072)
_GAP = const(3584)  # so that no erase block holds two slots, or a slot and another file
FILE_SIZE = const(_GAP + SLOTS * (SLOT_SIZE + _GAP))

# A record: magic and version, checksum of the rest, sequence number, the two parts' lengths, and
# the parts. Both are text, so no sector starts with the 0xFF bytes that a SAMD51 takes for blank.
MAGIC = b"TAP\x01"
HEADER = "<4sIIHH"
HEADER_SIZE = const(16)


def slot_offset(slot: int) -> int:
    return _GAP + slot * (SLOT_SIZE + _GAP)


def pack(sequence: int, profile: bytes, match: bytes) -> tuple[bytes, bytes, bytes]:
    """Give a record in its three parts: a crowded heap has no room for it in one."""
    counts = struct.pack("<IHH", sequence, len(profile), len(match))
    checksum = crc32(match, crc32(profile, crc32(counts)))
    return MAGIC + struct.pack("<I", checksum) + counts, profile, match

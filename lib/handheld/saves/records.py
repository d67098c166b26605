"""Reads records, and the tables in them. Reading goes by the path, and needs no guard."""

from __future__ import annotations

import struct
from binascii import crc32

from handheld.saves.format import HEAD_AT, HEADER, HEADER_AT, MARK, MARK_SIZE, PAYLOAD, SECTOR
from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, BinaryIO

    Record = tuple[bytes, bytes]  # its head and its match

_NO_HEADER = (0, 0, 0, 0)


def header_at(file: BinaryIO, sector: int) -> tuple[int, ...]:
    """Give the fields of `HEADER`, unchecked; or zeros, if that is no sector of a save."""
    file.seek(sector * SECTOR)
    return _header(file.read(MARK_SIZE + HEAD_AT))


def record_at(file: BinaryIO, sector: int, most: int) -> Record | None:
    """Give the record that starts there, if it is whole. It has at most `most` sectors."""
    file.seek(sector * SECTOR)
    return unpack(file.read(SECTOR) for _ in range(most))


def unpack(sectors: Iterable[bytes]) -> Record | None:
    """Take only the sectors that it has, one at a time: a heap in use has no room for more."""
    head: list[bytes] = []
    match, at = [], -HEAD_AT  # how far into the head the next payload starts
    for data in sectors:
        if not head:
            _, _, head_size, match_size = _header(data)
            stored, checksum = data[MARK_SIZE:HEADER_AT], crc32(data[HEADER_AT:])
        else:
            checksum = crc32(data, checksum)
        payload, split = data[MARK_SIZE:-MARK_SIZE], max(head_size - at, 0)
        head.append(payload[max(-at, 0) : split])
        match.append(payload[split : head_size + match_size - at])
        at += PAYLOAD
        if at >= head_size + match_size:
            is_whole = head_size and stored == struct.pack("<I", checksum)
            return (b"".join(head), b"".join(match)) if is_whole else None
    return None


def table_of(saved: list[Any], match: bytes) -> Table:
    """Undo `Table.to_saved`. A later version may have added values."""
    table = Table(saved[0], saved[1], saved[2])
    table.tally, table.draws, table.series, table.rematches, table.seed = saved[3:8]
    table.over, table.names, table.helped, table.crowned = saved[8:12]
    table.regulars = saved[12] if saved[12:] else []
    table.data, rules = match, table.rules
    if "captured" in rules or "cover" in rules.get("place", "") + rules.get("place_2", ""):
        table.present_size = len(match)  # only its rules can tell where so long a position ends
    return table


def _header(data: bytes) -> tuple[int, ...]:
    is_ours = len(data) >= MARK_SIZE + HEAD_AT and data.startswith(MARK)
    return struct.unpack_from(HEADER, data, HEADER_AT) if is_ours else _NO_HEADER

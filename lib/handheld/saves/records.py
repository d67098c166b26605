"""Reads records, and the tables in them. Reading goes by the path, and needs no guard."""

from __future__ import annotations

import struct
from binascii import crc32

from handheld.saves.format import HEAD_AT, HEADER, HEADER_AT, MARK, MARK_SIZE, PAYLOAD, SECTOR
from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    Record = tuple[bytes, bytes]  # its head and its match

_NO_HEADER = (0, 0, 0, 0)


def header_at(file: BinaryIO, sector: int) -> tuple[int, ...]:
    """Give the fields of `HEADER`, unchecked; or zeros, if that is no sector of a save."""
    file.seek(sector * SECTOR)
    return _header(file.read(MARK_SIZE + HEAD_AT))


def record_at(file: BinaryIO, sector: int, most: int) -> Record | None:
    """Give the record that starts there, if it is whole. It has at most `most` sectors."""
    size = min(_size(header_at(file, sector)), most * SECTOR)
    file.seek(sector * SECTOR)
    return unpack(file.read(size))


def unpack(data: bytes) -> Record | None:
    header = _header(data)
    size, match_at = _size(header), HEAD_AT + header[2]
    checksum = struct.pack("<I", crc32(data[HEADER_AT:size]))
    if not header[2] or checksum != data[MARK_SIZE:HEADER_AT]:
        return None
    payload = b"".join([data[at : at + PAYLOAD] for at in range(MARK_SIZE, size, SECTOR)])
    return payload[HEAD_AT:match_at], payload[match_at : match_at + header[3]]


def table_of(saved: list[Any], match: bytes) -> Table:
    """Undo `Table.to_saved`. A later version may have added values."""
    table = Table(saved[0], saved[1], saved[2])
    table.tally, table.draws, table.series, table.rematches, table.seed = saved[3:8]
    table.over, table.names, table.helped, table.crowned = saved[8:12]
    table.data = match
    return table


def _header(data: bytes) -> tuple[int, ...]:
    is_ours = len(data) >= MARK_SIZE + HEAD_AT and data.startswith(MARK)
    return struct.unpack_from(HEADER, data, HEADER_AT) if is_ours else _NO_HEADER


def _size(header: tuple[int, ...]) -> int:
    """Give the bytes of a record's sectors."""
    return (HEAD_AT + header[2] + header[3] + PAYLOAD - 1) // PAYLOAD * SECTOR

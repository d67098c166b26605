"""Makes any sector of the cells again from the others, after a cut has destroyed its block.

Sectors that lie `PARITY_SECTORS` apart make a stripe, whose exclusive-or is zero. A write and the
block that it may destroy span fewer than that, so they touch each stripe at most once.
"""

from __future__ import annotations

from handheld.saves.format import (
    FIRST_CELL,
    FIRST_PARITY,
    MARK_SIZE,
    PARITY_SECTORS,
    PAYLOAD,
    SECTOR,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def payload_of(file: BinaryIO, sector: int) -> bytes:
    file.seek(sector * SECTOR + MARK_SIZE)
    return file.read(PAYLOAD)


def rebuilt(file: BinaryIO, sector: int) -> bytes:
    """Give the payload that the rest of its stripe calls for."""
    first, bits = FIRST_CELL + (sector - FIRST_CELL) % PARITY_SECTORS, 0
    for other in range(first, FIRST_PARITY + PARITY_SECTORS, PARITY_SECTORS):
        if other != sector:
            bits ^= int.from_bytes(payload_of(file, other), "little")
    return bits.to_bytes(PAYLOAD, "little")

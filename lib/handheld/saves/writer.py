"""Makes records, in one buffer that is laid out as the sectors are."""

from __future__ import annotations

from binascii import crc32
from struct import pack_into

import microcontroller
import supervisor

from handheld.saves.format import (
    FIRST_SLOT,
    HEAD_AT,
    HEADER,
    HEADER_AT,
    MARK,
    MARK_SIZE,
    PAYLOAD,
    SECTOR,
    SLOT_PITCH,
    SLOT_SECTORS,
    SLOTS,
)
from handheld.saves.guard import Guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.power import Power
    from handheld.saves.profile import Profile
    from handheld.table import Table


class Writer:
    """The packed profile stays in the buffer from save to save, so the heap has no copy of it."""

    def __init__(self, power: Power) -> None:
        # Taken now, as a heap in play has no piece so large.
        self._buffer = memoryview(bytearray(SLOT_SECTORS * SECTOR))
        for at in range(0, len(self._buffer), SECTOR):
            self._buffer[at : at + SECTOR] = MARK + bytes(PAYLOAD) + MARK
        self.guard = Guard()
        self.sequence = 0
        self.slot = SLOTS - 1  # the newest, which the next save must leave alone
        self.checked_parity = False
        self.clears_nvm = False  # after the next save, which then has all that was there
        self._power = power
        self._size = 0  # of the packed profile
        self._behind = False  # whether the file may lack something

    def trouble(self) -> str:
        """Say why nothing can be written now, or give ""."""
        flat = not supervisor.runtime.usb_connected and self._power.too_low_to_save()
        return "flat" if flat else self.guard.trouble

    def save(self, profile: Profile) -> str:
        """Give the trouble, as `Profile` names it, or ""."""
        self._behind = True  # also if Ctrl-C comes half way
        self.take(profile)
        count = self.seal(0, self._size, profile.table, SLOT_SECTORS)
        if not (count and self.write(self._next_slot(), count)):
            return self.trouble() or "failed"
        self.slot, self._behind = (self.slot + 1) % SLOTS, False
        if self.clears_nvm and microcontroller.nvm:
            microcontroller.nvm[0:MARK_SIZE] = bytes(MARK_SIZE)
            self.clears_nvm = False
        return ""

    def carry(self, profile: Profile) -> None:
        """Leave in `nvm` what could not be saved, for the start that follows a reset."""
        nvm = microcontroller.nvm
        if self._behind and nvm:
            self.take(profile)
            size = SECTOR * self.seal(0, self._size, profile.table, SLOT_SECTORS)
            nvm[0:size] = self._buffer[:size]

    def close(self) -> bool:
        """Say whether Python may now end. If not, only a reset is safe."""
        self.seal(0, 0, None, 1)  # an empty record, which no reader takes
        closed = self.guard.close(self._next_slot(), self._buffer[:SECTOR])
        self._behind = self._behind or not closed
        return closed

    def take(self, profile: Profile) -> None:
        """Move the profile into the buffer, if it has changed."""
        if profile.stale:
            self._size = self.put(HEAD_AT, profile.pack()) - HEAD_AT
            profile.stale = False

    def put(self, at: int, data: bytes) -> int:
        """Copy as much as fits to that byte of the payload, and give where all of it would end."""
        end, rest = at + len(data), memoryview(data)
        while at < min(end, SLOT_SECTORS * PAYLOAD):
            start = at // PAYLOAD * SECTOR + MARK_SIZE + at % PAYLOAD
            count = min(end - at, PAYLOAD - at % PAYLOAD)
            self._buffer[start : start + count] = rest[:count]
            at, rest = at + count, rest[count:]
        return end

    def seal(self, key: int, size: int, table: Table | None, most: int) -> int:
        """Make a record of the head that was `put`, and a match. Count its sectors, or give 0."""
        for with_undo in (True, False):  # undo is the one thing that a record can do without
            end = HEAD_AT + size
            for piece in table.snapshot(with_undo) if table else ():
                end = self.put(end, piece)
            count = (end + PAYLOAD - 1) // PAYLOAD
            if count <= most:
                buffer = self._buffer
                self.sequence += 1
                pack_into(HEADER, buffer, HEADER_AT, self.sequence, key, size, end - HEAD_AT - size)
                pack_into("<I", buffer, MARK_SIZE, crc32(buffer[HEADER_AT : count * SECTOR]))
                return count
        return 0

    def write(self, first: int, count: int) -> bool:
        """Write the buffer's first `count` sectors to the file, from its sector `first`."""
        return not self.trouble() and self.guard.write(first, self._buffer[: count * SECTOR])

    def _next_slot(self) -> int:
        return FIRST_SLOT + (self.slot + 1) % SLOTS * SLOT_PITCH

"""Makes records, and writes them a sector at a time."""

from __future__ import annotations

from binascii import crc32
from struct import pack

import microcontroller
import supervisor

from handheld.memory import scratch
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
    from collections.abc import Iterator

    from handheld.hardware.power import Power
    from handheld.saves.profile import Profile
    from handheld.table import Table

_END = MARK_SIZE + PAYLOAD  # of a sector's payload


class Writer:
    """A payload is a list of pieces, as a heap in play has no room to join them."""

    def __init__(self, power: Power) -> None:
        self.guard = Guard()
        self.sequence = 0
        self.slot = SLOTS - 1  # the newest, which the next save must leave alone
        self.checked_parity = False
        self.clears_nvm = False  # after the next save, which then has all that was there
        self._power = power
        self._packed: list[bytes] = []  # the profile, unless that is `stale`
        self._behind = False  # whether the file may lack something

    def trouble(self) -> str:
        """Say why nothing can be written now, or give ""."""
        flat = not supervisor.runtime.usb_connected and self._power.too_low_to_save()
        return "flat" if flat else self.guard.trouble

    def save(self, profile: Profile) -> str:
        """Give the trouble, as `Profile` names it, or ""."""
        self._behind = True  # also if Ctrl-C comes half way
        record = self._record_of(profile)
        if not (record and self.write(self._next_slot(), record)):
            return self.trouble() or "failed"
        self.slot, self._behind = (self.slot + 1) % SLOTS, False
        if self.clears_nvm and microcontroller.nvm:
            microcontroller.nvm[0:MARK_SIZE] = bytes(MARK_SIZE)
            self.clears_nvm = False
        return ""

    def carry(self, profile: Profile) -> None:
        """Leave in `nvm` what could not be saved, for the start that follows a reset."""
        nvm, at = microcontroller.nvm, 0
        if self._behind and nvm:
            record = self._record_of(profile)
            for sector in _sectors(record) if record else ():
                nvm[at : at + SECTOR] = sector
                at += SECTOR

    def close(self) -> bool:
        """Say whether Python may now end. If not, only a reset is safe."""
        probe = self.seal(0, [], None, 1)  # an empty record, which no reader takes
        closed = self.guard.close(self._next_slot(), _sectors(probe))
        self._behind = self._behind or not closed
        return closed

    def prepare(self, profile: Profile, playing: bool) -> None:
        """Keep the profile packed through a game, whose saves have no room to pack it."""
        if profile.stale or not playing:
            self._packed, profile.stale = [], True
            if playing:
                self._packed, profile.stale = profile.pack(), False

    def seal(self, key: int, head: list[bytes], table: Table | None, most: int) -> list[bytes]:
        """Give the payload of a record, or none if it needs more than `most` sectors."""
        for with_undo in (True, False):  # undo is the one thing that a record can do without
            match = table.snapshot(with_undo) if table else []
            head_size, match_size = sum(map(len, head)), sum(map(len, match))
            if HEAD_AT + head_size + match_size <= most * PAYLOAD:
                self.sequence += 1
                header = pack(HEADER, self.sequence, key, head_size, match_size)
                payload = [bytes(HEADER_AT - MARK_SIZE), header] + head + match
                checksum, start = 0, HEADER_AT
                for sector in _sectors(payload):
                    checksum, start = crc32(sector[start:], checksum), 0
                payload[0] = pack("<I", checksum)
                return payload
        return []

    def write(self, first: int, payload: list[bytes]) -> bool:
        """Write to the file, from its sector `first`."""
        count = (sum(map(len, payload)) + PAYLOAD - 1) // PAYLOAD
        return not self.trouble() and self.guard.write(first, count, _sectors(payload))

    def _record_of(self, profile: Profile) -> list[bytes]:
        head = profile.pack() if profile.stale else self._packed
        return self.seal(0, head, profile.table, SLOT_SECTORS)

    def _next_slot(self) -> int:
        return FIRST_SLOT + (self.slot + 1) % SLOTS * SLOT_PITCH


def _sectors(payload: list[bytes]) -> Iterator[memoryview]:
    """Give each in turn, in the one scratch buffer."""
    sector, at = memoryview(scratch), MARK_SIZE
    sector[:MARK_SIZE] = sector[_END:] = MARK
    for piece in payload:
        rest = memoryview(piece)
        while len(rest):
            if at == _END:
                yield sector
                at = MARK_SIZE
            count = min(len(rest), _END - at)
            sector[at : at + count] = rest[:count]
            at, rest = at + count, rest[count:]
    sector[at:_END] = bytes(_END - at)
    yield sector

"""Writes saves: to the drive when no computer has it, else to `nvm`. See docs/saves.md."""

from __future__ import annotations

import os
import sys
from binascii import b2a_base64

import microcontroller
import storage
import supervisor

from handheld.savefile import FILE_SIZE, PATH, SECTOR, SLOTS, pack, slot_offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from handheld.table import Table


class Store:
    """`trouble` is "", "late" (the newest state waits for a rare write) or "failed"."""

    def __init__(self, sequence: int, slot: int) -> None:
        self.trouble = ""
        self.may_claim = False  # not at once: at start-up, USB may still be connecting
        self._sequence = sequence
        self._slot = slot  # the newest, which the next save must leave alone
        self._owner = False
        self._file: BinaryIO | None = None
        self._creations = 1  # left; a full drive is not tried at every action
        self._log_end = 0  # in nvm
        self._logged_profile = b""

    def save(self, profile: bytes, table: Table | None, urgent: bool) -> None:
        """`urgent` is worth an erase of a SAMD51's nvm, which bears only about 10,000."""
        self._sequence += 1
        self.trouble = ""
        appends = sys.platform.startswith("RP2")
        try:
            if self._write_slot(profile, _encoded(table, True)):
                return
            if not microcontroller.nvm:
                self.trouble = "failed"
            elif appends:
                self._append(profile, _encoded(table, False))
            elif urgent:
                record = b"".join(pack(self._sequence, profile, _encoded(table, True)))
                microcontroller.nvm[0 : len(record)] = record
            else:
                self.trouble = "late"
        except (OSError, RuntimeError):
            self.trouble = "failed"

    def hand_back(self) -> None:
        """Give the drive back, if the game has it."""
        if self._owner:
            self._owner = False
            if self._file:
                self._file.close()  # only `open` checks who owns the drive
                self._file = None
            try:
                storage.remount("/", readonly=True)
            except RuntimeError:  # 9.2 refuses while a computer is connected
                microcontroller.reset()

    def _write_slot(self, profile: bytes, match: bytes) -> bool:
        if supervisor.runtime.usb_connected or not self.may_claim:
            return False
        try:
            if not self._owner:
                storage.remount("/", readonly=False)
                self._owner = True
            file = self._file = self._file or self._open()
            slot = (self._slot + 1) % SLOTS
            file.seek(slot_offset(slot))
            _write_sectors(file, pack(self._sequence, profile, match))
            os.sync()  # and never flush(), which would rewrite the directory too
        except (OSError, RuntimeError):
            return False
        self._slot = slot
        return True

    def _open(self) -> BinaryIO:
        try:
            whole = os.stat(PATH)[6] >= FILE_SIZE
        except OSError:
            whole = False
        if not whole:
            self._create()
        return open(PATH, "r+b")

    def _create(self) -> None:
        """Make the save file, which `flash` normally brings, as this rewrites the drive's FAT."""
        if not self._creations:
            raise OSError(28)
        self._creations -= 1
        try:
            with open(PATH, "wb") as file:
                blank = bytes(SECTOR)
                for _ in range(FILE_SIZE // SECTOR):
                    file.write(blank)
        except OSError:
            os.remove(PATH)
            raise

    def _append(self, profile: bytes, match: bytes) -> None:
        """Add to the log in an RP2's nvm, which erases only to write over bytes in use."""
        nvm = microcontroller.nvm
        assert nvm
        at = self._log_end
        changed = b"" if profile == self._logged_profile else profile
        record = b"".join(pack(self._sequence, changed, match))
        if at and at + len(record) <= len(nvm):
            nvm[at : at + len(record)] = record
        else:
            at, record = 0, b"".join(pack(self._sequence, profile, match))
            nvm[0 : len(nvm)] = record + b"\xff" * (len(nvm) - len(record))
        self._log_end = at + len(record)
        self._logged_profile = profile


def _write_sectors(file: BinaryIO, parts: tuple[bytes, ...]) -> None:
    """Write whole sectors only: a part of one would wait in a buffer that sync does not empty."""
    sector, filled = bytearray(SECTOR), 0
    for part in parts:
        rest = memoryview(part)
        while rest:
            count = min(len(rest), SECTOR - filled)
            sector[filled : filled + count] = rest[:count]
            rest, filled = rest[count:], (filled + count) % SECTOR
            if not filled:
                file.write(sector)
    if filled:
        file.write(sector)


def _encoded(table: Table | None, with_undo: bool) -> bytes:
    return b2a_base64(table.snapshot(with_undo)) if table else b""

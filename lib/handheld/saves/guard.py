"""The only way to write the save file, while a computer may be changing the same drive."""

from __future__ import annotations

import os

from engine import const
from handheld.memory import scratch
from handheld.saves.format import FOLDER, HEAD_AT, MARK, PATH, SECTOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedRandom

_READ_ONLY = const(30)


class Guard:
    """After the first `trouble` it writes no more. `Profile` explains the words for it."""

    def __init__(self) -> None:
        self.trouble = ""
        # Never let go of: its finaliser would close it, unguarded.
        self._file: BufferedRandom | None = None
        self._written = False

    def take_file(self, last: int) -> None:
        """`last` is the sector that starts the newest record."""
        if self._file or self.trouble:
            return
        try:
            self._last, self._seen, self._folder = last, _look(last), os.stat(FOLDER)
            self._file = open(PATH, "r+b")  # noqa: SIM115
        except OSError as error:
            self.trouble = "locked" if error.args[0] == _READ_ONLY else "missing"

    def write(self, first: int, count: int, sectors: Iterator[memoryview]) -> bool:
        """Write `count` whole sectors in place, which touches neither the FAT nor a folder."""
        file = self._file
        if self.trouble or not file:
            return False
        try:
            if self._is_ours(file, first + count):
                file.seek(first * SECTOR)
                self._written, start = True, b""
                for sector in sectors:
                    start = start or bytes(sector[:HEAD_AT])
                    file.write(sector)
                self._last, self._seen = first, (self._seen[0], start)
                os.sync()  # and never flush(), which would rewrite the folder too
                if _look(first) == self._seen:  # or else the path has led to a copy
                    return True
        except OSError:
            pass
        self.trouble = "changed"
        return False

    def close(self, first: int, probe: Iterator[memoryview]) -> bool:
        """Closing rewrites the file's entry wherever it was, so refuse unless it is still there.

        `probe` is a new sector to write at `first`, to prove that the path leads to this file.
        """
        if self._written:
            try:
                if not self.write(first, 1, probe) or len(os.listdir(FOLDER)) > 1:
                    return False
                if os.stat(FOLDER) != self._folder:  # last, so that the folder is read afresh
                    return False
            except (OSError, UnicodeError):  # a file's data in the folder's place lists as noise
                return False
        if self._file:
            self._file.close()
        self._file, self._written = None, False
        return True

    def _is_ours(self, file: BufferedRandom, count: int) -> bool:
        if _look(self._last) != self._seen:
            return False
        # Read the whole way there: a seek would stretch a chain that is now another file's.
        file.seek(0)
        for _ in range(count):
            size = file.readinto(scratch)
            if size < SECTOR or not (scratch.startswith(MARK) and scratch.endswith(MARK)):
                return False
        return True


def _look(sector: int) -> tuple[int, bytes]:
    """Give the size of the file that the path now leads to, and the start of a sector.

    Its time would mislead: a computer may write back the one from before the board last closed it.
    """
    with open(PATH, "rb") as file:
        file.seek(sector * SECTOR)
        return os.stat(PATH)[6], file.read(HEAD_AT)

"""The players' files in order, a few at a time, so that a full folder costs no more memory."""

from __future__ import annotations

from binascii import crc32

from engine import const
from handheld.library.identity import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MOST_VARIANTS = const(500)
LAST = "\U0010ffff"  # sorts after any name

_SLICE = const(24)  # files, in about 10 ms


class Folder:
    """Of `count` files it knows `names`, from place `first`: `reach` on each side of a name."""

    def __init__(self, reach: int) -> None:
        self.count = self.first = 0
        self.names: list[str] = []
        self.overfull = False  # whether some files are left out
        self._reach = reach
        self._shown = self._seen = -1  # checksums of the folder's names and sizes

    def name(self, place: int) -> str:
        """Give a file's name, or "" if it is not among those known."""
        place -= self.first
        return self.names[place] if 0 <= place < len(self.names) else ""

    def towards(self, place: int) -> str:
        """Give the name to `look` around, to come nearest to `place`."""
        page = self._reach // 2  # an end serves only if it knows a whole page each way
        if place < page or not self.names:
            return ""
        if place >= self.count - page:
            return LAST
        return self.names[min(max(place - self.first, 0), len(self.names) - 1)]

    def look(self, around: str, patient: bool) -> Iterator[int]:
        """List the folder, in slices. If `patient`, a change counts only once two looks agree."""
        before: list[str] = []
        after: list[str] = []
        key, reach = around.lower(), self._reach
        count = passed = signature = seen = 0
        for name, size in files():
            seen += 1
            if not seen % _SLICE:
                yield 0
            if not name:
                continue
            count += 1
            if count > MOST_VARIANTS:
                break
            signature ^= crc32(name.encode(), size & 0xFFFF) >> 2
            folded = name.lower()
            if folded < key:
                passed += 1
                if len(before) < reach or folded > before[0].lower():
                    _insert(before, name, folded)
                    if len(before) > reach:
                        before.pop(0)
            elif len(after) < reach or folded < after[-1].lower():
                _insert(after, name, folded)
                if len(after) > reach:
                    after.pop()
        if signature in (self._shown, self._seen) or not patient:
            self.names, self.first = before + after, passed - len(before)
            self.count, self.overfull = min(count, MOST_VARIANTS), count > MOST_VARIANTS
            self._shown = signature
        self._seen = signature


def _insert(names: list[str], name: str, folded: str) -> None:
    low, high = 0, len(names)
    while low < high:
        middle = (low + high) // 2
        if names[middle].lower() < folded:
            low = middle + 1
        else:
            high = middle
    names.insert(low, name)

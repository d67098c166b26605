"""What a player has achieved in each game: results, a best score and the puzzles solved.

    progress = Progress(profile, "juego-04")
    progress.is_solved(3)    # puzzles count from 0, and a game may have `MOST_PUZZLES`
    progress.mark_solved(3)  # and it is saved
    progress.puzzles_solved()

All of it is in the bytes of `Profile.progress`, so play needs none of this code.
docs/developers/saving.md lays them out. A `Progress` is cheap to make, and never out of date.
"""

from __future__ import annotations

from binascii import crc32

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.saves.profile import Profile

MOST_PUZZLES = const(256)
MOST_RESULTS = const(999)
MOST_BYTES = const(1500)  # that a slot has room for, beside the most of everything else

# An entry is three bytes of key, the length of the rest, and then a number with these bits.
EXPLAINED = const(1)
COUNTS = const(1)  # won and lost, against each of four levels
COUNT_BITS = const(10)
BEST = const(COUNTS + 8 * COUNT_BITS)
_BEST_BITS = const(24)
PUZZLES = const(BEST + _BEST_BITS)

_SCORE_ZERO = const(1 << 23)  # a score may be negative, and a stored 0 is no score


class Progress:
    """The progress in one game. Levels count from 0, for `easy`."""

    def __init__(self, profile: Profile, game: str) -> None:
        self._profile = profile
        checksum = crc32(game.encode())
        self._key = bytes(checksum >> shift & 127 for shift in (0, 7, 14))
        self._searched: bytes | None = None  # the progress in which `_found` is its number

    def is_explained(self) -> bool:
        """Say whether the game's rules have been shown."""
        return bool(self._bits() & EXPLAINED)

    def mark_explained(self) -> None:
        if not self.is_explained():
            self._write(0, 1, EXPLAINED)

    def results(self, level: int, won: bool) -> int:
        """Count the wins, or the losses, against a level."""
        return self._read(_count_bit(level, won), COUNT_BITS)

    def add_results(self, level: int, won: bool, count: int) -> None:
        count = min(self.results(level, won) + count, MOST_RESULTS)
        self._write(_count_bit(level, won), COUNT_BITS, count)

    def has_results(self) -> bool:
        return bool(self._read(COUNTS, BEST - COUNTS))

    def best(self) -> int | None:
        """Give the best score in the game as a solitaire, if there is one."""
        stored = self._read(BEST, _BEST_BITS)
        return stored - _SCORE_ZERO if stored else None

    def set_best(self, score: int) -> None:
        self._write(BEST, _BEST_BITS, min(max(score + _SCORE_ZERO, 1), 2 * _SCORE_ZERO - 1))

    def is_solved(self, number: int) -> bool:
        return bool(self._read(PUZZLES + number, 1))

    def mark_solved(self, number: int) -> None:
        if not 0 <= number < MOST_PUZZLES:
            raise ValueError(f"no room for puzzle {number}")
        if not self.is_solved(number):
            self._write(PUZZLES + number, 1, 1)

    def puzzles_solved(self) -> int:
        return bin(self._bits() >> PUZZLES).count("1")

    def _bits(self) -> int:
        data = self._profile.progress
        if data is not self._searched:
            self._searched, self._found = data, fetch(data, self._key)
        return self._found

    def _read(self, first: int, width: int) -> int:
        return self._bits() >> first & (1 << width) - 1

    def _write(self, first: int, width: int, value: int) -> None:
        store(self._profile, self._key, self._bits() ^ (self._read(first, width) ^ value) << first)
        self._profile.save()


def entries(data: bytes) -> Iterator[tuple[int, int]]:
    """Give where each starts and ends, from the one that was changed longest ago."""
    start = 0
    while start < len(data):
        end = start + 4 + data[start + 3]
        yield start, end
        start = end


def fetch(data: bytes, key: bytes) -> int:
    start, end = _span(data, key)
    return int.from_bytes(data[start + 4 : end], "little")


def store(profile: Profile, key: bytes, bits: int) -> None:
    """If there is no room, the entries that say least make way: first, those of rules shown."""
    body = bits.to_bytes((PUZZLES + MOST_PUZZLES + 7) // 8, "little").rstrip(b"\0")
    data = profile.progress
    start, end = _span(data, key)
    while True:
        data = data[:start] + data[end:]
        if len(data) + 4 + len(body) <= MOST_BYTES:
            break
        _, start, end = min((last - first, first, last) for first, last in entries(data))
    profile.progress = data + key + bytes((len(body),)) + body


def _span(data: bytes, key: bytes) -> tuple[int, int]:
    for start, end in entries(data) if key in data else ():
        if data.startswith(key, start):
            return start, end
    return 0, 0


def _count_bit(level: int, won: bool) -> int:
    return COUNTS + COUNT_BITS * (2 * level + (not won))

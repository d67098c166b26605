"""The seeded generator: Chris Doty-Humphrey's SFC16, whose arithmetic never leaves small ints."""

from __future__ import annotations

import struct

from engine import const

_WORD = const(0xFFFF)
_WARM_UP = const(16)  # rounds until neighbouring seeds have nothing in common


class Chance:
    """Gives the same numbers from the same seed on every platform. 48 bits of the seed count."""

    def __init__(self, seed: int) -> None:
        self._a = seed & _WORD
        self._b = seed >> 16 & _WORD
        self._c = seed >> 32 & _WORD
        self._counter = 1
        for _ in range(_WARM_UP):
            self.below(2)

    def below(self, limit: int) -> int:
        """Draw from 0 to `limit - 1`, where `limit` is at most 65,536."""
        # Words past the last whole multiple of `limit` would favour the low numbers.
        fair = 0x10000 - 0x10000 % limit
        while True:
            b, c = self._b, self._c
            word = (self._a + b + self._counter) & _WORD
            self._counter = (self._counter + 1) & _WORD
            self._a = b ^ b >> 5
            self._b = (c + (c << 3)) & _WORD
            self._c = ((c << 6 | c >> 10) + word) & _WORD
            if word < fair:
                return word % limit

    def state(self) -> bytes:
        """Give the eight bytes from which `restore` goes on."""
        return struct.pack("<4H", self._a, self._b, self._c, self._counter)

    def restore(self, state: bytes) -> None:
        self._a, self._b, self._c, self._counter = struct.unpack("<4H", state)

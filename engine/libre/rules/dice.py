"""The key `dice` of a libre game. A roll that has fallen is `THROWN` plus a digit for each die."""

from __future__ import annotations

from engine.actions import THROWN
from engine.libre.rules.words import FACES, THROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance


class Dice:
    """`ranges` has the faces of each die."""

    def __init__(self, cells: bytearray, written: str) -> None:
        self._cells = cells
        self.ranges = [range(int(die[:1]), int(die[-1:]) + 1) for die in written.split()]

    def roll(self, chance: Chance) -> int:
        number = 0
        for faces in self.ranges:
            number = 10 * number + faces[chance.below(len(faces))]
        return THROWN + number

    def settle(self, action: int) -> int:
        """Let the dice lie as `action` has them, and give the throw."""
        cells, number = self._cells, action - THROWN
        cells[FACES], cells[FACES + 1] = number + 1 & 0xFF, number + 1 >> 8
        cells[THROW] = number % 10 + number // 10 % 10 + number // 100 % 10 + number // 1000
        return cells[THROW]

    def faces(self) -> list[int]:
        """List how the dice last fell, or nothing before the first roll."""
        number = self._cells[FACES] | self._cells[FACES + 1] << 8
        digits = str(9999 + number)[-len(self.ranges) :] if number else ""
        return [code - 0x30 for code in digits.encode()]

"""Game 11: the card belongs on a square that bears its number."""

from __future__ import annotations

from engine.actions import DISCARD, STAY
from engine.board import PENDING
from engine.cards import VALUE
from engine.rules.reveal import Reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.game import Rules


class Ranks(Reveal):
    counts_combinations = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        numbers = "" if rules["numbers"] == "ranks" else rules["numbers"]
        self.file_numbers = bytes(int(number) for number in numbers.split())
        self.may_discard = rules["discard"] == "optional"

    def number(self, square: int) -> int:
        if self.file_numbers:
            return self.file_numbers[self.grid.file(square)]
        return self.grid.rank(square) + 1

    def refusal(self, card: int, square: int) -> str:
        number = (card & VALUE) + 1
        if self.number(self.cells[PENDING]) == number:
            return "must-stay"
        return "" if self.number(square) == number else "other-number"

    def _list_settlements(self, actions: array[int]) -> int:
        if self.number(self.cells[PENDING]) == (self.in_hand() & VALUE) + 1:
            actions[0] = STAY
            return 1
        count = self._list_moves(actions)
        if self.may_discard or not count:
            actions[count] = DISCARD
            count += 1
        return count

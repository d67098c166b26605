"""Each turn takes one card off the board, and scores its value."""

from __future__ import annotations

from engine.actions import PASS
from engine.cards import VALUE
from engine.report import TAKEN
from engine.stacks import StackGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance


class Picking(StackGame):
    owned = False

    def deal(self, chance: Chance) -> None:
        for square, card in zip(self.grid.squares, self._both_decks(chance)):
            self.put(square, card)

    def _list(self, actions: array[int]) -> int:
        count = 0
        for square in self.grid.squares:
            if self.cells[square]:
                actions[count] = square
                count += 1
        return count

    def _why_not(self, source: int, target: int) -> str:
        return "needs-square" if source else "empty"

    def _play(self, action: int) -> None:
        if action != PASS:
            card = self.lift(action)
            self._note(TAKEN, action, self.turn(), card)
            self._gain(self.turn(), (card & VALUE) + 1)

    def _judge(self) -> None:
        for square in self.grid.squares:
            if self.cells[square]:
                return
        self._end_on_score("no-cards")

"""Game 4: a line of your top cards is taken, with all that lies beneath."""

from __future__ import annotations

from engine.cards import owner
from engine.report import CAPTURED
from engine.rules.place import Place


class Lines(Place):
    stacks = True
    one_deck = True

    def refusal(self, card: int, square: int) -> str:
        top = self.cells[square]
        return self.capture_refusal(card, top) if top else ""

    def _placed(self, square: int, card: int) -> None:
        found, seat = self.combinations, owner(card)
        if self.beneath(card):
            self._note(CAPTURED, square, seat, self.beneath(card))
        if found.find(self.cells, square, card):
            self._take(square, seat)
            for index in range(found.size):
                self._take(found.members[index], seat)

"""The word `cover` of a libre game: the cards that lie beneath others, and no longer count."""

from __future__ import annotations

from engine.cards import FACE_DOWN, FACE_UP
from engine.game import POSITION_SIZE
from engine.libre.rules.words import COVERS


class Covered:
    """They follow the usual position, each as its square and its card, in the order of covering."""

    def __init__(self, cells: bytearray) -> None:
        self._cells = cells

    def end(self) -> int:
        """Give the index in the position that follows the last of them."""
        return POSITION_SIZE + 2 * self._cells[COVERS]

    def add(self, square: int, card: int) -> None:
        cells, at = self._cells, self.end()
        cells[at], cells[at + 1] = square, card
        cells[COVERS] += 1

    def under(self, square: int) -> list[int]:
        """List those on a square, from the top down, as `card_on` would give them."""
        cells, latest_first = self._cells, range(self.end() - 2, POSITION_SIZE - 2, -2)
        cards = [cells[at + 1] for at in latest_first if cells[at] == square]
        return [card ^ FACE_UP if card & FACE_DOWN else card for card in cards]

    def lift_lowest(self, square: int) -> int:
        """Take the card at the bottom of a square's stack, or give 0 if only its top is left."""
        cells, end, card = self._cells, self.end(), 0
        for at in range(POSITION_SIZE, end, 2):
            if card:
                cells[at - 2], cells[at - 1] = cells[at], cells[at + 1]
            elif cells[at] == square:
                card = cells[at + 1]
        if card:
            cells[end - 2] = cells[end - 1] = 0
            cells[COVERS] -= 1
        return card

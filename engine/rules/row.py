"""Game 8: combinations send your cards back under your pile, and the enemy's out."""

from __future__ import annotations

from engine.board import BENEATH, COUNTS, PILES
from engine.cards import IDENTITY, owner
from engine.game import TURN
from engine.report import TAKEN
from engine.rules.place import Place


class Row(Place):
    stacks = True

    def score(self, seat: int) -> int:
        return self.cells[COUNTS + seat]

    def refusal(self, card: int, square: int) -> str:
        cells = self.cells
        if cells[square]:
            for other in self.grid.squares:
                if not cells[other]:
                    return "empty-first"
        return ""

    def _placed(self, square: int, card: int) -> None:
        found, grid = self.combinations, self.grid
        if not found.find(self.cells, square, card):
            return
        for file in range(grid.files):
            for rank in range(grid.ranks):
                at = grid.square(file, rank)
                for index in range(-1, found.size):
                    if at == (square if index < 0 else found.members[index]):
                        self._return_stack(at, owner(card))

    def _return_stack(self, square: int, seat: int) -> None:
        cells = self.cells
        self._note(TAKEN, square, seat, cells[square])
        bottom = PILES + seat
        while cells[bottom]:
            bottom = BENEATH + (cells[bottom] & IDENTITY)
        # Each card goes in above the one before it, so the stack's lowest is drawn first.
        while cells[square]:
            card = self.lift(square)
            if owner(card) == seat:
                self.put(bottom, card)
                cells[COUNTS + seat] += 1

    def _judge(self) -> None:
        seat = self.cells[TURN]
        if not self.cells[PILES + seat]:
            self.end("empty-pile", 2 >> seat)

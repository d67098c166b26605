"""The cards of the twelve board games: each is unique, and may lie on another or in a pile."""

from __future__ import annotations

from engine.board import BENEATH, MADE, SCORES, BoardGame
from engine.cards import DECK, FACE, FACE_DOWN, IDENTITY, deck, named, owner, shuffle
from engine.game import TURN
from engine.report import MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance


class StackGame(BoardGame):
    def beneath(self, card: int) -> int:
        return self.cells[BENEATH + (card & IDENTITY)]

    def stack(self, place: int) -> list[int]:
        cards = []
        card = self.cells[place]
        while card:
            cards.append(card)
            card = self.beneath(card)
        return cards

    def card_on(self, square: int) -> int:
        return self.cells[square]

    def card_seen(self, square: int, seat: int) -> int:
        card = self.cells[square]
        return card & (FACE_DOWN | DECK) if card & FACE_DOWN else card

    def put(self, place: int, card: int) -> None:
        cells = self.cells
        cells[BENEATH + (card & IDENTITY)] = cells[place]
        cells[place] = card

    def lift(self, place: int) -> int:
        """Take the top card from a square or a pile."""
        cells = self.cells
        card = cells[place]
        below = BENEATH + (card & IDENTITY)
        cells[place] = cells[below]
        cells[below] = 0
        return card

    def _source_refusal(self, source: int) -> str:
        """Give why `source` is not a card of the mover's, or "" if it is."""
        card = self.cells[source]
        if not source:
            return "needs-move"
        if not card:
            return "empty"
        return "" if owner(card) == self.cells[TURN] else "enemy-card"

    def _standing(self, seat: int) -> int:
        return self.score(seat) << 8 | self.cells[MADE + seat]

    def _gain(self, seat: int, points: int) -> None:
        self._add(SCORES + 2 * seat, points)

    def _move(self, source: int, target: int) -> int:
        card = self.lift(source)
        self.put(target, card)
        self._note(MOVED, source, target, card)
        return card

    def _both_decks(self, chance: Chance) -> bytearray:
        return shuffle(deck(0, self.values) + deck(1, self.values), chance)

    def _deal_half(self, seat: int, chance: Chance) -> None:
        """Set out a seat's layout, or else its shuffled deck, over whatever was dealt before."""
        grid, rules = self.grid, self.rules
        layout = (seat and rules["layout_2"]) or rules["layout"]
        if not layout:
            cards = shuffle(deck(seat, self.values), chance)
            for index, square in enumerate(grid.dealt(seat, len(cards))):
                self.cells[square] = cards[index]
            return
        for distance, rank in enumerate(layout.split("/")):
            for file, name in enumerate(rank.split()):
                if name != ".":
                    square = grid.square(file, grid.rank_from_home(seat, distance))
                    self.cells[square] = named(name) | seat << 5

    def _turn_over(self, square: int) -> None:
        self.cells[square] ^= FACE

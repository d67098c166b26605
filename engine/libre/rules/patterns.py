"""The effects of a libre game that take, flip or clear: each acts on the cards of a pattern."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE_UP
from engine.libre.rules.words import ON_BOARD
from engine.report import CAPTURED, FLIPPED, TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.libre.rules.position import Position

_MOST_FOUND = const(28)  # the rest of four lines on an 8x8 board


class Patterns:
    """`used` are the file's patterns, and `apply` makes all the effects of a card."""

    def __init__(self, game: Position, used: list[str], apply: Callable[[int], None]) -> None:
        rules = game.rules
        self._game = game
        self.liberties = None
        self.found = bytearray(len(game.squares) if game.smothers else _MOST_FOUND)
        if game.smothers:
            from engine.libre.rules.liberties import Liberties

            self.liberties = Liberties(game, self.found, apply)
        if "combination" in used:
            from engine.combinations import Combinations

            self.combinations = game.combinations = Combinations(
                game.grid, rules["combinations"], rules["combination_length"], False
            )

    def apply(self, verb: str, pattern: str, number: int, square: int) -> None:
        game = self._game
        cells = game.cells
        card = cells[square]
        seat = card >> 5 & 1
        count = self.find(verb, pattern, number, square, card)
        if game.returns:
            game.returns.sort(self.found, count)
        for index in range(count):
            at = self.found[index]
            if verb == "flip":
                cells[at] ^= DECK
                cells[ON_BOARD + seat] += 1
                cells[ON_BOARD + 1 - seat] -= 1
                game.credit(FLIPPED, at, cells[at])
            else:
                game.remove(at, TAKEN if verb == "clear" else CAPTURED)
        if count and verb == "clear":
            game.remove(square, TAKEN)

    def find(self, verb: str, pattern: str, number: int, square: int, card: int) -> int:
        """Count the other cards that a clause would act on: they are the first of `found`."""
        game, found = self._game, self.found
        cells = game.cells
        count = 0
        if pattern == "flanked":
            count = self._flanked(square, card, number)
        elif pattern == "touching":
            for step in game.around:
                if cells[square + step] & FACE_UP:
                    found[count] = square + step
                    count += 1
        elif pattern == "line":
            for step in game.axes:
                back = game.run(square, -step, card & game.kin)
                forth = game.run(square, step, card & game.kin)
                if back + 1 + forth >= number:
                    count = self._gather(
                        self._gather(count, square, -step, back), square, step, forth
                    )
        elif self.liberties and pattern == "surrounded":
            count = self.liberties.surrounded(square, card)
        elif self.combinations.find(cells, square, card):
            count = self.combinations.size
            for index in range(count):
                found[index] = self.combinations.members[index]
        if not count or verb == "clear":
            return count
        prey = 0
        for index in range(count):
            other = 0 if found[index] in game.safe else cells[found[index]]
            # In a solitaire the mover's own cards are prey, but there is nothing to flip in them.
            if game.is_prey(card, other) and (verb == "take" or (card ^ other) & DECK):
                found[prey] = found[index]
                prey += 1
        return prey

    def _flanked(self, square: int, card: int, exactly: int) -> int:
        game = self._game
        cells, kin, foe_mask = game.cells, game.kin, game.foe_mask
        own = card & kin
        foe = game.foes[card >> 5 & 1]
        count = 0
        for step in game.around:
            if cells[square + step] & foe_mask != foe:
                continue
            length, end = 1, square + step + step
            # Where a card is both own and enemy, it ends the run as soon as it can.
            while cells[end] & foe_mask == foe and (cells[end] & kin != own or length < exactly):
                length += 1
                end += step
            closed = cells[end] & kin == own if cells[end] else end in game.reserved
            if closed and (length == exactly or not exactly):
                count = self._gather(count, square, step, length)
        return count

    def _gather(self, count: int, square: int, step: int, length: int) -> int:
        for index in range(length):
            square += step
            self.found[count + index] = square
        return count + length

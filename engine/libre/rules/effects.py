"""The `effect` key of a libre game: what the card just played does."""

from __future__ import annotations

from engine import const
from engine.board import QUIET
from engine.cards import DECK, FACE_UP, VALUE
from engine.libre.rules.words import ON_BOARD, OWNER, clauses, number_in
from engine.report import CAPTURED, FLIPPED, PROMOTED, TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Position

_MOST_FOUND = const(28)  # the rest of four lines on an 8x8 board


class Effects:
    """`clauses` has (verb, pattern, number). For `promote` the pattern is its number's text."""

    def __init__(self, game: Position) -> None:
        rules = game.rules
        self._game = game
        self._cells = game.cells
        self.clauses = [(part[0], part[1], number_in(part)) for part in clauses(rules, "effect")]
        self.can_take = any(clause[0] != "promote" for clause in self.clauses)
        self.found = bytearray(_MOST_FOUND)
        if "combination" in rules["effect"]:
            from engine.combinations import Combinations

            self.combinations = game.combinations = Combinations(
                game.grid, rules["combinations"], rules["combination_length"], False
            )

    def promotes_to(self, card: int) -> bool:
        """Say whether `card` has the value that a promotion gives."""
        value = (card & VALUE) + 1
        return ("promote", str(value), value) in self.clauses

    def takes(self, square: int, card: int) -> bool:
        """Say whether `card` would take or flip anything, were it played on `square`."""
        for verb, pattern, number in self.clauses:
            if verb == "promote":
                card = self._promoted(square, card, number)
            elif self.find(verb, pattern, number, square, card):
                return True
        return False

    def apply(self, square: int) -> None:
        game, cells = self._game, self._cells
        for verb, pattern, number in self.clauses:
            card = cells[square]
            if not card:
                return  # the first effect has cleared it
            seat = card >> 5 & 1
            if verb == "promote":
                cells[square] = self._promoted(square, card, number)
                if cells[square] != card:
                    cells[QUIET] = cells[QUIET + 1] = 0
                    if game.report:
                        game.report.add(PROMOTED, square, seat, cells[square])
                continue
            count = self.find(verb, pattern, number, square, card)
            if count and verb == "clear":
                game.remove(square, TAKEN)
            for index in range(count):
                at = self.found[index]
                if verb == "flip":
                    cells[at] ^= DECK
                    cells[ON_BOARD + seat] += 1
                    cells[ON_BOARD + 1 - seat] -= 1
                    game.credit(FLIPPED, at, cells[at])
                else:
                    game.remove(at, TAKEN if verb == "clear" else CAPTURED)

    def find(self, verb: str, pattern: str, number: int, square: int, card: int) -> int:
        """Count the other cards that a clause would act on: they are the first of `found`."""
        game, cells = self._game, self._cells
        found = self.found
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
                back = game.run(square, -step, card & OWNER)
                forth = game.run(square, step, card & OWNER)
                if back + 1 + forth >= number:
                    count = self._gather(
                        self._gather(count, square, -step, back), square, step, forth
                    )
        elif self.combinations.find(cells, square, card):
            count = self.combinations.size
            for index in range(count):
                found[index] = self.combinations.members[index]
        if not count or verb == "clear":
            return count
        prey = 0
        for index in range(count):
            other = cells[found[index]]
            # In a solitaire the mover's own cards are prey, but there is nothing to flip in them.
            if game.is_prey(card, other) and (verb == "take" or (card ^ other) & DECK):
                found[prey] = found[index]
                prey += 1
        return prey

    def _flanked(self, square: int, card: int, exactly: int) -> int:
        game, cells = self._game, self._cells
        own, foe_mask = card & OWNER, game.foe_mask
        foe = game.foes[card >> 5 & 1]
        count = 0
        for step in game.around:
            if cells[square + step] & foe_mask != foe:
                continue
            length, end = 1, square + step + step
            # Where a card is both own and enemy, it ends the run as soon as it can.
            while cells[end] & foe_mask == foe and (cells[end] & OWNER != own or length < exactly):
                length += 1
                end += step
            if cells[end] & OWNER == own and (length == exactly or not exactly):
                count = self._gather(count, square, step, length)
        return count

    def _gather(self, count: int, square: int, step: int, length: int) -> int:
        for index in range(length):
            square += step
            self.found[count + index] = square
        return count + length

    def _promoted(self, square: int, card: int, value: int) -> int:
        game = self._game
        if card & VALUE < value - 1 and game.grid.rank(square) == game.far_rank(card >> 5 & 1):
            return card & ~VALUE | value - 1
        return card

"""Where a libre game's cards are: on the board, in the hands and in the piles.

`cells[square]` is 0 or a face-up card on a square in play. All else is a wall, which is not 0 and
lacks `FACE_UP`: the border, a missing or blocked square, a hand square, and a card that is jumped
but not yet taken. `card_on` gives the card of those last two. So
`cells[square] & OWNER == FACE_UP | seat << 5` finds a seat's cards in play.

Besides the attributes, `cells[ON_BOARD + seat]` counts a seat's cards in play, and
`cells[TO_PLACE + seat]` those in its pile and hand.
"""

from __future__ import annotations

from engine import const
from engine.actions import PASS
from engine.board import COUNTS, PILES, QUIET, SCORES, BoardGame
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP, VALUE, shuffle
from engine.game import REASON, TURN
from engine.grid import BORDER
from engine.libre.rules.words import MOVES, ON_BOARD, OWNER, PILE_CARDS, PLACES, TO_PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance

    Clause = tuple[int, int, tuple[int, ...], int]  # of `move`: its values, way, steps and flags

_DECK_SIZE = const(32)


class Position(BoardGame):
    """`COUNTS` holds the size of each pile, and `SCORES` how many cards each seat has taken."""

    # The file's words, which `setup` puts here. Each list is by seat.
    squares: bytes  # those in play; `missing` and `hands` have the others
    around: tuple[int, ...]  # the steps to a square's neighbours
    axes: tuple[int, ...]  # one of each opposite pair of them
    edges: tuple[int, ...]  # the first rank, last rank, first file and last file in play
    decks: list[bool]  # whether a pile is a shuffled deck, and not plain pieces
    plain: bool  # whether a 1 of hearts stands for a plain piece
    place: list[list[str]]
    homes: list[bytes]  # where a seat may ever place
    goals: list[bytes]  # a seat's target, or else its far rank
    crossings: list[bytes]  # the same, or else its far half, if `cross` is a condition
    safe: bytes
    bonus = b""
    reserved: bytes
    reserved_for: int  # a set of values
    smothers: bool  # whether the file has `surrounded`
    must: bool
    forced: bool  # whether `must` has cut the actions being listed down to those that take
    foe_mask: int
    foes: tuple[int, int]  # a cell holds an enemy of `seat` if `cell & foe_mask == foes[seat]`
    # A condition, its number, whether it wins, and its set of values. Those that win come first.
    endings: list[list[tuple[str, int, bool, int]]]
    scoring: str  # the last word of `score`; `lower_wins` is its `fewest`
    quiet_limit: int
    one_way: tuple[int, int]  # a bit for each value, less one, whose advance is not a quiet turn

    def recount(self) -> None:
        cells = self.cells
        for seat in range(2):
            own = FACE_UP | seat << 5
            cells[ON_BOARD + seat] = sum(cells[square] & OWNER == own for square in self.squares)
            held = sum(cells[square] != BORDER for square in self.hands[seat])
            cells[TO_PLACE + seat] = cells[COUNTS + seat] + held

    def pile_cards(self, seat: int) -> bytearray:
        """Give a copy of a deck's pile, from the bottom up. It is hidden from the seats."""
        at = PILE_CARDS + _DECK_SIZE * seat
        return self.cells[at : at + self.cells[COUNTS + seat]]

    def set_pile(self, seat: int, cards: bytearray) -> None:
        at = PILE_CARDS + _DECK_SIZE * seat
        self.cells[at : at + len(cards)] = cards
        self.cells[COUNTS + seat] = len(cards)

    def conceal(self, chance: Chance) -> None:
        """Put the unseen cards in an order that owes nothing to the true one. This allocates."""
        for seat in range(2):
            if self.decks[seat]:
                cards = self.pile_cards(seat)
                unseen = len(cards) - (seat == self.cells[TURN] and self.in_hand() > 0)
                cards[:unseen] = shuffle(bytearray(sorted(cards[:unseen])), chance)
                self.set_pile(seat, cards)

    def shows_hidden(self, action: int) -> bool:
        cells = self.cells
        seat = cells[TURN]
        places = action < PASS and cells[TO_PLACE + seat] > 0
        if places and self.hands[seat] and self.decks[seat] and cells[COUNTS + seat]:
            return True
        after = (seat + 1) % self.seats
        if self.hands[after] or not self.decks[after]:
            return False
        return cells[COUNTS + after] > 0 if after != seat else places and cells[COUNTS + seat] > 1

    def beneath(self, card: int) -> int:
        return 0

    def stack(self, place: int) -> list[int]:
        if place < PILES:
            return [self.card_on(place)] if self.card_on(place) else []
        seat = place - PILES
        if self.decks[seat]:
            return list(reversed(self.pile_cards(seat)))
        return [self.top(seat)] * self.pile_count(seat)

    def card_on(self, square: int) -> int:
        card = self.cells[square]
        return card ^ FACE if card & FACE_DOWN else 0 if card == BORDER else card

    def in_hand(self) -> int:
        seat = self.cells[TURN]
        unseen = self.hands[seat] or self.cells[REASON] or not self.step(seat) & PLACES
        return 0 if unseen else self.top(seat)

    def step(self, seat: int) -> int:
        """Give what a seat's next action may be, as bits such as `PLACES`."""
        return PLACES if self.cells[TO_PLACE + seat] else MOVES

    def taken(self, seat: int) -> int:
        return self.word(SCORES + 2 * seat)

    def barred(self, card: int) -> bytes:
        """Give the squares that are reserved for values other than that of `card`."""
        return b"" if self.reserved_for >> (card & VALUE) & 1 else self.reserved

    def in_half(self, seat: int, square: int) -> bool:
        """Say whether `square` is in a seat's half. A middle rank is in neither."""
        return self.grid.rank_from_home(seat, self.grid.rank(square)) < self.grid.ranks // 2

    def is_prey(self, card: int, target: int) -> bool:
        """Say whether `card` may take whatever a cell holds."""
        if target & self.foe_mask != self.foes[card >> 5 & 1]:
            return False
        return self.capture == "any" or not self.capture_refusal(card & ~DECK, target | DECK)

    def run(self, square: int, step: int, own: int) -> int:
        """Count the cards with the `OWNER` bits `own` that follow `square` in one direction."""
        cells, count = self.cells, 0
        while cells[square + step] & OWNER == own:
            square += step
            count += 1
        return count

    def remove(self, square: int, kind: int) -> None:
        """Let the mover take the card on `square`, and report it as `kind`."""
        cells = self.cells
        card = cells[square]
        cells[square] = 0
        cells[ON_BOARD + (card >> 5 & 1)] -= 1
        self.credit(kind, square, card)

    def credit(self, kind: int, square: int, card: int) -> None:
        """Count and report a card that the mover has taken or flipped."""
        cells = self.cells
        cells[QUIET] = cells[QUIET + 1] = 0
        self._add(SCORES + 2 * cells[TURN], 1)
        if self.report:
            self.report.add(kind, square, cells[TURN], card)

    def top(self, seat: int) -> int:
        """Give the top card of a pile, or 0. Only `in_hand` says whether it may be seen."""
        count = self.cells[COUNTS + seat]
        if count and self.decks[seat]:
            return self.cells[PILE_CARDS + _DECK_SIZE * seat + count - 1]
        return count and FACE_UP | seat << 5

    def draw(self, seat: int) -> int:
        """Take the top card of a pile, or give 0."""
        card = self.top(seat)
        if card:
            self.cells[COUNTS + seat] -= 1
            if self.decks[seat]:
                self.cells[PILE_CARDS + _DECK_SIZE * seat + self.cells[COUNTS + seat]] = 0
        return card

    def refill(self, square: int, seat: int) -> None:
        """Draw a card onto a hand square. It lacks `FACE_UP` there, which makes it a wall."""
        card = self.draw(seat)
        self.cells[square] = card ^ FACE if card else BORDER

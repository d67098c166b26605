"""Where a libre game's cards are: on the board, in the hands and in the piles.

`cells[square]` is 0 or a card in play, which has `FACE_UP`; and `FACE_DOWN` too, if its back shows.
All else is a wall, which is not 0 and lacks `FACE_UP`: the border, a missing or blocked square, a
hand square, and a card that is jumped but not yet taken. `card_on` gives cards as other games do.

Cards, piles and hands belong to *sides*. Light and Dark each have one, but with a shared pile all
the seats play side 0. So `cell & kin == FACE_UP | side << 5` finds a side's cards in play.
"""

from __future__ import annotations

from engine.actions import DISCARD, PASS
from engine.board import COUNTS, PILES, QUIET, SCORES, BoardGame
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP
from engine.game import REASON, TURN
from engine.grid import BORDER
from engine.libre.rules.words import MOVES, ON_BOARD, PLACES, SHOWN, TO_PLACE
from engine.report import REFILLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.libre.rules.covered import Covered
    from engine.libre.rules.dice import Dice
    from engine.libre.rules.returns import Returns

    Clause = tuple[int, int, tuple[int, ...], int]  # of `move`: its values, way, steps and flags


class Position(BoardGame):
    """`COUNTS` holds the size of each pile, and `SCORES` how many cards each seat has taken."""

    # The file's words, which `setup` puts here. Each list is by side.
    sided: int  # 0 with a shared pile, or else 1: a side is `seat & sided`, or `card >> 5 & sided`
    kin: int  # the bits that the cards of a side share
    squares: bytes  # those in play; `missing` and `hands` have the others
    around: tuple[int, ...]  # the steps to a square's neighbours
    axes: tuple[int, ...]  # one of each opposite pair of them
    edges: tuple[int, ...]  # the first rank, last rank, first file and last file in play
    decks: list[bool]  # whether a pile is shuffled cards, and not plain pieces
    pile_at: list[int]  # where in `cells` a pile's cards are; or 0, if a count is enough
    secret = False  # whether a hand shows only to its own seat
    tracks: Sequence[bytes] = (b"", b"")
    covered: Covered | None = None
    returns: Returns | None = None
    dice: Dice | None = None
    plain: bool  # whether a 1 of hearts stands for a plain piece
    pictures: bytes  # what `piece` gives, by a card's identity
    cloth: tuple[str, str]  # its weave and its colour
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
    fills: bool  # whether a full board ends the game
    one_way: tuple[int, int]  # the set of values whose advance is not a quiet turn

    def recount(self) -> None:
        """Each guess at a hidden pile calls this, so it allocates nothing."""
        cells, kin = self.cells, self.kin
        cells[ON_BOARD] = cells[ON_BOARD + 1] = 0
        for square in self.squares:
            own = cells[square] & kin
            if own & ~DECK == FACE_UP:
                cells[ON_BOARD + (own >> 5 & 1)] += 1
        for side in range(2):
            cells[TO_PLACE + side] = cells[COUNTS + side]
            for square in self.hands[side]:
                cells[TO_PLACE + side] += cells[square] != BORDER

    def pile_cards(self, side: int) -> bytearray:
        """Give a copy of a pile, from the bottom up. A deck's is hidden from the seats."""
        at, count = self.pile_at[side], self.cells[COUNTS + side]
        return self.cells[at : at + count] if at else bytearray([self.top(side)] * count)

    def shows_hidden(self, action: int) -> bool:
        cells = self.cells
        side = cells[TURN] & self.sided
        places = (action < PASS or action == DISCARD) and cells[TO_PLACE + side] > 0
        if places and self.hands[side] and self.decks[side] and cells[COUNTS + side]:
            return True
        after = (cells[TURN] + 1) % self.seats & self.sided
        if self.hands[after] or not self.decks[after]:
            return False
        return cells[COUNTS + after] > 0 if after != side else places and cells[COUNTS + side] > 1

    def beneath(self, card: int) -> int:
        return 0

    def stack(self, place: int) -> list[int]:
        if place >= PILES:
            return list(reversed(self.pile_cards(place - PILES)))
        under = self.covered.under(place) if self.covered else []
        return [self.card_on(place)] + under if self.card_on(place) else []

    def card_on(self, square: int) -> int:
        card = self.cells[square]
        if card & FACE_DOWN:
            return card ^ FACE_UP if card & FACE_UP else card ^ FACE
        return 0 if card == BORDER else card

    def card_seen(self, square: int, seat: int) -> int:
        card = self.card_on(square)
        hidden = self.secret and seat != card >> 5 & 1 and square in self.hands[card >> 5 & 1]
        return FACE_DOWN | card & self.kin & DECK if card and (hidden or card & FACE_DOWN) else card

    def in_hand(self) -> int:
        seat = self.cells[TURN]
        unseen = self.hands[seat & self.sided] or self.cells[REASON] or not self.step(seat) & PLACES
        return 0 if unseen else self.top(seat & self.sided)

    def step(self, seat: int) -> int:
        """Give what a seat's next action may be, as bits such as `PLACES`."""
        return PLACES if self.cells[TO_PLACE + (seat & self.sided)] else MOVES

    def taken(self, seat: int) -> int:
        return self.word(SCORES + 2 * seat)

    def barred(self, card: int) -> bytes:
        """Give the squares that are reserved for values other than that of `card`."""
        return b"" if self.reserved_for >> (card & SHOWN) & 1 else self.reserved

    def in_half(self, seat: int, square: int) -> bool:
        """Say whether `square` is in a seat's half. A middle rank is in neither."""
        return self.grid.rank_from_home(seat, self.grid.rank(square)) < self.grid.ranks // 2

    def is_prey(self, card: int, target: int) -> bool:
        """Say whether `card` may take whatever a cell holds."""
        if target & self.foe_mask != self.foes[card >> 5 & 1]:
            return False
        if self.capture == "any":
            return card < FACE_DOWN
        return not self.capture_refusal(card & ~DECK, target | DECK)

    def run(self, square: int, step: int, own: int) -> int:
        """Count the cards with the `kin` bits `own` that follow `square` in one direction."""
        cells, kin, count = self.cells, self.kin, 0
        while cells[square + step] & kin == own:
            square += step
            count += 1
        return count

    def remove(self, square: int, kind: int) -> None:
        """Let the mover take the cards on `square`, the lowest first, and report them as `kind`."""
        cells = self.cells
        cells[ON_BOARD + (cells[square] >> 5 & self.sided)] -= 1
        while cells[square]:
            card = self.covered and self.covered.lift_lowest(square)
            if not card:
                card, cells[square] = cells[square], 0
            self.credit(kind, square, card)
            if self.returns:
                self.returns.put_under(card)

    def credit(self, kind: int, square: int, card: int) -> None:
        """Count and report a card that the mover has taken or flipped."""
        cells = self.cells
        cells[QUIET] = cells[QUIET + 1] = 0
        self._add(SCORES + 2 * cells[TURN], 1)
        if self.report:
            self.report.add(kind, square, cells[TURN], card)

    def top(self, side: int) -> int:
        """Give the top card of a pile, or 0. Only `in_hand` says whether it may be seen."""
        count = self.cells[COUNTS + side]
        if count and self.pile_at[side]:
            return self.cells[self.pile_at[side] + count - 1]
        return count and FACE_UP | side << 5

    def draw(self, side: int) -> int:
        """Take the top card of a pile, or give 0."""
        card = self.top(side)
        if card:
            self.cells[COUNTS + side] -= 1
            if self.pile_at[side]:
                self.cells[self.pile_at[side] + self.cells[COUNTS + side]] = 0
        return card

    def fill_hands(self) -> None:
        """Draw a card onto each empty hand square. It lacks `FACE_UP` there, so it is a wall."""
        cells = self.cells
        for side in range(2):
            for square in self.hands[side]:
                if cells[square] == BORDER and cells[COUNTS + side]:
                    cells[square] = self.draw(side) ^ FACE
                    self._note(REFILLED, square, side, 0)

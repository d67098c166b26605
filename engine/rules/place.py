"""Games where a drawn card is placed: 3, 4, 7, 8 and 12."""

from __future__ import annotations

from engine.actions import PASS, STAY, TARGET
from engine.board import BENEATH, COUNTS, PENDING, PILES, BoardGame
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP, IDENTITY, deck, owner, shuffle
from engine.combinations import Combinations
from engine.game import REASON, TURN
from engine.report import CAPTURED, DISCARDED, JOINED, MOVED, TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules


class Place(BoardGame):
    """`COUNTS` holds the size of each pile. A game adds `_placed`, and may widen `refusal`."""

    piles = 2
    one_deck = False  # whether a combination must be all the mover's

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.combinations = Combinations(
            self.grid,
            rules.get("combinations", "line"),
            rules.get("combination_length") or rules.get("line", "0"),
            self.one_deck,
        )

    def deal(self, chance: Chance) -> None:
        for pile in range(self.piles):
            own = self.owned
            for card in (
                shuffle(deck(pile, self.values), chance) if own else self._both_decks(chance)
            ):
                self.put(PILES + pile, card)
        self.recount()

    def recount(self) -> None:
        for pile in range(self.piles):
            self.cells[COUNTS + pile] = len(self.stack(PILES + pile))

    def pile(self) -> int:
        """Give the pile that the mover draws from."""
        return self.cells[TURN] % self.piles

    def in_hand(self) -> int:
        cells = self.cells
        return 0 if cells[PENDING] or cells[REASON] else cells[PILES + self.pile()]

    def shows_hidden(self, action: int) -> bool:
        return True  # the next mover's card is turned up at once

    def refusal(self, card: int, square: int) -> str:
        """Give why `card` cannot go on `square`, or "" if it can."""
        return "occupied" if self.cells[square] else ""

    def _list(self, actions: array[int]) -> int:
        card, count = self.in_hand(), 0
        if card:
            for square in self.grid.squares:
                if not self.refusal(card, square):
                    actions[count] = square
                    count += 1
        return count

    def _why_not(self, source: int, target: int) -> str:
        if source:
            return "needs-square"
        return self.refusal(self.in_hand(), target) if self.in_hand() else "not-now"

    def _play(self, action: int) -> None:
        cells, pile = self.cells, self.pile()
        if not cells[PILES + pile]:
            return
        card = self.lift(PILES + pile)
        cells[COUNTS + pile] -= 1
        if action == PASS:
            self._note(DISCARDED, 0, cells[TURN], card)
            return
        self._note(MOVED, 0, action, card)
        self.put(action, card)
        self._placed(action, card)

    def _placed(self, square: int, card: int) -> None:
        raise NotImplementedError

    def _take(self, square: int, seat: int) -> None:
        """Score the whole stack on `square` for `seat`."""
        self._note(TAKEN, square, seat, self.cells[square])
        while self.cells[square]:
            self.lift(square)
            self._gain(seat, 1)

    def _judge(self) -> None:
        if not (self.cells[PILES] or self.cells[PILES + 1]):
            self._end_undecided("piles-empty")


class Paths(Place):
    """Game 3: grow a path from your king to the enemy's."""

    stacks = True
    score_decides = False

    def deal(self, chance: Chance) -> None:
        super().deal(chance)
        for seat in range(2):
            self.put(self.grid.royal(seat), self.lift(PILES + seat) ^ FACE)
        self.recount()

    def most_face_down(self) -> int:
        return 1

    def refusal(self, card: int, square: int) -> str:
        cells = self.cells
        for side in self.grid.sides:
            neighbour = cells[square + side]
            if neighbour & FACE and not (neighbour ^ card) & DECK:
                return self.capture_refusal(card, cells[square]) if cells[square] else ""
        return "not-beside-own"

    def _placed(self, square: int, card: int) -> None:
        covered, seat = self.beneath(card), owner(card)
        if covered:
            self._note(CAPTURED, square, seat, covered)
            self._gain(seat, 1)
            if covered & FACE_DOWN:
                self.end("king", 1 << seat)


class Lines(Place):
    """Game 4: a line of your top cards is taken, with all that lies beneath."""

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


class Winds(Place):
    """Game 7: each of four seats collects in its own direction, in the order of `grid.lines`."""

    owned = False
    piles = 1
    by_direction = True

    def _placed(self, square: int, card: int) -> None:
        found, mover = self.combinations, self.cells[TURN]
        if found.find(self.cells, square, card):
            nearest = 3  # in turn order from the mover, among the seats that collect
            for index in range(found.size):
                seat = found.directions[index]
                self._take(found.members[index], seat)
                nearest = min(nearest, (seat - mover) % 4)
            self._take(square, (mover + nearest) % 4)


class Row(Place):
    """Game 8: combinations send your cards back under your pile, and the enemy's out."""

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


class Meddle(Place):
    """Game 12: your combinations turn face down; then you may move an enemy card that you touch."""

    one_deck = True

    def recount(self) -> None:
        super().recount()
        for square in self.grid.squares:
            if self.cells[square] & FACE_DOWN:
                self._gain(owner(self.cells[square]), 1)

    def most_face_down(self) -> int:
        return 32

    def movable(self, square: int) -> bool:
        """Say whether `square` holds a face-up card of the mover's enemy."""
        return self.cells[square] & (FACE_UP | DECK) == FACE_UP | (1 - self.cells[TURN]) << 5

    def _list(self, actions: array[int]) -> int:
        cells = self.cells
        if not cells[PENDING]:
            return super()._list(actions)
        actions[0], count = STAY, 1
        for side in self.grid.sides:
            source = cells[PENDING] + side
            if self.movable(source):
                for target in self.grid.squares:
                    if not cells[target]:
                        actions[count] = source << 7 | target
                        count += 1
        return count

    def _why_not(self, source: int, target: int) -> str:
        pending = self.cells[PENDING]
        if not pending:
            return super()._why_not(source, target)
        if not source:
            return "needs-move"
        if source - pending not in self.grid.sides or not self.movable(source):
            return "not-touching-enemy"
        return "occupied" if target else "no-exit"

    def _play(self, action: int) -> None:
        if not self.cells[PENDING]:
            super()._play(action)
            return
        self.cells[PENDING] = 0
        if action != STAY:
            self._move(action >> 7, action & TARGET)

    def _placed(self, square: int, card: int) -> None:
        cells, found, seat = self.cells, self.combinations, owner(card)
        if found.find(cells, square, card):
            for index in range(-1, found.size):
                member = square if index < 0 else found.members[index]
                self._note(JOINED, member, seat, cells[member])
                self._turn_over(member)
                self._gain(seat, 1)
        for side in self.grid.sides:
            if self.movable(square + side):
                for target in self.grid.squares:
                    if not cells[target]:
                        cells[PENDING] = square
                        return

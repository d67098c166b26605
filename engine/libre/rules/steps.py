"""A libre game whose turns have several steps, or that has `bonus`, `swap` or `reply`.

Each step is an action by the same seat. That of a `block` is its square alone, and a step with
`may` has `STAY` too. The game is judged only once the turn is over.
"""

from __future__ import annotations

from engine.actions import PASS, STAY, SWAP
from engine.board import COUNTS, PENDING, QUIET, TURNS
from engine.cards import FACE_UP
from engine.game import REASON, TURN
from engine.libre.rules.game import Libre
from engine.libre.rules.words import (
    ANY_VALUE,
    AT_STEP,
    BEGUN,
    BLOCKS,
    MAY,
    MOST_STEPS,
    MOVES,
    OWNER,
    PLACES,
    PLAYED,
    TO_PLACE,
    TOOK,
    USUAL,
)
from engine.report import EARNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.game import Rules


class Stepped(Libre):
    def __init__(self, rules: Rules) -> None:
        from engine.libre.rules.facts import turns
        from engine.libre.rules.setup import blockings, marked

        super().__init__(rules)
        self._turns = [bytes(turn + [0] * MOST_STEPS) for turn in turns(rules)]
        self._earned = False  # whether the turn being judged has earned its seat another
        self.bonus = marked(self, "bonus")
        self._rewards_taking = "taking" in rules.get("bonus", "")
        self.walls = self._swap = self._reply = None
        if "block" in rules:
            from engine.libre.rules.walls import Walls

            self.walls = Walls(self, [blockings(self, seat) for seat in range(self.seats)])
        if "swap" in rules or "reply" in rules:
            from engine.libre.rules.balance import Reply, Swap

            self._swap = Swap(self) if "swap" in rules else None
            self._reply = Reply(self) if "reply" in rules else None

    def step(self, seat: int) -> int:
        cells = self.cells
        at = 0
        if seat == cells[TURN]:
            if cells[PENDING]:
                return MOVES
            at = cells[AT_STEP]
        step = self._turns[seat if seat or cells[BEGUN] & 1 else 2][at]
        return step ^ USUAL | super().step(seat) if step & USUAL else step

    def mid_turn(self) -> bool:
        return self.cells[PENDING] + self.cells[AT_STEP] > 0

    def at_issue(self) -> int:
        return (self._swap and self._swap.square(self.cells[TURN])) or self.cells[PENDING]

    def asks(self) -> str:
        step = self.step(self.cells[TURN])
        if step & PLACES and step & MOVES and self.cells[TO_PLACE + self.cells[TURN]]:
            return "either"
        return "block" if step & BLOCKS else ""

    def shows_hidden(self, action: int) -> bool:
        """Any action may lead to a step at which a card is drawn."""
        return any(self.decks[seat] and self.cells[COUNTS + seat] for seat in range(2))

    def why_not(self, action: int) -> str:
        may = action == STAY and not self.cells[REASON] and self.step(self.cells[TURN]) & MAY
        return "must-take" if may else super().why_not(action)

    def holds(
        self, condition: str, number: int, seat: int, square: int, values: int = ANY_VALUE
    ) -> bool:
        """`square` is not needed: every card that the mover has played in the turn counts."""
        for at in range(PLAYED, PLAYED + MOST_STEPS):
            square = self.cells[at] if seat == self.cells[TURN] else 0
            if (square or at == PLAYED) and super().holds(condition, number, seat, square, values):
                return True
        return False

    def last_played(self) -> int:
        """Give the square of the card last played in this turn, if it is still there; or 0."""
        cells = self.cells
        return cells[PLAYED] if cells[cells[PLAYED]] & OWNER == FACE_UP | cells[TURN] << 5 else 0

    def actions_of(self, seat: int, actions: array[int] | None) -> int:
        cells, step = self.cells, self.step(seat)
        self.forced = False
        count = self.moves.find(seat, actions) if step & MOVES and self.moves else 0
        if step & BLOCKS and self.walls:
            source = self.last_played() if cells[AT_STEP] and seat == cells[TURN] else 0
            count = self.walls.find(seat, source, actions)
        elif step & PLACES and self.placings and cells[TO_PLACE + seat]:
            count = self.placings.find(seat, actions, count)
        swaps = self._swap and self._swap.square(seat)
        if actions is None:
            return count or swaps or 0
        if swaps or (step & MAY and not self.forced):
            actions[count] = SWAP if swaps else STAY
            count += 1
        return count

    def _act(self, action: int) -> None:
        cells = self.cells
        seat = cells[TURN]
        self._make(action)
        if cells[PENDING]:
            return
        while action not in (PASS, SWAP):
            cells[AT_STEP] += 1
            step = self.step(seat)
            if not step:
                break
            if (step & PLACES and self._unforeseeable(seat)) or self.actions_of(seat, None):
                return
        cells[AT_STEP] = 0
        cells[BEGUN] |= 1 << seat
        took = cells[TOOK] > 0 and self._rewards_taking
        self._earned = took or self.last_played() in self.bonus
        self._add(TURNS, 1)
        self._judge()
        if not cells[REASON] and self.word(TURNS) >= self.turn_limit:
            self._end_undecided("turn-limit")
        cells[TOOK] = cells[PLAYED] = cells[PLAYED + 1] = cells[PLAYED + 2] = 0
        if cells[REASON] or self.seats == 1:
            return
        if self._earned:
            self._note(EARNED, 0, seat, 0)
        else:
            cells[TURN] = 1 - seat

    def _make(self, action: int) -> None:
        """Make one action, and note what the rest of the turn needs to know of it."""
        cells = self.cells
        seat = cells[TURN]
        if action < PASS and self.walls and self.step(seat) & BLOCKS:
            self.walls.put_up(action)
            return
        taken, quiet = self.taken(seat), self.word(QUIET)
        self._play(self._swap.take_back() if self._swap and action == SWAP else action)
        if cells[AT_STEP] and self.word(QUIET) > quiet:  # the first step has counted the turn
            self._add(QUIET, -1)
        cells[TOOK] |= self.taken(seat) > taken
        if not cells[PENDING] and (self._played or action < PASS):
            cells[PLAYED + 2] = cells[PLAYED + 1]
            cells[PLAYED + 1] = cells[PLAYED]
            cells[PLAYED] = self._played

    def _decides(self, seat: int, square: int) -> bool:
        if not self._reply:
            return super()._decides(seat, square)
        round_is_over = self.cells[TURN] == 1 and not self._earned
        return (round_is_over and self._reply.wins(seat)) or self._reply.loses(seat)

    def _end_undecided(self, reason: str) -> None:
        reply, mover = self._reply, self.cells[TURN]
        if not (reply and (reply.wins(mover) or reply.wins(1 - mover))):
            super()._end_undecided(reason)

    def _ends_stuck(self, seat: int, passed: bool) -> bool:
        return super()._ends_stuck(self.cells[TURN] if self._earned else seat, passed)

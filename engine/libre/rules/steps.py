"""A libre game whose turns have several steps, or that has `bonus`, `swap` or `reply`.

Each step is an action by the same seat. That of a `block` or a `reveal` is its square alone, and a
step with `may` has `STAY` too. The game is judged only once the turn is over.
"""

from __future__ import annotations

from engine.actions import PASS, ROLL, STAY, SWAP, THROWN
from engine.board import COUNTS, PASSES, PENDING, QUIET, TURNS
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
    PLACES,
    PLAYED,
    REVEALS,
    ROLLS,
    THROW,
    TO_PLACE,
    TOOK,
    USUAL,
)
from engine.report import EARNED, ROLLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules
    from engine.libre.rules.balance import Reply, Swap
    from engine.libre.rules.walls import Walls


class Stepped(Libre):
    # `stepping` sets these.
    turns: list[bytes]  # the steps of Light's turn, of Dark's, and of the very first
    rewards_taking: bool
    walls: Walls | None = None
    swap: Swap | None = None
    reply: Reply | None = None

    def __init__(self, rules: Rules) -> None:
        from engine.libre.rules.stepping import prepare_steps

        super().__init__(rules)
        self._earned = False  # whether the turn being judged has earned its seat another
        prepare_steps(self)

    def step(self, seat: int) -> int:
        cells = self.cells
        at = 0
        if seat == cells[TURN]:
            if cells[PENDING]:
                return MOVES
            at = cells[AT_STEP]
        step = self.turns[1 if seat else 0 if cells[BEGUN] & 1 else 2][at]
        return step ^ USUAL | super().step(seat) if step & USUAL else step

    def mid_turn(self) -> bool:
        return self.cells[PENDING] + self.cells[AT_STEP] > 0

    def at_issue(self) -> int:
        return (self.swap and self.swap.square(self.cells[TURN])) or self.cells[PENDING]

    def asks(self) -> str:
        seat = self.cells[TURN]
        step = self.step(seat)
        if step & PLACES and step & MOVES and self.cells[TO_PLACE + (seat & self.sided)]:
            return "either"
        return "block" if step & BLOCKS else "reveal" if step & REVEALS else ""

    def resolve(self, action: int, chance: Chance) -> int:
        if not (self.dice and (action == ROLL or action >= THROWN)):
            return action
        # A forced throw draws too, so that the throws after it do not depend on it.
        thrown = self.dice.roll(chance)
        return thrown if action == ROLL else action

    def shows_hidden(self, action: int) -> bool:
        """Any action may lead to a step at which a card is drawn."""
        if action == ROLL or action >= THROWN or self.backs:
            return True
        return any(self.decks[side] and self.cells[COUNTS + side] for side in range(2))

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
        own = FACE_UP | (cells[TURN] & self.sided) << 5
        return cells[PLAYED] if cells[cells[PLAYED]] & self.kin == own else 0

    def actions_of(self, seat: int, actions: array[int] | None) -> int:
        cells, step, side = self.cells, self.step(seat), seat & self.sided
        self.forced = False
        count = self.moves.find(seat, actions) if step & MOVES and self.moves else 0
        if step & BLOCKS and self.walls:
            source = self.last_played() if cells[AT_STEP] and seat == cells[TURN] else 0
            count = self.walls.find(side, source, actions)
        elif step & PLACES and self.placings and cells[TO_PLACE + side]:
            count = self.placings.find(side, actions, count)
        elif step & REVEALS and self.backs:
            count = self.backs.find(side, actions)
        elif step & ROLLS:
            count = 1
            if actions is not None:
                actions[0] = ROLL
        swaps = self.swap and self.swap.square(seat)
        if actions is None:
            return count or swaps or 0
        if swaps or (step & MAY and not self.forced):
            actions[count] = SWAP if swaps else STAY
            count += 1
        return count

    def _act(self, action: int) -> None:
        cells = self.cells
        seat = cells[TURN]
        if action == ROLL or (self._blind and action < PASS and self.step(seat) & REVEALS):
            return  # what would follow is hidden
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
        cells[AT_STEP] = cells[THROW] = 0
        cells[BEGUN] |= 1 << seat
        took = cells[TOOK] > 0 and self.rewards_taking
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
            cells[TURN] = (seat + 1) % self.seats

    def _make(self, action: int) -> None:
        """Make one action, and note what the rest of the turn needs to know of it."""
        cells = self.cells
        seat = cells[TURN]
        if action < PASS and self.walls and self.step(seat) & BLOCKS:
            self.walls.put_up(action)
            return
        if self.dice and action >= THROWN:
            self._note(ROLLED, 0, seat, self.dice.settle(action))
            self._add(QUIET, not cells[AT_STEP])
            cells[PASSES] = 0
            return
        taken, quiet = self.taken(seat), self.word(QUIET)
        self._play(self.swap.take_back() if self.swap and action == SWAP else action)
        if cells[AT_STEP] and self.word(QUIET) > quiet:  # the first step has counted the turn
            self._add(QUIET, -1)
        cells[TOOK] |= self.taken(seat) > taken
        if not cells[PENDING] and (self._played or action < PASS):
            cells[PLAYED + 2] = cells[PLAYED + 1]
            cells[PLAYED + 1] = cells[PLAYED]
            cells[PLAYED] = self._played

    def _decides(self, seat: int, square: int) -> bool:
        if not self.reply:
            return super()._decides(seat, square)
        round_is_over = self.cells[TURN] == 1 and not self._earned
        return (round_is_over and self.reply.wins(seat)) or self.reply.loses(seat)

    def _end_undecided(self, reason: str) -> None:
        reply, mover = self.reply, self.cells[TURN]
        if not (reply and (reply.wins(mover) or reply.wins(1 - mover))):
            super()._end_undecided(reason)

    def _ends_stuck(self, seat: int, passed: bool) -> bool:
        return super()._ends_stuck(self.cells[TURN] if self._earned else seat, passed)

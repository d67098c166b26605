"""The games that a file describes in words, with `based_on = libre`.

Actions are `target` from the pile, `source << 7 | target` for a move, a jump or a card from the
hand, `STAY` to stop a chain of jumps, `DISCARD` and `PASS`. A seat may act twice running, while
`cells[PENDING]` is the square of a card in mid-chain. `steps` adds to this class.

The order of the piles is hidden, as are face-down cards and secret hands. A search calls `conceal`
on its own copy first, and may then read and apply anything. A screen uses `card_seen`, and tries
an action with `preview`.
"""

from __future__ import annotations

from engine.actions import DISCARD, PASS, STAY, TARGET
from engine.board import PASSES, PENDING, QUIET
from engine.cards import FACE_DOWN, FACE_UP, IDENTITY
from engine.game import REASON, TURN
from engine.libre.endings import ENDINGS
from engine.libre.rules.position import Position
from engine.libre.rules.words import (
    ANY_VALUE,
    HEADING,
    MOVES,
    ON_BOARD,
    OUT,
    REVEALS,
    SHOWN,
    TO_PLACE,
    WALLS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Game, Rules
    from engine.libre.rules.backs import Backs
    from engine.libre.rules.effects import Effects
    from engine.libre.rules.groups import Groups
    from engine.libre.rules.moves import Moves
    from engine.libre.rules.placings import Placings
    from engine.libre.rules.points import Points


class Libre(Position):
    """What a seat may do, what follows from it, and when the game ends."""

    chains = True
    reasons = Position.reasons[:15] + ENDINGS  # so that either list can grow, and saves still hold

    # The parts, each loaded only by a file that has a use for it.
    effects: Effects | None
    placings: Placings | None
    moves: Moves | None
    groups: Groups | None
    points: Points | None
    backs: Backs | None

    def __init__(self, rules: Rules) -> None:
        from engine.libre.rules.setup import load_parts, prepare

        super().__init__(rules)
        prepare(self)
        parts = load_parts(self)
        self.effects, self.placings, self.moves, self.groups, self.points, self.backs = parts
        self._played = 0  # the square of the card just played
        self._blind = False  # during a preview

    def deal(self, chance: Chance) -> None:
        from engine.libre.rules.setup import set_out

        set_out(self, chance)

    def copy(self) -> Game:
        twin = super().copy()
        twin.most_actions = self.most_actions  # a position that was set out may have raised it
        if self.placings and isinstance(twin, Libre):  # or have left cards to place
            twin.placings = type(self.placings)(twin, twin.effects)
        return twin

    def preview(self, action: int) -> None:
        self._blind = True
        self.apply(action)
        self._blind = False

    def piece(self, card: int) -> int:
        return 0 if card & FACE_DOWN else self.pictures[card & IDENTITY]

    def score(self, seat: int) -> int:
        """Give the score that the file asks for; with none, the cards taken."""
        if self.points:
            return self.points.score(seat)
        return self.cells[ON_BOARD + seat] if self.scoring == "cards" else self.taken(seat)

    def progress(self, seat: int) -> int:
        """In a race with no score, it is the cards that have left the board."""
        for ending in self.endings[seat & self.sided]:
            if ending[0] == "out" and ending[1] > 1 and not self.score_decides:
                return self.cells[OUT + seat]
        return self.score(seat)

    def turns_left(self) -> int:
        left = super().turns_left()
        moving = self.moves and self.step(self.cells[TURN]) & MOVES
        return min(left, self.quiet_limit - self.word(QUIET)) if moving else left

    def actions_of(self, seat: int, actions: array[int] | None) -> int:
        """List what `seat` could do were it to play, a pass apart, and give the count.

        With no buffer, stop early: the result is then only 0 or not.
        """
        self.forced = False
        if self.placings and self.cells[TO_PLACE + (seat & self.sided)]:
            return self.placings.find(seat & self.sided, actions, 0)
        return self.moves.find(seat, actions) if self.moves else 0

    def _list(self, actions: array[int]) -> int:
        return self.actions_of(self.cells[TURN], actions)

    def _why_not(self, source: int, target: int) -> str:
        from engine.libre.rules.refusals import refusal

        return refusal(self, self.placings, self.moves, source, target)

    def why_not(self, action: int) -> str:
        if action == STAY and self.cells[PENDING] and not self.cells[REASON]:
            return "must-jump"
        return super().why_not(action)

    def _play(self, action: int) -> None:
        cells = self.cells
        self._played = cells[PENDING]
        cells[PENDING] = cells[HEADING] = 0
        if action == STAY:
            if self.moves and self._played:
                self.moves.stop(self._played)
                self._tidy()
            return
        self._add(QUIET, 1)
        if action == PASS:
            cells[PASSES] += 1
            return
        cells[PASSES] = 0
        source, target = action >> 7, action & TARGET
        if action == DISCARD:
            source = target = 0
        self._played = target
        if self.moves and cells[source] & FACE_UP:
            self.moves.play(source, target)
        elif self.backs and self.step(cells[TURN]) & REVEALS:
            self.backs.reveal(target)
        elif self.placings:
            self.placings.play(source, target)
        self._tidy()

    def _tidy(self) -> None:
        """Finish an action that may have played a card or taken one."""
        if self.hands[0] or self.hands[1]:
            self.fill_hands()
        if self.backs and self.report:
            self.backs.veil(self.report, self._blind)

    def _judge(self) -> None:
        cells = self.cells
        mover = cells[TURN]
        after = (mover + 1) % self.seats
        for later in range(self.seats):
            if self._decides((mover + later) % self.seats, 0 if later else self._played):
                return
        # Only the first turn of a game can find a seat stuck that was not judged so before it.
        if (cells[PASSES] and self._ends_stuck(mover, True)) or self._ends_stuck(after, False):
            return
        filled = cells[ON_BOARD] + cells[ON_BOARD + 1] + cells[WALLS]
        if cells[PASSES] == self.seats:
            self._end_undecided("passes")
        elif self.fills and filled == len(self.squares):
            self._end_undecided("full-board")
        elif self.word(QUIET) >= self.quiet_limit:
            self._end_undecided("quiet-limit")

    def _decides(self, seat: int, square: int) -> bool:
        for condition, number, wins, values in self.endings[seat & self.sided]:
            if condition != "stuck" and self.holds(condition, number, seat, square, values):
                self._settle(condition, seat, wins)
                return True
        return False

    def _ends_stuck(self, seat: int, passed: bool) -> bool:
        for condition, _, wins, _ in self.endings[seat & self.sided]:
            if condition == "stuck":
                if not passed and (self._unforeseeable(seat) or self.actions_of(seat, None)):
                    return False
                self._settle(condition, seat, wins)
                return True
        return False

    def _unforeseeable(self, seat: int) -> bool:
        """Say whether a preview would need a hidden card to tell what `seat` can do next."""
        side, mover = seat & self.sided, self.cells[TURN] & self.sided
        words = self.place[side]
        fussy = "taking" in words or "cover" in words or self.reserved or self.smothers
        if not (self._blind and self.decks[side] and fussy):
            return False
        unseen = side == mover or self.secret or not self.hands[side] or self.returns is not None
        return unseen and self.cells[TO_PLACE + side] > 0

    def _settle(self, condition: str, seat: int, wins: bool) -> None:
        everyone = (1 << self.seats) - 1
        self.end(condition, 1 << seat if wins else everyone ^ 1 << seat)

    def holds(
        self, condition: str, number: int, seat: int, square: int, values: int = ANY_VALUE
    ) -> bool:
        """Test any condition but `stuck`. `square` is where the seat has just played, or 0."""
        cells, kin, side = self.cells, self.kin, seat & self.sided
        own = FACE_UP | side << 5
        if condition == "taken":
            return self.taken(seat) >= number
        if condition == "out":
            return cells[OUT + seat] >= number
        if condition == "left":
            return cells[ON_BOARD + side] + cells[TO_PLACE + side] <= number
        if condition == "lost":  # with no number, it is `lost down`
            kin |= SHOWN if number else FACE_DOWN
            own |= number - 1 if number else FACE_DOWN
            for at in self.squares:  # noqa: SIM110 (a generator allocates)
                if cells[at] & kin == own:
                    return False
            return True
        if condition == "cross":
            for at in self.squares:
                if cells[at] & kin == own and at not in self.crossings[side]:
                    return False
            return cells[ON_BOARD + side] > 0 and not cells[TO_PLACE + side]
        if self.groups and condition == "group":
            return self.groups.united(side)
        if cells[square] & kin != own or not values >> (cells[square] & SHOWN) & 1:
            return False  # as after a pass, or when its card was cleared
        if condition == "reach":
            return square in self.goals[side]
        if self.groups and condition == "connect":
            return self.groups.connects(side, square)
        assert condition == "line", f"`holds` has no rule for `{condition}`"
        for step in self.axes:
            if self.run(square, step, own) + 1 + self.run(square, -step, own) >= number:
                return True
        return False

    def _end_undecided(self, reason: str) -> None:
        # A solitaire with a goal is won by that goal alone, whatever it scores.
        if self.seats == 1 and self.endings[0] and self.endings[0][0][2]:
            self.end(reason, 0)
        else:
            super()._end_undecided(reason)

    def _standing(self, seat: int) -> int:
        return -self.score(seat) if self.lower_wins else self.score(seat)

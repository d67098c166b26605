"""Games where cards step, hop and capture: 1, 2, 5 and 9."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET
from engine.board import COUNTS, PASSES, QUIET
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP, SUIT, VALUE, owner
from engine.game import TURN
from engine.grid import CELLS
from engine.report import CAPTURED, HOPPED, MOVED
from engine.stacks import StackGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.game import Rules

_MOST_REDEALS = const(20)
_MOST_LANDINGS = const(16)  # a hop keeps the parity of file and rank: a quarter of the board


class March(StackGame):
    """`COUNTS` holds how many cards each seat has on the board."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.goal = rules["goal"]
        self.jumps = rules["jumps"] != "no"
        self.quiet_limit = int(rules["quiet_limit"])
        self.score_decides = self.goal == "cross" or rules.get("unwon") == "score"
        ahead = self.grid.stride
        steps: tuple[int, ...] = (ahead, ahead - 1, ahead + 1, -1, 1)
        if rules["steps"] == "any":
            steps += (-ahead, 1 - ahead, -1 - ahead)
        self.steps = (steps, tuple(-step for step in steps))  # by seat, the three forward first
        self.most_actions = 32 * (1 + len(steps) + _MOST_LANDINGS * self.jumps)
        if self.jumps:
            self.landings = bytearray(_MOST_LANDINGS + 1)
            self.hopped_from = bytearray(CELLS)
            self._straight_hops = None
            if rules["jumps"] != "yes":
                from engine.rules.straight_hops import straight_hops

                self._straight_hops = straight_hops

    def deal(self, chance: Chance) -> None:
        for _ in range(1 if self.rules.get("redeal") == "no" else 1 + _MOST_REDEALS):
            for seat in range(2):
                self._deal_half(seat, chance)
                if self.goal == "king":
                    self._crown(seat)
            if self.goal == "cross" or not (self.has_lane(0) or self.has_lane(1)):
                break
        self.recount()

    def recount(self) -> None:
        for square in self.grid.squares:
            if self.cells[square]:
                self._count(square, owner(self.cells[square]), 1)

    def most_face_down(self) -> int:
        return 1 if self.goal == "king" else 0

    def turns_left(self) -> int:
        return min(super().turns_left(), self.quiet_limit - self.word(QUIET))

    def far_rank(self, seat: int) -> int:
        return self.grid.rank_from_home(1 - seat, 0)

    def has_lane(self, seat: int) -> bool:
        """Say whether forward captures alone take a front card to the far rank, or to the king."""
        cells, grid = self.cells, self.grid
        front = grid.rank_from_home(seat, grid.ranks // 2 - 1)
        for file in range(grid.files):
            card = cells[grid.square(file, front)]
            reached = {grid.square(file, front)} if card else set()
            for _ in range(grid.ranks // 2):
                reached = {
                    square + step
                    for square in reached
                    for step in self.steps[seat][:3]
                    if cells[square + step] & FACE
                    and not self.capture_refusal(card, cells[square + step])
                }
            if reached and (self.goal == "exit" or grid.royal(1 - seat) in reached):
                return True
        return False

    def hop(self, source: int) -> int:
        """Count where chains of hops take the card on `source`: `landings[1 : 1 + count]`."""
        cells, landings, hopped_from = self.cells, self.landings, self.hopped_from
        card = cells[source]
        if card & FACE_DOWN:
            return 0
        if self._straight_hops:
            steps, kind = self.steps[cells[source] >> 5 & 1], self.rules["jumps"]
            return self._straight_hops(cells, source, steps, kind, landings, hopped_from)
        # A breadth-first search. The card stays on `source`, so no chain ends there.
        for square in landings:
            hopped_from[square] = 0
        landings[0] = source
        done = count = 0
        while done <= count:
            start = landings[done]
            done += 1
            for step in self.steps[card >> 5 & 1]:
                over = cells[start + step]
                if over & FACE_UP and not ((over ^ card) & SUIT and (over ^ card) & VALUE):
                    landing = start + step + step
                    if not cells[landing] and not hopped_from[landing]:
                        hopped_from[landing] = start
                        count += 1
                        landings[count] = landing
        return count

    def _crown(self, seat: int) -> None:
        self._turn_over(self.grid.royal(seat))

    def _list(self, actions: array[int]) -> int:
        cells = self.cells
        seat = cells[TURN]
        steps, own = self.steps[seat], seat << 5
        exits_from = self.grid.square(0, self.far_rank(seat)) if self.goal == "exit" else CELLS
        exits_to = exits_from + self.grid.files
        count = 0
        for source in self.grid.squares:
            card = cells[source]
            if not card or card & DECK != own:
                continue
            action = source << 7
            if exits_from <= source < exits_to:
                actions[count] = action
                count += 1
            for step in steps:
                target = cells[source + step]
                if not target or (
                    target & DECK != own
                    and target & FACE
                    and not self.capture_refusal(card, target)
                ):
                    actions[count] = action | source + step
                    count += 1
            if self.jumps:
                for index in range(self.hop(source)):
                    actions[count] = action | self.landings[index + 1]
                    count += 1
        return count

    def _why_not(self, source: int, target: int) -> str:
        cells = self.cells
        seat, card = cells[TURN], cells[source]
        refusal = self._source_refusal(source)
        if refusal:
            return refusal
        if target == source:
            return "stuck"
        if not target:
            return "not-far-rank" if self.goal == "exit" else "no-exit"
        if target - source in self.steps[seat]:
            return self.capture_refusal(card, cells[target])
        if target - source in self.steps[1 - seat]:
            return "backward"
        return "no-hop" if self.jumps else "too-far"

    def _play(self, action: int) -> None:
        cells, grid = self.cells, self.grid
        seat = cells[TURN]
        self._add(QUIET, 1)
        if action == PASS:
            cells[PASSES] += 1
            if self.rules.get("stuck") == "lose":
                self.end("passes", 2 >> seat)
            return
        cells[PASSES] = 0
        source, target = action >> 7, action & TARGET
        card = cells[source]
        if self.report:
            self._report_path(source, target)
        cells[source] = 0
        self._count(source, seat, -1)
        if not target:
            self.end("exit", 1 << seat)
            return
        if cells[target]:
            self._capture(target)
        cells[target] = card
        self._count(target, seat, 1)
        advance = target // grid.stride - source // grid.stride
        if advance < 0 if seat else advance > 0:
            cells[QUIET] = cells[QUIET + 1] = 0
        self._landed(target)

    def _report_path(self, source: int, target: int) -> None:
        card = self.cells[source]
        if not target or target - source in self.steps[owner(card)]:
            self._note(MOVED, source, target, card)
            return
        self.hop(source)
        # The search knows each landing's origin, so each hop is found by walking back.
        while source != target:
            landing = target
            while self.hopped_from[landing] != source:
                landing = self.hopped_from[landing]
            self._note(HOPPED, source, landing, card)
            source = landing

    def _landed(self, square: int) -> None:
        """Deal with whatever else the moved card does."""

    def _capture(self, square: int) -> None:
        cells = self.cells
        seat, card = cells[TURN], cells[square]
        self._note(CAPTURED, square, seat, card)
        cells[square] = cells[QUIET] = cells[QUIET + 1] = 0
        self._count(square, 1 - seat, -1)
        if self.goal != "cross":
            self._gain(seat, 1)
        if card & FACE_DOWN:
            self.end("king", 1 << seat)

    def _count(self, square: int, seat: int, change: int) -> None:
        self.cells[COUNTS + seat] += change
        if self.goal == "cross" and self.grid.half(square) != seat:
            self._gain(seat, change)

    def _judge(self) -> None:
        cells = self.cells
        if not (cells[COUNTS] and cells[COUNTS + 1]):
            self.end("no-cards", (1 if cells[COUNTS] else 0) | (2 if cells[COUNTS + 1] else 0))
            return
        across = 0
        if self.goal == "cross" and (cells[TURN] or self.rules.get("reply") == "no"):
            for seat in range(2):
                if self.score(seat) == cells[COUNTS + seat]:
                    across |= 1 << seat
        if across:
            self.end("cross", 0 if across == 0b11 else across)
        elif cells[PASSES] == 2:
            self._end_undecided("passes")
        elif self.word(QUIET) >= self.quiet_limit:
            self._end_undecided("quiet-limit")

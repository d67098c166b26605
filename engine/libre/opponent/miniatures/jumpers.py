"""Cards that step, must jump when they can, may be promoted, and lose when they are stuck."""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.board import PENDING
from engine.cards import DECK, FACE_UP, VALUE
from engine.grid import CELLS
from engine.libre.opponent.miniatures.miniature import MOST_LISTED, Miniature
from engine.libre.rules.facts import marks
from engine.libre.rules.words import AGAIN, EMPTY, JUMP, ON_BOARD, OWNER, STEP
from engine.opponents.player import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.rules.game import Libre

# The worths were tuned by self-play.
_PLAIN = const(100)
_CROWNED = const(160)
_GUARD = const(16)  # for a card on its home rank, and twice that against many
_MANY = const(5)
_MARCH = const(3)  # for each rank gone; but against it, while moves may yet run short
_CROWDED = const(7)
_HUNT = const(4)  # for each square by which a promoted card is nearer to the enemy
_THRIFT = const(14)  # off each card of the leader, so that it trades them
_FRESH = const(99)  # turns left after any progress: more than a search looks at


def jumps_and_promotes(game: Libre) -> bool:
    """Say whether all cards are 1s and 2s, which step to empty squares and jump the same ways."""
    assert game.moves
    assert game.effects
    if game.endings[0][0][2] or game.placings or game.capture != "any" or any(game.decks):
        return False
    for seat, own in enumerate(game.moves.clauses):
        manners = [(JUMP, AGAIN), (STEP, EMPTY)]
        wanted = [(kind, way, flags) for way, flags in manners for kind in (1, 2)]
        if [(it[0], it[1], it[3]) for it in own] != wanted:
            return False
        effects = [(it[0], it[2], it[3] & 1) for it in game.effects.clauses[seat]]
        if (own[0][2], own[1][2], effects) != (own[2][2], own[3][2], [("promote", 2, 1)]):
            return False
    return all(it[2][0] in "XO12-" for it in marks(game.rules))


class Jumpers(Miniature):
    """Each seat has two kinds of card, by their values: the plain one, and that of a promotion."""

    freedom = 14

    def __init__(self, game: Libre) -> None:
        super().__init__(game)
        assert game.moves
        # By `seat << 1 | kind`: the directions of its steps and jumps, and each square's worth.
        self._steps = [
            next(it[2] for it in own if it[1] == JUMP and it[0] >> kind & 1)
            for own in game.moves.clauses
            for kind in range(2)
        ]
        self._fields = [bytearray(CELLS) for _ in range(4)]
        self._alone = bytearray(1)  # the square of a card in mid-chain
        self._leaps = {2 * step for steps in self._steps for step in steps}

    def survey(self) -> Iterator[int]:
        game, cells = self.game, self.cells
        self._chain, self._turns_left = cells[PENDING], game.turns_left()
        held = [square for square in game.squares if cells[square]]
        # Where all steps are diagonal, half of the squares may never be used.
        slant = not any(step in game.grid.sides for steps in self._steps for step in steps)
        colours = {self._colour(square) for square in held}
        yield 120
        self._squares = [
            bytes([it for it in game.squares if not slant or self._colour(it) in colours])
        ] * 2
        self._squares[0] = bytes(reversed(self._squares[0]))
        yield 150
        for seat in range(2):
            enemies = [it for it in held if cells[it] >> 5 & 1 != seat]
            for square in self._squares[0]:
                self._rate_square(seat, square, enemies)
                yield 8 + len(enemies)
        self.worth = 0
        for square in held:
            card = cells[square]
            worth = self._fields[card >> 4 & 2 | card & 1][square]
            self.worth += worth if card >> 5 & 1 == self.seat else -worth

    def _colour(self, square: int) -> int:
        return (square // self.game.grid.stride + square % self.game.grid.stride) & 1

    def _rate_square(self, seat: int, square: int, enemies: list[int]) -> None:
        cells, grid, count = self.cells, self.game.grid, len(enemies)
        rank, file = square // grid.stride, square % grid.stride
        across, along = abs(2 * file - grid.stride), abs(2 * rank - grid.ranks - 1)
        gone, promotable, nearest = grid.rank_from_home(seat, rank - 1), False, 7
        for enemy in enemies:
            promotable = promotable or not cells[enemy] & VALUE
            apart = max(abs(enemy // grid.stride - rank), abs(enemy % grid.stride - file), 2)
            nearest = min(nearest, apart)
        lead = min(max(cells[ON_BOARD + seat] - count, -2), 2)
        thrift, hunt = _THRIFT * lead, _HUNT + max(lead, 0)
        guard = _GUARD * (1 + (count > _MANY) - (across == grid.files - 1)) * promotable
        march = gone * (-_MARCH if count > _CROWDED else _MARCH) if gone else guard
        crowned = _CROWNED - thrift + hunt * (5 - nearest) + 2 * _HUNT - 2 * (across + along)
        plain = _PLAIN - thrift + march - 2 * min(across, 6)
        self._fields[2 * seat][square] = crowned if square in self.game.goals[seat] else plain
        self._fields[2 * seat + 1][square] = crowned

    def expand(self, first: int, left: int, worth: int, floor: int, limit: int) -> int:
        cells, actions, seat = self.cells, self.actions, self.seat
        if not self._turns_left:
            self.worth = 0
            return first
        if left <= 0 and not self._chain and (worth >= limit or not self.expert):
            return first
        own, foe = FACE_UP | seat << 5, FACE_UP | DECK ^ seat << 5
        plain, crowned = self._steps[2 * seat], self._steps[2 * seat + 1]
        fields, need = self._fields, floor - worth
        end, last = first, first + MOST_LISTED - 8
        jumping, stuck, work = self._chain, True, 20
        self._alone[0] = jumping
        for source in self._alone if jumping else self._squares[seat]:
            if cells[source] & OWNER != own or end > last:
                continue
            work += 13
            for step in crowned if cells[source] & 1 else plain:
                there = cells[source + step]
                if not there:
                    stuck = False
                    if left <= 0 or jumping:
                        continue
                    # At the horizon, a step that cannot reach the floor need not be made.
                    field = fields[2 * seat | cells[source] & 1]
                    if left > 1 or field[source + step] - field[source] > need:
                        actions[end] = source << 7 | source + step
                        end += 1
                elif there & OWNER == foe and not cells[source + step + step]:
                    if not jumping:
                        end, jumping = first, source
                    actions[end] = source << 7 | source + step + step
                    end += 1
        self.work += (
            work + 3 * (end - first) + (0 if self._chain else 3 * len(self._squares[0]) // 2)
        )
        if stuck and not jumping:
            self.worth = -WIN
        elif left == 1:
            self.worth = floor
        self.forced = left > 0 and jumping > 0 and end == first + 1
        return end

    def make(self, action: int) -> int:
        cells, fields, salts = self.cells, self._fields, self.salts
        seat, source, target = self.seat, action >> 7, action & TARGET
        card = landed = cells[source]
        if not card & 1 and target in self.game.goals[seat]:
            landed += 1
        cells[source], cells[target] = 0, landed
        gain = fields[2 * seat | landed & 1][target] - fields[2 * seat | card & 1][source]
        self.shift = salts[target] * landed - salts[source] * card
        self.token = self._turns_left << 15 | (self._chain > 0) << 14 | card
        self._turns_left = self._turns_left - 1 if card & 1 else _FRESH
        self._chain, self.seat = 0, 1 - seat
        self.work += 42
        if target - source in self._leaps:
            over = (source + target) >> 1
            prey, cells[over] = cells[over], 0
            gain += fields[2 - 2 * seat | prey & 1][over]
            self.shift -= salts[over] * prey >> 1
            self.token |= prey << 7
            self._turns_left = _FRESH
            self.work += 26
            for step in self._steps[2 * seat | card & 1] if landed == card else ():
                if cells[target + step] & OWNER == prey & OWNER and not cells[target + 2 * step]:
                    self._chain, self.seat = target, seat
        return gain

    def unmake(self, action: int, token: int) -> None:
        cells, source, target = self.cells, action >> 7, action & TARGET
        cells[source], cells[target] = token & 127, 0
        self._turns_left, self._chain = token >> 15, source * (token >> 14 & 1)
        if token & 0x3F80:
            cells[(source + target) >> 1] = token >> 7 & 127

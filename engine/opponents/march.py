"""Games where cards move: an alpha-beta search of the few best-rated actions in each position.

A rating is what an action adds to the worth of the mover's cards and takes from the enemy's, so a
line of play is worth the alternating sum of its ratings and no position is ever added up whole.
"""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.board import COUNTS
from engine.cards import DECK, FACE_DOWN, FACE_UP, VALUE
from engine.game import POSITION_SIZE, REASON, TURN
from engine.grid import CELLS
from engine.opponents import EASY, HARD, MASTER
from engine.opponents.player import DECIDED, SEARCHED, WIN, Player, copy
from engine.opponents.runners import Runners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules import march

# A key is `rating << 15 | action`, so keys sort by rating, and no two are equal.
_ACTION = const(0x7FFF)
_NO_KEY = const(-0x3FFF_FFFF)

_ROOTS = const(12)  # actions followed from the present position
_BEAM = const(5)  # and at most from each later one
_APPLYING = const(13)  # the work of trying an action on the table

_PATIENCE = const(100)  # against filling a gap in one's own half
_CLOSE = const(190)  # for a square one action from winning, halved for each one more
_GUARD = const(20)  # for a square beside one's own king
_DANGER = const(500)  # to a king with an enemy card at hand
_DRAW = const(200)  # lost by settling for one


def _insert(key: int, keys: list[int], first: int, last: int) -> None:
    """Put `key` in its place in the falling `keys[first : last + 1]`, and drop the lowest."""
    while last > first and key > keys[last - 1]:
        keys[last] = keys[last - 1]
        last -= 1
    keys[last] = key


class March(Player):
    game: march.March
    weighing = SEARCHED
    freedom = 56
    cost = 3  # of one rating
    deepest = 6  # plies

    def __init__(self, game: march.March) -> None:
        super().__init__(game, 512 if game.jumps else 256)
        deepest = self.deepest
        # Each ply's shortlist, in falling order and closed by `_NO_KEY`.
        self.keys = [_NO_KEY] * (_ROOTS + 1 + (deepest - 1) * (_BEAM + 1))
        self.most_taken = 0 if game.capture == "none" else 1  # by one action
        self.fields = (bytearray(CELLS), bytearray(CELLS))  # each square's worth to each seat
        self.runners = Runners(self.game)
        # For each ply of the line being followed: its position, what the line has gained so far,
        # the next entry of its shortlist and, two places on, the best that it has found.
        self.line = [self.position] + list(map(bytearray, [POSITION_SIZE] * (deepest - 1)))
        self.gains = [0] * deepest
        self.cursors = bytearray(deepest)
        self.bounds = [-2 * WIN] * (deepest + 2)

    def think(self) -> Iterator[int]:
        game = self.game
        if game.legal(self.actions) == 1:
            self.action = self.actions[0]
            return
        # To a beginner any capture beats any advance, and all cards are alike.
        hard = self.level >= HARD
        self.material = 30 if hard else 600
        self.by_value = 4 if hard and "value" in game.capture else 0
        # Filling its own gaps locks a board that was dealt full, so `hard` saves those steps.
        full = 8 * game.values == len(game.grid.squares) and not game.rules["layout"]
        self.patient = full and self.by_value and game.turns_left() > 10
        for seat in (0, 1):
            yield 160
            self._survey(seat)
        self.standing = 0  # what the cards are worth already
        for square in game.grid.squares if hard else b"":
            card = game.cells[square]
            if card & FACE_UP:
                worth = self.worth(card, square)
                self.standing += worth if card >> 5 & 1 == self.seat else -worth
        yield 160
        # While every action on the shortlist loses at once, go on to the next best.
        ceiling, noise = -_NO_KEY, self.chance.state()
        while ceiling != _NO_KEY:
            self.chance.restore(noise)  # the same keys each time, or some would be missed
            yield from self._search(1 if self.level == EASY else 2, ceiling)
            ceiling = self.keys[_ROOTS - 1] if self.bounds[2] < -DECIDED else _NO_KEY
        for depth in range(3, self.deepest + 1):
            if hard and abs(self.bounds[2]) < DECIDED:
                yield from self._search(depth, _NO_KEY)

    def worth(self, card: int, square: int) -> int:
        """Give what a seat loses with `card`. Where value captures, high cards go further."""
        field = self.fields[card >> 5 & 1]
        return self.material + (field[square] * (8 + self.by_value * (card & VALUE)) >> 3)

    def rate(self, card: int, source: int, target: int) -> int:
        """Rate the move of a face-up card."""
        field, victim = self.fields[card >> 5 & 1], self.game.cells[target]
        rating = (field[target] - field[source]) * (8 + self.by_value * (card & VALUE)) >> 3
        if rating > 0 and self.by_value:
            rating += 2 * self._lane(card, target)
        return rating + self.worth(victim, target) if victim else rating

    def _lane(self, card: int, square: int) -> int:
        """Give what a further step forward would gain. On a full board, most cards have none."""
        game, field = self.game, self.fields[card >> 5 & 1]
        for step in game.steps[card >> 5 & 1]:
            gain, next_card = field[square + step] - field[square], game.cells[square + step]
            if gain > 0 and not (next_card and game.capture_refusal(card, next_card)):
                return gain
        return 0

    def _danger(self, king: int, square: int) -> int:
        for step in self.game.steps[king >> 5 & 1]:
            if self.game.cells[square + step] & (FACE_UP | DECK) == FACE_UP | ~king & DECK:
                return _DANGER
        return 0

    def _survey(self, seat: int) -> None:
        """Rate every square by how near it brings a card of `seat` to its goal."""
        game, field = self.game, self.fields[seat]
        grid, hard = game.grid, self.level >= HARD
        goal = grid.royal(1 - seat)
        king = 0
        for square in grid.squares:
            card = game.cells[square]
            if card & FACE_DOWN:
                if card >> 5 & 1 == seat:
                    king = square
                else:
                    goal = square
        stride = grid.stride
        for square in grid.squares:
            ahead = (goal // stride - square // stride) * (1 - 2 * seat)
            aside = abs(goal % stride - square % stride)
            # A beginner's worth rises evenly, but for a leap where a card scores. `hard` minds
            # its last cards most in a crossing, and its first in a race. The numbers are tuned.
            if game.goal == "cross":
                short = ahead + 1 - grid.ranks // 2  # ranks still to go to the far half
                if short <= 0:
                    worth = 200 - short * 4
                else:
                    worth = 200 - aside - short * (16 + 2 * short) if hard else 150 - 8 * short
            else:
                if game.goal == "king":  # from past the king, only backward steps return
                    reachable = ahead >= 0 or -stride in game.steps[0]
                    ahead = max(abs(ahead), aside, 1) - 1 if reachable else 7
                self.runners.distances[seat][square], near = ahead, max(7 - ahead, 0)
                worth = 16 - aside + 8 * near
                if hard:
                    worth = max(16 - 4 * aside + 5 * near + (_CLOSE >> ahead), 0)
            field[square] = worth
        for step in game.steps[seat] if king and hard else ():
            field[king + step] = min(field[king + step] + _GUARD, 255)

    def _search(self, depth: int, ceiling: int) -> Iterator[int]:
        """Shortlist the present actions with keys below `ceiling`, and follow them `depth` plies.

        With `_NO_KEY`, follow the last search's shortlist again.
        """
        game, keys, bounds, cursors = self.game, self.keys, self.bounds, self.cursors
        cells = game.cells
        copy(cells, self.position)
        ply, beam = 0, _BEAM if self.level == MASTER else 3
        while True:
            first = cursors[ply] = ply and _ROOTS + 1 + (ply - 1) * (_BEAM + 1)
            bounds[ply + 2] = bounds[ply]
            if ply or ceiling != _NO_KEY:
                last = first + (_ROOTS - 1 if not ply else beam - 1 if ply + 1 < depth else 0)
                for at in range(first, last + 2):
                    keys[at] = _NO_KEY
                yield self._enter(ply)
                if self.by_value and ply + 1 == depth:
                    self.gains[ply] += self.runners.lead()
                    yield self.runners.work
                for index in range(self.count):
                    key = self._key(self.actions[index], ply)
                    if key > keys[last] and (ply or key < ceiling):
                        _insert(key, keys, first, last)
                    if self.ending:
                        yield self.cost + _APPLYING
                    elif index & 7 == 7:
                        yield 8 * (self.cost + self.by_value // 2)
                self.action = self.action or keys[0] & _ACTION
            # Go down into the next entry that could matter, or else back up with the best.
            while True:
                key = keys[cursors[ply]]
                if key != _NO_KEY and bounds[ply + 2] < -bounds[ply + 1]:
                    cursors[ply] += 1
                    value = key >> 15
                    if abs(value) == WIN:
                        value += -ply if value > 0 else ply  # sooner wins, later losses
                    else:
                        value += self.gains[ply]
                        if ply + 1 < depth:
                            copy(cells, self.line[ply])
                            game.apply(key & _ACTION)
                            if not cells[REASON]:
                                ply += 1
                                self.gains[ply] = -value
                                break
                            value = _DRAW if ply & 1 else -_DRAW
                elif ply:
                    value = -bounds[ply + 2]
                    ply -= 1
                else:
                    return
                if value > bounds[ply + 2]:
                    bounds[ply + 2] = value
                    if not ply:
                        # The best so far goes first, for the next search to start from.
                        at = cursors[0] - 1
                        keys[0], keys[at] = keys[at], keys[0]
                        self.action = keys[0] & _ACTION
                        self.outlook = value + self.standing * (abs(value) < DECIDED)
                        if self.level < HARD and value > -DECIDED:
                            return
                if not ply and bounds[2] < -DECIDED:  # all lose so far, and the next may not
                    self.action = keys[cursors[0] * (keys[cursors[0]] != _NO_KEY)] & _ACTION

    def _enter(self, ply: int) -> int:
        """List the actions of the position on the table, and give the work that took."""
        game = self.game
        cells, seat = game.cells, game.cells[TURN]
        copy(self.line[ply], cells)
        own, enemy = cells[COUNTS + seat], cells[COUNTS + 1 - seat]
        work = 30 + own * (6 if game.jumps else 2)
        if game.goal == "cross":
            own -= game.score(seat)
            enemy -= game.score(1 - seat)
        # Whether any action may end the game, and whether a move from the mover's half may.
        self.ending = not own or enemy <= self.most_taken or game.turns_left() == 1
        self.crossing = own == 1
        self.count = game.legal(self.actions)
        self.positions += self.count
        return work

    def _key(self, action: int, ply: int) -> int:
        """Rate `action` as this level sees it at `ply`, and give its key."""
        cells, level = self.game.cells, self.level
        source, target = action >> 7, action & TARGET
        if (
            self.ending
            or not target
            or cells[target] & FACE_DOWN
            or (self.crossing and self.game.grid.half(source) == cells[TURN])
        ):
            outcome = self.outcome(action, self.line[ply])
            if outcome or not target:
                return outcome << 15 | action
        if ply and level < HARD:
            return action  # a beginner looks at replies only for a win
        card = cells[source]
        if card & FACE_DOWN:
            rating = self._danger(card, source) - self._danger(card, target) - _GUARD // 2
        else:
            rating = self.rate(card, source, target)
        if not ply:  # each level's own habits, and a little noise so that games differ
            if level == EASY and self.chance.below(2):
                rating = min(rating, 20)  # overlooked
            if self.patient and not cells[target] and self.game.grid.half(source) == self.seat:
                rating -= _PATIENCE if rating > 0 else 0
            rating += self.whim() if level >= HARD else self.chance.below(3 if level else 40)
        return rating << 15 | action

"""Alpha-beta over the few best-rated actions of each position, a ply deeper each time.

A roll is a ply whose worth is the average over the throws. Where cards that matter are unseen, it
averages shallow searches over guesses of them instead. Among three or four seats, it takes all the
others for one rival.
"""

from __future__ import annotations

from array import array

from engine import const
from engine.actions import ROLL, SWAP
from engine.board import COUNTS
from engine.game import REASON, TURN, WINNERS
from engine.libre.opponent.judge import ACTION, NO_KEY
from engine.libre.opponent.throws import throws
from engine.libre.opponent.unseen import guess_again
from engine.libre.rules.words import BEGUN, REVEALS
from engine.opponents import HARD
from engine.opponents.player import DECIDED, WIN, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge
    from engine.opponents.player import Player

_ROOTS = const(12)  # actions followed from the present position
_BEAM = const(8)  # and at most from each later one
_PLIES = const(8)
_FEW = const(9)  # actions, with which a game that dwindles is searched to its end at once
_SAMPLES = const(12)
_CONCEALING = const(3)  # the work for each card
_UNBOUNDED = 2 * WIN  # beyond any worth
_TAKING = const(45)  # an action rated above this takes something
_HUNCH = const(20)  # the most that a root's rating adds to its worth
_FIRST_MOVE = const(60)  # more for the swap: no search is deep enough to see all of a head start
_DRAW = const(30)  # lost by settling for one


class Search:
    def __init__(self, player: Player, judge: Judge) -> None:
        self._player, self._judge = player, judge
        # Each ply's shortlist, in falling order and closed by `NO_KEY`.
        self._keys = array("i", bytes(4 * (_ROOTS + 1 + (_PLIES - 1) * (_BEAM + 1))))
        # For each ply of the line being followed: its position, the next entry of its shortlist,
        # the plies still to go, and for its mover the best so far and the most that can matter.
        self._line = [player.position[:] if ply else player.position for ply in range(_PLIES)]
        self._cursors = bytearray(_PLIES)
        self._depths = [0] * _PLIES
        self._bests = [0] * _PLIES
        self._limits = [0] * _PLIES
        self._favourites = [0] * _PLIES  # the action that was last the best at each ply
        self._totals = [0] * _ROOTS  # over the samples
        self._rolls = bytearray(_PLIES)  # whether a ply's keys are throws, and its best their sum
        self._throws: list[int] = []
        if judge.game.dice:
            self._throws = throws(judge.game.dice.ranges, _BEAM) + [NO_KEY]

    def think(self) -> Iterator[int]:
        player, keys = self._player, self._keys
        game, judge, level = self._judge.game, self._judge, player.level
        yield from judge.survey(level >= HARD)
        for ply in range(_PLIES):
            self._favourites[ply] = 0
        other = (player.seat + 1) % game.seats & game.sided
        blind = game.decks[other] and game.cells[COUNTS + other] > 1
        guessing = self._must_guess(other) and not self._throws
        sampling = blind and not game.hands[other] and not self._throws
        # `normal` looks at a reply where one can end the game or take a card by a move.
        wary = (any(game.endings) and not self._throws) or judge.sharp or level >= HARD
        shallow = 2 if level and wary and game.seats > 1 and not sampling else 1
        # While every action on the shortlist loses at once, go on to the next best.
        ceiling = -NO_KEY
        # The best openings would be swapped, so Light looks among those of middling worth.
        modest = "swap" in game.rules and not (player.seat or game.cells[BEGUN])
        passed_over = len(game.squares) // 2 if modest else 0
        while ceiling != NO_KEY:
            copy(game.cells, player.position)
            while judge.follow():
                yield judge.spent()
            choices = judge.list_actions()
            yield judge.spent()
            while judge.shortlist(keys, 0, _ROOTS - 1, ceiling, 0):
                yield judge.spent()
            if keys[0] == NO_KEY:
                return
            player.action = keys[0] & ACTION
            ceiling = keys[_ROOTS - 1]
            passed_over -= _ROOTS
            if passed_over >= 0:
                continue
            # From here on a root's key holds its bias: a little of its rating, and some noise.
            for at in range(_ROOTS):
                if keys[at] != NO_KEY:
                    bias = max(-_HUNCH, min(keys[at] >> 19, _HUNCH))
                    bias += _FIRST_MOVE * (keys[at] & ACTION == SWAP)
                    bias += player.whim()
                    keys[at] = bias << 15 | keys[at] & ACTION
                self._totals[at] = 0
            yield from self._search(1, True)
            self._sort()
            self._bests[0] = player.outlook = self._totals[0]
            if shallow > 1:
                yield from self._search(2, False)
            if self._bests[0] > -DECIDED:
                break
        if level >= HARD and guessing:
            yield from self._guess()
        elif level >= HARD and sampling:
            yield from self._sample()
        elif level >= HARD:
            first = _PLIES if judge.dwindles and choices <= _FEW else shallow + 1
            # A plan for one that goes past the cards in hand would stake all on guessed ones.
            trusted = 4 if game.seats > 1 else max(len(game.hands[0]), 2)
            yield from self._deepen(range(first, 1 + (trusted if blind else _PLIES)))

    def _deepen(self, depths: range) -> Iterator[int]:
        for depth in depths:
            if abs(self._bests[0]) < DECIDED:
                yield from self._search(depth, False)

    def _must_guess(self, other: int) -> bool:
        """Say whether the cards that decide the next two turns are many, and cannot be deduced."""
        game = self._judge.game
        unseen_hand = game.hands[other] and (game.secret or not game.owned) and game.seats > 1
        reveals = game.step(self._player.seat) & REVEALS
        return bool(reveals or (unseen_hand and game.cells[COUNTS + other]))

    def _guess(self) -> Iterator[int]:
        """Try the roots against some of the ways in which the unseen cards may lie."""
        player, hidden = self._player, self._player.hidden
        for at in range(_ROOTS):
            self._totals[at] = 0
        for sample in range(_SAMPLES):
            guess_again(player.position, hidden, player.chance)
            yield _CONCEALING * (len(hidden[0]) + len(hidden[1]))
            yield from self._search(2, True)
            if sample:
                self._sort()
                self._keys[max(_ROOTS - 2 * sample, 3)] = NO_KEY

    def _sort(self) -> None:
        """Put the roots in the order of their totals, and choose the first."""
        keys, totals = self._keys, self._totals
        for done in range(1, _ROOTS):
            if keys[done] == NO_KEY:
                break
            for at in range(done, 0, -1):
                if totals[at] > totals[at - 1]:
                    keys[at], keys[at - 1] = keys[at - 1], keys[at]
                    totals[at], totals[at - 1] = totals[at - 1], totals[at]
        self._player.action = keys[0] & ACTION

    def _sample(self) -> Iterator[int]:
        """Try the better half of the roots against some of the cards that may be drawn next."""
        player, keys, totals = self._player, self._keys, self._totals
        game, position = self._judge.game, player.position
        side = (player.seat + 1) % game.seats & game.sided
        pile = game.pile_at[side]
        unseen = position[COUNTS + side] - (side == player.seat & game.sided)
        keys[_ROOTS // 2] = NO_KEY
        for at in range(_ROOTS):
            totals[at] = 0
        # The pile is shuffled already, so each of its cards in turn comes to the top.
        for sample in range(min(unseen, _SAMPLES)):
            card = position[pile + sample]
            position[pile + sample] = position[pile + unseen - 1]
            position[pile + unseen - 1] = card
            yield from self._search(2, True)
            if sample > 1 or sample + 1 == unseen:
                self._sort()

    def _search(self, depth: int, sampling: bool) -> Iterator[int]:
        """Follow the roots `depth` plies. A sample adds each one's exact worth to its total."""
        player, keys, line, cursors = self._player, self._keys, self._line, self._cursors
        depths, bests, limits = self._depths, self._bests, self._limits
        game, judge, cells = self._judge.game, self._judge, player.game.cells
        sharp = judge.sharp and player.level >= HARD
        rolls = self._rolls
        ply = cursors[0] = 0
        # The shallow searches have found the quickest wins. In a deeper one any will do.
        depths[0], limits[0], bests[0] = depth, DECIDED if depth > 2 else _UNBOUNDED, -_UNBOUNDED
        while True:
            key = keys[cursors[ply]]
            if key == NO_KEY or bests[ply] >= limits[ply]:
                if not ply:
                    return
                ply -= 1
                self._back_up(ply, line[ply + 1][TURN], bests[ply + 1], sampling)
                continue
            cursors[ply] += 1
            copy(cells, line[ply])
            game.apply(key & ACTION)
            yield judge.spent() + (player.applying if cells[REASON] else judge.applying)
            seat, left = cells[TURN], depths[ply] - (not game.mid_turn())
            if cells[REASON] and game.seats > 1:
                self._back_up(ply, seat, self._result(ply), sampling)
                continue
            while judge.follow():
                yield judge.spent()
            best, limit = bests[ply], limits[ply]
            if rolls[ply]:
                best = -limit
            elif self._is_rival(seat, ply):
                best, limit = -limit, -best
            stops = cells[REASON] or ply + 1 == _PLIES
            worth = self._worth() if left <= 0 or stops else 0
            if stops or (left <= 0 and (worth >= limit or not sharp)):
                self._back_up(ply, seat, worth, sampling)
                continue

            ply += 1
            copy(line[ply], cells)
            first = cursors[ply] = _ROOTS + 1 + (ply - 1) * (_BEAM + 1)
            forced = judge.list_actions() == 1
            yield judge.spent()
            rolls[ply] = key & ACTION == ROLL or (forced and judge.actions[0] == ROLL)
            if rolls[ply]:
                for at in range(len(self._throws)):
                    keys[first + at] = self._throws[at]
                depths[ply], bests[ply], limits[ply] = left, 0, _UNBOUNDED
                continue
            if forced and left > 0 and not (sampling or self._throws):
                left += 1  # a forced action is no ply
            last = first + self._width(left, sampling) - 1
            favourite = self._favourites[ply] if left > 0 else 0
            while judge.shortlist(keys, first, last, -NO_KEY, favourite):
                yield judge.spent()
            if left <= 0 and not (self._keep_captures(first) and game.must):
                best = max(best, worth)  # past the horizon, a seat may let things stand
            depths[ply], bests[ply] = left, best
            limits[ply] = limit

    def _result(self, ply: int) -> int:
        """Give what the ended game is worth to its last mover: sooner wins, and later losses."""
        cells, own = self._player.game.cells, self._player.seat
        worth = -_DRAW
        if cells[WINNERS]:
            worth = WIN - ply if cells[WINNERS] >> own & 1 else ply - WIN
        return worth if cells[TURN] == own else -worth

    def _is_rival(self, seat: int, ply: int) -> bool:
        """Say whether `seat` plays against the mover at `ply`."""
        own = self._player.seat
        return (seat == own) != (self._line[ply][TURN] == own)

    def _worth(self) -> int:
        """Give what the position on the table is worth to its mover, with its root's bias."""
        player = self._player
        seat, bias = player.game.cells[TURN], self._keys[self._cursors[0] - 1] >> 15
        worth = max(1 - DECIDED, min(self._judge.worth(player.seat) + bias, DECIDED - 1))
        return worth if seat == player.seat else -worth

    def _keep_captures(self, first: int) -> int:
        """Cut a shortlist down to the actions that take, and count them."""
        keys, at = self._keys, first
        while keys[at] != NO_KEY and abs(keys[at] >> 15) > _TAKING:
            at += 1
        keys[at] = NO_KEY
        return at - first

    def _back_up(self, ply: int, seat: int, worth: int, sampling: bool) -> None:
        """Take in what the action last followed at `ply` has proved to be worth to `seat`."""
        keys, bests = self._keys, self._bests
        at = self._cursors[ply] - 1
        if self._is_rival(seat, ply):
            worth = -worth
        if self._rolls[ply]:
            bests[ply] += worth * (keys[at] >> 15) >> 8
        elif sampling and not ply:
            self._totals[at] += worth
        elif worth > bests[ply]:
            bests[ply], key = worth, keys[at]
            self._favourites[ply] = key & ACTION
            if not ply:  # the best so far goes first, for the next search to start from
                for later in range(at, 0, -1):
                    keys[later] = keys[later - 1]
                keys[0], self._player.action, self._player.outlook = key, key & ACTION, worth
        if not (ply or sampling) and bests[0] < -DECIDED:  # all lose so far, and the next may not
            self._player.action = keys[0 if keys[at + 1] == NO_KEY else at + 1] & ACTION

    def _width(self, left: int, sampling: bool) -> int:
        """Give how many actions to follow. Ratings say more of placings than of moves."""
        judge = self._judge
        if left <= 0 or sampling or self._throws:
            return 2
        if judge.width:
            return judge.width
        if judge.game.moves or judge.count <= _BEAM:
            return _BEAM if left > 1 else _BEAM - 2
        return _BEAM // 2 if left > 1 else 2

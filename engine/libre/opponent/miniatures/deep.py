"""Alpha-beta over a miniature, a ply deeper each time, with a small table of positions."""

from __future__ import annotations

from array import array

from engine import const
from engine.game import TURN
from engine.libre.opponent.miniatures.miniature import MOST_LISTED, ROOM
from engine.opponents import HARD
from engine.opponents.player import DECIDED, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.miniatures.miniature import Miniature
    from engine.opponents.player import Player

_PLIES = const(24)
_FRAME = const(10)  # numbers that are put by for each ply of the line being followed
_SLOTS = const(251)  # of the table
_AT_LEAST = const(1)  # what an entry's value is; an exact one is both
_AT_MOST = const(2)
_UNIT = const(30)  # of a miniature's work, to one of the opponent's
_PAUSE = const(1200)  # the work after which it stops for a slice
_STEP = const(22)  # the work of trying an action, besides the miniature's own
_DESCENT = const(30)  # and of going on from it


class Deep:
    def __init__(self, player: Player, miniature: Miniature) -> None:
        self._player, self.miniature = player, miniature
        player.freedom = miniature.freedom
        self._frames = [[0] * _FRAME for _ in range(_PLIES)]
        self._killers = array("H", range(_PLIES))  # by ply, what last refuted an action
        self._checks = array("H", range(_SLOTS))
        self._values = array("h", range(_SLOTS))
        self._choices = array("H", range(_SLOTS))
        self._marks = bytearray(_SLOTS)  # the plies searched, `<< 2`, and what the value is

    def think(self) -> Iterator[int]:
        player, small = self._player, self.miniature
        small.seat, small.expert = player.game.cells[TURN], player.level >= HARD
        yield from small.survey()
        for slot in range(_SLOTS):
            self._marks[slot] = self._killers[slot % _PLIES] = 0
        small.work, worth = 0, small.worth
        roots = small.expand(0, _PLIES, worth, -WIN, WIN)
        self._whims = {small.actions[at]: player.whim() for at in range(roots)}
        yield 100
        for depth in range(1, _PLIES if small.expert else player.level + 2):
            self._open = False
            if roots:
                yield from self._search(roots, depth, worth)
            if not self._open or (depth > 1 and abs(player.outlook) > DECIDED):
                return

    def _search(self, end: int, left: int, worth: int) -> Iterator[int]:
        """The variables are those of the position being looked at; `_frames` has the earlier."""
        player, small, frames = self._player, self.miniature, self._frames
        actions, make, unmake, expand = small.actions, small.make, small.unmake, small.expand
        ply = at = code = choice = work = 0
        seat, best, floor, limit = small.seat, -2 * WIN, -2 * WIN, 2 * WIN
        while True:
            if at < end and best < limit:
                action = actions[at]
                at += 1
                value = worth + make(action) + (0 if ply else self._whims[action])
                token, low, high = small.token, floor if floor > best else best, limit
                rest = left
                if small.seat != seat:
                    value, low, high = -value, -high, -low
                    rest -= 1
                last = end
                small.worth = value
                if ply + 1 < _PLIES and end < ROOM - MOST_LISTED:
                    last = expand(end, rest, value, low, high)
                work += _STEP + small.work
                small.work = 0
                if work > _PAUSE:
                    yield work // _UNIT
                    work = 0
                if last > end:
                    work += _DESCENT
                    rest += small.forced  # which is no ply
                    next_code = code + small.shift & 0xFFFFFFF
                    if rest < 2 or not self._recall(next_code, rest, low, high, end, last, ply):
                        frame = frames[ply]
                        frame[0], frame[1], frame[2] = at, end, left
                        frame[3], frame[4], frame[5] = best, floor, limit
                        frame[6], frame[7], frame[8] = worth, code, token
                        frame[9] = choice << 1 | seat
                        if rest == 1:
                            self._advance(self._killers[ply], end, last)
                        at, end, left = end, last, rest
                        best, floor, limit = -2 * WIN, low, high
                        worth, code, seat = value, next_code, small.seat
                        ply += 1
                        continue
                    value = small.worth
                else:
                    player.positions += 1
                    value = small.worth
                    if value == WIN or value == -WIN:  # sooner wins, and later losses
                        value += -ply - 1 if value > 0 else ply
                    elif rest <= 1:
                        self._open = True
            elif ply:
                ply -= 1
                if best >= limit:
                    self._killers[ply] = choice
                if left > 1:
                    self._note(code, left, best, choice, (best > floor) | (best < limit) << 1)
                value, frame = best, frames[ply]
                at, end, left = frame[0], frame[1], frame[2]
                best, floor, limit = frame[3], frame[4], frame[5]
                worth, code, token = frame[6], frame[7], frame[8]
                choice, seat, action = frame[9] >> 1, frame[9] & 1, actions[at - 1]
            else:
                player.outlook = best
                yield work // _UNIT
                return
            if small.seat != seat:
                value, small.seat = -value, seat
            unmake(action, token)
            if value > best:
                best, choice = value, action
                if not ply:
                    self._advance(action, 0, at)
                    player.action, player.outlook = action, value
            if not ply and best < -DECIDED:  # all lose so far, and the next may not
                player.action = actions[at % end]

    def _advance(self, action: int, first: int, end: int) -> None:
        """Put an action at the head of a list, if it is in it."""
        actions = self.miniature.actions
        for at in range(first + 1, end):
            if actions[at] == action:
                for later in range(at, first, -1):
                    actions[later] = actions[later - 1]
                actions[first] = action
                return

    def _recall(
        self, code: int, left: int, floor: int, limit: int, first: int, end: int, ply: int
    ) -> bool:
        """Say whether the table settles a position, and set its `worth`. If not, order its list."""
        small = self.miniature
        code += small.seat << 8
        slot = code % _SLOTS
        mark, value = self._marks[slot], self._values[slot]
        small.work += 30 + 3 * (end - first)
        known = mark and self._checks[slot] == code >> 8 & 0xFFFF
        if known and (mark >> 2 >= left or abs(value) > DECIDED):
            enough = (mark & _AT_LEAST or value <= floor) and (mark & _AT_MOST or value >= limit)
            if enough:
                small.worth = value
                self._open = self._open or abs(value) < DECIDED
                return True
        self._advance(self._killers[ply], first, end)
        if known:
            self._advance(self._choices[slot], first, end)
        return False

    def _note(self, code: int, left: int, value: int, choice: int, kind: int) -> None:
        code += self.miniature.seat << 8
        slot = code % _SLOTS
        if self._marks[slot] >> 2 <= left + 1:
            self._marks[slot], self._checks[slot] = left << 2 | kind, code >> 8 & 0xFFFF
            self._values[slot], self._choices[slot] = value, choice

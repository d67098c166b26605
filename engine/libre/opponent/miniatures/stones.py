"""Cards that are placed or dropped and then stay, until a line of them wins or loses."""

from __future__ import annotations

from array import array

from engine import const
from engine.cards import FACE_UP
from engine.grid import CELLS
from engine.libre.opponent.miniatures.miniature import Miniature
from engine.libre.rules.facts import marks, to_place
from engine.libre.rules.words import ANY_VALUE
from engine.opponents.player import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.rules.game import Libre

_WORTHS = (32, 32, 12, 4, 1)  # of a stretch, by the cards that it lacks
_TIMELY = const(90)  # more for a gap that falls to its own seat if the files fill in turn
_POISON = const(20)  # and against one that its seat must never fill
_WIDTHS = (2, 4, 6, 7)  # the most actions to try, with 1, 2, 3 or more plies to go
_ROOTS = const(12)
_LONGEST = const(8)  # line whose squares and counts are sure to fit a byte
_RASH = const(16000)  # off the rating of a square beneath a gap
_FINE = const(32)  # more than the stretches of a square


def only_fills(game: Libre) -> bool:
    """Say whether both seats place alike, and can go on to a full board."""
    rules, place = game.rules, game.place[0]
    free = len(game.squares) - len([it for it in marks(rules) if it[2] not in "-*"])
    lasts = min(2 * to_place(rules, 0), 2 * to_place(rules, 1) + 1, game.turn_limit) >= free
    alike = place == game.place[1] and place in (["anywhere"], ["drop"])
    _, length, _, values = game.endings[0][0]
    return lasts and alike and 2 < length <= _LONGEST and values == ANY_VALUE


class Stones(Miniature):
    """A stretch is as many squares as make a line. Its gap is the only one that a seat lacks."""

    freedom = 28

    def __init__(self, game: Libre) -> None:
        super().__init__(game)
        _, length, wins, _ = game.endings[0][0]
        self._length, self._wins = length, wins
        self._rise = game.grid.stride if "drop" in game.place[0] else 0
        # A stretch's count is of Light's cards, plus `length + 1` for each of Dark's.
        self._units = (1, length + 1)
        # By seat and count, what one more card gains, times `_FINE`, plus 1 if it makes a gap.
        self._gains = [array("h", bytes(2 * (length + 1) ** 2)) for _ in range(2)]
        for seat, gains in enumerate(self._gains):
            gains[(length - 2) * self._units[seat]] = 1
            for held in range(1, length + 1):
                worth = _WORTHS[min(length - held, 4)] * (_FINE if wins else -_FINE)
                gains[(held - 1) * self._units[seat]] += worth
                gains[held * self._units[seat]] -= worth
                gains[held * self._units[1 - seat]] += worth
        self._through = [b""] * CELLS  # the stretches of each square
        self._firsts, self._steps, self._counts = bytearray(), bytearray(), bytearray()
        for square in game.squares:
            self._add_stretches(square)
        self._gaps = bytearray(2 * len(game.squares))  # a square, and a seat above its 7 bits
        self._gapped = bytearray(CELLS)  # a bit for each seat that has a gap there
        self._keys = [0] * (_ROOTS + 1)  # a shortlist, of `rating << 7 | square`

    def survey(self) -> Iterator[int]:
        cells, squares, mover = self.cells, self.game.squares, self.seat
        self._counts = bytearray(len(self._firsts))
        cards = cells[:CELLS]
        for square in squares:
            cells[square] = self._gapped[square] = 0
        self._gap_count = self.worth = 0
        self._free = len(squares)
        for square in squares:
            if cards[square]:
                self.seat = cards[square] >> 5 & 1
                self.worth += self.make(square) * (-1 if self.seat == mover else 1)
                yield 6
        self.seat, rise = mover, self._rise
        self._open = bytes(
            [it for it in squares if not cells[it] and (cells[it - rise] or not rise)]
        )

    def _add_stretches(self, first: int) -> None:
        squares = self.game.squares
        for step in self.game.axes:
            stretch = range(first, first + self._length * step, step)
            if stretch[-1] in squares and all(square in squares for square in stretch):
                for square in stretch:
                    self._through[square] += bytes((len(self._firsts),))
                self._firsts.append(first)
                self._steps.append(step)

    def make(self, action: int) -> int:
        seat, counts = self.seat, self._counts
        gains, unit = self._gains[seat], self._units[seat]
        ripe, gain = (self._length - 2) * unit, 0
        self.cells[action], self.token = FACE_UP | seat << 5, self._gap_count
        stretches = self._through[action]
        for stretch in stretches:
            count = counts[stretch]
            counts[stretch] = count + unit
            gain += gains[count]
            if count == ripe:
                self._add_gap(stretch, seat)
        self.seat, self.shift = 1 - seat, self.salts[action] * (5 + 2 * seat)
        self._free -= 1
        self.work += 40 + 5 * len(stretches)
        return gain // _FINE

    def _add_gap(self, stretch: int, seat: int) -> None:
        square = self._firsts[stretch]
        while self.cells[square]:
            square += self._steps[stretch]
        if not self._gapped[square] >> seat & 1:
            self._gapped[square] |= 1 << seat
            self._gaps[self._gap_count] = seat << 7 | square
            self._gap_count += 1
        self.work += 14

    def unmake(self, action: int, token: int) -> None:
        counts, unit = self._counts, self._units[self.seat]
        self.cells[action] = 0
        self._free += 1
        for stretch in self._through[action]:
            counts[stretch] -= unit
        while self._gap_count > token:
            self._gap_count -= 1
            self._gapped[self._gaps[self._gap_count] & 127] ^= 1 << self.seat

    def expand(self, first: int, left: int, worth: int, floor: int, limit: int) -> int:
        cells, seat, rise = self.cells, self.seat, self._rise
        forced = 0
        self.work += 3 * self._gap_count
        for index in range(self._gap_count):
            gap = self._gaps[index]
            square = gap & 127
            if cells[square]:
                continue
            own = gap >> 7 == seat
            self.work += 8
            if not self._wins:
                worth += -_POISON if own else _POISON
            elif rise and not cells[square - rise]:
                worth += self._timeliness(square, own)
            elif own:
                self.worth = WIN
                return first
            else:
                forced = square
        self.worth = worth if self._free else 0
        if not self._free or (left <= 0 and not (forced and self.expert)):
            return first
        self.forced = forced > 0 and left > 0
        if forced:
            self.actions[first] = forced
            return first + 1
        size = self._shortlist(_WIDTHS[min(left, 4) - 1] if first else _ROOTS)
        keys = self._keys
        if not size:
            self.worth = 1 - WIN
        elif (
            left == 1
            and size > 1
            and keys[0] > -_RASH << 6
            and not (keys[0] | keys[1]) >> 7 & _FINE - 1
        ):
            self.worth = worth + (keys[0] >> 7) // _FINE  # with no new gap, that is all it gains
            return first
        for at in range(size):
            self.actions[first + at] = keys[at] & 127
        return first + size

    def _timeliness(self, gap: int, own: bool) -> int:
        """Give what a gap that cannot be reached yet is worth to the mover."""
        above = self.game.grid.ranks - gap // self._rise
        if self._gapped[gap - self._rise] >> (self.seat ^ own) & 1:
            return 0  # the enemy's comes first
        worth = (_TIMELY if (self._free - above) & 1 == own else 0) + 6 * above
        self.work += 20
        return worth if own else -worth

    def _shortlist(self, width: int) -> int:
        cells, counts, through = self.cells, self._counts, self._through
        gains, rise, keys = self._gains[self.seat], self._rise, self._keys
        shunned = 0 if self._wins else 1 << self.seat
        size = work = 0
        for square in self._open:
            while rise and cells[square] & FACE_UP:
                square += rise
            if cells[square] or self._gapped[square] & shunned:
                continue
            key = 0
            for stretch in through[square]:
                key += gains[counts[stretch]]
            work += 8 + len(through[square])
            if rise and self._wins and self._gapped[square + rise] and not cells[square + rise]:
                key -= _RASH  # it opens the enemy's gap, or wastes its own
            key, at = key << 7 | square, size
            while at and key > keys[at - 1]:
                keys[at] = keys[at - 1]
                at -= 1
            keys[at] = key
            size += size < width
        self.work += 40 + 3 * len(self._open) + 2 * work
        return size

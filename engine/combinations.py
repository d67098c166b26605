"""Runs of face-up cards through one square."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE, FACE_UP, SUIT, VALUE
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.grid import Grid

_MOST_RUNS = const(16)  # four tests in four directions
_MOST_MEMBERS = const(28)  # the rest of four lines on an 8x8 board

# A kind, the bits that neighbours are compared by, and how much those rise from card to card.
# An 8 plus one, or a 1 less one, spills into the suit bits, so the two ends never join.
_TESTS = (
    ("suit", SUIT, 0),
    ("value", VALUE, 0),
    ("sequence", VALUE, 1),
    ("sequence", VALUE, -1),
    ("line", 0, 0),
)


class Combinations:
    """Finds the combinations that a card makes, and keeps them until the next search."""

    def __init__(self, grid: Grid, kinds: str, length: str, one_deck: bool) -> None:
        shared = FACE | DECK if one_deck else FACE
        self.tests = [(bits | shared, rise) for kind, bits, rise in _TESTS if kind in kinds]
        self.length = int(length)
        self._lines = grid.lines
        # Only squares from `low` to below `high` count.
        self.low = 0
        self.high = CELLS
        # For each combination, how many cards lie before the square and how many after it.
        self.before = bytearray(_MOST_RUNS)
        self.after = bytearray(_MOST_RUNS)
        # The other squares in them, each once, and the index in `grid.lines` of each one's line.
        self.members = bytearray(_MOST_MEMBERS)
        self.directions = bytearray(_MOST_MEMBERS)
        self.size = 0

    def find(self, cells: bytearray, square: int, card: int) -> int:
        """Count the combinations that the face-up `card` makes, or would make, on `square`."""
        count = self.size = 0
        for direction in range(4):
            step = self._lines[direction]
            if not (cells[square - step] | cells[square + step]) & FACE_UP:
                continue
            back = forth = 0
            for mask, rise in self.tests:
                before = after = 0
                at, wanted = square - step, (card & mask) - rise
                while cells[at] & mask == wanted and at >= self.low:
                    before += 1
                    at -= step
                    wanted -= rise
                at, wanted = square + step, (card & mask) + rise
                while cells[at] & mask == wanted and at < self.high:
                    after += 1
                    at += step
                    wanted += rise
                if before + after + 1 >= self.length:
                    self.before[count] = before
                    self.after[count] = after
                    count += 1
                    back, forth = max(back, before), max(forth, after)
            if back or forth:
                self._gather(square, direction, back, forth)
        return count

    def _gather(self, square: int, direction: int, back: int, forth: int) -> None:
        for distance in range(-back, forth + 1):
            if distance:
                self.members[self.size] = square + distance * self._lines[direction]
                self.directions[self.size] = direction
                self.size += 1


def can_combine(kind: str, length: int, cards: list[int]) -> bool:
    """Say whether `length` of these cards make a combination of that kind."""
    if kind == "sequence":
        values = {card & VALUE for card in cards}
        return any(all(low + at in values for at in range(length)) for low in values)
    alike = [card & (SUIT if kind == "suit" else VALUE) for card in cards]
    return any(alike.count(it) >= length for it in set(alike))

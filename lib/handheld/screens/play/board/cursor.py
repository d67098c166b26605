"""The choices on the board, and a cursor that moves among them."""

from __future__ import annotations

from array import array

from engine import const
from engine.actions import PASS, STAY, TARGET
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.grid import Grid
    from engine.match import Match

PICK_UP = const(0xFFFF)  # in place of an action: the card there can be picked up

_BLOCK = const(8)  # of actions: counted in these, a stretch's ends fit in bytes


class Cursor:
    """`choices[square]` is what A does on a square: an action, `PICK_UP`, or 0 for nothing.

    Staying and discarding are chosen on the card in question, and leaving the board on the card
    that leaves. If there is no card in question, the step `skips` by B.
    """

    def __init__(self, grid: Grid) -> None:
        self.square = grid.squares[0]
        self.source = 0  # the square of the card that is picked up
        self.free = False  # whether it may rest where there is no choice
        self.choices = array("H", bytes(2 * CELLS))
        self.count = 0
        self.skips = False
        self._grid = grid
        # By source, the stretch of the legal actions that holds its own: a turn may have 1,024.
        self._starts, self._ends = bytearray(CELLS), bytearray(CELLS)
        self._indexed = -1

    def offer(self, match: Match, source: int) -> None:
        """List the choices with the card on `source` picked up, or none."""
        game: BoardGame = match.game  # type: ignore[assignment]
        choices, legal, self.skips = self.choices, match.legal, False
        if self._indexed != match.played:
            self._index(match)
        self.source, count = source, 0
        for square in self._grid.squares:
            can_move = not source and self._ends[square]
            choices[square] = PICK_UP if can_move else 0
            count += 1 if can_move else 0
        for group in (0, source) if source else (0,):
            end = min(_BLOCK * self._ends[group], match.legal_count())
            for index in range(_BLOCK * self._starts[group], end):
                action = legal[index]
                if action >= PASS:
                    square = game.at_issue()
                    self.skips = action == STAY and not square
                elif action >> 7 == source:
                    square = action & TARGET or source
                else:
                    continue
                count += 1 if square and not choices[square] else 0
                choices[square] = action
        self.count = count

    def snap(self, aim: int) -> None:
        """Go to the choice that is nearest to `aim`."""
        stride, least = self._grid.stride, 0xFFFF
        file, rank = aim % stride, aim // stride
        for square in self._grid.squares:
            if self.choices[square]:
                across, along = square % stride - file, square // stride - rank
                distance = across * across + along * along
                if distance < least:
                    least, self.square = distance, square

    def move(self, right: int, up: int) -> None:
        """Step to the next choice in a direction, if there is one.

        Sideways it keeps to its rank while that has a choice, and up or down it never skips a
        rank that has one. So every choice can be reached.
        """
        grid = self._grid
        file, rank = grid.file(self.square), grid.rank(self.square)
        if up:
            self._scan(rank, up, grid.ranks, grid.stride, file, grid.files, 1)
        elif not self._scan(file, right, grid.files, 1, 0, 1, 0):
            self._scan(file, right, grid.files, 1, rank, grid.ranks, grid.stride)

    def _index(self, match: Match) -> None:
        starts, ends, legal = self._starts, self._ends, match.legal
        self._indexed, count = match.played, match.legal_count()
        ends[:] = bytes(CELLS)
        last = source = -1
        for index in range(count):
            if legal[index] >> 7 != last:
                if index:
                    ends[source] = (index - 1) // _BLOCK + 1
                last = legal[index] >> 7
                source = last if legal[index] < PASS else 0
                if not ends[source]:
                    starts[source] = index // _BLOCK
        if count:
            ends[source] = (count - 1) // _BLOCK + 1

    def _scan(
        self, line: int, way: int, lines: int, pitch: int, place: int, places: int, spacing: int
    ) -> bool:
        """Search the lines beyond the cursor's, each outward from the cursor's place in it."""
        ahead = self.square
        for _ in range(lines - 1 - line if way > 0 else line):
            ahead += way * pitch
            for turn in range(2 * places - 1):
                offset = (turn + 1) // 2 if turn & 1 else -turn // 2
                square = ahead + offset * spacing
                if 0 <= place + offset < places and (self.free or self.choices[square]):
                    self.square = square
                    return True
        return False

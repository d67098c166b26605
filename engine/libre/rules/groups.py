"""The conditions `connect` and `group` of a libre game."""

from __future__ import annotations

from engine.cards import FACE_UP
from engine.grid import CELLS
from engine.libre.rules.words import ON_BOARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Position


class Groups:
    def __init__(self, game: Position) -> None:
        self._game = game
        self.members = bytearray(len(game.squares))
        self._met = bytearray(CELLS)

    def find(self, square: int) -> int:
        """Count the group of the card on `square`: its squares are the first of `members`."""
        cells, around = self._game.cells, self._game.around
        members, met, kin = self.members, self._met, self._game.kin
        own = cells[square] & kin
        members[0], met[square] = square, 1
        done, count = 0, 1
        while done < count:
            square = members[done]
            done += 1
            for step in around:
                if cells[square + step] & kin == own and not met[square + step]:
                    met[square + step] = 1
                    members[count] = square + step
                    count += 1
        for index in range(count):
            met[members[index]] = 0
        return count

    def united(self, side: int) -> bool:
        """Say whether a side has cards on the board, all in one group."""
        cells, own = self._game.cells, FACE_UP | side << 5
        for square in self._game.squares:
            if cells[square] & self._game.kin == own:
                return self.find(square) == cells[ON_BOARD + side]
        return False

    def connects(self, side: int, square: int) -> bool:
        """Say whether the group on `square` joins the two edges of `side`."""
        game = self._game
        stride, first = game.grid.stride, False
        last = False
        for index in range(self.find(square)):
            member = self.members[index]
            line = (member % stride if side else member // stride) - 1
            first = first or line == game.edges[2 * side]
            last = last or line == game.edges[2 * side + 1]
        return first and last

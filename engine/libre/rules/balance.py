"""The keys `swap` and `reply` of a libre game, which make up for Light's playing first."""

from __future__ import annotations

from engine.board import COUNTS, PASSES
from engine.cards import DECK, FACE_UP
from engine.game import REASON
from engine.libre.rules.words import AT_STEP, BEGUN, ON_BOARD, TO_PLACE
from engine.report import MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre


class Swap:
    def __init__(self, game: Libre) -> None:
        self._game = game
        self._mirrors = any(ending[0] == "connect" for own in game.endings for ending in own)

    def square(self, seat: int) -> int:
        """Give the square of Light's only card, if `seat` may now swap; or else 0."""
        game, cells = self._game, self._game.cells
        if not seat or cells[BEGUN] & 2 or cells[AT_STEP] or cells[REASON]:
            return 0
        alone = cells[ON_BOARD] == 1 and not cells[ON_BOARD + 1]
        for square in game.squares if alone and cells[COUNTS + 1] else b"":
            if cells[square] & FACE_UP:
                image = self._image(square)
                is_free = image == square or not cells[image]
                return square if is_free and image not in game.barred(FACE_UP | DECK) else 0
        return 0

    def take_back(self) -> int:
        """Put Light's card back in its pile, and give the square for Dark's."""
        game, cells, square = self._game, self._game.cells, self.square(1)
        if game.report:
            game.report.add(MOVED, square, 0, cells[square])
        cells[square] = cells[ON_BOARD] = cells[PASSES] = 0
        if game.returns:
            game.returns.put_under(FACE_UP)
        else:
            cells[COUNTS] += 1
            cells[TO_PLACE] += 1
        return self._image(square)

    def _image(self, square: int) -> int:
        grid = self._game.grid
        return grid.square(grid.rank(square), grid.file(square)) if self._mirrors else square


class Reply:
    """Each method ends the game if it can, and says whether it has."""

    def __init__(self, game: Libre) -> None:
        self._game = game

    def wins(self, seat: int) -> bool:
        """It is a draw if the other seat has won too."""
        condition = self._met(seat, True)
        if condition:
            self._game.end(condition, 0 if self._met(1 - seat, True) else 1 << seat)
        return condition != ""

    def loses(self, seat: int) -> bool:
        condition = self._met(seat, False)
        if condition:
            self._game.end(condition, 2 >> seat)
        return condition != ""

    def _met(self, seat: int, winning: bool) -> str:
        """Give the first condition of a seat's `win`, or of its `lose`, that holds; or ""."""
        for condition, number, wins, values in self._game.endings[seat]:
            asked = wins == winning and condition != "stuck"
            if asked and self._game.holds(condition, number, seat, 0, values):
                return condition
        return ""

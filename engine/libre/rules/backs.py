"""The face-down cards of a libre game, and the step `reveal`."""

from __future__ import annotations

from engine.board import QUIET
from engine.cards import DECK, FACE, FACE_DOWN
from engine.game import TURN
from engine.report import CAPTURED, JUMPED, TAKEN, TURNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Position
    from engine.report import Report


class Backs:
    def __init__(self, game: Position, effects: Effects | None) -> None:
        self._game, self._effects = game, effects

    def find(self, side: int, actions: array[int] | None) -> int:
        """Do as `Libre.actions_of`, for a step that reveals."""
        game, count = self._game, 0
        for square in game.squares:
            if game.cells[square] & (game.kin | FACE) == FACE | side << 5:
                if actions is None:
                    return 1
                actions[count] = square
                count += 1
        return count

    def reveal(self, square: int) -> None:
        game, cells = self._game, self._game.cells
        cells[square] ^= FACE_DOWN
        cells[QUIET] = cells[QUIET + 1] = 0
        if game.report:
            game.report.add(TURNED, square, cells[TURN], cells[square])
        if self._effects:
            self._effects.apply(square)

    def veil(self, report: Report, blind: bool) -> None:
        """Leave in a report only the back of a face-down card, unless it has really been taken."""
        events = report.events
        for at in range(0, 4 * report.count, 4):
            card = events[at + 3]
            if card & FACE == FACE:
                back = FACE_DOWN | card & self._game.kin & DECK
                shown = not blind and events[at] in (CAPTURED, TAKEN, JUMPED)
                events[at + 3] = card ^ FACE_DOWN if shown else back

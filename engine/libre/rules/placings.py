"""The key `place` of a libre game: cards from a pile or a hand."""

from __future__ import annotations

from engine.board import QUIET
from engine.cards import FACE, FACE_UP
from engine.game import TURN
from engine.grid import BORDER
from engine.libre.rules.words import ON_BOARD, OWNER, TO_PLACE
from engine.report import MOVED, REFILLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Position

_FROM_THE_PILE = b"\0"  # the one source of a seat that has no hand


class Placings:
    def __init__(self, game: Position, effects: Effects | None) -> None:
        self._game, self._effects = game, effects

    def find(self, seat: int, actions: array[int] | None, count: int) -> int:
        """Do as `Libre.actions_of`, for a step that places, after `count` other actions."""
        game, effects = self._game, self._effects
        cells, words = game.cells, game.place[seat]
        below = game.grid.stride if "drop" in words else 0
        beside = "beside" in words and cells[ON_BOARD + seat]
        only_taking = "taking" in words or game.forced
        asks, fussy = only_taking or game.must, game.reserved or game.smothers
        sources, card = game.hands[seat] or _FROM_THE_PILE, game.top(seat)
        for square in game.homes[seat]:
            if cells[square] or (below and not cells[square - below]):
                continue
            if beside and not self.touches(square, seat):
                continue
            for source in sources:
                if source:
                    if cells[source] == BORDER:
                        continue
                    card = cells[source] ^ FACE
                if fussy and (square in game.barred(card) or self.is_smothered(square, card)):
                    continue
                if asks and effects and effects.takes(square, card):
                    if game.must and not game.forced:
                        game.forced = only_taking = True
                        count = 0
                elif only_taking:
                    continue
                if actions is None:
                    return 1
                actions[count] = source << 7 | square
                count += 1
        return count

    def touches(self, square: int, seat: int) -> bool:
        """Say whether a card of the seat's is next to `square`."""
        cells, own = self._game.cells, FACE_UP | seat << 5
        for step in self._game.around:  # noqa: SIM110 (a generator allocates)
            if cells[square + step] & OWNER == own:
                return True
        return False

    def is_smothered(self, square: int, card: int) -> bool:
        liberties = self._effects and self._effects.patterns and self._effects.patterns.liberties
        return bool(liberties and liberties.smothered(square, card))

    def play(self, source: int, target: int) -> None:
        game, cells = self._game, self._game.cells
        seat = cells[TURN]
        cells[target] = card = cells[source] ^ FACE if source else game.draw(seat)
        cells[TO_PLACE + seat] -= 1
        cells[ON_BOARD + seat] += 1
        cells[QUIET] = cells[QUIET + 1] = 0
        if game.report:
            game.report.add(MOVED, source, target, card)
        if self._effects:
            self._effects.apply(target)
        if source:
            game.refill(source, seat)
            if game.report and cells[source] != BORDER:
                game.report.add(REFILLED, source, seat, 0)

"""The key `place` of a libre game: cards from a pile or a hand."""

from __future__ import annotations

from engine.actions import DISCARD
from engine.board import QUIET
from engine.cards import FACE, FACE_UP
from engine.game import TURN
from engine.grid import BORDER
from engine.libre.rules.words import ON_BOARD, THROW, TO_PLACE
from engine.report import COVERED, DISCARDED, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.libre.rules.effects import Effects
    from engine.libre.rules.position import Position

_FROM_THE_PILE = b"\0"  # the one source of a seat that has no hand


class Placings:
    def __init__(self, game: Position, effects: Effects | None) -> None:
        self._game, self._effects = game, effects

    def find(self, side: int, actions: array[int] | None, count: int) -> int:
        """Do as `Libre.actions_of`, for a step that places, after `count` other actions."""
        game, effects = self._game, self._effects
        cells, words = game.cells, game.place[side]
        if "track" in words and not cells[THROW]:
            return count
        below = game.grid.stride if "drop" in words else 0
        beside = "beside" in words and cells[ON_BOARD + side]
        entry = "track" in words and self.entry(side)
        only_taking, covers = "taking" in words or game.forced, "cover" in words
        asks, fussy = only_taking or game.must, game.reserved or game.smothers
        sources, card = game.hands[side] or _FROM_THE_PILE, game.top(side)
        others = count
        for square in game.homes[side]:
            there = cells[square]
            if (there and not covers) or (below and not cells[square - below]):
                continue
            if (entry and square != entry) or (beside and not self.touches(square, side)):
                continue
            for source in sources:
                if source:
                    if cells[source] == BORDER:
                        continue
                    card = cells[source] ^ FACE
                if there and (square in game.safe or not game.is_prey(card, there)):
                    continue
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
        if count != others or game.forced or "discard" not in words:
            return count
        if actions is not None:
            actions[count] = DISCARD
        return count + 1

    def entry(self, side: int) -> int:
        """Give the square whose number on the side's track is the throw, or -1."""
        track, throw = self._game.tracks[side], self._game.cells[THROW]
        return track[throw - 1] if 0 < throw <= len(track) else -1

    def touches(self, square: int, side: int) -> bool:
        """Say whether a card of the side's is next to `square`."""
        cells, kin, own = self._game.cells, self._game.kin, FACE_UP | side << 5
        for step in self._game.around:  # noqa: SIM110 (a generator allocates)
            if cells[square + step] & kin == own:
                return True
        return False

    def is_smothered(self, square: int, card: int) -> bool:
        liberties = self._effects and self._effects.patterns and self._effects.patterns.liberties
        return bool(liberties and liberties.smothered(square, card))

    def play(self, source: int, target: int) -> None:
        """Place a card from a hand square, or from the pile. With no `target`, discard it."""
        game, cells = self._game, self._game.cells
        seat, report = cells[TURN], game.report
        side = seat & game.sided
        card = cells[source] ^ FACE if source else game.draw(side)
        cells[source] = BORDER
        cells[TO_PLACE + side] -= 1
        cells[QUIET] = cells[QUIET + 1] = 0
        if not target:
            if report:
                report.add(DISCARDED, 0, seat, card)
            return
        there, cells[target] = cells[target], card
        cells[ON_BOARD + side] += 1
        if report:
            report.add(MOVED, source, target, card)
        if there and game.covered:
            game.covered.add(target, there)
            cells[ON_BOARD + (there >> 5 & game.sided)] -= 1
            if report:
                report.add(COVERED, target, seat, there)
        if self._effects:
            self._effects.apply(target)

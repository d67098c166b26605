"""The pattern `surrounded` of a libre game: groups with no empty square beside them."""

from __future__ import annotations

from struct import pack_into

from engine.cards import DECK
from engine.grid import CELLS
from engine.libre.rules.words import ON_BOARD, OWNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.libre.rules.position import Position


class Liberties:
    """`found` and `apply` are those of the game's effects."""

    def __init__(self, game: Position, found: bytearray, apply: Callable[[int], None]) -> None:
        self._game, self._found, self._apply = game, found, apply
        self._met = bytearray(CELLS)
        self._before = game.cells[:]
        self._whole = str(len(game.cells)) + "s"  # as a `struct` format: a slice would allocate

    def surrounded(self, square: int, card: int) -> int:
        """Count the enemies that `card` on `square` would surround: the first of `found`."""
        cells, met = self._game.cells, self._met
        there, cells[square] = cells[square], card
        count = 0
        for step in self._game.around:
            if cells[square + step] & OWNER == (card ^ DECK) & OWNER and not met[square + step]:
                count = self._enclose(square + step, count)
        cells[square] = there
        self._forget(0, count)
        return count

    def smothered(self, square: int, card: int) -> bool:
        """Say whether `card`, placed on `square`, would be surrounded even after its effects."""
        game, cells = self._game, self._game.cells
        there, cells[square] = cells[square], card
        smothered = self._is_enclosed(square)
        if smothered:
            pack_into(self._whole, self._before, 0, cells)
            cells[ON_BOARD + (card >> 5 & 1)] += 1
            report, game.report = game.report, None
            self._apply(square)
            smothered = cells[square] > 0 and self._is_enclosed(square)
            game.report = report
            pack_into(self._whole, cells, 0, self._before)
        cells[square] = there
        return smothered

    def _is_enclosed(self, square: int) -> bool:
        count = self._enclose(square, 0)
        self._forget(0, count)
        return count > 0

    def _enclose(self, square: int, first: int) -> int:
        """Add the group on `square` to `found[:first]`, unless it is free. Give the new count."""
        cells, around = self._game.cells, self._game.around
        found, met = self._found, self._met
        own = cells[square] & OWNER
        found[first], met[square] = square, 1
        done, count = first, first + 1
        while done < count:
            for step in around:
                square = found[done] + step
                if not cells[square]:
                    self._forget(first, count)
                    return first
                if cells[square] & OWNER == own and not met[square]:
                    found[count], met[square] = square, 1
                    count += 1
            done += 1
        return count

    def _forget(self, first: int, count: int) -> None:
        for index in range(first, count):
            self._met[self._found[index]] = 0

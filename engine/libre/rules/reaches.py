"""The ways of a libre game that go beyond the next square, but for jumps and tracks."""

from __future__ import annotations

from engine.cards import FACE_UP, VALUE
from engine.grid import CELLS
from engine.libre.rules.words import (
    AGAIN,
    BY_THROW,
    COUNT,
    EMPTY,
    EXIT,
    FLY,
    HOP,
    LEAP,
    ONWARD,
    OWNER,
    SLIDE,
    THROW,
    THROWING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.libre.rules.hops import Hops
    from engine.libre.rules.position import Position


class Reaches:
    """`offer` is that of the game's `Moves`."""

    def __init__(
        self, game: Position, hops: Hops | None, offer: Callable[[int, int, int], None]
    ) -> None:
        self._game, self._cells, self._hops, self._offer = game, game.cells, hops, offer

    def go(self, source: int, way: int, steps: tuple[int, ...], flags: int) -> None:
        game, cells = self._game, self._cells
        if way == FLY:
            for target in game.squares:
                if target != source:
                    self._offer(source, target, flags)
        elif way == HOP and self._hops:
            for index in range(self._hops.find(source, steps, flags & AGAIN, flags & ONWARD)):
                self._offer(source, self._hops.landings[index + 1], flags)
        elif way == SLIDE:
            for step in steps:
                target = source + step
                while not cells[target]:
                    self._offer(source, target, flags)
                    target += step
                if cells[target] & FACE_UP:
                    self._offer(source, target, flags)
        elif way == LEAP:  # it can pass the border, so it must mind the edges itself
            stride = game.grid.stride
            file = source % stride - 8
            for step in steps:
                target = source + (step >> 4)
                on_grid = 0 < file + (step & 15) < stride and 0 < target < CELLS
                if on_grid and not (cells[target] and flags & EMPTY):
                    self._offer(source, target, flags)
        elif way == EXIT:
            able = cells[THROW] or not flags & THROWING
            if able and source in game.goals[cells[source] >> 5 & game.sided]:
                self._offer(source, 0, flags)
        elif way != BY_THROW or cells[THROW]:
            for step in steps:
                target = self._measure(source, way, step)
                if target:
                    self._offer(source, target, flags)

    def _measure(self, source: int, way: int, step: int) -> int:
        """Give where a move by `pips`, `thrown` or `count` ends, or 0 if it is blocked."""
        game, cells = self._game, self._cells
        card = cells[source]
        distance = cells[THROW] if way == BY_THROW else (card & VALUE) + 1
        if way == COUNT:
            distance, at = 0, source
            while not cells[at - step] or cells[at - step] & FACE_UP:
                at -= step
            while not cells[at] or cells[at] & FACE_UP:
                distance += cells[at] >> 6 & 1
                at += step
        passable = card & OWNER if way == COUNT and game.foe_mask == OWNER else -1
        for _ in range(distance - 1):
            source += step
            if cells[source] and cells[source] & OWNER != passable:
                return 0
        return source + step

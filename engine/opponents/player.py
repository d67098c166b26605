"""What every computer player shares: a table of its own, and a choice by rating."""

from __future__ import annotations

from array import array
from struct import pack_into

from engine import const
from engine.chance import Chance
from engine.game import POSITION_SIZE, REASON, TURN, WINNERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game

EASY = const(0)
NORMAL = const(1)
HARD = const(2)
WIN = const(30000)


def copy(target: bytearray, position: bytearray) -> None:
    """Do as `target[:] = position`, which would allocate the slice."""
    pack_into("208s", target, 0, position)


class Player:
    most_actions = 1024

    def __init__(self, game: Game) -> None:
        self.game = game.copy()
        self.start = bytearray(POSITION_SIZE)
        self.actions = array("H", bytes(2 * self.most_actions))

    def begin(self, game: Game, level: int, seed: int) -> None:
        copy(self.start, game.cells)
        copy(self.game.cells, game.cells)
        self.level = level
        self.seat = game.cells[TURN]
        self.action = self.positions = 0
        self.chance = Chance(~seed ^ game.cells[176] << 16)

    def think(self) -> Iterator[int]:
        game, best = self.game, -WIN
        count = game.legal(self.actions)
        first = self.chance.below(count)
        self.action = self.actions[first]
        for index in range(count):
            action = self.actions[(first + index) % count]
            game.apply(action)
            rating = game.score(self.seat)
            if game.cells[REASON] and game.cells[WINNERS] >> self.seat & 1:
                rating = WIN
            copy(game.cells, self.start)
            self.positions += 1
            if rating > best:
                best, self.action = rating, action
            yield 30

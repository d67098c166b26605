"""Measures the engine alone, with the rules in `rules.json`.

It logs bytes for H (the heap that it keeps) and A (allocated by listing and applying), and for each
thought its slices in microseconds: T, the level, the positions rated, then the slices.
"""

from __future__ import annotations

import gc
import json
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _live() -> int:
    gc.collect()
    live: int = gc.mem_alloc()
    return live


def main(least_thoughts: int) -> None:
    """Play whole games at each level, until it has thought that many times; at `master`, one."""
    before = _live()
    from engine.chance import Chance
    from engine.match import Match
    from engine.opponents import LEVELS, Opponent

    with open("rules.json") as file:
        rules = json.load(file)
    kept = allocated = seed = 0
    for level in LEVELS:
        thoughts = 0
        while thoughts < (1 if level == "master" else least_thoughts):
            seed += 1
            match = Match(rules, seed, 50)
            game, opponent = match.game, Opponent(match.game)
            while not game.reason():
                _think(opponent, game, level, seed)
                thoughts += 1
                allocated = max(allocated, _allocated(match, opponent.action, Chance(0)))
                match.play(opponent.action)
                kept = max(kept, _live() - before)
            del match, game, opponent
    print("H", kept)
    print("A", allocated)


def _allocated(match: Any, action: int, chance: Any) -> int:
    game = match.game
    position, start = bytes(game.cells), _live()
    game.legal(match.legal)
    game.apply(game.resolve(action, chance))
    allocated: int = gc.mem_alloc() - start
    game.cells[:] = position
    return allocated


def _think(opponent: Any, game: Any, level: str, seed: int) -> None:
    slices = []
    began = time.ticks_us()
    for _ in opponent.think(game, level, seed):
        slices.append(time.ticks_us() - began)
        began = time.ticks_us()
    slices.append(time.ticks_us() - began)
    print("T", level, opponent.positions, *slices)

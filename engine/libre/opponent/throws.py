"""The throws of a file's dice, with their odds, for a search to average over."""

from __future__ import annotations

from engine import const
from engine.actions import THROWN

_HIGHEST = const(33)  # a throw that is too long for any track, as all higher ones are


def throws(dice: list[range], most: int) -> list[int]:
    """List at most so many as keys: the odds in 256ths, `<< 15`, and a roll with that throw."""
    ways = [1]  # by throw
    for faces in dice:
        before, ways = ways, [0] * (len(ways) + faces[-1])
        for throw, count in enumerate(before):
            for face in faces:
                ways[throw + face] += count
    every = [throw for throw, count in enumerate(ways) if count]
    keys, passed, given = [], 0, 0
    # Where there are too many, the middle one of a few stands for them all.
    few = (len(every) + most - 1) // most
    for first in range(0, len(every), few):
        group = every[first : first + few]
        passed += sum(ways[throw] for throw in group)
        odds = 256 * passed // sum(ways) - given
        given += odds
        keys.append(odds << 15 | _roll(min(group[len(group) // 2], _HIGHEST)))
    return keys


def _roll(throw: int) -> int:
    """Give a roll whose digits add up to `throw`. Which faces they are is nothing to the rules."""
    nines, rest = divmod(throw, 9)
    return THROWN + int(str(rest) + "9" * nines)

"""The word that was probably meant."""

from __future__ import annotations

from engine import const
from engine.variant.lines import fold

_LEAST_LIKENESS = const(50)  # in hundredths


def nearest(word: str, known: list[str]) -> str:
    """Give the most alike of `known`, or "" if none is near.

    Likeness is the share of letters and pairs of letters in common, which costs the chip a tenth
    of what an edit distance would.
    """
    pieces = _pieces(fold(word))
    best, best_likeness = "", _LEAST_LIKENESS - 1
    for candidate in known:
        others = _pieces(candidate)
        likeness = 200 * len(pieces & others) // (len(pieces) + len(others))
        if likeness > best_likeness:
            best, best_likeness = candidate, likeness
    return best


def _pieces(word: str) -> set[int]:
    pieces, previous = set(), 1  # 1 stands for the start of the word
    for letter in word.encode():
        pieces.add(letter)
        pieces.add(previous << 8 | letter)
        previous = letter
    return pieces

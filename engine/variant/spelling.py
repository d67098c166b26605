"""The word that was probably meant."""

from __future__ import annotations

from engine import const
from engine.variant.lines import fold, key_name

_LEAST_LIKENESS = const(50)  # in hundredths


def find_id(text: str, ids: list[str]) -> str:
    """Give the one of `ids` that `text` spells, or "": `4` and `Juego 4` are `juego-04`."""
    name = key_name(text).replace("_", "")
    name = (name[5:] if name.startswith("juego") else name).lstrip("0")
    for game_id in ids:
        if game_id.replace("juego-", "").replace("-", "").lstrip("0") == name:
            return game_id
    return ""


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

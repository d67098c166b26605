"""What a libre game's clauses are about, for its rules in words and for its pictures."""

from __future__ import annotations

from engine.cards import FACE_DOWN, VALUE
from engine.libre.rules.words import clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules


def all_effects(rules: Rules) -> list[list[str]]:
    return clauses(rules, "effect") + clauses(rules, "effect", int(rules["players"]) - 1)


def crowns(rules: Rules) -> list[str]:
    return sorted({words[-1] for words in all_effects(rules) if "promote" in words})


def moves_by(card: int, words: list[str]) -> bool:
    if card & FACE_DOWN:  # its value is a secret
        return not words[0].isdigit() and words[0] not in ("pips", "hop")
    return not words[0].isdigit() or str((card & VALUE) + 1) in words

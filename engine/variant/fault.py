"""What is wrong with a variant, as a code and values. The words for it are the caller's."""

from __future__ import annotations


class Fault:
    """`line` counts from 1, and is 0 where there is no file.

    A value that is a list holds keys, words or clauses, to be spelt in the reader's language.
    """

    family = ""  # where it has spellings of its own

    def __init__(self, line: int, code: str, values: tuple[object, ...]) -> None:
        self.line = line
        self.code = code
        self.values = values


class VariantError(ValueError):
    """`faults` is never empty, and is in the order of the lines."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults[0].code)
        self.faults = faults


def refusal(code: str, *values: object, line: int = 0) -> VariantError:
    return VariantError([Fault(line, code, values)])


def unknown(kind: str, word: str, known: list[str]) -> VariantError:
    """Refuse a key or a value: offer the nearest that is known, or else list them all."""
    from engine.variant.spelling import nearest

    word = word[:24]
    offer = nearest(word, known)
    return refusal(("misspelt-" if offer else "unknown-") + kind, word, [offer] if offer else known)

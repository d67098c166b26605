"""Quotes round a value, and the comment after it."""

from __future__ import annotations

from engine.variant.folding import fold


def comment_start(value: str) -> int:
    """Give where the comment after a value starts, or else its length."""
    if "#" not in value and ";" not in value:  # and a long value is then not copied
        return len(value)
    shape, at = fold(value) + " ", 0
    while at < len(value):  # `at` is the start of a word
        mark = shape[at : at + 1]
        if at and mark in "#;":
            return at
        if mark in "\"'":
            # An apostrophe inside a word closes nothing, and a quote never closed is a letter.
            at = max(at, shape.find(mark if mark == '"' else "' ", at + 1))
        at = shape.find(" ", at) + 1
    return len(value)


def unwrap(value: str) -> str:
    """Take off a comment and the quotes round a value."""
    value = value[: comment_start(value)].strip()
    shape = fold(value)
    if len(shape) > 1 and shape[:1] in "\"'" and shape[:1] == shape[-1:]:
        inner = shape[1:-1]
        if shape[:1] + " " not in inner:  # as it is in `"odd" or "even"`
            return value[1:-1].strip()
    return value

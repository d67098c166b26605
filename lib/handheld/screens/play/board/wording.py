"""Breaks words into the lines of the strip or of a note."""

from __future__ import annotations

from handheld.drawing.colours import WHITE
from handheld.screens.play.board.surround import INSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.surround import Line, Surround


def wrapped(around: Surround, texts: list[Line], width: int, rows: int) -> list[Line]:
    """Give their lines. Where that takes more than `rows`, texts of one colour share a line.

    Two spaces part a text, so that a button stays with its word.
    """
    stage = around.stage
    lines: list[Line] = []
    for text, colour in texts:
        for part in text.split("  "):
            lines += [(line, colour) for line in stage.wrap(part, width - 2 * INSET)]
    for index in range(len(lines) - 1, 0, -1):
        (first, colour), (second, other) = lines[index - 1 : index + 1]
        both = first + "  " + second
        if len(lines) > rows and colour == other and stage.fit(both, width - 2 * INSET) == both:
            lines[index - 1 : index + 1] = [(both, colour)]
    return lines


def last_captions(around: Surround, captions: list[str], width: int, rows: int) -> list[Line]:
    """Give the lines of as many as fit whole."""
    for first in range(len(captions) if rows > 0 else 0):
        lines = wrapped(around, [(it, WHITE) for it in captions[first:]], width, rows)
        if len(lines) <= rows:
            return lines
    return []

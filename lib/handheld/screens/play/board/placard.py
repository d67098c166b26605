"""A board with only words round it, for when they matter more than the scores."""

from __future__ import annotations

from handheld.drawing.colours import INK, PANEL
from handheld.drawing.layer import CENTRE, LINE, RIGHT
from handheld.screens.play.board.surround import INSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Line, Surround

_VOWELS = "aeiouáéíóú"


def under(around: Surround, text: str, colour: int) -> list[Line]:
    """Give a text's lines if there is room for them under the board, or no column to go to."""
    stage = around.stage
    lines = stage.wrap(text, stage.width - 2 * INSET)
    fits = around.tray or around.pitch * len(lines) <= stage.height - around.strip_top
    return [(line, colour) for line in lines] if fits else []


def beside(around: Surround, text: str, colour: int) -> list[Line]:
    """Give a text's lines for the panel's column. A word that is too long breaks at a syllable."""
    stage = around.stage
    width, words = stage.width - around.width - 1, []
    for word in text.split():
        while stage.fit(word, width) != word:
            end = _syllable(word, len(stage.fit(word, width)) - 1)
            words.append(word[:end] + "-")
            word = word[end:]
        words.append(word)
    return [(line, colour) for line in stage.wrap(" ".join(words), width)]


def draw_placard(around: Surround, layer: Layer, below: list[Line], aside: list[Line]) -> None:
    """A wide board has no column, so there the one line that is `aside` ends the last row."""
    stage, left, top = around.stage, around.width, around.strip_top
    if top < stage.height:
        layer.box(0, top, stage.width, stage.height - top, INK)
    for row, (text, colour) in enumerate(below):
        layer.text(text, INSET, top + around.pitch * row, colour)
    if around.tray:
        layer.text(aside[0][0], left - INSET, stage.height - LINE, aside[0][1], RIGHT)
    else:
        height = top if below else stage.height
        layer.box(left, 0, stage.width - left, height, PANEL)
        y = (height - around.pitch * len(aside)) // 2
        for row, (text, colour) in enumerate(aside):
            layer.text(text, (left + stage.width) // 2, y + around.pitch * row, colour, CENTRE)


def _syllable(word: str, most: int) -> int:
    """Give the last place up to `most` where a consonant and a vowel start a syllable."""
    for at in range(min(most, len(word.rstrip(".,:!")) - 3), 1, -1):
        clustered = word[at] in "hlr" and word[at - 1] not in _VOWELS
        if word[at] not in _VOWELS and word[at + 1] in _VOWELS and not clustered:
            return at
    return max(1, most)

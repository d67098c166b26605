"""Words that the strip has no room for. They lie over the board only once they are asked for."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import INK
from handheld.screens.play.board.surround import INSET
from handheld.screens.play.board.wording import last_captions, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Line, Surround

_ROWS = const(4)  # unless the last caption needs more


def spell_out(
    around: Surround, layer: Layer, captions: list[str], advice: Line, spared: int
) -> None:
    lines = wrapped(around, [advice], around.width, 1)
    rows = _ROWS - len(lines)
    while captions and not last_captions(around, captions, around.width, rows):
        rows += 1
    with layer:
        draw_note(
            around, layer, last_captions(around, captions, around.width, rows) + lines, spared
        )


def draw_note(around: Surround, layer: Layer, lines: list[Line], spared: int) -> None:
    """Draw them over the half of the board that the square `spared` is not in."""
    height, bottom = around.pitch * len(lines) + 2, around.stage.height
    y = 0 if spared and 2 * around.tiles.y(spared) >= bottom else bottom - height
    layer.box(0, y, around.width, height, INK)
    for text, colour in lines:
        layer.text(text, INSET, y, colour)
        y += around.pitch

"""Fits the commentary to the strip. It is loaded once the captions' code has gone."""

from __future__ import annotations

from handheld.screens.play.board.note import spell_out
from handheld.screens.play.board.wording import last_captions, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.surround import Line
    from handheld.screens.play.board.view import BoardView

NO_ADVICE = ("", 0)


def show(screen: BoardView, advice: Line, spared: int) -> None:
    """Fit to the strip the advice, which may be blank, and then the last captions.

    If it or the very last is left out, and there is a square to keep off, put up a note.
    """
    told, around = screen.commentary, screen.surround
    lines = wrapped(around, [advice], around.strip_width, 1)
    told.advice = lines if len(lines) <= around.rows else []
    rows = around.rows - len(told.advice)
    told.lines = last_captions(around, told.captions, around.strip_width, rows)
    told.note.clear()
    if spared and (told.advice != lines or (told.captions and not told.lines)):
        spell_out(around, told.note, told.captions, advice, spared)

"""Shows what `inspect` has found. It is loaded once the code of the refusals has gone."""

from __future__ import annotations

from handheld.drawing.card_tiles import CURSOR
from handheld.drawing.colours import GOLD, INK
from handheld.drawing.layer import LINE
from handheld.screens.play.board.stack import STACK_HEIGHT, page_count, show_stack
from handheld.screens.play.board.surround import INSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView


def answer(screen: BoardView, text: str, page: int) -> bool:
    """Draw a page of the square's cards under `text`, and say whether there is such a page."""
    stack = screen.game.stack(screen.cursor.square)
    if page >= page_count(stack):
        return False
    if len(stack) < 2:
        _note(screen, text, 0)
    else:
        show_stack(screen, stack, page, _note(screen, text, STACK_HEIGHT))
    return True


def _note(screen: BoardView, text: str, more: int) -> int:
    """Use the strip if it will do, or else the half of the screen that the cursor is not in.

    Give the top of `more` room under the text.
    """
    around, height, square = screen.surround, screen.stage.height, screen.cursor.square
    lines = screen.stage.wrap(text, around.strip_width - 2 * INSET)
    if more or len(lines) > around.rows:
        y = height * (3 if screen.tiles.y(square) < height // 2 else 1) // 4
        return screen.banner(text, around.width // 2, y, min(around.width - 2, 150), more)
    screen.top.box(
        0, around.strip_top, around.strip_width, around.pitch * (around.rows - 1) + LINE, INK
    )
    screen.tiles.frame(screen.top, square, CURSOR)
    return screen.top.lines(lines, INSET, around.strip_top, GOLD, pitch=around.pitch)

"""What A tells of a square under the free cursor: why it is not allowed, and what lies there."""

from __future__ import annotations

from engine.board import PENDING
from handheld import routes
from handheld.drawing.card_tiles import CURSOR
from handheld.drawing.colours import GOLD, INK
from handheld.drawing.layer import LINE
from handheld.memory import Borrowed
from handheld.overlays import NAMES, REFUSALS
from handheld.screens.play.board.cursor import PICK_UP
from handheld.screens.play.board.stack import STACK_HEIGHT, page_count, show_stack
from handheld.screens.play.board.surround import INSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView


def tell(screen: BoardView, page: int) -> bool:
    """Draw a page, counting from 0, and say whether there is such a page.

    After the last come the card's rules, which have no room beside the board.
    """
    game, cursor = screen.game, screen.cursor
    square = cursor.square
    stack = game.stack(square)
    with Borrowed(REFUSALS | NAMES):
        if cursor.choices[square]:
            why, source = "play.allowed", cursor.source or square
        else:
            # With no card picked up, ask about placing or turning up there, or about that card.
            at_once = game.in_hand() or not (game.cells[PENDING] or max(cursor.choices) == PICK_UP)
            source = cursor.source or (0 if at_once else square)
            why = "refusals." + game.why_not(source << 7 | square)
        text, reminds = screen.presenter.refusal(game, source, why)
    if page >= page_count(stack):
        if reminds:
            screen.go(routes.reminder(screen.table, source, text))
        return False
    text += " Ⓐ▶" * reminds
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

"""What A tells of a square under the free cursor: why it is not allowed, and what lies there."""

from __future__ import annotations

from engine import const
from engine.board import PENDING
from handheld.drawing.card_tiles import CURSOR
from handheld.drawing.colours import GOLD, INK
from handheld.drawing.layer import LINE
from handheld.memory import Borrowed
from handheld.overlays import REFUSALS
from handheld.screens.play.board.cursor import PICK_UP
from handheld.screens.play.board.surround import INSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView

_LETTERS_ON_A_PAGE = const(110)  # which then hides at most half of the smallest screen


def tell(screen: BoardView, page: int) -> bool:
    """Draw a page, counting from 0, and say whether there is such a page."""
    game, cursor = screen.game, screen.cursor
    square = cursor.square
    stack = game.stack(square)
    if cursor.choices[square]:
        why, source = "play.allowed", cursor.source or square
    else:
        # With no card picked up, ask about placing or turning up there, or else about that card.
        one_square = game.in_hand() or not (game.cells[PENDING] or max(cursor.choices) == PICK_UP)
        source = cursor.source or (0 if one_square else square)
        with Borrowed(REFUSALS):
            why = "refusals." + game.why_not(source << 7 | square)
    text, *reminder = screen.presenter.reminder(game, source, why)
    if len(stack) < 2:
        return _remind(screen, [text] + reminder, page)
    from handheld.screens.play.board.stack import STACK_HEIGHT, page_count, show_stack

    if page >= page_count(stack):  # the sentences follow the stack's pages
        return _remind(screen, reminder, page - page_count(stack))
    show_stack(screen, stack, page, _note(screen, text + " Ⓐ▶" * bool(reminder), STACK_HEIGHT))
    return True


def _remind(screen: BoardView, sentences: list[str], page: int) -> bool:
    pages = sentences[:1]
    for sentence in sentences[1:]:
        if len(pages[-1]) + len(sentence) < _LETTERS_ON_A_PAGE:
            pages[-1] += " " + sentence
        else:
            pages.append(sentence)
    if page < len(pages):
        _note(screen, pages[page] + " Ⓐ▶" * (page + 1 < len(pages)), 0)
    return page < len(pages)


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

"""What A tells of a square under the free cursor: why it is not allowed, and what lies there."""

from __future__ import annotations

from engine.board import PENDING
from handheld import routes
from handheld.memory import Borrowed
from handheld.overlays import NAMES, REFUSALS
from handheld.screens.play.board.cursor import PICK_UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView


def tell(screen: BoardView, page: int) -> bool:
    """Draw a page, counting from 0, and say whether there is such a page.

    After the last come the card's rules, which have no room beside the board.
    """
    game, cursor = screen.game, screen.cursor
    square = cursor.square
    why, source = "play.allowed", cursor.source or square
    with Borrowed(REFUSALS | NAMES):
        if not cursor.choices[square]:
            # With no card picked up, ask about placing or turning up there, or about that card.
            moves = game.cells[PENDING] or max(cursor.choices) == PICK_UP
            source = cursor.source or (square if moves and not game.in_hand() else 0)
            why = "refusals." + game.why_not(source << 7 | square)
        text, reminds = screen.presenter.refusal(game, source, why)
    from handheld.screens.play.board.answer import answer

    told = answer(screen, text + " Ⓐ▶" * reminds, page)
    if reminds and not told:
        screen.go(routes.reminder(screen.table, source, text))
    return told

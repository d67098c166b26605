"""The cards that lie on one square, a page at a time."""

from __future__ import annotations

from engine import const
from handheld.drawing.layer import CENTRE, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView

STACK_HEIGHT = LINE + 18

_CARDS_ON_A_PAGE = const(7)


def page_count(stack: list[int]) -> int:
    return max(0, len(stack) - 1) // _CARDS_ON_A_PAGE + 1


def show_stack(screen: BoardView, stack: list[int], page: int, y: int) -> None:
    """Draw a page of the cards on a note, from `y` down."""
    first, middle = page * _CARDS_ON_A_PAGE, screen.surround.width // 2
    cards = stack[first : first + _CARDS_ON_A_PAGE]
    heading = screen.say("play.stack", first + 1, first + len(cards), len(stack))
    screen.top.text(heading, middle, y, align=CENTRE)
    for index, card in enumerate(cards):
        x = middle + 17 * index - 17 * len(cards) // 2
        screen.tiles.draw_card(screen.top, card, x, y + LINE + 1)

"""The cards that lie on one square, a page at a time."""

from __future__ import annotations

from engine import const
from handheld.drawing.card_tiles import draw_card
from handheld.drawing.layer import CENTRE, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView

_CARDS_ON_A_PAGE = const(7)


def page_count(stack: list[int]) -> int:
    return (len(stack) - 1) // _CARDS_ON_A_PAGE + 1


def show_stack(screen: BoardView, text: str, stack: list[int], page: int) -> None:
    """Draw a note with `text`, and under that a page of the cards."""
    first, middle = page * _CARDS_ON_A_PAGE, screen.surround.width // 2
    cards, y = stack[first : first + _CARDS_ON_A_PAGE], screen.note(text, LINE + 18)
    heading = screen.say("play.stack", first + 1, first + len(cards), len(stack))
    screen.top.text(heading, middle, y, align=CENTRE)
    for index, card in enumerate(cards):
        x = middle + 17 * index - 17 * len(cards) // 2
        draw_card(screen.top, screen.tiles.guise(card), x, y + LINE + 1)

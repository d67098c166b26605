"""What a puzzle says before and after a try: beside the board, or on a page of its own."""

from __future__ import annotations

from handheld.drawing.colours import GOLD, PAGE, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.screens.base import BUTTON_BAR, MARGIN
from handheld.screens.play.board.placard import beside, draw_placard, under

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.screens.play.board.surround import Line
    from handheld.screens.play.board.view import BoardView

    Note = tuple[str, str, str, list[str]]  # a heading, one word for it, a text, and the buttons


def draw_note(screen: BoardView, note: Note, in_full: bool) -> bool:
    """Say whether it needs a page. If so, it is given one only when it is wanted `in_full`."""
    around = screen.surround
    below = under(around, note[2], WHITE)
    is_long = bool(note[2]) and not below
    for layer in (screen.focus, screen.big, screen.commentary.layer):
        layer.clear()
    with around.layer as layer:
        around.draw_board(layer)
    with screen.top as layer:
        if is_long and in_full:
            _draw_page(screen, layer, note)
        else:
            draw_placard(around, layer, below, _column(screen, note, is_long))
    return is_long


def _column(screen: BoardView, note: Note, is_long: bool) -> list[Line]:
    """Give the heading, or the word for it if it would break, and the buttons."""
    around = screen.surround
    heading, buttons = beside(around, note[0], GOLD), []
    for button in note[3] + [screen.say("puzzles.more")] * is_long:
        buttons += beside(around, button, QUIET)
    spare = around.strip_top // around.pitch - len(heading) - len(buttons)
    if spare < 0 or any(line[-1] == "-" for line, _ in heading):
        heading = [(note[1], GOLD)]
    return heading + [("", QUIET)] * bool(spare) + buttons


def _draw_page(screen: BoardView, layer: Layer, note: Note) -> None:
    stage, (heading, _, text, buttons) = screen.stage, note
    lines = stage.wrap(text, stage.width - 4 * MARGIN)
    layer.box(0, 0, stage.width, stage.height, PAGE)
    screen.page(layer, heading, "  ".join(buttons[:2]))
    layer.lines(lines, stage.width // 2, (stage.height - LINE * len(lines)) // 2, WHITE, CENTRE)
    layer.lines(buttons[2:], MARGIN, stage.height - BUTTON_BAR - LINE - 1, QUIET)

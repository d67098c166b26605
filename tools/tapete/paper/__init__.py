"""The paper set: both decks, the board, Caballo Blanco and the rules, as one PDF."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from tapete.paper import board, booklet, decks, dice, figures, white_horse
from tapete.paper.pages import Pages
from tapete.paper.pen import Pen
from tapete.paper.start import start_of
from tapete.paper.wording import Words

PAPERS = {"a4": A4, "letter": LETTER}


def make_pdf(
    paper: str,
    language: str,
    game: dict[str, str] | None = None,
    low_ink: bool = False,
    pages: str | None = None,
) -> bytes:
    """Draw the set, or the sheets of the one `game` with these rules, always to the same bytes."""
    words, chosen = Words(language), Pages(pages)
    output = BytesIO()
    canvas = Canvas(output, PAPERS[paper], invariant=True, lang=language)
    canvas.setTitle(f"Tapete: {words.handheld.title(game) if game else words['title']}")
    canvas.setAuthor("Tapete")
    # Cards and board must keep their size, so ask viewers not to fit them to the page.
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, *PAPERS[paper], pages=chosen)
    inks = board.LOW_INK if low_ink else board.FULL_INK
    if game:
        _draw_game(pen, words, inks, game)
    else:
        _draw_set(pen, words, inks)
    chosen.check(pen.parts)
    canvas.save()
    return output.getvalue()


def _draw_set(pen: Pen, words: Words, inks: board.Inks) -> None:
    booklet.draw_cover(pen, words, inks)
    white_horse.draw_sheet(pen, words)  # second, so that each deck's faces are on an odd page
    decks.draw_sheets(pen, words)
    board.draw_sheets(pen, words, inks)
    booklet.draw_rules(pen, words)


def _draw_game(pen: Pen, words: Words, inks: board.Inks, rules: dict[str, str]) -> None:
    start = start_of(rules)
    booklet.draw_rule_sheet(pen, words, rules, start)
    if start:
        start.draw_sheets(pen, words, inks)
        figures.draw_sheets(pen, words, start.pieces())
        if not dice.are_ordinary(dice.dice_of(rules)):
            dice.draw_sheet(pen, words, dice.dice_of(rules))
    elif rules["family"] == "dice":
        white_horse.draw_sheet(pen, words)

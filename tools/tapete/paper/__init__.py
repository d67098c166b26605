"""The paper set: both decks, the board, Caballo Blanco and the rules, as one PDF."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from tapete.paper import board, booklet, decks, white_horse
from tapete.paper.pen import Pen
from tapete.paper.wording import Words

PAPERS = {"a4": A4, "letter": LETTER}


def make_pdf(paper: str, language: str) -> bytes:
    """Draw the set. The same paper and language always give the same bytes."""
    words = Words(language)
    output = BytesIO()
    canvas = Canvas(output, PAPERS[paper], invariant=True, lang=language)
    canvas.setTitle(f"Tapete: {words['title']}")
    canvas.setAuthor("Tapete")
    # Cards and board must keep their size, so ask viewers not to fit them to the page.
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, *PAPERS[paper])
    booklet.draw_cover(pen, words)
    white_horse.draw_sheet(pen, words)  # second, so that each deck's faces are on an odd page
    decks.draw_sheets(pen, words)
    board.draw_sheets(pen, words)
    booklet.draw_rules(pen, words)
    canvas.save()
    return output.getvalue()

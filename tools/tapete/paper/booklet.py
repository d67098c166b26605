"""The pages to read: how to make the set, and the rules."""

import re
from collections.abc import Callable

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from handheld.families.registry import presenter_of
from tapete.games import BUILTINS, is_alternative, load_rules
from tapete.paper import board, decks
from tapete.paper.fonts import BOLD, PLAIN, markup
from tapete.paper.pen import CREAM, FOREST, GOLD, INK, MINT, WHITE, Pen, centres
from tapete.paper.start import OVERHANG, Start
from tapete.paper.wording import Words

_WIDTH, _HEIGHT, _GUTTER = 180, 250, 8  # of the text, which both papers hold
_COLUMN = (_WIDTH - _GUTTER) / 2
_BODY = ParagraphStyle("body", fontName=PLAIN, fontSize=8.2, leading=10.6, spaceBefore=3)
_STEP = ParagraphStyle("step", _BODY, fontSize=9.3, leading=13.2, spaceBefore=8, leftIndent=15)
_STEP.bulletFontName = BOLD
_HEADING = ParagraphStyle(
    "heading", fontName=BOLD, fontSize=13, leading=18, textColor=HexColor(FOREST)
)
_SECTION = ParagraphStyle("section", _HEADING, spaceBefore=14)
_TITLE = ParagraphStyle("title", _HEADING, fontSize=24, leading=30)
_RULE = ParagraphStyle("rule", _BODY, fontSize=9.3, leading=13.2, spaceBefore=6)
_TITLE_HEIGHT = 25
_LARGEST_DIAGRAM = 0.6  # of the board's true size


class _Figure(Flowable):
    """A drawing as wide as a column."""

    def __init__(self, pen: Pen, height: float, paint: Callable[[], None]) -> None:
        super().__init__()
        self.width, self.height = (_COLUMN - 3) * mm, height * mm
        self._pen, self._paint = pen, paint

    def draw(self) -> None:
        with self._pen.at(self.width / 2, self.height / 2, scale=mm):
            self._paint()


def draw_cover(pen: Pen, words: Words, inks: board.Inks) -> None:
    with pen.page("cover", words["making"]):
        pen.box(0, 82, _WIDTH, 86, inks.frame, radius=5)
        pen.box(0, 82, _WIDTH - 5, 81, "", GOLD, 0.5, 3.5)
        for index, letter in enumerate("TAPETE"):
            deck, place = (decks.LIGHT, decks.DARK)[index % 2], index - 2.5
            with pen.at(26 * place, 96 - 1.1 * place**2, -4.5 * place):
                pen.box(0, 0, 26, 38, deck.ground, deck.trim, 0.4, 2)
                pen.text(0, 0, letter, 22, deck.inks[index % 4])
        pen.text(0, 60, words["title"], 8, inks.letters)
        pen.text(0, 50.5, words["subtitle"], 3.8, inks.outline or MINT, PLAIN)

        steps = [
            Paragraph(markup(words[f"making-{number}"]), _STEP, bulletText=str(number))
            for number in range(1, 7)
        ]
        heading = Paragraph(markup(words["making"]), _HEADING)
        _fill(pen, -_WIDTH / 2, 32, 104, 140, [_shrunk_to(104, 140, [heading, *steps])])
        _draw_assembly(pen, words, inks)
        pen.caption(0, -116, _WIDTH, words["credits"], 2.5)


def _draw_assembly(pen: Pen, words: Words, inks: board.Inks) -> None:
    with pen.at(56, -17, scale=0.19):
        board.draw_board(pen, inks)
        pen.box(0, 0, 6, board.HEIGHT + 1, WHITE)
        pen.box(0, 0, board.WIDTH + 1, 6, WHITE)
        for squares, (across, up) in board.QUARTERS.items():
            with pen.at(across * 2 * board.SQUARE_WIDTH, up * 2 * board.SQUARE_HEIGHT):
                pen.box(0, 0, 84, 36, CREAM, radius=8)
                pen.text(0, 0, squares, 18, FOREST)
    for x, deck, name in zip(
        centres(4, 16.8, 56), [decks.LIGHT] * 2 + [decks.DARK] * 2, ("6R", "#", "3G", "#")
    ):
        with pen.at(x, -80, scale=0.54):
            decks.draw_cut_card(pen, deck, name)
    pen.line(31, -100, 81, -100, INK, 0.25)
    for x in centres(6, 10, 56):
        pen.line(x, -100, x, -98.5, INK, 0.25)
    pen.caption(56, -103.5, 60, words["ruler"], 2.6)


def draw_rules(pen: Pen, words: Words) -> None:
    """Set each game whole in one column, so that nobody turns a page to learn it."""
    blocks = [_block(words["common"], [words[f"common-{number}"] for number in range(1, 4)])]
    blocks += [_game(pen, words, game_id) for game_id in BUILTINS.ids]
    while blocks:
        with pen.page("rules", words["rules"]):
            for left in (-_WIDTH / 2, _GUTTER / 2):
                if blocks and blocks[0].wrap(_COLUMN * mm, _HEIGHT * mm)[1] > _HEIGHT * mm:
                    blocks[0] = _shrunk_to(_COLUMN, _HEIGHT, blocks[:1])
                _fill(pen, left, _HEIGHT / 2, _COLUMN, _HEIGHT, blocks)


def draw_rule_sheet(pen: Pen, words: Words, rules: dict[str, str], start: Start | None) -> None:
    """Set one game on one page: its start and its three steps, and beside them its rules."""
    texts, game_id = words.handheld, rules["based_on"]
    name = texts.title(rules)
    left: list[Flowable] = []
    if start:
        width, height = start.size()
        height += OVERHANG
        scale = min((_COLUMN - 3) / width, 130 / height, _LARGEST_DIAGRAM)

        def paint() -> None:
            with pen.at(0, scale * OVERHANG / 2, scale=scale):
                start.draw(pen, board.LOW_INK, with_cards=True)

        left += [_heading(texts.say("keys.heading-start")), _Figure(pen, scale * height + 4, paint)]
        left += [Paragraph(markup(note), _BODY) for note in start.notes(words)]
    manual = presenter_of(texts, rules).manual()
    if steps := [caption for _, caption in manual.steps() if caption]:
        left.append(_heading(words["in-short"]))
        left += [Paragraph(markup(it), _STEP, bulletText=str(n)) for n, it in enumerate(steps, 1)]
    paragraphs = manual.details()
    if game_id in words and not is_alternative(game_id) and rules == load_rules(game_id):
        paragraphs.insert(0, words[game_id])
    right = [_heading(texts.say("keys.heading-details"))]
    right += [Paragraph(markup(text), _RULE) for text in paragraphs]
    title: list[Flowable] = [Paragraph(markup(name), _TITLE)]
    title.append(Paragraph(markup(presenter_of(texts, rules).leaflet().about()), _RULE))
    top, room = _HEIGHT / 2, _HEIGHT - _TITLE_HEIGHT
    with pen.page("rules", name):
        _fill(pen, -_WIDTH / 2, top, _WIDTH, _TITLE_HEIGHT, [_shrunk_to(_WIDTH, 21, title)])
        pen.line(-_WIDTH / 2, room - top + 4, _WIDTH / 2, room - top + 4, GOLD, 0.6)
        for x, column in ((-_WIDTH / 2, left), (_GUTTER / 2, right)):
            _fill(pen, x, room - top, _COLUMN, room, [_shrunk_to(_COLUMN, room, column)])


def _heading(text: str) -> Flowable:
    return Paragraph(markup(text), _SECTION)


def _game(pen: Pen, words: Words, game_id: str) -> Flowable:
    rules, texts = load_rules(game_id), words.handheld
    name = texts.title(rules)
    paragraphs = [
        words[game_id] if game_id in words else presenter_of(texts, rules).leaflet().about()
    ]
    if game_id not in words or not is_alternative(game_id):  # else its words say what differs
        paragraphs += presenter_of(texts, rules).manual().details()
    layout = [rank.split() for rank in rules.get("layout", "").split("/") if rank]
    figures = [_Figure(pen, 18 * len(layout), lambda: _draw_layout(pen, layout))] if layout else []
    number = re.search(r"-0*(\d+)", game_id)
    return _block(f"{number[1]} · {name}" if number else name, paragraphs, *figures)


def _draw_layout(pen: Pen, layout: list[list[str]]) -> None:
    files = max(map(len, layout))
    with pen.at(0, 0, scale=min(1, 8 / files)):
        for y, rank in zip(centres(len(layout), 16.4), layout):
            for x, name in zip(centres(files, 10.4), rank):
                if name != ".":
                    with pen.at(x, y, scale=0.355):
                        decks.draw_cut_card(pen, decks.LIGHT, name)


def _block(heading: str, paragraphs: list[str], *figures: Flowable) -> Flowable:
    """Make a heading, a first paragraph that stands out, and the rest."""
    first, *rest = (Paragraph(markup(text), _BODY) for text in paragraphs)
    return Table(
        [[Paragraph(markup(heading), _HEADING)], [first], [[*rest, *figures]]],
        colWidths=[_COLUMN * mm],
        spaceAfter=4 * mm,
        style=[
            ("LINEBELOW", (0, 0), (0, 0), 1.2, GOLD),
            ("BACKGROUND", (0, 1), (0, 1), "#E6F4EA"),
            ("LEFTPADDING", (0, 0), (-1, -1), 4),
            ("RIGHTPADDING", (0, 0), (-1, -1), 4),
        ],
    )


def _shrunk_to(width: float, height: float, flowables: list[Flowable]) -> Flowable:
    """Set in smaller type what a wordy language or game would push out of its box."""
    return KeepInFrame(width * mm, (height - 1) * mm, flowables, fakeWidth=False)


def _fill(
    pen: Pen, left: float, top: float, width: float, height: float, flowables: list[Flowable]
) -> None:
    """Set as many of `flowables` as fit in a box, and take those off the list."""
    with pen.at(left, top - height, scale=1 / mm):
        Frame(0, 0, width * mm, height * mm, 0, 0, 0, 0).addFromList(flowables, pen.canvas)

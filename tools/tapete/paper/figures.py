"""The pictures of pieces on paper: the handheld's own drawings, traced with smooth lines."""

from collections.abc import Iterator
from functools import cache

from tapete import ASSETS
from tapete.build.art import figures
from tapete.build.art.sprites import CLEAR, read_art
from tapete.paper import art, decks
from tapete.paper.pen import GOLD, INK, Pen, centres
from tapete.paper.wording import Words

Point = tuple[float, float]

_WIDTH = 30  # millimetres
_ROUND_RADIUS = 13
_CROWN = 2
_TOKEN, _ACROSS, _DOWN = 26, 7, 9  # a token's side, and how many a sheet has


def draw_piece(pen: Pen, picture: int, seat: int) -> None:
    """Draw a piece round the origin, by the number that `Game.piece` gives it."""
    name, deck = figures.NAMES[picture - 1], (decks.LIGHT, decks.DARK)[seat]
    palette, sprites = _art()
    if picture <= _CROWN:
        pen.disc(0, 0, _ROUND_RADIUS, deck.ground, INK, 1)
        pen.disc(0, 0, 9.5, "", deck.trim, 0.8)
        if picture == _CROWN:
            with pen.at(0, 0, scale=1.5):
                art.crown(pen, GOLD)
        return
    drawing = figures.drawing(sprites, name, seat)
    pixels = {(x, y): it for y, row in enumerate(drawing) for x, it in enumerate(row)}
    letters = "".join(drawing).replace(CLEAR, "")
    body, *details = sorted(set(letters), key=lambda it: (-letters.count(it), it))
    inks = {it: f"#{palette[it]:06X}" for it in letters}
    if name in figures.ROUND:
        pen.disc(0, 0, _ROUND_RADIUS, inks[body], INK, 1)
        if name != "stone":
            pen.disc(0, 0, 9, "", inks[details[0]], 1)
        return
    scale = _WIDTH / len(drawing)
    with pen.at(-_WIDTH / 2, _WIDTH / 2, scale=scale):
        whole = list(_outlines({at for at, it in pixels.items() if it != CLEAR}))
        pen.shapes(whole, inks[body], INK, 0.8)
        pen.shapes(whole, inks[body])
        for letter in details:
            pen.shapes(list(_outlines({at for at in pixels if pixels[at] == letter})), inks[letter])


def draw_sheets(pen: Pen, words: Words, pieces: list[tuple[int, int]]) -> None:
    """Draw each picture and seat on a token to cut out."""
    places = [(x, y) for y in centres(_DOWN, -_TOKEN) for x in centres(_ACROSS, _TOKEN)]
    for first in range(0, len(pieces), len(places)):
        with pen.page("board", words["tokens"]):
            pen.cut_marks(centres(_ACROSS + 1, _TOKEN), centres(_DOWN + 1, _TOKEN))
            for (x, y), (picture, seat) in zip(places, pieces[first:]):
                with pen.at(x, y, scale=0.75):
                    draw_piece(pen, picture, seat)


@cache
def _art() -> tuple[dict[str, int], dict[str, list[str]]]:
    return read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))


def _outlines(pixels: set[tuple[int, int]]) -> Iterator[str]:
    """Give each loop round the pixels as `Pen.shape` takes it, curving at every corner."""
    edges = set()  # each from one corner of a pixel to the next, clockwise
    for x, y in pixels:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beyond = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        edges |= {(corners[at], corners[at + 1]) for at in range(4) if beyond[at] not in pixels}
    while edges:
        loop, following = [], [min(edges)]
        while following:
            start, end = edge = min(following)
            edges.remove(edge)
            loop.append(((start[0] + end[0]) / 2, -(start[1] + end[1]) / 2))
            following = [it for it in edges if it[0] == end]
        yield _curved(loop)


def _curved(loop: list[Point]) -> str:
    def between(one: Point, other: Point) -> str:
        return f"{(one[0] + other[0]) / 2} {(one[1] + other[1]) / 2}"

    bends = zip(loop, loop[1:] + loop[:1])
    curves = (f"{it[0]} {it[1]} {it[0]} {it[1]} {between(it, after)}" for it, after in bends)
    return ", ".join([between(loop[-1], loop[0]), *curves])

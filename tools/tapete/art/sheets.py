"""The tile sheets. Their order of tiles is what `handheld.cards` and the screens count on."""

from dataclasses import dataclass

from engine.notation import FACES, LOTS
from handheld.letters import FIGURES
from tapete.art.sprites import CLEAR, Sprite, overlay, recolour, solid

_SUITS = ("heart", "club", "diamond", "spade")
_INKS = "RGYBrgyb"  # on a light body, then on a dark one
_ALONE = ("arrow-", "battery-", "die-", "icon-", "logo", "king", "save-", "seat-", "token", *LOTS)

Place = tuple[int, int]


@dataclass(frozen=True)
class Sheet:
    tiles: list[Sprite]
    first_colours: str = ""  # fixed at indexes 1, 2...


@dataclass(frozen=True)
class Shape:
    """A cell's size, and where each part of a card lies from its top left corner."""

    suffix: str
    cell: Place
    digit: Place
    pip: Place
    king: Place
    target: Place
    stack: Place
    last: Place
    pick: Place
    badge: Place


_SHAPES = (
    Shape("", (16, 16), (1, 1), (7, 7), (2, 3), (4, 4), (1, 11), (9, 1), (9, 1), (8, 0)),
    Shape("-narrow", (10, 22), (2, 2), (1, 12), (0, 6), (1, 7), (2, 19), (6, 0), (2, 0), (0, 0)),
)


def sheets(sprites: dict[str, Sprite], zoom: int) -> dict[str, Sheet]:
    """Make every sheet from sprites that are already at `zoom`."""
    made = {name: Sheet([rows]) for name, rows in sprites.items() if name.startswith(_ALONE)}
    for shape in _SHAPES:
        cells = _Cells(sprites, zoom, shape)
        for name, sheet in cells.sheets().items():
            made[name + shape.suffix] = sheet
    glyphs = [sprites[f"font-{code:04X}"] for code in FIGURES]
    box = solid(5 * zoom // 2, len(glyphs[0]))
    made["figures"] = Sheet(
        [overlay(box, glyph, max(0, len(box[0]) - len(glyph[0])) // 2, 0) for glyph in glyphs]
    )
    made["numerals"] = Sheet([sprites[f"digit-{value}"] for value in range(1, 9)])
    made["pips"] = Sheet(_pips(sprites))
    made["dice"] = Sheet([sprites[f"die-{face}"] for face in ("blank", *FACES)])
    made["icons"] = Sheet([sprites[f"icon-{lot}"] for lot in LOTS] + [sprites["token"]])
    made["directions"] = Sheet([sprites[f"direction-{seat}"] for seat in range(1, 5)])
    return made


def _pips(sprites: dict[str, Sprite]) -> list[Sprite]:
    return [recolour(sprites[f"pip-{_SUITS[at % 4]}"], "*", ink) for at, ink in enumerate(_INKS)]


class _Cells:
    """The sheets of one shape of cell."""

    def __init__(self, sprites: dict[str, Sprite], zoom: int, shape: Shape) -> None:
        self.sprites, self.zoom, self.shape = sprites, zoom, shape
        self.blank = solid(shape.cell[0] * zoom // 2, shape.cell[1] * zoom // 2)

    def sprite(self, name: str) -> Sprite:
        return self.sprites.get(name + self.shape.suffix) or self.sprites[name]

    def draw(self, base: Sprite, top: Sprite, place: Place = (0, 0)) -> Sprite:
        return overlay(base, top, place[0] * self.zoom // 2, place[1] * self.zoom // 2)

    def cell(self, name: str, place: Place = (0, 0)) -> Sprite:
        return self.draw(self.blank, self.sprite(name), place)

    def sheets(self) -> dict[str, Sheet]:
        return {
            "felt": Sheet([recolour(self.blank, CLEAR, colour) for colour in "fh"]),
            # These two share their first colours, so that a stencil can be blitted onto a face.
            "faces": Sheet(self.faces(), "wd"),
            "stencils": Sheet(self.stencils(), "wd"),
            "notes": Sheet(self.notes()),
            "marks": Sheet(self.marks()),
            "frames": Sheet(self.frames()),
            "badges": Sheet([self.sprite("badge-capture"), self.sprite("badge-combination")]),
        }

    def faces(self) -> list[Sprite]:
        """A body with its pip and a block of ink, which a stencil turns into a digit."""
        digit = self.sprite("digit-1")
        tiles = [self.blank]
        for index, pip in enumerate(_pips(self.sprites)):
            body = self.cell("body-dark" if index >= 4 else "body-light")
            inked = self.draw(
                body, solid(len(digit[0]), len(digit), _INKS[index]), self.shape.digit
            )
            tiles.append(self.draw(inked, pip, self.shape.pip))
        backs = [self.cell("back-light"), self.cell("back-dark")]
        kings = [self.draw(back, self.sprite("king"), self.shape.king) for back in backs]
        return tiles + backs + kings + [self.cell("last-from")]

    def stencils(self) -> list[Sprite]:
        """Digit-shaped holes in each body colour, then the numbers that empty squares bear."""
        digits = [self.sprite(f"digit-{value}") for value in range(1, 9)]
        tiles = [self.blank]
        for body in "wd":
            holes = [recolour(digit, "*" + CLEAR, CLEAR + body) for digit in digits]
            tiles += [self.draw(self.blank, hole, self.shape.digit) for hole in holes]
        x, y = self.shape.target
        return tiles + [
            self.draw(self.blank, recolour(n, "*", "q"), (x + 1, y - 1)) for n in digits
        ]

    def notes(self) -> list[Sprite]:
        """By bit: 1 the last card played, 2 a stack, 4 on a dark card."""
        tiles = []
        for bits in range(8):
            tile = self.cell("last-to", self.shape.last) if bits & 1 else self.blank
            if bits & 2:
                tile = self.draw(tile, self.sprite("stack"), self.shape.stack)
            tiles.append(recolour(tile, "*", "w" if bits & 4 else "k"))
        return tiles

    def marks(self) -> list[Sprite]:
        shape = self.shape
        leaving = self.cell("exit", (shape.badge[0], 0))
        return [
            self.blank,
            self.cell("target", shape.target),
            self.cell("dot", (shape.target[0] + 2, shape.target[1] + 2)),
            self.cell("pick", shape.pick),
            self.cell("badge-capture", shape.badge),
            self.cell("badge-combination", shape.badge),
            leaving,
        ]

    def frames(self) -> list[Sprite]:
        """Drawn 2 px up and left of the card."""
        selected = self.sprite("selected")
        corner = (self.shape.badge[0] + 2, self.shape.badge[1] + 2)
        return [
            self.sprite("cursor"),
            selected,
            self.draw(recolour(selected, "o", "x"), self.sprite("badge-capture"), corner),
            self.draw(self.sprite("combination"), self.sprite("badge-combination"), corner),
        ]

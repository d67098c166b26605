"""The tile sheets. Their order of tiles is what `handheld.drawing` and the screens count on."""

from dataclasses import dataclass

from engine.actions import LOTS
from engine.libre.rules.words import SMALL_PICTURES
from engine.notation import FACES
from engine.opponents import LEVELS
from tapete.build.art import figures, grounds
from tapete.build.art.cursor import cursor
from tapete.build.art.sprites import CLEAR, INK, Sprite, narrowed, overlay, recolour, solid

_SUITS = ("heart", "club", "diamond", "spade")
INKS = ("RGYBrgyb", "HkDSiwjl")  # of each palette's suits: on a light body, then on a dark one
_LABELS = "12345678abcdefghijklmnop"
_SIGNS = ("target", "target-2", "safe", "reserved", "bonus")
# For each face of a small die from 1 to 9, its pips' places among nine, in reading order.
_PIPS = ("4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
_ALONE = ("arrow-", "battery-", "icon-", "logo", "king", "save-", "seat-", "token", *LOTS)
# Every card on each felt takes 250 KiB at this zoom. At the next, a small drive has no room for it.
_READY_ZOOM = 2

Place = tuple[int, int]
Sheet = list[Sprite]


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
    piece: Place
    crown: Place
    sign: Place


_SHAPES = (
    Shape(
        "",
        (16, 16),
        digit=(1, 1),
        pip=(7, 7),
        king=(2, 3),
        target=(4, 4),
        stack=(1, 11),
        last=(9, 1),
        pick=(9, 1),
        badge=(8, 0),
        piece=(1, 1),
        crown=(3, 4),
        sign=(10, 0),
    ),
    Shape(
        "-narrow",
        (10, 22),
        digit=(1, 1),
        pip=(1, 12),
        king=(0, 6),
        target=(1, 7),
        stack=(2, 19),
        last=(6, 0),
        pick=(2, 0),
        badge=(0, 0),
        piece=(0, 6),
        crown=(0, 3),
        sign=(5, 0),
    ),
)
_HEXAGONS = {"-hex": 12, "-small-hex": 10}  # and the rim round them, as `honeycomb` has both
_RIM = (4, 6)
# They hold only small pieces.
_OF_HEXAGONS = """squares grounds pieces played flipped signs emptied alert frames last-from target
dot pick prey joined exit"""
_READY = 4  # of the grounds and of the pieces: those of a game that has no look of its own


def sheets(sprites: dict[str, Sprite], zoom: int) -> dict[str, Sheet]:
    """Make every sheet from sprites that are already at `zoom`."""
    made = {name: [rows] for name, rows in sprites.items() if name.startswith(_ALONE)}
    for shape in _SHAPES:
        for name, sheet in _Cells(sprites, zoom, shape).sheets().items():
            made[name + shape.suffix] = sheet
    for suffix, size in _HEXAGONS.items():
        for name, sheet in _Hexagons(sprites, zoom, suffix, size).sheets().items():
            made[name + suffix] = sheet
    made["stencils"] = _Cells(sprites, zoom, _SHAPES[0]).stencils()  # they suit both shapes
    made["numerals"] = [sprites[f"digit-{value}"] for value in range(1, 9)]
    made["pips"] = _pips(sprites, INKS[0]) + _pips(sprites, INKS[1])
    made["labels"] = [sprites[f"label-{name}"] for name in _LABELS]
    made["dice"] = [sprites[f"die-{face}"] for face in ("blank", *FACES)]
    made["small-dice"] = _small_dice(sprites, zoom)
    made["icons"] = [sprites[f"icon-{lot}"] for lot in LOTS] + [sprites["token"]]
    made["medals"] = [sprites[f"medal-{level}"] for level in ("none", *LEVELS)]
    made["directions"] = [sprites[f"direction-{seat}"] for seat in range(1, 5)]
    return made


def _pips(sprites: dict[str, Sprite], inks: str) -> Sheet:
    """A diamond is filled with the ink that it has on a dark body."""
    return [
        recolour(sprites[f"pip-{_SUITS[at % 4]}"], INK + "y", ink + inks[6])
        for at, ink in enumerate(inks)
    ]


def _small_dice(sprites: dict[str, Sprite], zoom: int) -> Sheet:
    """The first is a 0, as grey as White Horse's blank."""
    dice = [recolour(sprites["small-die"], "ws", "se")]
    for places in _PIPS:
        die = sprites["small-die"]
        for row, column in (divmod(int(it), 3) for it in places):
            die = overlay(die, sprites["small-pip"], zoom * (1 + 2 * column), zoom * (1 + 2 * row))
        dice.append(die)
    return dice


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
        shape = self.shape
        x, y = shape.target
        made = {
            "squares": self.squares(),
            "faces": self.faces(INKS[0]) + self.faces(INKS[1]),
            "backs": self.backs(),
            "pieces": self.pieces(),
            "played": [self.cell("played", (x + 1, y + 1))],
            "flipped": [self.cell("flipped", (x + 2, y + 2))],
            "signs": self.signs(),
            "rack": [self.rack()],
            "bridges": [self.cell("bridge", (shape.cell[0] - 4, 0))],
            "grounds": self.grounds(),
            "emptied": [self.cell("emptied")],
            "alert": [self.cell("alert", shape.badge)],
            "frames": self.frames(),
            "last-from": [self.cell("last-from")],
            "last-to": self.on_light_and_dark("last-to", shape.last),
            "stack": self.on_light_and_dark("stack", shape.stack),
            "target": [self.cell("target", shape.target)],
            "dot": [self.cell("dot", (x + 2, y + 2))],
            "pick": [self.cell("pick", shape.pick)],
            "prey": [self.cell("badge-capture", shape.badge)],
            "joined": [self.cell("badge-combination", shape.badge)],
            "exit": [self.cell("exit", (shape.badge[0], 0))],
        }
        return made | {f"goal-{side}": [edge] for side, edge in enumerate(self.goals())}

    def faces(self, inks: str) -> Sheet:
        """A body with its pip and a block of ink, which a stencil turns into a digit."""
        digit = self.sprite("digit-1")
        tiles = []
        for index, pip in enumerate(_pips(self.sprites, inks)):
            body = self.cell("body-dark" if index >= 4 else "body-light")
            inked = self.draw(body, solid(len(digit[0]), len(digit), inks[index]), self.shape.digit)
            tiles.append(self.draw(inked, pip, self.shape.pip))
        return tiles

    def backs(self) -> Sheet:
        backs = [self.cell("back-light"), self.cell("back-dark")]
        kings = [self.draw(back, self.sprite("king"), self.shape.king) for back in backs]
        return backs + kings

    def stencils(self) -> Sheet:
        """Digit-shaped holes in each body colour."""
        digits = [self.sprite(f"digit-{value}") for value in range(1, 9)]
        holes = [recolour(digit, INK + CLEAR, CLEAR + body) for body in "wd" for digit in digits]
        return [self.draw(self.blank, hole, self.shape.digit) for hole in holes]

    def pieces(self) -> Sheet:
        plain = [self.cell(f"piece-{side}", self.shape.piece) for side in ("light", "dark")]
        crowned = [self.draw(it, self.cell("crown", self.shape.crown)) for it in plain]
        return plain + crowned + self.figures(figures.NAMES[2:])

    def figures(self, names: list[str]) -> Sheet:
        width, height = len(self.blank[0]), len(self.blank)
        room = width - 1 + width % 2
        drawn = (
            figures.figure(self.sprites, it, seat, room, height) for it in names for seat in (0, 1)
        )
        return [grounds.centred(width, height, it) for it in drawn]

    def grounds(self) -> Sheet:
        """As `card_tiles` numbers them."""
        size, rack = (len(self.blank[0]), len(self.blank)), self.cell("rack")
        hand, missing = recolour(rack, CLEAR, "n"), recolour(self.blank, CLEAR, "q")
        made = [self.blank, self.cell("links"), hand, missing]
        return made + [grounds.hole(*size), grounds.window(*size), *grounds.crossings(*size)]

    def signs(self) -> Sheet:
        width, height = self.shape.cell
        large = [self.sprite("sign-" + name) for name in _SIGNS] + [self.sprite("wall")]
        sizes = [(len(it[0]) * 2 // self.zoom, len(it) * 2 // self.zoom) for it in large]
        middles = [((width - across) // 2, (height - down) // 2) for across, down in sizes]
        small = [self.cell("small-" + name, self.shape.sign) for name in _SIGNS]
        return [self.draw(self.blank, *each) for each in zip(large, middles)] + small + self.ways()

    def ways(self) -> Sheet:
        """Left, right, up and down: each at that edge, clear of a sign in the middle."""
        width, height = self.shape.cell
        right = self.sprite("way")
        down = ["".join(column) for column in zip(*right)]
        x, y = (width - 5) // 2, (height - 5) // 2
        return [
            self.draw(self.blank, [row[::-1] for row in right], (0, y)),
            self.draw(self.blank, right, (width - 4, y)),
            self.draw(self.blank, down[::-1], (x, 0)),
            self.draw(self.blank, down, (x, height - 4)),
        ]

    def rack(self) -> Sprite:
        """It goes over a card, so it has the wood that shows round one."""
        body = self.cell("body-light")
        wood = ["".join("n" if it == CLEAR else CLEAR for it in row) for row in body]
        return self.draw(wood, self.sprite("rack"))

    def goals(self) -> Sheet:
        """Left, top, right and bottom: Dark's edges are slate, and Light's white."""
        width, height, thick = len(self.blank[0]), len(self.blank), self.zoom
        down, across = solid(thick, height, "e"), solid(width, thick, "w")
        places = (down, 0, 0), (across, 0, 0), (down, width - thick, 0), (across, 0, height - thick)
        return [overlay(self.blank, *place) for place in places]

    def squares(self) -> Sheet:
        """Every picture on each felt; or, where there is no room, just those that are no card."""
        grounds, pieces = self.grounds(), self.pieces()
        pictures = self.backs() + grounds[:_READY]
        if self.zoom != _READY_ZOOM:
            return pictures + pieces + grounds[_READY:]
        pictures = self.cards(INKS[0]) + self.cards(INKS[1]) + pictures + pieces[:_READY]
        return [recolour(picture, CLEAR, felt) for picture in pictures for felt in "fh"]

    def cards(self, inks: str) -> Sheet:
        faces, holes = self.faces(inks), self.stencils()
        return [self.draw(faces[card >> 3], holes[card >> 5 << 3 | card & 7]) for card in range(64)]

    def on_light_and_dark(self, name: str, place: Place) -> Sheet:
        return [recolour(self.cell(name, place), INK, ink) for ink in "kw"]

    def frames(self) -> list[Sprite]:
        """Drawn 2 px up and left of the card."""
        selected = self.sprite("selected")
        corner = (self.shape.badge[0] + 2, self.shape.badge[1] + 2)
        return [
            cursor(selected, self.zoom, "w"),
            selected,
            self.draw(recolour(selected, "o", "x"), self.sprite("badge-capture"), corner),
            self.draw(self.sprite("combination"), self.sprite("badge-combination"), corner),
            cursor(selected, self.zoom, "k"),
        ]


class _Hexagons(_Cells):
    """The cells of a honeycomb, which are smaller than any card."""

    def __init__(self, sprites: dict[str, Sprite], zoom: int, suffix: str, size: int) -> None:
        middle, corner = (size - 8) // 2, (size - 8, 0)
        disc = ((size - 10) // 2,) * 2
        places = dict.fromkeys(("digit", "pip", "king", "stack", "last"), (0, 0))
        places |= {"target": (middle, middle), "pick": (size - 6, 0), "badge": corner}
        places |= {"piece": disc, "crown": (disc[0], disc[0] - 1), "sign": (size - 6, 0)}
        super().__init__(sprites, zoom, Shape(suffix, (size, size), **places))
        self._hexagon = grounds.Hexagon(len(self.blank), (_RIM[0] * zoom // 2, _RIM[1] * zoom // 2))

    def sprite(self, name: str) -> Sprite:
        if name.startswith("piece-"):
            return self.sprites[name + "-narrow"]
        sprite, less = self.sprites[name], (16 - self.shape.cell[0]) * self.zoom // 2
        fills_a_cell = len(sprite) == len(sprite[0]) >= 13 * self.zoom // 2
        return narrowed(sprite, len(sprite) - less) if fills_a_cell else sprite

    def sheets(self) -> dict[str, Sheet]:
        made = super().sheets()
        kept = {name: made[name] for name in _OF_HEXAGONS.split()}
        return kept | {"rims": self._hexagon.rims(self.zoom + 1)}

    def figures(self, names: list[str]) -> Sheet:
        return super().figures(names[: SMALL_PICTURES - 2])

    def grounds(self) -> Sheet:
        return [self._hexagon.cell(), self._hexagon.cell("q")]

    def squares(self) -> Sheet:
        """None is ready: they only give the size of a cell."""
        return self.grounds()

"""The game's squares on the screen: where each lies, and what it shows."""

from __future__ import annotations

from engine.actions import DISCARD, PASS, STAY, TARGET, THROWN
from engine.cards import DECK, FACE_DOWN, SUIT, VALUE
from engine.grid import CELLS
from engine.report import FLIPPED, JOINED
from handheld.drawing.card_tiles import EMPTY, KING, PREY, SUIT_INKS, draw_card, picture_of
from handheld.drawing.colours import Palette
from handheld.drawing.mosaic import (
    LAST_FROM,
    LAST_TO,
    NUMBER_SHIFT,
    PICTURE_SHIFT,
    STACK,
    Mosaic,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.board import BoardGame
    from engine.match import Match
    from handheld.drawing.layer import Layer
    from handheld.drawing.stage import Stage


def last_move(match: Match) -> int:
    """Give the last action that named a square, or 0."""
    for action in reversed(match.history[-2:]):
        if action not in (STAY, DISCARD) and action < THROWN:
            return action if action < PASS else 0
    return 0


def card_name(say: Callable[[str], str], game: BoardGame, card: int) -> str:
    if card & FACE_DOWN:
        return say("play.king" if game.most_face_down() else "play.back")
    if game.piece(card):
        return say("pieces." + (game.noun or "piece"))
    suit = (card & SUIT) >> 3
    return f"{(card & VALUE) + 1}{'♥♣♦♠'[suit : suit + 1]}"  # an index would intern it for good


def cell_size(files: int, width: int) -> tuple[int, int]:
    """Give a square's width and height, for a board that must fit in `width`."""
    return (16, 16) if 16 * files <= width else (10, 22)


class Tiles:
    """Centred in the area given. It shows once a layer lists its `mosaic`.

    `trail` has `LAST_FROM` or `LAST_TO` for the squares of actions before the last.
    """

    viewer: int  # the seat whose secret hand shows, if any does
    lean = 0  # how far each row lies to the right of the one above

    def __init__(self, stage: Stage, game: BoardGame, top: int, width: int, height: int) -> None:
        grid = game.grid
        self.game = game
        self.cell_width, self.cell_height = cell_size(grid.files, width)
        self.shape = "" if self.cell_width == self.cell_height else "-narrow"
        # Even, so that the cells stay in step with sprites at a zoom of one and a half.
        spare = width - self.cell_width * grid.files
        self.left = (spare + 6) // 4 * 2 if spare >= 8 else 0  # centred with the ranks' numbers
        self.top = (top + (height - self.cell_height * grid.ranks + 1) // 2 + 1) // 2 * 2
        self.weave(stage, Mosaic)
        self.trail: dict[int, int] = {}
        self.marks = bytearray(CELLS)  # by square, as is this
        self._cells = bytearray(CELLS)
        self._badged: Sequence[int] = ()
        self._side = DECK if not game.owned else 0
        self._king = KING if game.most_face_down() == 1 else 0

    @staticmethod
    def mosaic_class(stage: Stage, game: BoardGame) -> type[Mosaic]:
        """Give what paints this game's cloth, and load only that."""
        return Mosaic

    def weave(self, stage: Stage, kind: type[Mosaic]) -> None:
        grid = self.game.grid
        self.mosaic = kind(stage, self.left, self.top, grid.files, grid.ranks, self.shape)

    def place_cells(self, turned: bool) -> None:
        """Show the board from seat 2's side, or from seat 1's. This must come before `draw`."""
        self.turned = turned
        files, squares, looks = self.game.grid.files, self.game.grid.squares, self.mosaic.looks
        lowest = len(squares) - files  # the first cell of the last row
        for index in range(len(squares)):
            square, rank, file = squares[index], index // files, index % files
            cell = rank * files + files - 1 - file if turned else lowest - rank * files + file
            looks[cell] = (file + rank) & 1
            self._cells[square], self.marks[square] = cell, 0

    def x(self, square: int) -> int:
        cell, files = self._cells[square], self.game.grid.files
        return self.left + self.cell_width * (cell % files) + self.lean * (cell // files)

    def y(self, square: int) -> int:
        return self.top + self.cell_height * (self._cells[square] // self.game.grid.files)

    def draw(self, last: int) -> None:
        """Show the position, with the marks of the action `last`."""
        game, cells = self.game, self.game.cells
        trail = self.trail.copy()
        trail.setdefault(last >> 7, LAST_FROM)
        trail[last & TARGET] = LAST_TO
        for square in game.grid.squares:
            card, notes = cells[square], trail[square] if square in trail else 0  # noqa: SIM401 (quicker)
            self.show(
                square,
                card,
                notes | STACK if card and game.stacks and game.beneath(card) else notes,
            )

    def trace(self, effects: list[tuple[int, int, int]]) -> None:
        """Add to the trail the cards that an action has taken or changed."""
        for kind, square, _ in effects:
            if kind != JOINED:
                self.trail[square] = LAST_FROM if kind >= FLIPPED else LAST_TO

    def show(self, square: int, card: int, notes: int = 0) -> None:
        """Show a card, or 0, on a square, whatever the position has there."""
        if card:
            look = picture_of(self.guise(card)) << PICTURE_SHIFT | notes & ~LAST_FROM
        else:
            look = EMPTY << PICTURE_SHIFT | self.game.number(square) << NUMBER_SHIFT
            look |= notes and notes | LAST_FROM
        self.mosaic.show(self._cells[square], look)

    def mark(self, square: int, mark: int) -> None:
        self.marks[square] = mark
        self.mosaic.mark(self._cells[square], mark)

    def guise(self, card: int) -> int:
        """Give a card as it is seen: where there are no owners, light faces and dark backs."""
        if card & FACE_DOWN:
            return FACE_DOWN | card & DECK | self._side | self._king
        return card & ~self._side

    def draw_card(self, layer: Layer, card: int, x: int, y: int) -> None:
        draw_card(layer, self.guise(card), x, y, self.shape)

    def draw_large(self, big: Layer, card: int, x: int, y: int) -> None:
        """Draw a card's value and suit on a layer of twice the size, for a body of 27 by 37."""
        suit = ((card & (DECK | SUIT)) >> 3) + 8 * Palette.chosen
        big.sprite("numerals", x + 2, y + 3, card & VALUE, SUIT_INKS[suit])
        big.sprite("pips", x + 11, y + 21, suit)

    def frame(self, layer: Layer, square: int, tile: int) -> None:
        layer.sprite("frames" + self.shape, self.x(square) - 2, self.y(square) - 2, tile)

    def badge(self, members: Sequence[int]) -> None:
        """Put a frame's badge alone in place of the mark of each `frame << 7 | square`.

        The squares of the last call get their marks back.
        """
        for member in self._badged:
            self.mark(member & TARGET, self.marks[member & TARGET])
        for member in members:
            self.mosaic.mark(self._cells[member & TARGET], PREY + (member >> 7 & 1))
        self._badged = members

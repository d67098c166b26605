"""The squares of a libre game: pieces, hands, missing squares, six neighbours and goal edges."""

from __future__ import annotations

from engine import const
from engine.cards import FACE, FACE_DOWN, FACE_UP
from engine.grid import CELLS
from handheld.drawing.card_tiles import EMPTY, picture_of
from handheld.drawing.mosaic import (
    LAST_FROM,
    LAST_TO,
    LIGHT,
    PICTURE_SHIFT,
    STACK,
)
from handheld.drawing.pieces import draw_piece
from handheld.families.tiles import Tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from handheld.drawing.layer import Layer
    from handheld.drawing.stage import Stage

# Kinds of square. From `EMPTY` on, each has six pictures: by `Game.piece`, and light and dark.
_FELT = const(0)
_LINKED = const(1)  # to six neighbours
_HAND = const(2)
_MISSING = const(3)
_KIND = const(3)
_KIND_BITS = const(2)
_CROWNED = const(2)

# No square here has a number, so those bits of a look are free for the mosaic's trims.
_TRIMS = ("bridges", "rack", "played", "flipped", "goal-0", "goal-1", "goal-2", "goal-3")
_BRIDGES = const(0x1000)
_RACK = const(0x2000)
_PLAYED = const(0x4000)
_FLIPPED = const(0x8000)
_GOALS_SHIFT = const(16)  # left, top, right and bottom


class LibreTiles(Tiles):
    game: Libre

    def __init__(self, stage: Stage, game: Libre, top: int, width: int, height: int) -> None:
        self._kinds = bytearray(CELLS)  # and above its kind, the goals that a square lies on
        super().__init__(stage, game, top, width, height)
        self.mosaic.trims = _TRIMS

    def turn(self, turned: bool) -> None:
        if turned == self.turned:
            return
        super().turn(turned)
        game, kinds, looks = self.game, self._kinds, self.mosaic.looks
        for square in game.grid.squares:
            kinds[square] = _HAND
        for square in game.missing:
            kinds[square] = _MISSING
        for square in game.squares:
            kinds[square] = _LINKED if game.neighbours == 6 else _FELT
        for square in game.grid.squares:
            if kinds[square] == _HAND:
                looks[self._cells[square]] = 0
            elif kinds[square] == _LINKED:  # squares of two colours would suggest diagonals
                looks[self._cells[square]] |= LIGHT
        if "connect" in [end[0] for end in game.endings[0] + game.endings[1]]:
            xs, ys = list(map(self.x, game.squares)), list(map(self.y, game.squares))
            left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
            for square, x, y in zip(game.squares, xs, ys):
                goals = (x == left) | (y == top) << 1 | (x == right) << 2 | (y == bottom) << 3
                kinds[square] |= goals << _KIND_BITS

    def show(self, square: int, card: int, notes: int = 0) -> None:
        kind, goals = self._kinds[square] & _KIND, self._kinds[square] >> _KIND_BITS
        game = self.game
        # A back that comes from a report lacks `FACE_UP` too, but is not what the position has.
        jumped = kind < _HAND and card & FACE == FACE_DOWN and card == game.cells[square]
        if jumped:
            card, notes = card ^ FACE, 0
        elif kind >= _HAND:
            notes = 0
            if card and not card & FACE_UP:  # what a wall holds
                card = game.card_seen(square, self.viewer)
        elif card and game.covered and game.covered.under(square):
            notes |= STACK
        picture, piece = EMPTY + 6 * kind, card and game.piece(card)
        if piece:
            picture += 2 * piece + (card >> 5 & 1)
            notes = notes & STACK | (_PLAYED if notes & LAST_TO else notes & LAST_FROM and _FLIPPED)
        elif card & FACE:
            picture = picture_of(self.guise(card))
            notes = notes & STACK | (notes & ~STACK and LAST_TO) | (0, _BRIDGES, _RACK, 0)[kind]
        elif notes:
            notes |= LAST_FROM
        if jumped:  # it is marked as its square will be
            notes |= LAST_FROM | LAST_TO
        look = picture << PICTURE_SHIFT | notes | goals << _GOALS_SHIFT
        self.mosaic.show(self._cells[square], look)

    def draw_card(self, layer: Layer, card: int, x: int, y: int) -> None:
        piece = self.game.piece(card)
        if piece:
            draw_piece(layer, card >> 5 & 1, piece == _CROWNED, x, y, self.shape)
        else:
            super().draw_card(layer, card, x, y)

    def draw_large(self, big: Layer, card: int, x: int, y: int) -> None:
        if self.game.piece(card):
            self.draw_card(big, card, x - 1, y + 4)
        else:
            super().draw_large(big, card, x, y)

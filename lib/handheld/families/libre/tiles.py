"""The squares of a libre game: pieces, hands, missing squares, six neighbours and goal edges."""

from __future__ import annotations

from engine import const
from engine.cards import FACE, FACE_DOWN, FACE_UP
from engine.libre.rules.words import SMALL_PICTURES
from handheld.drawing.card_tiles import (
    EMPTY,
    HAND,
    LINKED,
    MISSING,
    MORE_GROUNDS,
    PIECES,
    picture_of,
)
from handheld.drawing.mosaic import LAST_FROM, LAST_TO, PICTURE_SHIFT, STACK, Mosaic
from handheld.families.tiles import Tiles
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from handheld.drawing.layer import Layer
    from handheld.drawing.stage import Stage

_GROUND = const(15)
_GROUND_BITS = const(4)

# No square here has a number, so those bits of a look are free for the mosaic's trims.
_BRIDGES = const(0x1000)
_RACK = const(0x2000)
_PLAYED = const(0x4000)
_FLIPPED = const(0x8000)
_GOALS_SHIFT = const(16)  # left, top, right and bottom


class LibreTiles(Tiles):
    game: Libre
    # `dressing` sets these. By square: its ground, and above that the goals that it lies on.
    grounds: tuple[bytearray, bytearray]  # from seat 1's side, and from seat 2's
    shade: int  # `LIGHT` if the cloth has only one, so that more squares look alike

    def __init__(self, stage: Stage, game: Libre, top: int, width: int, height: int) -> None:
        from handheld.families.libre.dressing import dress

        super().__init__(stage, game, top, width, height)
        dress(self, top, width, height)

    @staticmethod
    def mosaic_class(stage: Stage, game: Libre) -> type[Mosaic]:  # type: ignore[override]
        weave, colour = game.cloth
        if weave == "hexagons" and lookup("/assets/scenes.txt", weave):  # a small drive has none
            from handheld.drawing.honeycomb import Honeycomb

            return Honeycomb
        is_ready = colour == "green" and weave in ("chequered", "links") and max(game.pictures) <= 2
        if weave == "plain" or (stage.zoom == 2 and not is_ready):
            from handheld.drawing.cloth import Cloth

            return Cloth
        return Mosaic

    def show(self, square: int, card: int, notes: int = 0) -> None:
        ground = self.grounds[self.turned][square]
        ground, goals = ground & _GROUND, ground >> _GROUND_BITS
        in_play = not HAND <= ground <= MISSING
        game = self.game
        # A back that comes from a report lacks `FACE_UP` too, but is not what the position has.
        jumped = in_play and card & FACE == FACE_DOWN and card == game.cells[square]
        if jumped:
            card, notes = card ^ FACE, 0
        elif not in_play:
            notes = 0
            if card and not card & FACE_UP:  # what a wall holds
                card = game.card_seen(square, self.viewer)
        elif card and game.covered and game.covered.under(square):
            notes |= STACK
        picture = ground + (MORE_GROUNDS if ground > MISSING else EMPTY)
        piece = card and game.piece(card)
        trim = _RACK if ground == HAND else _BRIDGES if ground == LINKED else 0
        if piece:
            picture = PIECES - 2 + 2 * piece + (card >> 5 & 1)
        elif card & FACE:
            picture = picture_of(self.guise(card))
        if 0 < piece <= SMALL_PICTURES:  # on any other, a dot would hide the face
            trim |= _PLAYED if notes & LAST_TO else notes & LAST_FROM and _FLIPPED
            notes = notes & STACK | trim
        elif card & FACE:
            notes = notes & STACK | (notes & ~STACK and LAST_TO) | trim
        elif notes:
            notes |= LAST_FROM
        if jumped:  # it is marked as its square will be
            notes |= LAST_FROM | LAST_TO
        look = picture << PICTURE_SHIFT | notes | goals << _GOALS_SHIFT | self.shade
        self.mosaic.show(self._cells[square], look)

    def draw_card(self, layer: Layer, card: int, x: int, y: int) -> None:
        piece = self.game.piece(card)
        if piece:
            layer.sprite("pieces" + self.shape, x, y, 2 * piece - 2 + (card >> 5 & 1))
        else:
            super().draw_card(layer, card, x, y)

    def draw_large(self, big: Layer, card: int, x: int, y: int) -> None:
        piece = self.game.piece(card)
        if piece:
            big.sprite("pieces", x - 1, y + 4, 2 * piece - 2 + (card >> 5 & 1))
        else:
            super().draw_large(big, card, x, y)

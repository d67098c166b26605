"""The squares of a libre game that has marked squares or walls: each kind has a sign."""

from __future__ import annotations

from engine import const
from engine.grid import BORDER
from handheld.drawing.mosaic import LAST_FROM, NUMBER, NUMBER_SHIFT
from handheld.families.libre.tiles import LibreTiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from handheld.drawing.canvas import Canvas
    from handheld.drawing.stage import Stage

# The sheet "signs" has the two targets, safe, reserved, bonus and a wall; then five of them small;
# and then what `tracks` adds.
_WALL = const(5)
_SMALL = const(6)
_TRIM_BITS = const(8)


class SignedTiles(LibreTiles):
    """A look has too few bits for signs and trims, so its number stands for a mix of them."""

    def __init__(self, stage: Stage, game: Libre, top: int, width: int, height: int) -> None:
        from handheld.families.libre.dressing import signs_of

        super().__init__(stage, game, top, width, height)
        self._mixes, self._signs = [0], signs_of(game)
        self.mosaic.adorn = self._adorn

    def show(self, square: int, card: int, notes: int = 0) -> None:
        signs = self._signs[square] << _SMALL if card else self._signs_on_felt(square)
        if card == BORDER and square in self.game.squares:
            card, signs, notes = 0, 1 << _WALL, notes and LAST_FROM
        super().show(square, card, notes)
        looks, cell = self.mosaic.looks, self._cells[square]
        mix = (looks[cell] & NUMBER) >> NUMBER_SHIFT | signs << _TRIM_BITS
        if mix not in self._mixes:
            self._mixes.append(mix)
        looks[cell] = looks[cell] & ~NUMBER | self._mixes.index(mix) << NUMBER_SHIFT

    def _signs_on_felt(self, square: int) -> int:
        """Give a bit for each tile that an empty square shows."""
        return self._signs[square]

    def _adorn(self, canvas: Canvas, number: int, x: int, y: int) -> int:
        """Paint the signs of a mix, and give its trims."""
        mix = self._mixes[number]
        signs, tile = mix >> _TRIM_BITS, 0
        while signs:
            if signs & 1:
                canvas.stamp(self.mosaic.sheet("signs"), tile, x, y)
            signs >>= 1
            tile += 1
        return mix & (1 << _TRIM_BITS) - 1

"""Gives a libre game's tiles a mosaic that can paint its cloth, where the usual one cannot."""

from __future__ import annotations

from handheld.drawing.cloth import Cloth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.families.tiles import Tiles


def weave(tiles: Tiles, pattern: str, goals: bool, top: int, width: int, height: int) -> None:
    """Hexagons lie elsewhere than squares, in the area given. With `goals` their rim is banded."""
    usual, grid = tiles.mosaic, tiles.game.grid
    if pattern == "hexagons":
        from handheld.drawing.honeycomb import Honeycomb, hexagons

        size, tiles.shape, across, down = hexagons(grid.files, grid.ranks, width)
        tiles.cell_width, tiles.cell_height, tiles.lean = size, size, size // 2
        tiles.left, tiles.top = (width - across) // 4 * 2, (top + (height - down) // 2) // 2 * 2
        comb = Honeycomb(usual.stage, tiles.left, tiles.top, grid.files, grid.ranks, tiles.shape)
        tiles.mosaic, comb.has_goals = comb, goals
    else:
        tiles.mosaic = Cloth(
            usual.stage, tiles.left, tiles.top, grid.files, grid.ranks, tiles.shape
        )
        tiles.mosaic.trims = usual.trims
    tiles.mosaic.looks[:] = usual.looks

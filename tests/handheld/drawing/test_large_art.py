"""The large art, which is kept as shapes and stencils, is painted just as it is drawn."""

import itertools

from handheld_support import handheld, run
from tapete import ASSETS
from tapete.build.art import LETTERS, MISSING, rgb565
from tapete.build.art.sheets import sheets
from tapete.build.art.sprites import CLEAR, INK, enlarged, read_art

PALETTE, DRAWINGS = read_art((ASSETS / "art.txt").read_text("utf-8"))
SPRITES = enlarged(DRAWINGS)
COLOURS = {int.from_bytes(rgb565(rgb), "little"): rgb for rgb in PALETTE.values()}


def drawn(sprite):
    return {
        (x, y): PALETTE.get(letter, INK)
        for y, row in enumerate(sprite)
        for x, letter in enumerate(row)
        if letter != CLEAR
    }


def painted(canvas, sprite, paint, *arguments):
    """Paint piece by piece, as the stage does, over the area of `sprite` and a little more."""
    piece, pixels = canvas.wide, {}
    columns = range(0, len(sprite[0]) + 1, piece.width)
    for left, top in itertools.product(columns, range(0, len(sprite) + 1, piece.height)):
        piece.fill(0)
        canvas.begin(piece, left, top, piece.height)
        paint(*arguments)
        for at in (at for at, pixel in enumerate(piece) if pixel):
            y, x = divmod(at, piece.stride)
            pixels[left + x, top + y] = COLOURS.get(piece[at], INK)
    return pixels


def test_every_tile_and_letter(tmp_path):
    def script(pilot):
        yield 10
        art, canvas = pilot.app.stage.art, pilot.app.stage.canvas
        for name, tiles in sheets(SPRITES, 3).items():
            for at, tile in enumerate(tiles):
                assert painted(canvas, tile, canvas.stamp, art.sheet(name), at, 0, 0) == drawn(tile)
        glyphs = {chr(int(name[5:], 16)): SPRITES[name] for name in SPRITES if "font-" in name}
        for code, letter in enumerate(LETTERS):
            glyph = glyphs.get(letter, glyphs[MISSING])
            assert painted(canvas, glyph, canvas.write, bytes([code]), 0, 0, 1, 1) == drawn(glyph)

    run(handheld(tmp_path, "pajenicko_picopad"), script)

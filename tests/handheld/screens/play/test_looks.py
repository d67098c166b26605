"""A libre file's cloth and pieces, as a player sees them and is told of them."""

import random
from itertools import combinations

import pytest

from engine.libre.reading.looks import COLOURS, PICTURES, WEAVES
from engine.notation import read_square
from handheld_support import SIZES, act, handheld, pictures, run, variant_on, words
from tapete.simulator.pointer import Pointer

LIBRE = "based_on = libre\n"
ENDS = (SIZES[0], SIZES[-1])
HEX = LIBRE + "neighbours = 6\npile = 40\nwin = connect\ncloth = hexagons\nboard = "


def greys(pilot, name):
    """Give the brightness of each pixel of a square."""
    tiles, display = pilot.app.screen.tiles, pilot.machine.display
    zoom, rgb, square = pilot.app.stage.zoom, display.rgb(), read_square(tiles.game.grid, name)
    left, top = tiles.x(square) * zoom // 2, tiles.y(square) * zoom // 2
    starts = [
        3 * (y * display.width + x)
        for y in range(top, top + tiles.cell_height * zoom // 2)
        for x in range(left, left + tiles.cell_width * zoom // 2)
    ]
    return [0.299 * rgb[at] + 0.587 * rgb[at + 1] + 0.114 * rgb[at + 2] for at in starts]


def apart(one, other):
    """Give the share of pixels that differ clearly in grey."""
    return sum(abs(a - b) > 40 for a, b in zip(one, other)) / len(one)


def seen_in_grey(machine, names):
    seen = {}

    def script(pilot):
        yield from ["select", *["up"] * 8, *["right"] * 16]
        seen.update({name: greys(pilot, name) for name in names})

    run(machine, script)
    return seen


@pytest.mark.parametrize("board", ENDS)
@pytest.mark.parametrize("files", [8, 16])
def test_owners_and_kinds_differ_in_grey(board, files, tmp_path):
    seen, names = {}, PICTURES.split()
    for half in (names[:8], names[8:]):
        text = LIBRE + f"board = {files}x4\nmove = step any\nlose = stuck\ncloth = plain\n"
        text += "rank_1 = 1R 2R 3R 4R 5R 6R 7R 8R\nrank_2 = 1r 2r 3r 4r 5r 6r 7r 8r\npieces = "
        text += ", ".join(f"{value} {name}" for value, name in enumerate(half, 1))
        squares = {
            file + rank: (name, rank) for file, name in zip("abcdefgh", half) for rank in "12"
        }
        found = seen_in_grey(variant_on(tmp_path / half[0], text, board), squares)
        seen |= {squares[square]: found[square] for square in squares}
    assert [it for it in names if apart(seen[it, "1"], seen[it, "2"]) < 0.12] == []
    kinds = [it for it in names if it not in ("disc", "stone")]  # which stand in for `piece`
    alike = [
        (one, other, rank)
        for one, other in combinations(kinds, 2)
        for rank in "12"
        if apart(seen[one, rank], seen[other, rank]) < 0.06
    ]
    assert alike == []


@pytest.mark.parametrize("board", ENDS)
def test_each_cloth_is_its_own_and_shows_both_sides_in_grey(board, tmp_path):
    cloths = [*WEAVES.split()[1:-1], *COLOURS.split()]
    grounds = set()
    for cloth in cloths:
        text = (
            LIBRE + f"rank_3 = . X . O\npile = 9\nwin = line 3\npieces = counter\ncloth = {cloth}"
        )
        seen = seen_in_grey(variant_on(tmp_path / cloth, text, board), ("b3", "d3", "f3"))
        assert min(apart(seen["b3"], seen["f3"]), apart(seen["d3"], seen["f3"])) > 0.12, cloth
        grounds.add(tuple(seen["f3"]))
    assert len(grounds) == len(cloths)


@pytest.mark.parametrize("board", ENDS)
@pytest.mark.parametrize("game", ["hex", "reversi", "cascada", "go-captura", "ajedrez-chico"])
def test_each_frame_is_as_if_the_whole_screen_had_been_painted(game, board, tmp_path):
    presses = random.Random(1).choices(["up", "down", "left", "right", "a", "a"], k=14)
    stepwise, whole = (handheld(tmp_path / it, board, game=game, seed=1) for it in "ab")
    stepwise.paints_every_frame = True
    assert pictures(stepwise, presses) == pictures(whole, presses)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("size", ["7x7", "8x8"])
def test_hexagons_are_steered_and_clicked_as_they_lie(size, board, tmp_path):
    machine = variant_on(tmp_path, HEX + size, board)

    def script(pilot):
        screen = pilot.app.screen
        tiles, cursor, zoom = screen.tiles, screen.cursor, screen.stage.zoom
        assert 0 <= tiles.mosaic.area[0] < tiles.mosaic.area[2] <= screen.surround.width * zoom // 2

        def place():
            return tiles.x(cursor.square), tiles.y(cursor.square)

        (x, y), pitch = place(), tiles.cell_width
        yield "up"
        assert (abs(place()[0] - x), place()[1]) == (pitch // 2, y - pitch)
        yield "up"
        assert place() == (x, y - 2 * pitch)
        yield from ["down", "down", "right"]
        assert place() == (x + pitch, y)
        square, pointer = read_square(screen.game.grid, "b6"), Pointer(machine)
        pointer.tap(*((it + pitch // 2) * zoom // 2 for it in (tiles.x(square), tiles.y(square))))
        while pointer.advance(True):
            yield 200
        assert list(screen.match.history) == [square]

    run(machine, script)


@pytest.mark.parametrize(
    ("language", "moved", "took", "refused"),
    [
        ("en", "knight b1-c3", "takes the pawn", "The knight does not move that way."),
        ("es", "caballo b1-c3", "captura el peón", "El caballo no se mueve así."),
    ],
)
def test_captions_and_refusals_name_the_pieces(language, moved, took, refused, tmp_path):
    machine = handheld(tmp_path, game="ajedrez-chico", seats="human,human", lang=language)

    def script(pilot):
        screen = pilot.app.screen
        yield from act(pilot, "b1-c3")
        assert screen.caption.endswith(": " + moved)
        yield from act(pilot, "a5-a4")
        yield from pilot.go_to(read_square(screen.game.grid, "c3"))
        yield from ["a", "select"]
        yield from pilot.go_to(read_square(screen.game.grid, "c4"))
        yield "a"
        assert refused in words(machine)
        yield from ["select", "select", "select"][: 1 + 2 * (not screen.cursor.free)]
        yield from act(pilot, "c3-a4")
        assert screen.caption.endswith(took)

    run(machine, script)

"""Each board gets the files that it uses, and they fit its own drive."""

import pytest

from declarations import wired_pico
from drive_support import NEW_BOARD, add, boot_out, files_of, lay_out, tree, unzipped
from handheld_support import handheld, run
from tapete.build import image
from tapete.build.hardware import DECLARATION, DETECTED, describe
from tapete.commands.bundle import install_of
from tapete.install.parts import Install
from tapete.install.space import DRIVES, footprint
from tapete.simulator.models import MODELS

FORMATTED = NEW_BOARD | {".fseventsd/no_log": b"", "sd/placeholder.txt": b"SD cards"}

SMALL = {"assets/art/2.bin"}
LARGE = {"assets/art/3.bin"}
NEOPIXEL = {"lib/neopixel.mpy"}
BOARDS = {f"assets/boards/{board}.txt" for board in DETECTED}
EVERYTHING = SMALL | LARGE | NEOPIXEL | BOARDS
PYBADGE = {"assets/boards/pybadge.txt"}


def flashed(root, tapete, board, declaration=None):
    """Flash, and give those of the drive's files that not every board has."""
    add(root, {"boot_out.txt": boot_out(board=board)})
    if declaration is not None:
        add(root, {DECLARATION: declaration})
    tapete("flash", "--drive", root)
    assert set(image.device_files()) - EVERYTHING <= set(tree(root))
    return EVERYTHING & set(tree(root))


@pytest.mark.parametrize("board", DETECTED)
def test_an_install_leaves_the_owner_20_kib(root, tapete, board):
    size, cluster = DRIVES[board]
    lay_out(root, FORMATTED | {"boot_out.txt": boot_out(board=board)})
    tapete("flash", "--drive", root)
    used = footprint(files_of(root), cluster)
    free = size - used
    print(f"\n{board}: {used // 1024} KiB used, {free // 1024} KiB free")
    assert free >= install_of(board).room_left(board) >= 20 * 1024


@pytest.mark.parametrize(
    ("board", "declaration", "expected"),
    [
        ("pybadge", None, PYBADGE | SMALL | NEOPIXEL),
        ("hack_club_sprig", None, {"assets/boards/hack_club_sprig.txt"} | SMALL),
        ("pimoroni_picosystem", None, {"assets/boards/pimoroni_picosystem.txt"} | LARGE),
        ("pybadge", b"a = 1\nneopixels =", PYBADGE | SMALL),
        ("pybadge", "Screen: 240 × 240".encode("utf-16"), PYBADGE | LARGE),
        ("raspberry_pi_pico", b"screen = 320X256\nneopixels = GP0 3", SMALL | NEOPIXEL),
        ("has_its_own_display", b"a = D1", SMALL | LARGE),
        ("raspberry_pi_pico", b"screen = 24x240", SMALL | LARGE),
        ("raspberry_pi_pico", None, EVERYTHING),
        ("../games/juego-01", None, EVERYTHING),
        ("pybadge", b"", EVERYTHING),
        ("pybadge", b"screen 240x240", EVERYTHING),
        ("pybadge", b"screen = large", EVERYTHING),
        ("pybadge", b"{\\rtf screen = 240x240", EVERYTHING),
    ],
)
def test_a_board_gets_only_what_it_may_use(root, tapete, board, declaration, expected):
    assert flashed(root, tapete, board, declaration) == expected
    tapete("flash", "--drive", root, "--remove")
    assert set(tree(root)) - {DECLARATION} == set(NEW_BOARD)


@pytest.mark.parametrize(
    ("board", "screen"),
    [(board, None) for board in DETECTED]
    + [("raspberry_pi_pico", size) for size in [(240, 135), (240, 192), (320, 256), (480, 384)]],
)
def test_the_handheld_starts_on_the_files_that_are_chosen_for_it(tmp_path, board, screen):
    declaration = screen and wired_pico("{}x{}".format(*screen)).encode()
    machine = handheld(add(tmp_path, {DECLARATION: declaration} if screen else {}), board)
    hardware = describe(board, MODELS[board].screen, declaration)
    unused = [path for path in machine.drive.files if not hardware.uses(path[1:])]
    assert any("art" in path for path in unused)
    for path in unused:
        del machine.drive.files[path]
    run(machine)


def test_a_changed_declaration_brings_its_files_and_takes_the_others_away(root, tapete):
    flashed(root, tapete, "pybadge")
    first = tree(root)
    assert flashed(root, tapete, "pybadge", b"screen = 240x240") == PYBADGE | LARGE
    assert flashed(root, tapete, "pybadge", b"screen =? 240") == EVERYTHING
    (root / DECLARATION).unlink()
    flashed(root, tapete, "pybadge")
    assert tree(root) == first


def test_the_owner_s_library_stays_where_tapete_needs_none(root, tapete):
    add(root, {"lib/neopixel.mpy": b"theirs"})
    flashed(root, tapete, "hack_club_sprig")
    assert tree(root)["lib/neopixel.mpy"] == b"theirs"


def test_a_bundle_suits_any_board_and_a_flash_trims_it(root, tmp_path, tapete):
    tapete("bundle", tmp_path / "out.zip")
    add(root, unzipped(tmp_path / "out.zip"))
    assert set(tree(root)) >= EVERYTHING
    assert flashed(root, tapete, "pybadge") == PYBADGE | SMALL | NEOPIXEL


def test_the_sprig_holds_every_part_even_if_it_is_formatted_with_larger_clusters(monkeypatch):
    """That is how emulators lay its drive out, and the bench's lap needs every part."""
    monkeypatch.setitem(DRIVES, "hack_club_sprig", (1003 * 1024, 1024))
    program = image.device_files(hardware=describe("hack_club_sprig", (160, 128)))
    assert Install(program, image.example_files()).room_left("hack_club_sprig") >= 4096

"""A drive that is too small gets Tapete without some optional parts, and its owner is told."""

import ast
import shutil
from fnmatch import fnmatchcase

import pytest

from as_built import play_both
from drive_support import NEW_BOARD, add, boot_out, files_of, lay_out, tree, unzipped
from handheld.library.shelves import PUZZLES
from handheld.saves.progress import Progress
from handheld.screens.lobby.catalogue import GUIDE, RESULTS
from handheld.texts import Texts
from handheld_support import assert_legible, handheld, position, run, texts
from tapete.build import image, origins
from tapete.build.hardware import DETECTED, describe
from tapete.commands.bundle import install_of
from tapete.games import LANGUAGES, SHELF
from tapete.install import parts
from tapete.install.manifest import STAMP
from tapete.install.parts import PARTS, Install
from tapete.install.space import DRIVES
from tapete.web.worker import installer

BOARD = "pajenicko_picopad"
ABSENT_GAMES = [game for part in PARTS for game in part.games.split()]


def without_first(count):
    install = Install(
        image.device_files(hardware=describe(BOARD, (320, 240))), image.example_files()
    )
    for part in PARTS[:count]:
        install = install.without(part)
    return install


@pytest.fixture
def with_room_for(monkeypatch):
    """Resize the PicoPad's drive, so that it keeps the promise exactly without so many parts."""

    def resize(count, short_by=0):
        size, cluster = DRIVES[BOARD]
        size += parts.PROMISED - without_first(count).room_left(BOARD) - short_by
        monkeypatch.setitem(DRIVES, BOARD, (size, cluster))

    return resize


@pytest.fixture
def picopad(root):
    return lay_out(root, NEW_BOARD | {"boot_out.txt": boot_out(board=BOARD)})


def with_assets_of(drive, folder):
    """Make a PicoPad that has the save in `folder`, and just the assets that are on `drive`."""
    machine = handheld(folder, BOARD, seed=1)
    files = machine.drive.files
    for name in [name for name in files if name.startswith("/assets/")]:
        del files[name]
    files |= {"/" + name: it for name, it in files_of(drive).items() if name.startswith("assets/")}
    return machine


@pytest.mark.parametrize("count", range(len(PARTS)))
@pytest.mark.slow
def test_no_more_is_left_out_than_keeps_the_promise(with_room_for, count):
    with_room_for(count)
    assert install_of(BOARD).left_out == PARTS[:count]
    with_room_for(count, short_by=512)
    assert install_of(BOARD).left_out == PARTS[: count + 1]


@pytest.mark.parametrize("board", [None, *sorted(set(DETECTED) - {BOARD})])
def test_other_boards_lose_nothing(board):
    assert install_of(board).notice() == ""


def test_flash_the_zip_and_the_page_say_the_same(with_room_for, picopad, tmp_path, tapete):
    with_room_for(2)
    notice = "This board's drive is small, so Tapete leaves out the puzzles; the example files."
    assert notice in tapete("flash", "--drive", picopad)
    assert notice in tapete("bundle", tmp_path / "it.zip", "--board", BOARD)
    assert installer.left_out(BOARD) == [notice]
    assert unzipped(tmp_path / "it.zip")[STAMP] == tree(picopad)[STAMP]
    assert origins.is_own_stamp(tree(picopad)[STAMP][:6].decode())
    tapete("trace", "a0:1", "--drive", picopad)
    assert "up to date" in tapete("flash", "--drive", picopad)


def test_an_upgrade_takes_parts_away_and_brings_them_back(with_room_for, picopad, tapete):
    with_room_for(0)
    assert "leaves out" not in tapete("flash", "--drive", picopad)
    whole = tree(add(picopad, {"variants/ventaja.txt": b"based_on = 1 # edited"}))
    with_room_for(len(PARTS))
    tapete("flash", "--drive", picopad)
    assert {"assets/puzzles.bin", "variants/fortaleza.txt"}.isdisjoint(tree(picopad))
    assert tree(picopad)["variants/ventaja.txt"] == whole["variants/ventaja.txt"]
    with_room_for(0)
    tapete("flash", "--drive", picopad)
    assert without_first(0).program.items() <= tree(picopad).items()
    with_room_for(len(PARTS))
    tapete("flash", "--drive", picopad)
    tapete("flash", "--drive", picopad, "--remove")
    assert set(tree(picopad)) == {*NEW_BOARD, "variants", "variants/ventaja.txt"}


@pytest.mark.parametrize("count", range(1, len(PARTS) + 1))
def test_no_file_that_stays_starts_by_importing_one_that_goes(count):
    gone = {file.lower() for part in PARTS[:count] for file in part.code()}
    for module in image.rewritten().values():
        if module.file.replace(".py", ".mpy") not in gone:
            imports = (it for it in ast.parse(module.source).body if isinstance(it, ast.ImportFrom))
            assert gone.isdisjoint(f"ovl/{it.module}.mpy" for it in imports)


def test_the_files_of_a_part_have_no_other_screen():
    for part in PARTS:
        code = {file.lower().replace(".mpy", ".py") for file in part.code()}
        assert bool(code) == bool(part.modules)
        places = (
            at for it in image.rewritten().values() if it.file in code for at in it.places.values()
        )
        for module in {image.module_name(it.file) for it in places if "/screens/" in it.file}:
            is_its_own = any(fnmatchcase(module, pattern) for pattern in part.modules.split())
            assert is_its_own or module.endswith(("base", "rows")), module  # their helpers move


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_parts_words_go(tmp_path, language):
    whole, lean = (
        Texts(str(add(tmp_path / str(count), without_first(count).program) / "assets"), language)
        for count in (0, len(PARTS))
    )
    patterns = [pattern for part in PARTS for pattern in part.words.split()]
    names = parts.word_names()
    for name in names:
        goes = any(fnmatchcase(name, pattern) for pattern in patterns)
        assert lean.find(name) == ("" if goes else whole.find(name))
    assert all(any(fnmatchcase(name, pattern) for name in names) for pattern in patterns)


def test_a_player_meets_no_trace_of_a_part_and_the_save_keeps_its_progress(
    with_room_for, picopad, tmp_path, tapete
):
    saved, seen = tmp_path / "saved", {}

    def with_everything(pilot):
        yield from pilot.open("doubtful.txt")
        assert pilot.screen == "notice"
        while pilot.screen != "menu":
            yield "b"
        yield from pilot.start("halma")
        yield from pilot.play(3)
        seen["halma"] = position(pilot.machine)
        yield from pilot.pause("quit")
        yield from pilot.open_puzzles("juego-01")
        yield from "aa"
        yield from pilot.solve()
        assert "Solved!" in texts(pilot.machine)

    def without_any(pilot):
        machine = pilot.machine
        while pilot.screen != "menu":
            yield "b"
        entries = set()
        assert PUZZLES not in pilot.app.screen.shelves
        for _ in pilot.app.screen.shelves:
            yield "right"
            entries.update(pilot.entries())
        assert entries & {GUIDE, RESULTS, *SHELF} == set(SHELF) - set(ABSENT_GAMES)
        yield from pilot.point_at("juego-01")
        assert "Puzzles: 1" in texts(machine)
        yield "start"
        assert "results" not in pilot.row_keys()
        yield "b"
        yield from pilot.open("doubtful.txt")
        assert pilot.screen == "setup"
        yield "b"
        yield from pilot.set_up("juego-01")
        assert {"puzzles", "house"}.isdisjoint(pilot.row_keys())
        assert_legible(machine)
        while pilot.screen in ("setup", "help"):
            yield "a"
        yield from pilot.play(2)
        yield from pilot.pause("resign")
        while pilot.screen != "afterwards":
            yield "a"
        assert "review" not in pilot.row_keys()
        yield from pilot.choose("quit")
        yield from pilot.open_table("halma", "b")
        yield from pilot.choose("new")
        assert "Halma" in texts(machine)
        assert pilot.screen == "setup"
        yield "b"
        yield from pilot.open_table("halma")
        assert position(machine) == seen["halma"]

    def with_everything_again(pilot):
        yield "a"
        assert position(pilot.machine) == seen["halma"]
        assert Progress(pilot.app.profile, "juego-01").is_solved(0)

    add(saved, {"variants/doubtful.txt": b"based_on = 1\nname = Mine # jumps = yes"})
    run(handheld(saved, BOARD), with_everything)
    with_room_for(len(PARTS))
    tapete("flash", "--drive", picopad)
    copy = shutil.copytree(saved, tmp_path / "copy")
    source, built = with_assets_of(picopad, saved), with_assets_of(picopad, copy)
    gone = [it for it in image.rewritten() if f"ovl/{it.upper()}.MPY" in without_first(0).program]
    gone = [it for it in gone if f"ovl/{it.upper()}.MPY" not in tree(picopad)]
    assert gone
    play_both(source, built, without_any, lacking=gone)
    run(handheld(copy, BOARD), with_everything_again)

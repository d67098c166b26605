"""On a real FAT volume: the power goes at each point of the board's writes."""

import itertools
import json
from functools import cache
from pathlib import Path

import pytest

from fat_board import (
    PICOPAD,
    PYBADGE,
    SAVE,
    SETTINGS,
    actions_kept,
    assert_whole,
    image_of,
    installed,
    neighbours,
    program,
)
from handheld.saves import format as savefile
from handheld.stack_size import with_line
from tapete.build.image import BLANK_SAVE
from tapete.install.saves import BLANK, OLDER
from tapete.simulator.flash import SECTOR, Fuse

SAMPLES = Path(__file__).parents[2] / "samples"
BEFORE, IN_THE_MIDDLE = 0, 1  # of an erase's three points. Its last is the next one's first.


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def cuts(*moments):
    """Give a fuse for those moments of each erase, until one of them has not blown."""
    for erase in itertools.count():
        for moment in moments:
            fuse = Fuse(3 * erase + moment, garbage=bool(erase % 2))
            yield fuse
            if not fuse.blown:
                assert erase, "nothing was written"
                return


def everything(model, skew):
    return program(model) | neighbours(skew)


PLACES = [
    (PICOPAD, 5),
    slow(PYBADGE, 0),
    slow(PYBADGE, 4),
    *(slow(PICOPAD, it) for it in (0, 3, 4)),
]


@pytest.mark.parametrize(("model", "skew"), PLACES)
def test_a_cut_in_play_costs_at_most_the_last_action(model, skew, new_board):
    for fuse in cuts(IN_THE_MIDDLE):
        board, finished = new_board(model, installed(model, skew)), 0
        board.switch_on(fuse)
        while finished < savefile.SLOTS and board.act() and board.running:
            finished += 1
        board.switch_on()
        assert actions_kept(board) in (finished, finished + 1)
        assert_whole(board.volume, everything(model, skew))


@pytest.mark.parametrize(("model", "skew"), PLACES)
def test_cuts_while_a_table_is_put_away_and_while_that_is_mended_lose_none(model, skew, new_board):
    def go_to(game, fuse=None):
        board.settings["TAPETE_GAME"] = game
        board.switch_on(fuse)

    board, matches = new_board(model, installed(model, skew)), {}
    for game in ("juego-01", "juego-02", "juego-04"):
        go_to(game)
        board.press("a", "a")
        matches[game] = board.saved()[1]
    image, mended = bytes(board.flash.stored), 0
    for fuse in cuts(IN_THE_MIDDLE):
        board = new_board(model, image)
        go_to("juego-05", fuse)
        go_to("juego-04", Fuse(IN_THE_MIDDLE))
        for game, match in matches.items():
            go_to(game)
            assert board.saved()[1] == match
        mended += board.resets
        assert_whole(board.volume, everything(model, skew))
    assert mended >= 3  # a cell, its parity and a slot


@cache
def unzipped(model, settings=SETTINGS):
    """Give a drive with no save, and with holes of many sizes between the owner's files."""
    theirs = {f"{it:02}.txt": bytes([it]) * SECTOR * (1 + it % 3) for it in range(20)}
    deleted = dict.fromkeys(list(theirs)[::2])
    files = program(model) | {"settings.toml": settings}
    kept = {name: theirs[name] for name in theirs if name not in deleted}
    return image_of(model, theirs, files, deleted), program(model) | kept


def is_in_one_piece(volume):
    sectors = volume.sectors(SAVE)
    return sectors == list(range(sectors[0], sectors[-1] + 1))


@pytest.mark.parametrize("model", [PYBADGE, PICOPAD])
def test_a_missing_save_is_made_in_one_piece_on_a_drive_full_of_holes(model, new_board):
    image, files = unzipped(model)
    board = new_board(model, image)
    board.switch_on()
    assert actions_kept(board) == 0
    assert is_in_one_piece(board.volume)
    assert_whole(board.volume, files)
    assert set(board.volume.files()) - set(files) == {SAVE, "settings.toml"}


@pytest.mark.slow
@pytest.mark.parametrize("model", [PYBADGE, PICOPAD])
def test_a_cut_between_two_erases_while_it_is_made_costs_at_most_some_room(model, new_board):
    image, files = unzipped(model)
    for fuse in cuts(BEFORE):
        board = new_board(model, image)
        board.switch_on(fuse)
        board.switch_on()
        faults = board.volume.faults()
        assert board.act() or (model == PICOPAD and "Reclaimed" in faults)
        assert files.items() <= board.volume.files().items()
        assert "share" not in faults


def test_no_cut_between_two_erases_loses_the_owner_s_settings(new_board):
    theirs = b'CIRCUITPY_WIFI_SSID = "home"\n'
    image = image_of(PICOPAD, {SAVE: BLANK_SAVE}, program(PICOPAD) | {"settings.toml": theirs})
    for fuse in cuts(BEFORE):
        board = new_board(PICOPAD, image)
        board.switch_on(fuse)
        board.switch_on()
        assert board.volume.read("settings.toml") == with_line(theirs)


@pytest.mark.parametrize(
    ("sample", "part", "by_flash"),
    [
        ("save-1-played", "file", True),
        ("save-2-played", "file", False),
        slow("save-2-played", "nvm", True),
        slow("save-1-played", "nvm", True),
        slow("save-2", "file", True),
        slow("save-2-played", "nvm", False),
    ],
)
def test_no_cut_loses_a_save_of_an_older_format(sample, part, by_flash, new_board):
    """Where the cut has damaged the drive itself, the player formats it and installs again.

    A PicoPad with files of its owner's has no room for both saves, so it gets no blank one.
    """
    model = PYBADGE if by_flash else PICOPAD
    expected = json.loads((SAMPLES / f"{sample}.json").read_text(encoding="utf-8"))
    expected = expected.get(part, expected)
    nvm = (SAMPLES / f"{sample}.nvm").read_bytes() if part == "nvm" else b""
    files = program(model) | {"settings.toml": SETTINGS, "mine.txt": bytes(16_000)}
    older = {OLDER: (SAMPLES / f"{sample}.bin").read_bytes()}
    image = image_of(model, files | older, *[{BLANK: BLANK_SAVE}] * by_flash)

    def switched_on(image, nvm, fuse=None):
        board = new_board(model, image, nvm)
        board.settings = {}
        board.switch_on(fuse)
        return board

    board = switched_on(image, nvm)
    whole, kept = board.saved(), board.volume.files()
    assert (SAVE in kept, OLDER in kept) == (True, by_flash)
    assert whole[0]["table"][7] == expected["table"]["seed"]
    for fuse in cuts(IN_THE_MIDDLE):
        board = switched_on(image, nvm, fuse)
        is_damaged = board.volume.faults() or not files.items() <= board.volume.files().items()
        drive = installed(model) if is_damaged else bytes(board.flash.stored)
        assert switched_on(drive, board.nvm[:]).saved() == whole

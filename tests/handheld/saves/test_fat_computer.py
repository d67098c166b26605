"""On a real FAT volume: a computer changes the drive while the board plays.

`Board` fails any test in which `code.py` writes a sector that is not the save's.
"""

import random

import pytest

from fat_board import (
    FOLDER,
    PICOPAD,
    PYBADGE,
    SAVE,
    Computer,
    actions_kept,
    assert_whole,
    neighbours,
    program,
)
from handheld.saves.format import MARK
from tapete.build.image import BLANK_SAVE
from tapete.install.manifest import STAMP, UNFINISHED
from tapete.simulator.flash import SECTOR

EJECT = "Eject, then press A"
OPENING = 3  # actions, after which the newest record is in the first slot


def noise(sectors):
    return random.Random(sectors).randbytes(sectors * SECTOR)


def add_a_file(computer):
    computer.write("variants.zip", noise(9))


def add_a_file_beside_it(computer):
    computer.write(f"{FOLDER}/.DS_Store", noise(2))


def delete_it(computer):
    computer.delete(SAVE)


def reuse_some_of_it(computer):
    """The new chain of clusters ends between the newest record and the next."""
    computer.delete(SAVE)
    computer.write("short.txt", noise(16))


def reuse_all_of_it(computer):
    computer.delete(SAVE)
    computer.write("long.txt", noise(140))


def reuse_it_for_another_save(computer):
    computer.delete(SAVE)
    computer.write("backup.bin", BLANK_SAVE)


def reuse_its_folder(computer):
    computer.delete(FOLDER)
    computer.write("long.txt", noise(140))


def move_it(computer):
    computer.move(SAVE, "kept.bin")


def move_its_folder(computer):
    computer.move(FOLDER, "kept")


def reuse_its_entry(computer):
    computer.move(SAVE, "kept.bin")
    computer.write(f"{FOLDER}/notes.txt", noise(1))
    computer.move("kept.bin", SAVE)


def give_it_a_new_folder(computer):
    computer.make_folder("new")
    computer.move(SAVE, "new/save.bin")
    computer.delete(FOLDER)
    computer.write("notes.txt", noise(2))
    computer.move("new", FOLDER)


def replace_it(computer, content):
    computer.write(SAVE, content)
    del computer.files[SAVE]  # it is the board's now


def put_a_copy_in_its_place(computer):
    computer.write("copy.bin", computer.board.volume.read(SAVE))
    del computer.files["copy.bin"]
    computer.delete(SAVE)
    computer.move("copy.bin", SAVE)


def swap_it_for_a_copy(computer):
    """Both have the same records, so only a write tells them apart."""
    computer.move(SAVE, "kept.bin")
    replace_it(computer, computer.board.volume.read(SAVE))


def put_back_a_blank(computer):
    replace_it(computer, BLANK_SAVE)


def cut_it_short(computer):
    replace_it(computer, computer.board.volume.read(SAVE)[: 30 * SECTOR])


CHANGES = [
    add_a_file,
    add_a_file_beside_it,
    delete_it,
    reuse_some_of_it,
    reuse_all_of_it,
    reuse_it_for_another_save,
    reuse_its_folder,
    move_it,
    move_its_folder,
    reuse_its_entry,
    give_it_a_new_folder,
    put_a_copy_in_its_place,
    swap_it_for_a_copy,
    put_back_a_blank,
    cut_it_short,
]

# What has reached the board when it next writes. The rest comes with the eject.
ARRIVALS = {
    "all": lambda computer: computer.unsent(),
    "fat": lambda computer: computer.unsent("fat"),
    "late data": lambda computer: computer.unsent("data")[16:],
    "data": lambda computer: computer.unsent("data"),
    "folders": lambda computer: computer.unsent("folders"),
    "fat, data": lambda computer: computer.unsent("fat", "data"),
    "fat, folders": lambda computer: computer.unsent("fat", "folders"),
    "data, folders": lambda computer: computer.unsent("data", "folders"),
}
USUAL = {(it, "all") for it in CHANGES} | {
    (reuse_some_of_it, "fat"),
    (reuse_all_of_it, "late data"),
    (reuse_it_for_another_save, "data"),
    (reuse_its_folder, "data"),
}
CASES = [
    pytest.param(change, arrival, marks=[] if (change, arrival) in USUAL else pytest.mark.slow)
    for change in CHANGES
    for arrival in ARRIVALS
    if "data" not in arrival or change not in (delete_it, move_it, move_its_folder)
    if (change, arrival) != (reuse_it_for_another_save, "late data")  # which has a test of its own
]


def in_mid_game(new_board, model=PYBADGE):
    board = new_board(model)
    board.switch_on()
    computer = Computer(board)
    board.press(*"a" * OPENING)
    return board, computer


def model_for(change):
    """The PicoPad's drive has no room for a second save, nor for a long file beside one."""
    small = (add_a_file, delete_it, reuse_some_of_it, give_it_a_new_folder, put_back_a_blank)
    return PICOPAD if change in small else PYBADGE


def assert_all_is_well(board, computer, actions):
    assert actions_kept(board) == actions
    assert_whole(board.volume, program(board.model) | neighbours() | computer.files)


def restart_if_not_saving(board):
    """Count the actions that it takes to find out. A write to a copy is noticed only after it."""
    if not [board.act(), board.act()][-1]:
        board.press("start", "down", "a", "a")
        assert board.resets
    return 2


@pytest.mark.parametrize(("change", "arrival"), CASES)
def test_play_goes_on_and_the_restart_loses_nothing(change, arrival, new_board):
    board, computer = in_mid_game(new_board, model_for(change))
    change(computer)
    computer.send(ARRIVALS[arrival](computer))
    board.press(*"aaa")
    computer.eject()
    assert_all_is_well(board, computer, OPENING + 3 + restart_if_not_saving(board))


@pytest.mark.parametrize(("change", "arrival"), CASES)
def test_ctrl_c_closes_the_file_only_if_that_is_safe(change, arrival, new_board):
    board, computer = in_mid_game(new_board, model_for(change))
    change(computer)
    computer.send(ARRIVALS[arrival](computer))
    board.ctrl_c()
    if board.running:
        assert EJECT in board.console
        computer.eject()
        board.press("a")
        assert_all_is_well(board, computer, OPENING)
    else:
        computer.eject()
        assert_whole(board.volume, neighbours() | computer.files)


@pytest.mark.parametrize("change", [cut_it_short, reuse_all_of_it, put_a_copy_in_its_place])
def test_after_ctrl_d_the_file_is_not_trusted_for_having_been_there(change, new_board):
    board, computer = in_mid_game(new_board)
    board.ctrl_c()
    change(computer)
    computer.send(computer.unsent() if change is cut_it_short else ARRIVALS["late data"](computer))
    board.ctrl_d()
    board.press(*"aaa")
    computer.eject()
    assert_whole(board.volume, neighbours() | computer.files)


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(it, marks=pytest.mark.slow) for it in range(2, 20))]
)
def test_its_sectors_may_arrive_in_any_order_between_any_two_writes(seed, new_board):
    """On the way to the menu, the board also writes a cell and its parity."""
    chance = random.Random(seed)
    change = chance.choice(CHANGES)
    board, computer = in_mid_game(new_board, model_for(change))
    change(computer)
    sectors = computer.unsent()
    chance.shuffle(sectors)
    parts = [[]] * chance.randrange(4) + [sectors[it::3] for it in range(3)]
    board.after_sync = [lambda part=part: computer.send(part) for part in parts]
    board.press("a", "start", "up", "a")
    board.wait()
    board.ctrl_c()
    board.after_sync = []
    computer.eject()
    if board.running:
        board.press("a")
        assert actions_kept(board) == OPENING + 1
    assert_whole(board.volume, neighbours() | computer.files)


@pytest.mark.parametrize("sector", [MARK.ljust(SECTOR), MARK.rjust(SECTOR)], ids=["start", "end"])
def test_a_sector_with_only_one_of_the_marks_is_not_taken_for_its_own(sector, new_board):
    board, computer = in_mid_game(new_board)
    computer.delete(SAVE)
    computer.write("marks.txt", sector * 40)
    computer.send(ARRIVALS["late data"](computer))
    assert not board.act()


def test_another_save_half_way_into_its_clusters_is_the_one_file_that_it_may_change(new_board):
    """Those sectors have the marks, and the newest record is still there."""
    board, computer = in_mid_game(new_board)
    reuse_it_for_another_save(computer)
    computer.send(ARRIVALS["late data"](computer))
    board.act()
    computer.eject()
    del computer.files["backup.bin"]
    assert_all_is_well(board, computer, OPENING + 1 + restart_if_not_saving(board))


def test_other_files_come_and_go_between_all_its_writes_and_saving_never_stops(new_board):
    board, computer = in_mid_game(new_board, PICOPAD)
    chance = random.Random(1)

    def churn():
        name = f"game number {chance.randrange(3)}.txt"
        if name in computer.files and chance.randrange(2):
            computer.delete(name)
        else:
            computer.write(name, noise(chance.randint(1, 9)))
        computer.send([it for it in computer.unsent() if chance.randrange(2)])

    board.after_sync = [churn] * 10
    assert all(board.act() for _ in range(10))
    computer.eject()
    board.switch_on()
    assert_all_is_well(board, computer, OPENING + 10)


@pytest.mark.parametrize("change", [reuse_all_of_it, reuse_its_folder, delete_it])
@pytest.mark.parametrize("arrival", ["fat", "data", "folders"])
def test_after_a_cut_with_the_computer_half_way_the_board_saves_again(change, arrival, new_board):
    """What the computer had not finished is lost, and `fsck` would say so."""
    board, computer = in_mid_game(new_board)
    change(computer)
    computer.send(ARRIVALS[arrival](computer))
    board.switch_on()
    assert actions_kept(board) in (0, OPENING)
    assert {name: board.volume.read(name) for name in neighbours()} == neighbours()


@pytest.mark.parametrize("model", [PYBADGE, PICOPAD])
def test_an_upgrade_in_mid_game_goes_on_with_it_and_needs_no_reset(model, new_board):
    board, computer = in_mid_game(new_board, model)
    computer.write(STAMP, UNFINISHED)
    computer.eject()
    board.wait()
    assert "half installed" in board.console
    computer.write("code.py", program(model)["code.py"] + b"# newer\n")
    computer.write(STAMP, b"newer\n")
    computer.eject()
    board.ctrl_c()  # as the firmware's own reload does
    board.ctrl_d()
    # To note that it has read the save, it writes that entry again: as it was before the close.
    computer.send(computer.view.sectors(FOLDER)[:1])
    assert (actions_kept(board), board.resets) == (OPENING, 0)
    assert_whole(board.volume, neighbours() | computer.files)


def test_an_editor_s_several_ctrl_cs_lead_to_the_console_even_in_the_middle_of_writes(new_board):
    board, computer = in_mid_game(new_board)
    board.after_sync = [lambda: "KeyboardInterrupt"] * 3
    board.act()
    assert not board.running
    board.ctrl_d()
    assert_all_is_well(board, computer, OPENING + 1)


def test_an_error_while_it_checks_does_not_let_python_close_the_file(new_board):
    board, computer = in_mid_game(new_board)
    reuse_its_entry(computer)
    computer.eject()
    board.after_sync = [lambda: "MemoryError"]
    board.ctrl_c()
    assert EJECT in board.console
    board.press("a")
    assert_all_is_well(board, computer, OPENING)


def test_while_it_waits_for_an_eject_only_a_resets(new_board):
    board, computer = in_mid_game(new_board)
    add_a_file_beside_it(computer)
    computer.write(STAMP, UNFINISHED)
    computer.eject()
    board.wait()
    board.press("left", "b", "start")
    board.ctrl_c()
    assert (EJECT in board.console, board.resets) == (True, 0)
    board.press("a")
    assert board.resets == 1

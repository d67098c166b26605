"""What the player sees when a computer changes the save file, and what the restart keeps."""

import os
import shutil

import pytest

from handheld.saves import format as savefile
from handheld.saves.records import unpack
from handheld_support import handheld, position, results, run, save_of, sprites, words
from tapete.build.image import BLANK_SAVE
from tapete.simulator.drive import STAMP
from tapete.simulator.flash import Fuse

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows cannot delete an open file")

ONCE_NVM_IS_WRITTEN = 5  # the last of the three points in the second of its two sectors

CHANGES = {
    "deleted": lambda save: save.unlink(),
    "folder deleted": lambda save: shutil.rmtree(save.parent),
    "moved": lambda save: save.rename(save.parents[1] / "kept.bin"),
    "emptied": lambda save: save.write_bytes(b""),
    "blanked": lambda save: save.write_bytes(BLANK_SAVE),
    "overwritten": lambda save: save.write_bytes(b"x" * len(BLANK_SAVE)),
}


def on_usb(folder, board="pybadge", fuse=None, **settings):
    machine = handheld(folder, board, fuse, **settings)
    machine.runtime.usb_connected = True
    return machine


def drive_of(folder):
    files = (it for it in folder.rglob("*") if it.is_file() and ".simulator" not in it.parts)
    return {it: it.read_bytes() for it in files}


def lose_one_and_begin_another(pilot):
    yield from pilot.start("juego-04")
    yield from pilot.pause("resign")
    yield from pilot.play_again()
    yield from pilot.play(2)


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
@pytest.mark.parametrize("change", CHANGES)
def test_the_player_is_told_plays_on_and_loses_nothing_by_the_restart(change, board, tmp_path):
    machine = on_usb(tmp_path, board, seats="human,easy")

    def script(pilot):
        yield from lose_one_and_begin_another(pilot)
        CHANGES[change](save_of(tmp_path))
        theirs = drive_of(tmp_path)
        yield from pilot.play(3)
        assert "save-failed" in sprites(machine)
        before = position(machine)
        yield "start"
        assert "The save file was changed" in words(machine)
        yield from pilot.choose("reset")
        assert "eject the drive" in words(machine)
        assert (drive_of(tmp_path), machine.nvm.erases, machine.drive.hazards) == (theirs, 0, [])
        yield from ["a", "a"]
        assert (machine.resets, position(machine)) == (1, before)
        assert results(pilot.app.profile, "juego-04") == [0, 1, 0, 0, 0, 0]
        yield from pilot.pause("undo")
        assert "save-failed" not in sprites(machine)

    run(machine, script)
    later = handheld(tmp_path, board)
    run(later)
    assert position(later) == position(machine)


def test_a_save_that_is_put_back_keeps_its_own_tables_and_results_too(tmp_path):
    backup = handheld(tmp_path / "backup", seats="human,hard")
    run(backup, lose_one_and_begin_another)
    machine = on_usb(tmp_path / "drive")

    def script(pilot):
        yield from pilot.start("juego-01")
        shutil.copy(save_of(tmp_path / "backup"), save_of(tmp_path / "drive"))
        yield from pilot.play(2)
        before = position(machine)
        yield from pilot.pause("reset")
        yield from ["a", "a"]
        assert position(machine) == before
        assert results(pilot.app.profile, "juego-04") == [0, 0, 0, 0, 0, 1]
        yield from pilot.pause("quit")
        yield from pilot.open("juego-04")
        assert position(machine) == position(backup)

    run(machine, script)


def test_a_cut_at_any_point_after_that_restart_loses_nothing(tmp_path):
    first = on_usb(tmp_path / "base", game="juego-04")

    def script(pilot):
        save_of(tmp_path / "base").write_bytes(BLANK_SAVE)
        yield from pilot.play(3)
        yield from pilot.pause("reset")
        first.fuse.points = ONCE_NVM_IS_WRITTEN
        yield "a"

    run(first, script)
    for point in range(100):
        folder = shutil.copytree(tmp_path / "base", tmp_path / str(point))
        cut = handheld(folder, fuse=Fuse(point))
        run(cut)
        run(later := handheld(folder))
        assert position(later) == position(first)
        if cut.fuse.points >= 0:
            break
    assert 6 <= point < 99


def test_what_nvm_carried_to_a_flat_battery_does_not_come_back_over_later_play(tmp_path):
    machine = on_usb(tmp_path, game="juego-04")

    def carry(pilot):
        save_of(tmp_path).write_bytes(BLANK_SAVE)
        yield from pilot.play(1)
        yield from pilot.pause("reset")
        machine.fuse.points = ONCE_NVM_IS_WRITTEN
        yield "a"

    def charge_and_play(pilot):
        assert "save-failed" in sprites(flat)
        flat.hardware.set_battery(3.9)
        yield from [2000, "a"]
        yield from pilot.play(3)

    run(machine, carry)
    assert unpack([machine.nvm[0:512], machine.nvm[512:1024]])
    flat = handheld(tmp_path)
    flat.instrument = lambda fakes: flat.hardware.set_battery(2.9)
    run(flat, charge_and_play)
    run(later := handheld(tmp_path))
    assert position(later) == position(flat) != position(machine)


def test_a_game_that_cannot_be_put_away_is_not_left_unasked(tmp_path):
    def script(pilot):
        yield from pilot.start("juego-04")
        save_of(tmp_path).unlink()
        yield from pilot.play(1)
        yield from pilot.pause("quit")
        yield from pilot.open("juego-01")
        yield "a"
        assert "Five in a Row cannot be saved" in words(pilot.machine)

    run(on_usb(tmp_path), script)


def test_an_upgrade_in_mid_game_closes_the_file_and_goes_on(tmp_path):
    machine = on_usb(tmp_path)

    def script(pilot):
        yield from pilot.start("juego-04")
        yield from pilot.play(3)
        before = position(machine)
        machine.drive.files[STAMP] = b"newer\n"
        yield from [1500, "a"]
        assert (machine.reloads, machine.resets, position(machine)) == (1, 0, before)
        yield from pilot.play(1)
        assert "save-failed" not in sprites(machine)

    run(machine, script)


@pytest.mark.parametrize("event", ["upgrade", "ctrl-c"])
def test_a_file_that_may_not_be_closed_is_left_by_a_reset_after_an_eject(event, tmp_path):
    machine = on_usb(tmp_path)

    def interrupt():
        raise KeyboardInterrupt

    def script(pilot):
        yield from pilot.start("juego-04")
        save_of(tmp_path).unlink()
        yield from pilot.play(3)
        before = position(machine)
        if event == "upgrade":
            machine.drive.files[STAMP] = b"newer\n"
        else:
            pilot.app.screen.tick = interrupt
        yield 3000
        assert "Eject, then press A" in machine.console[0]
        assert (machine.resets, machine.drive.hazards) == (0, [])
        yield "a"
        assert (machine.resets, machine.reloads, position(machine)) == (1, 0, before)

    run(machine, script)


@pytest.mark.parametrize("usb", [False, True])
def test_if_boot_py_has_not_run_since_the_install_it_restarts_before_play(usb, tmp_path):
    machine = handheld(tmp_path)
    save_of(tmp_path).rename(tmp_path / savefile.BLANK[1:])
    machine.runtime.run_reason, machine.runtime.usb_connected = "reload", usb
    power_on = machine.run
    machine.run = lambda sleeper: power_on(sleeper, ["code.py"])

    def script(pilot):
        if usb:
            yield "b"
            assert "Tapete is installed, and must restart" in words(machine)
            yield "a"
        assert (machine.resets, pilot.screen) == (1, "menu")
        assert [it.name for it in save_of(tmp_path).parent.iterdir()] == ["save.bin"]

    run(machine, script)

"""Switching off, at any moment."""

import random
import shutil

import pytest

from engine.actions import PASS, THROWN
from handheld.saves import format as savefile
from handheld.table import Table
from handheld_support import handheld, position, run, save_of, sprites, texts, variant_on, words
from tapete import state
from tapete.build.image import BLANK_SAVE
from tapete.games import BUILTINS, load_rules
from tapete.simulator.autopilot import LAST_GAME
from tapete.simulator.flash import SECTOR, Fuse

RP2 = "pimoroni_picosystem"


def restarted(folder, board="pybadge"):
    machine = handheld(folder, board, lang=None)
    run(machine)
    return machine


def plant(folder, table):
    """Have the handheld save a table, whatever is in it."""

    def script(pilot):
        pilot.app.profile.table = table
        pilot.app.profile.save()
        yield 100

    run(handheld(folder), script)
    return handheld(folder, lang=None)


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_game_goes_on_exactly_where_it_was_and_can_still_be_undone(game, tmp_path):
    positions = []

    def before(pilot):
        yield from pilot.start(game)
        for _ in range(7):
            positions.append(position(pilot.machine))
            yield from pilot.play(1)
        positions.append(position(pilot.machine))

    def after(pilot):
        assert pilot.screen == "resume"
        yield "a"
        assert position(pilot.machine) == positions[-1]
        yield from pilot.pause("undo")
        assert position(pilot.machine) in positions[-3:-1]

    first = handheld(tmp_path, seed=5)
    run(first, before)
    assert first.drive.hazards == []
    run(handheld(tmp_path), after)


def test_the_deal_is_saved_before_any_press(tmp_path):
    machine = handheld(tmp_path, game="juego-02", seed=9)
    run(machine)
    assert position(restarted(tmp_path)) == position(machine)


def test_the_dice_after_a_restart_are_those_that_would_have_come(tmp_path):
    whole = handheld(tmp_path / "whole", game="caballo-blanco", seed=1)
    run(whole, lambda pilot: ["b"] * 10 + ["a"] * 6)
    run(
        handheld(tmp_path / "cut", game="caballo-blanco", seed=1),
        lambda pilot: ["b"] * 10 + ["a"] * 3,
    )
    resumed = handheld(tmp_path / "cut")
    run(resumed, lambda pilot: ["a"] * 4)
    assert position(resumed) == position(whole)


def test_a_variant_s_game_outlives_its_file(tmp_path):
    machine = variant_on(tmp_path, "name = Ñandú\nbased_on = 4\nboard = 5x5", seed=1)
    run(machine, lambda pilot: pilot.play(3))
    later = handheld(tmp_path)

    def script(pilot):
        assert "Ñandú" in texts(later)
        yield "a"
        assert position(later) == position(machine)

    run(later, script)


def test_settings_seats_and_tally_last_and_a_finished_game_is_not_offered(tmp_path):
    def first(pilot):
        assert pilot.screen == "language"
        yield from pilot.choose("es")
        yield from ["b", "start"]
        yield from pilot.choose("brightness", "left")
        yield "b"
        yield from pilot.open("juego-04")
        yield from pilot.choose("1", "right")
        yield from pilot.choose("play")
        yield "a"
        yield from pilot.pause("resign")

    def second(pilot):
        machine = pilot.machine
        assert (pilot.screen, position(machine), machine.display.brightness) == ("menu", None, 0.45)
        yield from pilot.open(LAST_GAME)
        table = pilot.app.profile.table
        assert (table.players, table.tally, table.level(0)) == (["human", "easy"], [0, 1], "easy")
        assert "Mazo" in texts(machine)

    run(handheld(tmp_path, lang=None), first)
    run(handheld(tmp_path, lang=None), second)


@pytest.mark.parametrize("garbage", [False, True])
@pytest.mark.parametrize("sector", range(8))
@pytest.mark.slow
def test_a_cut_at_any_point_of_a_save_leaves_the_last_action_or_the_one_before(
    sector, garbage, tmp_path
):
    run(handheld(tmp_path / "base", game="juego-04", seed=1))
    for point in range(1000):
        folder = shutil.copytree(tmp_path / "base", tmp_path / str(point))
        machine = handheld(folder, fuse=Fuse(point, garbage))
        played = [position(restarted(folder))]
        machine.drive.skew = sector * SECTOR  # nobody knows where the file lies
        machine.runtime.usb_connected = garbage

        def script(pilot, played=played):
            yield "a"
            for _ in range(savefile.SLOTS + 1):  # once round the ring
                played.append(position(pilot.machine))
                yield from pilot.play(1)
            played.append("all")

        run(machine, script)
        assert machine.drive.hazards == []
        later = restarted(folder)
        assert position(later) in (position(machine), played[-1])
        assert len(later.witness.match().history) == later.witness.match().played  # for undo
        assert not later.witness.app.profile.trouble
        if played[-1] == "all":
            break
    assert point >= 3 * (savefile.SLOTS + 1)


@pytest.mark.parametrize("board", ["pybadge", RP2])
def test_with_a_computer_every_action_is_saved_at_once_and_nvm_is_left_alone(board, tmp_path):
    machine = handheld(tmp_path, board, game="juego-04", seed=1)
    machine.runtime.usb_connected = True

    def script(pilot):
        for _ in range(5):
            yield from pilot.play(1)
            assert position(restarted(tmp_path, board)) == position(machine)

    run(machine, script)
    assert (machine.drive.hazards, machine.nvm[:].strip(b"\xff")) == ([], b"")


@pytest.mark.parametrize("game", ["juego-04", "damas", "caballo-blanco"])
def test_no_save_comes_across_a_sound_and_no_action_before_the_last_is_saved(game, tmp_path):
    seats = ["easy"] * (3 if game == "caballo-blanco" else 2)
    machine, silent_at, saved = handheld(tmp_path, RP2, game=game, seats=",".join(seats)), [0], []
    sync = machine.drive.sync

    def heard(track):  # each event starts with the hundredths of a second before it
        silent_at.append(machine.milliseconds + 10 * sum(track.buffer[::4]))

    def synced():
        assert machine.milliseconds >= silent_at[-1]
        saved.append(machine.witness.match().played)
        sync()

    def sleeper(milliseconds, waiting):
        if saved[-1:] == [30] or waiting:
            machine.cut_power()
        if machine.milliseconds < silent_at[-1]:
            machine.hardware.press("b")  # which hurries the computers on

    machine.on_sound, machine.drive.sync = heard, synced
    machine.run(sleeper)
    assert (machine.tracebacks, sorted(set(saved))) == ([], list(range(31)))
    assert len(silent_at) > 10


def test_boot_py_makes_a_missing_save_file_and_play_then_changes_no_fat(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)
    shutil.rmtree(save_of(tmp_path).parent)

    def script(pilot):
        machine.drive.hazards.clear()
        yield from pilot.play(5)

    run(machine, script)
    assert machine.drive.hazards == []
    assert list(save_of(tmp_path).parent.iterdir()) == [save_of(tmp_path)]
    assert position(restarted(tmp_path)) == position(machine)


def test_with_a_full_drive_play_goes_on_and_a_restart_with_room_keeps_it(tmp_path):
    machine = handheld(tmp_path, seed=1)
    save_of(tmp_path).unlink()
    machine.drive.free_clusters = savefile.SECTORS - 1

    def script(pilot):
        yield from pilot.start("juego-04")
        yield from pilot.play(5)
        before = position(machine)
        assert machine.drive.hazards == []
        yield from pilot.pause("reset")
        assert "Is the drive full?" in words(machine)
        machine.drive.free_clusters += 1
        yield from ["a", "a"]
        assert (position(machine), "save-failed" in sprites(machine)) == (before, False)

    run(machine, script)


def test_a_crash_does_not_go_back_to_the_file_while_that_is_behind(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)

    def script(pilot):
        machine.hardware.set_battery(2.9)
        yield from pilot.play(3)
        before, pilot.app.screen.choose = position(machine), None
        yield "a"
        assert (pilot.screen, position(machine)) == ("crash", before)

    run(machine, script, crashes=1)


def test_70000_throws_and_deep_debts_fit_the_save(tmp_path):
    table = Table(load_rules("caballo-blanco", {"ante": "1"}), ["human"] * 3, True)
    match = table.open()
    for _ in range(10):
        match.play(PASS)
    for _ in range(70_000):
        match.play(THROWN | 0b0011_1111)
    machine = plant(tmp_path, table)
    run(machine, lambda pilot: ["a", "start", "b"])
    assert machine.witness.match().played == 70_010
    assert state.describe(machine.witness.match())["scores"] == [1_260_059, -629_941, -629_941]


@pytest.mark.parametrize("board", ["pybadge", RP2])
@pytest.mark.parametrize("usb", [False, True])
def test_the_largest_variant_is_saved_whole(board, usb, tmp_path):
    cards = [f"{value}{suit}" for suit in "RGYB" for value in range(1, 9)]
    layout = " / ".join(" ".join(cards[at : at + 8]) for at in range(0, 32, 8))
    names = [f"name{end} = {'🙂' * 60}" for end in ("", "_es", "_en", "_fr", "_de", "_it", "_pt")]
    text = "\n".join(["based_on = 1", *names, f"layout = {layout}", f"layout_2 = {layout}"])
    machine = variant_on(tmp_path, text + "\ncapture = any\nsteps = any", board, seed=10**39)
    machine.runtime.usb_connected = usb

    def script(pilot):
        pilot.app.profile.settings["game"] = "🙂" * 24
        yield from pilot.play(12)
        yield "start"
        assert not pilot.app.profile.trouble

    run(machine, script)
    later = restarted(tmp_path, board)
    assert position(later) == position(machine)

    def after_another_game(pilot):
        yield "b"
        yield from pilot.start("juego-04")
        yield from pilot.pause("quit")
        yield from ["left", "down", "a", "a"]
        assert position(pilot.machine) == position(machine)

    run(handheld(tmp_path, board), after_another_game)


def test_a_record_that_would_outgrow_its_slot_is_refused_and_spoils_nothing(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)

    def script(pilot):
        yield from pilot.play(2)
        saved.append(position(machine))
        pilot.app.profile.change("game", "x" * 9000)
        yield "left"
        yield from pilot.play(5)
        yield "start"
        assert "too large to be saved" in words(machine)

    saved = []
    run(machine, script)
    assert [position(restarted(tmp_path))] == saved


@pytest.mark.parametrize("board", ["pybadge", "pygamer", RP2, "pajenicko_picopad"])
def test_no_flash_is_written_on_a_flat_battery_and_the_screen_says_so(board, tmp_path):
    machine = handheld(tmp_path, board, game="juego-04", seed=1)

    def flash():
        return save_of(tmp_path).read_bytes(), machine.nvm[:]

    def script(pilot):
        yield from pilot.play(2)
        machine.hardware.set_battery(2.9)
        before = flash()
        yield from pilot.play(3)
        yield from ["start", 3000]
        assert "the game is not saved" in words(machine)
        assert {"battery-low", "save-failed"} <= set(sprites(machine))
        assert flash() == before
        machine.hardware.set_battery(3.9)
        yield 2000
        assert "save-failed" not in sprites(machine)

    run(machine, script)
    assert position(restarted(tmp_path, board)) == position(machine)


def test_under_another_boot_py_play_goes_on_and_the_screen_names_it(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)
    power_on = machine.run
    machine.run = lambda sleeper: power_on(sleeper, ["code.py"])

    def script(pilot):
        yield from pilot.play(3)
        yield "start"
        assert "boot.py is not Tapete's" in words(machine)

    run(machine, script)


@pytest.mark.parametrize("content", ["noise", "a later format", "cut short"])
def test_a_file_that_is_no_save_of_this_version_is_set_aside_whole(content, tmp_path):
    machine = handheld(tmp_path, lang=None)
    theirs = {
        "noise": random.Random(1).randbytes(len(BLANK_SAVE)),
        "a later format": BLANK_SAVE.replace(savefile.MARK, b"TAP\4"),
        "cut short": BLANK_SAVE[:5000],
    }[content]
    save_of(tmp_path).write_bytes(theirs)
    assert run(machine).screen == "language"
    assert (tmp_path / "tapete/unreadable-1.bin").read_bytes() == theirs
    assert save_of(tmp_path).read_bytes() == BLANK_SAVE


@pytest.mark.parametrize("spoilt", ["family", "based_on"])
def test_a_save_that_crashes_does_not_do_so_at_every_start(spoilt, tmp_path):
    table = Table(load_rules("juego-04"), ["human"] * 2, True)
    table.open()
    table.rules = {key: it for key, it in table.rules.items() if key != spoilt}

    def script(pilot):
        yield from ["a"] * (pilot.screen == "resume")
        assert pilot.screen == "crash"
        yield "a"
        assert pilot.screen == "menu"

    run(plant(tmp_path, table), script, crashes=1)
    again = run(handheld(tmp_path, lang=None))
    assert again.screen == "menu"
    assert again.app.profile.table.snapshot(True) == [table.match.to_bytes()]

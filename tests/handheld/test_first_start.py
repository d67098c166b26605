"""When Tapete cannot start, the console says what to do, in both languages, on a small screen."""

import pytest

from declarations import wired_pico
from handheld_support import console, handheld, run
from tapete import ASSETS
from tapete.install import settings
from tapete.simulator.drive import STAMP


def fitting(message):
    lines = message.split("\n")
    assert message.isascii()
    assert len(lines) <= 8
    assert max(map(len, lines)) <= 25
    return " ".join(message.split())


def test_a_half_finished_flash_runs_nothing_until_it_is_whole(tmp_path):
    machine = handheld(tmp_path)
    machine.drive.files[STAMP] = b""
    message = fitting(console(machine))
    assert all(part in message for part in ("half installed", "a medias", "tapete flash"))
    assert not machine.sandbox.modules
    machine.drive.files[STAMP] = b"whole\n"
    machine.run(lambda milliseconds, waiting: machine.cut_power(), ["code.py"])  # as it reloads
    assert not machine.runtime.autoreload


@pytest.mark.parametrize("module", ["bitmaptools", "displayio", "keypad", "json", "analogio"])
def test_a_module_that_the_firmware_lacks_is_named(module, tmp_path):
    machine = handheld(tmp_path)
    machine.lacks = {module}
    message = fitting(console(machine))
    assert all(part in message for part in (module, "lacks it", "no lo trae", "circuitpython.org"))


@pytest.mark.parametrize("theirs", [None, b"", b"A = 1\n[table]\n", b"\xef\xbb\xbfA = 1\r\n"])
def test_boot_py_adds_the_line_for_the_stack_once_and_flash_can_take_it_out(theirs, tmp_path):
    machine, file = handheld(tmp_path), tmp_path / settings.FILE
    if theirs is not None:
        file.write_bytes(theirs)
    machine.stack_size = None
    assert run(machine).screen == "menu"
    text = file.read_bytes()
    assert text.splitlines()[1] == b"CIRCUITPY_PYSTACK_SIZE = 4096"
    assert settings.without_stack_size(text) == theirs
    again = handheld(tmp_path)
    again.stack_size = None
    run(again)
    assert file.read_bytes() == text


def test_a_call_stack_that_runs_out_in_play_gets_advice(tmp_path):
    machine = handheld(tmp_path)

    def overflow(button):
        raise RuntimeError("pystack exhausted")

    def sleeper(milliseconds, waiting):
        machine.witness.app.screen.press = overflow
        machine.hardware.set_button("a", True)

    machine.run(sleeper)
    assert "Eject, and press reset." in fitting(machine.console[0])


def after_dark(machine, event):
    """Leave the handheld until its screen is dark, have `event` happen, and run to the end."""
    waiting_events = [event]

    def sleeper(milliseconds, waiting):
        assert machine.milliseconds < 200_000
        if machine.milliseconds > 185_000 and waiting_events:
            assert machine.display.brightness == 0
            waiting_events.pop()()

    machine.run(sleeper)


@pytest.mark.parametrize("board", ["pybadge", "raspberry_pi_pico"])
def test_a_message_after_a_reload_in_the_dark_is_lit(board, tmp_path):
    machine = handheld(tmp_path, board)
    if board != "pybadge":
        (tmp_path / "tapete-board.txt").write_text(wired_pico())

    def half_flash():
        machine.runtime.usb_connected = True
        machine.drive.files[STAMP] = b""

    after_dark(machine, half_flash)
    assert machine.reloads == 1
    assert "half installed" in machine.console[0]
    assert machine.display.brightness == 1


@pytest.mark.parametrize("fault", [RuntimeError("pystack exhausted"), KeyError("again")])
def test_a_message_or_a_traceback_that_ends_play_in_the_dark_is_lit(fault, tmp_path):
    machine = handheld(tmp_path)

    def fail():
        machine.witness.app.crashes = 4  # so that this one is the last
        raise fault

    after_dark(machine, fail)
    assert len(machine.console + machine.tracebacks) == 1
    assert machine.display.brightness == 1


def test_a_message_needs_no_backlight_pin(tmp_path):
    machine = handheld(tmp_path, "raspberry_pi_pico")
    (tmp_path / "tapete-board.txt").write_text(wired_pico(backlight="none") + "leds = GP99")
    assert "GP99" in console(machine)


def test_a_newer_firmware_plays_unless_it_refuses_the_bytecode(tmp_path):
    machine = handheld(tmp_path)
    machine.firmware = 11
    assert run(machine).screen == "menu"

    def refuse(module):
        raise ValueError("incompatible .mpy file")  # as py/persistentcode.c does

    machine = handheld(tmp_path)
    machine.firmware, machine.witness.watch = 11, refuse
    assert "CircuitPython 9.2 - 10.x" in fitting(console(machine))


def test_a_firmware_that_is_too_old_is_told_so(tmp_path):
    machine = handheld(tmp_path)
    machine.firmware = 8
    assert "CircuitPython 9.2 - 10.x" in fitting(console(machine))


@pytest.mark.parametrize(("board", "zoom"), [("pybadge", 2), ("pajenicko_picopad", 3)])
def test_without_its_own_art_a_screen_takes_the_smaller_or_asks_for_a_flash(board, zoom, tmp_path):
    machine = handheld(tmp_path, board)
    del machine.drive.files[f"/assets/art/{zoom}.bin"]
    if zoom == 2:
        assert "tapete flash" in console(machine)
    else:
        assert run(machine, lambda pilot: pilot.start("juego-01")).screen == "board"


def test_the_sprig_s_own_screen_can_be_declared_again(tmp_path):
    own = (ASSETS / "boards/hack_club_sprig.txt").read_text().replace("screen_direct", "#")
    screen = "screen = 160x128\nrotation = 270\nscreen_pins = GP18 GP19 GP22 GP20 GP23 GP17\n"
    machine = handheld(tmp_path, "hack_club_sprig")
    (tmp_path / "tapete-board.txt").write_text(own + screen)
    assert run(machine).screen == "menu"

"""The fakes refuse what the device refuses, and draw what Adafruit's own displayio draws."""

import json
import random
import subprocess
import sys
from array import array

import pytest

from handheld_support import handheld, run
from tapete.simulator import bitmaptools
from tapete.simulator.display import Display
from tapete.simulator.flash import FlashFile, Fuse
from tapete.simulator.graphics import Bitmap, Group


@pytest.mark.parametrize(
    ("error", "attempt"),
    [
        (ValueError, lambda: Bitmap(2, 2, 2).fill(2)),
        (ValueError, lambda: Bitmap(2, 2, 65537)),
        (TypeError, lambda: Bitmap(2.0, 2, 2)),
        (ValueError, lambda: Group(scale=32768)),
        (ValueError, lambda: bitmaptools.blit(Bitmap(2, 2, 2), Bitmap(2, 2, 4), 0, 0)),
        (ValueError, lambda: bitmaptools.blit(Bitmap(2, 2, 9), Bitmap(2, 2, 2), -1, 0)),
        (ValueError, lambda: bitmaptools.blit(Bitmap(2, 2, 9), Bitmap(2, 2, 2), 0, 0, 0, 0, 3, 1)),
        (ValueError, lambda: bitmaptools.fill_region(Bitmap(2, 2, 2), 0, 0, 2, 3, 1)),
    ],
)
def test_what_the_device_refuses_is_refused(error, attempt):
    with pytest.raises(error):
        attempt()


def test_device_code_finds_only_the_modules_and_pins_that_its_board_has(tmp_path):
    def script(pilot):
        load = pilot.machine.sandbox.modules["handheld.app"].__builtins__["__import__"]
        for module in ("typing", "audioio", "tapete"):
            with pytest.raises(ImportError):
                load(module)
        assert not hasattr(load("board"), "NEOPIXEL")
        with pytest.raises(ValueError, match="in use"):
            load("digitalio").DigitalInOut(load("board").GP5)  # another name for a button
        return ()

    machine = handheld(tmp_path, "hack_club_sprig")
    with pytest.raises(OSError, match="30"):  # until boot.py has remounted the drive
        machine.drive.open("/tapete-save/save.bin", "r+b")
    run(machine, script)


@pytest.mark.parametrize(
    ("rotation", "right", "said"), [(270, 1, "turned"), (0, 2, "fill"), (0, 160, "fill")]
)
def test_pixels_that_a_controller_would_misplace_are_noticed(rotation, right, said):
    display = Display(160, 128, rotation=rotation)
    display.auto_refresh = False
    display.send(0x2A, bytes((0, 0, 0, right)))
    with pytest.raises(AssertionError, match=said):
        display.send(0x2C, Bitmap(2, 1, 65536))


@pytest.mark.parametrize(
    ("firmware_s", "rotation", "upright"),
    [
        (0xC0, 270, 0x60),  # the Sprig: its firmware's own pixels are the same as these
        (0xC0, 90, 0xA0),  # the rest: an ST7735's C drivers step through c0, a0, 00 and 60
        (0xC0, 180, 0x00),
        (0xA0, 90, 0x00),
        (0xA8, 270, 0xC8),
    ],
)
def test_a_controller_shows_one_memory_order_upright(firmware_s, rotation, upright):
    display = Display(160, 128, rotation=rotation, order=firmware_s)
    display.auto_refresh = False
    pixel = b"\7\7"
    for order in range(firmware_s & 0x1F, 0x100, 0x20):
        display.send(0x36, bytes((order,)))
        if order == upright:
            display.send(0x2C, pixel)
        else:
            with pytest.raises(AssertionError, match="turned"):
                display.send(0x2C, pixel)
    assert display.frame[0] == 0x707


def test_a_mirror_moves_a_panel_that_is_smaller_than_the_memory():
    display = Display(240, 240, rotation=180)
    display.auto_refresh = False
    display.send(0x36, b"\xc0")
    with pytest.raises(AssertionError, match="off the screen"):
        display.send(0x2C, bytes(2))
    display.send(0x2B, bytes((0, 80, 0, 80)))
    display.send(0x2C, bytes(2))


def test_writes_that_could_cost_other_files_are_noticed(tmp_path):
    (tmp_path / "file").write_bytes(bytes(8192))
    hazards = []
    file = FlashFile(tmp_path / "file", 512, Fuse(), hazards)
    file.write(b"\xff" * 100)
    file.close()
    assert len(set(hazards)) == 4


# Blinka sets up fake hardware modules of its own, so it gets a process of its own.
BLINKA = """
import json, sys
import bitmaptools, displayio

target = displayio.Bitmap(10, 7, 256)
for pixels, place, skip in json.load(sys.stdin):
    source = displayio.Bitmap(6, 5, 256)
    for index, value in enumerate(pixels):
        source[index] = value
    x, y, x1, y1, x2, y2 = place
    bitmaptools.blit(target, source, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=skip)
    print(json.dumps([target[index] for index in range(70)]))
"""


def test_a_blit_gives_the_pixels_that_blinka_s_gives(tmp_path):
    chance, target, cases, ours = random.Random(1), Bitmap(10, 7, 256), [], []
    for _ in range(60):
        source = Bitmap(6, 5, 256)
        source[:] = array("H", chance.choices(range(4), k=30))
        corners = [chance.randrange(limit) for limit in (10, 7, 3, 3)]
        place = [*corners, chance.randint(3, 6), chance.randint(3, 5)]
        cases.append((list(source), place, chance.choice((None, 0, 1))))
        bitmaptools.blit(target, source, *place, skip_source_index=cases[-1][2])
        ours.append(list(target))
    done = subprocess.run(
        [sys.executable, "-c", BLINKA],
        input=json.dumps(cases),
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert done.returncode == 0, done.stderr
    assert list(map(json.loads, done.stdout.splitlines())) == ours

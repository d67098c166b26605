"""The boards that are detected, and those that an owner declares."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from declarations import manual_example
from handheld_support import BUTTONS, assert_legible, console, handheld, run
from tapete import ASSETS
from tapete.simulator.models import MODELS

PICO = "raspberry_pi_pico"
DETECTED = [board for board in MODELS if board != PICO]
WIO = "seeeduino_wio_terminal"
RELEASED = Path(__file__).parents[2] / "samples/boards-1.0"


def declared(folder, text, encoding="utf-8", board=PICO):
    folder.mkdir(exist_ok=True)
    (folder / "tapete-board.txt").write_text(text, encoding=encoding)
    return handheld(folder, board)


def every_button_then_a_game(pilot):
    heard, screen = [], pilot.app.screen
    screen.press = heard.append
    yield from BUTTONS
    assert heard == list(range(8))
    del screen.press
    yield from pilot.start("juego-08")
    assert_legible(pilot.machine)
    yield from pilot.play()
    assert pilot.screen == "result"


def test_the_simulator_has_every_board_that_is_detected():
    assert sorted(path.stem for path in (ASSETS / "boards").iterdir()) == sorted(DETECTED)


@pytest.mark.parametrize("board", [board for board in DETECTED if board != WIO])
def test_a_detected_board_has_its_buttons_lights_and_speaker(board, tmp_path):
    machine, heard, lights = handheld(tmp_path, board), [], set()

    def on_sound(track):
        heard.append(track)
        lights.add(tuple(machine.hardware.lights()))

    machine.on_sound = on_sound
    run(machine, every_button_then_a_game)
    assert heard
    assert len(lights) > 1


@pytest.mark.parametrize("speaker", ["", "speaker = dac DAC0"])
def test_the_wio_terminal_has_its_buttons_and_plays_in_silence(speaker, tmp_path):
    text = (ASSETS / f"boards/{WIO}.txt").read_text() + speaker
    machine, heard = declared(tmp_path, text, board=WIO) if speaker else handheld(tmp_path, WIO), []
    machine.on_sound = heard.append
    run(machine, every_button_then_a_game)
    assert not heard


def test_the_wio_terminal_s_led_shows_a_turn(tmp_path):
    assert plain_led(handheld(tmp_path, WIO)) == [False, True, False, False]


def test_the_manual_s_pico_plays_without_lights_or_speaker_however_its_file_is_saved(tmp_path):
    text = manual_example().replace("\n", "\r\n").upper()
    machine = declared(tmp_path, text, "utf-16")
    run(machine, every_button_then_a_game)
    assert (machine.display.width, machine.display.height) == (240, 240)


@pytest.mark.parametrize(
    "size", ["160x128", "240x135", "200x200", "320x170", "480x320", "320x480", "800x480"]
)
def test_any_declared_screen_of_160x128_or_more_is_filled(size, tmp_path):
    text = manual_example().replace("240x240", size).replace("GP13", "none")
    machine = declared(tmp_path, text)
    run(machine, every_button_then_a_game)
    picture = machine.display.picture()
    assert picture.get_at((picture.get_width() - 1, picture.get_height() - 1))[:3] != (0, 0, 0)


def first_picture(machine):
    """Give the menu's pixels, and whether they went past `displayio`."""
    seen = []

    def script(pilot):
        seen.extend((machine.display.rgb(), not len(machine.display.root_group)))
        return ()

    run(machine, script)
    assert machine.display.order == machine.display.firmware_order
    return tuple(seen)


def with_screen(*lines):
    return re.sub(r"(screen|screen_offset|rotation) =.*\n", "", manual_example()) + "\n".join(lines)


@pytest.fixture(scope="module")
def small_menu(tmp_path_factory):
    return first_picture(handheld(tmp_path_factory.mktemp("menu")))[0]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("order", range(0x08, 0x100, 0x20))
def test_every_memory_order_and_turn_is_drawn_upright(order, rotation, small_menu, tmp_path):
    # Only the last order counts, and a 36 among another command's data is none.
    commands = f"screen_init = 360118 118036 3681{order:02x}0a e0023601 2900"
    text = with_screen("screen = 160x128", f"rotation = {rotation}", commands)
    assert first_picture(declared(tmp_path, text)) == (small_menu, True)


@pytest.mark.parametrize("rotation", [90, 180, 270])
@pytest.mark.parametrize(
    ("size", "more", "is_direct"),
    [
        ("320x240", "", True),
        ("240x240", "", False),
        ("240x240", "screen_offset = 0 80\nscreen_direct = 0 0 a0 c0", False),
        ("160x128", "", False),  # on an ST7789
        ("160x128", "screen_offset = 2 1\nscreen_init = 3601c8", False),
    ],
)
def test_a_turned_panel_that_does_not_fill_its_memory_is_left_to_displayio(
    size, more, is_direct, rotation, tmp_path
):
    plain = declared(tmp_path / "plain", with_screen(f"screen = {size}"))
    text = with_screen(f"screen = {size}", f"rotation = {rotation}", more)
    assert first_picture(declared(tmp_path, text)) == (first_picture(plain)[0], is_direct)


@pytest.mark.parametrize("board", DETECTED)
def test_a_detected_board_is_drawn_directly_and_knows_its_firmware_s_order(board, tmp_path):
    machine = handheld(tmp_path, board)
    assert first_picture(machine)[1]
    order = re.search(r"screen_direct = .* (\w+)", (ASSETS / f"boards/{board}.txt").read_text())[1]
    assert int(order, 16) == machine.display.firmware_order


@pytest.mark.parametrize(
    ("line", "is_direct"),
    [
        ("screen_direct = 0 0 a0 c0", True),
        ("screen_direct = 0 0 60 c0", True),
        ("", True),
        ("screen_direct = 0 0", False),
    ],
)
def test_an_owner_s_copy_of_the_released_sprig_is_upright(line, is_direct, small_menu, tmp_path):
    text = (RELEASED / "hack_club_sprig.txt").read_text().replace("screen_direct = 0 0 a0 c0", line)
    machine = declared(tmp_path, text, board="hack_club_sprig")
    assert first_picture(machine) == (small_menu, is_direct)


def plain_led(machine):
    """Say whether it shines in the menu, on the first seat's turn, on the second's, and at rest."""
    seen = []
    machine.settings["TAPETE_SEATS"] = "human,human"

    def look():
        seen.append(machine.hardware.lights() != [(0, 0, 0)])

    def script(pilot):
        look()
        yield from pilot.start("juego-04")
        look()
        yield from pilot.play(1)
        look()
        yield from pilot.play(1)
        yield 61_000
        look()

    run(machine, script)
    return seen


@pytest.mark.parametrize("own", [None, "", "leds = GP22", "lit_low = GP0", "lit_low = led"])
def test_the_picopad_s_led_is_dark_unless_it_shows_a_turn(own, tmp_path):
    if own is not None:
        released = (RELEASED / "pajenicko_picopad.txt").read_text()
        (tmp_path / "tapete-board.txt").write_text(released + own)
    assert plain_led(handheld(tmp_path, "pajenicko_picopad")) == [False, True, False, False]


@pytest.mark.parametrize("low", [False, True])
def test_a_declared_led_is_lit_by_the_level_that_its_file_says(low, tmp_path):
    machine = declared(tmp_path, manual_example() + "leds = LED\n" + "lit_low = GP25" * low)
    machine.model = replace(machine.model, lit_low=("LED",) * low)
    assert plain_led(machine) == [False, True, False, False]


def test_an_unknown_board_is_told_what_to_write(tmp_path):
    message = console(handheld(tmp_path, PICO))
    assert all(word in message for word in (PICO, "tapete-board.txt", "screen =", "up ="))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("up = GP2", "up = GP99", "has no pin GP99"),
        ("up = GP2", "up = GP18", "GP18 in use"),
        ("up = GP2", "up = none", "up"),
        ("up = GP2", "up = board_id", "has no pin"),
        ("up = GP2", "", "up: needs 1"),
        ("up = GP2", "upp = GP2", "write key = value"),
        ("up = GP2", "up = GP2\nspeaker = loud", "write dac PIN"),
        ("up = GP2", "up = GP2\nneopixels = GP0 many", "neopixels"),
        ("240x240", "128x128", "160x128"),
        ("240x240", "big", "such as 240x240"),
        ("up = GP2", "up = GP2\nscreen_direct = 0 0 upright", "screen_direct"),
        ("up = GP2", "up = GP2\nleds = LED\nlit_low = yes", "lit_low: raspberry_pi_pico has no"),
        ("rotation = 270", "rotation = 45", "0, 90, 180 or 270"),
    ],
)
def test_a_fault_in_a_declaration_is_named_with_its_line(old, new, said, tmp_path):
    assert old in manual_example()
    message = console(declared(tmp_path, manual_example().replace(old, new)))
    assert re.match(r"tapete-board.txt:\d+: ", message)
    assert said in message


def test_a_speaker_that_the_firmware_cannot_drive_is_silence_and_no_error(tmp_path):
    machine = declared(tmp_path, manual_example() + "speaker = dac GP0\n")  # an RP2 has no DAC
    run(machine, every_button_then_a_game)


def test_a_cue_ends_the_notes_of_the_one_before_as_they_share_a_track(tmp_path):
    machine, heard = handheld(tmp_path), []
    machine.on_sound = lambda track: heard.append(bytes(track.buffer))

    def script(pilot):
        pilot.app.sound.play(b"\x48\x09\x4c\x09")
        pilot.app.sound.play(b"\x40\x02")
        yield 1

    run(machine, script)
    assert heard[-1] == bytes.fromhex("00804800 00804c00 00904000 02804000")

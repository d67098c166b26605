"""Each setting does what it says, and inputs that waver do not make the handheld waver."""

import pytest

from handheld.screens.lobby.catalogue import SETTINGS
from handheld_support import handheld, run, sprites, texts


def change(pilot, key, button):
    yield from pilot.open(SETTINGS)
    yield from pilot.choose(key, button)
    yield "b"


@pytest.mark.parametrize(("language", "name"), [("en", "Breakthrough"), ("es", "Travesía")])
def test_the_first_question_sets_the_language(language, name, tmp_path):
    machine = handheld(tmp_path, lang=None)
    run(machine, lambda pilot: [*pilot.choose(language), "b"])
    assert name in texts(machine)


def test_each_step_of_the_brightness_is_brighter(tmp_path):
    def script(pilot):
        levels = []
        for _ in range(5):
            yield from change(pilot, "brightness", "right")
            levels.append(pilot.machine.display.brightness)
        assert levels[1:] + levels[:1] == sorted(set(levels))

    run(handheld(tmp_path), script)


def test_the_lights_can_be_switched_off(tmp_path):
    def script(pilot):
        yield from change(pilot, "lights", "right")
        yield from pilot.start("juego-04")
        assert set(pilot.machine.hardware.lights()) == {(0, 0, 0)}

    run(handheld(tmp_path), script)


def test_a_higher_speed_shows_a_move_in_less_time(tmp_path):
    times = []
    for button in ("left", "right"):

        def script(pilot, button=button):
            yield from change(pilot, "speed", button)
            yield from pilot.start("juego-04")
            began = pilot.machine.milliseconds
            yield "a"
            times.append(pilot.machine.milliseconds - began)

        run(handheld(tmp_path / button, seed=1, seats="human,easy"), script)
    assert times[0] > times[1]


def test_a_battery_at_the_mark_does_not_flicker(tmp_path):
    def script(pilot):
        for volts, marked in ((3.55, False), (3.45, True), (3.55, True), (3.7, False)):
            pilot.machine.hardware.set_battery(volts)
            yield 2000
            assert ("battery-low" in sprites(pilot.machine)) == marked, volts

    run(handheld(tmp_path), script)


def test_only_the_pad_repeats_when_it_is_held(tmp_path):
    def script(pilot):
        heard = []
        pilot.app.screen.press = heard.append
        for button in ("a", "b", "start", "select"):
            pilot.machine.hardware.set_button(button, True)
            yield 1000
            pilot.machine.hardware.set_button(button, False)
        assert len(heard) == 4

    run(handheld(tmp_path), script)


def test_a_stick_at_the_edge_of_its_reach_presses_once(tmp_path):
    def script(pilot):
        heard = []
        pilot.app.screen.press = heard.append
        for reach in (18_000, 17_000, 18_000, 17_000, 0):
            pilot.machine.hardware.pins["JOYSTICK_Y"].value = 32_500 + reach
            yield 50
        assert len(heard) == 1

    run(handheld(tmp_path, "pygamer"), script)

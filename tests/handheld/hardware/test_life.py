"""The rest of a handheld's life: its clock, its key queue, its backlight, its battery, crashes."""

import re

import pytest

from handheld_support import handheld, position, run, sprites, tap, words
from tapete.simulator.autopilot import LAST_GAME
from tapete.simulator.machine import TICKS_PERIOD

WRAP_MS = 65_536  # when the tick counter first wraps


def run_with(machine, on_frame):
    """Run until `on_frame(waiting)`, called at every sleep, gives True."""

    def sleeper(milliseconds, waiting):
        if on_frame(waiting):
            machine.cut_power()

    machine.run(sleeper)
    assert not machine.tracebacks, machine.tracebacks


@pytest.mark.parametrize(
    "start", [1000, WRAP_MS - 200, WRAP_MS - 700, WRAP_MS + TICKS_PERIOD - 400]
)
def test_a_key_repeats_alike_across_the_wrap_of_the_clock(start, tmp_path):
    machine = handheld(tmp_path)
    machine.milliseconds = start

    def script(pilot):
        machine.hardware.set_button("down", True)
        yield 1000
        machine.hardware.set_button("down", False)
        yield 1000
        assert pilot.app.screen.row == 8

    run(machine, script)


def test_an_animation_takes_as_long_across_the_wrap_of_the_clock(tmp_path):
    lengths = []
    for start in (1000, WRAP_MS - 300):
        machine = handheld(tmp_path / str(start), game="caballo-blanco", seed=1)
        machine.milliseconds = start

        def script(pilot, machine=machine):
            yield "b"
            began = machine.milliseconds
            yield "b"  # sells the lot, with a banner
            lengths.append(machine.milliseconds - began)

        run(machine, script)
    assert lengths[0] == lengths[1] > 900


def test_a_press_skips_an_animation_and_does_nothing_else(tmp_path):
    machine, presses = handheld(tmp_path, game="caballo-blanco", seed=1), ["b", "b"]

    def on_frame(waiting):
        if waiting and presses:
            tap(machine, presses.pop())
        elif machine.witness.app.screen.task and not skipped:
            skipped.append(machine.milliseconds)
            tap(machine, "a")
        return waiting and bool(skipped)

    skipped = []
    run_with(machine, on_frame)
    assert machine.milliseconds - skipped[0] < 300  # the sale's sound, and not its 900 ms banner
    assert machine.witness.match().played == 2


def around_each_thought(machine, wrapper):
    """Have the handheld step through `wrapper(thought)` in place of each of the computer's."""

    def on_import(module):
        if module.__name__ == "engine.opponents":
            think = module.Opponent.think
            module.Opponent.think = lambda *arguments: wrapper(think(*arguments))

    machine.on_import = on_import


@pytest.mark.parametrize(("button", "screen", "played"), [("start", "Pause", 0), ("a", "Board", 1)])
def test_start_answers_while_the_computer_thinks_and_other_presses_are_not_kept(
    button, screen, played, tmp_path
):
    machine = handheld(tmp_path, game="juego-10", seed=1, seats="hard,human")
    slices = []

    def pressed_meanwhile(thought):
        for pause in thought:
            slices.append(pause)
            if len(slices) <= 3:
                tap(machine, button)
            yield pause

    around_each_thought(machine, pressed_meanwhile)
    run_with(machine, lambda waiting: waiting)
    assert (type(machine.witness.app.screen).__name__, machine.witness.match().played) == (
        screen,
        played,
    )
    assert min(len(slices), 4) == (1 if button == "start" else 4)


@pytest.mark.parametrize("game", ["juego-04", "juego-01"])
def test_presses_made_while_the_screen_is_drawn_are_all_played(game, tmp_path):
    def end_of(presses, hurried):
        machine = handheld(tmp_path / str(hurried), game=game, seed=2)
        machine.paints_every_frame = True

        def slow_area(pixels):
            machine.milliseconds += 500
            if presses and hurried and started:
                tap(machine, presses.pop(0))

        def script(pilot):
            machine.display.on_area = slow_area
            started.append(True)
            while presses:
                yield presses.pop(0)

        started = []
        run(machine, script)
        return position(machine), machine.display.rgb()

    presses = ["right", "a", "a", "left", "a", "start", "b", "a", "left"]
    assert end_of(presses[:], True) == end_of(presses[:], False)


@pytest.mark.parametrize("late", [0, 15])
@pytest.mark.parametrize("game", ["caballo-blanco", "juego-04"])
def test_a_press_in_the_last_slice_of_thinking_is_never_played(game, late, tmp_path):
    seats = "human,hard" + ",human" * (game == "caballo-blanco")
    machine = handheld(tmp_path, game=game, seed=1, seats=seats)

    def pressed_at_the_end(thought):
        yield from thought
        machine.milliseconds += late  # until the scan that finds it
        tap(machine, "a")
        machine.milliseconds -= late
        pressed.append(True)

    pressed = []
    around_each_thought(machine, pressed_at_the_end)

    def script(pilot):
        yield "a"
        assert (pilot.app.profile.table.match.played, pressed) == (2, [True])
        yield "a"
        assert pilot.app.profile.table.match.played > 2

    run(machine, script)


def test_an_overflowed_queue_leaves_no_key_stuck(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        machine.hardware.set_button("down", True)
        yield 100
        for _ in range(40):
            tap(machine, "left")
        machine.hardware.set_button("down", False)  # lost, as the queue is full
        assert machine.hardware.keys.events.overflowed
        yield 2000
        assert pilot.app.screen.row == 2
        yield "down"
        assert pilot.app.screen.row == 3

    run(machine, script)


def test_the_backlight_dims_then_goes_off_and_the_press_that_wakes_it_does_nothing_else(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)

    def script(pilot):
        display, lit, before = machine.display, machine.hardware.lights(), position(machine)
        yield 55_000
        assert display.brightness == 0.7
        yield 15_000
        assert 0 < display.brightness < 0.1
        yield 130_000
        assert (display.brightness, set(machine.hardware.lights())) == (0, {(0, 0, 0)})
        yield "a"
        assert (display.brightness, machine.hardware.lights()) == (0.7, lit)
        assert position(machine) == before
        yield "a"
        assert position(machine) != before

    run(machine, script)


@pytest.mark.parametrize(
    "board", ["pybadge", "pygamer", "pimoroni_picosystem", "pajenicko_picopad"]
)
def test_a_low_battery_is_marked_on_every_screen_until_it_is_charged(board, tmp_path):
    machine = handheld(tmp_path, board)

    def marked(pilot):
        return "battery-low" in sprites(machine)

    def script(pilot):
        yield 2000
        assert not marked(pilot)
        machine.hardware.set_battery(3.0)
        yield 2000
        assert marked(pilot)
        yield from pilot.start("juego-01")
        assert marked(pilot)
        machine.hardware.set_battery(3.9)
        yield 2000
        assert not marked(pilot)

    run(machine, script)


def test_after_a_brown_out_it_waits_for_steady_power_and_then_starts_once(tmp_path):
    machine = handheld(tmp_path)
    machine.runtime.safe_mode_reason = "brownout"

    def on_frame(waiting):
        seconds = machine.milliseconds // 1000
        machine.cpu.voltage = 3.3 if seconds >= 600 or seconds % 8 else 2.9  # it keeps sagging
        assert seconds >= 600 or not machine.resets
        return waiting

    run_with(machine, on_frame)
    assert (machine.resets, type(machine.witness.app.screen).__name__) == (1, "Menu")


def test_any_other_safe_mode_is_left_alone(tmp_path):
    machine = handheld(tmp_path)
    machine.runtime.safe_mode_reason = "hard fault"
    run_with(machine, lambda waiting: True)
    assert (machine.resets, machine.milliseconds) == (0, 0)


def test_an_exception_shows_the_game_and_seed_keeps_the_save_and_returns_to_the_menu(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=4321)

    def script(pilot):
        yield from pilot.play(3)
        before, game = position(machine), pilot.app.profile.table.match.game
        apply = game.apply
        game.apply = lambda action: (apply(action), 1 // 0)  # after the cards have moved
        yield "a"
        assert pilot.screen == "crash"
        assert "juego-04, seed 4321 tapete trace simula" in words(machine)
        assert re.search(r"engine\.match:\d+ ZeroDivisionError", words(machine))
        yield "a"
        yield from pilot.open(LAST_GAME)
        assert position(machine) == before
        yield from pilot.play(1)

    run(machine, script, crashes=1)
    assert "ZeroDivisionError" in machine.tracebacks[0]
    assert run(handheld(tmp_path)).screen == "resume"


@pytest.mark.parametrize("seats", ["human,harf", "human,easy,easy"])
def test_wrong_seats_in_settings_toml_are_named_and_not_kept(seats, tmp_path):
    def script(pilot):
        assert "TAPETE_SEATS" in words(pilot.machine)
        yield "a"
        assert set(pilot.app.profile.settings["players"]) == {"human"}

    run(handheld(tmp_path, game="juego-04", seats=seats), script, crashes=1)

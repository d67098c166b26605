"""The last resort: a shortage of memory saves, reloads, comes back, and is counted.

Its traceback goes to the console, which fails any other test in which there is one.
"""

import builtins
import json
import random
import sys
from contextlib import contextmanager

import pytest

from handheld import routes
from handheld.saves.bookmark import bookmark, place_of
from handheld_support import handheld, position, run, words


def exhaust(*arguments):
    raise MemoryError


def in_a_game(pilot):
    yield from pilot.start("juego-04")
    yield from pilot.play(3)


def in_a_pause(*keys):
    def way(pilot):
        yield from in_a_game(pilot)
        yield "start"
        for key in keys:
            yield from pilot.choose(key)

    return way


def on_a_page_of_the_first_help(pilot):
    yield from pilot.open("damas")
    yield from ["a", "right", "right"]


def in_house_rules(pilot):
    yield from pilot.open("juego-09")
    yield from pilot.choose("house")
    yield "right"


def in_the_second_puzzle(pilot):
    yield from pilot.open_puzzles("juego-01")
    yield from ["a", "a"]
    yield from pilot.solve()
    yield "a"


def at_a_result(pilot):
    yield from in_a_game(pilot)
    yield from pilot.pause("resign")


def in_a_review(pilot):
    yield from at_a_result(pilot)
    yield "start"
    yield from pilot.choose("review")
    yield from ["right", "right"]


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize(
    ("screen", "way", "onward"),
    [
        ("menu", lambda pilot: pilot.point_at("ventaja.txt"), "setup"),
        ("pause", in_a_pause(), "board"),
        ("settings", in_a_pause("options"), "settings"),
        ("help", on_a_page_of_the_first_help, "board"),
        ("house_rules", in_house_rules, "house_rules"),
        ("solving", in_the_second_puzzle, "solving"),
        ("result", at_a_result, "result"),
        ("review", in_a_review, "swing"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_it_comes_back_to_the_same_words(screen, way, onward, usb, tmp_path):
    machine = handheld(tmp_path, "pajenicko_picopad" if usb else "pybadge", seed=3)
    machine.runtime.usb_connected = usb

    def script(pilot):
        yield from way(pilot)
        assert pilot.screen == screen
        before = words(machine), position(machine)
        pilot.app.screen.press = exhaust
        yield "a"
        assert (machine.reloads, pilot.screen) == (1, screen)
        assert (words(machine), position(machine)) == before
        assert (pilot.app.profile.settings["shortages"], machine.display.brightness) == (1, 0.7)
        yield "a"
        assert pilot.screen == onward

    run(machine, script, crashes=1)
    assert run(handheld(tmp_path)).screen in ("menu", "resume")  # a later start is a plain one


def test_it_does_not_reload_while_the_save_file_cannot_be_closed(tmp_path):
    machine = handheld(tmp_path, seed=3)

    def script(pilot):
        yield from in_a_game(pilot)
        (tmp_path / "tapete-save/.DS_Store").write_bytes(b"the computer's")
        pilot.app.screen.choose = exhaust
        yield "a"
        assert (machine.reloads, machine.resets, len(pilot.app.screen.match.history)) == (0, 0, 3)
        assert machine.drive.hazards == []

    run(machine, script, crashes=1)


def test_a_demonstration_goes_on_and_leaves_the_saved_game_alone(tmp_path):
    machine = handheld(tmp_path, seed=3)

    def script(pilot):
        yield from in_a_pause("help")(pilot)
        before = position(machine)
        yield "select"
        pilot.app.screen.press = exhaust
        yield "a"
        assert (machine.reloads, pilot.screen) == (1, "board")
        yield from ["a", "b", "b"]
        assert (pilot.screen, position(machine)) == ("board", before)

    run(machine, script, crashes=1)


def test_one_that_a_reload_does_not_cure_shows_as_a_crash(tmp_path):
    machine = handheld(tmp_path, seed=3)

    def script(pilot):
        yield from in_a_game(pilot)
        for screen in ("board", "crash"):
            pilot.app.screen.choose = exhaust
            yield "a"
            assert (machine.reloads, pilot.screen) == (1, screen)

    run(machine, script, crashes=2)


def test_nothing_is_reloaded_that_could_not_be_saved(tmp_path):
    machine = handheld(tmp_path, game="juego-04")

    def script(pilot):
        machine.hardware.set_battery(3.0)
        yield from pilot.play(2)
        pilot.app.screen.choose = exhaust
        yield "a"
        assert (machine.reloads, pilot.screen) == (0, "board")
        assert pilot.app.profile.table.match.played == 2
        assert pilot.app.profile.settings["shortages"] == 1

    run(machine, script, crashes=1)


@contextmanager
def short_at_call(count):
    """Have that call of device code fail. The list that is given counts the calls."""
    calls = [0]

    def is_spared(frame):
        """No heap is taken to enter the loop's step, nor where CPython closes an expression."""
        module, name = frame.f_globals.get("__name__"), frame.f_code.co_name
        return (module, name) == ("handheld.app", "step") or name == "<genexpr>"

    def tracer(frame, event, argument):
        if frame.f_builtins is vars(builtins) or is_spared(frame):
            return
        calls[0] += 1
        if calls[0] == count:
            raise MemoryError

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        yield calls
    finally:
        sys.settrace(before)


def act(pilot):
    yield from pilot.play(1)


def replay(pilot):
    yield "b"


def undo(pilot):
    yield "start"
    yield from pilot.choose("undo")


@pytest.mark.parametrize(
    ("game", "deed"), [("damas", act), ("juego-09", act), ("damas", replay), ("juego-09", undo)]
)
def test_wherever_it_strikes_the_game_is_one_that_was_played(game, deed, tmp_path):
    def attempt(count, presses):
        machine = handheld(tmp_path / str(count), game=game, seed=5, seats="human,easy")
        states, counted = [], []

        def state():
            match = machine.witness.match()
            return match.played, list(match.history), bytes(match.game.cells)

        def script(pilot):
            yield from pilot.play(2)
            states.append(state())
            with short_at_call(count) as calls:
                for press in presses or deed(pilot):
                    counted.append(press)
                    yield press
                    if machine.reloads:
                        break
            assert pilot.screen in ("board", "pause")
            states.extend([state(), calls[0]])

        run(machine, script, crashes=count > 0)
        assert machine.reloads == (count > 0)
        return *states, counted

    presses = attempt(-1, None)[-1]
    before, after, calls, _ = attempt(-2, presses)  # without the calls that chose the presses
    for count in random.Random(0).sample(range(1, calls), 10):
        assert attempt(count, presses)[1] in (before, after), count


def test_a_bookmark_leaves_out_what_the_menu_has_found_in_files():
    findings = dict.fromkeys(range(12), (1, 1, "A game", ("", "2", "about " * 20, 5), "{}" * 250))
    view = (-2, 0, "mine.txt", 3, [1, 4])
    marks = json.loads(json.dumps(bookmark(routes.menu(view, findings), None)))
    assert place_of(marks, None)[2:] == [list(view), {}]

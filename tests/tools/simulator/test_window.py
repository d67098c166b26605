"""The desktop window, on SDL's dummy drivers."""

import pygame
import pytest

from handheld_support import handheld, texts
from tapete.simulator import window
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.synth import samples

Event = pygame.event.Event


def key(place, letter=0, mod=0, kinds=(pygame.KEYDOWN, pygame.KEYUP)):
    return [Event(kind, scancode=place, key=letter, mod=mod) for kind in kinds]


def click(at, button=pygame.BUTTON_LEFT):
    return [
        Event(it, button=button, pos=at) for it in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


ESCAPE, F11 = key(pygame.KSCAN_ESCAPE, pygame.K_ESCAPE), key(pygame.KSCAN_F11, pygame.K_F11)


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Run a script, posting each list of events that it gives once the last has had its effect."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(window.time, "monotonic", lambda: 0)

    def run(script, desktop=(1920, 1080), **settings):
        machine = handheld(tmp_path, **settings)
        machine.paints_every_frame = True
        steps, idle, outcome = script(Autopilot(machine)), [], []

        def sleep(seconds):
            idle[:] = [*idle, seconds] if seconds == 0.005 else []
            if len(idle) == 3:
                idle.clear()
                try:
                    events = next(steps)
                except Exception as end:  # or the device would catch it, as a crash of its own
                    outcome.append(end)
                    events = [Event(pygame.QUIT)]
                for event in events:
                    pygame.event.post(event)

        monkeypatch.setattr(window.time, "sleep", sleep)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        window.Window(machine).run()
        assert not machine.tracebacks
        if outcome and not isinstance(outcome[0], StopIteration):
            raise outcome[0]
        return bool(outcome)  # whether the window was still open at the script's end

    return run


def played(pilot):
    return pilot.app.screen.match.played


@pytest.mark.parametrize(
    ("desktop", "scale", "border"),
    [((1366, 768), 4, 16), ((1920, 1080), 5, 16), ((3840, 2160), 11, 32)],
)
def test_it_suits_the_desktop_and_a_click_plays_a_square(use, desktop, scale, border):
    def script(pilot):
        scaled = pygame.transform.scale_by(pilot.machine.display.picture(), scale)
        area = pygame.display.get_surface().subsurface((border, border), scaled.get_size())
        assert pygame.image.tobytes(area, "RGB") == pygame.image.tobytes(scaled, "RGB")
        screen, heard = pilot.app.screen, []
        pilot.machine.on_sound = heard.append
        square = screen.game.grid.square(7, 6)
        at = (border + scale * screen.tiles.x(square), border + scale * screen.tiles.y(square))
        yield click(at)
        assert screen.game.cells[square]
        assert 0 < max(samples(heard[0])) < 8000

    assert use(script, desktop, game="juego-04")


def test_the_wheel_and_the_scrollbar_move_through_the_menu(use):
    def script(pilot):
        yield click((99, 99), pygame.BUTTON_WHEELUP) + click((99, 99), pygame.BUTTON_WHEELDOWN) * 2
        assert pilot.app.screen.row == 2
        down, up = click((16 + 5 * 105, 16 + 5 * 30))
        yield [down, Event(pygame.MOUSEMOTION, pos=(0, 2000)), up]
        assert "White Horse" in texts(pilot.machine)

    assert use(script)


def test_keys_go_by_their_place_and_shortcuts_are_not_presses(use):
    def script(pilot):
        cursor = pilot.app.screen.cursor
        start = cursor.square
        yield key(pygame.KSCAN_D, ord("в"))
        yield key(pygame.KSCAN_W, pygame.K_z)  # as on a French keyboard
        assert (cursor.square, played(pilot)) == (start + 1 + pilot.app.screen.game.grid.stride, 0)
        for mod in (pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RGUI):
            yield key(pygame.KSCAN_Z, mod=mod) + key(pygame.KSCAN_TAB, mod=mod)
        yield [Event(pygame.WINDOWFOCUSGAINED), *key(pygame.KSCAN_TAB)]
        assert (cursor.free, played(pilot)) == (False, 0)
        yield key(pygame.KSCAN_Z, ord("я"), pygame.KMOD_CAPS)
        assert played(pilot) == 1

    assert use(script, game="juego-04")


def test_a_key_that_is_down_when_the_focus_goes_stops_repeating(use):
    def script(pilot):
        yield [*key(pygame.KSCAN_DOWN, kinds=[pygame.KEYDOWN]), Event(pygame.WINDOWFOCUSLOST)]
        yield from [[]] * 60
        assert pilot.app.screen.row == 2

    assert use(script)


def test_a_gamepad_s_stick_steps_once_and_its_buttons_press(use):
    def script(pilot):
        start, axis = pilot.app.screen.cursor.square, pygame.CONTROLLER_AXIS_LEFTX
        yield [
            Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
            for value in (5000, 19000, 17000, 30000, 0)
        ]
        yield [
            Event(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        ]
        assert pilot.app.screen.game.cells[start + 1]

    assert use(script, game="juego-04")


def test_escape_goes_back_and_quits_only_from_the_menu_of_a_window(use):
    screens = []

    def script(pilot):
        size = pygame.display.get_window_size()
        for events in (ESCAPE, ESCAPE, ESCAPE, key(pygame.KSCAN_UP), key(pygame.KSCAN_Z), F11):
            yield events
            screens.append(pilot.screen)
        assert pygame.display.is_fullscreen()
        yield ESCAPE
        assert pygame.display.get_window_size() == size
        screens.append(pilot.screen)
        yield ESCAPE

    assert not use(script, game="juego-04")
    assert screens == ["pause", "board", "pause", "pause", "menu", "menu", "menu"]

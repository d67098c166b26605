"""The simulator's window: the screen at a whole-number scale, the lights and the controls."""

import os
import sys
import time
from fractions import Fraction

from tapete.simulator.hardware import MidiTrack
from tapete.simulator.machine import Machine
from tapete.simulator.pointer import Pointer
from tapete.simulator.synth import SAMPLE_RATE, samples
from tapete.words import Words

import pygame  # isort: skip (after the display module, which quiets its greeting)
from tapete.simulator.controls import SHORTCUT, Controls  # isort: skip

_BORDER, _FOOTER = 16, 84  # on a plain screen; a denser one has them `_unit` times as large
_PLAIN_HEIGHT = 1080
_SHARE = Fraction(2, 3)  # of the desktop, that the handheld's screen takes at first
_CASE, _LABELS = (24, 24, 32), (200, 200, 210)


class NoWindowError(Exception):
    pass


class Window:
    def __init__(self, machine: Machine) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or it is blurred
        try:
            pygame.display.init()
            # With no desktop, SDL quietly falls back on a driver that shows nothing.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv(
                "SDL_VIDEODRIVER"
            ):
                raise pygame.error("there is no desktop")
            width, height = machine.model.screen or (240, 240)
            desktop = pygame.display.get_desktop_sizes()[0]
            self._unit = unit = max(1, round(desktop[1] / _PLAIN_HEIGHT))
            scale = max(1, min(_SHARE * desktop[0] // width, _SHARE * desktop[1] // height))
            margins = (2 * _BORDER * unit, (_BORDER + _FOOTER) * unit)
            self._size = (width * scale + margins[0], height * scale + margins[1])
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        except pygame.error as error:
            pygame.quit()  # or SDL goes on catching SIGTERM
            raise NoWindowError(str(error)) from None
        pygame.display.set_caption(f"Tapete ({machine.model.name})")
        pygame.font.init()
        self._font = pygame.font.Font(None, 22 * unit)
        self._machine = machine
        self._pointer = Pointer(machine)
        self._controls = Controls(self._set_button)
        self._place = pygame.Rect(0, 0, 0, 0)  # of the handheld's screen
        self._fills_desktop = False
        self._shown: object = None
        self._began = time.monotonic()
        self._printed = 0
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, allowedchanges=0)
            machine.on_sound = _play
        except pygame.error:
            pass  # a computer with no sound plays in silence

    def run(self) -> None:
        try:
            self._machine.run(self._sleep)
        finally:
            pygame.quit()

    def _sleep(self, milliseconds: int, waiting: bool) -> None:
        machine = self._machine
        if self._pointer.advance(waiting):
            return  # the cursor's way to a square is not shown
        refocused = False
        for event in pygame.event.get():
            # The keys that brought the window back, such as Alt-Tab's, come with the focus.
            refocused = refocused or event.type == pygame.WINDOWFOCUSGAINED
            if not (refocused and event.type == pygame.KEYDOWN):
                self._take(event)
        sys.stderr.writelines(machine.tracebacks[self._printed :])
        self._printed = len(machine.tracebacks)
        now = (machine.display.refreshes, machine.display.brightness, machine.hardware.lights())
        if now != self._shown:
            self._shown = now
            self._draw()
        time.sleep(milliseconds / 1000)
        machine.milliseconds = max(
            machine.milliseconds, int((time.monotonic() - self._began) * 1000)
        )

    def _take(self, event: pygame.event.Event) -> None:
        is_key = event.type == pygame.KEYDOWN and not event.mod & SHORTCUT
        if event.type == pygame.QUIT:
            self._machine.cut_power()
        elif is_key and event.key == pygame.K_F11:
            self._switch_size()
        elif is_key and event.key == pygame.K_ESCAPE:
            self._escape()
        elif event.type == pygame.MOUSEBUTTONDOWN:  # SDL makes one of a finger too
            self._click(event.button, event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer.drag(*self._on_display(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pointer.release()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
        else:
            self._controls.take(event)

    def _set_button(self, button: str, pressed: bool) -> None:
        self._pointer.cancel()
        self._machine.hardware.set_button(button, pressed)

    def _escape(self) -> None:
        if self._pointer.back():
            return
        if not self._fills_desktop:
            self._machine.cut_power()
        self._switch_size()

    def _click(self, button: int, at: tuple[int, int]) -> None:
        if button == pygame.BUTTON_RIGHT:
            self._pointer.back()
        elif button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
            self._pointer.wheel(-1 if button == pygame.BUTTON_WHEELUP else 1)
        elif button == pygame.BUTTON_LEFT and self._place.collidepoint(at):
            self._pointer.grab(*self._on_display(at))

    def _on_display(self, at: tuple[int, int]) -> tuple[int, int]:
        place = self._place
        scale = max(1, place.width // self._machine.display.width)
        return (at[0] - place.left) // scale, (at[1] - place.top) // scale

    def _switch_size(self) -> None:
        self._fills_desktop = not self._fills_desktop
        if self._fills_desktop:
            self._size = pygame.display.get_window_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        self._shown = None

    def _draw(self) -> None:
        window, display = pygame.display.get_surface(), self._machine.display
        assert window
        width, height = window.get_size()
        unit = self._unit
        border, footer = _BORDER * unit, _FOOTER * unit
        room = ((width - 2 * border) // display.width, (height - border - footer) // display.height)
        screen = pygame.transform.scale_by(display.picture(), max(1, min(room)))
        glow = int(255 * min(1.0, display.brightness / 0.7) ** 0.5)
        screen.fill((glow,) * 3, special_flags=pygame.BLEND_MULT)
        window.fill(_CASE)
        place = self._place = screen.get_rect(center=(width // 2, (height + border - footer) // 2))
        window.blit(screen, place)
        lights = self._machine.hardware.lights()
        for index, colour in enumerate(lights):
            x = width // 2 + 18 * unit * (2 * index + 1 - len(lights))
            pygame.draw.circle(window, _glow(colour), (x, place.bottom + 18 * unit), 8 * unit)
        words = Words("window", self._machine.witness.app.texts.language)
        for row, key in enumerate(("keys-1", "keys-2")):
            label = self._font.render(words[key], True, _LABELS)
            y = place.bottom + (36 + 20 * row) * unit
            window.blit(label, label.get_rect(midtop=(width // 2, y)))
        pygame.display.flip()


def _glow(colour: tuple[int, ...]) -> list[int]:
    return [part * 255 // max(colour) for part in colour] if any(colour) else [48, 48, 56]


def _play(track: MidiTrack) -> None:
    pygame.mixer.Sound(buffer=samples(track)).play()

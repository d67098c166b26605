"""The loop: poll the buttons, let the one screen work, refresh, save."""

from __future__ import annotations

import sys
import time

import microcontroller
import supervisor
from adafruit_ticks import ticks_add, ticks_less, ticks_ms

from engine import const
from handheld import memory, routes
from handheld.drawing.art import Art, installed_zooms
from handheld.drawing.canvas import Canvas
from handheld.drawing.colours import Palette
from handheld.drawing.stage import Stage
from handheld.hardware.buttons import NONE, A, Buttons
from handheld.hardware.lights import Lights
from handheld.hardware.power import Power
from handheld.hardware.sound import Sound
from handheld.overlays import BROWSING, GAME, READING, RECOVERING, SQUARES, TABLE
from handheld.saves.profile import Profile
from handheld.saves.writer import Writer
from handheld.screens.base import Screen
from handheld.texts import Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drawing.layer import Layer

_MOST_CRASHES = const(4)
_EJECT = "\x1b[2JEject, then press A.\nExpulsa y pulsa A."  # on the console: no file can be trusted


def run(stamp: str) -> str:
    """Play until the power goes. If the board cannot be used, give the reason."""
    parts = _connect()
    if isinstance(parts, str):
        return parts
    memory.hold(RECOVERING)  # so that what stays for good lies at the bottom of the heap
    supervisor.runtime.autoreload = False  # it was on if the last start could not go on
    try:
        App(stamp, *parts).run()
    finally:
        parts[0].release()
    return ""


def _connect() -> tuple[Any, ...] | str:
    """This is apart from `run`, whose frame lasts for ever and would keep what is imported."""
    memory.hold(READING)
    from handheld.hardware.boards import connect_board

    return connect_board(installed_zooms())


class App:
    """What outlives a screen. It is also the `Kit` that each is given."""

    def __init__(
        self,
        stamp: str,
        output: Any,
        zoom: int,
        buttons: Buttons,
        power: Power,
        lights: Lights,
        sound: Sound,
    ) -> None:
        self.stamp = stamp
        self.writer = Writer(power)
        painter = Canvas
        if zoom != 2:
            from handheld.drawing.shapes import ShapeCanvas

            painter = ShapeCanvas
        self.stage = Stage(output, Art(zoom), painter)
        self.buttons = buttons
        self.power = power
        self.lights = lights
        self.sound = sound
        self.texts = Texts("/assets", "en")
        self.profile = Profile()
        self.place = routes.menu()
        self.screen = Screen(self)
        self.crashes = 0  # with no working screen between them
        self.may_reload = False  # whether a shortage is worth it: not if that has just been tried
        self._begun = False
        self._fault: Exception | None = None
        self._next_second = ticks_ms()
        self._marks: Layer | None = None

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:
            self._let_go()

    def step(self) -> None:
        """Do one thing, or nap. Whatever goes wrong in it, the next step starts afresh."""
        try:
            if not self._begun:
                self._begin()
            elif self._work():
                self._follow_up()
        except Exception as error:
            self.crashes += 1
            overflowed = isinstance(error, RuntimeError) and "pystack" in str(error)
            if self.crashes > _MOST_CRASHES or overflowed:
                raise  # no screen can be shown
            self._begun, self._fault = False, error

    def restart(self) -> None:
        self._let_go()
        supervisor.reload()
        sys.exit()  # a reload is only requested; nothing must run until it comes

    def save(self) -> None:
        profile = self.profile
        trouble = self.writer.save(profile)
        profile.unsaved = False
        if trouble != profile.trouble:
            profile.trouble = trouble
            self._draw_marks()
            self.screen.saving_changed()

    def _let_go(self) -> None:
        """Python closes the save file as it ends. Where that is not safe, end by a reset."""
        tried = closed = False
        while True:
            try:
                if not tried:
                    closed = self.writer.close()
                    if self.profile.table and self.profile.table.match:
                        self.profile.table.match.settle()
                    self.writer.carry(self.profile)
                if closed:
                    return
                tried = True
                self.stage.output.release()
                self.power.wake()
                self.buttons.forget()  # which were meant for the game
                print(_EJECT)
                while supervisor.runtime.usb_connected and self.buttons.poll(ticks_ms()) != A:
                    time.sleep(0.005)
                microcontroller.reset()
            except KeyboardInterrupt:  # editors send several
                pass
            except Exception:  # such as a shortage, which must not end Python either
                if closed:
                    raise
                tried = True

    def _begin(self) -> None:
        self._leave()
        memory.hold(RECOVERING)
        if self._flashed():  # and so a fault may be that of two versions mixed
            self.restart()
        from handheld.recovery import begin

        self.screen.next = begin(self, self._fault)
        self._begun, self._fault = True, None
        self._apply_settings()
        memory.hold(BROWSING)  # the next match may be of another family

    def _work(self) -> bool:
        """Say whether there was anything to do."""
        now, screen = ticks_ms(), self.screen
        # A press waits for a save that is behind a sound, so that a cut costs only one action.
        button = NONE if screen.next or self.profile.unsaved else self.buttons.poll(now)
        if button != NONE:
            self._press(button)
        elif self.stage.changed or screen.next:
            time.sleep(0)  # the firmware's turn, between a frame's first part and its rest
        elif not ticks_less(now, self._next_second):
            self._tick(now)
        elif memory.tidy() or self._may_save():  # now, or it comes in the middle of a press
            pass
        elif screen.task and not ticks_less(now, screen.due):
            screen.advance()
        else:
            busy = self.profile.unsaved or (screen.task and not screen.awaits_press)
            time.sleep(0.02 if busy else 0.005)
            return False
        return True

    def _follow_up(self) -> None:
        """This is apart from `_work`, whose hold on a screen would keep that screen's code."""
        while self.screen.next:
            self._switch()
        if self.stage.changed:
            self.stage.refresh()
            memory.litter()
        if self._may_save():
            self.save()

    def _may_save(self) -> bool:
        """A write to flash would stall a sound."""
        return self.profile.unsaved and not self.sound.is_playing()

    def _press(self, button: int) -> None:
        if self.screen.works:
            self.crashes = 0
        if self.power.wake():
            self.buttons.forget()
            self._apply_settings()
            return
        self.screen.press(button)
        self.may_reload = True
        if self.profile.settings_changed:
            self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.profile.settings
        self.profile.settings_changed = False
        self.texts.speak(settings["language"] or "en")
        Palette.chosen = settings.get("palette", 0)
        self.power.set_level(settings["brightness"])
        self.lights.switch(bool(settings["lights"]))
        self.sound.switch(bool(settings["sound"]))

    def _tick(self, now: int) -> None:
        """Do what is due once a second."""
        self._next_second = ticks_add(now, 1000)
        power = self.power
        if supervisor.runtime.usb_connected:
            self._check_install()
        if self.profile.trouble == "flat":
            self.profile.acted()  # it may have been charged
        if self.screen.stirred:
            self.screen.stirred = False
            if power.wake():
                self._apply_settings()
        was_low, was_resting = power.battery_low, power.resting()
        power.tick()
        if power.battery_low != was_low:
            self._draw_marks()
        self.screen.tick()
        if power.resting() and not was_resting:
            self.lights.switch(False)
            self.sound.switch(False)

    def _switch(self) -> None:
        assert self.screen.next
        self.place, profile = self.screen.next, self.profile
        mix, maker, *arguments = self.place
        self._leave()
        if profile.table and not mix & GAME:
            profile.table.release()
        if not mix & TABLE:
            self.stage.art.sheets = {}
        if profile.table and not profile.table.match:  # dealing needs the room of any old screen
            memory.hold(mix & ~(SQUARES | TABLE))
        memory.hold(mix)
        self._check_install()
        self.writer.prepare(profile, bool(mix & GAME))  # now, while there is room
        self.screen = memory.fetch(maker)(self, *arguments)
        self._draw_marks()

    def _leave(self) -> None:
        self._marks = None
        self.stage.clear()
        self.texts.forget()
        screen, self.screen = self.screen, Screen(self)
        screen.close()

    def _flashed(self) -> bool:
        """Say whether the drive has been given another version, or part of one."""
        try:
            with open("/tapete/stamp.txt") as file:
                return file.read() != self.stamp
        except OSError:
            return True

    def _check_install(self) -> None:
        """Start again if Tapete was flashed meanwhile, rather than mix two versions."""
        if self._flashed():
            if self.profile.unsaved:
                self.save()
            self.restart()

    def _draw_marks(self) -> None:
        """Show a flat battery and an unsaved game, in the top right corner of any screen."""
        trouble = self.profile.trouble
        if not (self._marks or self.power.battery_low or trouble):
            return
        self._marks = self._marks or self.stage.layer()
        with self._marks as layer:
            if self.power.battery_low:
                layer.sprite("battery-low", self.stage.width - 10, 0)
            if trouble:
                layer.sprite("save-failed", self.stage.width - 21, 0)

"""Runs the handheld a slice at a time: a worker hears of a press only between two calls.

The device's loop keeps nothing on its stack from one nap to the next. So a nap leaves the loop, and
the next slice enters it again.
"""

from collections.abc import Callable
from types import ModuleType
from typing import NoReturn

from tapete.simulator.machine import Machine
from tapete.simulator.power import PowerCut, Reload


class _Nap(BaseException):
    pass


class Slices:
    """`goes_on` is told whether the handheld waits for a button, and can spare it the nap."""

    def __init__(self, machine: Machine, goes_on: Callable[[bool], bool]) -> None:
        self.waiting = False
        self._machine, self._goes_on = machine, goes_on
        machine.on_import = self._take_over_the_loop
        self._switch_on()

    def run(self, milliseconds: int) -> None:
        """Let this much time pass, and run until the next nap."""
        self._machine.milliseconds += milliseconds
        try:
            while True:
                self._machine.witness.app.step()
        except _Nap:
            pass
        except (Reload, PowerCut):
            self._machine.finish_reset()
            self._switch_on()

    def _switch_on(self) -> None:
        machine, self._running = self._machine, False
        try:
            machine.run(self._sleep)
        except _Nap:  # `code.py` has given the display back on its way out
            machine.display.auto_refresh, machine.display.order = self._display_mode
        else:
            raise RuntimeError("\n".join(machine.console + machine.tracebacks))
        self._running = True
        self.run(0)

    def _take_over_the_loop(self, module: ModuleType) -> None:
        """`App.run` would close the save file when a nap left it, so it is never entered."""

        def leave(app: object) -> NoReturn:
            display = self._machine.display
            self._display_mode = display.auto_refresh, display.order
            raise _Nap

        if module.__name__ == "handheld.app":
            module.App.run = leave

    def _sleep(self, milliseconds: int, waiting: bool) -> None:
        if self._running and not self._goes_on(waiting):
            self._machine.milliseconds -= milliseconds  # the next slice says how long it really was
            self.waiting = waiting
            raise _Nap

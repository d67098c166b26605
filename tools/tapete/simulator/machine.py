"""The simulated handheld: its start-up, its clock, and the firmware's system modules."""

from __future__ import annotations
import __future__

import array
import binascii
import json
import os
import struct
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from engine.variant import VariantError
from engine.variant.lines import entries
from tapete.simulator.display import Display
from tapete.simulator.drive import Drive
from tapete.simulator.flash import Fuse, Nvm
from tapete.simulator.hardware import Hardware, MidiTrack
from tapete.simulator.models import BUTTONS, MODELS, RP2040
from tapete.simulator.power import PowerCut, Reload, Reset
from tapete.simulator.sandbox import Sandbox
from tapete.simulator.witness import Witness

TICKS_PERIOD = 1 << 29
_FIRST_TICK = TICKS_PERIOD - 65_536  # as on the board, so that a wrap comes early
_WAITING_NAP = 0.01  # the loop naps for less than this only when it waits for a button


class Machine:
    """Set its attributes, then `run` it. Time passes only while the device sleeps."""

    def __init__(self, board_id: str, folder: Path, fuse: Fuse | None = None) -> None:
        self.board_id, self.model = board_id, MODELS[board_id]
        self.fuse = fuse or Fuse()
        self.drive = Drive(folder, self.model.first_data_sector, self.fuse)
        chip, private = self.model.chip, folder / ".simulator"
        self.nvm: Nvm | None = Nvm(private / "nvm.bin", chip.nvm_size, chip is RP2040, self.fuse)
        self.witness = Witness(private / "journal.json")
        self.settings: dict[str, str] = {}  # as in settings.toml
        self.firmware = 10
        self.runtime = SimpleNamespace(usb_connected=False, autoreload=True, safe_mode_reason=None)
        self.cpu = SimpleNamespace(voltage=3.3)
        self.urandom: Callable[[int], bytes] = os.urandom
        self.on_sound: Callable[[MidiTrack], None] = lambda track: None
        self.milliseconds = 0
        self.resets = self.reloads = 0
        self.console: list[str] = []
        self.tracebacks: list[str] = []
        self.hardware = self._new_hardware()
        self._sleeper: Callable[[int, bool], None] = lambda milliseconds, waiting: None

    @property
    def display(self) -> Display:
        assert self.hardware.display, "this board has no screen"
        return self.hardware.display

    def run(self, sleeper: Callable[[int, bool], None], files: list[str] | None = None) -> None:
        """Run until the power is cut or `code.py` ends.

        `sleeper` is told how long each sleep is, and whether the handheld waits for a button.
        `files` are those to run, if not the ones of a power-on.
        """
        self._sleeper = sleeper
        safe_mode = self.runtime.safe_mode_reason
        files = files or (["safemode.py"] if safe_mode else ["boot.py", "code.py"])
        while files:
            try:
                self._run_file(files.pop(0))
            except Reload:
                self.reloads += 1
                files = ["code.py"]
            except Reset:
                self.resets += 1
                self.drive.writable = False
                self.runtime.safe_mode_reason = None
                files = ["boot.py", "code.py"]
            except PowerCut:
                break
            except Exception as error:
                self._print_exception(error)
                break
            finally:
                self.drive.close_files()
        self.witness.keep_journal()

    def cut_power(self) -> NoReturn:
        self.fuse.blown = True
        raise PowerCut

    def _run_file(self, name: str) -> None:
        self.hardware = self._new_hardware()
        fakes = self.hardware.modules() | self._system_modules()
        fakes = {name: fake for name, fake in fakes.items() if name in self.model.chip.modules}
        replaced = {"open": self.drive.open, "print": self._print}
        self.sandbox = Sandbox(fakes, replaced, self.witness.watch)
        self.sandbox.run(name)

    def _new_hardware(self) -> Hardware:
        wiring = self.model.wiring or self._declared_wiring()
        hardware = Hardware(self.board_id, self.model, wiring, lambda track: self.on_sound(track))
        hardware.set_battery(4.0)
        return hardware

    def _declared_wiring(self) -> dict[str, str | int]:
        try:
            with self.drive.open("/tapete-board.txt", "rb") as file:  # type: ignore[union-attr]
                return {key: pin.upper() for _, key, pin in entries(file.read()) if key in BUTTONS}
        except (OSError, VariantError):
            return {}

    def _system_modules(self) -> dict[str, Any]:
        drive = self.drive
        parts: dict[str, dict[str, Any]] = {
            "gc": {"collect": lambda: None},
            "microcontroller": {"nvm": self.nvm, "cpu": self.cpu, "reset": self._reset},
            "micropython": {"const": lambda value: value},
            "os": {
                "getenv": self.settings.get,
                "listdir": drive.listdir,
                "remove": drive.remove,
                "stat": drive.stat,
                "sync": drive.sync,
                "urandom": self.urandom,
            },
            "storage": {"remount": self._remount},
            "supervisor": {
                "SafeModeReason": SimpleNamespace(BROWNOUT="brownout"),
                "reload": self._reload,
                "runtime": self.runtime,
                "ticks_ms": lambda: (_FIRST_TICK + self.milliseconds) % TICKS_PERIOD,
            },
            "sys": {
                "exit": sys.exit,
                "implementation": SimpleNamespace(name="circuitpython", version=(self.firmware, 2)),
                "platform": self.model.chip.platform,
            },
            "time": {"sleep": self._sleep},
            "traceback": {"print_exception": self._print_exception},
        }
        shared = {module.__name__: module for module in (__future__, array, binascii, json, struct)}
        return shared | {name: SimpleNamespace(**them) for name, them in parts.items()}

    def _sleep(self, seconds: float) -> None:
        milliseconds = round(seconds * 1000)
        self.milliseconds += milliseconds
        self._sleeper(milliseconds, seconds < _WAITING_NAP)

    def _remount(self, path: str, readonly: bool) -> None:
        if self.fuse.blown:
            return
        if self.runtime.usb_connected and (self.firmware < 10 or not self.drive.writable):
            raise RuntimeError("Cannot remount '/' when visible via USB.")
        self.drive.writable = not readonly

    def _reset(self) -> NoReturn:
        raise Reset

    def _reload(self) -> NoReturn:
        raise Reload

    def _print(self, *values: object) -> None:
        self.console.append(" ".join(map(str, values)))

    def _print_exception(self, error: BaseException) -> None:
        self.tracebacks.append("".join(traceback.format_exception(error)))

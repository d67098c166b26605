"""The simulated handheld: its start-up, its clock, and the firmware's system modules."""

from __future__ import annotations
import __future__

import array
import binascii
import builtins
import json
import os
import struct
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from engine.variant import VariantError
from engine.variant.lines import entries
from tapete import DEVICE
from tapete.build.image import module_name
from tapete.simulator.display import Display
from tapete.simulator.drive import Drive
from tapete.simulator.flash import Fuse, Nvm
from tapete.simulator.hardware import Hardware, MidiTrack
from tapete.simulator.models import BUTTONS, MODELS, RP2040, Model
from tapete.simulator.power import PowerCut, Reload
from tapete.simulator.sandbox import Sandbox
from tapete.simulator.warden import Warden
from tapete.simulator.witness import Witness

TICKS_PERIOD = 1 << 29
_FIRST_TICK = TICKS_PERIOD - 65_536  # as on the board, so that a wrap comes early
_WAITING_NAP_MS = 5  # the loop naps for just this long only when it waits for a button


class Machine:
    """Set its attributes, then `run` it. Time passes only while the device sleeps."""

    def __init__(
        self, board_id: str, folder: Path, fuse: Fuse | None = None, model: Model | None = None
    ) -> None:
        self.board_id, self.model = board_id, model or MODELS[board_id]
        self.fuse = fuse or Fuse()
        self.drive = Drive(folder, self.model.first_data_sector, self.fuse)
        chip, private = self.model.chip, folder / ".simulator"
        self.nvm: Nvm | None = Nvm(private / "nvm.bin", chip.nvm_size, chip is RP2040, self.fuse)
        self.witness = Witness(private / "journal.json")
        self.warden = Warden()
        self.settings: dict[str, str] = {}  # as in settings.toml
        self.firmware = 10
        self.stack_size: str | None = "4096"  # as in settings.toml
        self.lacks: set[str] = set()  # modules that this firmware was built without
        self.program: dict[str, bytes] | None = None  # sources by module, in place of the project's
        self.paints_every_frame = True  # or else only when the picture is asked for, which is quick
        self.instrument: Callable[[dict[str, Any]], None] = lambda fakes: None
        self.on_import: Callable[[ModuleType], None] = lambda module: None
        self.runtime = SimpleNamespace(
            usb_connected=False, autoreload=True, safe_mode_reason=None, run_reason="startup"
        )
        self.cpu = SimpleNamespace(voltage=3.3)
        self.urandom: Callable[[int], bytes] = os.urandom
        self.on_sound: Callable[[MidiTrack], None] = lambda track: None
        self.milliseconds = 0
        self.resets = self.reloads = 0
        self._resetting = self._booting = False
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
        self._sleeper, self.console = sleeper, []
        safe_mode = self.runtime.safe_mode_reason
        try:
            self._run_files(files or (["safemode.py"] if safe_mode else ["boot.py", "code.py"]))
        finally:
            self.witness.keep_journal()

    def cut_power(self) -> NoReturn:
        if self.hardware.display:
            self.display.settle()
        self.fuse.blown = True
        raise PowerCut

    def finish_reset(self) -> bool:
        """After a `PowerCut`, say whether it was a reset. If so, it can `run` again."""
        if not self._resetting:
            return False
        self.resets += 1
        self._resetting = self.fuse.blown = self.drive.writable = False
        self.runtime.safe_mode_reason, self.runtime.run_reason, self.console = None, "startup", []
        return True

    def _run_files(self, files: list[str]) -> None:
        while files:
            name, python_ends = files.pop(0), True
            try:
                self._run_file(name)
            except Reload:
                self.reloads += 1
                self.runtime.run_reason = "reload"
                files = ["code.py"]
            except PowerCut:
                python_ends, files = False, ["boot.py", "code.py"] if self.finish_reset() else []
            except Exception as error:  # after boot.py, the firmware goes on
                self._print_exception(error)
            finally:
                self.drive.let_go(python_ends)
                if self.hardware.display:
                    self.display.unpainted = None

    def _run_file(self, name: str) -> None:
        display, self.hardware = self.hardware.display, self._new_hardware()
        self._booting = name != "code.py"
        if self._booting:
            self.runtime.display = self.hardware.display
        elif display:  # which outlives a reload
            display.reset()
            self.hardware.display = display
        fakes = self.hardware.modules() | self._system_modules()
        fakes = {it: fakes[it] for it in fakes if it in self.model.modules - self.lacks}
        fakes["builtins"] = {"open": self.drive.open, "print": self._print}
        self.instrument(fakes)
        self.sandbox = Sandbox(
            fakes, fakes.pop("builtins"), self._loaded, self._needed, self.program
        )
        self.sandbox.run(name)

    def _needed(self, module: str) -> None:
        if not (self.program or self._booting):  # boot.py has a heap to itself
            self.warden.admit(module, self.sandbox.modules)

    def _loaded(self, module: ModuleType) -> None:
        self.on_import(module)
        if self.program:  # whose names are not the source's
            return
        self.witness.watch(module)
        if module.__name__ == "handheld.drawing.stage" and not self.paints_every_frame:
            paint = module.Stage.refresh

            def put_off(stage: Any) -> None:
                stage.touch_all()
                stage.changed = False
                self.display.unpainted = lambda: paint(stage)

            module.Stage.refresh = put_off

    def _new_hardware(self) -> Hardware:
        wiring = self.model.wiring or self._declared_wiring()
        hardware = Hardware(
            self.board_id, self.model, wiring, lambda track: self.on_sound(track), self._ticks
        )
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
            # The firmware writes every letter as it is, and a record's size depends on that.
            "json": {"loads": json.loads, "dumps": partial(json.dumps, ensure_ascii=False)},
            "microcontroller": {"nvm": self.nvm, "cpu": self.cpu, "reset": self._reset},
            "micropython": {"const": lambda value: value},
            "os": {
                "getenv": ({"CIRCUITPY_PYSTACK_SIZE": self.stack_size} | self.settings).get,
                "listdir": drive.listdir,
                "mkdir": drive.mkdir,
                "remove": drive.remove,
                "rename": drive.rename,
                "stat": drive.stat,
                "statvfs": drive.statvfs,
                "sync": drive.sync,
                "urandom": self.urandom,
            },
            "storage": {"remount": self._remount, "getmount": lambda path: drive},
            "supervisor": {
                "RunReason": SimpleNamespace(STARTUP="startup", SUPERVISOR_RELOAD="reload"),
                "SafeModeReason": SimpleNamespace(BROWNOUT="brownout"),
                "reload": self._reload,
                "reset_terminal": lambda width, height: None,
                "runtime": self.runtime,
                "ticks_ms": self._ticks,
            },
            "sys": {
                "exit": sys.exit,
                "path": [],
                "implementation": SimpleNamespace(name="circuitpython", version=(self.firmware, 2)),
                "platform": self.model.chip.platform,
            },
            "time": {"sleep": self._sleep},
            "traceback": {
                "format_exception": _format_exception,
                "print_exception": self._print_exception,
            },
        }
        shared = {module.__name__: module for module in (__future__, array, binascii, struct)}
        return shared | {name: SimpleNamespace(**them) for name, them in parts.items()}

    def _ticks(self) -> int:
        return (_FIRST_TICK + self.milliseconds) % TICKS_PERIOD

    def _sleep(self, seconds: float) -> None:
        gave_up = self.console and self.runtime.autoreload  # and code.py would wait for ever
        if gave_up or self.fuse.blown:
            raise PowerCut
        milliseconds = round(seconds * 1000)
        self.milliseconds += milliseconds
        if milliseconds:
            self._sleeper(milliseconds, milliseconds == _WAITING_NAP_MS)

    def _remount(
        self, path: str, readonly: bool, disable_concurrent_write_protection: bool = False
    ) -> None:
        assert readonly or disable_concurrent_write_protection, "the computer would lose its drive"
        self.drive.writable = not readonly

    def _reset(self) -> NoReturn:
        """It stops the program as a cut does, so that no `finally` has any effect."""
        self._resetting = self._resetting or not self.fuse.blown
        self.fuse.blown = True
        raise PowerCut

    def _reload(self) -> NoReturn:
        raise Reload

    def _print(self, *values: object, end: str = "") -> None:
        if self.fuse.blown:
            raise PowerCut
        self.console.append(" ".join(map(str, values)).removeprefix("\x1b[2J"))

    def _print_exception(self, error: BaseException) -> None:
        self.tracebacks.append("".join(traceback.format_exception(error)))


def _module_of(frame: FrameType) -> str:
    path = Path(frame.f_code.co_filename)
    return module_name(path.relative_to(DEVICE).as_posix() if DEVICE in path.parents else path.name)


def _format_exception(error: BaseException) -> list[str]:
    """Do as the firmware, which has no lines of source and none of the simulator's frames."""
    places = [
        f'  File "{_module_of(frame)}", line {line}, in {frame.f_code.co_name}\n'
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_builtins is not vars(builtins)
    ]
    return ["Traceback (most recent call last):\n", *places, f"{type(error).__name__}: {error}\n"]

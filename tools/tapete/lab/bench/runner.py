"""Runs the compiled application on the stand-in."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from handheld.saves import format as savefile
from tapete.build.bytecode import MICROPYTHON, compile_module
from tapete.build.image import BLANK_SAVE, device_files, example_files
from tapete.build.squeeze import without_typing
from tapete.lab import standin
from tapete.lab.bench import lap
from tapete.simulator.models import BUTTONS, MODELS

Log = list[list[str]]

IDLE = "idle"  # a step: three seconds in which each frame is weighed

_PROGRAMS = Path(__file__).with_name("standin")
_CODES = (*BUTTONS, lap.HEAP, IDLE, lap.RESET)  # as standin/drive.py reads them
_NO_TIME = len(_CODES)


class StandInError(Exception):
    """The application failed on the stand-in. The message is the end of what it printed."""


class ShortageError(StandInError):
    """It ran short of memory, or reloaded. `step` is where, and `cause` the last that it said."""

    def __init__(self, log: Log) -> None:
        waits = [index for index, line in enumerate(log) if line[0] == "W"] or [0]
        said = [" ".join(line) for line in log[waits[-1] :] if len(line[0]) > 1]
        self.step, self.cause = len(waits) - 1, said[-1] if said else "a reload"
        super().__init__("\n".join([f"at step {self.step}:", *(said or [self.cause])]))


@contextmanager
def installed() -> Iterator["StandIn"]:
    with tempfile.TemporaryDirectory() as folder:
        yield StandIn(Path(folder))


class StandIn:
    """An install in `folder`. Runs take copies, so several can go at once."""

    def __init__(self, folder: Path) -> None:
        self._program = standin.interpreter()
        self._folder = folder
        files = device_files(MICROPYTHON) | example_files()
        for path in _PROGRAMS.glob("[a-z]*.py"):
            source = without_typing(path.read_bytes())
            files[path.stem + ".mpy"] = compile_module(source, path.stem, MICROPYTHON)
        files |= {"tapete/stamp.txt": b"bench\n"}
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def application(
        self,
        steps: Sequence[str],
        heap_kib: int,
        settings: dict[str, str],
        more: dict[str, bytes] | None = None,
        board: str = "pybadge",
        usb: bool = False,
    ) -> tuple[Log, bytes]:
        """Take a lap's steps, or `IDLE`. Give the log and the save file that is left.

        `more` are further files for the drive. A reset is a new process, on the same drive.
        """
        model = MODELS[board]
        wiring = [model.wiring[button] for button in BUTTONS]
        keys = bytes(key if isinstance(key, int) else index for index, key in enumerate(wiring))
        facts = board, model.chip.platform, model.chip.nvm_size, model.screen, keys, usb
        program, save = f"import drive; drive.main{facts!r}", savefile.PATH[1:]
        files = {save: BLANK_SAVE, "nvm": b"\xff" * model.chip.nvm_size}
        log: Log = []
        settings = settings | {"CIRCUITPY_PYSTACK_SIZE": "4096"}  # as in its settings.toml
        with self._drive(files | (more or {})) as drive:
            for script in bytes(map(_code, steps)).split(bytes([_code(lap.RESET)])):
                (drive / "script").write_bytes(script)
                log += self._run(drive, program, heap_kib, settings)
                if log[-1][0] == "R":
                    raise ShortageError(log)
            return log, (drive / save).read_bytes()

    def engine(self, rules: dict[str, str], thoughts: int, heap_kib: int) -> Log:
        files = device_files(MICROPYTHON, probe=(_PROGRAMS / "probe.py").read_bytes())
        code = {name: data for name, data in files.items() if name.endswith(".mpy")}
        with self._drive(code | {"rules.json": json.dumps(rules).encode()}) as drive:
            return self._run(drive, f"import probe; probe.main({thoughts})", heap_kib, {})

    @contextmanager
    def _drive(self, files: dict[str, bytes]) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as scratch:
            drive = Path(
                shutil.copytree(self._folder, Path(scratch, "drive"), copy_function=os.link)
            )
            for name, content in files.items():
                (drive / name).parent.mkdir(parents=True, exist_ok=True)
                (drive / name).unlink(missing_ok=True)  # a link to the install's own
                (drive / name).write_bytes(content)
            yield drive

    def _run(self, drive: Path, program: str, heap_kib: int, settings: dict[str, str]) -> Log:
        program = (
            "import clock, sys; clock.calibrate(); del clock, sys.modules['clock']; " + program
        )
        # To a file, as a reader at the other end of a pipe would disturb the times.
        with (drive / "log").open("w+", encoding="utf-8", errors="replace") as output:
            status = subprocess.call(
                [self._program, "-X", f"heapsize={heap_kib}K", "-c", program],
                cwd=drive,
                env=settings | {"MICROPYPATH": os.pathsep.join((".", "lib"))},
                stdout=output,
                stderr=subprocess.STDOUT,
            )
            output.seek(0)
            lines = output.read().splitlines()
        if status:
            raise StandInError("\n".join(lines[-16:]))
        return [line.split() for line in lines]


def _code(step: str) -> int:
    if step.isdigit():
        return _NO_TIME + int(step) // 100
    if step.startswith(lap.SHOT):
        return _NO_TIME
    return _CODES.index(step)

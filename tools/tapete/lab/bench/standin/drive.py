"""Runs `code.py` on the lean fakes, pressing the keys of the file `/script`, and logs what happens.

A step of the script is a byte: a button's number, `_HEAP`, `_IDLE`, or `_NO_TIME` plus the tenths
of a second to let pass. Each line of the log starts with a letter:

    W   it waits for a step
    P   a press is read
    L   the live heap, in bytes
    I   what an idle frame allocated
    R   a shortage, a reload or a reset, which ends the run
    M   at the end: the bytes that the fakes hold, the most that were live, and all that there are
"""

from __future__ import annotations

import builtins
import gc
import os
import sys

import lean
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_HEAP = 8
_IDLE = 9
_NO_TIME = 11
_IDLE_FRAMES = 600  # three seconds

_import = __import__


class Rig:
    """The clock, the keys and the display."""

    overflowed = False
    root_group = None
    rotation = 0

    def __init__(self, width: int, height: int, keys: bytes) -> None:
        self.events = self.bus = self
        self.width, self.height, self.keys = width, height, keys
        self.script = open("/script", "rb")  # noqa: SIM115
        self.step = bytearray(1)
        self.edges = self.idle_frames = self.heap = self.until = self.fakes = self.most = 0
        self.now = (1 << 29) - 65536

    def ticks_ms(self) -> int:
        return self.now & 0x1FFFFFFF

    def get_into(self, event: Any) -> bool:
        if not self.edges:
            return False
        self.edges -= 1
        event.key_number, event.pressed = self.keys[self.step[0]], self.edges
        event.timestamp = self.ticks_ms()
        if self.edges:
            print("P")
        return True

    def sleep(self, seconds: float) -> None:
        if not seconds:
            return
        waiting = seconds < 0.01
        self.now += 5 if waiting else 20
        if self.idle_frames:
            print("I", gc.mem_alloc() - self.heap)
            self.idle_frames -= 1
        elif waiting and self.now >= self.until:
            print("W")
            if not self.script.readinto(self.step):
                print("M", self.fakes, self.most, gc.mem_alloc() + gc.mem_free())
                sys.exit()
            if self.step[0] == _HEAP:
                gc.collect()
                print("L", gc.mem_alloc())
            elif self.step[0] == _IDLE:
                self.idle_frames = _IDLE_FRAMES
            elif self.step[0] >= _NO_TIME:
                self.until = self.now + 100 * (self.step[0] - _NO_TIME)
            else:
                self.now += 120
                self.edges = 2
        if self.idle_frames:
            self.heap = gc.mem_alloc()

    def reload(self) -> None:
        print("R")
        sys.exit()

    def collect(self) -> None:
        gc.collect()
        self.most = max(self.most, gc.mem_alloc())

    def load(
        self, name: str, scope: Any = None, inner: Any = None, names: Any = (), up: int = 0
    ) -> Any:
        """Import, and then collect if a file was read, as CircuitPython does."""
        count = len(sys.modules)
        module = _import(name, scope, inner, names, up)
        if len(sys.modules) > count:
            self.collect()
        return module

    def ilistdir(self, path: str) -> Iterator[tuple[str, int, int, int]]:
        for entry in os.ilistdir(path):
            yield entry[0], entry[1], 0, 0

    def send(self, command: int = 0, data: Any = None) -> None:
        pass

    clear = send


def print_exception(error: BaseException) -> None:
    sys.print_exception(error)
    if isinstance(error, MemoryError):
        print("R")
        sys.exit()
    sys.exit(1)


def main(board: str, chip: str, nvm: int, size: tuple[int, int], keys: bytes, usb: bool) -> None:
    drive = vfs.VfsPosix(os.getcwd())
    vfs.umount("/")
    vfs.mount(drive, "/")
    sys.path[:] = ["", "/", "/lib"]
    lean.board_id, lean.platform, lean.nvm = board, chip, lean.Nvm(nvm)
    lean.runtime.usb_connected = usb
    lean.runtime.run_reason = "startup"
    lean.modules, lean.exit, lean.implementation = sys.modules, sys.exit, sys.implementation
    lean.listdir = os.listdir
    lean.stat = lambda path: os.stat(path)[:7]  # on FAT, a write in place changes no time
    lean.getenv = lambda key, default=None: os.getenv(key) or default
    lean.path = sys.path
    lean.urandom = lambda count: b"\0\0\7"
    lean.print_exception, lean.format_exception = print_exception, lambda error: [repr(error)]
    rig = lean.DISPLAY = Rig(size[0], size[1], keys)
    lean.getmount = lean.Keys = lean.ShiftRegisterKeys = lambda *pins, **wiring: rig
    lean.ticks_ms, lean.sleep, lean.sync, lean.reload = (
        rig.ticks_ms,
        rig.sleep,
        rig.send,
        rig.reload,
    )
    lean.reset = rig.reload  # Tapete tries a reset until it comes, so it must end the run
    for name in lean.NAMES.split():
        sys.modules[name] = lean
    lean.collect, builtins.__import__ = rig.collect, rig.load  # type: ignore[assignment]
    rig.collect()
    rig.fakes = rig.most
    for name in ("/boot.py", "/code.py"):
        execfile(name, {"__name__": "__main__"})  # noqa: F821

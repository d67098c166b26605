"""Runs `code.py` on the lean fakes, pressing the keys of the file `/script`, and logs what happens.

A step of the script is a byte: a key's number, `_LAP` or `_IDLE`. Each line of the log is a letter
and a number: microseconds of the application's own work for P (a press is read), R (a refresh) and
W (it waits); bytes for L (the live heap) and I (allocated by an idle frame).
"""

from __future__ import annotations

import gc
import os
import sys
import time

import lean
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LAP = 8
_IDLE = 9
_IDLE_FRAMES = 600  # three seconds


class Rig:
    """The clock, the keys and the display. Time spent in here is left out of the log."""

    width, height = 160, 128
    overflowed = False

    def __init__(self) -> None:
        self.events = self
        self.script = open("/script", "rb")  # noqa: SIM115
        self.step = bytearray(1)
        self.edges = self.idle_frames = self.heap = 0
        self.now = (1 << 29) - 65536
        self.outside = time.ticks_us()

    def log(self, letter: str) -> None:
        entered = time.ticks_us()
        print(letter, entered - self.outside)
        self.outside += time.ticks_us() - entered

    def refresh(self) -> None:
        self.log("R")

    def ticks_ms(self) -> int:
        return self.now & 0x1FFFFFFF

    def get_into(self, event: Any) -> bool:
        if not self.edges:
            return False
        self.edges -= 1
        event.key_number, event.pressed = self.step[0], self.edges
        if self.edges:
            self.log("P")
        return True

    def sleep(self, seconds: float) -> None:
        waiting = seconds < 0.01
        self.now += 5 if waiting else 20
        if self.idle_frames:
            print("I", gc.mem_alloc() - self.heap)
            self.idle_frames -= 1
        elif waiting:
            self.log("W")
            if not self.script.readinto(self.step):
                sys.exit()
            if self.step[0] == _LAP:
                gc.collect()
                print("L", gc.mem_alloc())
            elif self.step[0] == _IDLE:
                self.idle_frames = _IDLE_FRAMES
            else:
                self.now += 120
                self.edges = 2
        if self.idle_frames:
            self.heap = gc.mem_alloc()

    def sync(self) -> None:
        pass

    clear = sync


def print_exception(error: BaseException) -> None:
    sys.print_exception(error)
    sys.exit(1)


def main() -> None:
    drive = vfs.VfsPosix(os.getcwd())
    vfs.umount("/")
    vfs.mount(drive, "/")
    sys.path[:] = ["", "/", "/lib"]
    for name in lean.NAMES.split() + ["os", "time"]:
        sys.modules[name] = lean
    lean.listdir, lean.stat, lean.getenv = os.listdir, os.stat, lambda key, no: os.getenv(key) or no
    lean.urandom = lambda count: b"\0\0\7"
    lean.print_exception = print_exception
    rig = lean.DISPLAY = Rig()
    lean.ShiftRegisterKeys = lambda **wiring: rig
    lean.ticks_ms, lean.sleep, lean.sync = rig.ticks_ms, rig.sleep, rig.sync
    for name in ("/boot.py", "/code.py"):
        execfile(name, {"__name__": "__main__"})  # noqa: F821

"""Runs on the stand-in: `boot.py` or `code.py`, on FatFs over the flash that `fat_board` keeps.

It reads the flash from a file. All else is a line of output that starts with `@`, which is answered
with a line: nothing, a key's number, or the name of an exception to raise.
"""

import binascii
import builtins
import os
import sys

import lean
import vfs

SECTOR = 512
SYNC, SECTOR_COUNT, SECTOR_SIZE = 3, 4, 5  # what FatFs may ask of a block device

real_open = open


def ask(*words):
    print("\n@", *words)
    answer = sys.stdin.readline().strip()
    if answer.isalpha():
        raise getattr(builtins, answer)
    return answer


class Flash:
    def __init__(self):
        self.file = real_open("drive.img", "rb")
        self.written = False

    def readblocks(self, sector, buffer):
        if self.written:
            self.written = False
            ask("read")
        self.file.seek(sector * SECTOR)
        self.file.readinto(buffer)

    def writeblocks(self, sector, data):
        self.written = True
        ask("write", sector, binascii.hexlify(data).decode())

    def ioctl(self, request, argument):
        if request == SYNC:
            ask("flush")
        return {SECTOR_COUNT: self.file.seek(0, 2) // SECTOR, SECTOR_SIZE: SECTOR}.get(request, 0)


class Nvm(lean.Nvm):
    def __init__(self):
        self.file = real_open("nvm.bin", "rb")
        self.size = self.file.seek(0, 2)

    def __setitem__(self, place, data):
        ask("nvm", place.start, binascii.hexlify(data).decode())


class Panel:
    """The clock, the keys and the display. It asks for a key after each second of waiting."""

    overflowed, root_group, rotation = False, None, 0

    def __init__(self, size):
        self.events = self.bus = self
        self.width, self.height = size
        self.now = self.since = self.edges = self.key = 0

    def sleep(self, seconds):
        self.now += round(seconds * 1000)
        if seconds == 0.005 and self.now > self.since + 1000:
            self.since = self.now
            if key := ask("wait"):
                self.key, self.edges = int(key), 2

    def get_into(self, event):
        if not self.edges:
            return False
        self.edges -= 1
        event.key_number, event.pressed, event.timestamp = self.key, self.edges, self.now
        return True

    def clear(self):
        self.edges = 0

    def send(self, command, data):
        pass


def main(name, board, platform, size, usb, reason, settings):
    flash, panel, writing = Flash(), Panel(size), []
    lean.nvm = Nvm()
    drive = vfs.VfsFat(flash)
    vfs.umount("/")
    vfs.mount(drive, "/")
    sys.path[:] = ["", "/", "/lib"]

    def open_file(path, mode="r"):
        file = real_open(path, mode)
        if mode not in ("r", "rb"):
            writing.append(file)
        return file

    def getenv(key, default=None):
        try:
            with real_open("/settings.toml") as file:
                lines = [line.partition("=") for line in file]
        except OSError:
            lines = []
        found = [value.strip() for name, _, value in lines if name.strip() == key]
        return found[0] if found else settings.get(key, default)

    for call in ("listdir", "mkdir", "remove", "rename", "stat", "statvfs"):
        setattr(lean, call, getattr(os, call))
    for part in ("exit", "implementation", "modules", "path", "print_exception"):
        setattr(lean, part, getattr(sys, part))
    lean.board_id, lean.platform, lean.DISPLAY = board, platform, panel
    lean.runtime.usb_connected, lean.runtime.run_reason = usb, reason
    lean.Keys = lean.ShiftRegisterKeys = lambda *pins, **wiring: panel
    lean.ticks_ms, lean.sleep = lambda: panel.now, panel.sleep
    lean.getmount, lean.getenv = lambda path: drive, getenv
    lean.urandom, lean.collect = bytes, lambda: None
    lean.format_exception = lambda error: [repr(error)]
    lean.sync, lean.reset = lambda: ask("sync"), lambda: ask("reset")
    lean.reload = lambda: ask("reload")
    for module in lean.NAMES.split():
        sys.modules[module] = lean
    builtins.open = open_file
    try:
        execfile(name, {"__name__": "__main__"})  # noqa: F821
    except (KeyboardInterrupt, SystemExit):
        pass
    finally:  # as the firmware's finalisers do
        for file in writing:
            file.close()

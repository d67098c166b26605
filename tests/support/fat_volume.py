"""A FAT image, as mtools and dosfstools see it. They share no code with a board's FatFs."""

import os
import re
import shutil
import struct
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from drive_support import add, files_of
from standin_support import unavailable
from tapete.simulator.flash import SECTOR


@cache
def _program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin")


def _run(name, *arguments, data=None):
    if not _program(name):
        unavailable(f"{name} is missing: install mtools and dosfstools")
    environment = os.environ | {"MTOOLS_SKIP_CHECK": "1", "LC_ALL": "C.UTF-8"}
    command = [_program(name), *map(str, arguments)]
    return subprocess.run(command, input=data, env=environment, capture_output=True)


class Volume:
    def __init__(self, path):
        self.path = path

    def format(self, kib, cluster_sectors):
        """Lay it out as the firmware does: one FAT, and nothing aligned."""
        options = f"-C -a -F12 -f1 -R1 -r512 -s{cluster_sectors} -g 1/1 -n CIRCUITPY"
        _run("mkfs.fat", *options.split(), self.path, kib).check_returncode()

    def do(self, command, *arguments, data=None):
        done = _run(command, "-i", self.path, *arguments, data=data)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def add(self, files):
        """They are dated long ago, as an install is."""
        with tempfile.TemporaryDirectory() as folder:
            for path in add(Path(folder), files).rglob("*"):
                os.utime(path, (1e9, 1e9))
            self.do("mcopy", "-s", "-m", "-o", *sorted(Path(folder).iterdir()), "::")

    def write(self, name, content):
        self.do("mcopy", "-o", "-", f"::{name}", data=content)

    def read(self, name):
        """Give None if there is no such file."""
        done = _run("mtype", "-i", self.path, f"::{name}")
        return None if done.returncode else done.stdout

    def files(self):
        with tempfile.TemporaryDirectory() as folder:
            _run("mcopy", "-i", self.path, "-s", "::*", folder)
            return files_of(Path(folder))

    def faults(self):
        """Give what `fsck` finds wrong."""
        done = _run("fsck.fat", "-n", self.path)
        return (done.stdout + done.stderr).decode(errors="replace") if done.returncode else ""

    def layout(self):
        """Give the sectors of a cluster, the root folder's first sector, and the first of data."""
        with self.path.open("rb") as file:
            cluster, reserved, entries, fat = struct.unpack("<13xBHxH3xH", file.read(24))
        return cluster, reserved + fat, reserved + fat + entries * 32 // SECTOR

    def sectors(self, name):
        """Give those of a file or folder, in order."""
        cluster, _, data = self.layout()
        chain = _run("mshowfat", "-i", self.path, f"::{name}").stdout.decode()
        return [
            data + sector
            for first, last in re.findall(r"<(\d+)-?(\d*)>", chain)
            for sector in range((int(first) - 2) * cluster, (int(last or first) - 1) * cluster)
        ]

"""The drive under macOS, which gives a `._` twin to each file and folder that a program makes."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

from drive_support import add, tree
from tapete.install import drive, flashing

PROGRAM = {"code.py": b"ours", "lib/handheld/app.mpy": b"app", "assets/text/en/packed.bin": b"x"}


def test_a_flash_leaves_no_twin_but_the_owner_s(root, monkeypatch):
    def twinning(operation, made):
        def call(*arguments, **options):
            result = operation(*arguments, **options)
            if (path := made(*arguments)) and not path.name.startswith("._"):
                path.with_name("._" + path.name).touch()
            return result

        return call

    add(root, {"notes.txt": b"mine", "._notes.txt": b"its attributes"})
    (root / "code.py").unlink()
    monkeypatch.setattr(drive, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=lambda *_: 0, F_NOCACHE=48))
    monkeypatch.setattr(Path, "mkdir", twinning(Path.mkdir, lambda path: path))
    monkeypatch.setattr(Path, "open", twinning(Path.open, lambda it, *how: "wb" in how and it))
    monkeypatch.setattr(os, "replace", twinning(os.replace, lambda old, new: new))
    flashing.install(drive.Drive(root), PROGRAM, {"variants/four.txt": b"4"}, {}, print)
    assert PROGRAM.items() <= tree(root).items()
    assert [path.name for path in root.rglob("._*")] == ["._notes.txt"]

"""Flashing over version 1.0, whose manifest is a sample. Each file's name stands for its bytes."""

import os
from hashlib import sha256
from pathlib import Path

import pytest

from drive_support import NEW_BOARD, add, lay_out, tree
from tapete.install import flashing
from tapete.install.drive import Drive
from tapete.install.saves import OLDER

MANIFEST = Path(__file__).parents[2] / "samples" / "manifest-1.0.txt"


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


@pytest.fixture
def released(root):
    """Give a drive as 1.0 left it, written without today's code."""
    lines, files = [], {}
    for line in MANIFEST.read_text().splitlines():
        kind, *_, name = line.split()
        if kind in ("file", "example"):
            files[name] = name.encode()
            line = f"{kind} {digest(name)} {name}"
        lines.append(line + "\n")
    version = digest("".join(line for line in lines if line.startswith("file")))
    files[f"tapete/files-{version}.txt"] = "".join(lines).encode()
    files["tapete/stamp.txt"] = f"{version}\n".encode()
    files["before-tapete/code.py"] = NEW_BOARD["code.py"]
    files["before-tapete/kept-by-tapete.txt"] = b"note"
    return add(root, files)


def without_records(root):
    records = ("tapete/files-", "before-tapete/kept-by")
    return {name: content for name, content in tree(root).items() if not name.startswith(records)}


def test_nothing_of_the_release_is_left(released, tmp_path, tapete):
    assert "Kept" not in tapete("flash", "--drive", released)
    fresh = lay_out(tmp_path / "fresh", NEW_BOARD)
    tapete("flash", "--drive", fresh)
    assert without_records(released).keys() == without_records(fresh).keys()
    assert not [name for name, content in tree(released).items() if content == name.encode()]
    assert len(list(released.glob("tapete/files-*"))) == 1


@pytest.mark.parametrize("save", ["save-1.bin", "save-1-played.bin", "save-2.bin"])
def test_the_release_s_save_is_not_touched(released, save, tapete):
    content = (MANIFEST.parent / save).read_bytes()
    add(released, {OLDER: content})
    os.utime(released / OLDER, (0, 0))
    tapete("flash", "--drive", released)
    assert ((released / OLDER).read_bytes(), (released / OLDER).stat().st_mtime) == (content, 0)


def test_the_release_is_removed_whole(released, tapete):
    tapete("flash", "--drive", released, "--remove")
    assert tree(released) == NEW_BOARD


@pytest.mark.parametrize("litter", [[], ["screens/._menu.mpy", "screens/.DS_Store"]])
@pytest.mark.parametrize(
    "module",
    ["screens/board/board.mpy", "screens.mpy", "store/writer.mpy"],
    ids=["a module becomes a folder", "a folder becomes a module", "a folder goes"],
)
def test_modules_and_folders_can_change_places(released, tmp_path, module, litter):
    program = {"code.py": b"new", f"lib/handheld/{module}": b"new"}
    version = (program, {"variants/new.txt": b"new"})
    add(released, {f"lib/handheld/{name}": b"from macOS" for name in litter})
    fresh = lay_out(tmp_path / "fresh", NEW_BOARD)
    flashing.install(Drive(fresh), *version, {}, lambda line: None)
    flashing.install(Drive(released), *version, {}, pytest.fail)
    assert without_records(released).keys() == without_records(fresh).keys()
    flashing.remove(Drive(released), *version, lambda line: None)
    assert tree(released) == NEW_BOARD

"""Installing from a page, whose only way to a folder is asynchronous.

So `tapete flash` itself runs on a copy of the drive, and the page repeats its steps in their order.

A browser never flushes a file, so a system that caches may send the steps to the drive in any
order. There they are taken in stages, and the drive is ejected between one and the next.
"""

import base64
import io
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import filterfalse
from pathlib import Path
from typing import Any

from tapete import UserError
from tapete.commands import bundle as bundle_command
from tapete.commands import flash
from tapete.install import saves, variants
from tapete.install.drive import Drive, parents
from tapete.install.manifest import STAMP, UNFINISHED
from tapete.install.space import footprint
from tapete.web.worker.editor import encoded

_ASIDE = ".crswap"
_CLUSTER = 512  # that of the smallest drives, which are the ones that fill up

Step = list[Any]  # as in `page/python.ts`
Tree = dict[str, bytes | None]  # None for a folder


class _Copy(Drive):
    """Notes each change as a step that a browser can take."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.steps: list[Step] = []
        self.copies: list[int] = []  # the places of the steps that copy what is to be deleted

    def write(self, name: str, content: bytes) -> None:
        self.write_in_place(name, content)  # a browser always writes aside, and then renames

    def write_in_place(self, name: str, content: bytes) -> None:
        if self.read(name) != content:
            self.steps.append(["write", self.spelling(name), content])
        super().write_in_place(name, content)

    def move(self, name: str, new_name: str) -> None:
        """A browser cannot move a folder. All of it is copied before any of it is deleted."""
        name, new_name = self.spelling(name), self.spelling(new_name)
        path = self.root / name
        inside = [path, *sorted(path.rglob("*"))]
        names = [it.relative_to(self.root).as_posix() for it in inside]
        for old in filterfalse(self.is_litter, names):
            new, content = new_name + old.removeprefix(name), self.read(old)
            self.copies.append(len(self.steps))
            self.steps.append(["folder", new] if content is None else ["write", new, content])
        self.steps += (["delete", old] for old in reversed(names))
        super().move(name, new_name)

    def delete(self, name: str) -> None:
        if self.find(name):
            self.steps.append(["delete", self.spelling(name)])
        super().delete(name)

    def prune(self, *folders: str) -> None:
        for folder in sorted(folders, reverse=True):
            name, was_there = self.spelling(folder), self.is_folder(folder)
            super().prune(folder)
            if was_there and not self.find(folder):
                self.steps.append(["delete", name])

    def space(self) -> tuple[int, int]:
        return 1 << 40, _CLUSTER  # a page is not told, so it tries whether `room` fits


def plan(tree: dict[str, str | None], games: dict[str, str], in_order: bool) -> dict[str, Any]:
    """`tree` has the drive's files in base 64, and None for a folder; `games` are to be added.

    `in_order` says whether the system sends writes to the drive as they are made.
    """
    files = {name: it if it is None else base64.b64decode(it) for name, it in tree.items()}
    with _scratch() as (folder, printed):
        drive = _Copy(folder / "CIRCUITPY")
        drive.root.mkdir()
        for name, content in sorted(files.items()):
            if content is None:
                (drive.root / name).mkdir()
            else:
                (drive.root / name).write_bytes(content)
        for name, text in games.items():
            (folder / name).write_bytes(encoded(text))
        _sweep(drive, list(tree))
        flash.flash(drive, variants.checked([folder / name for name in games]))
        report = printed.getvalue().replace(f"{folder}/", "").splitlines()
    stages = [drive.steps] if in_order else _stages(drive)
    room = _room(files, [step for stage in stages for step in stage])
    if not in_order:  # the board starts between two stages, and then makes its own save
        stages = [[step for step in stage if step[1] != saves.BLANK] for stage in stages]
    return {"stages": [stage for stage in stages if stage], "room": room, "report": report}


def bundle(upgrade: bool, board: str | None) -> bytes:
    with _scratch() as (folder, _):
        bundle_command.run(Namespace(out=folder / "tapete.zip", upgrade=upgrade, board=board))
        return (folder / "tapete.zip").read_bytes()


def left_out(board: str | None) -> list[str]:
    """Give a line that says what a board's zip lacks, or none."""
    return bundle_command.install_of(board).notice().splitlines()


def _sweep(drive: Drive, names: list[str]) -> None:
    """Delete what a pulled cable leaves of a browser's write: its copy, and a new, empty file."""
    for name in names:
        if name.endswith(_ASIDE) and not drive.is_folder(name):
            if drive.read(name.removesuffix(_ASIDE)) == b"":
                drive.delete(name.removesuffix(_ASIDE))
            drive.delete(name)


def _stages(drive: _Copy) -> list[list[Step]]:
    """Give the steps in runs, within which no order of arrival starts a mix or loses a file.

    First the stamp is spoilt and the owner's files are copied, then all is changed, and then the
    stamp is written. An added game leaves the stamp alone, and takes one stage.
    """
    steps = drive.steps
    stamps = [at for at, step in enumerate(steps) if step[:2] == ["write", STAMP]]
    if not stamps:
        return [steps]
    last = stamps[-1]
    early = {*drive.copies, *(at for at in stamps if steps[at][2] == UNFINISHED)}
    return [
        [step for at, step in enumerate(steps[:last]) if at in early],
        [step for at, step in enumerate(steps[:last]) if at not in early],
        steps[last:],
    ]


def _room(files: Tree, steps: list[Step]) -> int:
    """Give the most bytes that the steps add at any moment. A file is written beside its old."""
    sizes = {name: _size(content) for name, content in files.items()}
    room = taken = 0
    for kind, name, *content in steps:
        old = sizes.pop(name, 0)
        if kind != "delete":
            new = {folder: _size(None) for folder in parents(name) if folder not in sizes}
            new[name] = _size(content[0] if content else None)
            sizes |= new
            taken += sum(new.values())
            room = max(room, taken)
        taken -= old
    return room


@contextmanager
def _scratch() -> Iterator[tuple[Path, io.StringIO]]:
    """Give a folder, whose name no message shows, and what a command prints meanwhile."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        try:
            yield Path(folder), printed
        except UserError as error:
            raise UserError(str(error).replace(f"{folder}/", "")) from None


def _size(content: bytes | None) -> int:
    """Give the room that a folder takes, or a file with its entry in one."""
    return _CLUSTER if content is None else footprint({"file": content}, _CLUSTER) + 96

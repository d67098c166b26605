"""The CIRCUITPY drive: the package's own files, over a folder that holds the owner's."""

import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from handheld.saves import format as savefile
from tapete import files
from tapete.build.image import BLANK_SAVE, asset_files, example_files
from tapete.names import legible
from tapete.simulator.flash import BLOCK, SECTOR, FlashFile, Fuse

STAMP = "/tapete/stamp.txt"


def prepare(folder: Path) -> None:
    """Give a folder what `tapete flash` gives a drive: a save file, and the examples once."""
    if not (folder / "variants").exists() and not (folder / "tapete").exists():
        (folder / "variants").mkdir(parents=True, exist_ok=True)
        for name, content in example_files().items():
            files.write(folder / name, content)
    (folder / "tapete").mkdir(exist_ok=True)
    save = folder / savefile.PATH[1:]
    if not save.exists():
        save.parent.mkdir(parents=True, exist_ok=True)
        files.write(save, BLANK_SAVE)


def _as_on_fat(name: str) -> str:
    """FAT holds letters and not bytes, so a computer reads those that are not UTF-8 somehow."""
    return name if name.encode(errors="ignore").decode() == name else legible(name)


class Drive:
    """`hazards` lists each write that a power cut could have turned against other files."""

    def __init__(self, folder: Path, first_sector: int, fuse: Fuse) -> None:
        self.folder = folder
        self.files = {"/" + name: data for name, data in asset_files().items()}
        self.files[STAMP] = b"simulated\n"
        self.files["/code.py"] = b""  # the sandbox has its source
        self.writable = False  # by the board; after a reset the drive is the host's
        self.free_clusters = 1000
        self.hazards: list[str] = []
        self.skew = first_sector * SECTOR % BLOCK
        self._fuse = fuse
        self._updating: list[FlashFile] = []

    def open(self, path: str, mode: str = "r") -> IO[Any] | FlashFile:
        if mode in ("r", "rb"):
            data = self.files.get(path)
            if data is None:
                data = self._host(path).read_bytes()
            return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode())
        self._check_writable()
        if mode == "r+b":
            self._updating.append(FlashFile(self._host(path), self.skew, self._fuse, self.hazards))
            return self._updating[-1]
        self.hazards.append("the FAT is rewritten")
        return self._host(path).open(mode)

    def listdir(self, path: str) -> list[str]:
        inside = [name[len(path) + 1 :] for name in self.files if name.startswith(path + "/")]
        names = sorted({name.split("/")[0] for name in inside}, reverse=True)  # FAT has no order
        return names or [_as_on_fat(name) for name in os.listdir(self._host(path))]

    def ilistdir(self, path: str) -> Iterator[tuple[str, int, int, int]]:
        with os.scandir(self._host(path)) as entries:
            for entry in list(entries):
                with suppress(OSError):  # a link to nothing, or a file just deleted
                    if entry.is_file() or entry.is_dir():  # a drive has no pipes or devices
                        kind = 0x4000 if entry.is_dir() else 0x8000
                        yield _as_on_fat(entry.name), kind, 0, entry.stat().st_size

    def stat(self, path: str) -> tuple[int, ...]:
        """The times are all 0, as a write in place changes the folder's but not a FAT drive's."""
        if path not in self.files and self._host(path).is_dir():
            return (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        size = len(self.files[path]) if path in self.files else self._host(path).stat().st_size
        return (0x8000, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        return (SECTOR, SECTOR, 4000, self.free_clusters, self.free_clusters, 0, 0, 0, 0, 255)

    def remove(self, path: str) -> None:
        self._change_the_fat()
        self._host(path).unlink()

    def mkdir(self, path: str) -> None:
        self._change_the_fat()
        self._host(path).mkdir()

    def rename(self, path: str, new_path: str) -> None:
        self._change_the_fat()
        self._host(path).replace(self._host(new_path))

    def sync(self) -> None:
        for file in self._updating:
            file.sync()

    def let_go(self, closing: bool) -> None:
        """When Python ends, its finalisers close the files. A reset or a cut does not."""
        while self._updating:
            file = self._updating.pop()
            if closing:
                file.close()
            file.drop()

    def _change_the_fat(self) -> None:
        self._check_writable()
        self.hazards.append("the FAT is rewritten")

    def _check_writable(self) -> None:
        if not self.writable or self._fuse.blown:
            raise OSError(30, "Read-only filesystem")

    def _host(self, path: str) -> Path:
        """Find a path in the folder. Names ignore case, as on FAT."""
        found = self.folder
        for name in path.strip("/").split("/"):
            if not (found / name).exists() and found.is_dir():
                names = (it for it in os.listdir(found) if _as_on_fat(it).lower() == name.lower())
                name = next(names, name)
            found /= name
        return found

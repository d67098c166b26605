"""A board's drive, with FAT's manners: names ignore case, and any operation may be the last."""

import math
import os
import shutil
import sys
from pathlib import Path

from tapete import UserError

# Not in the root, whose first entries share an erase block with the boot sector on some boards.
SCRATCH = "tapete/.unfinished"


def parents(name: str) -> list[str]:
    """Give the folders that lead to `name`, outermost first."""
    parts = name.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def twin(name: str) -> str:
    """Give the file in which macOS keeps the attributes of a file or folder on FAT."""
    folder, slash, last = name.rpartition("/")
    return f"{folder}{slash}._{last}"


class Drive:
    """Names are paths from the root, split by `/`. Links, which FAT lacks, are never followed."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def find(self, name: str) -> Path | None:
        """Give the entry that the board would take for `name`. Only a listed entry can match."""
        path = self.root
        for part in name.split("/") if name else ():
            if path is not self.root and not _is_folder(path):
                return None
            entries = os.listdir(path)
            if part not in entries:
                part = next((entry for entry in entries if entry.lower() == part.lower()), "")
                if not part:
                    return None
            path /= part
        return path

    def spelling(self, name: str) -> str:
        """Give `name` in the letter case that the drive has for as much of it as exists."""
        if path := self.find(name):
            return path.relative_to(self.root).as_posix()
        folder, _, last = name.rpartition("/")
        return f"{self.spelling(folder)}/{last}" if folder else last

    def is_folder(self, name: str) -> bool:
        path = self.find(name)
        return path is not None and (path is self.root or _is_folder(path))

    def entries(self, folder: str) -> list[str]:
        if not self.is_folder(folder):
            return []
        return sorted(os.listdir(self.root / self.spelling(folder)))

    def read(self, name: str) -> bytes | None:
        """Give a file's content, or None if there is no such file."""
        path = self.find(name)
        return path.read_bytes() if path and path.is_file() and not path.is_symlink() else None

    def write(self, name: str, content: bytes) -> None:
        """Write aside, verify and rename, so that `name` is always the old file or the new."""
        self.write_in_place(SCRATCH, content)
        self.move(SCRATCH, name)
        self._shed_new_twin(name)

    def write_in_place(self, name: str, content: bytes) -> None:
        path = self._make_way_to(name)
        with path.open("wb") as file:
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(file, fcntl.F_NOCACHE, 1)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":  # or the check below would read the computer's cache
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if path.read_bytes() != content:
            raise UserError(
                f"{self.root} does not read back what was written to it. Try another cable. If "
                "that does not help, copy your files off and repair the drive with your "
                "system's disk tool."
            )
        self._shed_new_twin(name)
        _flush_folder(path.parent)

    def move(self, name: str, new_name: str) -> None:
        path, new_path = self.root / self.spelling(name), self._make_way_to(new_name)
        os.replace(path, new_path)
        _flush_folder(new_path.parent)
        _flush_folder(path.parent)

    def delete(self, name: str) -> None:
        """Delete a file, if it is there."""
        if path := self.find(name):
            path.unlink()
            _flush_folder(path.parent)

    def shed_twins(self, *names: str) -> None:
        """Delete the twins of these files and folders. Each takes 4 KiB that a board needs."""
        for name in filter(self.is_litter, map(twin, names)):
            self.delete(name)

    def prune(self, *folders: str) -> None:
        """Delete those of `folders` that hold nothing, but for litter and others of them."""
        for folder in sorted(folders, reverse=True):
            names = [f"{folder}/{entry}" for entry in self.entries(folder)]
            if self.is_folder(folder) and all(map(self.is_litter, names)):
                for name in names:
                    self.delete(name)
                path = self.root / self.spelling(folder)
                path.rmdir()
                _flush_folder(path.parent)

    def space(self) -> tuple[int, int]:
        """Give the bytes that are free, and the size of a cluster."""
        usage = shutil.disk_usage(self.root)
        if sys.platform == "win32":  # both are whole clusters, which on a board are 2 KiB at most
            return usage.free, math.gcd(usage.total, usage.free, 2048)
        return usage.free, os.statvfs(self.root).f_frsize

    def is_litter(self, name: str) -> bool:
        """macOS leaves these wherever files are copied by hand. They only describe the others."""
        entry = name.rpartition("/")[2]
        return (entry == ".DS_Store" or entry.startswith("._")) and not self.is_folder(name)

    def _make_way_to(self, name: str) -> Path:
        for folder in parents(name):
            if not self.is_folder(folder):
                path = self.root / self.spelling(folder)
                path.mkdir()
                _flush_folder(path.parent)
            self._shed_new_twin(folder)
        return self.root / self.spelling(name)

    def _shed_new_twin(self, name: str) -> None:
        if sys.platform == "darwin":
            self.shed_twins(name)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _flush_folder(path: Path) -> None:
    if sys.platform != "win32":  # which cannot open a folder, and writes through to USB drives
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""The folder that `web --build` writes to. A file there is ours by its content, not by its name."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from tapete import UserError, files
from tapete.names import legible

RECORD = "tapete-site.txt"
_ENTRIES = ("offline.js", "index.html")  # the page comes last, once all that it names is there

_HEADING = "# What `tapete web --build` wrote here, and may replace. Do not edit.\n"
_APP = "app-[0-9a-f]{12}"
_LINE = re.compile(rf"([0-9a-f]{{16}}) (index\.html|offline\.js|{_APP}/\w[\w.-]*)")

# The first release kept no record. These are its files, by what all its builds have in common.
_FIRST_RELEASE = {
    "club.svg": "57d419308842ca49",
    "diamond.svg": "c62520936351c7f6",
    "heart.svg": "6462d928bc8229d8",
    "icon.svg": "29149543581e18e9",
    "index.html": "2a84de666fbb6255",
    "licences.txt": "40190817fe31fb84",
    "logo.svg": "5051fcb2a358706c",
    "offline.js": "652c071c2c2ca830",
    "spade.svg": "7577f2a682f1dd61",
    "style.css": "b62dfbbc20097671",
}
_FIRST_RELEASE_COMPILED = re.compile(
    r"(main|python)\.js|(memory|python)\.bin|(program|python_stdlib)\.zip"
)

Listing = set[tuple[str, str]]  # of digests and names


class Destination:
    """Raises `UserError` at once if the folder cannot take any build."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{legible(folder)}: --build takes a folder, and this is a file.")
        self._folder = folder
        self._listed = self._read_record()
        for name in _ENTRIES:
            self._check(name)

    def replace(self, site: dict[str, bytes]) -> list[Path]:
        """Put a build in place of the last. Give those of its files that were edited, and stay."""
        for name in site:
            self._check(name)
        listing = {(_digest(content), name) for name, content in site.items()}
        self._write_record(self._listed | listing)  # so that a build that is cut off can be redone
        for name in sorted(site, key=lambda name: _ENTRIES.index(name) if name in _ENTRIES else -1):
            (self._folder / name).parent.mkdir(exist_ok=True)
            files.write(self._folder / name, site[name])
        stale = sorted({name for _, name in self._listed} - set(site))
        for name in filter(self._is_ours, stale):
            (self._folder / name).unlink()
        for folder in {(self._folder / name).parent for name in stale}:
            with suppress(OSError):  # it still holds something, or has gone already
                folder.rmdir()
        self._write_record(listing)
        return [self._folder / name for name in stale if (self._folder / name).exists()]

    def _check(self, name: str) -> None:
        path = self._folder / name
        if (path.exists() or path.is_symlink()) and not self._is_ours(name):
            raise _in_the_way(path)

    def _is_ours(self, name: str) -> bool:
        path = self._folder / name
        return path.is_file() and (_digest(path.read_bytes()), name) in self._listed

    def _read_record(self) -> Listing:
        path = self._folder / RECORD
        if not path.exists():
            return self._first_release()
        text = path.read_text("utf-8", "replace")
        if not text.startswith(_HEADING):
            raise _in_the_way(path)
        return {(line[1], line[2]) for line in map(_LINE.fullmatch, text.splitlines()) if line}

    def _write_record(self, listing: Listing) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        lines = sorted(f"{digest} {name}\n" for digest, name in listing)
        files.write(self._folder / RECORD, "".join([_HEADING, *lines]).encode())

    def _first_release(self) -> Listing:
        apps = [it.parent for it in self._folder.glob("app-*/program.zip")]
        paths = [path for app in apps if re.fullmatch(_APP, app.name) for path in app.iterdir()]
        return {
            (_digest(path.read_bytes()), path.relative_to(self._folder).as_posix())
            for path in [*paths, *(self._folder / name for name in _ENTRIES)]
            if path.is_file() and _is_first_release(path)
        }


def _is_first_release(path: Path) -> bool:
    if path.name not in _FIRST_RELEASE:
        return bool(_FIRST_RELEASE_COMPILED.fullmatch(path.name))
    content = re.sub(_APP.encode(), b"", path.read_bytes())
    if path.suffix == ".js":  # whose one-letter names differ from build to build
        content = re.sub(rb"\b[a-z]\b", b"", content)
    return _digest(content) == _FIRST_RELEASE[path.name]


def _digest(content: bytes) -> str:
    """Git and Windows change the ends of lines, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _in_the_way(path: Path) -> UserError:
    return UserError(
        f"{legible(path)} is not Tapete's, or has been edited. Move it away, or choose another "
        "folder. Nothing was written."
    )

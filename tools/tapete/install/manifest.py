"""The record of what on a drive is Tapete's. A file is ours by its content, never by name alone.

Each version's manifest has a name of its own. So a flash that is cut off, or a bundle unpacked
over an older install, leaves the records of both versions, and the next flash reads them all.
"""

import hashlib
import re
from dataclasses import dataclass, field

from tapete.install.drive import Drive

FOLDER = "tapete"
STAMP = "tapete/stamp.txt"
VARIANTS = "variants"
UNFINISHED = b"unfinished"  # a stamp without its line end, on which code.py starts nothing

_NAME = re.compile(r"files-([0-9a-f]{16})\.txt", re.IGNORECASE)
_STAMP = re.compile(rb"[0-9a-f]{16}\n|" + UNFINISHED)
_HEADING = "# What Tapete put on this drive, for `tapete flash`. Do not edit.\n"
# Whatever a manifest says, it can claim nothing outside these.
_FILE = re.compile(
    r"file ([0-9a-f]{16}) ((?:code|boot|safemode)\.py|tapete-readme\.txt"
    r"|(?:engine|lib|ovl)/.+\.(?:m?py|MPY)|assets/.+|tapete/[^/]+\.txt)"
)
_CODE = re.compile(r"([0-9a-f]{16}) (\w+)")  # most of the files, so their lines are short
_CODE_IN_FULL = re.compile(r"^file (\w+) ovl/(\w+)\.MPY$", re.MULTILINE)
_EXAMPLE = re.compile(r"example ([0-9a-f]{16}) (variants/[^/]+)")
_FOLDER = re.compile(r"folder ((?:assets|engine|lib|ovl|variants)(?:/.+)?)")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digests(files: dict[str, bytes]) -> set[tuple[str, str]]:
    return {(name, digest(content)) for name, content in files.items()}


@dataclass
class Manifest:
    files: set[tuple[str, str]] = field(default_factory=set)  # name and digest
    examples: set[tuple[str, str]] = field(default_factory=set)  # all that were ever offered
    folders: set[str] = field(default_factory=set)  # those that Tapete made

    def version(self) -> str:
        return digest(_lines("file", self.files).encode())

    def name(self) -> str:
        return f"{FOLDER}/files-{self.version()}.txt"

    def stamp(self) -> bytes:
        return self.version().encode() + b"\n"

    def to_bytes(self) -> bytes:
        folders = "".join(f"folder {folder}\n" for folder in sorted(self.folders))
        files = _lines("example", self.examples) + _lines("file", self.files)
        return (_HEADING + folders + _CODE_IN_FULL.sub(r"\1 \2", files)).encode()


@dataclass
class Records(Manifest):
    """All the manifests of a drive as one. What can be read of a damaged one still counts."""

    sources: list[str] = field(default_factory=list)
    has_stamp: bool = False  # and it is not some file of the owner's
    is_whole: bool = False  # at least one manifest has all its files

    def is_damaged(self) -> bool:
        """Say whether the drive may hold files of an older Tapete that nothing lists."""
        return (self.has_stamp or bool(self.sources)) and not self.is_whole


def read(drive: Drive) -> Records:
    records = Records()
    for entry in drive.entries(FOLDER):
        named = _NAME.fullmatch(entry)
        content = drive.read(f"{FOLDER}/{entry}") if named else None
        if named and content is not None:
            manifest = _parse(content)
            records.files |= manifest.files
            records.examples |= manifest.examples
            records.folders |= manifest.folders
            records.sources.append(f"{FOLDER}/{entry.lower()}")
            records.is_whole |= manifest.version() == named[1].lower()
    stamp = drive.read(STAMP)
    records.has_stamp = stamp is not None and bool(records.sources or _STAMP.fullmatch(stamp))
    return records


def _parse(content: bytes) -> Manifest:
    manifest = Manifest()
    for line in content.decode(errors="replace").splitlines():
        if found := _FILE.fullmatch(line):
            manifest.files.add((found[2], found[1]))
        elif found := _CODE.fullmatch(line):
            manifest.files.add((f"ovl/{found[2]}.MPY", found[1]))
        elif found := _EXAMPLE.fullmatch(line):
            manifest.examples.add((found[2], found[1]))
        elif found := _FOLDER.fullmatch(line):
            manifest.folders.add(found[1])
    return manifest


def _lines(kind: str, files: set[tuple[str, str]]) -> str:
    return "".join(f"{kind} {content} {name}\n" for name, content in sorted(files))

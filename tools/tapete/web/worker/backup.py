"""All that the page keeps as one zip, which is laid out like a handheld's drive."""

import base64
import io
import re
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import TypedDict

from handheld.library.variant_files import variant_name
from tapete import UserError
from tapete.build.image import example_files
from tapete.files import zipped
from tapete.install.manifest import VARIANTS
from tapete.web.worker import editor, kept
from tapete.web.worker.handheld import Handheld
from tapete.words import Words

MOST_BYTES = 8 << 20  # packed or not: more than a browser will store for a page
_MOST_FILES = 1000
_LONGEST_NAME = 255  # bytes
_ENCRYPTED = 1  # among an entry's flags
_SAVE = "|".join([*map(re.escape, kept.SAVES), re.escape(kept.PRIVATE) + r"/\w[\w.-]*"])
# Some systems unpack a download unasked, and then the folder itself is zipped again.
_WANTED = re.compile(rf"(?:[^/]+/)?({_SAVE}|{VARIANTS}/[^/\\]+)")


class Backup(TypedDict):
    drive: str  # as the page stores it; this and the language are empty if there is no save
    language: str
    drafts: dict[str, str]


def pack(drive: str, drafts: dict[str, str]) -> bytes:
    save = _started(drive)[0] if drive else {}
    games = {f"{VARIANTS}/{name}": editor.encoded(text) for name, text in drafts.items()}
    return zipped(save | games)


def unpack(content: str, language: str) -> Backup:
    """Give what a zip in base 64 holds, or raise `UserError`."""
    words = Words("web", language)
    try:
        files = _unzipped(base64.b64decode(content))
    except OverflowError:
        raise UserError(words["backup-too-big"]) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise UserError(words["backup-damaged"]) from None
    backup = Backup(drive="", language="", drafts={})
    if save := {name: data for name, data in files.items() if re.fullmatch(_SAVE, name)}:
        backup["drive"] = kept.to_text(save)
        backup["language"] = _started(backup["drive"])[1]
        if not backup["language"]:
            raise UserError(words["backup-bad-save"])
    examples = example_files()  # which the page's drive has anyway
    for path, data in sorted(files.items()):
        name = path.removeprefix(f"{VARIANTS}/")
        if path not in save and variant_name(name) and data != examples.get(path):
            backup["drafts"][name] = _text(name, data, language)
    if not (backup["drive"] or backup["drafts"]):
        raise UserError(words["backup-empty"])
    return backup


def _started(drive: str) -> tuple[kept.Files, str]:
    """Let a handheld read a save, and bring it up to date. Give its files, and its language.

    Every save has a language, so there is none if the handheld could read nothing.
    """
    with tempfile.TemporaryDirectory() as folder:
        handheld = Handheld(Path(folder))
        handheld.switch_on(drive, "", None)
        return kept.read(Path(folder)), handheld.machine.witness.app.profile.settings["language"]


def _unzipped(content: bytes) -> kept.Files:
    if len(content) > MOST_BYTES:
        raise OverflowError
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        found = ((_WANTED.fullmatch(entry.filename), entry) for entry in archive.infolist())
        entries = {wanted[1]: entry for wanted, entry in found if wanted}
        size = sum(entry.file_size for entry in entries.values())
        if size > MOST_BYTES or len(entries) > _MOST_FILES:
            raise OverflowError
        return {name: _read(archive, entry) for name, entry in entries.items()}


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    is_plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or entry.flag_bits & _ENCRYPTED or len(entry.filename.encode()) > _LONGEST_NAME:
        raise ValueError
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # and never more, whatever it would unpack to


def _text(name: str, data: bytes, language: str) -> str:
    """A draft comes back as it was, even if it is too long to be a game."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        try:
            return editor.read_file(base64.b64encode(data).decode(), language)
        except UserError as error:
            raise UserError(f"{name}: {error}") from None

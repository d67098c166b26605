"""Sorts what is on a drive into Tapete's, the owner's, and the owner's that is in the way."""

from tapete.install import edits, manifest, saves, settings
from tapete.install.drive import Drive, parents
from tapete.install.manifest import STAMP, VARIANTS, digest

# The firmware tries code.txt before code.py. It tries main.py, boot.txt and the like after ours.
_OUTRANKS_CODE = "code.txt"
_LISTED_FOLDERS = ("assets/games", "assets/text")  # each entry is taken for a game or a language


class Survey:
    """Reads the drive, and changes nothing."""

    def __init__(self, drive: Drive, program: dict[str, bytes], examples: dict[str, bytes]) -> None:
        self._drive = drive
        self._program = program
        self._examples = examples
        self.records = manifest.read(drive)
        self.files = self._ours(program, self.records.files)
        self.examples = self._ours(examples, self.records.examples)  # those never edited
        self.folders = set(self.records.folders)
        if self.records.is_damaged():  # the firmware makes lib itself
            names = self.files | self.examples
            self.folders |= {folder for name in names for folder in parents(name)} - {"lib"}

    def stale(self) -> list[str]:
        """Give the files, and unedited examples, of other versions that this one does not have."""
        wanted = {name.lower() for name in self._program | self._examples}
        return [name for name in self.files | self.examples if name.lower() not in wanted]

    def obstacles(self) -> list[str]:
        """Give what Tapete would overwrite or be misled by, once the stale files have gone."""
        drive = self._drive
        ours = {name.lower() for name in self.files}
        folders = {folder for name in self._program for folder in parents(name)}
        folders |= {manifest.FOLDER, saves.FOLDER, VARIANTS}
        found = {folder for folder in folders if not drive.is_folder(folder)}
        found |= {_OUTRANKS_CODE, *self._program}
        found |= {rival for name in self._program for rival in _rivals(name)}
        found |= {
            f"{folder}/{entry}"
            for folder in _LISTED_FOLDERS
            for entry in drive.entries(folder)
            if not entry.startswith(".") and f"{folder}/{entry}".lower() not in folders
        }
        if not self.records.has_stamp:
            found.add(STAMP)
        text = drive.read(settings.FILE)
        if text is None or b"\0" in text:  # UTF-16, which the firmware cannot read
            found.add(settings.FILE)
        return sorted(name for name in {name.lower() for name in found} - ours if drive.find(name))

    def _ours(self, current: dict[str, bytes], listed: set[tuple[str, str]]) -> dict[str, bytes]:
        """Give the files that hold what this version or a listed one wrote."""
        listed_names = {name for name, _ in listed}
        ours = {}
        for name in sorted(listed_names | set(current)):
            content = self._drive.read(name)
            if content is None:
                continue
            # A copy by hand can be cut off within a file, but a shortened text may be an edit.
            is_torn = (
                name in listed_names
                and name in self._program
                and self._program[name].startswith(content)
                and not (content and edits.is_text(name))
            )
            if is_torn or content == current.get(name) or (name, digest(content)) in listed:
                ours[name] = content
        return ours


def _rivals(name: str) -> list[str]:
    """Give what `import` would find before `name`: a folder, a source, or either in the root."""
    name = name.lower()
    if not name.endswith(".mpy"):
        return []
    stem = name.removesuffix(".mpy")
    rivals = [stem, stem + ".py"]
    if name.startswith("lib/"):
        top = stem.split("/")[1]
        rivals += [top, top + ".py", top + ".mpy"]
    return rivals

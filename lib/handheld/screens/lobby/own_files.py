"""The shelf of the players' files. Each is named at a glance, and `check_files` reads it later."""

from __future__ import annotations

from engine import const
from handheld.library.folder import Folder
from handheld.library.identity import file_id
from handheld.library.titles import file_title
from handheld.library.variant_files import FOLDER, glance, tag
from handheld.screens.lobby.catalogue import SEATS, UNREAD, YOURS, Catalogue, Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.routes import Findings
    from handheld.saves.kept import Kept
    from handheld.texts import Texts

_NO_FILES = "/menu.no-files"
_OVERFULL = "/menu.overfull"

_AHEAD = const(4)  # files


class OwnFiles(Catalogue):
    """`reach` is how many files to know on each side of the one chosen."""

    def __init__(self, texts: Texts, kept: Kept, seats: int, reach: int, found: Findings) -> None:
        super().__init__(texts, kept, YOURS, seats)
        self.folder, self.findings = Folder(reach), found

    def count(self) -> int:
        return 1 + max(1, self.folder.count + self.folder.overfull)

    def entry(self, row: int) -> str:
        """Give what a row is, or "" for a file that is still to be found."""
        if row > self.folder.count:
            return _OVERFULL if self.folder.count else _NO_FILES
        return self.folder.name(row - 1) if row else SEATS

    def find(self, entry: str, otherwise: int) -> int:
        if entry in self.folder.names:
            return 1 + self.folder.first + self.folder.names.index(entry)
        return 0 if entry == SEATS else min(otherwise, self.count() - 1)

    def look(self, row: int, patient: bool) -> Iterator[int]:
        return self.folder.look(self.folder.towards(row - 1), patient)

    def look_near(self, entry: str, row: int) -> None:
        """List the folder for the first time, with the cursor on `entry`, or else on `row`."""
        is_file = entry and not entry.startswith("/")
        for _ in self.folder.look(entry if is_file else "", False):
            pass
        if not is_file and row > 1:
            for _ in self.look(row, False):
                pass

    def named(self, entry: str) -> Listing:
        if entry.startswith("/"):
            return super().named(entry)
        listing = Listing(entry, "", file_id(FOLDER + "/" + entry))
        data, listing.fingerprint = glance(FOLDER + "/" + entry)
        found = self.findings.get(tag(entry))
        if found and found[0] == listing.fingerprint:
            _, listing.state, listing.name, listing.side, listing.rules = found
        else:
            listing.name, listing.state = file_title(entry, data, self.texts.language), UNREAD
        return listing

    def is_current(self, listing: Listing) -> bool:
        """Say whether a file is as it was. FAT's sizes and dates miss quick changes."""
        return not listing.game or listing.fingerprint == glance(FOLDER + "/" + listing.entry)[1]

    def to_check(self, shown: list[Listing], chosen: str) -> list[str]:
        """Give the files among `shown` that are unread, and some that the cursor may come to next.

        What was found of any others is forgotten, so that a full folder costs no more memory.
        """
        files, names = [it.entry for it in shown if it.game], self.folder.names
        first = min(map(names.index, files))
        near = names[max(0, first - _AHEAD // 2) : first + len(files) + _AHEAD]
        self.findings = {it: self.findings[it] for it in map(tag, near) if it in self.findings}
        unread = [it.entry for it in shown if it.state == UNREAD]
        if chosen in unread:  # that one is waited for
            return [chosen]
        return unread + [it for it in near if it not in files and tag(it) not in self.findings]

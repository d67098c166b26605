"""What the menu lists. A file is named at a glance, and `check_files` reads it later."""

from __future__ import annotations

from engine import const
from handheld.builtins import Builtins, ready_rules
from handheld.families.registry import presenter_of
from handheld.library.folder import LAST, MOST_VARIANTS, Folder
from handheld.library.identity import file_id
from handheld.library.titles import file_title, shelf_text
from handheld.library.variant_files import FOLDER, glance, tag
from handheld.memory import Borrowed
from handheld.overlays import DEALER, MANUAL
from handheld.saves.kept import Kept, key_of
from handheld.series import is_unfinished
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from handheld.routes import Finding
    from handheld.saves.profile import Profile
    from handheld.texts import Texts

# An entry is one of these, a built-in's id or a file's name.
IN_PROGRESS = "/in-progress"
RESULT = "/result"
RESUME = "/resume"
OVERFULL = "/overfull"
PUZZLES = "/puzzles"
SETTINGS = "/settings"
# These head the second and third shelves, and cannot be chosen.
_MORE = "/more"
_YOURS = "/yours"

# What is known of a listing.
UNREAD = const(0)
SOUND = const(1)
REFUSED = const(2)
HEADING = const(3)
DOUBTFUL = const(4)  # it has warnings: opening it tells them


_AHEAD = const(4)  # files


class Listing:
    """`mark` stands before the name: a few letters, or `@` and a sprite. Games have a `path`."""

    fingerprint = 0  # these three are a player's file's, as a `Finding` has them
    side = ("", "", "")
    rules = ""
    state = SOUND

    def __init__(self, entry: str, name: str, mark: str = "", path: str = "") -> None:
        self.entry, self.name, self.mark, self.path = entry, name, mark, path

    def game(self) -> str:
        """Give the id by which its table and results are kept."""
        return file_id(self.path) if self.path.startswith(FOLDER) else self.entry

    def is_current(self) -> bool:
        """Say whether a player's file is as it was. FAT's sizes and dates miss quick changes."""
        return not self.path.startswith(FOLDER) or self.fingerprint == glance(self.path)[1]


class Catalogue:
    """`reach` is how many of the players' files to know on each side of the one chosen.

    It uses `find` for its words, as `say` would keep those of every row that has been passed.
    """

    def __init__(self, texts: Texts, profile: Profile, reach: int) -> None:
        table, kept = profile.table, Kept(profile)
        self._texts, self._table = texts, table
        self._keys, self._last = kept.keys, kept.last
        self._builtins = Builtins(texts.assets)
        self._shelf = self._builtins.shelf_ids()
        self._fixed = [IN_PROGRESS] * any(key != kept.last for key in kept.keys)
        self._fixed += ([RESULT, RESUME] if table.over else [RESUME]) if table else []
        self.first_game = len(self._fixed)
        self._fixed += self._builtins.ids
        self._fixed += [PUZZLES] if texts.find("puzzles.title") else []  # they are optional
        self._fixed += [_MORE] + self._shelf + [_YOURS]
        self.folder = Folder(reach)
        self.findings: dict[int, Finding] = {}  # by `tag`

    def count(self) -> int:
        return len(self._fixed) + self.folder.count + self.folder.overfull + 1

    def entry(self, row: int) -> str:
        """Give what a row is, or "" for a file that is still to be found."""
        place = row - len(self._fixed)
        if place < 0:
            return self._fixed[row]
        if place < self.folder.count:
            return self.folder.name(place)
        return SETTINGS if row == self.count() - 1 else OVERFULL

    def find(self, entry: str, otherwise: int) -> int:
        """Give the row of `entry`; or if it is not there, the nearest to `otherwise`."""
        if entry in self._fixed:
            return self._fixed.index(entry)
        if entry in self.folder.names:
            return len(self._fixed) + self.folder.first + self.folder.names.index(entry)
        return self.count() - 1 if entry == SETTINGS else min(otherwise, self.count() - 1)

    def step(self, row: int, way: int) -> int:
        """Give the next row that can be chosen, round the ends."""
        row = (row + way) % self.count()
        return row + way if self.entry(row) in (_MORE, _YOURS) else row

    def leap(self, row: int, rows: int) -> int:
        """Give the row that many further on or back, but stop at the start of a shelf."""
        way = 1 if rows > 0 else -1
        for _ in range(abs(rows)):
            if not 0 <= row + way < self.count():
                break
            row = self.step(row, way)
            if row and self.entry(row - 1) in (_MORE, _YOURS):
                break
        return row

    def look(self, row: int, patient: bool) -> Iterator[int]:
        return self.folder.look(self.folder.towards(row - len(self._fixed)), patient)

    def look_near(self, entry: str) -> Iterator[int]:
        """List the folder for the first time, with the cursor on `entry`."""
        around = LAST if entry in (SETTINGS, OVERFULL) else "" if entry in self._fixed else entry
        return self.folder.look(around, False)

    def table_key(self, listing: Listing) -> int:
        """Give the key of the unfinished table that a row leads to, or -1."""
        if not self._keys or not (listing.path or listing.entry == RESUME):
            return -1
        key = key_of(listing.game()) if listing.path else self._last
        return key if key in self._keys else -1

    def listing(self, entry: str) -> Listing:
        texts, table = self._texts, self._table
        if entry == RESUME and table:
            name = "menu.resume" if is_unfinished(table) else "menu.rematch"
            return Listing(entry, texts.find(name), "▶")
        if entry in (IN_PROGRESS, RESULT):
            return Listing(entry, texts.find("menu." + entry[1:]).format(len(self._keys)))
        if entry == PUZZLES:
            return Listing(entry, texts.find("puzzles.title"))
        if entry in (SETTINGS, OVERFULL):
            return Listing(
                entry, texts.find("options.title" if entry == SETTINGS else "menu.overfull")
            )
        if entry in (_MORE, _YOURS):
            listing = Listing(entry, texts.find("menu.shelf-" + entry[1:]))
            listing.state = HEADING
            return listing
        if entry in self._shelf:
            path = self._builtins.shelf_path(entry)
            return Listing(entry, shelf_text(path, "name", texts.language), "", path)
        if entry in self._fixed:
            numbers = [str(int(part)) for part in entry.split("-") if part.isdigit()]
            mark = numbers[0] if numbers else lookup(texts.assets + "/scenes.txt", entry + "-mark")
            return Listing(entry, texts.find(entry + ".name"), mark, self._builtins.path(entry))
        listing = Listing(entry, "", "", FOLDER + "/" + entry)
        data, listing.fingerprint = glance(listing.path)
        found = self.findings.get(tag(entry))
        if found and found[0] == listing.fingerprint:
            _, listing.state, listing.name, listing.side, listing.rules = found
            return listing
        listing.name = file_title(entry, data, texts.language)
        listing.state = UNREAD
        return listing

    def to_check(self, shown: list[Listing]) -> list[str]:
        """Give the files among `shown` that are unread, and some that the cursor may come to next.

        What was found of any others is forgotten, so that a full folder costs no more memory.
        """
        files = [it.entry for it in shown if it.path.startswith(FOLDER)]
        names = self.folder.names
        first = min(map(names.index, files))
        near = names[max(0, first - _AHEAD // 2) : first + len(files) + _AHEAD]
        self.findings = {it: self.findings[it] for it in map(tag, near) if it in self.findings}
        unread = [it.entry for it in shown if it.state == UNREAD]
        return unread + [it for it in near if it not in files and tag(it) not in self.findings]

    def forget_unless_shown(self, shown: dict[str, Listing]) -> None:
        """Let go of all findings, once the players' files have gone out of view."""
        if not any(tag(entry) in self.findings for entry in shown):
            self.findings.clear()

    def describe(self, listing: Listing) -> tuple[str, str, str]:
        """Give a game's scene, its seats and a line about it. Any may be empty."""
        texts, entry, table = self._texts, listing.entry, self._table
        if entry == IN_PROGRESS:
            return "", "", texts.find("menu.in-progress-about")
        if entry in (RESUME, RESULT) and table:
            try:
                with Borrowed(MANUAL | DEALER):
                    return (
                        presenter_of(texts, table.rules).thumbnail(),
                        "",
                        texts.title(table.rules),
                    )
            except KeyError:  # this row must show even a save that is spoilt
                return "", "", ""
        if entry == SETTINGS:
            return "", "", texts.find("menu.options-about")
        if entry == PUZZLES:
            return "", "", texts.find("puzzles.about")
        if entry == OVERFULL:
            return "", "", texts.say("menu.overfull-about", MOST_VARIANTS)
        if entry in self._shelf:  # a test holds that these are as the reader would give them
            scene = lookup(texts.assets + "/scenes.txt", entry)
            seats = lookup(listing.path, "players") or "2"
            seats = "2-" + seats if seats > "2" else seats  # a shared pile serves fewer too
            return scene, seats, shelf_text(listing.path, "about", texts.language)
        rules = entry in self._fixed and ready_rules(entry)
        if rules:
            presenter = presenter_of(texts, rules)
            return presenter.thumbnail(), rules["seats"], presenter.about()
        return listing.side

"""What one shelf of the menu lists."""

from __future__ import annotations

from engine import const
from handheld.families.registry import presenter_of
from handheld.library.shelves import PUZZLES, THIRTEEN, facts_of, shelf_text, shelved
from handheld.memory import Borrowed
from handheld.overlays import DEALER, MANUAL, NAMES
from handheld.saves.kept import Kept, key_of
from handheld.saves.progress import Progress
from handheld.table import game_id
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Side
    from handheld.table import Table
    from handheld.texts import Texts

# The shelves that `shelf.txt` does not have.
RECENT = "recent"
YOURS = "yours"
OPTIONS = "options"

# An entry is a game's id, a file's name, `TABLE` and a table's key, or `/` and the name of a text.
TABLE = "//"
SEATS = "/menu.seats"
NOTHING = "/menu.nothing"
RESULT = "/menu.result"
SETTINGS = "/options.title"
RESULTS = "/options.results"
GUIDE = "/guide.title"

# What is known of a listing.
UNREAD = const(0)
SOUND = const(1)
REFUSED = const(2)
DOUBTFUL = const(3)  # it has warnings: opening it tells them

UNFINISHED = "▶"  # the mark of a game that has a table to go on with
MANY = const(3)  # seats: this many or more


def shelves(texts: Texts, kept: Kept) -> list[str]:
    """Give those that have anything on them, from the left."""
    names = [RECENT] if kept.keys or kept.profile.table else []
    return names + [name for name, _ in shelved(texts.assets)] + [YOURS, OPTIONS]


def suits(seats: str, wanted: int) -> bool:
    """Say whether a game's `seats`, such as `2-4`, allow that many. Any suit 0."""
    return not wanted or min(int(seats[0]), MANY) <= wanted <= int(seats[-1])


class Listing:
    """`mark` stands before the name: a few letters, or `@` and a sprite.

    `game` is the id by which its results are kept.
    """

    fingerprint = 0  # these four are a player's file's, as a `Finding` has them
    side: Side = ("", "", "", 0)
    rules = ""
    state = SOUND

    def __init__(self, entry: str, name: str, game: str = "", mark: str = "") -> None:
        self.entry, self.name, self.game, self.mark = entry, name, game, mark


class Catalogue:
    """Its games start at row `first`: above them may be the row that chooses `seats`.

    It uses `find` for its words, as `say` would keep those of every row that has been passed.
    """

    def __init__(self, texts: Texts, kept: Kept, shelf: str, seats: int) -> None:
        self.texts, self.shelf, self._profile, self._keys = texts, shelf, kept.profile, kept.keys
        self._kept = kept if shelf == RECENT else None  # there each row has a table to read
        self.first = int(shelf not in (RECENT, PUZZLES, OPTIONS))
        self.seats = seats * self.first
        if shelf == RECENT:
            table, keys = kept.profile.table, [it for it in kept.keys if it != kept.last]
            entries = [TABLE + str(kept.last)] + [RESULT] * table.over if table else []
            entries += [TABLE + str(key) for key in keys]
        elif shelf == OPTIONS:  # a small drive may lack some
            entries = [it for it in (SETTINGS, RESULTS, GUIDE) if texts.find(it[1:])]
        else:
            words = "".join([it for name, it in shelved(texts.assets) if name == shelf]).split()
            entries = [
                words[at] for at in range(0, len(words), 3) if suits(words[at + 1], self.seats)
            ]
        self._entries = [SEATS] * self.first + (entries or [NOTHING])

    def count(self) -> int:
        return len(self._entries)

    def entry(self, row: int) -> str:
        return self._entries[row]

    def find(self, entry: str, otherwise: int) -> int:
        """Give the row of `entry`; or if it is not there, the nearest to `otherwise`."""
        if entry in self._entries:
            return self._entries.index(entry)
        return min(otherwise, self.count() - 1)

    def listing(self, entry: str) -> Listing:
        listing = self.named(entry)
        if self.table_key(listing) >= 0:
            listing.mark = UNFINISHED
        return listing

    def table_key(self, listing: Listing) -> int:
        """Give the key of the unfinished table that a row leads to, or -1."""
        if listing.entry.startswith(TABLE):
            key = int(listing.entry[len(TABLE) :])
        else:
            key = key_of(listing.game) if listing.game and self.shelf != PUZZLES else -1
        return key if key in self._keys else -1

    def named(self, entry: str) -> Listing:
        texts = self.texts
        if entry.startswith(TABLE):
            return self._table_named(entry)
        if entry == SEATS:
            return Listing(entry, texts.find("menu.seats").format(self.seats_in_words()))
        if entry.startswith("/"):
            return Listing(entry, texts.find(entry[1:]))
        if self.shelf != THIRTEEN:
            puzzling = self.shelf == PUZZLES
            name = (puzzling and texts.find(entry + ".name")) or self._shelf_text(entry, "name")
            return Listing(entry, name, entry, "?" * puzzling)
        numbers = [str(int(part)) for part in entry.split("-") if part.isdigit()]
        mark = numbers[0] if numbers else self._scene(entry + "-mark")
        return Listing(entry, texts.find(entry + ".name"), entry, mark)

    def seats_in_words(self) -> str:
        seats = self.seats
        return str(seats) + "+" * (seats == MANY) if seats else self.texts.find("menu.any")

    def table(self, listing: Listing) -> Table | None:
        """Give the table that a row leads to, if it does."""
        key = self.table_key(listing)
        if key < 0:
            return self._profile.table if self._kept else None
        return (self._kept or Kept(self._profile)).table(key)

    def describe(self, listing: Listing) -> Side:
        """A test holds that a game is told of as its presenter would, which takes more to load."""
        texts, entry = self.texts, listing.entry
        if entry.startswith(TABLE):
            return self._table_described(listing)
        if not listing.game:
            return "", "", texts.find(entry[1:] + "-about"), 0
        if self.shelf == YOURS:
            return listing.side
        seats, number = facts_of(texts.assets, entry, self.shelf)
        if self.shelf == PUZZLES:
            solved = Progress(self._profile, entry).puzzles_solved()
            about, number = texts.find("puzzles.tally").format(solved, number), 0
        elif self.shelf == THIRTEEN:
            about = texts.find(entry + ".about")
        else:
            about = self._shelf_text(entry, "about")
        return self._scene(entry), seats, about, number

    def _scene(self, name: str) -> str:
        return lookup(self.texts.assets + "/scenes.txt", name)

    def _shelf_text(self, game: str, key: str) -> str:
        return shelf_text(f"{self.texts.assets}/shelf/{game}.txt", key, self.texts.language)

    def _table_named(self, entry: str) -> Listing:
        listing = Listing(entry, "")
        table = self.table(listing)
        try:
            if table:
                listing.game, listing.name = game_id(table.rules), self.texts.title(table.rules)
        except KeyError:  # the row must show even a save that is spoilt, to throw it away
            pass
        listing.name = listing.name or self.texts.find("menu.resume")
        return listing

    def _table_described(self, listing: Listing) -> Side:
        texts, table = self.texts, self.table(listing)
        if not (table and listing.game):
            return listing.side
        about = texts.find("menu.resume" if listing.mark == UNFINISHED else "menu.rematch")
        seats, minutes = facts_of(texts.assets, listing.game)
        if seats:
            return self._scene(listing.game), seats, about, minutes
        from handheld.library.length import estimated_minutes

        try:
            with Borrowed(MANUAL | NAMES | DEALER):
                scene = presenter_of(texts, table.rules).leaflet().thumbnail()
            return scene, table.rules["seats"], about, estimated_minutes(texts.assets, table.rules)
        except KeyError:  # as above
            return listing.side

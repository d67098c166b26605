"""Changes tables: puts one away in its cell, makes room for another, and says what that costs."""

from __future__ import annotations

from handheld.saves.format import (
    CELL_SECTORS,
    CELLS,
    FIRST_CELL,
    FIRST_PARITY,
    PARITY_SECTORS,
    PATH,
)
from handheld.saves.kept import Kept, key_for, key_of
from handheld.saves.profile import as_json
from handheld.series import is_between_rounds, is_running
from handheld.table import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.saves.profile import Profile
    from handheld.saves.writer import Writer
    from handheld.table import Table
    from handheld.texts import Texts


class Keeper(Kept):
    """The profile's table is always put away before it is replaced, so no cut finds it nowhere."""

    def __init__(self, profile: Profile, writer: Writer) -> None:
        super().__init__(profile)
        self._writer = writer

    def put_away(self) -> bool:
        """Bring the cell of the profile's table up to date. Say whether that table is now safe."""
        profile, key = self.profile, self.last
        table = profile.table
        if self._empty(profile.thrown_away):
            profile.thrown_away = -1
        if not table or key not in self.keys:
            self._empty(key)
            return True
        head, record = as_json(table.to_saved()), self.record(key)
        if record and record[0] == head and not table.match and table.data.startswith(record[1]):
            return True
        # A cell is free if it is empty, or if its table has been crowded out.
        taken = [self.sectors.get(it) for it in self.keys]
        sector = self.sectors.get(key) or min(it for it in _cells() if it not in taken)
        return self._write(sector, key, head, table)

    def tidy(self) -> None:
        """Do in an idle moment what `make_room` is likely to need."""
        table = self.profile.table
        if table and is_between_rounds(table):  # it will go on with another game
            self._empty(self.last)
            self._empty(self.profile.thrown_away)
        else:
            self.put_away()

    def make_room(self, texts: Texts, table: Table, dealing: bool) -> str:
        """Get ready for `table` to be the profile's. Give a question, if one would be lost."""
        key, last, asked = key_for(table), self.profile.table, []
        own = self.table(key) if dealing else None
        if own and is_running(own.series) and table.follows != game_id(own.rules):
            asked.append(texts.say("evening.match-sure"))
        elif own and own.is_begun() and not own.over:
            asked.append(texts.say("menu.replace", texts.title(own.rules)))
        if key != self.last and self._hands_on(table):
            self._empty(self.last)
        elif key != self.last and not self.put_away() and last:
            asked.append(texts.say("menu.leave-unsaved", texts.title(last.rules)))
        oldest = self.table(self.crowded_out(table))
        if oldest:
            asked.append(texts.say("menu.drop-oldest", CELLS, texts.title(oldest.rules)))
        return " ".join(asked)

    def _hands_on(self, table: Table) -> bool:
        """Say whether `table` is the next game of a round, which then leaves the last game's."""
        return bool(table.follows) and key_of(table.follows) == self.last

    def crowded_out(self, table: Table) -> int:
        """Give the key of the oldest table, if there is no room for one more; or else -1."""
        is_new = key_for(table) not in self.keys and not self._hands_on(table)
        return self.keys[-1] if is_new and len(self.keys) >= CELLS else -1

    def _empty(self, key: int) -> bool:
        return key not in self.sectors or self._write(self.sectors[key], 0, b"", None)

    def _write(self, sector: int, key: int, head: bytes, table: Table | None) -> bool:
        writer = self._writer
        # A cut may have come between a cell and its parity.
        writer.checked_parity = writer.checked_parity or all(map(self._match_parity, _cells()[:3]))
        record = writer.seal(key, [head], table, CELL_SECTORS) if writer.checked_parity else []
        written = bool(record) and writer.write(sector, record)
        writer.checked_parity = written and self._match_parity(sector)
        if written:
            self.sectors = {other: at for other, at in self.sectors.items() if at != sector}
        if written and table:
            self.sectors[key] = sector
        if not writer.checked_parity:
            self.profile.save()  # which will tell of the trouble
        return written

    def _match_parity(self, cell: int) -> bool:
        """Bring up to date the parity of the stripes that a cell lies on. Say whether it is."""
        from handheld.saves.parity import payload_of, rebuilt

        first, same = FIRST_PARITY + (cell - FIRST_PARITY) % PARITY_SECTORS, True
        payload = []
        try:
            with open(PATH, "rb") as file:
                for sector in range(first, first + CELL_SECTORS):
                    payload.append(rebuilt(file, sector))
                    same = same and payload[-1] == payload_of(file, sector)
        except OSError:
            return False
        return same or self._writer.write(first, payload)


def _cells() -> range:
    return range(FIRST_CELL, FIRST_PARITY, CELL_SECTORS)

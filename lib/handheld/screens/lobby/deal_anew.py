"""The question before `TAPETE_GAME` deals a game for which a table would be lost."""

from __future__ import annotations

from handheld import routes
from handheld.hardware.buttons import B
from handheld.saves.keeper import Keeper
from handheld.saves.kept import key_for
from handheld.screens.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row
    from handheld.table import Table


class DealAnew(Rows):
    """A no goes on with that game's own table if it has one, and otherwise to the menu."""

    def __init__(self, kit: Kit, table: Table) -> None:
        self.table, self.keeper = table, Keeper(kit.profile, kit.writer)
        super().__init__(kit, kit.texts.title(table.rules))
        self.ask("deal", self.keeper.make_room(kit.texts, table, True))

    def list_rows(self) -> list[Row]:
        return [("deal", "", "")]

    def press(self, button: int) -> None:
        if button == B:
            self.go(routes.resume(key_for(self.table), True, self.table.rules))
        else:
            super().press(button)

    def choose(self, key: str, sure: bool) -> None:
        self.go(self.profile.sit_down(self.table))

"""Every unfinished table, from the last played. Even one whose file has gone is here."""

from __future__ import annotations

from handheld import routes
from handheld.saves.kept import Kept
from handheld.screens.base import MARGIN
from handheld.screens.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row


class InProgress(Rows):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, kit.texts.say("menu.in-progress-about"))

    def list_rows(self) -> list[Row]:
        kept, rows = Kept(self.profile), []
        for key in kept.keys:
            table = kept.table(key)
            if table:
                title = self.stage.fit(self.texts.title(table.rules), self.stage.width - 3 * MARGIN)
                rows.append((str(key), title, ""))
        return rows or [("-1", self.say("menu.games"), "")]

    def choose(self, key: str, sure: bool) -> None:
        self.go(routes.resume(int(key), False))

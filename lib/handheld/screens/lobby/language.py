"""The question at the first start."""

from __future__ import annotations

from handheld.screens.rows import Rows
from handheld.texts import Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row


class Language(Rows):
    buttons = "menu.ok"

    def __init__(self, kit: Kit, onward: Place) -> None:
        self._onward = onward
        self._languages = [Texts("/assets", code) for code in kit.texts.languages()]
        title = " · ".join(each.say("options.language") for each in self._languages)
        super().__init__(kit, title)

    def list_rows(self) -> list[Row]:
        return [(texts.language, texts.say("options.own-name"), "") for texts in self._languages]

    def choose(self, key: str, sure: bool) -> None:
        self.profile.change("language", key)
        self.go(self._onward)

    def back(self) -> None:
        """There is nowhere to go back to."""

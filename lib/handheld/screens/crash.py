"""What an unexpected exception shows: enough to play the same game again and report it."""

from __future__ import annotations

from handheld.screens.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


class Crash(Notice):
    def __init__(self, app: App, error: str, game: str, seed: int) -> None:
        say = app.texts.say
        where = say("menu.crash-game", game, seed) + "\n" if game else ""
        super().__init__(app, say("menu.crash"), where + error[:80] + "\n" + say("menu.crash-kept"))

"""The settings that last."""

from __future__ import annotations

from handheld import routes
from handheld.hardware import sound
from handheld.screens.rows import Rows
from handheld.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.routes import Place
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row

# Each numbered setting, and how many values it has.
_SETTINGS = (
    ("brightness", 5),
    ("lights", 2),
    ("sound", 2),
    ("speed", 3),
    ("turn", 2),
    ("warn", 2),
    ("palette", 2),
)


class Settings(Rows):
    """`origin` is the screen to go back to."""

    def __init__(self, kit: Kit, origin: Place) -> None:
        self._origin = origin
        super().__init__(kit, "")

    def page(self, layer: Layer, title: str, buttons: str, aside: str = "") -> None:
        super().page(layer, title, buttons, "v" + VERSION)

    def list_rows(self) -> list[Row]:
        say = self.say
        self.heading = say("options.title")
        rows = [("restart", say("saving.restart"), "")] * self.profile.can_restart()
        rows += [("language", say("options.language"), say("options.own-name"))]
        for key, count in _SETTINGS:
            value = self._value(key)
            if key == "brightness":
                word = f"{value + 1}/{count}"
            else:
                word = say(f"options.{'speed' if key == 'speed' else 'switch'}-{value}")
            rows.append((key, say("options." + key), word))
        if self.texts.find("options.results"):  # a small drive may lack that page
            rows.append(("results", say("options.results"), ""))
        return rows + [("done", say("menu.done"), "")]

    def change(self, key: str, direction: int) -> None:
        if key == "language":
            self.texts.speak(self.texts.next_language(direction))
            self.profile.change(key, self.texts.language)
            return
        value = (self._value(key) + direction) % dict(_SETTINGS)[key]
        self.profile.change(key, value)
        if key == "sound":
            self.kit.sound.switch(bool(value))
            self.kit.sound.play(sound.COMBINATION)

    def _value(self, key: str) -> int:
        """The last two take no room in a save until they are changed."""
        value: int = self.profile.settings.get(key, int(key == "warn"))
        return value

    def choose(self, key: str, sure: bool) -> None:
        if key == "restart":
            self.go(routes.restart(routes.settings(self._origin)))
        elif key == "results":
            self.go(routes.statistics(routes.settings(self._origin)))
        else:
            self.back()

    def back(self) -> None:
        self.go(self._origin)

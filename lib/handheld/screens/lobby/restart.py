"""Offers a reset, after which `boot.py` makes the save file sound. It waits for an eject."""

from __future__ import annotations

import microcontroller

from handheld.hardware.buttons import A, B
from handheld.screens.lobby.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit


class Restart(Notice):
    """With no `origin` to go back to, Tapete has just been installed and cannot yet play."""

    def __init__(self, kit: Kit, origin: Place | None) -> None:
        say = kit.texts.say
        self._origin = origin
        why = say("saving." + kit.profile.trouble if origin else "saving.installed")
        self.buttons = "saving.buttons" if origin else "saving.button"
        super().__init__(kit, say("saving.title"), why + "\n" + say("saving.eject"))

    def press(self, button: int) -> None:
        if button == A:
            self.kit.writer.carry(self.profile)
            microcontroller.reset()
        elif button != B:
            super().press(button)
        elif self._origin:
            self.go(self._origin)

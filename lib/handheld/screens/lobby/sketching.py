"""Finds the next picture for the help's first page. Its game has no room beside the help.

Nothing is drawn: the display keeps the page. A press goes back to it, and counts there.
"""

from __future__ import annotations

from handheld.families.registry import presenter_of
from handheld.screens.base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.families.leaflet import Step
    from handheld.routes import Opening, Place
    from handheld.screens.base import Kit, Task


class Sketching(Screen):
    def __init__(self, kit: Kit, page: Place, opening: Opening) -> None:
        super().__init__(kit)
        kit.stage.changed, kit.place = False, page
        self._back = page[:-1] + (opening,)
        self.start(self._sketch(opening[1]))

    def press(self, button: int) -> None:
        self.kit.buttons.put_back(button)
        self.go(self._back)

    def _sketch(self, steps: list[Step]) -> Task:
        step = [scene for scene, _ in steps].index("")
        for scene in presenter_of(self.texts, self._back[2]).sketch(step):
            steps[step] = scene, steps[step][1]
            yield 0
        self.go(self._back)

"""Counts a puzzle as solved. Beside a board, the heap has no room to rewrite the progress."""

from __future__ import annotations

from handheld.saves.progress import Progress
from handheld.screens.base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit


class Credit(Screen):
    """It is never seen: it goes straight on."""

    def __init__(self, kit: Kit, game_id: str, number: int, onward: Place) -> None:
        super().__init__(kit)
        Progress(kit.profile, game_id).mark_solved(number)
        self.go(onward)

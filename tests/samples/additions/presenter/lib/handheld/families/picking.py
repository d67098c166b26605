"""The family `picking` tells of its actions in its own words."""

from __future__ import annotations

from handheld.families.presenter import BoardPresenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame


class PickingPresenter(BoardPresenter):
    def caption(self, names: list[str], game: BoardGame, action: int, mover: int, gain: int) -> str:
        return self.texts.say("picking.caption", names[mover], gain)

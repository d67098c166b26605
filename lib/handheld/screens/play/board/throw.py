"""The dice of a board game, as they last fell or while they tumble, and their sum."""

from __future__ import annotations

from engine import const
from engine.libre.rules.words import THROW
from handheld.drawing.colours import GOLD, PANEL, QUIET
from handheld.drawing.layer import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.steps import Stepped
    from handheld.drawing.stage import Stage

DIE = const(14)  # its side


class Throw:
    """It has a layer of its own, at `scale`. Its surround sets `places` and `sum_at`."""

    places: list[tuple[int, int]]
    sum_at: tuple[int, int]

    def __init__(self, stage: Stage, game: Stepped, scale: int) -> None:
        assert game.dice
        self._layer, self._cells, self._dice = stage.layer(scale), game.cells, game.dice
        self.count = len(game.dice.ranges)

    def draw(self, airborne: int = 0) -> None:
        """The last dice are `airborne` for so many more frames, and the first to fall are first."""
        faces = self._dice.faces()
        with self._layer as layer:
            for die, (x, y) in enumerate(self.places):
                face = faces[die] if faces else 0
                if die >= self.count - airborne:  # any pattern will do: the game's dice are cast
                    every = self._dice.ranges[die]
                    face, y = every[(die + airborne) % len(every)], y - 2 * (die + airborne & 1)
                layer.sprite("small-dice", x, y, face)
                if die and x == self.places[die - 1][0] + DIE:  # or the two would run together
                    layer.box(x, y, 1, DIE, PANEL)
            if faces[1:] and not airborne:
                x, y = self.sum_at
                layer.text(str(sum(faces)), x, y, GOLD if self._cells[THROW] else QUIET, CENTRE)

"""The presses that do on the guided game's board what a tap means."""

from typing import Any

from handheld.drawing.diagram import CELL
from handheld.screens.lobby.guide import FILES, RANKS
from tapete.simulator.autopilot import Presses


def tap(screen: Any, x: int, y: int) -> Presses:
    """Choose the square there. Before the game and after it, a tap anywhere goes on."""
    zoom = screen.stage.zoom
    file, rank = (2 * x // zoom - screen.left) // CELL, (2 * y // zoom - screen.top) // CELL
    if screen.goal() < 0 or screen.task:
        yield "a"
    elif 0 <= file < FILES and 0 <= rank < RANKS:
        across, down = file - screen.square % FILES, rank - screen.square // FILES
        yield from ["right" if across > 0 else "left"] * abs(across)
        yield from ["down" if down > 0 else "up"] * abs(down)
        yield "a"

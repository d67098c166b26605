"""The presses that do on the guided game's board what a tap means."""

from typing import Any

from tapete.simulator.autopilot import Presses


def tap(screen: Any, x: int, y: int) -> Presses:
    """Choose the square there. Before the game and after it, a tap anywhere goes on."""
    zoom, cell, files = screen.stage.zoom, screen.cell, screen.files
    file, rank = (2 * x // zoom - screen.left) // cell, (2 * y // zoom - screen.top) // cell
    if screen.goal() < 0 or screen.task:
        yield "a"
    elif 0 <= file < files and 0 <= rank < screen.ranks:
        across, down = file - screen.square % files, rank - screen.square // files
        yield from ["right" if across > 0 else "left"] * abs(across)
        yield from ["down" if down > 0 else "up"] * abs(down)
        yield "a"

"""The presses that choose from a list or a grid, and that scroll a list."""

from dataclasses import dataclass

from handheld.drawing.colours import PANEL, QUIET
from tapete.simulator import sight
from tapete.simulator.autopilot import Presses
from tapete.simulator.highlight import Entry, highlight
from tapete.simulator.machine import Machine


@dataclass(frozen=True)
class Rows:
    """A list of `count` rows with the highlight on `row`. It shows `room`, from `first` on."""

    count: int
    row: int
    first: int
    room: int
    pitch: int  # in pixels


def rows(machine: Machine) -> Rows | None:
    screen, shown = machine.witness.app.screen, highlight(machine)
    if not (shown and hasattr(screen, "row")):
        return None
    count = screen.catalogue.count() if hasattr(screen, "catalogue") else len(screen.rows)
    downs = sorted(entry.down for entry in shown.entries)
    pitch = (downs[-1] - downs[0]) // max(1, len(downs) - 1)
    return Rows(count, screen.row, screen.row - downs.index(0), len(downs), max(1, pitch))


def scrollbar(machine: Machine) -> tuple[sight.Area, sight.Area] | None:
    """Give its track and its thumb."""
    bars = [it for it in sight.things(machine) if it.kind == "box" and _is_thin(it.area)]
    for track in bars:
        for thumb in bars:
            if (track.colour, thumb.colour) == (PANEL, QUIET) and track.area[0] == thumb.area[0]:
                return track.area, thumb.area
    return None


def step(machine: Machine, count: int) -> Presses:
    """Move the highlight down, or up for a negative count, but not round the ends."""
    for _ in range(abs(count)):
        now = rows(machine)
        if now and now.row == (now.count - 1 if count > 0 else 0):
            return
        yield "down" if count > 0 else "up"


def scroll_to(machine: Machine, first: int) -> Presses:
    """Bring that row to the top, or as near as it comes. The highlight has to lead the way."""
    now = rows(machine)
    way = 1 if now and first > now.first else -1
    while now and way * (min(max(first, 0), now.count - now.room) - now.first) > 0:
        yield "down" if way > 0 else "up"
        now = rows(machine)


def choose_at(machine: Machine, x: int, y: int) -> Presses:
    """Step towards the entry there, looking again each time: a list may skip a heading."""
    shown = highlight(machine)
    goal = shown.entry_at(x, y) if shown else None
    while shown and goal:
        width, height = shown.area[2] - shown.area[0], shown.area[3] - shown.area[1]
        if 2 * abs(goal.down) > height:
            yield "down" if goal.down > 0 else "up"
        elif 2 * abs(goal.across) > width:
            yield "right" if goal.across > 0 else "left"
        else:
            yield "a"
            return
        shown = highlight(machine)
        goal = _nearer(goal, shown.entries) if shown else None


def _nearer(goal: Entry, entries: list[Entry]) -> Entry | None:
    """Find the goal again, if the highlight has come nearer to it and not passed it."""
    found = [
        entry
        for entry in entries
        if entry.words == goal.words
        and _distance(entry) < _distance(goal)
        and entry.down * goal.down >= 0
    ]
    return max(found, key=_distance, default=None)


def _distance(entry: Entry) -> int:
    return abs(entry.across) + abs(entry.down)


def _is_thin(area: sight.Area) -> bool:
    return 2 <= area[2] - area[0] <= 3

"""The presses for a tap on a person's name: in the set-up, and where it is spelt."""

from handheld.drawing.colours import GOLD
from handheld.table import HUMAN
from tapete.simulator import sight
from tapete.simulator.autopilot import Autopilot, Presses
from tapete.simulator.highlight import highlight
from tapete.simulator.list_presses import rows
from tapete.simulator.machine import Machine

_REACH = 4  # units round a name
_ARROW_ROOM = 12  # units above and below a letter


def seat_named_at(machine: Machine, x: int, y: int) -> int | None:
    """In the set-up, give the seat of the person whose name is there."""
    screen, shown, now = machine.witness.app.screen, highlight(machine), rows(machine)
    entry = shown and shown.entry_at(x, y)
    if not (shown and now and entry):
        return None
    key, _, name = screen.rows[now.first + shown.entries.index(entry)]
    if not key.isdigit() or screen.profile.settings["players"][int(key)] != HUMAN:
        return None
    reach = _REACH * screen.stage.zoom // 2
    areas = [line.area for line in sight.lines(machine) if line.name == name and name.isupper()]
    return int(key) if any(sight.is_within(it, x, y, reach, reach) for it in areas) else None


def rename(machine: Machine, seat: int) -> Presses:
    """From the set-up, go to the spelling of that person's name."""
    people_before = machine.witness.app.profile.settings["players"][:seat].count(HUMAN)
    yield from Autopilot(machine).choose("names")
    yield from ["a"] * people_before


def spell(machine: Machine, x: int, y: int) -> Presses:
    """Go to the letter at that point. Above it or below it, change it too."""
    plates = _plates(machine)
    chosen = [colour for colour, _ in plates].index(GOLD)
    room = _ARROW_ROOM * machine.witness.app.stage.zoom // 2
    gap = plates[1][1][0] - plates[0][1][2]
    for place, (_, area) in enumerate(plates):
        if sight.is_within(area, x, y, (gap + 1) // 2, room):
            yield from ["right" if place > chosen else "left"] * abs(place - chosen)
            if not area[1] <= y < area[3]:
                yield "up" if y < area[1] else "down"
            return


def _plates(machine: Machine) -> list[tuple[int, sight.Area]]:
    """Give the colour and the area of each letter's plate, which is three boxes."""
    width = machine.witness.app.stage.output.width
    boxes = [it for it in sight.things(machine) if it.kind == "box" and it.area[2] < width]
    return [(boxes[at].colour, sight.around(boxes[at : at + 3])) for at in range(0, len(boxes), 3)]

"""Finds what is chosen in a list or a grid: the words on a gold plate, or in a frame."""

from dataclasses import dataclass
from itertools import groupby

from handheld.drawing.colours import GOLD, WHITE
from tapete.simulator import sight
from tapete.simulator.machine import Machine
from tapete.simulator.sight import Area, Thing

_LEAST_BOXES = 3  # that make a plate; a frame has four


@dataclass(frozen=True)
class Entry:
    """Its place is how far it lies to the right of the highlight, and below it."""

    words: tuple[str, ...]
    across: int
    down: int


@dataclass(frozen=True)
class Highlight:
    area: Area
    chosen: Entry
    entries: list[Entry]  # all that are in view
    list_layer: int | None  # if they are the rows of a list

    def has_row_with(self, line: Thing) -> bool:
        return line.layer == self.list_layer

    def entry_at(self, x: int, y: int) -> Entry | None:
        left, top, right, bottom = self.area
        for slack in (0, 1):  # rows may lie a pixel apart
            for it in self.entries:
                if left <= x - it.across < right and top <= y - it.down < bottom + slack:
                    return it
        return None


def highlight(machine: Machine) -> Highlight | None:
    app = machine.witness.app
    if hasattr(app.screen, "animate") or app.stage.mosaic:  # a game's plates are no choices
        return None
    lines = [line for line in sight.lines(machine) if line.name.strip("◀▶ ")]
    for (kind, colour, layer), run in groupby(sight.things(machine), _make):
        parts = list(run)
        area = sight.around(parts)
        chosen = [line for line in lines if _holds(area, line)]
        if kind == "box" and colour in (GOLD, WHITE) and len(parts) >= _LEAST_BOXES and chosen:
            is_list = 3 * (area[2] - area[0]) > app.stage.output.width
            if is_list:
                entries = _rows([line for line in lines if line.layer == layer], area, chosen[0])
            else:
                entries = _cells(lines, chosen[0])
            words = tuple(line.name for line in chosen)
            return Highlight(area, Entry(words, 0, 0), entries, layer if is_list else None)
    return None


def _rows(lines: list[Thing], area: Area, chosen: Thing) -> list[Entry]:
    rows: dict[int, tuple[str, ...]] = {}
    for line in lines:
        if area[0] <= _middle(line)[0] < area[2]:
            down = line.area[1] - chosen.area[1]
            rows[down] = (*rows.get(down, ()), line.name)
    return [Entry(words, 0, down) for down, words in rows.items()]


def _cells(lines: list[Thing], chosen: Thing) -> list[Entry]:
    x, y = _middle(chosen)
    return [Entry((line.name,), _middle(line)[0] - x, _middle(line)[1] - y) for line in lines]


def _make(thing: Thing) -> tuple[str, int, int]:
    return thing.kind, thing.colour, thing.layer


def _holds(area: Area, line: Thing) -> bool:
    return sight.is_within(area, *_middle(line))


def _middle(line: Thing) -> tuple[int, int]:
    left, top, right, bottom = line.area
    return (left + right) // 2, (top + bottom) // 2

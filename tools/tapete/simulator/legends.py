"""Finds the buttons that the screen names, in its legends, its sentences and its arrows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from tapete.simulator import sight
from tapete.simulator.highlight import highlight
from tapete.simulator.machine import Machine
from tapete.simulator.sight import Area, Thing
from tapete.words import Words

_PAD = ("up", "down", "left", "right")
_REACH = 4  # units round a small target that count as on it


@dataclass(frozen=True)
class Mention:
    """One that `is_offer` stands in a legend, and its area takes in the words that follow it."""

    button: str
    area: Area
    layer: int
    is_offer: bool
    is_arrow: bool = False

    @property
    def is_step(self) -> bool:
        return self.button in _PAD


def mentions(machine: Machine) -> list[Mention]:
    shown = highlight(machine)
    found = [
        Mention(thing.name.removeprefix("arrow-"), thing.area, thing.layer, False, True)
        for thing in sight.things(machine)
        if thing.name.startswith("arrow-")
    ]
    # In a list, ▶ is a bullet, and a game may have any name.
    lines = [it for it in sight.lines(machine) if not (shown and shown.has_row_with(it))]
    for line, following in zip(lines, [*lines[1:], None]):
        found += _in_line(machine, line, following)
    return found


def mention_at(machine: Machine, x: int, y: int) -> Mention | None:
    found = mentions(machine)
    for slack in (0, _REACH * machine.witness.app.stage.zoom // 2):
        for mention in found:
            # Words lie just under a list's last row, so only an arrow reaches up and down.
            if sight.is_within(mention.area, x, y, slack, slack * mention.is_arrow):
                return mention
    return None


def _in_line(machine: Machine, line: Thing, following: Thing | None) -> Iterator[Mention]:
    text, pattern = line.name, _pattern(machine.witness.app.texts.language)
    marks = list(pattern.finditer(text))
    is_legend = bool(pattern.match(text)) and text[0] != "◀"
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)]):
        button = str(mark.lastgroup)
        has_words = is_legend or (text.startswith("◀▶") and button != "left")
        left, top, right, bottom = sight.span(
            machine, line, mark.start(), end if has_words else mark.end()
        )
        if len(text) == 1 and following and _is_beneath(line, following):  # a legend in a column
            left, _, right, bottom = following.area
        is_arrow = button in ("left", "right")
        yield Mention(button, (left, top, right, bottom), line.layer, is_legend, is_arrow)


def _is_beneath(mark: Thing, word: Thing) -> bool:
    left, _, right, bottom = mark.area
    return sight.is_within(word.area, (left + right) // 2, bottom + 1)


@cache
def _pattern(language: str) -> re.Pattern[str]:
    words = Words("pointer", language)
    names = {
        "a": "Ⓐ▶?",  # with the arrow, it leads to a note's next page
        "b": "Ⓑ",
        "select": r"\bSelect\b",
        "start": r"\bStart:",
        "left": "◀",
        "right": "▶",
        "up": rf"\b{re.escape(words['up'])}[/:]",
        "down": rf"\b{re.escape(words['down'])}:",
    }
    return re.compile("|".join(f"(?P<{button}>{name})" for button, name in names.items()))

"""A place as plain data, which a save can carry over a reload.

A place holds rules, tables and other places, often the same one twice. So each is listed once, and
named by its index in that list.
"""

from __future__ import annotations

from handheld.saves.records import table_of
from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.routes import Place


def bookmark(place: Place, own: Table | None) -> list[Any]:
    """`own` is the profile's table, which the save has anyway, with its rules."""
    things: list[Any] = [own, own and own.rules, place]
    first = len(things) - 1
    marks: list[Any] = []
    while first + len(marks) < len(things):
        thing = things[first + len(marks)]
        if isinstance(thing, Table):  # a demonstration's, or one that is still to be dealt
            saved = thing.to_saved()
            saved[0] = _index(things, thing.rules)
            thing = {"": saved}
        elif isinstance(thing, (tuple, list)):
            thing = [_index(things, it) for it in thing]
        elif isinstance(thing, dict) and "family" not in thing:
            thing = {}  # what the menu or a review has found: it is large, and can be found again
        marks.append(thing)
    return marks


def place_of(marks: list[Any], own: Table | None) -> Place:
    """Give the place again, with lists for its tuples."""
    things: list[Any] = [own, own and own.rules] + marks
    for index, mark in enumerate(things):
        if isinstance(mark, dict) and "" in mark:
            mark[""][0] = things[mark[""][0]]
            things[index] = table_of(mark[""], b"")
    for mark in marks:
        if isinstance(mark, list):
            mark[:] = [things[index] for index in mark]
    place: Place = marks[0]
    return place


def _index(things: list[Any], wanted: object) -> int:
    for index, thing in enumerate(things):
        if thing is wanted:
            return index
    things.append(wanted)
    return len(things) - 1

"""What a new table takes over from the last: each person's wins, wherever they now sit."""

from __future__ import annotations

from engine import const
from handheld.series import GOAL, WINS, is_running
from handheld.table import HUMAN, NAME_SIZE, game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.table import Table

_PLACES = const(8)
_NEW = const(-1)


def people_of(players: list[str]) -> int:
    """Give a bit for each player who is a person."""
    return sum(1 << seat for seat, player in enumerate(players) if player == HUMAN)


def follow(table: Table, last: Table, before: int, now: int, goal: int) -> None:
    """Give `table` the tally of `last`, and its match if the same players still want that `goal`.

    `before` and `now` say who is a person, as `people_of` does, among the places with no seat.
    """
    before, now = _with_seated(before, last), _with_seated(now, table)
    places = _places(_names(last, before), _names(table, now))
    counted = range(len(last.tally))  # which may list players who had no seat
    if any(was in counted and before >> was & 1 != now >> at & 1 for at, was in enumerate(places)):
        return  # a computer has taken a person's place, or the other way
    tally = [last.tally[was] if was in counted else 0 for was in places]
    table.tally, table.draws = tally[: max(len(counted), len(table.players))], last.draws
    seated = places[: len(table.players)]
    same = sorted(seated) == list(range(len(last.players)))
    if same and is_running(last.series) and last.series[GOAL] == goal:
        table.series = last.series[:WINS] + [last.series[WINS + was] for was in seated]
        table.rematches, table.follows = last.rematches + last.over, game_id(last.rules)


def _with_seated(people: int, table: Table) -> int:
    seats = len(table.players)
    return people >> seats << seats | people_of(table.regulars or table.players)


def _names(table: Table, people: int) -> list[str]:
    return [
        table.names[NAME_SIZE * at : NAME_SIZE * (at + 1)].strip() if people >> at & 1 else ""
        for at in range(_PLACES)
    ]


def _places(old: list[str], new: list[str]) -> list[int]:
    """Give the place that each player had, or `_NEW`. One with no name is known by the place."""
    places = [old.index(name) if name and name in old else _NEW for name in new]
    for at in range(_PLACES):
        if places[at] == _NEW:
            was = at
            if was in places:  # its owner has moved: take a place that has been left
                was = min(it for it in range(_PLACES) if it not in places)
            places[at] = was
    return [_NEW if "" != old[was] != new[at] != "" else was for at, was in enumerate(places)]

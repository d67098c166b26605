"""A match of several games. `Table.series` is its goal, the games played, then each player's wins.

A goal of 3 is first to three wins, and one of -3 is a round of three games. Either goes on while
the lead is shared.
"""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.table import Table
    from handheld.texts import Texts

GOALS = (0, 2, 3, 5, -3, -5, -7)  # 0 is no match

GOAL = const(0)
PLAYED = const(1)
WINS = const(2)


def champion(series: list[int]) -> int:
    """Give the player who has won the match, or -1."""
    if not series:
        return -1
    goal, wins = series[GOAL], series[WINS:]
    most = max(wins)
    reached = most >= goal if goal > 0 else series[PLAYED] >= -goal
    return wins.index(most) if reached and wins.count(most) == 1 else -1


def is_running(series: list[int]) -> bool:
    return bool(series) and champion(series) < 0


def is_unfinished(table: Table) -> bool:
    return not table.over or is_running(table.series)


def is_between_rounds(table: Table) -> bool:
    """Say whether the next game of its match may be any that the players choose."""
    return table.over and is_running(table.series) and table.series[GOAL] < 0


def must_crown(table: Table) -> bool:
    """Say whether its match has a champion who is still to be announced."""
    return champion(table.series) >= 0 and not table.crowned


def rematch(table: Table) -> Table:
    """Move everyone one seat on. A match that is won stays won, and another begins."""
    if champion(table.series) >= 0:
        table.series = [table.series[GOAL], 0] + [0] * len(table.players)
    table.rematches += 1
    return table


def standing(texts: Texts, table: Table, name: Callable[[Table, int], str]) -> str:
    """Give the score of its match in a few words, or "". `name` gives that of a seat."""
    wins = enumerate(table.series[WINS:])
    counts = " ".join([f"{name(table, at + table.rematches)}:{count}" for at, count in wins])
    return counts and texts.say("evening.standing", counts)


def goal_text(texts: Texts, goal: int) -> str:
    kind = "first-to" if goal > 0 else "round" if goal else "single"
    return texts.say("evening." + kind, abs(goal))

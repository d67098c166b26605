"""How a finished board game swung for one seat. It is plain data, so it outlasts this code."""

from __future__ import annotations

from array import array

from engine import const
from engine.actions import THROWN, action_buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.board import BoardGame
    from engine.replay import Replay

    # For each choice that the seat had, and then for the end: the actions before it, how well the
    # seat stood (0 until it is known), how much the choice cost, and what would have been better.
    Chart = tuple[array[int], bytearray, bytearray, array[int]]

LOST_HEIGHT = const(1)
LEVEL = const(128)
WON_HEIGHT = const(255)
PROVED = const(255)  # the cost of a choice that surely lost the game

_HALFWAY = const(200)  # the worth that is drawn at half the full height: about two cards
_MOST_POINTS = const(3)


def blank_chart(replay: Replay, seat: int) -> Generator[None, None, Chart]:
    game: BoardGame = replay.game  # type: ignore[assignment]
    steps, actions = array("H"), action_buffer(game.most_actions)
    for step, action in enumerate(replay.actions):
        replay.seek(step)
        # Which card to turn up is a guess, and so no mistake.
        chooses = action < THROWN and (game.owned or game.piles or game.in_hand())
        if game.turn() == seat and chooses and game.legal(actions) > 1:
            steps.append(step)
        yield
    steps.append(len(replay.actions))
    return steps, bytearray(len(steps)), bytearray(len(steps)), array("H", bytes(2 * len(steps)))


def height_of(worth: int) -> int:
    return LEVEL + (LEVEL - 2) * worth // (abs(worth) + _HALFWAY)


def mark_proof(chart: Chart, last: int, saving: int) -> None:
    """Take in what `proof.last_hope` has found."""
    steps, heights, costs, betters = chart
    for at, step in enumerate(steps[:-1]):
        if step > last:
            heights[at], costs[at] = LOST_HEIGHT, 0
        elif step == last and saving:
            heights[at], costs[at], betters[at] = max(heights[at], LEVEL), PROVED, saving


def turning_points(chart: Chart) -> list[int]:
    """Give the choices that cost most, in the order of play."""
    costs = chart[2]
    points: list[int] = []
    for _ in range(_MOST_POINTS):
        worst = max((at not in points) * cost << 9 | at for at, cost in enumerate(costs))
        if worst >> 9:
            points.append(worst & 511)
    return sorted(points)

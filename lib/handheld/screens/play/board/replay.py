"""Shows again all that has happened since the mover's last turn."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD
from handheld.memory import Borrowed
from handheld.overlays import CAPTIONS, FITTING, NAMES
from handheld.screens.play.board.animation import animate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from handheld.screens.base import Task
    from handheld.screens.play.board.view import BoardView

_BEFORE_MS = const(500)
_AFTER_MS = const(1100)


def replay(screen: BoardView) -> Task:
    """Between two slices the game is the present one, whatever interrupts or saves it then."""
    match, game = screen.match, screen.game
    aside = bytes(game.cells)  # the present or the past: the heap is too full for a copy of each
    actions = rewind(match, first_unseen(match))
    game.report = screen.spare_report
    for wait in _frames(screen, actions):
        game.cells[:], aside = aside, bytes(game.cells)
        game.report = match.report
        yield wait
        game.cells[:], aside = aside, bytes(game.cells)
        game.report = screen.spare_report
    game.report = match.report


def rewind(match: Match, index: int) -> list[int]:
    """Set the position, and nothing else, back to that index of the history. Give what follows."""
    match.legal_count()  # while the position is the present one
    match.look_back(index)
    return list(match.history[index:])


def start_of_turn(match: Match) -> int:
    index = len(match.movers)
    while index and match.movers[index - 1] == match.game.turn():
        index -= 1
    return index


def first_unseen(match: Match) -> int:
    """Give the index in the history after the mover's last turn; alone, that of its last action."""
    movers, seat, index = match.movers, match.game.turn(), start_of_turn(match)
    if not index:
        return len(movers) - 1
    while index and movers[index - 1] != seat:
        index -= 1
    return index


def _frames(screen: BoardView, actions: list[int]) -> Task:
    game = screen.game
    screen.tiles.trail = {}
    screen.commentary.wipe()
    _show(screen, 0)
    yield _BEFORE_MS
    for action in actions:
        mover = game.turn()
        score = game.score(mover)
        game.apply(action)
        yield from animate(screen.spare_report, screen.tiles, screen.top, screen.kit.sound)
        _narrate(screen, action, mover, game.score(mover) - score)
        yield 0  # for a collection: deep in the next import, a stale word could keep the captions
        _show(screen, action)
        yield _AFTER_MS


def _narrate(screen: BoardView, action: int, mover: int, gain: int) -> None:
    with Borrowed(CAPTIONS | NAMES):
        from handheld.screens.play.board.narration import narrate

        narrate(screen, action, mover, gain, True)


def _show(screen: BoardView, action: int) -> None:
    screen.tiles.draw(0)
    screen.alert = 0
    heading = "" if action else screen.say("deeds.replay")
    with Borrowed(FITTING):
        from handheld.screens.play.board.fitting import show

        show(screen, (heading, GOLD), screen.commentary.square or screen.cursor.square)
    screen.draw_waiting("deeds.replay", "play.again-word")

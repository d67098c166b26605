"""Shows again all that has happened since the mover's last turn."""

from __future__ import annotations

from engine import const
from handheld.screens.play.board.animation import animate
from handheld.screens.play.board.narration import narrate, show
from handheld.table import HUMAN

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
    present = bytes(game.cells)
    actions = _rewind(match, _first_unseen(match))
    game.report = screen.spare_report
    for wait in _frames(screen, actions):
        past = bytes(game.cells)
        game.cells[:], game.report = present, match.report
        yield wait
        game.cells[:], game.report = past, screen.spare_report
    game.report = match.report


def retell(screen: BoardView) -> None:
    """Bring back the captions and the trail of the turns that a new screen has not told."""
    match, game, table = screen.match, screen.game, screen.table
    index = _start_of_turn(match)
    if table.level(game.turn()) == HUMAN:  # who has just been given the handheld
        index = _first_unseen(match)
    elif HUMAN in table.players:
        while index and table.level(match.movers[index - 1]) != HUMAN:
            index -= 1
    for action in _rewind(match, index):
        mover = game.turn()
        score = game.score(mover)
        game.apply(action)
        narrate(screen, action, mover, game.score(mover) - score, True)
    show(screen, "")


def _rewind(match: Match, index: int) -> list[int]:
    """Set the position, and nothing else, back to that index of the history. Give what follows."""
    match.legal_count()  # while the position is the present one
    match.look_back(index)
    return list(match.history[index:])


def _start_of_turn(match: Match) -> int:
    index = len(match.movers)
    while index and match.movers[index - 1] == match.game.turn():
        index -= 1
    return index


def _first_unseen(match: Match) -> int:
    """Give the index in the history after the mover's last turn; alone, that of its last action."""
    movers, seat, index = match.movers, match.game.turn(), _start_of_turn(match)
    if not index:
        return len(movers) - 1
    while index and movers[index - 1] != seat:
        index -= 1
    return index


def _frames(screen: BoardView, actions: list[int]) -> Task:
    game = screen.game
    screen.tiles.trail = {}
    _show(screen, 0)
    yield _BEFORE_MS
    for action in actions:
        mover = game.turn()
        score = game.score(mover)
        game.apply(action)
        yield from animate(screen.spare_report, screen.tiles, screen.top, screen.kit.sound)
        narrate(screen, action, mover, game.score(mover) - score, True)
        _show(screen, action)
        yield _AFTER_MS


def _show(screen: BoardView, action: int) -> None:
    screen.tiles.draw(0)
    screen.draw_waiting("deeds.replay", "play.again-word")
    show(screen, "" if action else "deeds.replay")

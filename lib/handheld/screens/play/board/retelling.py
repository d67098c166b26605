"""Brings back the captions and the trail of the turns that a new screen has not told."""

from __future__ import annotations

from handheld.memory import Borrowed
from handheld.overlays import CAPTIONS, FITTING, NAMES
from handheld.screens.play.board.replay import first_unseen, rewind, start_of_turn
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView


def retell(screen: BoardView) -> None:
    match, game, table = screen.match, screen.game, screen.table
    index = start_of_turn(match)
    if table.level(game.turn()) == HUMAN:  # who has just been given the handheld
        index = first_unseen(match)
    elif HUMAN in table.players:
        while index and table.level(match.movers[index - 1]) != HUMAN:
            index -= 1
    with Borrowed(CAPTIONS | NAMES):
        _narrate_from(screen, index)
    with Borrowed(FITTING):
        from handheld.screens.play.board.fitting import NO_ADVICE, show

        show(screen, NO_ADVICE, 0)


def _narrate_from(screen: BoardView, index: int) -> None:
    from handheld.screens.play.board.narration import narrate

    game = screen.game
    for action in rewind(screen.match, index):
        mover = game.turn()
        score = game.score(mover)
        game.apply(action)
        narrate(screen, action, mover, game.score(mover) - score, True)

"""Brings back the captions and the trail of the turns that a new screen has not told."""

from __future__ import annotations

from handheld.screens.play.board.narration import NO_ADVICE, narrate, show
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
    for action in rewind(match, index):
        mover = game.turn()
        score = game.score(mover)
        game.apply(action)
        narrate(screen, action, mover, game.score(mover) - score, True)
    show(screen, NO_ADVICE, 0)

"""Writes the commentary, and the trail on the squares. It is loaded for each action."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, STAY
from engine.board import PENDING
from engine.report import CAPTURED, ROLLED, TURNED
from handheld.drawing.mosaic import LAST_FROM, LAST_TO
from handheld.families.captions import events
from handheld.screens.play.board.animation import touched
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView

_MOST_CAPTIONS = const(4)


def narrate_last(screen: BoardView, action: int, score: int) -> None:
    """Tell of the match's last `action`. `score` was its mover's before it."""
    mover = screen.match.movers[-1]
    gain = screen.game.score(mover) - score
    narrate(screen, action, mover, gain, screen.table.level(mover) != HUMAN or action == PASS)


def narrate(screen: BoardView, action: int, mover: int, gain: int, watched: bool) -> None:
    """Tell of the action that the game has just applied.

    Of the viewer's own, which is not `watched`, only what came of it lasts.
    A new turn of the viewer's, or any in a demonstration, wipes what was told before.
    """
    game, told, tiles = screen.game, screen.commentary, screen.tiles

    if (screen.origin or not watched) and not told.mid_turn:
        told.captions, tiles.trail = [], {}
    for kind, square, target, _ in events(game):
        if kind < CAPTURED:
            told.square = square if kind == TURNED else target
            if watched:
                tiles.trail[square] = LAST_FROM
                tiles.trail[told.square] = LAST_TO
    effects = touched(game)
    tiles.trace(effects)
    eventful = bool(effects) or action == PASS
    told.mid_turn = game.mid_turn()
    if eventful or action != STAY or not told.captions:  # or else the card's own caption stands
        screen.caption = screen.presenter.caption(screen.names, game, action, mover, gain)
        if told.passing and told.captions:
            told.captions.pop()
        told.captions = told.captions[1 - _MOST_CAPTIONS :] + [screen.caption]
    turned_up = game.cells[PENDING] > 0 and game.in_hand() > 0
    told.passing = not eventful and (not watched or turned_up)
    if game.report and game.report.find(ROLLED) >= 0:  # a throw of no use is all there is to tell
        told.passing = told.mid_turn

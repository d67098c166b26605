"""Makes the parts of the board's screen. That is done once, so its code need not stay."""

from __future__ import annotations

from engine.report import Report
from handheld.screens.play.board.animation import touched
from handheld.screens.play.board.arranging import arrange, face
from handheld.table import HUMAN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.screens.play.board.view import BoardView


def set_out(screen: BoardView) -> bool:
    """Say whether captions have been lost: it is made anew after each thought and handover."""
    # Only now, as the result and the review load this file without them.
    from handheld.screens.play.board.blinker import Blinker
    from handheld.screens.play.board.cursor import Cursor
    from handheld.screens.play.board.view import Commentary

    game: BoardGame = screen.match.game  # type: ignore[assignment]
    grid, stage = game.grid, screen.stage
    screen.game = game
    screen.surround = arrange(screen, screen.table, game)
    screen.tiles = screen.surround.tiles
    if screen.tiles.lean:
        from handheld.screens.play.board.hex_cursor import HexCursor

        screen.cursor = HexCursor(grid)
    else:
        screen.cursor = Cursor(grid)
    face(screen.surround, screen.turned())
    screen.tiles.trace(touched(game))
    screen.frames, screen.focus, screen.big = stage.layer(), stage.layer(), stage.layer(2)
    screen.commentary = Commentary(stage.layer(), stage.layer())
    screen.top = stage.layer()
    screen.blinker = Blinker(stage, screen.tiles)
    screen.spare_report = Report()
    middle = grid.square(grid.files // 2, max(0, grid.ranks // 2 - 1))
    screen.aims = bytearray([middle] * game.seats)
    screen.warns = screen.profile.settings.get("warn", 1)
    screen.threat = screen.presenter.threat(game) if screen.warns else None
    if game.score_decides:  # now, as such a game's cursor has the least time to spare
        screen.say("play.gains")
    movers, is_computer = screen.match.movers, screen.table.level(game.turn()) != HUMAN
    if not (screen.presenter.thinks_apart and movers):
        return False
    goes_on = game.mid_turn() or (game.seats > 1 and movers[-1] == game.turn())
    return goes_on or game.seats > 2 if is_computer else screen.table.holder != NOBODY

"""Writes and draws the commentary, and the trail on the squares. It is loaded for each action."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, STAY, SWAP
from engine.board import PENDING
from engine.report import CAPTURED, ROLLED, TURNED
from handheld.drawing.colours import GOLD, INK, RED
from handheld.drawing.mosaic import LAST_FROM, LAST_TO
from handheld.families.captions import events
from handheld.routes import NO_ACTION
from handheld.screens.base import BUTTON_BAR, TITLE_BAR
from handheld.screens.play.board.animation import touched
from handheld.screens.play.board.view import PITCH
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView

_MOST_LINES = const(4)


def comment(screen: BoardView, action: int, score: int, choosing: bool) -> None:
    """Tell of the match's last `action`, if it is given, and `score` was its mover's before it."""
    if action != NO_ACTION:
        mover = screen.match.movers[-1]
        gain = screen.game.score(mover) - score
        narrate(screen, action, mover, gain, screen.table.level(mover) != HUMAN or action == PASS)
    show(screen, _advice(screen) if choosing else "")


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
        if watched or eventful or not told.mid_turn:
            told.captions.append(screen.stage.wrap(screen.caption, screen.surround.width - 4))
            told.captions = told.captions[-_MOST_LINES:]
    turned_up = game.cells[PENDING] > 0 and game.in_hand() > 0
    told.passing = not eventful and (not watched or turned_up)
    if game.report and game.report.find(ROLLED) >= 0:  # a throw of no use is all there is to tell
        told.passing = told.mid_turn


def _advice(screen: BoardView) -> str:
    """Name the text that a person should read before choosing, or give ""."""
    game = screen.game
    if screen.alert and screen.presenter.needs_lookout():
        return "deeds.win-in-danger"
    if screen.alert:
        return "deeds.king-in-danger" if game.most_face_down() else "deeds.exit-in-danger"
    if screen.cursor.skips:
        return (
            "deeds.skip-hint" if screen.hinted == STAY else "deeds.may-" + (game.asks() or "play")
        )
    if screen.match.allows(SWAP):
        return "deeds.swap"
    if game.cells[PENDING] and not game.in_hand():
        if not screen.match.allows(STAY):
            return "deeds.jump-on" if game.chains else ""
        return "deeds.chain" if game.chains else "deeds.meddle"
    return ""


def show(screen: BoardView, advice: str) -> None:
    """Draw the last captions, as many as leave room for the text named `advice` under them."""
    stage, commentary = screen.stage, screen.commentary
    around, tiles = screen.surround, screen.tiles
    lines = stage.wrap(advice and screen.texts.find(advice), around.width - 4)
    told = 0
    for caption in reversed(commentary.captions):
        if told and len(lines) + len(caption) > _MOST_LINES:
            break
        lines, told = caption + lines, told + len(caption)
    with commentary.layer as layer:
        if not lines:
            return
        width = min(max(map(stage.measure, lines)) * 2 // stage.zoom + 5, around.width)
        titled = min(stage.measure(around.title) * 2 // stage.zoom + 6, around.width)
        height, x = PITCH * len(lines) + 2, 0
        y = stage.height - BUTTON_BAR * around.barred - height
        if y < tiles.top + tiles.cell_height * screen.game.grid.ranks:  # it must hide a card
            # A hand is more needed than the last move.
            spared = (not screen.game.hands[0] and commentary.square) or screen.cursor.square
            if 2 * tiles.y(spared) > y + height // 2:
                y = 0
            if around.width == stage.width and screen.game.seats > 2 and screen.game.piles:
                y = TITLE_BAR  # which tells whose turn it is
            elif around.barred:
                y, width = 0, around.width if height <= TITLE_BAR else max(width, titled)
            elif 2 * tiles.x(screen.cursor.square) < around.width - tiles.cell_width:
                x = around.width - width
        layer.box(x, y, width, height, INK)
        y = layer.lines(lines[:told], x + 2, y, pitch=PITCH)
        layer.lines(lines[told:], x + 2, y, RED if screen.alert else GOLD, pitch=PITCH)

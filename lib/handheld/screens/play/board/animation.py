"""Shows a board action from its report: cards slide or hop, then what they touched is framed."""

from __future__ import annotations

from engine import const
from engine.report import (
    CAPTURED,
    DISCARDED,
    FLIPPED,
    HOPPED,
    JOINED,
    JUMPED,
    PROMOTED,
    TAKEN,
    TURNED,
)
from handheld.drawing.card_tiles import CAPTURE, COMBINATION
from handheld.hardware import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.report import Report
    from handheld.drawing.layer import Layer
    from handheld.families.tiles import Tiles
    from handheld.screens.base import Task

_SLIDE_STEPS = const(4)
_MOST_FRAMES = const(8)  # past this many, cards get only the frame's badge


def frame_for(kind: int) -> int:
    return CAPTURE if kind in (CAPTURED, DISCARDED, JUMPED) else COMBINATION


def touched(game: BoardGame) -> list[tuple[int, int, int]]:
    """Give the kind, square and seat of each card that the last action took, changed or scored."""
    assert game.report
    events, found, played = game.report.events, [], 0
    for at in range(0, 4 * game.report.count, 4):
        kind = events[at]
        if kind < TURNED:
            played = events[at + 2]
        elif kind == JOINED and not (game.piles or game.stacks):  # where a run may do nothing
            from handheld.families.danger import captures

            if captures(game, played, at):
                found.append((kind, events[at + 1], events[at + 2]))
        elif CAPTURED <= kind <= JUMPED:
            found.append((kind, events[at + 1], events[at + 2]))
    return found


def animate(report: Report, tiles: Tiles, layer: Layer, speaker: sound.Sound) -> Task:
    """`report` is the game's, and `tiles` still shows the position before the action."""
    events, cue, hold = report.events, sound.MOVE, 0
    layer.clear()
    for at in range(0, 4 * report.count, 4):
        kind, square, target, card = events[at], events[at + 1], events[at + 2], events[at + 3]
        if kind < TURNED:
            if square:
                tiles.show(square, 0)
                yield from _slide(tiles, layer, card, square, target, kind == HOPPED)
            if target:
                tiles.show(target, card)
        elif kind in (TURNED, FLIPPED, PROMOTED):
            tiles.show(square, card)
    with layer:
        for kind, square, _ in touched(tiles.game):
            if kind in (TAKEN, JOINED):
                cue, hold = sound.COMBINATION, 500
            elif not hold:
                cue, hold = sound.CAPTURE, 160 if kind in (CAPTURED, JUMPED) else 500
            if square and report.count <= _MOST_FRAMES:
                tiles.frame(layer, square, frame_for(kind))
            elif square:
                tiles.mark(square, frame_for(kind) + 2)
    speaker.play(cue)
    yield hold


def _slide(tiles: Tiles, layer: Layer, card: int, source: int, target: int, hops: bool) -> Task:
    x, y = tiles.x(source), tiles.y(source)
    across = tiles.x(target) - x if target else 0
    down = tiles.y(target) - y if target else -24 if y < layer.stage.height // 2 else 24
    for step in range(1, _SLIDE_STEPS):
        with layer:
            top = y + down * step // _SLIDE_STEPS - 4 * hops
            tiles.draw_card(layer, card, x + across * step // _SLIDE_STEPS, top)
        yield 45 if hops else 20

"""What a person should read before choosing: in the strip if it fits, and else in a word."""

from __future__ import annotations

from engine.actions import DISCARD, ROLL, STAY, SWAP
from engine.board import PENDING
from handheld.drawing.colours import GOLD, QUIET, RED, WHITE
from handheld.families.tiles import card_name
from handheld.hardware.buttons import SELECT, B
from handheld.screens.play.board.fitting import show
from handheld.screens.play.board.note import spell_out
from handheld.screens.play.board.wording import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.board.view import BoardView


def advise(screen: BoardView, in_full: bool) -> None:
    """Where words are left out, the brief names the button that shows them."""
    told, game, find = screen.commentary, screen.game, screen.texts.find
    name, colour = _advice(screen), RED if screen.alert else GOLD
    words = name and find(name).format(card_name(screen.say, game, game.in_hand()))
    show(screen, (words, colour), 0)
    around, captions = screen.surround, [(it, WHITE) for it in told.captions]
    is_whole = told.lines == wrapped(around, captions, around.strip_width, len(told.lines))
    is_whole = is_whole and bool(told.advice or not name)
    told.brief, told.opener = [], B
    if screen.question and screen.hinted in (ROLL, DISCARD):
        told.brief.append((find("play.hinted"), GOLD))
    elif name and not told.advice:
        told.brief.append((find("deeds.danger" if screen.alert else name + "-brief"), colour))
    if screen.question and not screen.replays():  # B is its answer, if it has two
        if not told.advice and screen.match.legal_count() > 1:
            told.brief.append((find("play.no-word"), GOLD))
    elif not is_whole:
        told.opener = B if screen.replays() else SELECT
        told.brief.append((find("play.more") if told.opener == B else "Select", QUIET))
        if in_full:
            spell_out(around, told.note, told.captions, (words, colour), screen.cursor.square)


def _advice(screen: BoardView) -> str:
    """Name the text that a person should read before choosing, or give ""."""
    game = screen.game
    if screen.alert and screen.presenter.needs_lookout():
        return "deeds.win-in-danger"
    if screen.alert:
        return "deeds.king-in-danger" if game.most_face_down() else "deeds.exit-in-danger"
    if screen.question and screen.hinted != STAY:
        return screen.question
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

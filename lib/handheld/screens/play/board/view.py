"""What a board game looks like: its squares, the marks of the choices, the cursor and a preview."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, STAY, SWAP, TARGET
from engine.cards import DECK, FACE, FACE_DOWN
from engine.report import CAPTURED, DISCARDED, EARNED, PROMOTED
from handheld.drawing import card_tiles
from handheld.drawing.colours import INK, WHITE
from handheld.families.tiles import card_name, last_move
from handheld.routes import NO_ACTION
from handheld.screens.play.board.animation import frame_for, touched
from handheld.screens.play.board.cursor import PICK_UP
from handheld.screens.play.turns import Turns
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.board import BoardGame
    from engine.report import Report
    from handheld.drawing.layer import Layer
    from handheld.families.presenter import Threat
    from handheld.families.tiles import Tiles
    from handheld.screens.play.board.blinker import Blinker
    from handheld.screens.play.board.cursor import Cursor
    from handheld.screens.play.board.surround import Line, Surround

# Past this many, cards get badges alone: a frame takes nine squares to paint, and a badge one.
_MOST_FRAMES = const(3)
FEW_TARGETS = const(12)  # past this many, empty squares get the small dot


class Commentary:
    """The captions of all that has happened since the viewer's last turn, and any advice.

    This is only what must last: `narration` writes it, and `fitting` fits it to the surround.
    """

    passing = False  # whether the last caption gives way to the next
    mid_turn = False
    square = 0  # where the last action was, which a note keeps away from
    status = ""
    opener = 0  # the button that shows what the strip has no room for

    def __init__(self, layer: Layer, note: Layer) -> None:
        self.layer = layer
        self.note = note  # for words that lie over the board, until the next press
        self.wipe()

    def wipe(self) -> None:
        self.captions: list[str] = []
        self.lines: list[Line] = []  # those of them that the strip holds
        self.advice: list[Line] = []
        self.brief: list[Line] = []
        self.note.clear()


class BoardView(Turns):
    """`setting_out` makes its parts."""

    game: BoardGame
    surround: Surround
    tiles: Tiles
    cursor: Cursor
    blinker: Blinker
    frames: Layer
    focus: Layer
    big: Layer
    commentary: Commentary
    spare_report: Report  # for actions that are tried, or shown again
    aims: bytearray  # where each seat last played
    warns: int
    threat: Threat | None

    alert = 0  # the square of a card that threatens to win
    hinted = NO_ACTION
    question = ""  # the name of a text that the screen asks, in place of any advice
    _status = ""  # the name of the text that says what to do
    _surround_stale = True

    def turned(self) -> bool:
        """Say whether to show the board from seat 2's side."""
        seat = self.game.turn()
        # Against the computer the board stays on the person's side.
        viewer = seat if self.table.level(seat) == HUMAN else 1 - seat
        return viewer == 1 and self.surround.faces_people

    def replays(self) -> bool:
        """Say whether B would now start the replay, with no card picked up."""
        return bool(self.match.history) and not self.cursor.skips

    def draw_words(self, advising: bool) -> None:
        """Advice and the offer of more are true only while no card is picked up."""
        told = self.commentary
        lines, brief = (told.lines + told.advice, told.brief) if advising else (told.lines, [])
        with told.layer as layer:
            self.surround.tell(layer, lines, brief, told.status)

    def draw_waiting(self, status: str, word: str, offer: str = "") -> None:
        """Draw all but the squares, with no choice on offer. All three are names of texts."""
        self._surround_stale, self.alert = True, 0
        self.blinker.stop()
        self._draw_surround(status, False)
        self.draw_words(False)
        offer = "" if self.commentary.status else offer  # which says it already
        self._draw_focus(self.game.in_hand(), word and self.say(word), offer and self.say(offer))
        self.top.clear()

    def tick(self) -> None:
        self.blinker.blink()

    def _draw_surround(self, status: str, choosing: bool) -> None:
        """Mark the choices, and draw all that stays while the cursor moves."""
        game, tiles, cursor = self.game, self.tiles, self.cursor
        cells, choices, source = game.cells, cursor.choices, cursor.source
        dot = card_tiles.BIG_DOT if cursor.count <= FEW_TARGETS else card_tiles.SMALL_DOT
        prey, alert, marks = [], self.alert, tiles.marks
        for square in game.grid.squares:
            choice = choices[square] if choosing else 0
            if not choice:
                mark = card_tiles.ALERT if square == alert else 0
            elif not cells[square]:
                mark = card_tiles.ALERT if square == alert else dot
            elif choice >= PASS:
                mark = card_tiles.PICK
            elif square == source:
                mark = card_tiles.EXIT
            elif (cells[square] & FACE == FACE_DOWN and not game.owned) or game.asks() == "reveal":
                mark = card_tiles.SMALL_DOT
            elif game.capture == "none" and not cells[square] & FACE_DOWN:
                mark = card_tiles.PICK
            else:
                mark = card_tiles.PREY
                prey.append(square)
            if mark != marks[square]:
                tiles.mark(square, mark)
        if self._surround_stale:
            self._surround_stale = False
            with self.surround.layer as layer:
                self.surround.draw(layer, last_move(self.match))
        if status and (self.surround.rows or self.surround.tray):
            card = (not source and game.in_hand()) or game.card_on(source or cursor.square)
            status += "-piece" * (choosing and not cursor.free and game.piece(card) > 0)
            self.commentary.status = self.say(status, card_name(self.say, game, card))
        else:
            self.commentary.status = ""
        with self.frames as layer:
            for square in prey if len(prey) <= _MOST_FRAMES else ():
                tiles.frame(layer, square, card_tiles.CAPTURE)
            if choosing and source:
                tiles.frame(layer, source, card_tiles.SELECTED)

    def _draw_cursor(self) -> None:
        game, tiles, cursor = self.game, self.tiles, self.cursor
        square, held = cursor.square, game.in_hand()
        held = held and (game.card_on(cursor.source) if cursor.source else held)
        if self.blinker.stop():
            self.top.clear()
        action, card = cursor.choices[square], game.card_seen(square, tiles.viewer)
        under = card or (0 if cursor.free else held)
        light = under and not (tiles.guise(under) & DECK or game.piece(under))
        self.blinker.start(square, INK if light else WHITE)
        move, word, gain = game.grid.name(square), "", ""
        others: list[int] = []
        if cursor.free:
            word = self.say("play.peek")
        elif action != PICK_UP and (
            held or action > TARGET or game.owned or game.asks()
        ):  # and never a card still hidden
            card = held or game.card_on(cursor.source or square)
            word, gain = self.preview(action, others)
            if cursor.source not in (0, square):
                move = game.grid.name(cursor.source) + "-" + move
        if action == self.hinted:
            word = self.say("play.hinted")
        elif not word and (cursor.skips or not self.surround.tray):
            word = self.say(self._status + "-word")
        self._draw_focus(card, word, move, gain, others)
        with self.top as layer:
            if held and not cursor.free and action & TARGET:  # or it would hide the exit's arrow
                tiles.draw_card(layer, under, tiles.x(square), tiles.y(square))
            tiles.frame(layer, square, card_tiles.DARK_CURSOR if light else card_tiles.CURSOR)

    def preview(self, action: int, others: list[int]) -> tuple[str, str]:
        """Try `action` and take it back. Give a word and a gain for it.

        `others` gets `frame << 7 | square` for each other card that it would take or join.
        """
        game, report = self.game, self.spare_report
        position, mover = bytes(game.cells), game.turn()
        game.report = report
        game.preview(action)
        gainer, word, before, score = mover, "", self.surround.scores, game.progress(mover)
        for kind, square, seat in touched(game) if report.count > 1 else ():
            if kind == PROMOTED:
                word = "play.promotes"
            elif kind != DISCARDED:
                if square and square != self.cursor.square:  # what goes to a rival is no gain
                    others.append(frame_for(kind if seat == mover else CAPTURED) << 7 | square)
                if score == before[mover]:
                    gainer = seat
        if self.threat and not game.reason() and self.threat(game, mover):
            word = "play.risk"
        gain = (score if gainer == mover else game.progress(gainer)) - before[gainer]
        if not word and report.find(EARNED) >= 0:
            word = "play.again-word"
        wins = game.winners() == 1 << mover
        game.cells[:] = position
        game.report = self.match.report
        if wins:
            word = "play.wins"
        elif action >= PASS:
            word = "play." + ("stay" if action == STAY else "swap" if action == SWAP else "discard")
        elif not action & TARGET:
            word = "play.out"
        elif gain > 0 and not word:
            word = "play.costs" if game.lower_wins else "play.gains"
        word = word and self.say(word) if gainer == mover else self.surround.short_names[gainer]
        return word, f"+{gain}" if gain > 0 else ""

    def _draw_focus(
        self, card: int, word: str, move: str = "", gain: str = "", others: Sequence[int] = ()
    ) -> None:
        few = len(others) <= _MOST_FRAMES
        self.tiles.badge(() if few else others)
        with self.focus as layer, self.big as big:
            self.surround.draw_focus(layer, big, card, word, move, gain)
            for member in others if few else ():
                self.tiles.frame(layer, member & TARGET, member >> 7)

"""The screen of every board game. It names none: it asks the match what is legal, and why not."""

from __future__ import annotations

from engine import const
from engine.actions import DISCARD, PASS, STAY, TARGET
from engine.board import PENDING
from engine.cards import FACE_DOWN, SUIT, VALUE
from engine.notation import action_text, square_text
from engine.report import CAPTURED, DISCARDED, HOPPED, JOINED, MOVED, TAKEN, TURNED, Report
from handheld import cards, sound
from handheld.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from handheld.screens.cloth import last_move
from handheld.screens.cursor import PICK_UP, Cursor
from handheld.screens.play import NO_ACTION, Play
from handheld.screens.surround import surround
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.board import BoardGame
    from handheld.app import App
    from handheld.screen import Task
    from handheld.table import Table

# Past this many, cards get badges alone: frames would redraw over a quarter of the screen.
_MOST_FRAMES = const(4)
_FEW_TARGETS = const(12)  # past this many, empty squares get the small dot
_SLIDE_FRAMES = const(3)
_STACK_PAGE = const(7)


class Board(Play):
    def __init__(
        self,
        app: App,
        hint: bool = False,
        table: Table | None = None,
        origin: tuple[Any, ...] | None = None,
    ) -> None:
        super().__init__(app, hint, table, origin)
        game: BoardGame = self.match.game  # type: ignore[assignment]
        self.game = game
        self.surround = surround(self, self.table, game)
        self.cloth = self.surround.cloth
        self.cursor = Cursor(game.grid)
        stage = self.stage
        self._focus, self._big, self._top = stage.layer(), stage.layer(2), stage.layer()
        self._trial = game.copy()  # for previews
        self._trial.report = Report()
        grid = game.grid
        middle = grid.square(grid.files // 2, max(0, grid.ranks // 2 - 1))
        self._aims = bytearray([middle] * game.seats)  # where each seat last played
        self._hinted = NO_ACTION
        self._telling = 0  # while a banner is up: 1, plus the cards of a stack shown so far
        self.act(NO_ACTION)

    def unasked(self) -> int:
        match = self.match
        forced = match.legal_count() == 1 and match.legal[0] in (STAY, DISCARD)
        return match.legal[0] if forced else NO_ACTION

    def draw(self, choosing: bool) -> None:
        game, table, cloth = self.game, self.table, self.cloth
        seat = game.turn()
        self.app.lights.show([seat] * 5)
        # Against the computer the board stays on the person's side.
        viewer = seat if table.level(seat) == HUMAN else 1 - seat
        turns = self.app.settings["turn"] and game.owned and HUMAN in table.players
        cloth.turn(bool(turns and viewer))
        cloth.draw(last_move(self.match))
        self._hinted = NO_ACTION
        self.cursor.free = False
        if choosing:
            pending = game.cells[PENDING]
            self._offer(pending if game.in_hand() else 0, pending or self._aims[seat])
            return
        self._draw_surround(self.say("play.over" if game.reason() else "play.wait"), False)
        self._draw_focus(game.in_hand(), self.say("play.end" if game.reason() else "play.busy"))
        self._top.clear()

    def suggest(self, action: int) -> None:
        self._hinted = action
        source = (
            action >> 7 if action < PASS else self.game.cells[PENDING] * bool(self.game.in_hand())
        )
        target = action & TARGET if action < PASS else self.game.cells[PENDING]
        self._offer(source, target or source)

    def choose(self, button: int) -> None:
        cursor, match = self.cursor, self.match
        if self._telling:
            self._tell(button == A)
        elif button <= RIGHT:
            way = -1 if self.cloth.turned else 1
            right, up = (button == RIGHT) - (button == LEFT), (button == UP) - (button == DOWN)
            cursor.move(way * right, way * up)
            self._draw_cursor()
        elif button == SELECT or (button == B and cursor.free):
            cursor.free = not cursor.free
            self._offer(cursor.source, cursor.square)
        elif button == B:
            if not self.game.in_hand():
                self._offer(0, cursor.source or cursor.square)
        elif button != A:
            return
        elif cursor.free:
            self._tell(True)
        elif not cursor.count:
            self.act(match.legal[0])
        elif cursor.choices[cursor.square] == PICK_UP:
            self._pick_up(cursor.square)
        else:
            self._aims[self.game.turn()] = cursor.square
            self.act(cursor.choices[cursor.square])

    def animate(self, action: int) -> Task:
        cloth, events = self.cloth, self.match.report.events
        count = 4 * self.match.report.count
        self._top.clear()
        cue = sound.MOVE
        for at in range(0, count, 4):
            kind, square, target, card = events[at], events[at + 1], events[at + 2], events[at + 3]
            if kind in (MOVED, HOPPED):
                if square:
                    cloth.show(square, 0)
                    yield from self._slide(card, square, target, kind == HOPPED)
                if target:
                    cloth.show(target, card)
            elif kind == TURNED:
                cloth.show(square, card)
            elif kind in (TAKEN, JOINED):
                cue = sound.COMBINATION
            elif cue == sound.MOVE:
                cue = sound.CAPTURE
        with self._top as layer:
            if action == PASS:
                passer = self.surround.names[self.match.movers[-1]]
                self._banner(self.say("play.passes", passer), 0)
            for at in range(0, count, 4):
                if events[at] >= CAPTURED and events[at + 1]:
                    cloth.frame(layer, events[at + 1], _frame_for(events[at]))
        self.app.sound.play(cue)
        discards = self.match.report.find(DISCARDED) >= 0
        if action == PASS or discards or cue == sound.COMBINATION:
            yield 700 if action == PASS else 500
        else:
            yield 160 if cue == sound.CAPTURE else 0

    def _slide(self, card: int, source: int, target: int, hops: bool) -> Task:
        cloth = self.cloth
        x, y = cloth.x(source), cloth.y(source)
        across = cloth.x(target) - x if target else 0
        down = cloth.y(target) - y if target else -24 if y < self.stage.height // 2 else 24
        for frame in range(1, _SLIDE_FRAMES + 1):
            with self._top as layer:
                left = x + across * frame // (_SLIDE_FRAMES + 1)
                cloth.draw_card(
                    layer, card, left, y + down * frame // (_SLIDE_FRAMES + 1) - 4 * hops
                )
            yield 45 if hops else 20

    def _pick_up(self, source: int) -> None:
        """Aim straight ahead of the card; or, if it goes far, where this seat last played."""
        game, cursor = self.game, self.cursor
        seat, grid = game.turn(), game.grid
        cursor.offer(self.match, source)
        aim = source + (-grid.stride if seat else grid.stride)
        if cursor.choices[source]:
            aim = source  # it can leave the board, and win
        elif cursor.count > _FEW_TARGETS:
            aim = self._aims[seat]
        self._show_choices(aim)

    def _offer(self, source: int, aim: int) -> None:
        self.cursor.offer(self.match, source)
        self._show_choices(aim)

    def _show_choices(self, aim: int) -> None:
        game, cursor = self.game, self.cursor
        if not cursor.free:
            cursor.snap(aim)
        card = game.in_hand() or (cursor.source and game.cells[cursor.source])
        if cursor.free:
            status = "play.look"
        elif card:
            status = "play.where" if cursor.source else "play.place"
        elif game.cells[PENDING]:
            status = "play.meddle"
        else:
            status = "play.pick" if game.owned else "play.turn-up"
        name = f"{(card & VALUE) + 1}{'♥♣♦♠'[(card & SUIT) >> 3]}"
        self._draw_surround(
            self.say(status, self.say("play.king") if card & FACE_DOWN else name), True
        )
        self._draw_cursor()

    def _draw_surround(self, status: str, choosing: bool) -> None:
        cloth, cursor, cells = self.cloth, self.cursor, self.game.cells
        prey = []
        for square in self.game.grid.squares:
            choice = cursor.choices[square] if choosing else 0
            if not choice:
                mark = 0
            elif not cells[square]:
                mark = cards.BIG_DOT if cursor.count <= _FEW_TARGETS else cards.SMALL_DOT
            elif choice >= PASS or not self.game.owned or self.game.capture == "none":
                mark = cards.PICK
            else:
                mark = cards.PREY
                prey.append(square)
            if square == cursor.source and choice and choice < PASS:
                mark = cards.EXIT
            cloth.mark(square, mark)
        with self.surround.layer as layer:
            self.surround.draw(layer, last_move(self.match), status)
            for square in prey if len(prey) <= _MOST_FRAMES else ():
                if square != cursor.source:
                    cloth.frame(layer, square, cards.CAPTURE)
            if choosing and cursor.source:
                cloth.frame(layer, cursor.source, cards.SELECTED)

    def _draw_cursor(self) -> None:
        game, cloth, cursor, say = self.game, self.cloth, self.cursor, self.say
        square = cursor.square
        if not (cursor.count or cursor.free):
            self._draw_focus(game.in_hand(), "")
            with self._top:
                self._banner(say("play.must-pass"), 0)
            return
        action = PICK_UP if cursor.free else cursor.choices[square]
        card, word, gain = game.cells[square], "play.peek" if cursor.free else "", ""
        move = square_text(game.grid, square)
        touched: list[int] = []
        if action != PICK_UP and not (card & FACE_DOWN and action == square and not game.piles):
            card = game.in_hand() or game.cells[cursor.source or square]
            word, gain = self._preview(action, touched)
            if action < PASS and action & TARGET:
                move = action_text(game, action)
        elif word:
            word = say(word)
        if action == self._hinted:
            word = say("play.hinted")
        self._draw_focus(card, word, move, gain, touched if len(touched) <= _MOST_FRAMES else None)
        with self._top as layer:
            if game.in_hand() and not cursor.free:
                ghost = game.cells[square] or game.in_hand()
                cloth.draw_card(layer, ghost, cloth.x(square), cloth.y(square))
            cloth.frame(layer, square, cards.CURSOR)
            for member in touched if len(touched) > _MOST_FRAMES else ():
                cloth.badge(layer, member & TARGET, member >> 7)

    def _preview(self, action: int, touched: list[int]) -> tuple[str, str]:
        """Try `action` aside. Give a word and a gain, and list `frame << 7 | square` for the
        other cards that it would touch."""
        game, trial = self.game, self._trial
        trial.cells[:] = game.cells
        trial.apply(action)
        report = trial.report
        assert report
        mover = gainer = game.turn()
        for at in range(0, 4 * report.count, 4):
            kind, square = report.events[at], report.events[at + 1]
            if CAPTURED <= kind <= JOINED:
                if square != self.cursor.square:
                    touched.append(_frame_for(kind) << 7 | square)
                if trial.score(mover) == game.score(mover):
                    gainer = report.events[at + 2]
        gain = trial.score(gainer) - game.score(gainer)
        if gainer != mover:
            word = self.surround.names[gainer]
        elif trial.winners() == 1 << mover:
            word = self.say("play.wins")
        elif action >= PASS:
            word = self.say("play.stay" if action == STAY else "play.discard")
        else:
            word = self.say("play.gains") if gain > 0 else ""
        return word, f"+{gain}" if gain > 0 else ""

    def _draw_focus(
        self, card: int, word: str, move: str = "", gain: str = "", framed: list[int] | None = None
    ) -> None:
        with self._focus as layer, self._big as big:
            self.surround.draw_focus(layer, big, card, word, move, gain)
            for member in framed or ():
                self.cloth.frame(layer, member & TARGET, member >> 7)

    def _tell(self, more: bool) -> None:
        """Say why the cursor's square is not allowed, and show its stack, a page at a press."""
        game, cursor = self.game, self.cursor
        square, first = cursor.square, max(0, self._telling - 1)
        stack = game.stack(square)
        if not more or (self._telling and first >= len(stack)):
            self._telling = 0
            self._draw_cursor()
            return
        self._telling = first + _STACK_PAGE + 1
        if cursor.choices[square]:
            text = self.say("play.allowed")
        else:
            one_square = not cursor.source and not game.cells[PENDING] and not game.owned
            source = cursor.source or (0 if one_square or game.in_hand() else square)
            text = self.say("refusals." + game.why_not(source << 7 | square))
        page = stack[first : first + _STACK_PAGE] if len(stack) > 1 else []
        if page:
            text += "\n" + self.say("play.stack", first + 1, first + len(page), len(stack))
        with self._top as layer:
            y = self._banner(text, 18 if page else 0)
            for index, card in enumerate(page):
                x = self.surround.width // 2 + 17 * index - 17 * len(page) // 2
                cards.draw_card(layer, self.cloth.guise(card), x, y + 1)

    def _banner(self, text: str, more: int) -> int:
        """Draw a message on the half of the screen that the cursor is not in."""
        height, width = self.stage.height, self.surround.width
        y = height * (3 if self.cloth.y(self.cursor.square) < height // 2 else 1) // 4
        return self.banner(self._top, text, width // 2, y, min(width - 2, 150), more)


def _frame_for(kind: int) -> int:
    return cards.COMBINATION if kind in (TAKEN, JOINED) else cards.CAPTURE

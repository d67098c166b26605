"""What the screens of all families share: the round of turns, the computer's seats and banners."""

from __future__ import annotations

from engine import const
from engine.actions import DISCARD, PASS, STAY
from handheld import routes
from handheld.drawing.colours import GOLD, INK, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.families.registry import presenter_of
from handheld.hardware.buttons import RIGHT, START
from handheld.memory import Borrowed
from handheld.overlays import DEALER, OPPONENT
from handheld.routes import NO_ACTION
from handheld.screens.base import JUMP_UNDONE, Screen
from handheld.table import HUMAN, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.routes import Place
    from handheld.screens.base import Kit, Task
    from handheld.table import Table

_SHORTEST_HOLD_MS = const(100)  # a wait this long is for the player to look, and A or B skips it
_PACES = b"\x06\x04\x02"  # in quarters, by the setting


class Turns(Screen):
    """A family's screen gives `lay_out`, `draw`, `animate`, `choose` and `suggest`.

    A demonstration has a `table` of its own, and the screen to go back to as `origin`.
    `decided` is an action that the computer has found on the screen `thinking`, or
    `JUMP_UNDONE`.
    """

    top: Layer  # the highest that `lay_out` makes
    caption = ""  # the last action in words, for whoever reads the screen aloud

    def __init__(
        self, kit: Kit, table: Table, origin: Place | None, hint: bool, decided: int
    ) -> None:
        super().__init__(kit)
        self.table = table
        self.match, self.presenter = table.open(), presenter_of(kit.texts, table.rules)
        self.names = [self.name(table, seat) for seat in range(len(table.players))]
        self.origin = origin
        self.awaits_press = bool(origin)
        self.hint = hint
        self._hurry = self._holding = False
        self._jump_undone = decided == JUMP_UNDONE
        decided = max(decided, NO_ACTION)
        self.lay_out()
        if decided != NO_ACTION:
            kit.buttons.disregard()
            self.draw(False)
        if hint and decided != NO_ACTION:
            self.hint = False
            self.suggest(decided)
        else:
            self.act(decided)

    def lay_out(self) -> None:
        """Make the layers, and all else that the screen keeps."""
        raise NotImplementedError

    def draw(self, choosing: bool) -> None:
        """Show the position, and with `choosing` the person's choices."""
        raise NotImplementedError

    def animate(self, action: int) -> Task:
        """Show the action just made, from the match's report. It may be cut short."""
        raise NotImplementedError

    def choose(self, button: int) -> None:
        """Answer a button while a person is to act."""
        raise NotImplementedError

    def suggest(self, action: int) -> None:
        """Point at what the computer would do."""
        raise NotImplementedError

    def unasked(self) -> int:
        """Give an action that needs no choice, or `NO_ACTION`."""
        match = self.match
        forced = match.legal_count() == 1 and match.legal[0] in (PASS, STAY, DISCARD)
        return match.legal[0] if forced else NO_ACTION

    def act(self, action: int) -> None:
        """Make `action`, if there is one, and go on until a person has a choice."""
        self.start(self._turns(action))
        self.advance()

    def pace(self, task: Task) -> Task:
        """Show `task` at the speed of the settings, until a press hurries it."""
        self._hurry = False
        for wait in task:
            self._holding = (wait or 0) >= _SHORTEST_HOLD_MS
            yield (wait or 0) * _PACES[self.profile.settings["speed"]] // 4
            if self._hurry:
                return

    def press(self, button: int) -> None:
        game = self.match.game
        if self.origin:
            self.go(self.origin)
        elif button == START:
            self.go(routes.result(self.table) if game.reason() else routes.pause(self.table))
        elif not self.task:
            self.choose(button)
        else:
            # It hurries what is being shown. If it is a person's next move, it then counts.
            person_next = self.table.level(game.turn()) == HUMAN and not game.reason()
            if person_next and not self.hint and (button <= RIGHT or not self._holding):
                self.kit.buttons.put_back(button)
            self._hurry = True
            self.advance()

    def saving_changed(self) -> None:
        if not self.task and self._untold_trouble():
            self.act(NO_ACTION)

    def announce(self, text: str) -> None:
        """Show a banner in the middle of the screen, until the next `draw`."""
        with self.top:
            self.banner(text, self.stage.width // 2, self.stage.height // 2, 140)

    def banner(self, text: str, middle: int, y: int, width: int, more: int = 0) -> int:
        """Draw a message with `more` room below it, centred on `y`. Give the top of that room."""
        layer, lines = self.top, self.stage.wrap(text, width - 8)
        height = LINE * len(lines) + more + 6
        y = min(max(y - height // 2, 0), self.stage.height - height)
        layer.outline(middle - width // 2, y, width, height, GOLD, INK)
        return layer.lines(lines, middle, y + 3, WHITE, CENTRE)

    def _turns(self, action: int) -> Task:
        table, game = self.table, self.match.game
        pace = _PACES[self.profile.settings["speed"]]
        while True:
            if action != NO_ACTION:
                while self.profile.unsaved:  # as a press does
                    yield 10
                self._make(action)
                yield from self.pace(self.animate(action))
            self._holding = True
            level, action = table.level(game.turn()), self.unasked()
            if game.reason() or (action == NO_ACTION and table.is_in_other_hands()):
                self.draw(False)
                yield 250 * pace
                self.go(self.origin or (routes.result(table) if game.reason() else self.kit.place))
                return
            news = self._news(action == PASS and level == HUMAN)
            if news:
                self.draw(False)
                self.announce(news)
                yield 1400
            self.draw(action == NO_ACTION and level == HUMAN and not self.hint)
            if action != NO_ACTION:
                self._holding = False
                yield 0
            elif level != HUMAN or self.hint:
                yield 0 if self._hurry else (200 if self.origin else 60) * pace  # time to read
                if self.presenter.thinks_apart:
                    self.go(routes.thinking(table, self.origin, self.hint))
                    return
                yield from self._think("hard" if self.hint else level)
                yield 0  # for a collection, so that the action does not lie among its remains
                self.kit.buttons.disregard()
                action = self._decided
            if action == NO_ACTION:
                return
            if self.hint:
                self.hint = False
                self.suggest(action)
                return

    def _think(self, level: str) -> Task:
        with Borrowed(OPPONENT | DEALER):
            from engine.opponents import Opponent

            game = self.match.game
            opponent = Opponent(game)
            self._hurry = False
            for _ in opponent.think(game, level, self.table.seed):
                opponent.hurried = self._hurry and level == MASTER
                yield 0
            self._decided = opponent.action

    def _untold_trouble(self) -> bool:
        return self.profile.trouble not in ("", self.profile.told_trouble)

    def _news(self, must_pass: bool) -> str:
        """Give what must be said before the next turn, or ""."""
        if self._untold_trouble():
            self.profile.told_trouble = self.profile.trouble
            advice = " " + self.say("saving.advice") if self.profile.can_restart() else ""
            return self.say("saving." + self.profile.trouble) + advice
        if self._jump_undone:
            self._jump_undone = False
            return self.say("play.jump-undone")
        if must_pass and self.names[1:]:
            return self.say("play.must-pass", self.names[self.match.game.turn()])
        if self.table.rematches and not self.match.played and not self.hint and self.names[1:]:
            owned = self.match.game.owned
            return self.say("play.light-starts" if owned else "play.starts", self.names[0])
        return ""

    def _make(self, action: int) -> None:
        self.stirred = True
        self.match.play(action)
        if not self.origin:
            self.profile.acted()

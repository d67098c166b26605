"""The screen of the dice game: its auction, its throws, and at the end its accounts."""

from __future__ import annotations

from engine import const
from engine.actions import BID, PASS, ROLL
from engine.report import BOUGHT
from engine.rules.dice import LOT_COUNT
from handheld import routes
from handheld.hardware import sound
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, SELECT, A, B
from handheld.routes import NO_ACTION
from handheld.screens.play.dice.accounts import draw_accounts
from handheld.screens.play.dice.auction import draw_auction, draw_spinner, tell_bid
from handheld.screens.play.dice.purses import ROWS
from handheld.screens.play.dice.throws import DICE, draw_dice, draw_throws
from handheld.screens.play.dice.view import TALL, DiceView
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Task

# By lot, how far above the high bid the spinner opens: tokens, and thousandths of the pool. It is
# about a quarter of what the card earns, so that a sale takes a few bids whatever the stakes.
_RAISES = ((2, 25), (4, 0), (1, 25), (1, 25), (1, 5))
_LEAP = const(5)  # of Up and Down

_ROOMY = const(200)  # a screen this wide has two names in full side by side, with their purses

_LANDING_MS = const(70)  # from one die to the next
_READING_MS = const(1100)  # for a throw that another follows by itself
_ENDING_MS = const(3000)  # for each last page, where nobody is asked for a press


class Dice(DiceView):
    def lay_out(self) -> None:
        self.game = self.match.game  # type: ignore[assignment]
        self._in_accounts = False
        stage = self.stage
        self.stacked = self.game.seats > ROWS and stage.width < _ROOMY and stage.height >= TALL
        self.spare = 0 if self.stacked else (stage.height - 128) // 4
        self._page, self._front = stage.layer(), stage.layer()
        self._big, self.top = stage.layer(2), stage.layer()

    def press(self, button: int) -> None:
        if button == SELECT and self._throwing() and not (self.origin or self.game.reason()):
            self.automatic = not self.automatic
            if not self.task:
                self.act(NO_ACTION)
        else:
            super().press(button)

    def unasked(self) -> int:
        by_itself = self.automatic or self.table.level(self.game.turn()) != HUMAN
        return ROLL if by_itself and self._throwing() else NO_ACTION

    def draw(self, choosing: bool) -> None:
        game = self.game
        self.kit.lights.show([game.holder(lot) for lot in range(LOT_COUNT)])
        self.top.clear()
        with self._page as page, self._front as front, self._big as big:
            if self._in_accounts:
                draw_accounts(self, page)
            elif self._throwing():
                draw_throws(self, page, choosing)
                draw_dice(self, front, DICE)
            else:
                self.caption = tell_bid(self)
                draw_auction(self, page, choosing)
                if choosing:
                    tokens, share = _RAISES[game.lot()]
                    self._set_bid(game.high_bid() + tokens + game.pool() * share // 1000)
                    draw_spinner(self, front, big)
        if game.reason() and not self.origin:
            self.task = None  # the round of turns would go on to the result

    def suggest(self, action: int) -> None:
        self.draw(True)
        if not self._throwing():
            self._spin(action - BID)

    def choose(self, button: int) -> None:
        if self.game.reason():
            self._leaf(button)
        elif self._throwing():
            if button == A:
                self.act(ROLL)
        elif button <= RIGHT:
            repeats = self.kit.buttons.repeats
            step = (1, 5, 25)[(repeats >= 8) + (repeats >= 20)]
            if button <= DOWN:
                step = max(step, _LEAP)
            self._spin(self.bid + (-step if button in (LEFT, DOWN) else step))
        elif button == SELECT:
            bid = self.bid
            self.profile.change("worth", 1 - self.profile.settings["worth"])
            self.draw(True)
            self._spin(bid)
        elif button in (A, B):
            self.act(BID + self.bid if button == A and self.bid > self.game.high_bid() else PASS)

    def animate(self, action: int) -> Task:
        if action == ROLL:
            yield from self._throw()
        elif self.match.report.find(BOUGHT) >= 0:
            self.announce(tell_bid(self))
            self.kit.sound.play(sound.COMBINATION)
            yield 900
        else:
            self.kit.sound.play(sound.MOVE)

    def _throw(self) -> Task:
        self.kit.sound.play(sound.DICE)
        with self._page as page:
            draw_throws(self, page, False, False)
        for landed in range(DICE):
            with self._front as front:
                draw_dice(self, front, landed)
            yield _LANDING_MS
        if self.game.reason():
            self.kit.sound.play(sound.COMBINATION)
            if self.origin:  # a demonstration
                self.draw(False)
                yield _ENDING_MS
                self._leaf(A)
                yield _ENDING_MS
        elif self.unasked() == ROLL:
            self.draw(False)
            yield _READING_MS

    def _leaf(self, button: int) -> None:
        """Go on or back among the last throw, the accounts and the result."""
        onward = button not in (B, LEFT)
        if onward and self._in_accounts:
            self.go(routes.result(self.table))
        else:
            self._in_accounts = onward
            self.draw(False)

    def _throwing(self) -> bool:
        return self.game.lot() == LOT_COUNT

    def _set_bid(self, bid: int) -> None:
        game = self.game
        self.bid = max(game.high_bid(), min(bid, game.score(game.turn())))

    def _spin(self, bid: int) -> None:
        self._set_bid(bid)
        with self._front as front, self._big as big:
            draw_spinner(self, front, big)

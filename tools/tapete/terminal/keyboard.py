"""Who has the keyboard, in a game where each person's hand is a secret from the other."""

import sys

from engine.game import Game
from engine.libre.rules.game import Libre
from tapete.seen import NOBODY
from tapete.terminal.console import Console


class Keyboard:
    """`holder` is the seat whose secret hand may be shown."""

    def __init__(self, console: Console, game: Game, seats: list[str]) -> None:
        self._console = console
        people = [seat for seat, player in enumerate(seats) if player == "human"]
        self._is_passed = len(people) > 1 and isinstance(game, Libre) and game.secret
        self.holder = people[0] if len(people) == 1 else NOBODY
        self._news: list[str] = []

    def tell(self, news: str) -> None:
        """Print what all may know. It is printed again once the screen has been wiped."""
        self._console.paragraph(news)
        self._news.append(news)

    def put_down(self) -> None:
        """Leave no secret on show."""
        if self._is_passed and self.holder != NOBODY:
            self.holder = NOBODY
            for news in self._news if self._console.wipe() else ():
                self._console.paragraph(news)

    def is_with(self, seat: int) -> bool:
        return self.holder == seat or not self._is_passed

    def pass_to(self, seat: int) -> bool:
        """Wait for that seat's person. Give False if they leave instead.

        A script need not answer: its next line is then its next action.
        """
        if self.is_with(seat):
            return True
        console = self._console
        self.put_down()
        line = console.ask(console.words("pass-keyboard", seat + 1))
        if line is None or console.command(line) == "quit":
            return False
        if line and not sys.stdin.isatty():
            console.unread = line
        self.holder, self._news = seat, []
        return True

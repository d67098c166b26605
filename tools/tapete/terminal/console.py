"""The terminal itself: its words, in the player's language, and its input."""

import os
import shutil
import sys
import textwrap

from handheld.table import HUMAN, PLAYERS
from tapete.names import legible
from tapete.words import Words, texts_in

WIDTH = 79
COMMANDS = ("moves", "look", "undo", "hint", "rules", "resign", "draw", "quit")  # and "help"
_LONGEST_LINE = 4096  # as much as a terminal lets one type
_ERASE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and then the lines that have scrolled off it


class Console:
    def __init__(self, language: str) -> None:
        self.texts = texts_in(language)  # what the handheld says too
        self._own = Words("terminal", language)
        self.unread: str | None = None  # a line that the next question is to have
        self.seats: list[str] = []  # who sits in each, once that is known
        # Of Windows' consoles, only Windows Terminal is sure to understand escape codes.
        self._has_codes = (
            sys.stdout.isatty()
            and os.environ.get("TERM") != "dumb"
            and (os.name != "nt" or "WT_SESSION" in os.environ)
        )
        self.coloured = self._has_codes and not os.environ.get("NO_COLOR")

    def words(self, key: str, *values: object) -> str:
        return self._own[key].format(*values)

    def seat(self, seat: int) -> str:
        """Give a seat's number from 1, with its level if a computer sits there."""
        player = self.seats[seat] if self.seats else HUMAN
        if player == HUMAN:
            return str(seat + 1)
        level = self.texts.say("menu." + player) if player in PLAYERS else self.words(player)
        return f"{seat + 1} ({level})"

    def has_words(self, key: str) -> bool:
        return key in self._own

    def say(self, key: str, *values: object) -> None:
        self.paragraph(self.words(key, *values))

    def paragraph(self, text: str) -> None:
        print(textwrap.fill(text, WIDTH, break_on_hyphens=False))

    def wipe(self) -> bool:
        """Take all that was printed out of sight. Give False if nobody is at a screen."""
        if self._has_codes:
            print(_ERASE, end="")
        elif sys.stdout.isatty() or sys.stdin.isatty():
            print("\n" * shutil.get_terminal_size().lines)
        else:
            return False
        return True

    def ask(self, prompt: str) -> str | None:
        """Give the line typed, or None at the end of the input."""
        print(prompt + "> ", end="", flush=True)
        if self.unread is not None:
            line, self.unread = self.unread, None
            print(line)
            return line
        typed = rest = sys.stdin.readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        line = legible(typed).strip()
        if not typed or not sys.stdin.isatty():
            print(line)  # as a terminal would have echoed it
        return line if typed else None

    def confirm(self, key: str, *values: object) -> bool:
        answer = self.ask(self.words(key, *values)) or ""
        return answer.lower().startswith(("y", self.words("yes")))

    def command(self, word: str) -> str:
        """Give the English name of a command typed in either that or the player's language."""
        for name in ("help", *COMMANDS):
            if word.lower() in (name, self.words("command-" + name)):
                return name
        return "help" if word == "?" else ""

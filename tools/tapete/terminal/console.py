"""The terminal itself: its words, in the player's language, and its input."""

import os
import sys
import textwrap
from pathlib import Path

from engine.variant.decoding import printable
from handheld.texts import Texts
from tapete import ASSETS

_WIDTH = 79


class Console:
    def __init__(self, language: str) -> None:
        self.texts = Texts(str(ASSETS), language)  # what the handheld says too
        self._own = Texts(str(Path(__file__).parent), language)
        if language not in self._own.languages():
            self._own.language = "en"
        # Of Windows' consoles, only Windows Terminal is sure to understand colour codes.
        self.coloured = (
            sys.stdout.isatty()
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
            and (os.name != "nt" or "WT_SESSION" in os.environ)
        )

    def words(self, key: str, *values: object) -> str:
        return self._own.say("terminal." + key, *values)

    def say(self, key: str, *values: object) -> None:
        self.paragraph(self.words(key, *values))

    def paragraph(self, text: str) -> None:
        print(textwrap.fill(text, _WIDTH, break_on_hyphens=False))

    def ask(self, prompt: str) -> str | None:
        """Give the line typed, or None at the end of the input."""
        try:
            line = printable(input(prompt + "> ")).strip()
        except EOFError:
            print()
            return None
        if not sys.stdin.isatty():
            print(line)  # as a terminal would have echoed it
        return line

    def command(self, word: str) -> str:
        """Give the English name of a command typed in either that or the player's language."""
        for name in ("help", "moves", "look", "undo", "hint", "rules", "resign", "draw", "quit"):
            if word.lower() in (name, self.words("command-" + name)):
                return name
        return "help" if word == "?" else ""

"""Imports screens and drops them again: code is the largest cost in memory."""

from __future__ import annotations

import gc
import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Loader:
    """What is imported when it is made stays for good."""

    def __init__(self, stamp: str) -> None:
        self._stamp = stamp
        self._resident = list(sys.modules)

    def check(self) -> None:
        """Start again if Tapete was flashed meanwhile, rather than mix two versions."""
        try:
            with open("/tapete/stamp.txt") as file:
                same = file.read() == self._stamp
        except OSError:
            same = False
        if not same:
            supervisor.reload()
            sys.exit()  # a reload is only requested; nothing must run until it comes

    def load(self, name: str) -> Any:
        """Import a module of `handheld`."""
        self.check()
        return __import__("handheld." + name, None, None, ("",))

    def drop(self, keep_game: bool) -> None:
        """Forget what was imported since, but the modules of the game in play if there is one."""
        modules = sys.modules
        for name in list(modules):
            words = name.split(".")
            if name in self._resident or words[0] not in ("engine", "handheld"):
                continue
            if keep_game and words[0] == "engine" and words[1] not in ("opponents", "variant"):
                continue
            del modules[name]
            package = modules.get(".".join(words[:-1]))
            if hasattr(package, words[-1]):
                delattr(package, words[-1])
        gc.collect()

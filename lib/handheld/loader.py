"""Imports screens and drops them again: code is the largest cost in memory."""

from __future__ import annotations

import gc
import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DROPPABLE = ("engine", "handheld", "adafruit_display_text")


class Loader:
    """What is imported when it is made stays for good."""

    def __init__(self, stamp: str) -> None:
        self._stamp = stamp
        self._resident = self.loaded()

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

    def loaded(self) -> list[str]:
        return list(sys.modules)

    def drop(self, keep: list[str], keep_game: bool) -> None:
        """Forget what was imported since, but `keep`, and the rules' modules with `keep_game`."""
        modules = sys.modules
        for name in self.loaded():
            package, _, last = name.rpartition(".")
            top = name.split(".")[0]
            if name in self._resident or name in keep or top not in _DROPPABLE:
                continue
            if keep_game and top == "engine" and "opponents" not in name and "variant" not in name:
                continue
            del modules[name]
            if hasattr(modules.get(package), last):
                delattr(modules[package], last)
        gc.collect()

"""Imports screens and drops them again: code is the largest cost in memory."""

from __future__ import annotations

import gc
import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Groups of modules to drop. A match in play needs none of the first.
SCREENS = (
    "handheld.",
    "adafruit_display_",
    "engine.notation",
    "engine.opponents",
    "engine.variant",
)
EVERYTHING = SCREENS + ("engine.",)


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

    def drop(self, prefixes: tuple[str, ...]) -> None:
        """Forget the modules imported since, whose names start with any of `prefixes`."""
        modules = sys.modules
        for name in list(modules):
            for prefix in prefixes:
                if name.startswith(prefix) and name not in self._resident:
                    # The collector takes any stray word for a pointer, and one function of a
                    # module would keep all the rest.
                    modules.pop(name).__dict__.clear()
                    package, _, last = name.rpartition(".")
                    if hasattr(modules.get(package), last):
                        delattr(modules[package], last)
                    break
        gc.collect()

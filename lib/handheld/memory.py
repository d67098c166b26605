"""The heap's one owner: only this drops code or collects. `overlays` says what may be loaded."""

from __future__ import annotations

import gc
import sys

from handheld.overlays import LASTING, MODULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

held = -1  # until a handheld starts, every overlay: so a desktop program never has one dropped
_littered = False

# Room for a sector of a file, which a crowded heap may not have. What one call leaves in it, the
# next may overwrite.
scratch = bytearray(512)


def hold(mix: int) -> None:
    """Make room for the next screen, which may then import from the overlays of `mix`."""
    global held
    _drop(held & ~(mix & LASTING))
    if held != mix:  # otherwise little has gone, and the next import collects anyway
        held = mix
        tidy()


class Borrowed:
    """Inside `with Borrowed(overlays):` those may be imported from too. Then they are dropped."""

    def __init__(self, overlays: int) -> None:
        self._guests = overlays & ~held

    def __enter__(self) -> None:
        global held
        held |= self._guests

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        global held
        held &= ~self._guests
        _drop(self._guests)


def fetch(name: str) -> Any:
    """Import a class or a function by its full name."""
    path, _, name = name.rpartition(".")
    module = __import__(path, None, None, (name,))
    return getattr(module, name)


def litter() -> None:
    """Note that there is garbage which is worth a collection."""
    global _littered
    _littered = True


def tidy() -> bool:
    """Collect any such garbage, so that what comes next does not lie among it. Say if there was."""
    global _littered
    if not _littered:
        return False
    _littered = False
    gc.collect()
    return True


def _drop(overlays: int) -> None:
    for overlay in MODULES:
        names = MODULES[overlay]
        for name in list(sys.modules) if overlay & overlays else ():
            if name in names or ("." in name and name.rpartition(".")[0] + ".*" in names):
                _unload(name)


def _unload(name: str) -> None:
    modules = sys.modules
    # The collector takes any stray word for a pointer, and one function would keep all the rest.
    modules.pop(name).__dict__.clear()
    if "." in name:
        package, _, last = name.rpartition(".")
        if hasattr(modules.get(package), last):
            delattr(modules[package], last)
    litter()

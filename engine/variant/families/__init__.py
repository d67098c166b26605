"""Families with keys of their own: a module each, named as the last word of their `family`.

A module is loaded only for its own games, and only if `keys` does not name its family.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    # Given a key, a word as typed and the words allowed, it gives the one that is meant, in
    # whatever language, or raises the fault that says what to write.
    Choose = Callable[[str, str, list[str]], str]

    class Family(Protocol):
        """What such a module defines."""

        KEYS: bytes  # a table as in `keys`; a row with the name of a shared key replaces it

        def canonical(self, key: str, text: str, choose: Choose) -> str:
            """Give a value of a kind that the reader lacks as a clean file writes it, or raise."""

        def is_idle(self, key: str, rules: dict[str, str]) -> bool:
            """Say whether no value of `key` changes anything under these `rules`."""

        def check(self, rules: dict[str, str], lines: dict[str, int]) -> None:
            """Refuse keys that cannot go together. `lines` has those that the file states.

            It may also tidy `rules`.
            """


def find_family(name: str) -> Family | None:
    path = "engine.variant.families." + name
    try:
        return __import__(path, None, None, ("KEYS",))
    except ImportError as error:
        if path not in str(error):  # it is there, and broken
            raise
        return None

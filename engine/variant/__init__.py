"""Variant files to rules."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.game import Rules

    class Builtins(Protocol):
        ids: list[str]

        def source(self, game_id: str) -> bytes: ...


def builtin(game_id: str, builtins: Builtins) -> Rules:
    """Give the rules of a built-in game."""
    rules = _entries(builtins.source(game_id))
    parent = _entries(builtins.source(rules["based_on"]))
    parent.update(rules)
    parent["based_on"] = game_id
    return parent


def _entries(data: bytes) -> Rules:
    pairs = [line.split("=") for line in data.decode().split("\n") if line and line[0] != "#"]
    return {key.strip(): value.strip() for key, value in pairs}

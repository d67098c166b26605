"""Leaves out of a variant's rules the words that a save has no room for."""

from __future__ import annotations

import json

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Rules

_ROOM = const(900)  # bytes of rules that leave a record room for undo
_SHORT_NAME = const(20)  # letters: about what a title bar shows


def trim(rules: Rules, settings: dict[str, Any]) -> None:
    """Keep the game's name as it shows now, one other, and its `howto`, as far as there is room."""
    howto = rules.get("howto_" + settings["language"]) or rules.get("howto")
    spoken = "name_" + settings["language"]
    names = sorted(key for key in rules if key.startswith("name_") and key != spoken)
    for key in names[1:] + [key for key in rules if key[:5] in ("about", "howto")]:
        del rules[key]
    if howto and _size(rules) + _size({"howto": howto}) <= _ROOM:
        rules["howto"] = howto
    if _size(rules) > _ROOM:
        shown = rules.get(spoken) or rules.get("name") or "".join(rules[key] for key in names[:1])
        for key in names[:1] + [spoken]:
            rules.pop(key, "")
        if shown:
            rules["name"] = shown[:_SHORT_NAME]
        if len(settings["game"]) > _SHORT_NAME:
            settings["game"] = ""  # the menu's place


def _size(rules: Rules) -> int:
    """Count the bytes of their JSON, which a crowded heap has no room to write out in one piece."""
    return sum(len(json.dumps([key, rules[key]]).encode()) for key in rules)

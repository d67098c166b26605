"""Variant files to rules. Whatever is wrong with one raises `VariantError`, and nothing else."""

from __future__ import annotations

from engine import const
from engine.variant.fault import Fault, VariantError, refusal, unknown
from engine.variant.lines import MOST_BYTES, bare, entries, key_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    from engine.game import Rules

    class Builtins(Protocol):
        ids: list[str]

        def source(self, game_id: str) -> bytes: ...

    __all__ = ["MOST_BYTES", "Fault", "VariantError", "amend", "builtin", "changes", "read"]

_MOST_FAULTS = const(8)  # a file of nonsense must not fill the heap with complaints


def builtin(game_id: str, builtins: Builtins) -> Rules:
    """Give the rules of a built-in game, by any accepted spelling of its id."""
    found = game_id
    if found not in builtins.ids:
        from engine.variant.spelling import find_id

        found = find_id(game_id, builtins.ids)
        if not found:
            raise unknown("game", game_id, builtins.ids)
    # These files' values are canonical as they stand, which a test holds.
    rules = {"based_on": found}
    parent = found
    while parent:
        child, parent = parent, ""
        for _, key, value in entries(builtins.source(child)):
            if key not in rules:
                rules[key] = value
            elif key == "based_on" and value != child:
                parent = value
    return rules


def read(data: bytes, builtins: Builtins) -> Rules:
    """Give the rules of a variant file. Its first `MOST_BYTES + 1` bytes are enough."""
    return _amended(_base(data, builtins), entries(data))


def amend(rules: Rules, options: dict[str, str]) -> Rules:
    """Give `rules` changed by keys and values as a person writes them. Faults have line 0."""
    from engine.variant.decoding import printable

    given = [(0, key_name(printable(key)), bare(printable(options[key]))) for key in options]
    return _amended(rules, sorted(given))


def changes(rules: Rules, builtins: Builtins) -> dict[str, str]:
    """Give the options with which `amend` makes the same game from its built-in."""
    base = builtin(rules["based_on"], builtins)
    return {key: rules[key] for key in base if key != "players" and rules[key] != base[key]}


def _base(data: bytes, builtins: Builtins) -> Rules:
    misspelt_at = 1
    for line, key, value in entries(data):
        if key == "based_on":
            try:
                return builtin(value, builtins)
            except VariantError as error:
                error.faults[0].line = line
                raise
        if (key or value).startswith("bas"):
            misspelt_at = line
    raise refusal("no-base", line=misspelt_at)


def _amended(base: Rules, given: Iterable[tuple[int, str, str]]) -> Rules:
    from engine.variant.values import check_fit, value_of  # a built-in does without

    rules = base.copy()
    lines: dict[str, int] = {}
    faults: list[Fault] = []
    for line, key, text in given:
        try:
            value = value_of(base, key, text)
            if key in lines and value != rules[key]:
                raise refusal("twice", key)
            rules[key], lines[key] = value, line
        except VariantError as error:
            error.faults[0].line = line
            faults += error.faults
            if len(faults) == _MOST_FAULTS:
                break
    if faults:
        raise VariantError(faults)
    check_fit(rules, lines)
    for key in ("name", "about"):
        if rules.get(key) == "":
            del rules[key]
    return rules

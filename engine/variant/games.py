"""The built-in games, whose files the caller supplies."""

from __future__ import annotations

from engine.variant.lines import entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    from engine.game import Rules

    class Builtins(Protocol):
        """What the reader asks of `handheld.builtins`."""

        ids: list[str]

        def source(self, game_id: str) -> bytes: ...

        def words(self, topic: str) -> Iterable[bytes]: ...

        def languages(self) -> list[str]: ...

        def shelf_ids(self) -> list[str]: ...

        def shelf_names(self, game_id: str) -> list[str]: ...

        def shelf_rules(self, game_id: str) -> Rules: ...


# These are no games but families, on which a file is based when it describes a whole game.
BASES = ["libre"]


def is_described(rules: Rules) -> bool:
    return rules["based_on"] in BASES


def rules_of(game_id: str, builtins: Builtins) -> Rules:
    """Give what a game's file states, over what its parents' do, over its family's defaults."""
    from engine.variant.keys import Keys

    # These files' values are canonical as they stand, which a test holds.
    stated = {"based_on": game_id}
    parent = game_id
    if game_id in BASES:
        stated["family"], stated["seats"], parent = game_id, "2", ""
    while parent:
        child, parent = parent, ""
        for _, key, value in entries(builtins.source(child)):
            if key not in stated:
                stated[key] = value
            elif key == "based_on" and value != child:
                parent = value
    rules = Keys(stated["family"]).defaults()
    rules.update(stated)
    return rules


def parent_rules(game_id: str, builtins: Builtins) -> Rules:
    """Give what a child of any game starts from.

    One of the shelf hands down its keys and its own base, and nothing that tells it apart.
    """
    if game_id in builtins.ids + BASES:
        return rules_of(game_id, builtins)
    shelved = builtins.shelf_rules(game_id)
    rules = rules_of(shelved["based_on"], builtins)
    return {key: shelved.get(key, rules[key]) for key in rules}


def whole(rules: Rules) -> Rules:
    """Give `rules` with every key: those of a libre game leave out the ones that say nothing."""
    if not is_described(rules):
        return rules
    from engine.variant.keys import Keys

    filled = Keys(rules["based_on"]).defaults()
    filled.update(rules)
    return filled

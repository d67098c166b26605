"""From what a user types to rules."""

import os
from pathlib import Path

from engine import variant
from engine.variant.decoding import printable
from engine.variant.spelling import find_id
from handheld.builtins import Builtins
from handheld.faults import explain
from handheld.texts import Texts
from handheld.variants import variant_name
from tapete import ASSETS, UserError

BUILTINS = Builtins(str(ASSETS))
LANGUAGES = Texts(str(ASSETS), "en").languages()


def load_rules(
    game: str,
    options: dict[str, str] | None = None,
    players: int | None = None,
    language: str = "en",
) -> dict[str, str]:
    """Give the rules of a built-in's id or a variant file's path, or raise `UserError`."""
    texts = Texts(str(ASSETS), language)
    try:
        if names_a_file(game):
            rules = load_file(Path(game), language)
        else:
            rules = variant.builtin(printable(game), BUILTINS)
        if options:
            rules = variant.amend(rules, options)
    except variant.VariantError as error:
        raise UserError("\n".join(explain(texts, fault) for fault in error.faults)) from None
    if players is not None:
        if players not in seat_counts(rules):
            raise UserError(texts.say("faults.seats", rules["based_on"], rules["seats"], players))
        if "players" in rules:
            rules["players"] = str(players)
    return rules


def load_file(path: Path, language: str = "en") -> dict[str, str]:
    """Give the rules of a variant file, or raise `UserError` with `FILE:LINE: message` lines."""
    shown = printable(str(path))
    try:
        with path.open("rb") as file:
            rules = variant.read(file.read(variant.MOST_BYTES + 1), BUILTINS)
    except variant.VariantError as error:
        texts = Texts(str(ASSETS), language)
        faults = (f"{shown}:{fault.line}: {explain(texts, fault)}" for fault in error.faults)
        raise UserError("\n".join(faults)) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise UserError(f"{shown}: {getattr(error, 'strerror', None) or error}") from None
    rules.setdefault("name", printable(variant_name(path.name) or path.stem)[:40])
    return rules


def seat_counts(rules: dict[str, str]) -> range:
    """Give the numbers of seats that a game can have."""
    return range(int(rules["seats"][0]), int(rules["seats"][-1]) + 1)


def catalogue(games: dict[str, dict[str, str]], texts: Texts) -> str:
    """Give a line for each game: what to type for it, its name, its seats and what it is about."""
    rows = [
        (
            label,
            texts.title(rules),
            rules["seats"],
            rules.get("about") or texts.say(rules["based_on"] + ".about"),
        )
        for label, rules in games.items()
    ]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def names_a_file(game: str) -> bool:
    """Tell a file, even a missing one, from an id, even a misspelt one."""
    if find_id(printable(game), BUILTINS.ids):
        return False
    return any(mark in game for mark in "./\\") or os.path.exists(game)

"""From what a user types to rules."""

import os
from functools import cache
from pathlib import Path

from engine import variant
from engine.seats import seat_range
from engine.variant.folding import find_id
from engine.variant.games import BASES, is_described
from engine.variant.limits import MOST_BYTES
from engine.variant.lines import bare
from engine.variant.naming import from_file_name, is_outdone, is_text
from engine.variant.spelling import squash
from handheld.builtins import Builtins
from handheld.families.registry import presenter_of
from handheld.library.opening import explain
from handheld.library.variant_files import variant_name
from handheld.texts import Texts
from tapete import ASSETS, UserError
from tapete.names import existing, legible
from tapete.tables import table
from tapete.words import DEFAULT_LANGUAGE, Words, texts_in

BUILTINS = Builtins(str(ASSETS))
SHELF = BUILTINS.shelf_ids()
LANGUAGES = texts_in().languages()


def load_rules(
    game: str,
    options: dict[str, str] | None = None,
    players: int | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> dict[str, str]:
    """Give the rules of a game's id or a variant file's path, or raise `UserError`."""
    try:
        if names_a_file(game):
            rules = load_file(Path(game), language)
        elif shelved := shelf_id(game):
            rules = load_file(Path(BUILTINS.shelf_path(shelved)), language)
        else:
            rules = variant.builtin(legible(game), BUILTINS)
            if is_described(rules):  # the options are the whole game
                options = {"players": str(players or rules["players"])} | (options or {})
        if options:
            rules = variant.amend(rules, options, BUILTINS)
    except variant.VariantError as error:
        raise UserError("\n".join(explain(texts_in(language), it) for it in error.faults)) from None
    if players is not None:
        seat(rules, players, language)
    return rules


def shelf_id(game: str) -> str:
    """Give the id of the shelf's game that `game` names, by id or in any language, or ""."""
    return _shelf_spellings().get(squash(legible(game))) or find_id(legible(game), SHELF)


@cache
def _shelf_spellings() -> dict[bytes, str]:
    return {
        squash(spelling): game_id
        for game_id in SHELF
        for spelling in (game_id, *filter(None, BUILTINS.shelf_names(game_id)))
    }


def load_file(path: Path, language: str = DEFAULT_LANGUAGE) -> dict[str, str]:
    """Give the rules of a variant file, or raise `UserError` with `FILE:LINE: message` lines."""
    return rules_in(read_file(path), path, language)


def read_file(path: Path) -> bytes:
    """Give enough of a variant file to judge it by, or raise `UserError`."""
    try:
        with existing(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise UserError(f"{legible(path)}: {getattr(error, 'strerror', None) or error}") from None


def rules_in(content: bytes, path: Path, language: str) -> dict[str, str]:
    """Do as `load_file`, for a file that has been read: a pipe gives its content only once."""
    try:
        rules = variant.read(content, BUILTINS)
    except variant.VariantError as error:
        texts = texts_in(language)
        faults = (f"{legible(path)}:{it.line}: {explain(texts, it)}" for it in error.faults)
        raise UserError("\n".join(faults)) from None
    rules.setdefault("name", from_file_name(variant_name(legible(path.name)) or legible(path.stem)))
    return rules


def written(value: str) -> str:
    """Give a value as a variant file must have it, to read back the same."""
    forms = (value, f'"{value}"', f"'{value}'")
    return next((form for form in forms if bare(" " + form) == value), forms[1]) or "none"


def shown_texts(rules: dict[str, str]) -> dict[str, str]:
    """Give the names, and then the descriptions, that a player may see."""
    keys = sorted(filter(is_text, rules), key=lambda key: (not key.startswith("name"), key))
    return {key: rules[key] for key in keys if rules[key] and not is_outdone(key, rules, LANGUAGES)}


def seat(rules: dict[str, str], players: int, language: str) -> None:
    """Give the game that many seats, or raise `UserError`."""
    counts = seat_range(rules)
    if players not in counts:
        key = "seats-range" if len(counts) > 1 else "seats" if counts[0] > 1 else "seats-one"
        name = texts_in(language).title(rules)
        raise UserError(Words("check", language)[key].format(name, counts[0], players, counts[-1]))
    if "players" in rules:
        rules["players"] = str(players)


def is_alternative(game_id: str) -> bool:
    """Tell whether a built-in is another way to play one whose id its own starts with."""
    return any(game_id.startswith(other + "-") for other in BUILTINS.ids)


def catalogue(games: dict[str, dict[str, str]], texts: Texts) -> str:
    """Give a line for each game: what to type for it, its name, its seats and what it is about."""
    rows = [
        (label, texts.title(rules), rules["seats"], presenter_of(texts, rules).leaflet().about())
        for label, rules in games.items()
    ]
    return table(rows, "<<<<")


def names_a_file(game: str) -> bool:
    """Tell a file, even a missing one, from an id, even a misspelt one."""
    if find_id(legible(game), [*BUILTINS.ids, *BASES]):
        return False
    if any(mark in game for mark in "./\\"):
        return True
    is_there = os.path.isfile if shelf_id(game) else os.path.exists
    return bool(game) and is_there(existing(Path(game)))

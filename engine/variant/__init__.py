"""Variant files to rules. Whatever is wrong with one raises `VariantError`, and nothing else.

Each part of the reader is imported when a file first needs it: on the chip, loading is the cost.
A letter is taken from a text as a slice, since the chip interns for good one that is indexed.
"""

from __future__ import annotations

from engine import const
from engine.variant.fault import Fault, VariantError, refusal
from engine.variant.folding import find_id, key_name
from engine.variant.games import BASES, is_described, parent_rules, whole
from engine.variant.limits import LONGEST_LINE
from engine.variant.lines import bare, entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.game import Rules
    from engine.variant.games import Builtins
    from engine.variant.values import Reader

    __all__ = ["Draft", "Fault", "VariantError", "amend", "builtin", "changes", "parent_of", "read"]

_MOST_FAULTS = const(8)  # a file of nonsense must not fill the heap with complaints


def builtin(game_id: str, builtins: Builtins) -> Rules:
    """Give the rules that a file inherits from a game, by any spelling of its id or its name.

    For `libre` they are only the defaults, which make no game until they are amended.
    """
    return parent_rules(_game(game_id, builtins), builtins)


def read(data: bytes, builtins: Builtins) -> Rules:
    """Give the rules of a variant file. Its first `MOST_BYTES + 1` bytes are enough."""
    return Draft(data, builtins).checked()


class Draft:
    """A file whose lines have been read. A board makes room before it has them `checked`."""

    def __init__(self, data: bytes, builtins: Builtins) -> None:
        self._data = data
        try:
            parent = parent_of(data, builtins)
            self._read = _amended(parent_rules(parent, builtins), entries(data), builtins, parent)
        except VariantError as error:
            self._blame(error)
            raise

    def checked(self) -> Rules:
        try:
            return _checked(*self._read)
        except VariantError as error:
            self._blame(error)
            raise

    def _blame(self, error: VariantError) -> None:
        from engine.variant.breaks import blame_breaks

        blame_breaks(error, self._data)


def amend(rules: Rules, options: dict[str, str], builtins: Builtins | None = None) -> Rules:
    """Give `rules` changed by keys and values as a person writes them. Faults have line 0.

    With `builtins`, they may be in any language.
    """
    from engine.variant.decoding import printable

    given = [(0, key_name(printable(key)), bare(printable(options[key]))) for key in options]
    return _checked(*_amended(whole(rules), sorted(given), builtins))


def changes(rules: Rules, builtins: Builtins, parent: str = "") -> dict[str, str]:
    """Give the options with which `amend` makes the same game from its built-in.

    With a `parent`, give the keys of `rules` that differ from that game's.
    """
    base = builtin(parent or rules["based_on"], builtins)
    # A table chooses its number of players, but that is one of a libre game's rules.
    fixed = ("seats",) if is_described(base) else ("seats", "players")
    return {
        key: rules[key]
        for key in base
        if key not in fixed and rules.get(key, base[key]) != base[key]
    }


def parent_of(data: bytes, builtins: Builtins) -> str:
    """Give the id of the game that a file is based on."""
    for entry in entries(data):
        if entry[1] == "based_on":
            break
    else:
        from engine.variant.vocabulary import Vocabulary

        entry = Vocabulary(builtins).base_entry(entries(data))
    try:
        return _game(entry[2], builtins)
    except VariantError as error:
        error.faults[0].line = entry[0]
        raise


def _game(text: str, builtins: Builtins) -> str:
    found = text if text in builtins.ids else find_id(text, builtins.ids + BASES)
    found = found or find_id(text, builtins.shelf_ids())
    if found:
        return found
    from engine.variant.vocabulary import Vocabulary

    return Vocabulary(builtins).game(text)


def _amended(
    base: Rules, given: Iterable[tuple[int, str, str]], builtins: Builtins | None, parent: str = ""
) -> tuple[Reader, Rules, dict[str, int]]:
    """Give the rules with each value clean, and the line of each key that is stated."""
    from engine.variant.values import Reader

    reader, rules = Reader(base, builtins, parent), base.copy()
    lines: dict[str, int] = {}
    faults: list[Fault] = []
    for line, typed, text in given:
        try:
            key = reader.key(typed, text)
            value = reader.value(key, text)
            if key in lines and value != rules[key]:
                raise refusal("twice", [key])
            rules[key], lines[key] = value, line
        except VariantError as error:
            if text.endswith("...") and len(text.encode()) > LONGEST_LINE // 2:  # it was cut
                error.faults = [Fault(line, "long-line", (LONGEST_LINE,))]
            error.faults[0].line = line
            faults += error.faults
            if len(faults) == _MOST_FAULTS:
                break
    for key in lines:
        if key not in reader.keys and not rules[key]:  # an empty name is no name
            del rules[key]
    if faults:
        raise _of_family(VariantError(faults), reader)
    reader.forget()
    return reader, rules, lines


def _checked(reader: Reader, rules: Rules, lines: dict[str, int]) -> Rules:
    try:
        reader.check(rules, lines)
    except VariantError as error:
        _of_family(error, reader)
        raise
    return rules


def _of_family(error: VariantError, reader: Reader) -> VariantError:
    for fault in error.faults:
        fault.family = reader.family
    return error

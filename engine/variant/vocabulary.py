"""Keys, values and games in any language. Loaded only for a word that is not the plain one.

A language's `spellings.txt` has lines of `name = spelling, spelling`. The name is a key, a value,
or `key.value` for a spelling that means that value only under that key. A family with keys
of its own has their spellings in `FAMILY-spellings.txt`.
"""

from __future__ import annotations

from engine.variant.fault import refusal, unknown
from engine.variant.folding import find_id, key_name
from engine.variant.games import BASES, rules_of
from engine.variant.naming import TEXT_KEYS, is_text
from engine.variant.spelling import listed, nearest, squash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.game import Rules
    from engine.variant.fault import VariantError
    from engine.variant.games import Builtins
    from engine.variant.keys import Keys

_ALWAYS = b"\nyes=,true,si,\nno=,false,\n"  # even where there are no languages to ask


class Vocabulary:
    def __init__(self, builtins: Builtins | None, family: str = "") -> None:
        self._family = family
        self._builtins = builtins
        self._indexes: list[bytes] = []

    def meaning(self, word: str, allowed: list[str], key: str = "") -> str:
        """Give the one of `allowed` that `word` spells, or "". They are values of `key`, if any."""
        names, under_key = self._names(word), _indexed(key) + b"."
        for candidate in allowed:
            name = _indexed(candidate)
            if name in names or under_key + name in names:
                return candidate
        return ""

    def choose(self, key: str, word: str, allowed: list[str]) -> str:
        """Give the value of `key` that `word` spells, or raise."""
        found = self.meaning(word, allowed, key)
        if not found:
            raise self.unknown("value", word, allowed, key)
        return found

    def base_entry(self, entries: Iterable[tuple[int, str, str]]) -> tuple[int, str, str]:
        """Give the first of `entries` whose key spells `based_on`, or raise."""
        misspelt_at = 1
        for line, key, value in entries:
            if key and self.meaning(key, ["based_on"]):
                return line, key, value
            if (key or value).startswith("bas"):
                misspelt_at = line
        raise refusal("no-base", line=misspelt_at)

    def game(self, text: str) -> str:
        """Give the id of the game that `text` names, by number or as any menu does, or raise."""
        builtins = self._builtins
        assert builtins
        shelf = builtins.shelf_ids()
        ids, typed, known = builtins.ids + shelf + BASES, squash(text), []
        title = typed.rstrip(b"0123456789")
        if title != typed and self.meaning(title.decode(), ["based_on"]):  # as in `Game 4`
            found = find_id(typed[len(title) :].decode(), ids)
            if found:
                return found
        for game_id in ids:
            if game_id in shelf:
                names = builtins.shelf_names(game_id)
            else:
                names = [listed(words, "name") for words in builtins.words(game_id)]
            for name in filter(None, names):
                spelt = squash(name)
                if spelt == typed:
                    return game_id
                if spelt[:1] == typed[:1]:  # `nearest` offers no other, and all would not fit
                    known.append(name)
        offer = nearest(text[:24], ids) or nearest(text[:24], known)
        raise refusal(
            "misspelt-game" if offer else "unknown-game", text[:24], offer or ", ".join(ids)
        )

    def text_key(self, typed: str) -> str:
        """Give `nombre` as `name` and `nombre_en` as `name_en`, or "" for any other key."""
        words = typed.split("_")
        for count in range(len(words), max(0, len(words) - 3), -1):
            found = self.meaning("".join(words[:count]), list(TEXT_KEYS))
            key = "_".join([found] + words[count:])
            if is_text(key):
                return key
        return ""

    def key(self, typed: str, base: Rules, keys: Keys, game_id: str) -> str:
        """Give the key that `typed` spells in a game with the rules `base`, or raise."""
        found = self.meaning(typed, list(base)) or self.text_key(typed)
        if found:
            return found
        names = keys.names()
        shared = self.meaning(typed, names)
        users = self._users(typed, bool(shared)) or (shared and keys.key(shared).families())
        if users:
            raise refusal("unused-key", game_id, typed[:24], ", ".join(users))
        allowed = ["based_on", "name", "about"] + [name for name in names if name in base]
        raise self.unknown("key", typed, allowed)

    def repeats(self, key: str, text: str, value: str) -> bool:
        """Say whether `text` is another way to write `value`."""
        if key_name(text) == key_name(value):
            return True
        if key != "based_on" or not self._builtins or find_id(text, self._builtins.ids):
            return False
        return self.game(text) == value

    def unknown(self, kind: str, word: str, allowed: list[str], key: str = "") -> VariantError:
        """Refuse a key or a value, and offer a spelling that is near if no plain word is."""
        error = unknown(kind, word, allowed)
        if error.faults[0].code.startswith("misspelt"):
            return error
        spellings, initial = [], squash(word)[:1]  # `nearest` offers none that starts otherwise
        for words in self._spellings():
            for line in words.decode().split("\n"):
                entry, _, found = line.partition(" = ")
                owner, _, name = entry.rpartition(".")
                if name in allowed and owner in ("", key):
                    spellings += [it for it in found.split(", ") if squash(it)[:1] == initial]
        offer = nearest(word[:24], spellings)
        return refusal("misspelt-" + kind, word[:24], offer) if offer else error

    def _users(self, typed: str, is_shared: bool) -> list[str]:
        """List the games with this key. A family's own key is known by having a spelling."""
        names, builtins = self._names(typed), self._builtins
        marker = b"\n" + names[0] + b"="
        known = is_shared or len(names) > 1 or any(marker in index for index in self._indexes)
        if not (known and builtins):
            return []
        return [
            game_id
            for game_id in builtins.ids
            if any(_indexed(key) in names for key in rules_of(game_id, builtins))
        ]

    def _names(self, word: str) -> list[bytes]:
        """Give `word` itself and each name that has it as a spelling, all squashed."""
        if not self._indexes:
            # Many lines are squashed and searched at once, which is far quicker than by line.
            self._indexes = [_ALWAYS] + [
                squash(words.decode()).replace(b"=", b"=,").replace(b"\n", b",\n")
                for words in self._spellings()
            ]
        names = [squash(word)]
        if names[0] and b"," not in names[0]:
            marker = b"," + names[0] + b","
            for index in self._indexes:
                at = index.find(marker)
                while at >= 0:
                    names.append(index[index.rfind(b"\n", 0, at) + 1 : at].split(b"=")[0])
                    at = index.find(marker, at + 1)
        return names

    def _spellings(self) -> Iterable[bytes]:
        yield from self._words("spellings")
        if self._family:
            yield from self._words(self._family + "-spellings")

    def _words(self, topic: str) -> Iterable[bytes]:
        return self._builtins.words(topic) if self._builtins else ()


def _indexed(name: str) -> bytes:
    """Do as `squash` does, for a name that is already plain."""
    return name.encode().replace(b"-", b"").replace(b"_", b"")

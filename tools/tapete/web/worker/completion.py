"""The keys and words that the editor offers. The reader itself says which can come next."""

import re
from contextlib import suppress
from typing import Any

from engine import variant
from engine.variant.folding import key_name
from engine.variant.games import BASES
from engine.variant.lines import entries
from engine.variant.naming import TEXT_KEYS
from engine.variant.spelling import squash
from engine.variant.values import Reader
from engine.variant.vocabulary import Vocabulary
from handheld.library.opening import spelt
from tapete.games import BUILTINS, SHELF
from tapete.web.worker.editor import encoded
from tapete.words import Words, texts_in

_HERE = "zzzz"  # stands for the word that is being typed
_EXAMPLES = {"dice": ["1-6", "1-6 1-6", "0-1 0-1 0-1 0-1"]}  # for a key whose value has no words


class _Listener(Reader):
    """Notes the words that the reader would have taken at `_HERE`."""

    offered: list[str] = []

    def choose(self, key: str, text: str, allowed: list[str]) -> str:
        if text.strip() == _HERE:
            self.offered = [*self.offered, *allowed]
        return super().choose(key, text, allowed)


def complete(text: str, before: str, language: str) -> dict[str, Any]:
    """`before` is the cursor's line up to the cursor. Give what can replace its end, `typed`."""
    key, *value = re.split("[=:]", before, maxsplit=1)
    typed = re.split(r"[^\w-]", before)[-1]
    offer = _Offer(text, language)
    if "#" in before or before.lstrip().startswith(";"):
        options = []
    elif value:
        options = offer.values(key_name(key), value[0].removesuffix(typed))
    else:
        options = offer.keys() if key.strip() == typed else []
    return {"typed": typed, "options": options}


class _Offer:
    def __init__(self, text: str, language: str) -> None:
        self._texts, self._words = texts_in(language), Words("web", language)
        self._lines: list[tuple[int, str, str]] = []
        self._base: dict[str, str] = {}
        with suppress(variant.VariantError):
            self._lines = list(entries(encoded(text)))
            self._base = _base(self._lines)
        self._family = self._base.get("family", "").rpartition(" ")[2]

    def keys(self) -> list[dict[str, str]]:
        offers = {key: self._words["key-" + key] for key in (*TEXT_KEYS, "based_on")}
        if self._base:
            names = filter(self._base.__contains__, Reader(self._base).keys.names())
            offers |= {key: self._about(key) for key in names}
        stated = {self._key(typed) for _, typed, _ in self._lines}
        return [self._option(key, offers[key], " = ") for key in offers if key not in stated]

    def values(self, typed_key: str, start: str) -> list[dict[str, str]]:
        key = self._key(typed_key)
        if key == "based_on":
            names = {game: self._name(game) for game in bases()}
            return [{"label": game, "detail": names[game], "apply": game} for game in names]
        if not self._base:
            return []
        reader = _Listener(self._base, BUILTINS)
        if key not in reader.keys:
            return []
        with suppress(variant.VariantError):
            reader.value(key, (start + _HERE).strip())
        declared = reader.keys.key(key)
        usual = [] if start.strip() else declared.steps() or declared.allowed
        if key == "players" and usual:
            usual = [str(count) for count in range(int(usual[0]), int(usual[-1]) + 1)]
        words = [it for it in reader.offered or usual if (key, it) != ("pile_2", "shared")]
        options = [self._option(it, self._label(f"{key}-{it}"), "") for it in dict.fromkeys(words)]
        examples = [] if start.strip() else _EXAMPLES.get(key, [])
        return options + [{"label": it, "detail": "", "apply": it} for it in examples]

    def _about(self, key: str) -> str:
        """Say what a key is for. One that ends in `_2` is Dark's own."""
        if self._family != "libre":
            return self._label(key)
        if key.startswith("rank_"):
            return self._words["libre-rank"]
        if key.endswith("_2"):
            return self._words["libre-dark"].format(self._option(key[:-2], "", "")["label"])
        return self._words["libre-" + key] if "libre-" + key in self._words else self._label(key)

    def _key(self, typed: str) -> str:
        known = ["based_on", *TEXT_KEYS, *self._base]
        vocabulary = Reader(self._base, BUILTINS).vocabulary() if self._base else None
        return typed and (vocabulary or Vocabulary(BUILTINS)).meaning(typed, known)

    def _option(self, word: str, detail: str, ending: str) -> dict[str, str]:
        """Offer a word as the page's language spells it."""
        word = spelt(self._texts, word, self._family).replace(" ", "_")
        detail = "" if squash(detail) == squash(word) else detail
        return {"label": word, "detail": detail, "apply": word + ending}

    def _name(self, game: str) -> str:
        if game in SHELF:
            return self._texts.title(BUILTINS.shelf_rules(game))
        return self._text(game + ".name")

    def _label(self, name: str) -> str:
        return self._text("keys." + name) if "." not in name else ""

    def _text(self, name: str) -> str:
        try:
            return self._texts.find(name)
        except OSError:  # this family or game has no such file
            return ""


def _base(lines: list[tuple[int, str, str]]) -> dict[str, str]:
    return variant.builtin(Vocabulary(BUILTINS).base_entry(lines)[2], BUILTINS)


def bases() -> list[str]:
    return [*BUILTINS.ids, *BASES, *SHELF]

"""Words for players. They stay in files of `key = value` lines until they are shown."""

from __future__ import annotations

import os

from engine import const

_PIECE = const(512)


def lookup(path: str, key: str) -> str:
    """Give the value of `key` in a file of the assets, or "". Its first line is a comment."""
    marker = ("\n" + key + " = ").encode()
    data = b""
    with open(path, "rb") as file:
        while True:  # in pieces: a crowded heap has no room for a whole file in one block
            more = file.read(_PIECE)
            data += more
            start = data.find(marker)
            end = data.find(b"\n", start + 1)
            if start >= 0 and end >= 0:
                return data[start + len(marker) : end].decode()
            if not more:
                return ""
            data = data[-len(marker) :] if start < 0 else data[start:]


class Texts:
    """A language is a folder of `assets/text`, and `menu.play` is the key `play` of `menu.txt`."""

    def __init__(self, assets: str, language: str) -> None:
        self._folder = assets + "/text/"
        self.language = language
        self._recent: dict[str, str] = {}

    def languages(self) -> list[str]:
        return sorted(name for name in os.listdir(self._folder[:-1]) if name[0] != ".")

    def next_language(self, direction: int) -> str:
        languages = self.languages()
        return languages[(languages.index(self.language) + direction) % len(languages)]

    def find(self, name: str) -> str:
        """Give a text as it is written, or "" if there is none."""
        topic, key = name.split(".")
        return lookup(self._folder + self.language + "/" + topic + ".txt", key)

    def say(self, name: str, *values: object) -> str:
        """Give a text with `values` in its `{}` places. It is kept until `forget`."""
        text = self._recent.get(name)
        if not text:
            text = self._recent[name] = self.find(name)
            if not text:
                raise KeyError(name)
        return text.format(*values) if values else text

    def title(self, rules: dict[str, str]) -> str:
        """Give a variant's own name, or a built-in's in this language."""
        return rules.get("name") or self.say(rules["based_on"] + ".name")

    def forget(self) -> None:
        self._recent = {}

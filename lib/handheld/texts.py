"""Words for players. They stay in files of `key = value` lines until they are shown."""

from __future__ import annotations

import os
import struct
from binascii import crc32

from handheld.memory import scratch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

PACK = "/packed.bin"  # an install has one in place of a folder's files: see tapete.build.packs


def lookup(path: str, key: str) -> str:
    """Give the value of `key` in a file of the assets, packed or not, or ""."""
    text = packed(path, key)
    return unpacked(path, key) if text is None else text


def unpacked(path: str, key: str) -> str:
    """Give the value of `key` in a plain file, or "". Its first line is a comment."""
    with open(path, "rb") as file:
        found = _go_past(file, ("\n" + key + " = ").encode(), 0, 1 << 29)
        return file.readline()[:-1].decode() if found else ""


def packed(path: str, key: str) -> str | None:
    """Give what the pack of a file's folder holds for `key`, or ""; or None if it has no pack."""
    folder, _, name = path.rpartition("/")
    if folder[-6:] in ("/games", "/shelf"):  # too small for packs of their own
        folder = folder[:-6]
    pack = _pack_of(folder)
    if not pack:
        return None
    with pack:
        return _text_in(pack, name + " " + key)


def _pack_of(folder: str) -> BinaryIO | None:
    try:
        return open(folder + PACK, "rb")
    except OSError:
        return None


def _text_in(pack: BinaryIO, name: str) -> str:
    checksum = struct.pack("<I", crc32(name.encode()))
    pack.seek(512 + 2 * (checksum[0] & 63))
    start, end = struct.unpack("<HH", pack.read(4))
    if not _go_past(pack, checksum, start, end):
        return ""
    size = pack.read(1)[0]
    if size == 255:
        size = struct.unpack("<H", pack.read(2))[0]
    codes = pack.read(size)  # and more: they are fewer than the bytes that they stand for
    pack.seek(0)
    pack.readinto(scratch)  # type: ignore[attr-defined]
    # The second halves of pairs wait in the end of the text, which they are sure to fill.
    pairs, text, waiting, read = scratch, bytearray(size), size, 0
    for at in range(size):
        if waiting < size:
            code = text[waiting]
            waiting += 1
        else:
            code = codes[read]
            read += 1
        while pairs[code] != code:
            waiting -= 1
            text[waiting] = pairs[256 + code]
            code = pairs[code]
        text[at] = code
    return text.decode()


def _go_past(file: BinaryIO, marker: bytes, start: int, end: int) -> bool:
    """Move to what follows the first `marker` from `start` on. Say whether there is one."""
    while start < end:
        file.seek(start)
        count = file.readinto(scratch)  # type: ignore[attr-defined]
        found = scratch.find(bytes(marker), 0, count)
        if found >= 0:
            file.seek(start + found + len(marker))
            return True
        if count < len(scratch) or count <= len(marker):
            break
        start += count - len(marker)  # the marker may lie across two windows
    return False


class Texts:
    """A language is a folder of `assets/text`, and `menu.play` is the key `play` of `menu.txt`."""

    def __init__(self, assets: str, language: str) -> None:
        self.assets = assets
        self._folder = assets + "/text/"
        self.language = language
        self._pack = _pack_of(self._folder + language)  # kept open, as opening it is slow
        self._recent: dict[str, str] = {}

    def languages(self) -> list[str]:
        return sorted(name for name in os.listdir(self._folder[:-1]) if name[0] != ".")

    def next_language(self, direction: int) -> str:
        languages = self.languages()
        return languages[(languages.index(self.language) + direction) % len(languages)]

    def find(self, name: str) -> str:
        """Give a text as it is written, or "" if there is none."""
        if self._pack:
            return _text_in(self._pack, name.replace(".", ".txt "))
        topic, key = name.split(".")
        return unpacked(self._folder + self.language + "/" + topic + ".txt", key)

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
        own = rules.get("name_" + self.language) or rules.get("name")
        return own or self.say(rules["based_on"] + ".name")

    def speak(self, language: str) -> None:
        if self._pack:
            self._pack.close()
        self.language, self._pack = language, _pack_of(self._folder + language)
        self.forget()

    def forget(self) -> None:
        self._recent = {}

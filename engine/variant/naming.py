"""A variant's own words: `name`, `about` and `howto`, and `name_es` and the like."""

from __future__ import annotations

from engine.variant.limits import (
    ABOUT_BYTES,
    ABOUT_LETTERS,
    HOWTO_LETTERS,
    NAME_BYTES,
    NAME_LETTERS,
)

TEXT_KEYS = ("name", "about", "howto")


def is_text(key: str) -> bool:
    """Say whether `key` is one of these. A language is two or three letters, and maybe a region."""
    words = key.split("_")
    if words[0] not in TEXT_KEYS:
        return False
    return len(words) == 1 or (
        2 <= len(words[1]) <= 3 and len(key) <= 14 and "".join(words).encode().isalpha()
    )


def is_outdone(key: str, rules: dict[str, str], languages: list[str]) -> bool:
    """Say whether a text is never shown, because each language has its own."""
    return all(key + "_" + language in rules for language in languages)


def kept(key: str, text: str) -> str:
    """Give as much of a text as is kept, with its accents joined to their letters."""
    is_name = key.startswith("name")
    if b"\xcc" in text.encode():  # with which each combining accent starts
        from engine.variant.accents import composed

        text = composed(text)
    longest = HOWTO_LETTERS if key.startswith("howto") else ABOUT_LETTERS
    text = text[: NAME_LETTERS if is_name else longest]
    while len(text.encode()) > (NAME_BYTES if is_name else ABOUT_BYTES):
        text = text[:-1]
    return text.rstrip()


def from_file_name(stem: str) -> str:
    """Give a file's name, less its ending, as a variant's: whatever the system made of it."""
    from engine.variant.decoding import decode, printable, unusual_letters

    for letter in unusual_letters(stem):
        if 0xDC80 <= ord(letter) <= 0xDCFF:  # how a desktop holds a byte that is not UTF-8
            stem = stem.replace(letter, decode(bytes((ord(letter) & 0xFF,))))
    return kept("name", printable(stem).strip())

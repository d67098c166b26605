"""Tapete's line in `settings.toml`. A comment marks it, so it comes out again with no other record.

The firmware reads the first line with a key, and stops at the first `[table]`, so ours goes first.
"""

from __future__ import annotations

import os

LINE = b"CIRCUITPY_PYSTACK_SIZE = 4096"
ADDED = b"# Tapete added the next line, for a deeper call stack."
CREATED = b"# Tapete made this file, for a deeper call stack."
BOM = b"\xef\xbb\xbf"

_FILE = "/settings.toml"
_NEW = "/tapete/settings.new"


def with_line(text: bytes | None) -> bytes:
    """None is no file."""
    if text is None:
        return CREATED + b"\n" + LINE + b"\n"
    mark = BOM if text.startswith(BOM) else b""
    newline = b"\r\n" if b"\r\n" in text else b"\n"
    return mark + ADDED + newline + LINE + newline + text[len(mark) :]


def add_line() -> None:
    """Do on the board, from `boot.py`, what `tapete flash` does and a zip cannot."""
    text = _read(_FILE)
    if text and (LINE in text or b"\0" in text):  # the firmware cannot read it: UTF-16, perhaps
        return
    # A rename first deletes the old file. After a cut just then, only the new one has its text.
    if text is not None or not _read(_NEW):
        with open(_NEW, "wb") as new:
            new.write(with_line(text))
    os.rename(_NEW, _FILE)


def _read(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None

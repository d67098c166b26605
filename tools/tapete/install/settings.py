"""Tapete's line in `settings.toml`. Comments mark it, so it comes out again with no other record.

The firmware reads the first line with a key, and stops at the first `[table]`, so ours goes first.
"""

import re
from codecs import BOM_UTF8

FILE = "settings.toml"

_KEY = b"CIRCUITPY_PYSTACK_SIZE"
_SIZE = 4096
_LINE = b"%s = %d" % (_KEY, _SIZE)
_ADDED = b"# Tapete added the next line, for a deeper call stack."
_CREATED = b"# Tapete made this file, for a deeper call stack."
_DISABLED = b"# Before Tapete: "

_OURS = re.compile(rb"(?:%s|%s)\r?\n(?:%s(?:\r?\n|\Z))?" % (_ADDED, _CREATED, _LINE))
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)
_SETTING = re.compile(rb"^[ \t]*%s[ \t]*=([^#\n]*)" % _KEY, re.MULTILINE)


def with_stack_size(text: bytes | None) -> bytes:
    """Give the file with a call stack at least as deep as Tapete's. None is no file."""
    if text is not None and _stack_size(text) >= _SIZE:
        return text
    text = without_stack_size(text)
    if text is None:
        return _CREATED + b"\n" + _LINE + b"\n"
    mark = BOM_UTF8 if text.startswith(BOM_UTF8) else b""
    text = text.removeprefix(mark)
    if theirs := _setting(text):  # TOML allows a key only once
        text = text[: theirs.start()] + _DISABLED + text[theirs.start() :]
    newline = b"\r\n" if b"\r\n" in text else b"\n"
    return mark + _ADDED + newline + _LINE + newline + text


def without_stack_size(text: bytes | None) -> bytes | None:
    """Undo `with_stack_size`, keeping whatever the owner has changed since."""
    if text is None:
        return None
    ours = _OURS.search(text)
    rest = _OURS.sub(b"", text)
    if (ours and _LINE in ours[0]) or not _setting(rest.removeprefix(BOM_UTF8)):
        rest = rest.replace(_DISABLED, b"", 1)
    return rest if rest or _CREATED not in text else None


def _setting(text: bytes) -> re.Match[bytes] | None:
    table = _TABLE.search(text)
    return _SETTING.search(text, 0, table.start() if table else len(text))


def _stack_size(text: bytes) -> int:
    """Give the size that the firmware would read, or 0. It knows no quotes or underscores."""
    setting = _setting(text)
    value = setting[1].strip() if setting else b""
    return int(value, 0) if re.fullmatch(rb"[1-9]\d{0,8}|0x[\da-fA-F]{1,7}", value) else 0

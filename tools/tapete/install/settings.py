"""Puts Tapete's line in `settings.toml`, and takes it out, whatever the owner has there."""

import re

from handheld.stack_size import ADDED, BOM, CREATED, LINE, with_line

FILE = "settings.toml"

_KEY, _, _SIZE = LINE.split()
_DISABLED = b"# Before Tapete: "

_OURS = re.compile(rb"(?:%s|%s)\r?\n(?:%s(?:\r?\n|\Z))?" % (ADDED, CREATED, LINE))
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)
_SETTING = re.compile(rb"^[ \t]*%s[ \t]*=([^#\n]*)" % _KEY, re.MULTILINE)


def with_stack_size(text: bytes | None) -> bytes:
    """Give the file with a call stack at least as deep as Tapete's. None is no file."""
    if text is not None and _stack_size(text) >= int(_SIZE):
        return text
    text = without_stack_size(text)
    if text and (theirs := _setting(text.removeprefix(BOM))):  # TOML allows a key only once
        start = theirs.start() + len(BOM) * text.startswith(BOM)
        text = text[:start] + _DISABLED + text[start:]
    return with_line(text)


def without_stack_size(text: bytes | None) -> bytes | None:
    """Undo `with_stack_size`, keeping whatever the owner has changed since."""
    if text is None:
        return None
    ours = _OURS.search(text)
    rest = _OURS.sub(b"", text)
    if (ours and LINE in ours[0]) or not _setting(rest.removeprefix(BOM)):
        rest = rest.replace(_DISABLED, b"", 1)
    return rest if rest or CREATED not in text else None


def _setting(text: bytes) -> re.Match[bytes] | None:
    table = _TABLE.search(text)
    return _SETTING.search(text, 0, table.start() if table else len(text))


def _stack_size(text: bytes) -> int:
    """Give the size that the firmware would read, or 0. It knows no quotes or underscores."""
    setting = _setting(text)
    value = setting[1].strip() if setting else b""
    return int(value, 0) if re.fullmatch(rb"[1-9]\d{0,8}|0x[\da-fA-F]{1,7}", value) else 0

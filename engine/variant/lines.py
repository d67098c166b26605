"""A file's bytes to keys and values, however it was typed and saved."""

from __future__ import annotations

from engine import const
from engine.variant.fault import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MOST_BYTES = const(4096)
_LONGEST_LINE = const(
    512
)  # beyond this is only the end of a comment, or of a text too long to keep


def entries(data: bytes) -> Iterator[tuple[int, str, str]]:
    """Give each line's number, key and value. A line that makes no sense has the key ""."""
    if len(data) > MOST_BYTES:
        raise refusal("too-big", line=1)
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        from engine.variant.decoding import from_utf16

        data = from_utf16(data)
    if data.startswith(b"{\\rtf") or b"\0" in data:
        raise refusal("not-text" if b"\0" in data else "rich-text", line=1)
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    start = 3 if data.startswith(b"\xef\xbb\xbf") else 0
    number, headed = 0, False
    while start < len(data):
        end = data.find(b"\n", start)
        if end < 0:
            end = len(data)
        number += 1
        text = "" if data[start] in (0x23, 0x3B) else _decoded(data[start:end].strip())
        start = end + 1
        if not text or text[0] in "#;":
            continue
        key = text.split("=", 1)[0].split(":", 1)[0]
        if text[0] == "[" and not headed and _bare(text).endswith("]"):
            headed = True
        elif key and key != text and text[0] != "[":
            yield number, _key(key), _bare(text[len(key) + 1 :])
        else:
            yield number, "", text


def entry(number: int, key: str, value: str) -> tuple[int, str, str]:
    """Do as `entries` for a key and a value that come apart."""
    from engine.variant.decoding import printable

    if len(value) > _LONGEST_LINE:
        value = value[:_LONGEST_LINE] + "..."
    return number, _key(printable(key[:_LONGEST_LINE])), _bare(printable(value))


def fold(text: str) -> str:
    """Give `text` in lower case and with plain quotes and dashes, letter for letter."""
    data = text.encode().lower()  # as bytes, so that the desktop too changes only A to Z
    if len(data) == len(text):
        return data.decode()
    from engine.variant.decoding import straighten

    return straighten(data.decode())


def _decoded(line: bytes) -> str:
    if len(line) > _LONGEST_LINE:
        # The dots spoil any value that was cut, rather than let it pass for a shorter one.
        end = _LONGEST_LINE
        while line[end] >> 6 == 0b10 and end > _LONGEST_LINE - 3:  # not inside a UTF-8 letter
            end -= 1
        line = line[:end] + b"..."
    if not line or (min(line) >= 0x20 and max(line) < 0x7F):
        return line.decode()
    from engine.variant.decoding import decode, printable

    return printable(decode(line)).strip()


def _key(text: str) -> str:
    return "_".join(fold(text).replace("-", " ").replace("_", " ").split()) or text


def _bare(value: str) -> str:
    """Take off a comment and the quotes round a value."""
    shape = fold(value) + " "
    at = 0 if "#" in shape or ";" in shape else len(value)
    while at < len(value):  # `at` is the start of a word
        mark = shape[at]
        if at and mark in "#;":
            value = value[:at]
        elif mark in "\"'":
            # An apostrophe inside a word closes nothing, and a quote never closed is a letter.
            at = max(at, shape.find(mark if mark == '"' else "' ", at + 1))
        at = shape.find(" ", at) + 1
    shape, value = shape[: len(value)].strip(), value.strip()
    if len(shape) > 1 and shape[0] in "\"'" and shape[0] == shape[-1]:
        return value[1:-1].strip()
    return value

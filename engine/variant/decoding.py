"""Text beyond plain ASCII. The board has no codec but UTF-8, and is lax about that one."""

from __future__ import annotations

from engine.variant.limits import LONGEST_LINE

# Windows-1252 is Latin-1 but for 0x80 to 0x9F. The five bytes that it leaves unused are `?`.
_WINDOWS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"
_TYPOGRAPHIC = "“”„«»‘’‚‐‑‒–—−×íÍ"
_PLAIN = '"""""\'\'\'------xii'
_SPACES = (0x09, 0x0A, 0x0D, 0xA0, 0x1680, 0x202F, 0x205F, 0x3000)  # and 0x2000 to 0x200A
# Controls, the soft hyphen, marks of direction and width, halves of pairs, and the BOM.
_UNSEEN = (
    (0x00, 0x1F),
    (0x7F, 0x9F),
    (0xAD, 0xAD),
    (0x200B, 0x200B),
    (0x200E, 0x200F),
    (0x2028, 0x202E),
    (0x2060, 0x206F),
    (0xD800, 0xDFFF),
    (0xFEFF, 0xFEFF),
)


def from_utf16(data: bytes, comments: bool) -> bytes:
    """Give as UTF-8 a file that starts with a UTF-16 byte order mark."""
    high = 1 if data[0] == 0xFF else 0
    text = bytearray()
    first_half = line_start = 0
    for at in range(2, len(data) - 1, 2):
        code = data[at + high] << 8 | data[at + 1 - high]
        if code in (0x0A, 0x0D):
            line_start = len(text) + 1
        elif code in (0x0B, 0x0C, 0x85, 0x2028, 0x2029):
            line_start = len(text)  # no line ends here, but a warning will need what follows
        elif len(text) > line_start and text[line_start] == 0x23 and code and not comments:
            continue  # a comment, which in some alphabets would grow by half
        if code < 0x80:
            text.append(code)
        elif code >> 11 != 0b11011:
            text.extend(_utf8(code))
        elif first_half and code >= 0xDC00:
            text.extend(_utf8(0x10000 + ((first_half & 0x3FF) << 10 | code & 0x3FF)))
        first_half = code if code >> 10 == 0b110110 else 0
    return bytes(text)


def excerpt(data: bytes, start: int, end: int) -> bytes:
    """Give a line, cut if it is long. Dots spoil a value that was cut, lest it pass for another."""
    while start < end and data[start] <= 0x20:
        start += 1
    while start < end and data[end - 1] <= 0x20:
        end -= 1
    if end - start <= LONGEST_LINE:
        return data[start:end]
    end = start + LONGEST_LINE
    for _ in range(3):
        if data[end] >> 6 == 0b10:  # inside a UTF-8 letter
            end -= 1
    return data[start:end] + b"..."


def decode(line: bytes) -> str:
    """Read a line as UTF-8 if it is that, else as Windows-1252."""
    if _shortest_forms(line):
        try:
            return line.decode()
        except UnicodeError:
            pass
    # Made at its full size: a crowded heap has no room for one that grows.
    size = sum(len(_from_windows(byte)) for byte in line)
    if size > 3 * LONGEST_LINE // 2:  # only nonsense has so many signs: cut it, as `excerpt` does
        line = line[: LONGEST_LINE // 2] + b"..."
        size = sum(len(_from_windows(byte)) for byte in line)
    text, at = bytearray(size), 0
    for byte in line:
        letter = _from_windows(byte)
        text[at : at + len(letter)] = letter
        at += len(letter)
    return text.decode()


def _from_windows(byte: int) -> bytes:
    return _WINDOWS[byte - 0x80 : byte - 0x7F].encode() if 0x80 <= byte < 0xA0 else _utf8(byte)


def printable(text: str) -> str:
    """Make every kind of space a plain one, and drop what cannot be seen."""
    for letter in unusual_letters(text):
        code = ord(letter)
        if code in _SPACES or 0x2000 <= code <= 0x200A:
            text = text.replace(letter, " ")
        elif any(first <= code <= last for first, last in _UNSEEN):
            text = text.replace(letter, "")
    return text


def straighten(text: str) -> str:
    """Put ASCII in place of the signs that editors substitute, and of the accent of `sí`."""
    for at in range(len(_PLAIN)):
        text = text.replace(_TYPOGRAPHIC[at : at + 1], _PLAIN[at : at + 1])
    return text


def unusual_letters(text: str) -> set[str]:
    """Give those that are not printable ASCII."""
    letters = (text[at : at + 1] for at in range(len(text)))
    return {letter for letter in letters if not " " <= letter <= "~"}


def _utf8(code: int) -> bytes:
    """Do as `chr(code).encode()`, which would intern the letter."""
    more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000)
    lead = b"\x00\xc0\xe0\xf0"[more] | code >> 6 * more
    return bytes([lead] + [0x80 | code >> 6 * at & 0x3F for at in range(more - 1, -1, -1)])


def _shortest_forms(line: bytes) -> bool:
    """Refuse what the board's decoder lets by: padded forms, halves of pairs, codes too high."""
    lead = 0
    for byte in line:
        if lead >= 0xC0:
            pair = lead << 8 | byte
            if pair < 0xC200 or pair >= 0xF490 or 0xEDA0 <= pair < 0xEE00:
                return False
            if 0xE000 <= pair < 0xE0A0 or 0xF000 <= pair < 0xF090:
                return False
        lead = byte
    return True

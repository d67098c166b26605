"""The parts of a `.mpy` file, in MicroPython's version 6: see `py/persistentcode.c`."""

import io
from collections.abc import Callable, Iterable

_HEADER = 4
_WITHOUT_DATA = range(5)  # kinds of constant: None, True and the like
_NAMELESS = (b"<dictcomp>", b"<genexpr>", b"<lambda>", b"<listcomp>", b"<setcomp>")
_MODULE = 7  # the number of the name `<module>`
_STR, _BYTES, _TUPLE = 5, 6, 10


class Mpy:
    """A name is its text, or its number among those that every firmware has."""

    def __init__(self, bytecode: bytes) -> None:
        stream = io.BytesIO(bytecode)
        self._header = stream.read(_HEADER)
        names, self._count = read_number(stream), read_number(stream)
        self._names = [_read_name(stream) for _ in range(names)]
        start = stream.tell()
        _constants(stream, self._count, bytes)
        self._constants = bytecode[start : stream.tell()]
        self.code = stream.read()

    def __bytes__(self) -> bytes:
        names = (
            number(2 * it + 1) if isinstance(it, int) else number(2 * len(it)) + it + b"\0"
            for it in self._names
        )
        counts = number(len(self._names)) + number(self._count)
        return self._header + counts + b"".join(names) + self._constants + self.code

    def own_names(self) -> list[bytes]:
        return [name for name in self._names if isinstance(name, bytes)]

    def add_names(self, names: Iterable[bytes]) -> None:
        self._names += names

    def unname_nameless_code(self) -> None:
        """Let tracebacks call a lambda or a comprehension `<module>`, which takes one byte."""
        self._names = [_MODULE if name in _NAMELESS else name for name in self._names]

    def change_strings(self, change: Callable[[bytes], bytes]) -> None:
        self._constants = _constants(io.BytesIO(self._constants), self._count, change)


def read_run(stream: io.BytesIO) -> bytes:
    """Read up to the first byte whose top bit is clear."""
    run = stream.read(1)
    while run[-1] & 0x80:
        run += stream.read(1)
    return run


def read_number(stream: io.BytesIO) -> int:
    return sum((it & 0x7F) << 7 * at for at, it in enumerate(reversed(read_run(stream))))


def number(value: int) -> bytes:
    run = [value & 0x7F]
    while value := value >> 7:
        run.insert(0, 0x80 | value & 0x7F)
    return bytes(run)


def _read_name(stream: io.BytesIO) -> bytes | int:
    size, is_built_in = divmod(read_number(stream), 2)
    return size if is_built_in else stream.read(size + 1)[:-1]


def _constants(stream: io.BytesIO, count: int, change: Callable[[bytes], bytes]) -> bytes:
    """Read so many constants, and give them with their strings changed."""
    written = b""
    for _ in range(count):
        (kind,) = stream.read(1)
        written += bytes([kind])
        size = 0 if kind in _WITHOUT_DATA else read_number(stream)
        if kind == _TUPLE:
            written += number(size) + _constants(stream, size, change)
        elif kind not in _WITHOUT_DATA:
            data = change(stream.read(size)) if kind == _STR else stream.read(size)
            written += number(len(data)) + data + stream.read(kind in (_STR, _BYTES))
    return written

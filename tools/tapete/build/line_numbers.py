"""Leaves each function or class of a `.mpy` file one line number, that of its first line.

The rest are a twentieth of the bytecode, on the drive and in the heap. Code at the top of a module
is all on its line 1. The format is MicroPython's version 6: see `py/bc.h`.
"""

import ast
import io

from tapete.build.mpy import Mpy, number, read_number, read_run
from tapete.build.squeeze.program import walk

_HAS_CHILDREN = 4
_MOST_LINES = 0x7FF  # that one entry can skip


def thin(file: Mpy, source: bytes) -> None:
    """Take line numbers out of the `file` that `source` was compiled to."""
    file.code = _code(io.BytesIO(file.code), _def_lines(source))


def _def_lines(source: bytes) -> dict[int, int]:
    """Give the line of the innermost `def` or `class` for each line within one."""
    return {
        line: node.lineno
        for node in walk(ast.parse(source))  # the inner ones come later
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        for line in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }


def _code(stream: io.BytesIO, def_lines: dict[int, int]) -> bytes:
    """Read a block of code and those defined in it, and give them thinned."""
    size, flags = divmod(read_number(stream), 8)
    block = _block(io.BytesIO(stream.read(size)), def_lines)
    written = number(8 * len(block) + flags) + block
    if flags & _HAS_CHILDREN:
        count = read_number(stream)
        written += number(count) + b"".join(_code(stream, def_lines) for _ in range(count))
    return written


def _block(stream: io.BytesIO, def_lines: dict[int, int]) -> bytes:
    signature = read_run(stream)  # xSSSSEAA, then xFSSKAED: A and K count the parameters
    positional = signature[0] & 3 | sum((it & 4) << at for at, it in enumerate(signature[1:]))
    by_keyword = sum((it >> 3 & 1) << at for at, it in enumerate(signature[1:]))
    sizes = read_run(stream)  # xIIIIIIC: the bytes of names and lines, and the cells
    cells = sum((it & 1) << at for at, it in enumerate(sizes))
    about = io.BytesIO(stream.read(sum((it >> 1 & 63) << 6 * at for at, it in enumerate(sizes))))
    names = b"".join(read_run(about) for _ in range(1 + positional + by_keyword))
    line = def_lines.get(_last_line(about.read()))
    lines = _only_line(line) if line else b""
    return signature + _sizes(len(names + lines), cells) + names + lines + stream.read()


def _last_line(lines: bytes) -> int:
    """An entry skips L lines and B bytes of code: 0LLBBBBB, or 1LLLBBBB LLLLLLLL."""
    line, entries = 1, iter(lines)
    for entry in entries:
        line += (entry & 0x70) << 4 | next(entries) if entry & 0x80 else entry >> 5
    return line


def _only_line(line: int) -> bytes:
    whole, rest = divmod(line - 1, _MOST_LINES)
    skips = [_MOST_LINES] * whole + [rest]
    return b"".join(bytes([0x80 | skip >> 8 << 4, skip & 0xFF]) for skip in skips)


def _sizes(about: int, cells: int) -> bytes:
    first, about, cells = (about & 63) << 1 | cells & 1, about >> 6, cells >> 1
    return bytes([0x80 | first]) + _sizes(about, cells) if about or cells else bytes([first])

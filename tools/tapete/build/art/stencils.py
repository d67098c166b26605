"""Stencils, side by side in the art's file.

The handheld reads one into a one-bit `Bitmap` 32 wide, from any byte, and looks only at the columns
that the stencil has. So the other bytes of each row can be those of its neighbours.
"""

import re
from collections.abc import Iterable

WIDTH, HEIGHT = 32, 17  # the most, as it is read into the font's bitmap

_PITCH = WIDTH // 8

Stencil = tuple[bytes, ...]  # its rows, high bit first, in as few bytes as its width takes


def interleaved(stencils: Iterable[Stencil]) -> tuple[bytes, dict[Stencil, int]]:
    """Give bytes that hold them all, and where each starts."""
    data, taken = bytearray(), bytearray()
    starts: dict[Stencil, int] = {}
    for stencil in sorted(set(stencils), key=lambda it: (-len(it[0]), -len(it), it)):
        width = len(stencil[0])
        gap = re.compile((b"." * (_PITCH - width)).join([bytes(width)] * len(stencil)))
        start = starts[stencil] = next(gap.finditer(taken + bytes(_PITCH * HEIGHT))).start()
        for y, row in enumerate(stencil):
            at = start + _PITCH * y
            for layer, content in ((data, row), (taken, b"x" * width)):
                layer += bytes(max(0, at + width - len(layer)))
                layer[at : at + width] = content
    return bytes(data), starts

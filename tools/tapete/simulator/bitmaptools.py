"""A fake of the two functions of `bitmaptools` that Tapete and its libraries use."""

from functools import cache
from typing import BinaryIO

from tapete.simulator.graphics import Bitmap, within


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
) -> None:
    source_width, width = source_bitmap.width, dest_bitmap.width
    x2 = source_width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    if not (0 <= x <= width and 0 <= y <= dest_bitmap.height):
        raise ValueError("x or y is outside the destination")
    if not (0 <= x1 <= x2 <= source_width and 0 <= y1 <= y2 <= source_bitmap.height):
        raise ValueError("the area is outside the source")
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    columns, rows = min(x2 - x1, width - x), min(y2 - y1, dest_bitmap.height - y)
    source, pixels = source_bitmap.pixels, dest_bitmap.pixels
    start, at = y1 * source_width + x1, y * width + x
    for column in range(columns):  # glyphs are taller than wide, so columns are the fewer slices
        new = source[start + column : start + rows * source_width : source_width]
        place = slice(at + column, (y + rows) * width, width)
        if skip_source_index is not None:
            old = pixels[place]
            if old.count(skip_source_index) < rows:
                new = bytearray(a if b == skip_source_index else b for a, b in zip(old, new))
        pixels[place] = new


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    size = (bitmap.width * within(bits_per_pixel, 1, 8, "bits_per_pixel") + 7) // 8 * bitmap.height
    data = file.read(size)
    if len(data) < size:
        raise EOFError
    bitmap.pixels[:] = _unpack(data, bitmap.width, bits_per_pixel, bitmap.bits_per_value)


@cache
def _unpack(data: bytes, width: int, bits: int, depth: int) -> bytes:
    mask = (1 << min(bits, depth)) - 1
    values = bytes(byte >> shift & mask for byte in data for shift in range(0, 8, bits))
    stride = (width * bits + 7) // 8 * (8 // bits)
    return b"".join(values[start : start + width] for start in range(0, len(values), stride))

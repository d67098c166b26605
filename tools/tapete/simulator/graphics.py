"""Fakes of `displayio` and `vectorio` that refuse what the device refuses."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

Area = tuple[int, int, int, int]  # left, top, right, bottom


def whole(value: object) -> int:
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return value


def within(value: object, least: int, most: int, name: str) -> int:
    if not least <= whole(value) <= most:
        raise ValueError(f"{name} must be {least}-{most}")
    return whole(value)


def union(first: Area | None, second: Area) -> Area:
    if not first:
        return second
    left, top = min(first[0], second[0]), min(first[1], second[1])
    return left, top, max(first[2], second[2]), max(first[3], second[3])


def _offset(index: int | tuple[int, int], width: int, height: int) -> int:
    if isinstance(index, tuple):
        x, y = map(whole, index)
        index = y * width + x if 0 <= x < width else -1
    if not 0 <= whole(index) < width * height:
        raise IndexError("index out of bounds")
    return index


class Bitmap:
    """`pixels` has a byte for each, whatever the depth."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = within(width, 0, 32767, "width")
        self.height = within(height, 0, 32767, "height")
        within(value_count, 1, 256, "value_count")  # the device goes deeper; Tapete does not
        self.bits_per_value = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self.pixels = bytearray(width * height)

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        return self.pixels[_offset(index, self.width, self.height)]

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:
        self.pixels[_offset(index, self.width, self.height)] = self._value(value)

    def fill(self, value: int) -> None:
        self.pixels[:] = bytes([self._value(value)]) * len(self.pixels)

    def _value(self, value: int) -> int:
        return within(value, 0, (1 << self.bits_per_value) - 1, "value")


class Palette:
    def __init__(self, color_count: int) -> None:
        self.colours = [0] * within(color_count, 1, 32767, "color_count")
        self.transparent: set[int] = set()

    def __len__(self) -> int:
        return len(self.colours)

    def __getitem__(self, index: int) -> int:
        return self.colours[index]

    def __setitem__(self, index: int, colour: int | tuple[int, ...]) -> None:
        if isinstance(colour, tuple | list):
            within(len(colour), 3, 4, "color length")
            colour = int.from_bytes(bytes(colour[:3]), "big")
        self.colours[index] = within(colour, 0, 0xFFFFFF, "color")

    def make_transparent(self, index: int) -> None:
        self.transparent.add(within(index, 0, len(self) - 1, "palette_index"))

    def make_opaque(self, index: int) -> None:
        self.transparent.discard(within(index, 0, len(self) - 1, "palette_index"))

    def is_transparent(self, index: int) -> bool:
        return index in self.transparent


class Layer:
    """What a group holds. `drawn` is where the last refresh left it, in the display's pixels."""

    grouped = False
    hidden = False
    drawn: Area | None = None
    stale = False  # whether all of it must be drawn again
    _x = _y = 0

    @property
    def x(self) -> int:
        return self._x

    @x.setter
    def x(self, x: int) -> None:
        self._x = x if x.__class__ is int else whole(x)

    @property
    def y(self) -> int:
        return self._y

    @y.setter
    def y(self, y: int) -> None:
        self._y = y if y.__class__ is int else whole(y)


class Shape(Layer):
    """A layer with pixels of its own."""

    _palette: Palette
    touched: Area | None = None  # since the last refresh, in its own pixels

    @property
    def pixel_shader(self) -> Palette:
        return self._palette

    @pixel_shader.setter
    def pixel_shader(self, palette: Palette) -> None:
        if not isinstance(palette, Palette):
            raise TypeError("pixel_shader must be a Palette")
        self._palette = palette
        self.stale = True

    def size(self) -> tuple[int, int]:
        raise NotImplementedError


class TileGrid(Shape):
    transpose_xy = flip_x = flip_y = False

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.width, self.height = whole(width), whole(height)
        self.tile_width = whole(tile_width) or bitmap.width
        self.tile_height = whole(tile_height) or bitmap.height
        if bitmap.width % self.tile_width or bitmap.height % self.tile_height:
            raise ValueError("Tile size must exactly divide the bitmap")
        tiles = (bitmap.width // self.tile_width) * (bitmap.height // self.tile_height)
        self._last_tile = min(tiles - 1, 255)  # as on 9.2
        self.tiles = bytearray([default_tile]) * (width * height)
        self.x, self.y = x, y

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        return self.tiles[_offset(index, self.width, self.height)]

    def __setitem__(self, index: int | tuple[int, int], tile: int) -> None:
        cell = _offset(index, self.width, self.height)
        self.tiles[cell] = within(tile, 0, self._last_tile, "tile")
        if self.drawn:  # even if the tile is the same
            x, y = cell % self.width * self.tile_width, cell // self.width * self.tile_height
            self.touched = union(self.touched, (x, y, x + self.tile_width, y + self.tile_height))

    def size(self) -> tuple[int, int]:
        return self.width * self.tile_width, self.height * self.tile_height


class Rectangle(Shape):
    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        self.pixel_shader, self.color_index = pixel_shader, color_index
        self.width = within(width, 1, 32767, "width")
        self.height = within(height, 1, 32767, "height")
        self.x, self.y = x, y

    def size(self) -> tuple[int, int]:
        return within(self.width, 0, 32767, "width"), within(self.height, 0, 32767, "height")


class Group(Layer):
    """`vacated` is one rectangle round all that was removed since the last refresh."""

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.layers: list[Layer] = []
        self.vacated: Area | None = None
        self._scale = within(scale, 1, 32767, "scale")
        self._x, self._y = whole(x), whole(y)

    @property
    def scale(self) -> int:
        return self._scale

    @scale.setter
    def scale(self, scale: int) -> None:
        self._scale = within(scale, 1, 32767, "scale")

    def __len__(self) -> int:
        return len(self.layers)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.layers)

    def __getitem__(self, index: int) -> Any:
        return self.layers[index]

    def __setitem__(self, index: int, layer: Layer) -> None:
        self.pop(index)
        self.insert(index, layer)

    def append(self, layer: Layer) -> None:
        self.insert(len(self.layers), layer)

    def insert(self, index: int, layer: Layer) -> None:
        if not isinstance(layer, Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer.grouped:
            raise ValueError("Layer already in a group")
        layer.grouped = True
        self.layers.insert(index, layer)

    def pop(self, i: int = -1) -> Layer:
        layer = self.layers.pop(i)
        layer.grouped = False
        if layer.drawn:
            self.vacated = union(self.vacated, layer.drawn)
            layer.drawn = None
        return layer

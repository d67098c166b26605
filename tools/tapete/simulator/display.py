"""A fake display: what it shows, and how many pixels each refresh sends, as the firmware counts."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from tapete.simulator.graphics import Area, Group, Layer, Rectangle, Shape, TileGrid, union

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pygame import Surface

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_CLEAR = 255  # the index that stands for every transparent one


class Display:
    """Counting pixels is slow, so it is done only while `pixels_sent` is not None."""

    def __init__(self, width: int, height: int, dimmable: bool = True) -> None:
        self.width, self.height = width, height
        self.auto_refresh = True
        self.root_group = Group()
        self.refreshes = 0
        self.pixels_sent: int | None = None
        self._dimmable = dimmable
        self._brightness = 1.0

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = brightness

    def refresh(self) -> bool:
        self.refreshes += 1
        if self.pixels_sent is not None:
            self.pixels_sent += self._send(self.root_group, 0, 0, 1, False)
        return True

    def shapes(self) -> Iterator[tuple[Shape, Area, int]]:
        """Give each visible shape from the bottom up, with its area and its scale."""
        pending: list[tuple[Layer, int, int, int]] = [(self.root_group, 0, 0, 1)]
        while pending:
            layer, x, y, scale = pending.pop()
            x, y = x + layer.x * scale, y + layer.y * scale
            if isinstance(layer, Group) and not layer.hidden:
                pending += [(inner, x, y, scale * layer.scale) for inner in reversed(layer.layers)]
            elif isinstance(layer, Shape) and not layer.hidden:
                width, height = layer.size()
                yield layer, (x, y, x + width * scale, y + height * scale), scale

    def picture(self) -> Surface:
        import pygame

        screen = pygame.Surface((self.width, self.height))
        for shape, (left, top, right, bottom), scale in self.shapes():
            if isinstance(shape, Rectangle):
                area = pygame.Rect(left, top, right - left, bottom - top).clip(screen.get_rect())
                screen.fill(_rgb(shape.pixel_shader[shape.color_index]), area)
            elif isinstance(shape, TileGrid):
                _draw_tiles(screen, shape, left, top, scale)
        return screen

    def _send(self, layer: Layer, x: int, y: int, scale: int, hidden: bool) -> int:
        """Count as `displayio` does: every changed area in full, even where areas overlap."""
        x, y, hidden = x + layer.x * scale, y + layer.y * scale, hidden or layer.hidden
        before = layer.drawn
        if isinstance(layer, Group):
            sent = self._size(layer.vacated)
            layer.drawn = layer.vacated = None
            for inner in layer.layers:
                sent += self._send(inner, x, y, scale * layer.scale, hidden)
                if inner.drawn:
                    layer.drawn = union(layer.drawn, inner.drawn)
            return sent
        assert isinstance(layer, Shape)
        width, height = layer.size()
        area = layer.drawn = None if hidden else (x, y, x + width * scale, y + height * scale)
        stale, touched = layer.stale, layer.touched
        layer.stale, layer.touched = False, None
        if area != before:
            apart = self._size(before) + self._size(area)
            return min(apart, self._size(union(before, area))) if area else apart
        if stale or not area:
            return self._size(area)
        if not touched:
            return 0
        return (touched[2] - touched[0]) * (touched[3] - touched[1]) * scale * scale

    def _size(self, area: Area | None) -> int:
        if not area:
            return 0
        across = min(area[2], self.width) - max(area[0], 0)
        return max(0, across) * max(0, min(area[3], self.height) - max(area[1], 0))


def _rgb(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 0xFF, colour & 0xFF


def _draw_tiles(screen: Surface, grid: TileGrid, left: int, top: int, scale: int) -> None:
    import pygame

    bitmap, palette = grid.bitmap, grid.pixel_shader
    shown = bytes(
        i if i < len(palette) and i not in palette.transparent else _CLEAR for i in range(256)
    )
    sheet = pygame.image.frombuffer(
        bitmap.pixels.translate(shown), (bitmap.width, bitmap.height), "P"
    )
    sheet.set_palette([_rgb(colour) for colour in palette.colours])
    sheet.set_colorkey(_CLEAR)
    if scale > 1:
        sheet = pygame.transform.scale_by(sheet, scale)
    width, height = grid.tile_width * scale, grid.tile_height * scale
    across = bitmap.width // grid.tile_width
    for cell, tile in enumerate(grid.tiles):
        place = (left + cell % grid.width * width, top + cell // grid.width * height)
        screen.blit(sheet, place, (tile % across * width, tile // across * height, width, height))

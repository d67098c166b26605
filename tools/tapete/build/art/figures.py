"""The pictures of pieces. Each is drawn once, for Light, and is fitted to a cell and outlined."""

from collections import Counter
from math import floor

from engine.libre.rules.facts import PICTURES
from tapete.build.art.sprites import CLEAR, Sprite, overlay, recolour, solid

NAMES = PICTURES.split()  # the first two are drawn for each seat, and have their outline
ROUND = ("disc", "stone", "counter")
_LIGHT, _DARK = "wskFyD", "desdRV"
_SLACK = 2  # pixels: a figure is not redrawn for so little, as each size costs room on the drive
_DETAIL = 1.25  # the weight of a colour that is not the body's, so that thin strokes last


def drawing(sprites: dict[str, Sprite], name: str, seat: int) -> Sprite:
    light = sprites["figure-" + name]
    return recolour(light, _LIGHT, _DARK) if seat else light


def figure(sprites: dict[str, Sprite], name: str, seat: int, width: int, height: int) -> Sprite:
    """Give a picture in its outline, within that many pixels. A narrow one keeps its height."""
    light, size = sprites["figure-" + name], width - 2
    if name in ROUND:
        light = _rounded(resized(light, size, size))
    elif not 0 <= size - len(light) <= _SLACK:
        light = resized(light, size, max(size, min(len(light), height - 3)))
    return _outlined(recolour(light, _LIGHT, _DARK) if seat else light)


def resized(sprite: Sprite, width: int, height: int) -> Sprite:
    """Scale a square sprite smoothly: a pixel has the colour that weighs most among four."""
    body = Counter("".join(sprite).replace(CLEAR, "")).most_common(1)[0][0]

    def around(at: int, size: int) -> list[tuple[int, float]]:
        exact = min(max((at + 0.5) * len(sprite) / size - 0.5, 0), len(sprite) - 1)
        return [(floor(exact), 1 - exact % 1), (min(floor(exact) + 1, len(sprite) - 1), exact % 1)]

    def colour(x: int, y: int) -> str:
        weights: dict[str, float] = {}
        for row, down in around(y, height):
            for column, across in around(x, width):
                it = sprite[row][column]
                weights[it] = weights.get(it, 0) + down * across
        if weights.pop(CLEAR, 0) > 0.501:
            return CLEAR
        return max(sorted(weights), key=lambda it: weights[it] * (1 if it == body else _DETAIL))

    return ["".join(colour(x, y) for x in range(width)) for y in range(height)]


def circle(size: int, colour: str) -> Sprite:
    middle = (size - 1) / 2
    inside = (size / 2 - 0.1) ** 2
    return [
        "".join(
            colour if (x - middle) ** 2 + (y - middle) ** 2 <= inside else CLEAR
            for x in range(size)
        )
        for y in range(size)
    ]


def _rounded(sprite: Sprite) -> Sprite:
    """Cut a true circle out of a drawing that fills its square."""
    return [
        "".join(it if inside != CLEAR else CLEAR for it, inside in zip(*rows))
        for rows in zip(sprite, circle(len(sprite), "k"))
    ]


def _outlined(sprite: Sprite) -> Sprite:
    shadow = ["".join(it if it == CLEAR else "k" for it in row) for row in sprite]
    made = solid(len(sprite[0]) + 2, len(sprite) + 2)
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        made = overlay(made, shadow, x, y)
    return overlay(made, sprite, 1, 1)

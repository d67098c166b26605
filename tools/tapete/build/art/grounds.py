"""What an empty square shows on each cloth, for a cell of any size in pixels."""

from tapete.build.art.figures import circle
from tapete.build.art.sprites import CLEAR, Sprite, overlay, solid

_LINE = "k"


def centred(width: int, height: int, sprite: Sprite) -> Sprite:
    """A cell's last column and row are the gap between cards, and do not count."""
    x, y = (width - 1 - len(sprite[0])) // 2, (height - 1 - len(sprite)) // 2
    return overlay(solid(width, height), sprite, max(x, 0), max(y, 0))


def hole(width: int, height: int) -> Sprite:
    return centred(width, height, circle(width // 6 * 2 + 1, "d"))


def window(width: int, height: int) -> Sprite:
    """A hole in an upright frame. It is pale, so that a dark counter in it shows in grey."""
    size = width - 1
    return centred(width, height, overlay(circle(size, "d"), circle(size - 2, "t"), 1, 1))


def crossings(width: int, height: int) -> list[Sprite]:
    """Give the points of a board of lines in reading order: corners, edges and the middle."""
    x, y = (width - 2) // 2, (height - 2) // 2

    def span(middle: int, whole: int, place: int) -> tuple[int, int]:
        return ((middle, whole - middle), (0, whole), (0, middle + 1))[place]

    def point(column: int, row: int) -> Sprite:
        (left, across), (top, down) = span(x, width, column), span(y, height, row)
        lined = overlay(solid(width, height), solid(across, 1, _LINE), left, y)
        return overlay(lined, solid(1, down, _LINE), x, top)

    return [point(column, row) for row in range(3) for column in range(3)]


class Hexagon:
    """One that stands on a tip, round a square cell. Its outline is shared with its neighbours."""

    def __init__(self, size: int, margin: tuple[int, int]) -> None:
        self._size, self._margin = size, margin

    def cell(self, fill: str = CLEAR) -> Sprite:
        """Give the part that lies in the cell."""

        def colour(x: float, y: float) -> str:
            return _LINE if self._on_outline(x, y) else fill if self._beyond(x, y) < 0 else CLEAR

        places = self._places(0)
        return ["".join(colour(x, y) for x in places) for y in places]

    def rims(self, band: int) -> list[Sprite]:
        """Give the left, top, right and bottom of a board: bare, and then with a seat's band."""
        sides = [(1, False), (1, True), (-1, False), (-1, True)]
        return [self._rim(way, level, thick) for thick in (0, band) for way, level in sides]

    def _rim(self, way: int, level: bool, band: int) -> Sprite:
        half = self._size / 2

        def colour(x: float, y: float) -> str:
            x, y = way * x, way * y
            faces = y < 0 and abs(x) <= half if level else x < 0 and y >= -self._size / 3
            if faces and self._on_outline(x, y):
                return _LINE
            return ("w" if level else "d") if faces and 0 < self._beyond(x, y) <= band else CLEAR

        across, down = map(self._places, self._margin)
        return ["".join(colour(x, y) for x in across) for y in down]

    def _places(self, margin: int) -> list[float]:
        return [at - (self._size - 2) / 2 for at in range(-margin, self._size + margin)]

    def _beyond(self, x: float, y: float) -> float:
        """Give how far outside a point lies; inside it is negative."""
        return max(abs(x) - self._size / 2, abs(y) - 2 * (self._size - abs(x)) / 3)

    def _on_outline(self, x: float, y: float) -> bool:
        return abs(self._beyond(x, y)) <= 0.5

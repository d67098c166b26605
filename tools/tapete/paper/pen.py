"""Drawing in millimetres, from the middle of the page, with y upward."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tapete.paper.fonts import BOLD, PLAIN, runs
from tapete.paper.pages import Pages

_CAPITAL_HEIGHT = 0.73

INK, WHITE, CREAM, SHADE = "#101018", "#FFFFFF", "#FFFCF0", "#C0B8A0"
NIGHT, SLATE, GOLD, WOOD = "#202438", "#506088", "#FFC828", "#905020"
FOREST, FELT, MINT = "#185038", "#287850", "#A0D8B0"
RED, BLUE = "#D81828", "#1850D8"


class Pen:
    """A shape has a `fill`, an `edge` or both. Boxes and text are placed by their middle."""

    def __init__(self, canvas: Canvas, width: float, height: float, pages: Pages) -> None:
        self.canvas = canvas
        self.parts: list[str] = []  # that each page so far belongs to
        self._chosen = pages
        self.width, self.height = width / mm, height / mm

    @contextmanager
    def page(self, part: str, caption: str) -> Iterator[None]:
        """Make a page. One that is not chosen is drawn aside, so the others keep their numbers."""
        self.parts.append(part)
        canvas = self.canvas
        if not self._chosen.holds(len(self.parts), part):
            self.canvas = Canvas(BytesIO())
        with self.at(self.width / 2 * mm, self.height / 2 * mm, scale=mm):
            self.canvas.setLineJoin(1)
            self.canvas.setLineCap(1)
            yield
            footer = f"Tapete  ·  {caption}  ·  {len(self.parts)}"
            self.text(0, 8.5 - self.height / 2, footer, 2.5, SLATE, PLAIN)
        self.canvas.showPage()
        self.canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, width: float, height: float) -> Iterator[None]:
        """Draw only inside a box round the origin."""
        with self.at(0, 0):
            path = self.canvas.beginPath()
            path.rect(-width / 2, -height / 2, width, height)
            self.canvas.clipPath(path, stroke=0)
            yield

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str = "",
        edge: str = "",
        weight: float = 0.3,
        radius: float = 0,
    ) -> None:
        paint = self._paint(fill, edge, weight)
        if radius:
            self.canvas.roundRect(x - width / 2, y - height / 2, width, height, radius, *paint)
        else:
            self.canvas.rect(x - width / 2, y - height / 2, width, height, *paint)

    def disc(
        self, x: float, y: float, radius: float, fill: str = "", edge: str = "", weight: float = 0.3
    ) -> None:
        self.canvas.circle(x, y, radius, *self._paint(fill, edge, weight))

    def shape(self, outline: str, fill: str = "", edge: str = "", weight: float = 0.3) -> None:
        """Draw `x y, ...`: two numbers are a corner, six a Bézier curve. A fill closes it."""
        self.shapes([outline], fill, edge, weight)

    def shapes(
        self, outlines: list[str], fill: str = "", edge: str = "", weight: float = 0.3
    ) -> None:
        """Draw several as one, so that a loop inside another is a hole."""
        path = self.canvas.beginPath()
        for outline in outlines:
            start, *segments = ([float(n) for n in part.split()] for part in outline.split(","))
            path.moveTo(*start)
            for numbers in segments:
                if len(numbers) == 2:
                    path.lineTo(*numbers)
                else:
                    path.curveTo(*numbers)
            if fill:
                path.close()
        self.canvas.drawPath(path, *self._paint(fill, edge, weight))

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, weight: float) -> None:
        self._paint("", colour, weight)
        self.canvas.line(x1, y1, x2, y2)

    def text(
        self, x: float, y: float, text: str, size: float, colour: str = INK, font: str = BOLD
    ) -> None:
        self.canvas.setFillColor(colour)
        parts = runs(text, font)
        x -= sum(stringWidth(part, name, size) for part, name in parts) / 2
        for part, name in parts:
            self.canvas.setFont(name, size)
            self.canvas.drawString(x, y - size * _CAPITAL_HEIGHT / 2, part)
            x += stringWidth(part, name, size)

    def caption(self, x: float, top: float, width: float, text: str, size: float) -> None:
        """Set centred lines, the first at `top`."""
        for index, line in enumerate(simpleSplit(text, PLAIN, size, width)):
            self.text(x, top - index * size * 1.35, line, size, INK, PLAIN)

    def cut_marks(self, xs: Sequence[float], ys: Sequence[float], gap: float = 1) -> None:
        """Point at each cut of a grid from both of its ends, `gap` outside the grid."""
        for x in xs:
            self.line(x, min(ys) - gap, x, min(ys) - gap - 3, INK, 0.15)
            self.line(x, max(ys) + gap, x, max(ys) + gap + 3, INK, 0.15)
        for y in ys:
            self.line(min(xs) - gap, y, min(xs) - gap - 3, y, INK, 0.15)
            self.line(max(xs) + gap, y, max(xs) + gap + 3, y, INK, 0.15)

    def _paint(self, fill: str, edge: str, weight: float) -> tuple[int, int]:
        if fill:
            self.canvas.setFillColor(fill)
        if edge:
            self.canvas.setStrokeColor(edge)
            self.canvas.setLineWidth(weight)
        return int(bool(edge)), int(bool(fill))


def centres(count: int, pitch: float, middle: float = 0) -> list[float]:
    """Space `count` places evenly round `middle`. One more than a row's cells gives its cuts."""
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]

"""A libre game's cloth on paper: the size of its squares, and what each shows."""

from math import sqrt

from engine.board import BoardGame
from engine.libre.rules.facts import cloth_of, has_deck
from engine.variant.games import is_described
from tapete.paper.board import SQUARE_HEIGHT, SQUARE_WIDTH, Inks
from tapete.paper.pen import INK, NIGHT, SLATE, WHITE, Pen

# The dark squares and the light. They are paler than the screen's, as ink is darker than light.
_SQUARES = {
    "blue": ("#6F9BE0", "#A9C6F2"),
    "red": ("#CF6F6F", "#EDB0A8"),
    "wood": ("#BE8A52", "#E8C794"),
    "grey": ("#949CAC", "#CBD0DA"),
}
_RADIUS = SQUARE_WIDTH / sqrt(3)  # from a hexagon's middle to a tip
_HALF = SQUARE_WIDTH / 2
_CORNERS = [
    (-_HALF, -_RADIUS / 2),
    (-_HALF, _RADIUS / 2),
    (0, _RADIUS),
    (_HALF, _RADIUS / 2),
    (_HALF, -_RADIUS / 2),
    (0, -_RADIUS),
]


class Cloth:
    """Each rank lies `lean` to the left of the one below, and tips reach `tip` beyond a rank."""

    def __init__(self, game: BoardGame) -> None:
        rules, self._grid = game.rules, game.grid
        self.weave, self._colour = cloth_of(rules) if is_described(rules) else ("chequered", "")
        self._has_goals = any(
            "connect" in rules[it] for it in rules if it.startswith(("win", "lose"))
        )
        self.lean = self.tip = 0.0
        self.height: float = SQUARE_HEIGHT
        cards = filter(None, map(game.card_on, game.grid.squares))
        if self.weave == "hexagons":
            self.height, self.lean, self.tip = 1.5 * _RADIUS, _HALF, _RADIUS / 4 + 2
        elif "cloth" in rules and not has_deck(rules) and all(map(game.piece, cards)):
            self.height = SQUARE_WIDTH  # only a card needs a longer square

    def draw(self, pen: Pen, inks: Inks, square: int) -> None:
        """Draw a square in play round the origin."""
        grid, weave, half = self._grid, self.weave, self.height / 2
        file, rank = grid.file(square), grid.rank(square)
        fills = inks.squares if inks.outline else _SQUARES.get(self._colour, inks.squares)
        fill = fills[(file + rank) % 2 if weave in ("chequered", "links") else 1]
        if weave == "hexagons":
            pen.shape(_through(range(6)), fill, INK, 0.6)
            return
        edge = inks.outline or SLATE if weave == "plain" else inks.outline
        has_edge = weave not in ("lines", "holes", "frame")
        pen.box(0, 0, SQUARE_WIDTH, self.height, fill, edge if has_edge else fill)
        if weave == "lines":
            pen.line(-_HALF * (file > 0), 0, _HALF * (file < grid.files - 1), 0, INK, 0.7)
            pen.line(0, -half * (rank > 0), 0, half * (rank < grid.ranks - 1), INK, 0.7)
        elif weave == "holes":
            pen.disc(0, 0, 4, NIGHT)
        elif weave == "frame":
            pen.disc(0, 0, 16, WHITE, INK, 0.8)

    def draw_goals(self, pen: Pen, square: int) -> None:
        """Band the sides of a hexagon that are on an edge which a seat must join."""
        grid = self._grid
        file, rank = grid.file(square), grid.rank(square)
        sides = [
            (file == 0, (5, 0, 1), INK),
            (file == grid.files - 1, (2, 3, 4), INK),
            (rank == grid.ranks - 1, (1, 2, 3), WHITE),
            (rank == 0, (4, 5, 0), WHITE),
        ]
        for is_edge, corners, colour in sides if self.lean and self._has_goals else ():
            if is_edge:
                pen.shape(_through(corners), "", INK, 4)
                pen.shape(_through(corners), "", colour, 3)


def _through(corners: range | tuple[int, ...]) -> str:
    return ", ".join(f"{_CORNERS[at][0]} {_CORNERS[at][1]}" for at in corners)

"""The combinations that an action has made, for its caption. Many games have none."""

from __future__ import annotations

from engine.cards import DECK, SUIT, VALUE
from engine.report import FLIPPED, TAKEN, TURNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.combinations import Combinations

    Event = tuple[int, int, int, int]
    Run = tuple[str, range]  # its kind, and its squares


def runs_in(game: BoardGame, finder: Combinations, happened: list[Event]) -> list[Run]:
    """Find the combinations that count. One that mixes the decks must change another card."""
    runs: list[Run] = []
    # A run of one deck is reported whole, and so is sought among the reported cards alone.
    one_deck = finder.tests[0][0] & DECK
    cells, square = bytearray(len(game.cells) if one_deck else game.cells), happened[0][1]
    for kind, at, target, card in happened:
        if kind < TURNED:
            square = target
            cells[square] = card
        elif kind <= FLIPPED and (at != square or kind == TAKEN):
            cells[at] = card ^ DECK if kind == FLIPPED else card
    for step in game.grid.lines:
        for mask, rise in finder.tests if cells[square - step] | cells[square + step] else ():
            first = last = square
            while cells[first - step] & mask == (cells[first] & mask) - rise:
                first -= step
            while cells[last + step] & mask == (cells[last] & mask) + rise:
                last += step
            squares = range(first, last + 1, step)
            if len(squares) >= finder.length and (
                one_deck or [at for at in squares if cells[at] != game.cells[at]]
            ):
                alike = "value" if mask & VALUE else "suit" if mask & SUIT else "line"
                runs.append(("deeds.run" if rise else "deeds." + alike, squares))
    return runs

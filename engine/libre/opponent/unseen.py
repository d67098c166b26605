"""The cards that the mover may not see, which an opponent replaces by a guess."""

from __future__ import annotations

from engine.board import COUNTS
from engine.cards import DECK, FACE, FACE_DOWN, IDENTITY
from engine.game import POSITION_SIZE, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance
    from engine.libre.rules.position import Position


def unseen(game: Position, side: int) -> list[int]:
    """List where in the position a side has cards that the mover may not see."""
    cells, pile = game.cells, game.pile_at[side]
    mine = side == cells[TURN] & game.sided
    count = game.decks[side] and cells[COUNTS + side] - (mine and game.in_hand() > 0)
    places = list(range(pile, pile + count))
    if game.secret and not mine:
        places += [square for square in game.hands[side] if cells[square] & FACE_DOWN]
    for group in (game.squares, _beneath(game)):
        places += [at for at in group if cells[at] & (game.kin | FACE) == FACE | side << 5]
    return places


def disown(game: Position) -> None:
    """Make all the cards of a shared pile Light's. The rules mind no deck, but the terms do."""
    cells, pile = game.cells, game.pile_at[0]
    for group in (game.grid.squares, range(pile, pile + cells[COUNTS]), _beneath(game)):
        for at in group:
            cells[at] &= ~DECK


def conceal(game: Position, chance: Chance) -> list[list[int]]:
    """Deal the unseen cards again, in a way that owes nothing to how they lay. Say where."""
    cells, hidden = game.cells, [unseen(game, side) for side in range(2)]
    for places in hidden:
        cards = sorted([cells[at] & IDENTITY for at in places])
        for index in range(len(places)):
            cells[places[index]] = cells[places[index]] & FACE | cards[index]
    guess_again(cells, hidden, chance)
    return hidden


def guess_again(cells: bytearray, hidden: list[list[int]], chance: Chance) -> None:
    """Shuffle the cards among each side's places."""
    for places in hidden:
        for last in range(len(places) - 1, 0, -1):
            one, other = places[last], places[chance.below(last + 1)]
            difference = (cells[one] ^ cells[other]) & IDENTITY
            cells[one] ^= difference
            cells[other] ^= difference


def _beneath(game: Position) -> range:
    return range(POSITION_SIZE + 1, game.covered.end() if game.covered else 0, 2)

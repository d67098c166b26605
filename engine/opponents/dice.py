"""Caballo Blanco: what each card is worth, and bidding up to that."""

from __future__ import annotations

from array import array

from engine import const
from engine.actions import BID, PASS, ROLL
from engine.opponents.player import Player
from engine.rules.dice import CUSTOMS, HORSE, LOT_COUNT, MOST_POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules import dice

TOKEN = const(256)  # estimates are in fractions of a token, or of a throw

# In how many of the 46,656 throws of the six point dice each total comes up.
_WAYS = (15625, 3125, 3125, 3750, 3750, 4375, 4500, 2000, 1500, 1625, 1025, 1025, 425, 300, 200)
_WAYS += (180, 55, 30, 30, 5, 5, 1)  # type: ignore[assignment]
_THROWS = const(46656)
_STEADY_POOL = const(36)  # above this, only the number of throws depends on the pool
_CERTAIN = const(8192)  # a probability of one


def forecast(pool: int) -> tuple[int, int]:
    """Give the throws that emptying `pool` takes, and the excess paid meanwhile, on average."""
    top = min(pool, _STEADY_POOL)
    throws = (pool - top) * TOKEN * 2 // 7  # a throw averages three and a half points
    # The chance that the pool ever holds each amount, worked out from the top down.
    reached = array("i", bytes(4 * top + 4))
    reached[top] = _CERTAIN * _THROWS
    excess = 0
    for left in range(top, 0, -1):
        fitting = over = 0
        for points in range(1, MOST_POINTS + 1):
            if points > left:
                over += _WAYS[points] * (points - left)
            else:
                fitting += _WAYS[points]
        stay = reached[left] // fitting  # the throws made at this amount
        for points in range(1, min(left, MOST_POINTS + 1)):
            reached[left - points] += stay * _WAYS[points]
        stay //= _CERTAIN // TOKEN
        throws += stay
        excess += stay * over // _THROWS
    return throws, excess


def lot_worth(game: dice.Dice) -> int:
    """Give what the lot on sale would earn from the present pool, in whole tokens."""
    throws, excess = forecast(game.pool())
    horse = throws // 3
    lot = game.lot()
    party = (game.pool() * TOKEN - horse - excess) // 36
    worth = horse if lot == HORSE else excess if lot == CUSTOMS else party * (1 if lot == 4 else 5)
    return max(0, (worth + TOKEN // 2) // TOKEN)


class Dice(Player):
    game: dice.Dice
    most_actions = 0

    def think(self) -> Iterator[int]:
        game = self.game
        self.action = ROLL
        if game.lot() < LOT_COUNT:
            limit = min(lot_worth(game), game.score(self.seat))
            high = game.high_bid()
            self.action = BID + (high + limit + 1) // 2 if limit > high else PASS
            yield 300

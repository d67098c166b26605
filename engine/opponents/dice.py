"""Caballo Blanco: what each card is worth, and bidding up to that."""

from __future__ import annotations

from engine import const
from engine.actions import BID, PASS, ROLL
from engine.opponents import EASY, HARD
from engine.rules.dice import CUSTOMS, HORSE, LOT_COUNT, MOST_POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.chance import Chance
    from engine.rules import dice

UNIT = const(256)  # estimates count in these parts of a token, or of a throw

# In how many of the throws of the six point dice each total comes up.
# fmt: off
_WAYS = (
    15625, 3125, 3125, 3750, 3750, 4375, 4500, 2000, 1500, 1625, 1025,
    1025, 425, 300, 200, 180, 55, 30, 30, 5, 5, 1,
)
# fmt: on
_THROWS = const(46656)
_FINE = const(32)  # parts of a `UNIT`, against rounding: the most that keeps to small ints
_STEADY_POOL = const(42)  # a larger pool only adds throws, at three and a half points each
_WHIMS = (0, 20, 8, 4)  # from `normal` up: how far a limit strays, in hundredths

# What only `hard` thinks of.
_STILL_TO_PAY = (50, 40, 8, 4, 0)  # by lot: the prices that usually swell the pool from then on
_LATE_LOSSES = const(13)  # of all throwers once the pool is small, when customs does not throw


def forecast(pool: int) -> tuple[int, int]:
    """Give the throws that emptying `pool` takes and the excess paid meanwhile, on average."""
    if not pool:  # with no ante: it takes a throw with no points, and all others are excess
        return UNIT * _THROWS // _WAYS[0], UNIT * _THROWS // _WAYS[0] * 7 // 2
    top = min(pool, _STEADY_POOL)
    throws = (pool - top) * UNIT * _FINE * 2 // 7
    # From the top down, the chance that the pool ever holds each amount.
    reached = [0] * top + [UNIT * _FINE * _THROWS]
    # With `left` in the pool, `fitting` throws change it, and the others exceed it by `over`.
    fitting, over, excess = _THROWS - _WAYS[0], 0, 0
    for left in range(max(top, MOST_POINTS), 0, -1):
        if left < MOST_POINTS:
            fitting -= _WAYS[left + 1]
            over += _THROWS - _WAYS[0] - fitting
        if left <= top:
            made = (reached[left] + fitting // 2) // fitting  # throws, at this amount
            for points in range(1, min(left, MOST_POINTS + 1)):
                reached[left - points] += made * _WAYS[points]
            throws += made
            excess += made * (over * 4 * UNIT // _THROWS) // (4 * UNIT)
    return throws // _FINE, excess // _FINE


def earnings(game: dice.Dice, pool: int) -> int:
    """Give what the lot on sale would earn the mover if the throws began with `pool`, in `UNIT`s.

    That is what it collects, counting what its holder is spared from paying.
    """
    throws, excess = forecast(pool)
    blanks = throws * 343 // 1024  # with no points: 15,625 in 46,656
    # Of those, 11 in 36 show a symbol. For the rest, `all_blank` says how many seats pay.
    payers = game.seats if game.all_blank == "everyone" else game.all_blank == "thrower"
    fines = blanks * (11 + 25 * payers) // 36
    lot, seats = game.lot(), game.seats
    # A seat's share of the excess. The holder of customs is a party at times, but never throws.
    share = (25 * excess // (seats - 1) + 11 * excess // seats) // 36
    if lot == HORSE:
        return fines - fines // seats + share if game.holders_exempt else fines
    if lot == CUSTOMS:
        if not game.holders_exempt:
            return excess
        return excess if game.exempt(game.turn()) else excess - share + fines // seats
    takings = pool * UNIT - (0 if game.exempt(game.turn()) else excess + blanks)
    return takings * (1 if lot == LOT_COUNT - 1 else 5) // 36


def lot_worth(game: dice.Dice) -> int:
    """Give what the lot on sale would earn the mover from the present pool, in whole tokens."""
    return max(0, earnings(game, game.pool()) + UNIT // 2) // UNIT


class Dice:
    """Does for `Opponent` what a `Player` does on a board."""

    level: int
    chance: Chance

    def __init__(self, game: dice.Dice) -> None:
        self.game = game

    def begin(self, game: dice.Dice) -> int:
        self.game = game  # a thought takes one slice and tries nothing out, so it needs no copy
        return game.lot() * game.seats + game.turn()  # a bidder keeps one mind about a lot

    def think(self) -> Iterator[int]:
        game = self.game
        if game.lot() == LOT_COUNT:
            self.action = ROLL
            return
        high, limit = game.high_bid(), min(self._limit(), game.score(game.turn()))
        # Going part of the way spares people an auction that creeps up by ones.
        self.action = BID + high + (limit - high + 2) // 3 if limit > high else PASS
        self.positions = 1
        yield 200

    def _limit(self) -> int:
        game = self.game
        if self.level == EASY:
            return lot_worth(game) * (25 + self.chance.below(125)) // 100
        hard = self.level >= HARD
        worth = earnings(game, game.pool() + hard * _STILL_TO_PAY[game.lot()])
        if hard and game.lot() == CUSTOMS:
            worth += UNIT * _LATE_LOSSES // (game.seats - 1)
        # Equal bidders would otherwise share out the cards alike in every game.
        whim = _WHIMS[self.level]
        worth += worth * (self.chance.below(2 * whim + 1) - whim) // 100
        return (worth + self.chance.below(UNIT)) // UNIT

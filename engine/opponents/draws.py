"""Whether the computer accepts a draw: only if neither the score nor its search favours it."""

from __future__ import annotations

from engine import const
from engine.actions import action_buffer
from engine.game import TURN
from engine.opponents import Opponent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Game

_LEVEL = const(30)  # an outlook within this favours nobody: a card is worth about 100
_MOST_FORCED = const(8)


def declines(game: Game, seat: int, seed: int) -> Generator[None, None, bool]:
    """Have `hard` search for whoever is to move, past any actions that leave no choice."""
    if is_ahead(game, seat):
        return True
    game = _past_forced(game)
    if game.reason():
        return game.winners() == 1 << seat
    opponent = Opponent(game)
    yield from opponent.think(game, "hard", seed)
    return (opponent.outlook if game.turn() == seat else -opponent.outlook) > _LEVEL


def _past_forced(game: Game) -> Game:
    """Give `game`, or a copy of it that is further on."""
    actions, twin = action_buffer(game.most_actions), game
    for _ in range(_MOST_FORCED):
        if twin.legal(actions) != 1 or twin.shows_hidden(actions[0]):
            break
        twin = game.copy() if twin is game else twin
        twin.apply(actions[0])
    return twin


def is_ahead(game: Game, seat: int) -> bool:
    """Say whether `seat`, one of two, has the better score or threatens to win at once."""
    lead = game.score(seat) - game.score(1 - seat)
    return (lead < 0 if game.lower_wins else lead > 0) or _threatens(game, seat)


def _threatens(game: Game, seat: int) -> bool:
    """Try only what both can see: the answer must not tell of a card still to be drawn."""
    if game.piles or not game.grid:
        return False
    twin, actions = game.copy(), action_buffer(game.most_actions)
    twin.cells[TURN] = seat
    position = bytes(twin.cells)
    for index in range(twin.legal(actions)):
        if not twin.shows_hidden(actions[index]):
            twin.apply(actions[index])
            if twin.winners() == 1 << seat:
                return True
            twin.cells[:] = position
    return False

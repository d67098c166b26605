"""What the players of all board games share: a table of their own to try actions on."""

from __future__ import annotations

from struct import pack_into

from engine import const
from engine.actions import action_buffer
from engine.board import TURNS
from engine.game import REASON, TURN, WINNERS
from engine.opponents import HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.chance import Chance

WIN = const(16000)  # the rating of an action that wins at once
DECIDED = const(15000)  # a line worth more than this ends in a win
_OPENING = const(8)  # turns, after each run of which `freedom` halves
_WHIMS = (60, 30, 3, 3)  # by level, however late

# How `hindsight` can weigh one of a player's actions against another.
PLAYED_ON = const(0)  # by the score a few actions later, which serves any player
RATED = const(1)  # by its `rate`
SEARCHED = const(2)  # by the `outlook` of its search

_formats: dict[int, str] = {}  # for `struct`, by the size of a position


def copy(target: bytearray, position: bytearray) -> None:
    """Do as `target[:] = position`, which would allocate the slice."""
    pack_into(_formats[len(position)], target, 0, position)


class Player:
    """A game adds the generator `think`, which yields the work that it has just done.

    Once it has set `action` to its best so far, it is cut short when the level's allowance ends.
    """

    weighing = PLAYED_ON
    freedom = 32  # at the start, actions whose worths are within this are about as good

    # A player that shares its work with a search tells it these.
    applying: int  # the work of an action that may end the game
    hidden: list[list[int]]  # where in the position each side's cards are only guessed

    # `Opponent` sets these before each `think`.
    level: int
    chance: Chance
    action: int
    positions: int
    outlook: int  # what the line of `action` is worth, where there is a search

    def __init__(self, game: BoardGame, most_actions: int) -> None:
        self.game: BoardGame = game.copy()  # type: ignore[assignment]  # a copy keeps its class
        self.game.grid = game.grid  # it never changes, so one is enough
        self.position = bytearray(len(game.cells))  # the one to think about
        _formats[len(game.cells)] = str(len(game.cells)) + "s"
        self.actions = action_buffer(most_actions)

    def begin(self, game: BoardGame) -> int:
        """Take in the position. Give a number that all can see, to vary `chance` by."""
        copy(self.position, game.cells)
        copy(self.game.cells, game.cells)
        self.seat = game.cells[TURN]
        return game.word(TURNS)

    def whim(self) -> int:
        """Give what chance adds to an action's worth, so that no two seeds play alike."""
        fading = min(self.game.word(TURNS) // _OPENING, 3)
        freedom = self.freedom >> fading if self.level >= HARD else 0
        return self.chance.below(max(_WHIMS[self.level], freedom))

    def outcome(self, action: int, position: bytearray) -> int:
        """Give `WIN`, `-WIN` or 0 for `action` in `position`, which is on the table and stays."""
        cells = self.game.cells
        self.game.apply(action)
        winners = cells[REASON] and cells[WINNERS]
        copy(cells, position)
        return winners and (WIN if winners >> cells[TURN] & 1 else -WIN)

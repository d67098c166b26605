"""What a deep search asks of a game for two with no chance. The tests hold each to the rules."""

from __future__ import annotations

from array import array

from engine import const
from engine.grid import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.rules.game import Libre

ROOM = const(250)  # for the actions of every position along a line
MOST_LISTED = const(64)  # for one position


class Miniature:
    """It plays on the squares of `game`, and keeps nothing else of that up to date.

    A worth is the mover's, and a card is worth about 100. All add what they do to `work`, in
    units of about 4 microseconds on a board.
    """

    freedom: int  # as a `Player` has it
    seat: int
    forced: bool  # whether the actions last listed left no real choice
    expert: bool  # whether to follow what is forced past the horizon

    def __init__(self, game: Libre) -> None:
        self.game, self.cells = game, game.cells
        self.actions = array("H", range(ROOM))
        self.work = self.worth = self.shift = self.token = 0
        # A position's code is the sum of its cards, each times the salt of its square.
        self.salts = array("i", range(CELLS))
        salt = 1234567
        for square in range(CELLS):
            self.salts[square] = salt = salt * 75 % 4194301

    def survey(self) -> Iterator[int]:
        """Take in the position of `game`, and set `worth`."""
        raise NotImplementedError

    def expand(self, first: int, left: int, worth: int, floor: int, limit: int) -> int:
        """List in `actions`, from `first`, what is worth trying with `left` plies to go.

        Give where the list ends. If it is empty, set `worth` from the one given, which is what the
        gains so far add up to; `WIN` is a win with the next action, and `-WIN` a game now lost.
        """
        raise NotImplementedError

    def make(self, action: int) -> int:
        """Give what the mover gains. Set `seat`, the code's `shift` and a `token` for `unmake`."""
        raise NotImplementedError

    def unmake(self, action: int, token: int) -> None:
        """Take an action back. `seat` is its maker again."""
        raise NotImplementedError

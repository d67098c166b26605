"""The one interface of every game. Saves, the referee and the search know only this."""

from __future__ import annotations

from engine import const
from engine.actions import MOST_ACTIONS, PASS
from engine.libre.endings import ENDINGS
from engine.seats import seat_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from engine.chance import Chance
    from engine.grid import Grid
    from engine.report import Report

    Rules = dict[str, str]  # every key of a variant, with its value as a clean file writes it

# A position is one bytearray: the family's own bytes, then these three. Saves hold it as it is.
# A family that needs more room adds it at the end.
TURN = const(205)
REASON = const(206)
WINNERS = const(207)
POSITION_SIZE = const(208)

# Saves hold an index into this, so new reasons go at the end.
_SHARED_REASONS = (
    "",
    "exit",
    "king",
    "cross",
    "no-cards",
    "empty-pile",
    "piles-empty",
    "all-face-up",
    "all-moved",
    "passes",
    "quiet-limit",
    "turn-limit",
    "pool-taken",
    "resigned",
    "agreed",
)
REASONS = _SHARED_REASONS + ENDINGS


# Where a board has several families in one file, the build writes in here which file each is in.
GUEST_FAMILIES: dict[str, str] = {}


def family_class(package: str, rules: Rules) -> type:
    """Import a family's class: `place paths` is `Paths`, in `paths`. `package` ends in a dot."""
    module = rules["family"].split()[-1]
    name, path = module[0].upper() + module[1:], package + module
    found: type = getattr(__import__(GUEST_FAMILIES.get(path, path), None, None, (name,)), name)
    return found


def new_game(rules: Rules) -> Game:
    """Make an undealt game of the family that `rules` name."""
    game: Game = family_class("engine.rules.", rules)(rules)
    return game


class Game:
    """Rules and a position. Seats count from 0. Listing and applying actions allocate nothing."""

    most_actions = MOST_ACTIONS  # that can be legal at once
    grid: Grid | None = None  # its board, if it has one
    owned = False  # whether each seat owns a deck
    piles = 0  # of cards still to be drawn
    score_decides = True  # false where only some other feat wins, such as taking a king
    lower_wins = False  # whether the best score is the lowest
    reasons: tuple[str, ...] = _SHARED_REASONS  # for which it may end

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.seats = seat_count(rules)
        self.cells = bytearray(POSITION_SIZE)
        self.report: Report | None = None

    def deal(self, chance: Chance) -> None:
        """Set out the start, on a game that is new."""
        raise NotImplementedError

    def turn(self) -> int:
        """Give the seat to act; once the game is over, the seat that acted last."""
        return self.cells[TURN]

    def legal(self, actions: array[int]) -> int:
        """Write the legal actions into `actions`, and give their number."""
        if self.cells[REASON]:
            return 0
        count = self._list(actions)
        if not count:
            actions[0] = PASS
        return count or 1

    def resolve(self, action: int, chance: Chance) -> int:
        """Let chance settle its part of `action`, which gives what `apply` takes."""
        return action

    def apply(self, action: int) -> None:
        """Make a legal, resolved action. `report`, if there is one, then says what happened."""
        if self.report:
            self.report.count = 0
        self._act(action)

    def preview(self, action: int) -> None:
        """Do as `apply`, but let no hidden card decide the report, the scores or the result."""
        self.apply(action)

    def why_not(self, action: int) -> str:
        """Give a word for why an action that is not legal is refused."""
        raise NotImplementedError

    def shows_hidden(self, action: int) -> bool:
        """Say whether a seat sees a new card or throw because of `action`."""
        return False

    def score(self, seat: int) -> int:
        raise NotImplementedError

    def reason(self) -> str:
        """Give a word for why the game ended, or "" while it goes on."""
        return self.reasons[self.cells[REASON]]

    def winners(self) -> int:
        """Give a bit for each seat that won. None set, in a game that is over, is a draw."""
        return self.cells[WINNERS]

    def end(self, reason: str, winners: int) -> None:
        self.cells[REASON] = self.reasons.index(reason)
        self.cells[WINNERS] = winners

    def copy(self) -> Game:
        """Make an independent game, without a report. To reuse one, assign to `cells[:]`."""
        twin = type(self)(self.rules)
        twin.cells[:] = self.cells
        return twin

    def _list(self, actions: array[int]) -> int:
        """Do as `legal`, but give 0 where the mover can only pass."""
        raise NotImplementedError

    def _act(self, action: int) -> None:
        raise NotImplementedError

    def _standing(self, seat: int) -> int:
        """Give the number by which seats are ranked at the end."""
        return self.score(seat)

    def _end_on_score(self, reason: str) -> None:
        best, winners = self._standing(0), 1
        for seat in range(1, self.seats):
            standing = self._standing(seat)
            if standing > best:
                best, winners = standing, 0
            if standing == best:
                winners |= 1 << seat
        all_tie = self.seats > 1 and winners == (1 << self.seats) - 1
        self.end(reason, 0 if all_tie else winners)

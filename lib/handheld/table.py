"""A sitting: the rules, who plays, the tally, and the match that they are playing."""

from __future__ import annotations

from engine import const
from handheld.memory import Borrowed
from handheld.overlays import DEALER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Rules
    from engine.match import Match

HUMAN = "human"
MASTER = "master"
PLAYERS = (HUMAN, "easy", "normal", "hard", MASTER)
NAME_SIZE = const(3)  # letters: what the panel has room for

NOBODY = const(-1)

_UNDO_REACH = const(50)


def game_id(rules: Rules) -> str:
    """Give what a table and results are kept by. All but a built-in game bring an `id`."""
    return rules.get("id") or rules.get("based_on", "")


class Table:
    """`players` are in their seats of the first game. `ranked` tables count in the progress.

    `tally` has each player's wins. It comes from the table before, so it may list more players.
    """

    names = ""  # `NAME_SIZE` letters or spaces for each player
    helped = False  # by a hint or an undo, in this game
    crowned = False  # whether the champion of its match has been announced
    follows = ""  # the game whose match it goes on with, when it is new
    uncounted: tuple[Any, ...] = ()  # all that counting a result changed, to take it back
    holder = NOBODY  # the seat that has the handheld, where two people have secret hands
    present_size = 220  # of `data`, the bytes before its undo

    def __init__(self, rules: Rules, players: list[str], ranked: bool) -> None:
        self.rules = rules
        self.players = players
        self.ranked = ranked
        self.regulars: list[str] = []  # the real `players`, while a reviewed game is played on
        self.tally = [0] * len(players)
        self.draws = 0
        self.series: list[int] = []  # a match of several games, as `handheld.series` reads it
        self.rematches = 0
        self.seed = 0
        self.over = False
        self.match: Match | None = None
        self.data = b""  # the match, while it is not in memory

    def to_saved(self) -> list[Any]:
        """Saves hold these in this order, so a new value goes at the end."""
        return [
            self.rules,
            self.players,
            self.ranked,
            self.tally,
            self.draws,
            self.series,
            self.rematches,
            self.seed,
            self.over,
            self.names,
            self.helped,
            self.crowned,
            self.regulars,
        ]

    def player(self, seat: int) -> int:
        """Give who sits in `seat`: each rematch moves everyone one seat on."""
        return (seat - self.rematches) % len(self.players)

    def level(self, seat: int) -> str:
        return self.players[self.player(seat)]

    def deal(self, seed: int) -> None:
        self.seed = seed
        self.players, self.regulars = self.regulars or self.players, []
        self.uncounted = ()
        self.over = self.helped = self.crowned = False
        self.match = None
        self.data = b""

    def is_begun(self) -> bool:
        return bool(self.match.played if self.match else any(self.data[:4]))

    def open(self) -> Match:
        """Give the match, dealing it or bringing it back into memory."""
        if not self.match:
            from engine.match import Match

            with Borrowed(DEALER):
                match = Match(self.rules, self.seed, _UNDO_REACH)
            if self.data:
                match.load(self.data)
            self.match, self.holder = match, NOBODY
            self.data = b""
        return self.match

    def is_in_other_hands(self) -> bool:
        """Say whether two people have secret hands, and the one to play lacks the handheld."""
        game, secret = self.open().game, "hand" in self.rules and self.players.count(HUMAN) > 1
        return secret and self.holder != game.turn() and not game.reason()

    def release(self) -> None:
        """Keep the match as bytes only, so that its code can be dropped."""
        if self.match:
            self.present_size = sum(map(len, self.snapshot(False)))
            self.data = b"".join(self.snapshot(True))
            self.match = None

    def snapshot(self, with_undo: bool) -> list[bytes]:
        if self.match:
            return self.match.pieces(with_undo)
        return [self.data if with_undo else self.data[: self.present_size]]

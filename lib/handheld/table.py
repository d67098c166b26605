"""A sitting: the rules, who plays, the tally, and the match that they are playing."""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Rules
    from engine.match import Match

HUMAN = "human"
PLAYERS = (HUMAN, "easy", "normal", "hard")

_UNDO_REACH = const(50)


def default_settings() -> dict[str, Any]:
    """`results` has wins and losses against each level, for each game that has been explained."""
    return {
        "language": "",
        "brightness": 3,
        "lights": 1,
        "sound": 1,
        "speed": 1,
        "turn": 0,
        "worth": 0,
        "crashed": 0,
        "game": "",
        "players": [HUMAN] * 8,
        "results": {},
    }


class Table:
    """`players` are in their seats of the first game. `ranked` tables count in the results."""

    def __init__(self, rules: Rules, players: list[str], ranked: bool) -> None:
        self.rules = rules
        self.players = players
        self.ranked = ranked
        self.tally = [0] * len(players)
        self.rematches = 0
        self.seed = 0
        self.over = False
        self.match: Match | None = None
        self._data = b""  # the match while it is not in memory

    @staticmethod
    def from_saved(saved: dict[str, Any], data: bytes) -> Table:
        table = Table(saved["rules"], saved["players"], saved["ranked"])
        table.tally = saved["tally"]
        table.rematches = saved["rematches"]
        table.seed = int(saved["seed"])
        table.over = saved["over"]
        table._data = data
        return table

    def to_saved(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "players": self.players,
            "ranked": self.ranked,
            "tally": self.tally,
            "rematches": self.rematches,
            "seed": self.seed,
            "over": self.over,
        }

    def player(self, seat: int) -> int:
        """Give who sits in `seat`: each rematch moves everyone one seat on."""
        return (seat - self.rematches) % len(self.players)

    def level(self, seat: int) -> str:
        return self.players[self.player(seat)]

    def deal(self, seed: int) -> None:
        self.seed = seed
        self.over = False
        self.match = None
        self._data = b""

    def open(self) -> Match:
        """Give the match, dealing it or bringing it back into memory."""
        if not self.match:
            from engine.match import Match

            match = Match(self.rules, self.seed, _UNDO_REACH)
            if self._data:
                match.load(self._data)
            self.match = match
            self._data = b""
        return self.match

    def release(self) -> None:
        """Keep the match as bytes only, so that its code can be dropped."""
        self._data = b"".join(self.snapshot(True))
        self.match = None

    def snapshot(self, with_undo: bool) -> list[bytes]:
        return self.match.pieces(with_undo) if self.match else [self._data]

    def settle(self, results: dict[str, list[int]]) -> None:
        """Count a game that has just ended."""
        self.over = True
        winners = self.open().game.winners()
        human_won = False
        for seat in range(len(self.players)):
            if winners >> seat & 1:
                self.tally[self.player(seat)] += 1
                human_won = human_won or self.level(seat) == HUMAN
        strongest = max(PLAYERS.index(player) for player in self.players)
        if self.ranked and winners and strongest and self.players.count(HUMAN) == 1:
            counts = results.setdefault(self.rules["based_on"], [0] * 6)
            at = 2 * strongest - (2 if human_won else 1)
            counts[at] = min(counts[at] + 1, 999)

"""A game with its history: the rules, a seed and the actions, for undo, records and saves."""

from __future__ import annotations

import struct
from array import array

from engine import const
from engine.actions import ROLL, THROWN, action_buffer
from engine.board import QUIET
from engine.chance import Chance
from engine.game import POSITION_SIZE, REASON, new_game
from engine.report import Report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game, Rules

_SPAN = const(25)  # actions from one checkpoint to the next: the most that an undo replays
_GENERATOR = const(8)  # bytes, which follow the position in a checkpoint
_LONGEST_OPENING = const(400)  # bytes
_THEN_THE_OPENING = b"\xff\xff"  # in a save, where it can be no action


class IllegalActionError(ValueError):
    """`args[0]` is the rules' word for the reason."""


class Match:
    """Keeps at least `reach` actions for undo, in bounded memory; all of them if it is None.

    `start` is a game already set out, to play in place of the deal.
    """

    def __init__(
        self, rules: Rules, seed: int, reach: int | None = None, start: Game | None = None
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.game = start or new_game(rules)
        self.report = self.game.report = Report()  # of the last action
        self.legal = action_buffer(self.game.most_actions)  # `legal_count` fills it
        self.played = 0
        self._count = -1  # of legal actions, until they are listed
        self._reach = reach
        self._chance = Chance(seed)
        if not start:
            self.game.deal(self._chance)
        # The resolved actions since the oldest checkpoint, and the seat that made each.
        self.history = array("H")
        self.movers = bytearray()
        self.opening = b""  # all the actions before those, for a review; or none, if too many
        self._checkpoints = [self._checkpoint()]

    def legal_count(self) -> int:
        """Count the legal actions, which are then the first entries of `legal`."""
        if self._count < 0:
            self._count = self.game.legal(self.legal)
        return self._count

    def allows(self, action: int) -> bool:
        legal = self.legal
        for index in range(self.legal_count()):  # noqa: SIM110 (a generator would allocate)
            if legal[index] == action:
                return True
        return False

    def refusal(self, action: int) -> str:
        """Give the rules' word for why `action` is not legal, or "" if it is."""
        asked = ROLL if action >= THROWN else action
        return "" if self.allows(asked) else self.game.why_not(asked)

    def play(self, action: int) -> None:
        """Make an action. `THROWN` plus faces is a roll whose outcome is forced."""
        refusal = self.refusal(action)
        if refusal:
            raise IllegalActionError(refusal)
        self._advance(action)

    def end(self, reason: str, winners: int) -> None:
        """End the game by resignation or agreement."""
        self.game.end(reason, winners)
        self._count = -1

    def undo(self, count: int = 1) -> None:
        """Take back `count` actions. The generator goes back too, so nothing is rerolled."""
        kept = len(self.history) - count
        if count < 0 or kept < 0:
            raise ValueError(f"cannot take back {count} of {len(self.history)} actions")
        # Replaying at least one action brings back its report, and so the last move.
        checkpoint = max(kept - 1, 0) // _SPAN
        # All at once, so that a shortage of memory leaves a history that `settle` can go by.
        self.history, self.movers, self._checkpoints = (
            self.history[:kept],
            self.movers[:kept],
            self._checkpoints[: checkpoint + 1],
        )
        self.played -= count
        self._restore(self._checkpoints[-1])
        for index in range(checkpoint * _SPAN, kept):
            self.game.apply(self.game.resolve(self.history[index], self._chance))

    def settle(self) -> None:
        """Make the position follow from the history again, after work that was cut short."""
        self.game.report = self.report
        if self.game.reason() not in ("resigned", "agreed"):  # which no action brings about
            self.undo(0)

    def look_back(self, index: int) -> None:
        """Set the game's cells, and nothing else, to what they were at an index of `history`."""
        game, checkpoint = self.game, max(index - 1, 0) // _SPAN
        game.cells[:] = self._checkpoints[checkpoint][:-_GENERATOR]
        report, game.report = game.report, None
        for earlier in range(checkpoint * _SPAN, index):
            game.apply(self.history[earlier])
        game.report = report

    def to_bytes(self, with_undo: bool = True) -> bytes:
        return b"".join(self.pieces(with_undo))

    def pieces(self, with_undo: bool = True) -> list[bytes]:
        """Give the count of actions, the present, the oldest checkpoint and the actions since.

        They come apart, because a crowded heap may have no room for them in one.
        """
        present = [struct.pack("<I", self.played), bytes(self.game.cells), self._chance.state()]
        if not with_undo:
            return present
        present += [self._checkpoints[0], bytes(self.history)]  # little-endian, as all chips
        return present + [_THEN_THE_OPENING, self.opening] if self.opening else present

    def load(self, data: bytes) -> None:
        """Go on from `to_bytes` of a match with the same rules."""
        size = len(self.game.cells) + _GENERATOR
        oldest_at, actions_at = 4 + size, 4 + 2 * size
        present = data[4:oldest_at]
        if len(data) >= actions_at:
            self._restore(data[oldest_at:actions_at])
            self._forget()
            for at in range(actions_at, len(data), 2):
                if data[at + 1] == _THEN_THE_OPENING[1]:
                    self.opening = data[at + 2 :]
                    break
                self._advance(data[at] | data[at + 1] << 8)
        if not self.game.reason():  # a resignation or an agreed draw is no action
            self.game.cells[REASON:POSITION_SIZE] = present[REASON:POSITION_SIZE]
        # Saves from before 2.0 count more turns as quiet, which need not cost them their history.
        self.game.cells[QUIET : QUIET + 2] = present[QUIET : QUIET + 2]
        # The present is the authority: a replay differs after a corrected rule.
        if self._checkpoint() != present:
            self._restore(present)
            self._forget()
        self.played = struct.unpack_from("<I", data)[0]

    def _advance(self, action: int) -> None:
        history = self.history
        if len(history) == _SPAN * len(self._checkpoints):
            self._checkpoints.append(self._checkpoint())
            if self._reach is not None and len(history) - _SPAN >= self._reach:
                whole = len(self.opening) == 2 * (self.played - len(history)) < _LONGEST_OPENING
                opening = self.opening + bytes(history[:_SPAN]) if whole else b""
                history, self.movers = history[_SPAN:], self.movers[_SPAN:]
                self.history, self.opening = history, opening
                self._checkpoints.pop(0)
        self.movers.append(self.game.turn())
        action = self.game.resolve(action, self._chance)
        self.game.apply(action)
        history.append(action)
        self.played += 1
        self._count = -1

    def _checkpoint(self) -> bytes:
        return bytes(self.game.cells) + self._chance.state()

    def _restore(self, checkpoint: bytes) -> None:
        self.game.cells[:] = checkpoint[:-_GENERATOR]
        self._chance.restore(checkpoint[-_GENERATOR:])
        self.report.count = 0
        self._count = -1

    def _forget(self) -> None:
        """Make the present the oldest checkpoint, the furthest that undo reaches."""
        self.opening = b""
        self.history = array("H")
        self.movers = bytearray()
        self._checkpoints = [self._checkpoint()]

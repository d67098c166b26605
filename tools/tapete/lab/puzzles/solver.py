"""Exhaustive search: whether a position is a puzzle, and how each try at it is answered."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from engine.actions import PASS, TARGET, action_buffer
from engine.board import BENEATH, COUNTS, PILES, BoardGame
from engine.cards import IDENTITY, deck
from engine.game import REASON, TURN, WINNERS
from engine.variant.games import is_described

ANY_OTHER = 0  # in a script, in place of an action
_MOST_EXCEPTIONS = 8  # wrong tries in one turn that need an answer of their own

_buffer = action_buffer()


def legal(game: BoardGame) -> list[int]:
    return _buffer[: game.legal(_buffer)].tolist()


class TooHardError(Exception):
    """A search has tried as many actions as it may."""


def forced_action(game: BoardGame) -> int:
    """Give the only way to go on with a turn that has begun, or 0."""
    actions = legal(game) if game.mid_turn() else []
    return actions[0] if len(actions) == 1 else 0


def play(game: BoardGame, action: int) -> None:
    """Make an action, and the rest of its turn as long as that leaves no choice."""
    while action:
        game.apply(action)
        action = forced_action(game)


@contextmanager
def after(game: BoardGame, action: int) -> Iterator[None]:
    position = bytes(game.cells)
    play(game, action)
    yield
    game.cells[:] = position


def gains(game: BoardGame) -> dict[int, int]:
    """Give what each legal action adds to the mover's score."""
    seat, position = game.turn(), bytes(game.cells)
    before, gained = game.score(seat), {}
    for action in legal(game):
        play(game, action)
        gained[action] = game.score(seat) - before
        game.cells[:] = position
    return gained


def take_script(game: BoardGame, count: int) -> list[int] | None:
    """Give the one action that gains `count`, if every other gains less."""
    enough = [(action, gain) for action, gain in gains(game).items() if gain >= count]
    return [enough[0][0]] if len(enough) == 1 and enough[0][1] == count else None


class WinSearch:
    """Searches for a forced win by the mover of a game of two seats, and leaves it as it was."""

    def __init__(self, game: BoardGame, most_tries: float = math.inf) -> None:
        self.game = game
        self.tries, self._most_tries = 0, most_tries
        self._is_libre = is_described(game.rules)
        self.seat = game.turn()
        self._crossing = game.rules.get("goal") == "cross"
        self._parry = [0] * 4  # by turns left, the defence that last worked: it often works again

    def script(self, turns: int) -> list[int] | None:
        """Give the script of a win in `turns` and no fewer, if only one action starts it.

        Its line has one right action in every turn but the last, so no other needs a defence.
        """
        if turns > 1 and self.winning(turns - 1, 1):
            return None
        first = self.winning(turns, 2)
        if len(first) != 1 or (turns > 1 and not self._needs_no_luck(turns, first)):
            return None
        return self._last_turn() if turns == 1 else self._line(turns, first[0])

    def winning(self, turns: int, enough: int) -> list[int]:
        """List the actions that force a win within `turns`, until there are `enough`."""
        game, cells = self.game, self.game.cells
        if self._crossing and cells[COUNTS + self.seat] - game.score(self.seat) > turns:
            return []
        position, found = bytes(cells), []
        for action in legal(game):
            target = action & TARGET
            if turns == 1 and target and not (cells[target] or self._crossing or self._is_libre):
                continue  # only an exit or a capture can win
            won = self._wins_with(action, turns)
            cells[:] = position
            if won:
                found.append(action)
                if len(found) == enough:
                    break
        return found

    def _wins_with(self, action: int, turns: int) -> bool:
        game, self.tries = self.game, self.tries + 1
        if self.tries > self._most_tries:
            raise TooHardError
        play(game, action)
        if game.cells[REASON]:
            return self._won()
        if game.mid_turn():
            return bool(self.winning(turns, 1))
        return turns > 1 and not self._can_hold(turns - 1)

    def _last_turn(self) -> list[int]:
        """Give the choices of a turn that wins, or none."""
        for action in self.winning(1, 1):
            with after(self.game, action):
                return [action] if self.game.reason() else [action, *self._last_turn()]
        return []

    def decoys(self, turns: int) -> int:
        """Count the wrong actions that would win within `turns`, if the defender stood still."""
        game, threats = self.game, 0
        for action in legal(game):
            with after(game, action):
                if turns > 1 and not (game.reason() or game.mid_turn()):
                    if self._is_libre:  # where a pass may lose
                        game.cells[TURN] = self.seat
                    else:
                        game.apply(PASS)
                    threats += bool(self.winning(turns - 1, 1))
        return max(threats - 1, 0)

    def _won(self) -> bool:
        return self.game.cells[WINNERS] == 1 << self.seat

    def _holds(self, reply: int, turns: int) -> bool:
        """Say whether the defender's `reply` leaves no win within `turns`."""
        cells = self.game.cells
        position = bytes(cells)
        play(self.game, reply)
        if cells[REASON]:
            lost = self._won()
        elif cells[TURN] == self.seat:
            lost = bool(self.winning(turns, 1))
        else:
            lost = not self._can_hold(turns)
        cells[:] = position
        return not lost

    def _can_hold(self, turns: int) -> bool:
        for reply in sorted(legal(self.game), key=self._parry[turns].__ne__):
            if self._holds(reply, turns):
                self._parry[turns] = reply
                return True
        return False

    def _needs_no_luck(self, turns: int, first: list[int]) -> bool:
        """Say whether the answer is the same whatever the defender draws, of all cards unseen."""
        game, cells = self.game, self.game.cells
        if self._is_libre or not game.piles:
            return True
        position, pile = bytes(cells), PILES + 1 - cells[TURN]
        seen = {card & IDENTITY for square in game.grid.squares for card in game.stack(square)}
        same = True
        for card in deck(1 - self.seat, game.values):
            if same and card & IDENTITY not in seen:
                cells[pile], cells[BENEATH + (card & IDENTITY)] = card, 0
                same = self.winning(turns, 2) == first
                cells[:] = position
        return same

    def _line(self, turns: int, right: int) -> list[int] | None:
        game = self.game
        with after(game, right):
            defence = None if game.mid_turn() else self._defence(turns - 1, right)
        refutations = defence and self._refutations(turns - 1, right)
        if not (defence and refutations):
            return None
        return [right, defence[0], *refutations, *defence[1:]]

    def _defence(self, turns: int, attack: int) -> list[int] | None:
        """Give a reply that holds out for all of `turns`, and then the script that follows it."""
        game = self.game
        for reply in sorted(legal(game), key=lambda reply: self._dullness(reply, attack)):
            with after(game, reply):
                if game.reason() or game.mid_turn():
                    continue
                rest = self._last_turn() if turns == 1 else self.script(turns)
            if rest:
                return [reply, *rest]
        return None

    def _dullness(self, reply: int, attack: int) -> tuple[int, int]:
        """Rank a reply as a person would: a win, then a capture, then what lands nearest."""
        game, grid = self.game, self.game.grid
        square, target = attack & TARGET, reply & TARGET
        with after(game, reply):
            if game.winners() == 2 >> self.seat:
                return 0, 0
            if reply != PASS and game.cells[square] >> 5 & 1 != self.seat and target == square:
                return 1, 0
        files, ranks = grid.file(square) - grid.file(target), grid.rank(square) - grid.rank(target)
        return 2, files * files + ranks * ranks

    def _refutations(self, turns: int, right: int) -> list[int] | None:
        """Give pairs of a wrong action and its answer. The commonest answer is for `ANY_OTHER`."""
        game, answers = self.game, {}
        for wrong in legal(game):
            if wrong != right:
                with after(game, wrong):
                    if game.mid_turn() and not game.reason():
                        return None  # a record has no room for the rest of that turn
                    if not game.reason():
                        answers[wrong] = self._best_parries(turns, wrong)
        if not all(answers.values()):
            return None
        votes = Counter(reply for replies in answers.values() for reply in replies)
        usual = max(votes, key=votes.__getitem__, default=PASS)
        exceptions = [(wrong, it[0]) for wrong, it in answers.items() if usual not in it]
        if len(exceptions) > _MOST_EXCEPTIONS:
            return None
        return [action for pair in exceptions for action in pair] + [ANY_OTHER, usual]

    def _is_whole_turn(self, action: int) -> bool:
        with after(self.game, action):
            return bool(self.game.reason()) or not self.game.mid_turn()

    def _best_parries(self, turns: int, wrong: int) -> list[int]:
        """List the replies that refute `wrong`; only those that win or capture it, if any do."""
        ranked = sorted((self._dullness(reply, wrong), reply) for reply in legal(self.game))
        best, parries = 2, []
        for (kind, _), reply in ranked:
            if kind <= best and self._is_whole_turn(reply) and self._holds(reply, turns):
                best = kind
                parries.append(reply)
        return parries

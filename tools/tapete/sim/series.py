"""A series of games, on any number of cores. Each game depends only on its own seed."""

import multiprocessing
import random
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import psutil
from tqdm import tqdm

from engine.board import TURNS, BoardGame
from engine.match import Match
from engine.opponents import LEVELS, Opponent

PLAYERS = (*LEVELS, "random")
YARDSTICK = "mcts"  # OpenSpiel's bot, which only the strength table seats


@dataclass(frozen=True)
class Result:
    """One game. The first player sat in seat `shift`, and the others followed round the table."""

    winners: tuple[int, ...]  # seats, from 0; none in a draw
    reason: str
    turns: int
    shift: int


@dataclass(frozen=True)
class Series:
    rules: dict[str, str]
    players: Sequence[str]
    games: int
    seed: int = 0
    rotate: bool = False  # whether everyone moves one seat on after each game

    def play(self, jobs: int | None = None, label: str = "") -> list[Result]:
        """Play every game, with a progress bar if standard error is a terminal."""
        results = self._results(min(jobs or self.games, cores(), self.games))
        return list(tqdm(results, label, self.games, leave=False, unit="game", disable=None))

    def play_one(self, number: int) -> Result:
        # Hashed, so that series with neighbouring seeds have no game in common.
        seed = random.Random(f"{self.seed} {number}").getrandbits(30)
        match = Match(self.rules, seed, reach=0)
        game = match.game
        shift = number % game.seats if self.rotate else 0
        choosers = {name: _chooser(name, match) for name in self.players}
        while not game.reason():
            match.play(choosers[self.players[game.turn() - shift]]())
        return Result(
            winners=tuple(seat for seat in range(game.seats) if game.winners() >> seat & 1),
            reason=game.reason(),
            turns=game.word(TURNS) if isinstance(game, BoardGame) else match.played,
            shift=shift,
        )

    def _results(self, jobs: int) -> Iterator[Result]:
        if jobs == 1:
            yield from map(self.play_one, range(self.games))
            return
        # Only this process answers Ctrl-C, and leaving the block ends the workers.
        # Spawned, as a forked worker inherits signal handlers that can keep it from ending.
        context = multiprocessing.get_context("spawn")
        with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            batch = min(1 + self.games // (50 * jobs), 50)
            yield from pool.imap(self.play_one, range(self.games), batch)


def cores() -> int:
    """Count the cores that this process may use."""
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):  # macOS has none
        return len(process.cpu_affinity() or ()) or 1
    return psutil.cpu_count() or 1


def _chooser(name: str, match: Match) -> Callable[[], int]:
    """Give a function that chooses the mover's action in `match` as the player `name` would."""
    if name == "random":
        chance = random.Random(match.seed)
        return lambda: match.legal[chance.randrange(match.legal_count())]
    if name == YARDSTICK:
        from tapete.sim.yardstick import mcts_chooser  # needs an optional dependency

        return mcts_chooser(match)
    opponent = Opponent(match.game)

    def choose() -> int:
        for _ in opponent.think(match.game, name, match.seed):
            pass
        return opponent.action

    return choose

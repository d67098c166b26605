"""A variant tried out by computers, and what its author should be told."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from statistics import median

from tqdm import tqdm

from engine.board import TURNS, BoardGame
from engine.game import Game
from engine.match import Match
from engine.opponents import Opponent
from tapete.lab.sim.series import Series
from tapete.lab.sim.summary import first_players_score
from tapete.words import Words

LEVEL = "normal"  # random play draws most games of 3 and 4, which people do not

# Bounded by a count, so that the verdict is the same on every computer.
_FEWEST_GAMES, _MOST_GAMES, _ENOUGH_ACTIONS = 10, 40, 1500
_NEARLY_ALWAYS = 0.9
_AT_ONCE = 2  # turns for each seat

# The same bounds for `hard` against `random`, which stops as soon as skill has shown.
_FEWEST_DUELS, _MOST_DUELS, _ENOUGH_DUEL_ACTIONS = 10, 80, 10_000
_CLEARLY = 2.75  # standard errors above an equal share


@dataclass
class Trial:
    wins: list[int]  # by seat; a shared win counts for each
    draws: int = 0
    turns: list[int] = field(default_factory=list)  # by game; in Caballo Blanco, the throws
    skill_shows: bool = True

    @property
    def usual_turns(self) -> int:
        return round(median(self.turns))


def try_out(rules: dict[str, str], words: Words) -> Trial:
    """Play the games, with a count of them if standard error is a terminal."""
    match = Match(rules, 0)
    seats = range(match.game.seats)
    trial, opponent, actions = Trial([0 for _ in seats]), Opponent(match.game), 0
    for seed in _counted(_MOST_GAMES, words["playing"]):
        match = Match(rules, seed)
        game, throws = match.game, 0
        while not game.reason():
            for _ in opponent.think(game, LEVEL, seed):
                pass
            throws += game.shows_hidden(opponent.action)
            match.play(opponent.action)
        trial.turns.append(game.word(TURNS) if isinstance(game, BoardGame) else throws)
        trial.draws += not game.winners()
        for seat in seats:
            trial.wins[seat] += game.winners() >> seat & 1
        actions += match.played
        if len(trial.turns) >= _FEWEST_GAMES and actions >= _ENOUGH_ACTIONS:
            break
    trial.skill_shows = _skill_shows(rules, match.game, words["duelling"])
    return trial


def _counted(most: int, label: str) -> Iterable[int]:
    """There is no bar, as the games usually stop well short of `most`."""
    shape = "{desc}: {n} [{elapsed}]"
    return tqdm(range(most), label, leave=False, bar_format=shape, disable=None, miniters=1)


def _skill_shows(rules: dict[str, str], game: Game, label: str) -> bool:
    """Say whether `hard` does clearly better than `random`: in each seat, or alone on each deal."""
    sides = max(game.seats, 2)
    skilled = Series(rules, ["hard"] + ["random"] * (game.seats - 1), _MOST_DUELS, rotate=True)
    sign = -1 if game.lower_wins else 1
    won, actions = 0.0, 0
    for number in _counted(_MOST_DUELS, label):
        result, games = skilled.play_one(number), number + 1
        if game.seats > 1:
            won += first_players_score(skilled, [result])
        else:
            blind = Series(rules, ["random"], _MOST_DUELS).play_one(number)
            ours, theirs = ((it.winners, sign * it.scores[0]) for it in (result, blind))
            won += 0.5 if ours == theirs else ours > theirs
        actions += result.actions
        if games >= _FEWEST_DUELS and not games % sides:
            if won - games / sides > _CLEARLY * sqrt(games * (sides - 1)) / sides:
                return True
            if actions >= _ENOUGH_DUEL_ACTIONS:
                break
    return False


def warnings(trial: Trial, words: Words) -> list[str]:
    """Say what makes a variant a poor game, though it plays."""
    found, games = [], len(trial.turns)
    if len(trial.wins) > 1 and trial.draws >= _NEARLY_ALWAYS * games:
        found.append(words["drawn"].format(trial.draws, games))
    if trial.usual_turns <= _AT_ONCE * len(trial.wins):
        found.append(words["short"].format(trial.usual_turns))
    most = max(trial.wins)
    if len(trial.wins) > 1 and most >= _NEARLY_ALWAYS * games > sorted(trial.wins)[-2]:
        found.append(words["lopsided"].format(trial.wins.index(most) + 1, most, games))
    if not trial.skill_shows:
        found.append(words["no-skill"])
    return found

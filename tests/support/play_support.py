"""Seeded random play, and what an opponent makes of a game."""

import random

from engine.match import Match
from tapete.games import BUILTINS, load_rules
from tapete.lab.sim.series import Series
from tapete.lab.sim.summary import first_players_score

BOARD_GAMES = [game for game in BUILTINS.ids if "board" in load_rules(game)]


def random_action(match, chance):
    return match.legal[chance.randrange(match.legal_count())]


def random_play(match, seed):
    """Yield each action just before it is made."""
    chance = random.Random(seed)
    while not match.game.reason():
        action = random_action(match, chance)
        yield action
        match.play(action)


def positions(rules, seed):
    """Yield the same game at each action of a random match."""
    match = Match(rules, seed)
    for _ in random_play(match, seed):
        yield match.game


def every_position(rules, seed):
    return [game.copy() for game in positions(rules, seed)]


def think(opponent, game, level, seed):
    for _ in opponent.think(game, level, seed):
        pass
    return opponent.action


def share(rules, players, games, rotate=True):
    """Give the first player's share of the points."""
    series = Series(rules, players, games, rotate=rotate)
    return first_players_score(series, series.play(jobs=1))

"""The computer cannot be learnt by heart, never passes over a win, and holds out when lost."""

import pytest

from engine.match import Match
from engine.notation import action_text
from engine.opponents import LEVELS, choose
from libre_support import accepted_files, sample
from lookahead_support import after, legal, winning
from play_support import every_position
from tapete.games import load_rules

_SEEDS = range(1, 9)


def replies_that_repeat(rules, seat, turns):
    """Count the seeds with which `hard` answers a line just as it did with seed 0."""
    match, line = Match(rules, 0), []
    while len(line) < turns and match.legal_count():
        game = match.game
        line.append((game.copy(), choose(game, "hard", 0)))
        match.play(line[-1][1])
    own = [(game, action) for game, action in line if game.turn() == seat]
    return sum(all(choose(game, "hard", seed) == it for game, it in own) for seed in _SEEDS)


_WITHOUT_CHANCE = """caen-cuatro damas damas-espanolas reversi ajedrez-chico zorro halma hex
go-captura konane contagio brandubh amazonas"""


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", _WITHOUT_CHANCE.split())
def test_a_line_seldom_meets_the_same_replies_from_another_seed(name, seat):
    assert replies_that_repeat(load_rules(name), seat, 20) <= len(_SEEDS) // 4


@pytest.mark.parametrize("name", ["juego-01", "juego-02", "juego-05", "juego-09", "juego-10"])
def test_nor_does_it_from_the_same_deal(name):
    assert replies_that_repeat(load_rules(name), 1, 20) <= len(_SEEDS) // 4


def test_the_line_that_always_won_drop_four_no_longer_does():
    wins = 0
    for seed in range(12):
        match = Match(load_rules("caen-cuatro"), seed)
        for file in [
            "d",
            "e",
            "f",
            "d",
            "c",
            "g",
            "d",
            "e",
            "d",
            "e",
            "c",
            "c",
            "g",
            "g",
            "a",
            "f",
            "f",
            "a",
            "a",
            "b",
        ]:
            drops = [it for it in legal(match.game) if action_text(match.game, it)[0] == file]
            if drops:
                match.play(drops[0])
            if not drops or match.game.reason():
                break
            match.play(choose(match.game, "hard", seed))
        wins += match.game.winners() == 1
    assert wins <= 3


def test_no_level_passes_over_a_win_in_any_file():
    chances = 0
    for number, (text, rules) in enumerate(accepted_files(23, 60)):
        rules |= {"turn_limit": str(min(int(rules["turn_limit"]), 40))}
        for game in every_position(rules, number)[-2:] if rules["players"] != "1" else ():
            seen = not any(map(game.shows_hidden, legal(game))) and not any(game.decks)
            if seen and not game.backs and (wins := winning(game)):
                chances += 1
                assert all(choose(game, level, number) in wins for level in LEVELS), text
    assert chances > 5


def lasts(game, loser, most):
    """Give the plies in which `loser` loses if both play their best; or more than `most`."""
    if game.reason() or not most:
        return 0 if game.winners() == 2 >> loser else 99
    found = 0 if game.turn() == loser else 99
    for action in legal(game):
        if game.turn() == loser:
            found = max(found, 1 + lasts(after(game, action), loser, most - 1))
        else:
            found = min(found, 1 + lasts(after(game, action), loser, min(most, found) - 1))
        if found in (1, 100) and (found == 100) == (game.turn() == loser):
            break
    return found


@pytest.mark.parametrize("name", ["drop-three", "clobber"])
def test_hard_takes_the_longest_way_when_it_is_lost(name):
    choices = 0
    for seed in range(12):
        for game in every_position(sample(name), seed)[-4:]:
            seat = game.turn()
            if 2 < lasts(game, seat, 4) < 99:
                ways = {it: lasts(after(game, it), seat, 3) for it in legal(game)}
                choices += len(set(ways.values())) > 1
                assert ways[choose(game, "hard", seed)] == max(ways.values())
    assert choices

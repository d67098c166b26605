"""Libre games against OpenSpiel's own, move by move. It needs the `yardstick` extra."""

import random
import re

import pytest

from standin_support import unavailable

try:
    import pyspiel
except ImportError:
    unavailable("OpenSpiel is not installed: it is in the `yardstick` extra")

from engine.actions import PASS
from engine.match import Match
from libre_support import legal, play, sample
from tapete.games import load_rules
from tapete.lab.sim.libre_spiel import COUNTERPARTS, Twin
from tapete.lab.sim.yardstick import SpielGame

GAMES = 6
# Where OpenSpiel calls a draw by a rule of its own: 40 quiet moves, or a position seen before.
OWN_DRAWS = ("draughts", "lines-of-action")


@pytest.mark.parametrize("name", COUNTERPARTS)
def test_the_same_actions_turns_and_winner(name):
    rules, decided = sample(name, quiet_limit="1000"), 0
    for seed in range(GAMES):
        chance, match = random.Random(seed), Match(rules, seed)
        twin, game = Twin(name, match), match.game
        while not twin.state.is_terminal():
            ours = sorted(match.legal[: match.legal_count()])
            assert ours == sorted(twin.actions()), (seed, match.played)
            assert game.turn() == twin.state.current_player()
            twin.play(chance.choice(ours))
        if name in OWN_DRAWS and not twin.winners():
            continue
        while not game.reason():
            twin.play(PASS)
        assert game.winners() == twin.winners(), seed
        decided += game.winners() > 0
    assert decided >= GAMES // 3


def offered(state):
    return {state.action_to_string(it): it for it in state.legal_actions()}


def assert_the_same_winner(match, state):
    assert match.game.winners() == sum(1 << at for at, it in enumerate(state.returns()) if it > 0)


@pytest.mark.parametrize("seed", range(GAMES))
def test_hex_with_the_swap(seed):
    """OpenSpiel's board is ours upside down, so its swap mirrors in our other diagonal.

    That gives our position turned half round, which is the same game.
    """
    chance, match = random.Random(seed), Match(load_rules("hex"), seed)
    state = pyspiel.load_game("hex(board_size=7,swap=true)").new_initial_state()
    swapped = False

    def ours(name):
        if name == "swap":
            return name
        file, rank = ord(name[0]) - ord("a"), 7 - int(name[1])
        file, rank = (6 - file, 6 - rank) if swapped else (file, rank)
        return "abcdefg"[file] + str(rank + 1)

    while not state.is_terminal():
        theirs = {ours(name): action for name, action in offered(state).items()}
        assert legal(match).split() == sorted(theirs)
        name = "swap" if "swap" in theirs and seed else chance.choice(sorted(theirs))
        swapped = swapped or name == "swap"
        state.apply_action(theirs[name])
        play(match, name)
    assert_the_same_winner(match, state)


@pytest.mark.parametrize("seed", range(3 * GAMES))
def test_go_up_to_its_first_capture(seed):
    chance, match = random.Random(seed), Match(load_rules("go-captura"), seed)
    state = pyspiel.load_game("go(board_size=7)").new_initial_state()
    while not match.game.reason():
        theirs = {name[2:]: it for name, it in offered(state).items() if "PASS" not in name}
        assert legal(match).split() == sorted(theirs)
        name = chance.choice(sorted(theirs))
        state.apply_action(theirs[name])
        play(match, name)
        stones = sum(map(str(state).partition("\n")[2].count, "XO"))
        assert match.played - stones == match.game.taken(0) + match.game.taken(1)
    assert match.game.reason() == "taken"


@pytest.mark.parametrize("seed", range(GAMES))
def test_amazons(seed):
    """OpenSpiel has an action for the square that a piece leaves, and counts ranks downward."""
    chance, match = random.Random(seed), Match(load_rules("amazonas"), seed)
    state = pyspiel.load_game("amazons(board_size=8)").new_initial_state()

    def squares(state):
        found = ((re.findall(r"\d+", name), it) for name, it in offered(state).items())
        return {"abcdefgh"[int(file) - 1] + str(9 - int(rank)): it for (rank, file), it in found}

    while not state.is_terminal():
        theirs = {name: [it] for name, it in squares(state).items()}
        if not match.game.mid_turn():
            theirs = {
                f"{source}-{target}": [first, second]
                for source, first in squares(state).items()
                for target, second in squares(state.child(first)).items()
            }
        assert legal(match).split() == sorted(theirs)
        name = chance.choice(sorted(theirs))
        for action in theirs[name]:
            state.apply_action(action)
        play(match, name)
    assert_the_same_winner(match, state)


@pytest.mark.parametrize("must", ["yes", "no"])
def test_openspiel_accepts_a_libre_game_as_one_of_its_own(must):
    game = SpielGame(Match(sample("draughts", must=must), 1).game)
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False, mask_test=False)


def test_the_bot_beats_random_play():
    wins = 0
    for seed in range(10):
        chance, match = random.Random(seed), Match(sample("drop-four"), seed)
        twin = Twin("drop-four", match)
        bot = twin.mcts_chooser(200, seed)
        while not match.game.reason():
            twin.play(bot() if match.game.turn() else chance.choice(list(twin.actions())))
        wins += match.game.winners() == 0b10
    assert wins >= 9

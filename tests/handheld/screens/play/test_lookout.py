"""The warning that the rival could win at once, in games that need a search for it."""

import pytest

from engine.actions import action_buffer
from engine.chance import Chance
from engine.libre.opponent.unseen import conceal
from engine.match import Match
from handheld.families.libre.lookout import LibreLookout
from handheld_support import act, run, variant_on, words
from libre_support import accepted_files, started
from play_support import random_play

WARNING = "could win at once"
THREE = "based_on = libre\nboard = 5x2\nrank_1 = O O . . .\npile = 5\nwin = line 3\n"


def danger(game):
    lookout, before = LibreLookout(game), bytes(game.cells)
    for _ in lookout.search(action_buffer(game.most_actions)):
        assert game.cells == before
    assert game.cells == before
    return game.grid.name(lookout.square) if lookout.square else ""


@pytest.mark.parametrize(
    ("start", "keys", "square"),
    [
        ("O O . X", {"pile": 1, "win": "line 3"}, "c1"),
        ("O . . X", {"pile": 2, "win": "line 3"}, ""),
        ("O . . X", {"pile": 2, "win": "line 3", "turn": "place, place"}, "b1"),
        ("O X . X .", {"move": "jump side again", "lose": "left 0"}, "a1"),
        (
            "O . . X",
            {"dice": "1-3", "turn": "roll, move", "move": "thrown side", "win": "taken 1"},
            "a1",
        ),
        (
            "O . . X",
            {"dice": "1-2", "turn": "roll, move", "move": "thrown side", "win": "taken 1"},
            "",
        ),
        ("O . . O", {"pile": 1, "win": "line 4", "score": "cards", "turn_limit": 1}, ""),
    ],
)
def test_worked_dangers(start, keys, square):
    assert danger(started(start, **keys).game) == square


def test_it_goes_only_by_what_the_mover_may_see():
    found = 0
    for seed, (text, rules) in enumerate(accepted_files(13, 150)):
        match = Match(rules | {"turn_limit": "9"}, seed)
        hides = match.game.seats > 1 and any(match.game.decks) and "turn" not in rules
        for _ in random_play(match, seed) if hides and match.game.most_actions < 300 else ():
            other = match.game.copy()
            conceal(other, Chance(seed))
            square = danger(match.game)
            assert square == danger(other), text
            found += bool(square)
    assert found > 5


def test_the_player_is_warned_until_the_danger_is_met_and_it_costs_no_medal(tmp_path):
    machine = variant_on(tmp_path, THREE, seats="human,hard")

    def script(pilot):
        assert WARNING in words(machine)
        yield from act(pilot, "c1")
        assert WARNING not in words(machine)
        assert not pilot.app.profile.table.helped

    run(machine, script)

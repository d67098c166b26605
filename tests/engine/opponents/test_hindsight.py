"""A finished game is replayed from what its match keeps, and `hard` finds where it was lost."""

import random

import pytest

from engine.match import Match
from engine.notation import action_text, read_action
from engine.opponents.hindsight import Hindsight
from engine.replay import Replay
from play_support import BOARD_GAMES, random_action
from tapete.games import BUILTINS, load_rules
from tapete.referee.position import set_out


def played(game, most, options=None):
    """Give a match with the handheld's reach, and every position that it has been in."""
    match, dice = Match(load_rules(game, options), 1, 50), random.Random(1)
    positions = [bytes(match.game.cells)]
    while not match.game.reason() and match.played < most:
        match.play(random_action(match, dice))
        positions.append(bytes(match.game.cells))
    return match, positions


@pytest.mark.parametrize("game", [*BOARD_GAMES, *BUILTINS.shelf_ids()])
def test_a_saved_match_of_up_to_275_actions_is_replayed_whole_in_any_order(game):
    match, positions = played(game, 275)
    resumed = Match(match.rules, match.seed, 50)
    resumed.load(match.to_bytes())
    replay = Replay(resumed)
    assert (replay.forgotten, len(replay.actions)) == (0, match.played)
    for step in random.Random(0).choices(range(len(positions)), k=12):
        replay.seek(step)
        assert replay.game.cells == positions[step]


def test_a_longer_match_keeps_its_end_and_undo_keeps_the_opening():
    match, positions = played("juego-05", 276, {"steps": "any"})
    replay = Replay(match)
    assert (match.played, replay.forgotten) == (276, 225)
    assert replay.game.cells == positions[225]
    match, positions = played("juego-05", 130)
    match.undo(40)
    replay = Replay(match)
    replay.seek(90)
    assert (replay.forgotten, replay.game.cells) == (0, positions[90])


def verdict(game, position, actions):
    rules = load_rules(game)
    match = Match(rules, 0, start=set_out(rules, position))
    for action in actions.split():
        match.play(read_action(match.game, action))
    hindsight = Hindsight(Replay(match), 0, 0)
    for _ in hindsight.search(match.played - 1):
        pass
    return hindsight.step, hindsight.step >= 0 and action_text(match.game, hindsight.better)


def test_it_names_the_last_turn_that_could_have_saved_the_game():
    board = {"c2": ["6R"], "h2": ["2G"], "d4": ["4r"]}
    actions = "h2-h3 d4-d3 h3-h4 d3-e2 h4-h5 e2-e1 h5-h6 e1-out"
    assert verdict("juego-01", {"board": board}, actions) == (2, "c2-d3")


def test_a_game_that_was_lost_from_the_start_has_no_such_turn():
    board = {"h2": ["2G"], "d2": ["4r"]}
    assert verdict("juego-01", {"board": board}, "h2-h3 d2-d1 h3-h4 d1-out")[0] == -1


def test_in_a_game_of_scores_it_names_the_greatest_chance_missed():
    board = {f"{file}1": [f"{value}R"] for value, file in enumerate("abcd", 1)}
    position = {"board": board, "piles": [["8G", "8B"], ["1y", "2y"]]}
    assert verdict("juego-04", position, "h8 e1 h7 a8") == (0, "e1")
    board = {"c6": ["3R"], "d6": ["4R"], "c2": ["5R"], "g7": ["8r"]}
    assert verdict("juego-10", {"board": board}, "c2-a8 g7-a1") == (0, "c2-e6")


@pytest.mark.parametrize("game", [*BOARD_GAMES, *BUILTINS.shelf_ids()])
def test_its_better_action_is_legal_and_another_and_the_match_is_left_alone(game):
    match, positions = played(game, 6)
    replay = Replay(match)
    hindsight = Hindsight(replay, 0, match.seed)
    for _ in hindsight.search(match.played - 1):
        pass
    assert match.game.cells == positions[-1]
    if hindsight.step >= 0:
        assert hindsight.better != replay.actions[hindsight.step]
        match.undo(match.played - hindsight.step)
        assert (match.game.turn(), match.refusal(hindsight.better)) == (0, "")

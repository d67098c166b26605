"""A finished game is replayed from what its match keeps, and `hard` finds where it was lost."""

import random

import pytest

from engine.chart import LOST_HEIGHT, blank_chart, mark_proof, turning_points
from engine.match import Match
from engine.notation import action_text, read_action
from engine.opponents import choose
from engine.opponents.hindsight import Hindsight
from engine.proof import last_hope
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


def charted(match, seat=0):
    """Give the chart of a review that has done all its work, and the thoughts to its first fall."""
    replay = Replay(match)
    chart = finish(blank_chart(replay, seat))
    finish(Hindsight(replay, seat, match.seed, chart).find_a_fall())
    early = sum(map(bool, chart[1])), turning_points(chart)
    mark_proof(chart, *finish(last_hope(replay, seat)))
    finish(Hindsight(replay, seat, match.seed, chart).fill_in(len(chart[1])))
    return chart, early


def finish(task):
    try:
        while True:
            next(task)
    except StopIteration as end:
        return end.value


def verdict(game, position, actions):
    rules = load_rules(game)
    match = Match(rules, 0, start=set_out(rules, position))
    for action in actions.split():
        match.play(read_action(match.game, action))
    (steps, _, costs, betters), _ = charted(match)
    worst = costs.index(max(costs))
    return (steps[worst], action_text(match.game, betters[worst])) if any(costs) else (-1, "")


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
    chart, _ = charted(match)
    assert match.game.cells == positions[-1]
    assert all(chart[1])
    for at in reversed(turning_points(chart)):
        step, better = chart[0][at], chart[3][at]
        assert better != match.history[step]
        match.undo(match.played - step)
        assert (match.game.turn(), better and match.refusal(better)) in ((0, ""), (0, 0))


@pytest.mark.parametrize("game", ["caen-cuatro", "reversi", "hex", "juego-01"])
def test_a_first_turning_point_takes_few_thoughts_and_the_graph_ends_as_the_game_did(game):
    match = Match(load_rules(game), 1, 50)
    while not match.game.reason():
        match.play(choose(match.game, "hard" if match.game.turn() else "easy", 1))
    chart, (thoughts, points) = charted(match)
    assert (match.game.winners(), chart[1][-1]) == (2, LOST_HEIGHT)
    assert thoughts <= 7
    assert points
    assert 2 <= len(turning_points(chart)) <= 3

"""The computer accepts a draw only if its own search does not favour it."""

import pytest

from engine.match import Match
from engine.notation import read_action
from engine.opponents.draws import declines
from tapete.games import load_rules
from tapete.referee.position import set_out


def answer(game, seat):
    position, search = bytes(game.cells), declines(game, seat, 0)
    try:
        while True:
            next(search)
    except StopIteration as end:
        is_declined = end.value
    assert game.cells == position
    return is_declined


def after(game, actions):
    match = Match(load_rules(game), 0)
    for action in actions.split():
        match.play(read_action(match.game, action))
    return match.game


@pytest.mark.parametrize("actions", ["a1 d1 g1 e1 a2 c1", "a1 d1 g1 e1 a2"])
def test_it_plays_on_with_an_open_three_made_or_to_come_and_its_rival_would_not(actions):
    game = after("caen-cuatro", actions)
    assert (answer(game, 1), answer(game, 0)) == (True, False)


@pytest.mark.parametrize("game", ["damas", "reversi", "ajedrez-chico"])
def test_it_accepts_at_an_even_start(game):
    assert not answer(after(game, ""), 1)


def test_it_sees_past_a_forced_capture_that_loses_two():
    board = {"c3": ["1R"], "f6": ["1R"], "a1": ["1R"], "d4": ["1r"], "g7": ["1r"], "h8": ["1r"]}
    game = set_out(load_rules("damas"), {"board": board | {"d6": ["1r"], "c7": ["1r"]}})
    assert answer(game, 1)

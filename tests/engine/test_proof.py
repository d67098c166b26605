"""The review says "lost it here" only where an exact solution agrees, and misses no late loss."""

import random

import pytest

from engine.match import Match
from engine.notation import action_text, read_action
from engine.proof import last_hope
from engine.replay import Replay
from libre_support import described, sample
from play_support import random_action
from tapete.games import load_rules

REVERSI = """c4 c5 c6 b5 f6 e3 a5 e6 c3 b6 f3 f5 g5 b4 c7 h5 f2 c2 a4 c8 d2 e7 d7 d3 e8 f7 d8 b3 h4
b7 a8 d1 b2 f4 h6 a3 d6 a6 g6 f8 c1 g3 g4 e1 g7 h7 e2 h3 b8 a7 a2 b1 f1 g2 h2 g1 g8 h1 pass h8 pass
a1"""
SMALL = {
    "tic-tac-toe": sample("tic-tac-toe"),
    "drop-three": described(board="4x3", pile=6, place="drop", win="line 3"),
    "hex": described(board="3x3", pile=5, neighbours=6, win="connect"),
    "pawns": described(
        board="3x4",
        rank_1="XXX",
        rank_4="OOO",
        move="step ahead empty, step slant taking",
        win="reach",
        lose="stuck",
    ),
    "walls": described(
        board="3x3",
        rank_1="X",
        rank_3=". . O",
        move="step any empty",
        block="step any",
        turn="move, block",
        lose="stuck",
    ),
}


def is_lost(match, seat, known):
    """Solve the position outright, by plain recursion."""
    game, position = match.game, bytes(match.game.cells)
    if game.reason():
        return game.winners() == 2 >> seat
    if (position, seat) not in known:

        def after(action):
            game.cells[:] = position
            game.apply(action)
            return is_lost(match, seat, known)

        judge = all if game.turn() == seat else any
        known[position, seat] = judge(map(after, match.legal[: game.legal(match.legal)]))
        game.cells[:] = position
    return known[position, seat]


def lost_game(rules, seed):
    """Give a random game, its positions and its loser; or None for a draw."""
    match, dice = Match(rules, seed, 300), random.Random(seed)
    positions = [bytes(match.game.cells)]
    while not match.game.reason():
        match.play(random_action(match, dice))
        positions.append(bytes(match.game.cells))
    return (match, positions, match.game.winners() & 1) if match.game.winners() else None


def reviewed(match, seat):
    """Give the step and the saving action, which is 0 if nothing is proved."""
    search = last_hope(Replay(match), seat)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value


def solver(rules):
    scratch, known = Match(rules, 0), {}

    def solve(position, seat, *actions):
        scratch.game.cells[:] = position
        for action in actions:
            scratch.game.apply(action)
        return is_lost(scratch, seat, known)

    return solve


@pytest.mark.parametrize("name", SMALL)
def test_what_is_called_proved_is_so(name):
    solve, proofs = solver(SMALL[name]), 0
    for match, positions, loser in filter(None, (lost_game(SMALL[name], it) for it in range(25))):
        step, saving = reviewed(match, loser)
        assert all(solve(it, loser) for it in positions[step + 1 :])
        if saving:
            proofs += 1
            assert not solve(positions[step], loser, saving)
    assert proofs >= 8


def test_a_losing_move_in_the_last_six_actions_of_reversi_is_never_missed():
    rules = load_rules("reversi")
    solve, late = solver(rules), 0
    for match, positions, loser in filter(None, (lost_game(rules, it) for it in range(60))):
        steps = range(len(positions) - 2, len(positions) - 8, -1)
        losing = next((it for it in steps if not solve(positions[it], loser)), None)
        if losing is not None:
            late += 1
            step, saving = reviewed(match, loser)
            assert (step, bool(saving)) == (losing, True)
    assert late >= 10


def test_on_the_full_board_it_blames_the_move_that_lost_and_not_the_one_before():
    match = Match(load_rules("reversi"), 0, 300)
    for action in REVERSI.split():
        match.play(read_action(match.game, action))
    (step, saving), actions = reviewed(match, 0), Replay(match).actions
    assert (action_text(match.game, actions[step]), bool(saving)) == ("h2", True)


def test_nothing_is_proved_where_cards_are_drawn():
    match, _, loser = lost_game(load_rules("cascada"), 1)
    assert reviewed(match, loser) == (match.played - 1, 0)

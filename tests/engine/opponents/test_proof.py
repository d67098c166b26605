"""The review says "lost it here" only where an exact solution agrees, and misses no late loss."""

import random

import pytest

from engine.match import Match
from engine.notation import action_text, read_action
from engine.opponents.hindsight import Hindsight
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
    hindsight = Hindsight(Replay(match), seat, match.seed)
    for _ in hindsight.search():
        pass
    return hindsight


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
        found = reviewed(match, loser)
        if found.proved:
            proofs += 1
            assert not solve(positions[found.step], loser, found.better)
            assert all(solve(it, loser) for it in positions[found.step + 1 :])
    assert proofs >= 8


def test_a_losing_move_in_the_last_six_actions_of_reversi_is_never_missed():
    start = {"rank_5": "", "rank_4": "", "rank_3": ". X O", "rank_2": ". O X"}
    rules = load_rules("reversi", {"board": "4x4", **start})
    solve, late = solver(rules), 0
    for match, positions, loser in filter(None, (lost_game(rules, it) for it in range(60))):
        steps = range(len(positions) - 2, len(positions) - 8, -1)
        last_hope = next((it for it in steps if not solve(positions[it], loser)), None)
        if last_hope is not None:
            late += 1
            found = reviewed(match, loser)
            assert (found.proved, found.step) == (True, last_hope)
    assert late >= 10


def test_on_the_full_board_it_blames_the_move_that_lost_and_not_the_one_before():
    match = Match(load_rules("reversi"), 0, 300)
    for action in REVERSI.split():
        match.play(read_action(match.game, action))
    found, actions = reviewed(match, 0), Replay(match).actions
    assert (found.proved, action_text(match.game, actions[found.step])) == (True, "h2")


def test_nothing_is_proved_where_cards_are_drawn():
    match, _, loser = lost_game(load_rules("cascada"), 1)
    assert not reviewed(match, loser).proved

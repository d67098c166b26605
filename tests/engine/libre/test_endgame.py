"""Where every move takes a neighbour, `hard` plays the end exactly."""

import random
from functools import cache

import pytest

from engine.match import Match
from engine.opponents import Opponent, choose
from libre_support import described, sample
from lookahead_support import after, legal

_CLOBBER = {"move": "step straight taking", "lose": "stuck"}
FILES = {
    "clobber": (sample("clobber"), 14),
    "all eight ways": (
        described("X O X O / O X O X / X O X O", move="step any taking", lose="stuck"),
        4,
    ),
    "round a hole": (described("X O X O X / O X - X O / X O X O X", **_CLOBBER), 3),
}


def solver(game):
    """Give a function of a position: the plies to its end, which are odd if the mover wins."""
    table = game.copy()

    @cache
    def solved(board):
        lengths = []
        for action in legal(table) if not table.reason() else ():
            position = bytes(table.cells)
            table.apply(action)
            lengths.append(1 + solved(key(table)))
            table.cells[:] = position
        return min((it for it in lengths if it % 2), default=max(lengths, default=0))

    def key(game):
        return bytes(game.cells[square] for square in game.squares), game.turn()

    def plies(game):
        table.cells[:] = game.cells
        return solved(key(game))

    return plies


@pytest.mark.parametrize("name", FILES)
def test_hard_keeps_a_win_and_draws_out_a_loss(name):
    (rules, turns), traps, ways = FILES[name], 0, 0
    for seed in range(30):
        game, chance = Match(rules, seed).game, random.Random(seed)
        for _ in range(turns):
            if not game.reason():
                game.apply(chance.choice(legal(game)))
        if game.reason():
            continue
        plies = solver(game)
        lengths = {it: 1 + plies(after(game, it)) for it in legal(game)}
        chosen = lengths[choose(game, "hard", seed)]
        if plies(game) % 2:
            assert chosen % 2
            traps += not all(it % 2 for it in lengths.values())
        else:
            assert chosen == plies(game)
            ways += len(set(lengths.values())) > 1
    assert traps
    assert ways


@pytest.mark.parametrize(
    "change",
    [
        {"move": "step straight"},
        {"move": "step ahead side taking"},
        {"move": "slide straight taking"},
        {"move": "1 step straight taking"},
        {"move_2": "step diagonal taking"},
        {"capture": "value"},
        {"effect": "flip touching"},
        {"lose": "stuck, left 3"},
        {"safe": "c3"},
    ],
)
def test_a_file_with_any_other_rule_is_searched_by_its_rules(change):
    def search(rules):
        return type(Opponent(Match(rules, 0).game)._player._search).__name__

    assert (search(sample("clobber")), search(sample("clobber") | change)) == ("Endgame", "Search")

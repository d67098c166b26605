"""Which cards `hard` counts as having a clear run to their goal."""

import pytest

from engine.cards import named
from engine.notation import read_square
from engine.opponents import Opponent
from tapete.games import load_rules
from tapete.referee.position import set_out


def position(board, turn=1):
    stacks = {it[:2]: [it[3:]] for it in board.split()}
    return set_out(load_rules("juego-01"), {"board": stacks, "turn": turn})


def lead(game):
    opponent = Opponent(game)
    for _ in opponent.think(game, "hard", 0):
        pass
    opponent._player.begin(game)
    return opponent._player.runners.lead()


@pytest.mark.parametrize(
    ("wall", "is_clear"),
    [
        ("a7=3r b7=3r", True),
        ("a7=5r b7=8g", True),
        ("a7=6r b7=6r", False),
        ("a7=1g b7=1y", False),
        ("a7=1g b7=2r a8=1b b8=6r c8=1y", False),
        ("a7=1g b7=2r a8=1b b8=6r c8=4r", True),
    ],
)
def test_a_run_goes_only_through_cards_of_its_suit_that_are_no_higher(wall, is_clear):
    game = position("a6=5R h8=1r")
    for it in wall.split():
        game.cells[read_square(game.grid, it[:2])] = named(it[3:])
    assert (lead(game) > 0) == is_clear


def test_a_nearer_runner_of_the_enemy_outweighs_its_own():
    assert lead(position("a5=5R h2=1r")) < 0 < lead(position("a5=5R h2=1r", turn=2))

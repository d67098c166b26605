"""Each miniature plays as the rules do, in every file that it is chosen for."""

import random

import pytest

from engine.match import Match
from engine.opponents import Opponent, choose
from engine.opponents.player import WIN
from libre_support import described, sample
from lookahead_support import after, legal, winning
from tapete import UserError
from tapete.referee.position import set_out

_DRAUGHTS = {"must": "yes", "effect": "promote 2", "lose": "stuck"}
FILES = {
    **{it: sample(it) for it in ("drop-four", "tic-tac-toe", "never-four", "draughts")},
    "a drop onto ledges": described(
        ". . . . . / . - . . . / . . . O . / . . . . . / - . X . .",
        pile=12,
        place="drop",
        win="line 4",
    ),
    "a drop that must not line up": described(
        board="5x4", pile="deck", place="drop", lose="line 3"
    ),
    "lines of hexagons": described(board="5x5", pile=13, neighbours=6, win="line 4"),
    "straight draughts": described(
        ". . . . . / O O O O O / . . - . . / . . . . . / X X X X X / . . . . .",
        move="1 step ahead side empty, 1 jump ahead side again, "
        "2 step straight empty, 2 jump straight again",
        **_DRAUGHTS,
    ),
}


def miniature_of(game):
    return getattr(Opponent(game)._player._search, "miniature", None)


def surveyed(game):
    small = miniature_of(game)
    small.seat, small.expert = game.turn(), True
    for _ in small.survey():
        pass
    return small


def listed(small):
    return set(small.actions[: small.expand(0, 9, 0, -WIN, WIN)])


def board(game):
    """Give whose card is on each square, and its value if cards move."""
    mask = 0b1110_0111 if game.moves else 0b1110_0000
    return [game.cells[square] & mask for square in game.squares]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("seed", range(4))
def test_a_miniature_follows_a_game_and_takes_it_back(name, seed):
    game, chance = Match(FILES[name], seed).game, random.Random(seed)
    small, made = surveyed(game), []
    while not game.reason():
        actions = listed(small)
        assert actions <= set(legal(game))
        if game.moves:
            assert actions == set(legal(game))
        elif not actions:
            lost = all(after(game, it).winners() == 2 >> game.turn() for it in legal(game))
            assert winning(game) if small.worth == WIN else lost
        action, before = chance.choice(legal(game)), (board(game), game.turn(), actions)
        game.apply(action)
        if game.reason() and not game.moves:
            break
        small.make(action)
        made.append((action, small.token, *before))
        assert board(small.game) == board(game)
        assert game.reason() or small.seat == game.turn()
    if game.reason() == "stuck":
        assert not listed(small)
        assert small.worth == (WIN if game.winners() >> small.seat & 1 else -WIN)
    for action, token, cards, seat, actions in reversed(made):
        small.seat = seat
        small.unmake(action, token)
        assert (board(small.game), listed(small)) == (cards, actions)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("drop-four", {"pile": "9"}),
        ("drop-four", {"effect": "flip flanked"}),
        ("drop-four", {"win_2": "line 3"}),
        ("drop-four", {"place": "drop beside"}),
        ("drop-four", {"score": "cards"}),
        ("drop-four", {"turn_limit": "20"}),
        ("draughts", {"must": "no"}),
        ("draughts", {"safe": "d4"}),
        ("draughts", {"effect": "promote 3"}),
    ],
)
def test_a_file_with_any_other_rule_is_searched_by_its_rules(name, change):
    assert miniature_of(Match(sample(name) | change, 0).game) is None


@pytest.mark.parametrize("length", range(2, 17))
def test_a_line_of_any_length_is_played_on_the_widest_board(length):
    match = Match(described(board="16x4", pile=32, win=f"line {length}"), 0)
    assert not match.refusal(choose(match.game, "normal", 0))


@pytest.mark.parametrize("name", ["draughts", "clobber", "drop-four", "never-four"])
def test_a_position_that_the_file_never_leads_to_still_gets_a_legal_action(name):
    rules, chance, answered = sample(name), random.Random(name), 0
    grid = Match(rules, 0).game.grid
    for seed in range(40):
        cards = chance.choice(["1R 1r 2R 2r 3R 4r 7G", "1R 1r 1R 1r #1R #1r #2r"]).split()
        squares = chance.sample(list(grid.squares), 14)
        board = {grid.name(it): [chance.choice(cards)] for it in squares}
        piles = [["1R"] * 3, ["1r"] * 2] if rules["pile"] != "0" else []
        try:
            game = set_out(rules, {"board": board, "piles": piles})
        except UserError:
            continue
        answered += 1
        assert choose(game, "hard", seed) in legal(game), board
    assert answered > 9

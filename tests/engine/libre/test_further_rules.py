"""Worked examples of leaps, long jumps, marked squares, the swap, the reply and steps."""

import pytest

from engine.board import QUIET
from engine.match import Match
from engine.notation import read_action
from libre_support import legal, lines_of_play, play, started
from play_support import random_play
from tapete.games import load_rules

COUNTS = [
    ("damas-espanolas", [7, 49, 302, 1469, 7361, 36473]),
    ("contagio", [16, 256, 6460]),
    pytest.param(
        "damas-espanolas", [7, 49, 302, 1469, 7361, 36473, 177532], marks=pytest.mark.slow
    ),
    pytest.param("contagio", [16, 256, 6460, 155888], marks=pytest.mark.slow),
]


def outcome(match):
    return match.game.reason(), match.game.winners()


@pytest.mark.parametrize(("name", "counts"), COUNTS)
def test_the_lines_of_play_of_the_shelf(name, counts):
    assert lines_of_play(load_rules(name), len(counts)) == counts


@pytest.mark.parametrize(
    ("start", "keys", "actions", "offered"),
    [
        # Leaps pass over walls, and never round the edge.
        (". . . / - - . / X - .", {"move": "leap 1x2"}, "", "a1-b3 a1-c2"),
        (". . . / X . . / . . .", {"move": "leap 2x1 ahead"}, "", "a2-c3"),
        ("X . O . . - .", {"move": "jump long side"}, "", "a1-d1 a1-e1"),
        # A jumped card is in the way until the chain ends, and is not jumped twice.
        (". O X O .", {"move": "jump long side again", "move_2": "none"}, "c1-e1", "pass"),
        (
            "X O . O . / . . . . . / X O . . .",
            {"move": "jump side onward", "must": "most"},
            "",
            "a3-c3",
        ),
        ("X 3r . / . . . / X 2r .", {"move": "jump side", "must": "most"}, "", "a1-c1 a3-c3"),
        ("X 3r . / . . . / X 2r .", {"move": "jump side", "must": "best"}, "", "a3-c3"),
        (
            "X . / . X",
            {"move": "step side empty taking out", "effect": "take touching"},
            "",
            "a2-out",
        ),
        ("X . / . X", {"move": "step back out", "target": "b1"}, "", "a2-a1 b1-out"),
        ("O X O", {"move": "step side", "safe": "a1"}, "", "b1-c1"),
        ("X . . 2R", {"move": "slide side", "reserved": "2 b1"}, "", "a1-c1 d1-b1 d1-c1"),
        ("X O . O .", {"move": "hop side again", "reserved": "2 c1"}, "", "pass"),
        # No piece is placed where it has no room, unless it makes some.
        ("O . / . O", {"pile": 1, "neighbours": 4, "effect": "take surrounded"}, "", "pass"),
        ("O X / . O", {"pile": 1, "neighbours": 4, "effect": "take surrounded"}, "", "a1"),
        (". .", {"pile": 2, "swap": "yes"}, "a1", "b1 swap"),
        (". . .", {"pile": 2, "swap": "yes"}, "a1 swap", "b1 c1"),
        (
            "X . . .",
            {"turn": "move, block", "move": "step side", "block": "slide side"},
            "a1-b1",
            "a1 c1 d1",
        ),
        ("X . .", {"turn": "place or move", "move": "step side", "pile": 1}, "", "a1-b1 b1 c1"),
        ("X . .", {"turn": "move, may move", "move": "step side"}, "a1-b1", "b1-a1 b1-c1 stay"),
        ("X . O", {"turn": "move, may move", "move": "step side", "must": "yes"}, "a1-b1", "b1-c1"),
        ("X . .", {"turn": "place, move", "move": "step side"}, "", "pass"),
    ],
)
def test_what_is_legal(start, keys, actions, offered):
    match = play(started(start, **keys), actions)
    assert legal(match) == offered


def test_a_chain_takes_and_has_its_effects_only_at_its_end():
    keys = {"move": "jump long side again", "effect": "promote 2", "target": "c1 e1"}
    match = play(started("X O . O .", **keys), "a1-c1")
    game = match.game
    assert (game.taken(0), game.piece(game.card_on(game.squares[2]))) == (0, 1)
    assert game.card_on(game.squares[1])
    play(match, "stay")
    assert (game.taken(0), game.piece(game.card_on(game.squares[2]))) == (1, 2)
    assert not game.card_on(game.squares[1])


@pytest.mark.parametrize(
    ("start", "keys", "actions", "ending"),
    [
        ("X / O", {"move": "step side out", "win": "out 1"}, "a2-out", ("out", 1)),
        (". . / X 2R", {"move": "step ahead", "win": "2 reach"}, "a1-a2", ("", 0)),
        (". . / X 2R", {"move": "step ahead", "win": "2 reach"}, "b1-b2", ("reach", 1)),
        (
            ". O . X",
            {"move": "step side", "effect": "take flanked", "reserved": "2 a1", "win": "taken 1"},
            "d1-c1",
            ("taken", 1),
        ),
        (
            "X . O",
            {"move": "step side", "effect_2": "take touching", "win": "taken 1"},
            "a1-b1",
            ("", 0),
        ),
        # Dark has its reply, unless the game ends first.
        (
            "X O",
            {"move": "step back out", "target_2": "b1", "win": "out 1", "reply": "yes"},
            "a1-out",
            ("", 0),
        ),
        (
            "X O",
            {"move": "step back out", "win": "out 1", "reply": "yes"},
            "a1-out b1-out",
            ("out", 0),
        ),
        (
            "X O",
            {"move": "step back out", "move_2": "none", "win": "out 1", "reply": "yes"},
            "a1-out pass",
            ("out", 1),
        ),
        (
            "X O",
            {"move": "step back out", "win": "out 1", "reply": "yes", "turn_limit": 1},
            "a1-out",
            ("out", 1),
        ),
        # Every card of a turn counts, but only once the turn is over.
        ("X . . . .", {"pile": 2, "turn": "place, place", "win": "line 2"}, "b1", ("", 0)),
        ("X . . . .", {"pile": 2, "turn": "place, place", "win": "line 2"}, "b1 e1", ("line", 1)),
        (
            ". .",
            {"pile": 1, "turn": "place, block", "block": "fly", "score": "cards"},
            "a1 b1",
            ("full-board", 1),
        ),
    ],
)
def test_how_it_ends(start, keys, actions, ending):
    assert outcome(play(started(start, **keys), actions)) == ending


@pytest.mark.parametrize(("keys", "square"), [({"win": "connect"}, "a2"), ({}, "b1")])
def test_the_swap_gives_light_its_piece_back(keys, square):
    match = play(started(board="3x3", pile=5, swap="yes", **keys), "b1 swap")
    game = match.game
    assert [game.grid.name(it) for it in game.squares if game.cells[it]] == [square]
    assert (game.turn(), game.pile_count(0), game.pile_count(1)) == (0, 5, 4)


@pytest.mark.parametrize(
    ("keys", "actions", "movers"),
    [
        ({"first_turn": "place", "turn": "place, place"}, "a1 b1 c1 d1 e1", [0, 1, 1, 0, 0]),
        ({"turn_2": "place, may place"}, "a1 b1 stay c1", [0, 1, 1, 0]),
        ({"turn": "place, move"}, "a1 b1", [0, 1]),
        ({"bonus": "b1"}, "a1 b1 c1 d1", [0, 1, 1, 0]),
        ({"bonus": "taking", "effect": "flip touching"}, "a1 b1 d1 f1", [0, 1, 1, 0]),
    ],
)
def test_whose_action_it_is(keys, actions, movers):
    assert list(play(started(board="8x1", pile=4, **keys), actions).movers) == movers


def test_a_turn_of_steps_is_one_quiet_turn():
    match = play(started("X . . O", turn="move, move", move="step side"), "a1-b1 b1-a1")
    assert match.game.word(QUIET) == 1


def test_the_top_card_is_seen_only_at_a_step_that_may_place_it():
    match = started("X . . .", pile="deck", turn="move, place", move="step side")
    assert not match.game.in_hand()
    assert play(match, "a1-b1").game.in_hand()


@pytest.mark.parametrize(
    ("start", "keys", "actions", "word"),
    [
        (
            "X O . O . / . . . . . / X O . . .",
            {"move": "jump side onward", "must": "most"},
            "a1-c1",
            "must-most",
        ),
        ("X 3r . / . . . / X 2r .", {"move": "jump side", "must": "best"}, "a1-a1", "must-best"),
        ("X O . / X . .", {"move": "jump side, step side", "must": "best"}, "a1-b1", "must-take"),
        (". . / X .", {"move": "step side out"}, "a1-out", "not-its-exit"),
        ("O X .", {"move": "step side", "safe": "a1"}, "b1-a1", "safe"),
        (". X .", {"move": "step side", "reserved": "2 a1"}, "b1-a1", "reserved"),
        (". .", {"pile": 1, "reserved": "2 a1"}, "a1", "reserved"),
        (". O . .", {"pile": 1, "effect": "take surrounded"}, "a1", "smothered"),
        (". .", {"pile": 1}, "swap", "not-now"),
        (
            "X . . .",
            {"turn": "move, block", "move": "step side", "block": "step side"},
            "a1-b1 d1",
            "not-blockable",
        ),
        (
            "X . . .",
            {"turn": "move, block", "move": "step side", "block": "step side"},
            "a1-b1 b1-c1",
            "needs-wall",
        ),
        (
            "X . O",
            {"turn": "move, may move", "move": "step side", "must": "yes"},
            "a1-b1 stay",
            "must-take",
        ),
    ],
)
def test_a_refusal_names_its_cause(start, keys, actions, word):
    *before, refused = actions.split()
    match = play(started(start, **keys), " ".join(before))
    assert match.refusal(read_action(match.game, refused)) == word


def test_a_hex_from_before_the_swap_replays_the_same():
    rules = load_rules("hex")
    old = Match({key: rules[key] for key in rules if key != "swap"}, 3)
    new = Match(rules, 3)
    for action in random_play(old, 3):
        new.play(action)
    assert outcome(new) == outcome(old)

"""Worked examples of face-down, covered, shared and secret cards, and of dice and tracks."""

from collections import Counter

import pytest

from engine.actions import ROLL, THROWN
from engine.board import PILES, QUIET
from engine.match import Match
from engine.notation import card_text, read_action, read_square
from libre_support import described, legal, started
from tapete import UserError
from tapete.games import load_rules

DIE = {"dice": "0-6", "turn": "roll, place or move"}


def play(match, actions):
    """A number is a roll, forced to those faces."""
    for it in actions.split():
        match.play(THROWN + int(it) if it.isdigit() else read_action(match.game, it))
    return match


def cards(match, place):
    place = read_square(match.game.grid, place) if isinstance(place, str) else PILES + place
    return " ".join(map(card_text, match.game.stack(place)))


@pytest.mark.parametrize(
    ("start", "keys", "actions", "offered"),
    [
        # A face-down card has no value, takes nothing, and is prey to any that is face up.
        (". (2R) .", {"move": "2 step side"}, "", "pass"),
        (". (2R) .", {"move": "1-8 step side"}, "", "pass"),
        (". (1R) 1R .", {"move": "pips side empty, hop side"}, "", "c1-d1"),
        (". (2R) 1r", {"move": "step side"}, "", "b1-a1"),
        ("1g 1R (8b)", {"move": "step side", "capture": "none"}, "", "b1-c1"),
        ("(1g) 1R (8b)", {"move": "step side", "safe": "a1"}, "", "b1-c1"),
        (". 1R (1r) .", {"move": "hop side"}, "", "pass"),
        ("1r 1R (1r) / . . .", {"move": "step any down"}, "", "b2-c2"),
        (". 1r X (8r) .", {"move": "jump side", "must": "best"}, "", "c1-a1"),
        ("(1R) 2R (3r)", {"turn": "reveal"}, "", "a1"),
        ("O X (5r) .", {"pile": 1, "place": "cover"}, "", "a1 c1 d1"),
        ("1r 2r .", {"pile": 1, "place": "cover", "capture": "value"}, "", "a1 c1"),
        ("X O", {"pile": 1, "place": "discard"}, "", "discard"),
        ("X .", {"pile": 1, "place": "discard"}, "", "b1"),
        # Nothing comes before the roll, and a throw of 0 ends the turn.
        ("X . . .", DIE | {"move": "thrown side"}, "", "roll"),
        ("X . . .", DIE | {"move": "thrown side"}, "2", "a1-c1"),
        ("X . . .", DIE | {"move": "thrown side out"}, "0", "roll"),
        ("X O . .", DIE | {"move": "thrown side, step side"}, "2", "a1-b1"),
        ("X - O .", DIE | {"move": "track out", "track": "a1-d1"}, "3", "a1-d1"),
        ("X - O .", DIE | {"move": "track out", "track": "a1-d1"}, "4", "a1-out"),
        ("X - O .", DIE | {"move": "track out", "track": "a1-d1"}, "5", "roll"),
        (". . . .", DIE | {"pile": 1, "place": "track", "track": "d1-a1"}, "3", "b1"),
    ],
)
def test_the_actions(start, keys, actions, offered):
    assert legal(play(started(start, **keys), actions)) == offered


def test_a_card_that_is_turned_up_has_its_effects_and_a_full_board_goes_on():
    match = started("2r (3R) 4r / (1r) (1r) (1R)", turn="reveal", effect="take combination")
    play(match, "c1 a1")
    assert not match.game.reason()
    play(match, "b2")
    assert (cards(match, "b2"), match.game.score(0)) == ("3R", 2)


def test_a_face_down_card_is_in_no_combination():
    match = started("(1r) 1r . 1R", move="step side", effect="take combination")
    assert play(match, "d1-c1").game.score(0) == 0


def test_to_cover_the_last_back_wins_and_takes_nothing():
    game = play(started("(1R) (1r) .", pile=1, place="cover", lose="lost down"), "b1").game
    assert (game.reason(), game.winners(), game.score(0)) == ("lost", 1, 0)


def test_stacks_go_back_rank_by_rank_from_the_bottom_and_the_clearing_card_last():
    keys = {"pile": 2, "place": "cover", "effect_2": "clear touching", "captured": "pile"}
    match = play(started("4R . . / 2R 3R 5r", **keys), "c1")
    assert cards(match, "c1") == "1R 5r"
    play(match, "b1")
    assert (cards(match, 0), cards(match, 1)) == ("1R 2R 1R 4R 3R", "1r 5r 1r")
    assert match.game.score(1) == 6


def test_a_card_that_comes_back_fills_an_empty_hand():
    keys = {"pile": 1, "turn": "move", "move": "step side", "captured": "pile"}
    match = play(started("* * - / X 5r . / - - -", **keys), "a2-b2")
    assert (cards(match, "a3"), cards(match, "b3"), cards(match, 1)) == ("1r", "5r", "")


def test_a_shared_pile_is_both_decks_and_any_seat_plays_from_the_hand():
    match = started("* . . / . . ?", pile="shared", players=3, values="1-2")
    drawn = f"{cards(match, 'c1')} {cards(match, 'a2')} {cards(match, 0)}"
    assert sorted(drawn.split()) == sorted(value + suit for value in "12" for suit in "RGYBrgyb")
    for seat, square in enumerate(("a1", "b1", "b2")):
        assert match.game.turn() == seat
        play(match, "a2-" + square)
    assert match.game.turn() == 0


@pytest.mark.parametrize(
    ("keys", "winners"),
    [
        ({"win": "taken 1"}, 0b0010),
        ({"lose": "taken 1"}, 0b1101),
        ({"score": "fewest taken", "turn_limit": 2}, 0b1101),
        ({"score": "taken", "turn_limit": 1}, 0),
    ],
)
def test_four_seats_are_judged(keys, winners):
    start = "? . ? ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? -"
    match = started(start, pile="shared", players=4, values="1-2", move="step any", **keys)
    play(match, "a3-b3")
    if not match.game.reason():
        play(match, "b3-c3")
    assert (bool(match.game.reason()), match.game.winners()) == (True, winners)


def test_a_table_may_seat_fewer_at_a_shared_pile():
    assert described(pile="shared", players=4)["seats"] == "2-4"
    assert load_rules("mercado", {"players": "3"})["seats"] == "2-4"
    assert described(pile="shared", players=1)["seats"] == "1"


def test_a_secret_hand_shows_to_its_seat_alone():
    game = started("* / . / *", pile="deck", hand="secret").game
    light, dark = game.hands[0][0], game.hands[1][0]
    assert [game.card_seen(light, 0), game.card_seen(dark, 1)] == [
        *map(game.card_on, (light, dark))
    ]
    assert [card_text(game.card_seen(*it)) for it in ((light, 1), (dark, 0))] == ["#1R", "#1r"]


def test_dice_are_fair_and_undo_rerolls_nothing():
    throws, rules = Counter(), load_rules("ur")
    for seed in range(1600):
        match = Match(rules, seed)
        assert match.game.dice.faces() == []
        match.play(ROLL)
        faces = match.game.dice.faces()
        match.undo()
        match.play(ROLL)
        assert match.game.dice.faces() == faces
        throws[sum(faces)] += 1
    assert [round(throws[it] / 100) for it in range(5)] == [1, 4, 6, 4, 1]


def test_a_turn_of_ur():
    match = play(Match(load_rules("ur"), 0), "1111 a1 1000 a1-a2")
    assert match.game.turn() == 1
    play(match, "1111 a3 0001 a3-a2")
    assert (cards(match, "a2"), match.game.pile_count(0)) == ("1r", 7)
    assert play(match, "0000").game.word(QUIET) == 1


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"players": 3, "pile": 1}, "need one pile"),
        ({"pile": "shared", "move_2": "step any"}, "move_2 cannot go with a shared"),
        ({"pile": "shared", "effect": "flip touching"}, "flip cannot go"),
        ({"pile": "shared", "score": "cards"}, "cards cannot go"),
        ({"pile": 3, "hand": "secret"}, "needs pile = deck"),
        ({"pile": 3, "place": "cover", "move": "step any"}, "no move"),
        ({"pile": 3, "place": "discard", "rank_1": "*"}, "hand squares"),
        ({"pile": 3, "players": 1, "captured": "pile"}, "two players"),
        ({"pile": 3, "turn": "roll, place"}, "needs the key dice"),
        ({"move": "thrown any", "dice": "1-6"}, "a step that rolls"),
        (DIE | {"move": "track"}, "needs the key track"),
        (DIE | {"move": "track", "track": "a1-h8"}, "along a rank or a file"),
        (DIE | {"move": "track", "track": "a1-h1 h1-h8"}, "each only once"),
        ({"pile": 3, "dice": "2d6"}, "1 to 4 dice"),
        ({"pile": 3, "rank_1": "(5G"}, "not a mark"),
    ],
)
def test_what_is_refused(keys, words):
    with pytest.raises(UserError, match=words):
        described(**keys)

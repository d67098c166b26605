"""The sentence and the squares that tell why a game has ended."""

import pytest

from engine.match import Match
from handheld.families.registry import presenter_of
from handheld.families.tiles import last_move
from libre_support import accepted_files, play, started
from play_support import random_play
from tapete.games import BUILTINS, SHELF, load_rules
from tapete.words import texts_in

NAMES = ["Ana", "Bo", "Cy", "Di"]


def told(match, language="en"):
    game = match.game
    ending = presenter_of(texts_in(language), match.rules).ending(
        game, game.grid and last_move(match)
    )
    squares = sorted(game.grid.name(it) for it in ending.squares()) if game.grid else []
    return ending.sentence(NAMES), " ".join(squares)


@pytest.mark.parametrize(
    ("start", "keys", "actions", "sentence", "squares"),
    [
        (
            "X . X X . X",
            {"pile": 1, "win": "line 4"},
            "b1",
            "Ana made a line of 4, and wins.",
            "a1 b1 c1 d1",
        ),
        (
            "X . X",
            {"pile": 1, "lose": "line 3"},
            "b1",
            "Ana made a line of 3, so Bo wins.",
            "a1 b1 c1",
        ),
        (
            ". X . / X . X / X . .",
            {"pile": 1, "win": "connect", "neighbours": 4},
            "b2",
            "Ana joined the two edges, and wins.",
            "a1 a2 b2 b3",
        ),
        (
            "X 6r O",
            {"move": "step side", "lose_2": "lost 6"},
            "a1-b1",
            "Bo lost the last 6, so Ana wins.",
            "b1",
        ),
        (
            ". X O",
            {"move": "step side empty", "move_2": "none", "lose": "stuck"},
            "b1-a1",
            "Bo cannot play, so Ana wins.",
            "c1",
        ),
        (
            "X . . X",
            {"move": "slide side", "win": "group"},
            "a1-c1",
            "Ana made a single group, and wins.",
            "c1 d1",
        ),
        (
            "X O .",
            {"move": "jump side", "lose": "left 0"},
            "a1-c1",
            "Bo has nothing left, so Ana wins.",
            "b1",
        ),
        (
            "X .",
            {"pile": 1, "score": "cards"},
            "b1",
            "The board is full, and Ana wins on points.",
            "",
        ),
        ("O .", {"pile": 1, "score": "cards"}, "b1", "The board is full: nobody wins.", ""),
        (
            "X X .",
            {"players": 1, "move": "jump side", "win": "left 1"},
            "a1-c1",
            "Ana is down to 1: solved!",
            "b1",
        ),
        (
            "? ? .",
            {"pile": "shared", "players": 3, "lose": "line 3"},
            "c1",
            "Ana made a line of 3, so Bo, Cy share the win.",
            "a1 b1 c1",
        ),
    ],
)
def test_worked_endings(start, keys, actions, sentence, squares):
    assert told(play(started(start, **keys), actions)) == (sentence, squares)


def test_a_resignation_names_who_resigned():
    for name in ("juego-04", "damas"):
        match = Match(load_rules(name), 0)
        match.end("resigned", 0b10)
        assert told(match) == ("Ana resigned, so Bo wins.", "")


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_ending_names_its_winners_and_shows_its_cause(language):
    games = [load_rules(name) for name in [*BUILTINS.ids, *SHELF] if name != "halma"]
    for rules in games + [rules for _, rules in accepted_files(12, 120)]:
        match = Match(rules, 1)
        list(random_play(match, 1))
        game, (sentence, squares) = match.game, told(match, language)
        winners = [NAMES[seat] for seat in range(game.seats) if game.winners() >> seat & 1]
        assert not set("@#{}") & set(sentence)
        assert game.seats == 1 or all(name in sentence for name in winners), sentence
        if winners and game.reason() in (
            "line",
            "connect",
            "reach",
            "group",
            "cross",
            "king",
            "exit",
        ):
            assert squares, rules

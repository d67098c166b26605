"""What an action's caption says, and which cards it is said to touch."""

import random
import re

import pytest

from engine.match import Match
from engine.notation import read_action, read_card, read_square
from engine.report import JOINED
from handheld.families.registry import presenter_of
from handheld.screens.play.board.animation import touched
from handheld.texts import Texts
from play_support import BOARD_GAMES
from tapete import ASSETS
from tapete.games import load_rules

NAMES = ["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8"]


def caption(match, action, language="en"):
    game = match.game
    mover = game.turn()
    score = game.score(mover)
    match.play(action)
    presenter = presenter_of(Texts(str(ASSETS), language), game.rules)
    return presenter.caption(NAMES, game, action, mover, game.score(mover) - score)


def set_out(game_id, cards, drawn="", **changes):
    """Give a match with only `cards` on the board, as in "a1:4R b1:#2g"."""
    match = Match(load_rules(game_id, changes), 1)
    game = match.game
    for square in game.grid.squares:
        game.cells[square] = 0
    game.cells[104:170] = bytes(66)
    for each in cards.split():
        name, card = each.split(":")
        game.put(read_square(game.grid, name), read_card(card))
    if drawn:
        game.put(168, read_card(drawn))
    game.recount()
    return match


def most_seats(game):
    return {"players": "8"} if game.startswith(("juego-06", "juego-11")) else {}


KINGS = "e1:#1B e8:#1b "


@pytest.mark.parametrize(
    ("game", "cards", "drawn", "actions", "said"),
    [
        ("juego-01", "c2:4R h8:1r", "", "c2-c3", "P1: c2-c3"),
        ("juego-01", "c2:4R d3:2r h8:1r", "", "c2-d3", "P1: c2-d3, takes 2♥"),
        ("juego-01", "c8:4R h8:1r", "", "c8-out", "P1: 4♥ leaves the board"),
        ("juego-02", KINGS + "e7:4R", "", "e7-e8", "P1: e7-e8, takes the king"),
        ("juego-09", KINGS + "c3:4R a4:4g b4:4y", "", "c3-c4", "P1: three 4s, takes 2"),
        ("juego-09", KINGS + "c3:4R a4:2g b4:3B", "", "c3-c4", "P1: a run of three, takes 2♣"),
        ("juego-09", KINGS + "c3:4R a4:4G b4:4Y", "", "c3-c4", "P1: c3-c4"),
        ("juego-07", "a1:2G a2:7g", "5G", "a3", "P1: three clubs, takes 3"),
        ("juego-07", "a1:2G b1:7g", "5G", "c1", "P1: three clubs, 3 for P2"),
        ("juego-04", "a1:1R b1:2G c1:2R d1:3R", "5G", "e1", "P1: five in a line, takes 5"),
        ("juego-04", "a1:1g", "5G", "a1", "P1: 5♣ on a1, covers 1♣"),
        ("juego-10", "a1:4R a5:4G b5:4Y h8:1r", "", "a1-c5", "P1: three 4s, scores 3"),
        ("juego-10", "a1:4R a3:4G a4:4Y h8:1r", "", "a1-a5", "P1: a1-a5"),
        ("juego-12", "a1:4G b1:4Y", "4R", "c1", "P1: three 4s, scores 3"),
        ("juego-12", "a1:4g", "4R", "b1 a1-h8", "P1: shifts a rival 4♣ to h8"),
        ("juego-06", "a1:#4G h8:#1R", "", "a1", "P1: turns up 4♣ on a1"),
        ("juego-06", "a1:#4G b1:4R c1:4y h8:#1R", "", "a1 stay", "P1: three 4s, takes 3"),
        (
            "juego-11",
            "a1:#4G " + " ".join(f"{file}4:#{n + 1}R" for n, file in enumerate("abcdefgh")),
            "",
            "a1 discard",
            "P1: no square 4 is free, so 4♣ is discarded",
        ),
    ],
)
def test_a_caption_names_the_combination_and_what_came_of_it(game, cards, drawn, actions, said):
    match = set_out(game, cards, drawn)
    told = [caption(match, read_action(match.game, action)) for action in actions.split()]
    assert told[-1] == said


def test_a_shift_that_scores_for_the_rival_says_so():
    match = set_out("juego-12", "a1:4g f8:4r g8:4y", "4R", landing="yes")
    told = [caption(match, read_action(match.game, action)) for action in ("b1", "a1-h8")]
    assert told[-1] == "P1: shifts a rival 4♣ to h8, 3 for P2"


@pytest.mark.parametrize(("cards", "useful"), [("c5:7R c6:2r", "c5"), ("d4:7R e4:2r", "d4")])
def test_only_the_runs_that_take_a_card_are_shown(cards, useful):
    match = set_out("juego-09", KINGS + "c3:4R a4:4G b4:4Y " + cards)
    assert caption(match, read_action(match.game, "c3-c4")) == "P1: three hearts, takes 2♥"
    joined = [match.game.grid.name(it[1]) for it in touched(match.game) if it[0] == JOINED]
    assert joined == [useful]


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_every_action_has_a_caption_and_every_combination_a_name(game):
    names = ("dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho")
    for seed in range(3):
        match, chance = Match(load_rules(game, most_seats(game)), seed), random.Random(seed)
        while not match.game.reason():
            said = caption(match, chance.choice(match.legal[: match.legal_count()]), "es")
            combined = any(event[0] in (JOINED - 1, JOINED) for event in touched(match.game))
            assert re.fullmatch(r"P\d: [^{}]+", said)
            assert not combined or any(name in said for name in names), said

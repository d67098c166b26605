"""Six games of Naipes abiertos, as libre files, are the built-in games."""

import random

import pytest

from engine.actions import DISCARD, PASS
from engine.board import PILES
from engine.cards import FACE_DOWN, FACE_UP
from engine.libre.rules.setup import set_pile
from engine.match import Match
from engine.opponents import choose
from libre_support import legal
from play_support import random_action
from tapete import ASSETS
from tapete.games import load_rules


def dealt_as(built_in, name):
    match = Match(load_rules(str(ASSETS / "desktop" / "sheet" / f"{name}.txt")), 0)
    game = match.game
    for square in game.squares:
        card = built_in.card_on(square)
        if name == "juego-09":  # the file has the figure's own cards
            assert game.card_on(square) == card
        assert game.card_on(square) & FACE_DOWN == card & FACE_DOWN
        game.cells[square] = card and card | FACE_UP
    for side in range(built_in.piles):
        set_pile(game, side, bytearray(reversed(built_in.stack(PILES + side))))
    return match


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", [f"juego-0{number}" for number in (1, 2, 3, 4, 5, 9)])
def test_the_same_actions_and_winners_from_the_same_deal(name, seed):
    built_in = Match(load_rules(name.replace("09", "09-figura")), seed)
    written, chance = dealt_as(built_in.game, name), random.Random(seed)
    while not built_in.game.reason():
        assert legal(written).replace("discard", "pass") == legal(built_in)
        # Chance alone seldom ends a race.
        hurries = chance.random() < 0.7
        action = choose(built_in.game, "easy", seed) if hurries else random_action(built_in, chance)
        built_in.play(action)
        written.play(DISCARD if written.allows(DISCARD) else action)
    while not written.game.reason():
        written.play(PASS)
    at_a_limit = name == "juego-05" and "limit" in built_in.game.reason()
    assert written.game.winners() == (0 if at_a_limit else built_in.game.winners())

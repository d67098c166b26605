"""The OpenSpiel adapter. It needs the `yardstick` extra."""

import pytest

from standin_support import unavailable

try:
    import pyspiel
except ImportError:
    unavailable("OpenSpiel is not installed: it is in the `yardstick` extra")

from engine.cards import FACE_DOWN, SUIT, VALUE
from engine.match import Match
from tapete.games import load_rules
from tapete.lab.sim.series import Series
from tapete.lab.sim.yardstick import SpielGame, mcts_chooser


@pytest.mark.parametrize("name", ["juego-01", "juego-02", "juego-05", "juego-09", "juego-10"])
def test_openspiel_accepts_the_adapter(name):
    game = SpielGame(Match(load_rules(name), 1).game)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False, mask_test=False)


def test_the_bot_sees_no_face_of_a_king():
    game = Match(load_rules("juego-09"), 1).game
    seen = [SpielGame(game).start[game.grid.royal(seat)] for seat in range(2)]
    assert [card & (FACE_DOWN | SUIT | VALUE) for card in seen] == [FACE_DOWN, FACE_DOWN]


def test_games_with_hidden_cards_are_refused():
    with pytest.raises(ValueError, match="hides cards"):
        mcts_chooser(Match(load_rules("juego-04"), 1))


def test_the_bot_beats_random_play_from_either_seat(monkeypatch):
    rules = load_rules("juego-02", {"board": "4x4", "values": "1-2", "capture": "value"})
    monkeypatch.setattr("tapete.lab.sim.yardstick.SIMULATIONS", 200)
    results = Series(rules, ["mcts", "random"], 10, rotate=True).play(jobs=1)
    assert sum(result.winners == (result.shift,) for result in results) >= 8

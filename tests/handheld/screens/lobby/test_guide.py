"""The guided first game: who is offered it, and that it is true to the rules and always won."""

import random

import pytest

from engine.match import Match
from engine.notation import read_action, read_card
from handheld.screens.lobby import guide
from handheld.screens.lobby.catalogue import GUIDE
from handheld_support import BUTTONS, handheld, run, texts, words
from tapete.games import load_rules


def test_its_script_is_a_game_of_breakthrough_that_light_wins():
    layouts = {"layout": ". 6R . 3G", "layout_2": ". . 4R . 7G"}
    match = Match(load_rules("juego-01", {"board": "5x4"} | layouts), 0)
    names = [file + rank for rank in "4321" for file in "abcde"]
    squares = {match.game.grid.name(it): it for it in match.game.grid.squares}
    cards = [0 if it == "." else read_card(it) for it in guide.START_CARDS.split()]
    assert [match.game.card_on(squares[name]) for name in names] == cards
    moves = [it for turn in guide.TURNS for it in zip(turn[::2], turn[1::2])]
    for source, target in moves:
        end = "out" if source == target else names[target]
        match.play(read_action(match.game, f"{names[source]}-{end}"))
    assert (bool(match.game.reason()), match.game.winners()) == (True, 1)


@pytest.mark.parametrize("seed", range(4))
def test_it_is_won_whatever_is_pressed_and_leaves_nothing_behind(seed, tmp_path):
    machine, chance = handheld(tmp_path, lang=None), random.Random(seed)

    def script(pilot):
        yield from ["a", "a"]
        for _ in range(1000):
            if "You win!" not in texts(machine):
                yield chance.choice([it for it in BUTTONS if it != "start"])
        assert "You win!" in texts(machine)
        yield "a"
        assert texts(machine)[0] == "The thirteen"
        assert (pilot.app.profile.table, pilot.app.profile.progress) == (None, b"")

    run(machine, script)
    assert run(handheld(tmp_path, lang=None)).screen == "menu"


def test_each_step_says_why_and_a_wrong_square_is_put_right(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield from pilot.open(GUIDE)
        yield from ["a", "a"]
        assert "Here it is!" in words(machine)
        yield "a"
        assert "one step a turn" in words(machine)
        yield "b"
        assert "Go to the 6♥" in words(machine)
        yield from ["a", "up", "right", "a", "a"]
        assert "its own suit" in words(machine)

    run(machine, script)


@pytest.mark.parametrize("presses", ["b", "start", "a start", "a a a start"])
def test_it_can_be_skipped(presses, tmp_path):
    def script(pilot):
        yield "a"
        assert "New here?" in words(pilot.machine)
        yield from presses.split()

    assert run(handheld(tmp_path, lang=None), script).screen == "menu"


@pytest.mark.parametrize(
    ("settings", "screen"),
    [({"lang": "es"}, "menu"), ({"lang": None, "game": "juego-04"}, "board")],
)
def test_it_is_not_offered_to_a_start_that_is_set(settings, screen, tmp_path):
    assert run(handheld(tmp_path, **settings)).screen == screen


def test_nor_to_someone_who_has_played_though_the_language_is_still_to_be_asked(tmp_path):
    run(handheld(tmp_path, lang=None, game="juego-04"), lambda pilot: pilot.play(1))
    assert run(handheld(tmp_path, lang=None), lambda pilot: "a").screen == "menu"

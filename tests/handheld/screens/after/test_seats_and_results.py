"""Who sits where, how the computer plays there, and which games count."""

import re

import pytest

from engine.match import Match
from engine.notation import read_action
from engine.opponents import LEVELS, choose
from handheld_support import handheld, position, results, run, tap, texts, words
from tapete.games import load_rules
from tapete.simulator.autopilot import LAST_GAME

NO_RESULTS = [0] * 6


def computers_game(level, seed):
    match = Match(load_rules("juego-08"), seed)
    while match.legal_count():
        match.play(choose(match.game, level, seed))
    return bytes(match.game.cells)


def sit_down(pilot, opponent="easy"):
    """From the set-up to the first turn."""
    pilot.app.profile.settings["players"][:2] = ["human", opponent]
    yield from pilot.choose("play")
    while pilot.screen != "board":
        yield "a"


def players(pilot):
    table = pilot.app.profile.table
    return [table.player(seat) for seat in range(len(table.players))]


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_plays_at_its_level_with_the_game_s_seed(level, tmp_path):
    machine = handheld(tmp_path, game="juego-08", seed=9, seats=f"{level},{level}")
    run(machine)
    alike = LEVELS[2:] if level in LEVELS[2:] else (level,)  # here there is no deeper search
    assert tuple(it for it in LEVELS if computers_game(it, 9) == position(machine)) == alike


@pytest.mark.parametrize(("presses", "counts"), [([], 1), (["left"], 0), (["left", "right"], 1)])
def test_house_rules_count_only_if_they_change_nothing(presses, counts, tmp_path):
    def script(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("house")
        for press in presses:
            yield from pilot.choose("line", press)
        yield "b"
        yield from sit_down(pilot)
        yield from pilot.pause("resign")
        assert results(pilot.app.profile, "juego-04") == [0, counts, 0, 0, 0, 0]

    run(handheld(tmp_path), script)


def test_a_variant_does_not_count_for_its_built_in_even_after_a_restart(tmp_path):
    def before(pilot):
        yield from pilot.open("cuatro-en-linea.txt")
        yield from sit_down(pilot)

    def after(pilot):
        yield "a"
        yield from pilot.pause("resign")
        assert results(pilot.app.profile, "juego-04") == NO_RESULTS

    run(handheld(tmp_path), before)
    run(handheld(tmp_path), after)


@pytest.mark.parametrize("seats", ["human,human,easy", "easy,easy,easy", "human,human,human"])
def test_only_one_person_against_the_computer_counts(seats, tmp_path):
    def script(pilot):
        yield from pilot.play()
        assert pilot.app.profile.table.match.game.winners()
        assert results(pilot.app.profile, "juego-06") == NO_RESULTS

    run(handheld(tmp_path, game="juego-06", seats=seats, seed=1), script)


def test_the_statistics_show_wins_and_then_losses(tmp_path):
    def script(pilot):
        yield from pilot.pause("resign")
        yield from pilot.play_again()
        yield "start"
        yield from pilot.choose("options")
        yield from pilot.choose("results")
        assert re.findall(r"\d+-\d+", words(pilot.machine)) == ["0-0", "0-1", "0-0", "0-0"]

    run(handheld(tmp_path, game="juego-04", seats="human,normal", seed=1), script)


def test_each_rematch_moves_everyone_one_seat_on_and_deals_anew(tmp_path):
    seatings, seeds = [], []

    def note(pilot):
        seatings.append(players(pilot))
        seeds.append(pilot.app.profile.table.seed)

    def first_evening(pilot):
        note(pilot)
        yield from pilot.play()
        yield from pilot.play_again()
        note(pilot)

    def after_a_restart(pilot):
        yield "a"
        note(pilot)
        yield from pilot.play()
        yield "b"
        yield from pilot.open(LAST_GAME)
        note(pilot)

    run(handheld(tmp_path, game="juego-06", seats="human,human,human", seed=1), first_evening)
    run(handheld(tmp_path), after_a_restart)
    assert seatings == [[0, 1, 2], [2, 0, 1], [2, 0, 1], [1, 2, 0]]
    assert seeds[0] != seeds[1] == seeds[2]


def test_the_result_lists_the_best_score_first(tmp_path):
    machine = handheld(tmp_path, game="juego-06", seats="easy,normal,easy", seed=2)
    run(machine, lambda pilot: [1000, "a"])
    scores = sorted(map(machine.witness.match().game.score, range(3)), reverse=True)
    assert scores[0] > scores[2]
    listed = re.findall(r"(?:Easy\d|Normal):(\d+)", words(machine))
    assert list(map(int, listed[:3])) == scores


@pytest.mark.parametrize(("moves", "headline"), [(0, "P2 wins!"), (1, "P1 wins!")])
def test_between_equals_the_winner_is_named_as_the_loser_is(moves, headline, tmp_path):
    def script(pilot):
        yield from pilot.play(moves)
        yield from pilot.pause("resign")
        yield "a"
        assert headline in texts(pilot.machine)

    run(handheld(tmp_path, game="juego-04", seed=1), script)


def test_a_person_who_resigns_while_the_computer_thinks_is_the_one_who_loses(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seats="human,hard", seed=1)

    def script(pilot):
        game = pilot.app.profile.table.match.game
        for press in pilot.act(read_action(game, "d4")):
            if press == "a":  # Start then comes straight after it
                tap(machine, "a")
            yield "start" if press == "a" else press
        assert (pilot.screen, game.turn()) == ("pause", 1)
        yield from pilot.choose("resign")
        yield "a"

    run(machine, script)
    assert machine.witness.match().game.winners() == 0b10


def test_an_undo_outlives_a_power_cut(tmp_path):
    def script(pilot):
        yield from pilot.play(2)
        yield 6000
        yield from pilot.pause("undo")

    run(handheld(tmp_path, game="juego-01", seed=1), script)
    later = handheld(tmp_path)
    run(later)
    assert later.witness.match().played == 1

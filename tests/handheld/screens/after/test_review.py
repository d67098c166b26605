"""Going through a finished game on the handheld, by its buttons."""

from functools import partial

import pytest

from engine.match import Match
from handheld_support import (
    SIZES,
    act,
    assert_legible,
    handheld,
    position,
    run,
    tap,
    texts,
    variant_on,
    words,
)
from tapete.games import BUILTINS
from tapete.simulator.sight import things


def review(pilot):
    yield "start"
    yield from pilot.choose("review")


def shown(pilot):
    return bytes(pilot.app.screen.replay.game.cells)


def test_a_long_game_is_stepped_through_from_its_deal_and_nothing_is_counted_twice(tmp_path):
    machine = handheld(tmp_path, game="juego-06", seats="human,easy", seed=2)

    def script(pilot):
        yield from pilot.play()
        table, end = pilot.app.profile.table, position(machine)
        tally, progress = table.tally[:], pilot.app.profile.progress
        yield from review(pilot)
        assert shown(pilot) == Match(table.rules, 2).game.cells
        yield "select"  # as this board leaves no room for words
        assert "0/128 The start" in words(machine)
        yield from ["right", "down", "down", "up"]
        assert "11" in texts(machine)
        yield "select"
        assert "11/128 Easy:" in words(machine)
        yield "select"
        assert "/128" not in words(machine)
        yield from ["up", "up", "left"]
        assert shown(pilot) == end
        yield from "bb"
        assert pilot.screen == "result"
        assert (position(machine), table.tally, pilot.app.profile.progress) == (
            end,
            tally,
            progress,
        )

    run(machine, script)


@pytest.mark.parametrize(("board", "lang"), [*zip(SIZES, ("es", "en", "es")), (SIZES[0], "en")])
def test_it_jumps_to_where_the_person_lost_and_names_a_better_action(board, lang, tmp_path):
    machine = handheld(tmp_path, board, game="juego-04", seats="normal,human", seed=2, lang=lang)

    def script(pilot):
        yield from pilot.play()
        yield from review(pilot)
        assert_legible(machine)
        yield "a"
        assert_legible(machine)
        assert ("P2 may have slipped here" if lang == "en" else "que J2 fallara aquí") in words(
            machine
        )
        seen = set()
        for _ in range(3):
            yield "right"
            assert_legible(machine)
            seen.add(words(machine))
        assert len(seen) == 3
        graph = words(machine)
        yield "a"
        assert_legible(machine)
        replay, said = pilot.app.screen.replay, words(machine)
        assert replay.game.turn() == 1
        assert f"{replay.step + 1}: " in graph
        assert replay.game.grid.name(replay.actions[replay.step]) in said
        assert ("Perhaps better: " if lang == "en" else "Quizá mejor: ") in said
        yield from ["down", "a"]
        assert words(machine) == graph

    run(machine, script)


def test_the_graph_fills_in_and_can_be_left_and_come_back_to(tmp_path):
    machine = handheld(tmp_path, game="juego-05", seats="human,easy", seed=2)
    machine.paints_every_frame, frames = True, []

    def watch(pilot, refresh):
        """A script's presses wait for the search to end, so this one is made from a frame."""
        refresh()
        if pilot.screen == "swing":
            assert_legible(machine)
            frames.append(len(things(machine)))
            if len(frames) == 2:
                tap(machine, "b")

    def script(pilot):
        yield from pilot.play(30)
        yield from pilot.pause("resign")
        yield from review(pilot)
        stage = pilot.app.stage
        stage.refresh = partial(watch, pilot, stage.refresh)
        yield "a"
        assert pilot.screen == "review"
        yield "a"
        assert frames[0] < frames[1] == frames[2] < max(frames), frames
        assert "/" not in words(machine)  # the count of turns examined

    run(machine, script)


@pytest.mark.parametrize("game", [*BUILTINS.ids, *BUILTINS.shelf_ids()[:4]])
def test_every_board_game_can_be_reviewed_after_a_few_turns(game, tmp_path):
    machine = handheld(tmp_path, game=game, seed=1)

    def script(pilot):
        yield from pilot.play(4)
        if pilot.screen != "result" and len(pilot.app.profile.table.players) == 2:
            yield from pilot.pause("resign")
        yield from pilot.play()
        yield "start"
        offered = "review" in pilot.row_keys()
        assert offered == (game != "caballo-blanco")
        if offered:
            yield from pilot.choose("review")
            for press in ("right", "right", "left", "a", "right", "b"):
                yield press
                assert pilot.screen in ("review", "swing")
                assert_legible(machine)

    run(machine, script)


def test_a_loss_that_is_proved_is_stated_as_a_fact(tmp_path):
    text = "based_on = libre\nboard = 3x3\npile = 5\nwin = line 3"
    machine = variant_on(tmp_path, text, "pajenicko_picopad", seed=1)

    def script(pilot):
        yield from act(pilot, "b2", "b1", "a1", "c3", "a3", "a2", "c1")
        yield from [1000, "start"]
        yield from pilot.choose("review")
        yield "a"
        assert "P2 lost it here, with b1. Better: " in words(machine)

    run(machine, script)


def test_two_people_s_game_is_played_on_against_the_computer_and_counts_for_nothing(tmp_path):
    text = "based_on = libre\nboard = 3x3\npile = 5\nwin = line 3"
    machine = variant_on(tmp_path, text, seed=1)

    def first(pilot):
        yield from act(pilot, "b2", "b1", "a1", "c3", "a3", "a2", "c1")
        yield from [1000, "start"]
        yield from pilot.choose("review")
        yield from ["a", "select"]
        assert pilot.app.profile.table.match.played == 1
        yield from act(pilot, "a1")
        assert pilot.app.profile.table.match.played == 3  # with the computer's reply
        yield 3000

    def after_a_power_cut(pilot):
        yield from (
            pilot.resume(pilot.app.profile.table.rules["id"]) if pilot.screen == "menu" else ()
        )
        yield from pilot.play()
        table = pilot.app.profile.table
        assert (table.players, table.tally, table.draws) == (["human", "human"], [1, 0], 0)

    run(machine, first)
    run(machine, after_a_power_cut)


def test_a_long_game_is_played_on_from_its_opening_and_wins_no_medal(tmp_path):
    machine = handheld(tmp_path, game="juego-06", seats="human,easy", seed=2)

    def script(pilot):
        yield from pilot.play()
        table, progress = pilot.app.profile.table, pilot.app.profile.progress
        yield from review(pilot)
        yield "a"
        study = pilot.app.screen._study  # a point that is beyond the reach of an undo
        study["chosen"], study["verdicts"][0] = 0, (8, 0, False, "a1", "", 9)
        yield "a"
        there = shown(pilot)
        yield from ["a", "select"]
        assert (table.match.played, position(machine)) == (8, there)
        yield from pilot.play()
        assert pilot.app.profile.progress == progress

    run(machine, script)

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
        replay, said = pilot.app.screen.replay, words(machine)
        assert replay.game.turn() == 1
        assert ("P2 may have slipped here" if lang == "en" else "que J2 fallara aquí") in said
        assert replay.game.grid.name(replay.actions[replay.step]) in said
        assert ("Perhaps better: " if lang == "en" else "Quizá mejor: ") in said
        yield from ["down", "a"]  # with no second search
        assert pilot.app.screen.replay is replay
        assert words(machine) == said

    run(machine, script)


def test_the_search_shows_its_progress_and_b_stops_it(tmp_path):
    machine = handheld(tmp_path, game="juego-05", seats="human,easy", seed=2)
    machine.paints_every_frame, bars = True, []

    def watch(pilot, refresh):
        """A script's presses wait for the search to end, so this one is made from a frame."""
        refresh()
        if pilot.screen == "blame":
            assert_legible(machine)
            bars.append(things(machine)[-1].area)
            if len(bars) == 8:
                tap(machine, "b")

    def script(pilot):
        yield from pilot.play(30)
        yield from pilot.pause("resign")
        yield from review(pilot)
        stage = pilot.app.stage
        stage.refresh = partial(watch, pilot, stage.refresh)
        yield "a"
        assert pilot.screen == "review"
        assert bars[2][2] < bars[7][2] < stage.width // 2, bars
        assert "lost it" not in words(machine)  # only a finished search says so
        assert len(bars) < 12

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
            for press in ("right", "right", "left", "a", "right"):
                yield press
                assert pilot.screen == "review"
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

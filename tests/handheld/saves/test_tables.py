"""A game in progress for each game, and results for each file."""

import shutil

import pytest

from handheld.saves.format import CELLS
from handheld.screens.lobby.catalogue import RESULT
from handheld_support import SIZES, assert_legible, handheld, position, run, save_of, texts, words
from tapete.games import BUILTINS
from tapete.simulator.autopilot import LAST_GAME
from tapete.simulator.flash import SECTOR, Fuse

GAMES = [*BUILTINS.ids, *BUILTINS.shelf_ids()]
THREE = "based_on = libre\nboard = 3x3\npile = 5\nwin = line 3\n"


def begin(pilot, game, left):
    yield from pilot.start(game)
    yield from pilot.play(2)
    left[game] = position(pilot.machine)
    yield from pilot.pause("quit")


def go_on(pilot, game, left):
    yield from pilot.open(game)
    assert position(pilot.machine) == left[game], game
    yield from pilot.pause("quit")


def test_draughts_waits_while_reversi_is_tried_and_the_menu_marks_it(tmp_path):
    left = {}

    def first(pilot):
        yield from begin(pilot, "damas", left)
        yield from pilot.point_at("reversi")
        assert "Ⓐ Play  Ⓑ Rules" in texts(pilot.machine)
        yield from begin(pilot, "reversi", left)

    def later(pilot):
        yield "b"
        yield from pilot.point_at("damas")
        assert {"▶", "Ⓐ Go on  Ⓑ More"} <= set(texts(pilot.machine))
        for game in left:
            yield from go_on(pilot, game, left)

    machine = handheld(tmp_path)
    run(machine, first)
    assert machine.drive.hazards == []
    run(handheld(tmp_path), later)


def test_a_table_keeps_its_seats_and_house_rules(tmp_path):
    def script(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("1", "left")
        yield from pilot.choose("house")
        yield from pilot.choose("line", "left")
        yield "b"
        yield from pilot.choose("play")
        yield "a"
        yield from pilot.pause("quit")
        yield from pilot.open("juego-01")
        yield from pilot.choose("1", "right")
        yield from pilot.choose("play")
        yield "a"
        yield from pilot.pause("quit")
        yield from pilot.open("juego-04")
        table = pilot.app.profile.table
        assert (table.players, table.rules["line"], table.ranked) == (
            ["human", "master"],
            "4",
            False,
        )

    run(handheld(tmp_path), script)


def test_a_new_deal_and_throwing_away_each_ask_first(tmp_path):
    left = {}

    def script(pilot):
        for game in ("juego-04", "juego-01", "juego-02"):
            yield from begin(pilot, game, left)
        yield from pilot.set_up("juego-04")
        yield "a"
        assert "Five in a Row is not finished" in words(pilot.machine)
        yield from ["b", "b"]
        for game in ("juego-01", "juego-02"):  # one that waits, and the last played
            yield from pilot.open(game, "b")
            yield from pilot.choose("throw-away")
            assert "Throw away your game of" in words(pilot.machine)
            yield "a"

    def later(pilot):
        assert pilot.screen == "menu"
        for game in ("juego-01", "juego-02"):
            yield from pilot.open(game)
            assert pilot.screen == "setup"
            yield "b"
        yield from go_on(pilot, "juego-04", left)

    run(handheld(tmp_path), script)
    run(handheld(tmp_path), later)


def test_a_finished_game_leaves_no_table_behind(tmp_path):
    def script(pilot):
        yield from begin(pilot, "juego-04", {})
        yield "a"
        yield from pilot.pause("resign")
        yield "b"
        yield from begin(pilot, "juego-01", {})
        yield from pilot.open("juego-04")
        assert pilot.screen == "setup"

    run(handheld(tmp_path), script)


def test_sixteen_are_kept_and_the_one_played_longest_ago_goes_only_after_a_question(tmp_path):
    left = {}

    def script(pilot):
        for game in GAMES[:CELLS]:
            yield from begin(pilot, game, left)
        yield from pilot.open(GAMES[0])
        yield from pilot.play(1)
        left[GAMES[0]] = position(pilot.machine)
        yield from pilot.pause("quit")
        yield from pilot.open(GAMES[CELLS])
        yield "a"
        assert f"Throw away the oldest, {pilot.app.texts.say(GAMES[1] + '.name')}?" in words(
            machine
        )
        yield from ["b", "b"]
        yield from go_on(pilot, GAMES[2], left)
        yield from begin(pilot, GAMES[CELLS], left)
        del left[GAMES[1]]

    def later(pilot):
        yield "b"
        for game in left:
            yield from go_on(pilot, game, left)
        yield from pilot.open(GAMES[1])
        assert pilot.screen == "setup"

    machine = handheld(tmp_path, "pajenicko_picopad")
    run(machine, script)
    assert (len(left), machine.drive.hazards) == (CELLS, [])
    run(handheld(tmp_path), later)


@pytest.mark.parametrize("sector", range(8))
def test_a_cut_at_any_point_of_a_change_of_game_loses_no_table(sector, tmp_path):
    """Each cell has its neighbours in its erase block. The next start is cut too, as it mends."""
    left = {}

    def fill(pilot):
        for game in GAMES[:5]:
            yield from begin(pilot, game, left)
        yield from pilot.open(GAMES[2])
        yield from pilot.play(1)
        left[GAMES[2]] = position(pilot.machine)

    def change(pilot):
        yield "b"
        yield from pilot.open(GAMES[0])

    def check(pilot):
        yield "b"
        for game in left:
            yield from go_on(pilot, game, left)

    run(handheld(tmp_path / "base"), fill)
    for point in range(1, 100, 3):  # the middle of each erase
        folder = shutil.copytree(tmp_path / "base", tmp_path / str(point))
        cut = handheld(folder, fuse=Fuse(point, sector % 2))
        mending, whole = handheld(folder, fuse=Fuse(1)), handheld(folder)
        for machine, script in ((cut, change), (mending, lambda pilot: ()), (whole, check)):
            machine.drive.skew = sector * SECTOR
            run(machine, script)
            assert machine.drive.hazards == []
        if cut.fuse.points >= 0:
            break
    assert 9 < point < 97


def test_parity_that_a_cut_left_behind_is_put_right_before_it_is_needed(tmp_path):
    left = {}

    def fill(pilot):
        for game in GAMES[:6]:
            yield from begin(pilot, game, left)

    def throw_away(pilot):
        yield "b"
        yield from pilot.open(GAMES[1], "b")
        yield from pilot.choose("throw-away")
        pilot.machine.fuse.points = 2  # just after the cell, and before its parity
        yield "a"

    def write_beside_its_stripe(pilot):
        yield "b"
        yield from pilot.open(GAMES[3])
        yield from pilot.play(1)
        left[GAMES[3]] = position(pilot.machine)
        pilot.machine.fuse.points = point
        yield from pilot.pause("quit")

    def check(pilot):
        yield "b"
        for game in GAMES[2:6]:
            yield from go_on(pilot, game, left)

    run(handheld(tmp_path / "base"), fill)
    run(handheld(tmp_path / "base"), throw_away)
    for point in range(1, 12, 3):
        folder = shutil.copytree(tmp_path / "base", tmp_path / str(point))
        run(handheld(folder), write_beside_its_stripe)
        run(handheld(folder), check)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_table_goes_on_by_its_own_rules_and_says_what_became_of_its_file(language, tmp_path):
    machine, left = handheld(tmp_path, lang=language), {}
    file = tmp_path / "variants" / "Three.txt"
    file.write_text(THREE)

    def script(pilot):
        say = pilot.app.texts.say
        yield from begin(pilot, file.name, left)
        yield from go_on(pilot, file.name, left)
        file.write_text(THREE.replace("3x3", "4x4"))
        yield from pilot.open(file.name)
        assert say("menu.file-edited") in words(machine)
        yield "a"
        assert position(machine) == left[file.name]
        yield from pilot.pause("quit")
        yield from begin(pilot, "juego-01", left)
        file.unlink()
        yield from pilot.point_at(LAST_GAME)
        yield from ["down", "a"]
        assert say("menu.file-gone") in words(machine)
        yield "a"
        assert position(machine) == left[file.name]

    run(machine, script)


def test_each_file_has_its_own_rules_page_and_results(tmp_path):
    machine = handheld(tmp_path, seats="human,easy")
    for name in ("one.txt", "two.txt"):
        (tmp_path / "variants" / name).write_text(THREE)

    def script(pilot):
        for name in ("one.txt", "two.txt"):
            yield from pilot.open(name)
            yield "a"
            assert pilot.screen == "help"
            yield "a"
            yield from pilot.pause("resign" if name == "one.txt" else "quit")
            yield from ["b"] * (pilot.screen == "result")
        yield "start"
        yield from pilot.choose("results")
        assert {"one", "0-1"} <= set(texts(machine))
        assert "two" not in texts(machine)

    run(machine, script)


def test_the_last_game_keeps_its_result_and_review_over_a_restart(tmp_path):
    def first(pilot):
        yield from pilot.play(3)
        yield from pilot.pause("resign")

    def later(pilot):
        yield from pilot.open(RESULT)
        assert "so P1 wins." in words(pilot.machine)
        yield "a"
        assert {"P1 wins!", "Wins P1:1 P2:0"} <= set(texts(pilot.machine))
        yield "a"
        yield from pilot.choose("review")
        yield "select"
        assert "0/3" in words(pilot.machine)

    run(handheld(tmp_path, game="juego-04"), first)
    run(handheld(tmp_path), later)


def test_tapete_game_goes_on_and_with_a_seed_asks_and_leaves_the_rest_alone(tmp_path):
    left = {}

    def first(pilot):
        yield from begin(pilot, "juego-01", left)
        yield from begin(pilot, "juego-04", left)

    def say(answer):
        def script(pilot):
            assert "Breakthrough is not finished" in words(pilot.machine)
            yield answer
            assert pilot.screen == "board"
            assert (position(pilot.machine) == left["juego-01"]) == (answer == "b")

        return script

    run(handheld(tmp_path), first)
    going_on = handheld(tmp_path, game="juego-01")
    assert (run(going_on).screen, position(going_on)) == ("board", left["juego-01"])
    run(handheld(tmp_path, game="juego-01", seed=5), say("b"))
    run(handheld(tmp_path, game="juego-01", seats="human,hard"), say("a"))

    def later(pilot):
        yield "b"
        yield from go_on(pilot, "juego-04", left)
        yield from pilot.open("juego-02")
        assert "hard" not in texts(pilot.machine)

    run(handheld(tmp_path), later)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("language", ["en", "es"])
def test_their_screens_are_legible(language, board, tmp_path):
    machine = handheld(tmp_path, board, lang=language)

    def presses(pilot):
        yield from begin(pilot, "caballo-blanco", {})
        yield from begin(pilot, "juego-04", {})
        yield from pilot.open_table("caballo-blanco", "b")
        yield from pilot.choose("throw-away")
        yield from ["b", "b"]
        yield from pilot.open(LAST_GAME)
        save_of(tmp_path).unlink()
        yield from pilot.play(1)
        yield from pilot.pause("reset")

    def script(pilot):
        for press in presses(pilot):
            yield press
            assert_legible(machine)
        assert pilot.screen == "restart"

    run(machine, script)

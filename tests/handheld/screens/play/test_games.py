"""The games on the handheld, by its buttons."""

import random
from itertools import chain

import pytest

from engine.match import Match
from engine.notation import read_square
from engine.opponents import choose
from handheld.drawing import card_tiles
from handheld_support import (
    BUTTONS,
    act,
    handheld,
    position,
    results,
    run,
    texts,
    variant_on,
    words,
)
from play_support import BOARD_GAMES
from tapete.families import read_action
from tapete.games import BUILTINS, load_rules

TINY = "based_on = 4\nboard = 4x4\nvalues = 1-2\nline = 3\ncapture = any\n"


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_every_game_goes_from_the_menu_to_its_result_and_its_record_replays(game, tmp_path):
    machine, records = handheld(tmp_path, seed=5), []
    machine.witness.finished = records.append

    def script(pilot):
        yield from pilot.start(game)
        yield from pilot.play()
        assert pilot.screen == "result"

    run(machine, script)
    (record,) = records
    replay = Match(load_rules(game), 5)
    for action in record["actions"]:
        replay.play(read_action(replay.game, action))
    assert replay.game.reason()
    assert position(machine) == replay.game.cells


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_the_pad_reaches_every_choice_and_no_other_square_in_the_direction_pressed(game, tmp_path):
    def check(pilot):
        screen = pilot.app.screen
        cursor, grid = screen.cursor, screen.game.grid
        choices = {square for square in grid.squares if cursor.choices[square]}
        routes = pilot.routes()
        assert set(routes) == choices or not choices
        for square, presses in routes.items():
            if len(presses) == 1:
                right = grid.file(square) - grid.file(cursor.square)
                up = grid.rank(square) - grid.rank(cursor.square)
                assert {"right": right, "left": -right, "up": up, "down": -up}[presses[0]] > 0

    def script(pilot):
        for _ in range(12):
            for press in pilot.play(1):
                check(pilot)
                yield press

    run(handheld(tmp_path, game=game, seed=2), script)


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_the_pad_and_a_pressed_blindly_finish_any_game(game, tmp_path):
    def script(pilot):
        for _ in range(20_000):
            if pilot.screen == "result":
                return
            yield pilot.chance.choice(BUTTONS[:5])
        raise AssertionError("still going")

    run(handheld(tmp_path, game=game, seed=3), script)


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_crash_no_screen(seed, tmp_path):
    machine, chance, seen = handheld(tmp_path, lang=None), random.Random(seed), set()
    (tmp_path / "variants" / "bad.txt").write_text("based_on = 44")

    def script(pilot):
        for _ in range(1500):
            seen.add(pilot.screen)
            yield chance.choices(BUTTONS, (3, 4, 2, 2, 6, 2, 1, 1))[0]

    run(machine, script)
    assert {"language", "menu", "setup", "help", "pause"} <= seen


def test_a_preview_shows_the_gain_and_changes_nothing(tmp_path):
    machine = variant_on(tmp_path, TINY, seed=1)

    def script(pilot):
        yield from act(pilot, "a1", "a4", "b1", "b4")
        screen, before = pilot.app.screen, position(machine)
        yield from pilot.go_to(read_square(screen.game.grid, "c1"))
        touched = []
        assert screen.preview(screen.cursor.square, touched) == ("Gains", "+3")
        assert sorted(screen.game.grid.name(it & 127) for it in touched) == ["a1", "b1"]
        assert "Gains" in texts(machine)
        assert position(machine) == before
        assert screen.tiles.marks[read_square(screen.game.grid, "a4")] == card_tiles.PREY

    run(machine, script)


def test_the_screen_never_depends_on_a_face_down_card(tmp_path):
    pictures = []
    for seed in (1, 2):
        machine = handheld(tmp_path / str(seed), game="juego-06", seed=seed)
        run(machine, lambda pilot: ["right", "select", "a"])
        pictures.append(machine.display.picture().get_buffer().raw)
    assert pictures[0] == pictures[1]


def test_the_free_cursor_tells_why_not_and_pages_through_a_stack(tmp_path):
    machine = variant_on(tmp_path, "based_on = 8\nboard = 1x1", seed=1)

    def script(pilot):
        yield from ["a"] * 9 + ["select", "a"]
        assert "From the top: 1-7 of 9" in texts(machine)
        yield "a"
        assert "From the top: 8-9 of 9" in texts(machine)
        yield "a"
        assert "From the top" not in words(machine)
        assert pilot.app.profile.table.match.played == 9

    run(machine, script)
    machine = handheld(tmp_path, game="juego-03", seed=1)
    run(machine, lambda pilot: ["select", "up", "up", "a"])
    assert machine.witness.app.texts.find("refusals.not-beside-own") in words(machine)


def test_a_limit_that_is_near_is_counted_down(tmp_path):
    machine = variant_on(tmp_path, "based_on = 4\nturn_limit = 12", seed=1)

    def script(pilot):
        yield from pilot.play(1)
        assert "Left" not in texts(machine)
        yield from pilot.play(1)
        assert "Left" in texts(machine)
        assert pilot.app.screen.surround.countdown() == 10

    run(machine, script)


def test_undo_asks_only_where_something_has_been_seen(tmp_path):
    def script(pilot, asks):
        start = position(pilot.machine)
        yield from pilot.play(1)
        yield "start"
        yield from pilot.choose("undo")
        assert ("has been seen" in words(pilot.machine)) == asks
        yield from ["a"] * asks
        assert position(pilot.machine) == start

    for game, asks in (("juego-01", False), ("juego-04", True), ("juego-06", True)):
        run(handheld(tmp_path, game=game, seed=2), lambda pilot, asks=asks: script(pilot, asks))


def test_undo_against_the_computer_goes_back_to_the_person_s_turn(tmp_path):
    def script(pilot):
        yield from pilot.play(2)
        before = position(pilot.machine)
        yield from pilot.play(1)
        assert pilot.app.profile.table.match.played == 12
        yield from pilot.pause("undo")
        assert position(pilot.machine) == before

    run(handheld(tmp_path, game="juego-07", seed=2, seats="human,easy,easy,easy"), script)


def test_undo_rerolls_nothing(tmp_path):
    def script(pilot):
        yield from ["b"] * 10 + ["a"]
        thrown = position(pilot.machine)
        yield from pilot.pause("undo")
        assert position(pilot.machine) != thrown
        yield "a"
        assert position(pilot.machine) == thrown

    run(handheld(tmp_path, game="caballo-blanco", seed=4), script)


@pytest.mark.parametrize("game", ["juego-01", "juego-04", "juego-10", "caballo-blanco"])
def test_a_hint_points_at_what_hard_would_do(game, tmp_path):
    def script(pilot):
        yield from pilot.pause("hint")
        yield "a"
        assert pilot.app.profile.table.match.history[0] == choose(
            Match(load_rules(game), 2).game, "hard", 2
        )

    run(handheld(tmp_path, game=game, seed=2), script)


def test_a_rematch_moves_everyone_one_seat_on_and_keeps_a_tally(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=2, seats="human,easy")

    def script(pilot):
        yield from pilot.pause("resign")
        yield "a"
        assert {"Easy wins!", "Wins P1:0 Easy:1"} <= set(texts(machine))
        yield from pilot.play_again()
        table = pilot.app.profile.table
        assert [table.level(0), table.level(1), table.match.played] == ["easy", "human", 1]
        yield from pilot.pause("resign")
        yield "a"
        assert "Wins P1:0 Easy:2" in texts(machine)
        assert results(pilot.app.profile, "juego-04") == [0, 2, 0, 0, 0, 0]

    run(machine, script)


def test_two_people_can_agree_a_draw(tmp_path):
    machine, records = handheld(tmp_path, game="juego-01", seed=2), []
    machine.witness.finished = records.append
    run(machine, lambda pilot: chain(pilot.pause("draw"), "a"))
    assert "A draw" in texts(machine)
    assert records[0]["ended"] == "agreed"


def test_the_lights_show_whose_turn_it_is_and_who_holds_the_lots(tmp_path):
    def board(pilot):
        first = pilot.machine.hardware.lights()
        yield from pilot.play(1)
        second = pilot.machine.hardware.lights()
        assert len(set(first)) == len(set(second)) == 1
        assert first != second

    def dice(pilot):
        yield from ["b"] * 8  # with all passing, the lots go to seats 3, 1, 2 and 3
        horse, customs, bell, hammer, unsold = pilot.machine.hardware.lights()
        assert horse == hammer
        assert len({horse, customs, bell}) == 3
        assert unsold == (0, 0, 0)

    run(handheld(tmp_path, game="juego-04"), board)
    run(handheld(tmp_path, game="caballo-blanco"), dice)


def test_the_spinner_speeds_up_when_held_and_its_lowest_stop_is_a_pass(tmp_path):
    machine = variant_on(tmp_path, "based_on = caballo-blanco\npurse = 999")

    def script(pilot):
        gains = []
        machine.hardware.set_button("right", True)
        for _ in range(3):
            before = pilot.app.screen.bid
            yield 1000
            gains.append(pilot.app.screen.bid - before)
        assert 0 < gains[0] < gains[1] < gains[2]
        machine.hardware.set_button("right", False)
        machine.hardware.set_button("left", True)
        yield 5000
        machine.hardware.set_button("left", False)
        assert "Pass" in texts(machine)
        yield "a"
        assert pilot.app.profile.table.match.game.bid(0) == -1

    run(machine, script)


def test_throws_can_run_by_themselves_and_a_lot_s_worth_can_be_shown(tmp_path):
    machine = handheld(tmp_path, game="caballo-blanco", seed=1)

    def script(pilot):
        assert "Worth" not in words(machine)
        yield "select"
        assert "Worth" in words(machine)
        yield from ["b"] * 10 + ["select"]
        assert pilot.app.screen.game.reason()
        yield from ["a", "a"]  # past the last throw and the accounts
        assert pilot.screen == "result"

    run(machine, script)


def test_the_board_turns_round_for_seat_2_and_the_pad_with_it(tmp_path):
    def script(pilot):
        yield from pilot.pause("options")
        yield from pilot.choose("turn")
        yield from ["b", "b", "a"]
        screen = pilot.app.screen
        a1, before = screen.game.grid.squares[0], screen.cursor.square
        assert (screen.tiles.x(a1), screen.tiles.y(a1)) == (112, 0)
        yield "up"
        assert screen.tiles.y(screen.cursor.square) < screen.tiles.y(before)

    run(handheld(tmp_path, game="juego-04"), script)


def test_a_demonstration_leaves_the_game_in_progress_alone(tmp_path):
    machine, records = handheld(tmp_path, game="juego-08", seed=1), []
    machine.witness.finished = records.append

    def script(pilot):
        yield from pilot.play(3)
        before = position(machine)
        yield from pilot.pause("help")
        yield from ["select", 5000]
        assert (pilot.screen, pilot.app.screen.match.played > 3) == ("board", True)
        yield "a"
        assert pilot.screen == "help"
        yield from ["select", 600_000]  # and it comes back by itself at the end
        assert pilot.screen == "help"
        yield from ["a", "b", "b"]  # the first wakes the backlight
        assert (pilot.screen, position(machine), records) == ("board", before, [])

    run(machine, script)


def test_each_kind_of_event_has_its_own_sound_unless_sound_is_off(tmp_path):
    machine, heard = variant_on(tmp_path, TINY, seed=1), []
    machine.on_sound = lambda track: heard.append(track.buffer)

    def script(pilot):
        yield from act(pilot, "a1", "a1", "b2", "a4", "c2", "b4", "d2")
        assert len(heard) == 7
        assert len({heard[0], heard[1], heard[6]}) == 3
        yield from pilot.pause("options")
        yield from pilot.choose("sound")
        yield from ["b", "b", "a"]
        assert len(heard) == 7

    run(machine, script)

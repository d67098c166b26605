"""Following a game on the board: captions, marks, the replay, warnings and the cursor."""

import re

import pytest

from engine.notation import read_square
from handheld.drawing import card_tiles
from handheld.drawing.mosaic import LAST_TO, PICTURE_SHIFT
from handheld_support import (
    SIZES,
    act,
    during,
    handheld,
    picture,
    position,
    run,
    tap,
    texts,
    things,
    variant_on,
    words,
)

WINDS = {"game": "juego-07", "seats": "human,easy,easy,easy", "seed": 2}
DUEL = "based_on = {}\nboard = 4x4\nvalues = 1-2\nlayout = 1R . 2B 2R\n"


def look(pilot, name):
    tiles = pilot.app.screen.tiles
    square = read_square(tiles.game.grid, name)
    column = (tiles.x(square) - tiles.left) // tiles.cell_width
    row = (tiles.y(square) - tiles.top) // tiles.cell_height
    return tiles.mosaic.looks[row * tiles.game.grid.files + column]


def frames(machine):
    return [thing.tile for thing in things(machine) if thing.name.startswith("frames")]


@pytest.mark.parametrize("board", SIZES)
def test_every_computer_s_action_is_told_and_marked_for_the_turn(board, tmp_path):
    machine = handheld(tmp_path, board, **WINDS)

    def script(pilot):
        yield "a"
        yield from ["b"] * ("Ⓑ" in words(machine))
        yield 20_000
        told = re.findall(r"(Easy\d): \S+ on (\w+)", words(machine))[-3:]
        assert [name for name, _ in told] == ["Easy2", "Easy3", "Easy4"]
        yield "select"
        assert all(look(pilot, square) & LAST_TO for _, square in told)

    run(machine, script)


def test_a_discard_is_explained_and_its_square_marked_after_the_computer_has_moved(tmp_path):
    machine = handheld(tmp_path, SIZES[2], game="juego-11", seats="human,easy", seed=1)

    def script(pilot):
        name = pilot.app.screen.game.grid.name(pilot.app.screen.cursor.square)
        yield "a"
        assert "P1: no square" in words(machine)
        assert "Easy: " in words(machine)
        assert look(pilot, name) & LAST_TO
        assert look(pilot, name) >> PICTURE_SHIFT & 0xFF == card_tiles.EMPTY

    run(machine, script)


def test_b_replays_all_since_the_last_turn_and_changes_nothing(tmp_path):
    machine, records = handheld(tmp_path, **WINDS), []
    machine.witness.finished = records.append

    def script(pilot):
        yield from pilot.play(2)
        screen = pilot.app.screen
        yield "left"
        before = position(machine), screen.match.to_bytes(), screen.cursor.square
        shown = during(machine, lambda: (screen.caption, words(machine), position(machine)))
        choices = list(screen.cursor.choices)
        yield "b"
        assert list(screen.cursor.choices) == choices
        assert "Replay" in shown[0][1]
        assert "Easy2:" not in shown[0][1]
        assert [it[:5] for it in dict.fromkeys(it[0] for it in shown if it[0] in it[1])] == [
            "Easy2",
            "Easy3",
            "Easy4",
        ]
        assert {it[2] for it in shown} == {before[0]}
        assert (position(machine), screen.match.to_bytes(), screen.cursor.square) == before
        yield from pilot.play()

    run(machine, script)
    assert len(records[0]["actions"]) == 64


@pytest.mark.parametrize("button", ["start", "a", "left"])
def test_a_replay_that_is_cut_short_leaves_the_present_position(button, tmp_path):
    machine = handheld(tmp_path, **WINDS)

    def press_once():
        if "Replay" in texts(machine):
            tap(machine, button)

    def script(pilot):
        yield "a"
        before, looks = position(machine), list(pilot.app.screen.tiles.mosaic.looks)
        during(machine, press_once)
        yield "b"
        yield from ["start"] * (button == "start")
        assert position(machine) == before
        assert [it >> PICTURE_SHIFT & 0xFF for it in pilot.app.screen.tiles.mosaic.looks] == [
            it >> PICTURE_SHIFT & 0xFF for it in looks
        ]

    run(machine, script)


def test_a_demonstration_has_captions(tmp_path):
    machine = handheld(tmp_path, game="juego-04", seed=1)

    def script(pilot):
        yield from pilot.pause("help")
        yield from ["select", 1500]
        assert pilot.app.screen.caption in words(machine)
        assert " on " in pilot.app.screen.caption

    run(machine, script)


@pytest.mark.parametrize(
    ("base", "actions", "warning"),
    [
        (2, "d1-d2 a4-a3 d2-d3", "Your king can be taken!"),
        (1, "d1-d2 a4-a3 d2-c3 a3-a2 c3-b4", "The rival can leave the board!"),
    ],
)
@pytest.mark.parametrize("warns", [True, False])
def test_danger_is_warned_of_unless_that_is_off(base, actions, warning, warns, tmp_path):
    machine = variant_on(tmp_path, DUEL.format(base), seed=1)

    def script(pilot):
        if not warns:
            yield from pilot.pause("options")
            yield from pilot.choose("warn")
            yield from ["b", "b"]
        for action in actions.split():
            assert warning not in words(machine)
            yield from act(pilot, action)
        assert (warning in words(machine)) == warns
        yield "select"
        assert (card_tiles.ALERT in pilot.app.screen.tiles.marks) == warns

    run(machine, script)


def test_a_move_that_leaves_the_king_open_is_a_risk(tmp_path):
    machine = variant_on(tmp_path, DUEL.format(2), seed=1)

    def script(pilot):
        yield from act(pilot, "d1-d2", "a4-a3")
        grid = pilot.app.screen.game.grid
        yield from pilot.go_to(read_square(grid, "c1"))
        yield "a"
        for target, risk in (("b2", True), ("c2", False)):
            yield from pilot.go_to(read_square(grid, target))
            assert ("Risk!" in texts(machine)) == risk

    run(machine, script)


def test_a_run_that_does_nothing_has_no_gold_frame(tmp_path):
    machine = handheld(tmp_path, game="juego-09", seats="human,easy", seed=5)

    def script(pilot):
        yield from ["right", "a"]
        shown = during(machine, lambda: frames(machine))
        assert card_tiles.COMBINATION not in frames(machine)
        yield "a"
        assert not any(card_tiles.COMBINATION in it for it in shown)

    run(machine, script)


def test_select_leaves_the_free_cursor_even_under_a_message(tmp_path):
    machine = handheld(tmp_path, game="juego-03", seed=1)
    run(machine, lambda pilot: ["select", "up", "up", "a", "select"])
    assert not machine.witness.app.screen.cursor.free
    assert "beside" not in words(machine)


def test_meddling_is_prompted(tmp_path):
    machine = handheld(tmp_path, SIZES[2], game="juego-12", seed=1)
    run(machine, lambda pilot: act(pilot, "d4", "d5"))
    assert "pick a dotted rival" in words(machine)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("game", ["juego-10", "juego-11-transversal"])
def test_the_cursor_blinks_at_rest_and_leaves_no_trace(board, game, tmp_path):
    machine = handheld(tmp_path, board, game=game, seed=1)
    machine.paints_every_frame = True

    def script(pilot):
        for presses in (["right"], ["left"] * 15 + ["down"] * 3):
            yield from presses
            seen = [picture(machine)]
            for _ in range(14):
                yield 300
                seen.append(picture(machine))
            assert len(set(seen)) == 3
        yield from ["right", "left"]
        assert picture(machine) == seen[0]

    run(machine, script)


@pytest.mark.parametrize("game", ["juego-01", "juego-06", "juego-10"])
def test_in_grey_no_other_square_has_a_rim_as_unlike_its_card_as_the_cursor_s(game, tmp_path):
    machine = handheld(tmp_path, game=game, seed=1)

    def contrast(grey, x, y):
        middle = sorted(grey[y + j][x + i] for i in range(2, 13) for j in range(2, 13))[60]
        rim = [(i, j) for i in range(-1, 16) for j in range(-1, 16) if {i, j} & {-1, 0, 14, 15}]
        return sum(abs(grey[y + j][x + i] - middle) for i, j in rim) / len(rim)

    def script(pilot):
        for _ in range(4):
            yield from ["select", "up", "down", "left"]
            rgb, screen = machine.display.rgb(), pilot.app.screen
            flat = [0.3 * r + 0.59 * g + 0.11 * b for r, g, b in zip(*[iter(rgb)] * 3)]
            grey = [flat[160 * row : 160 * row + 160] for row in range(128)]
            inner = {(x, y) for x in range(16, 112, 16) for y in range(16, 112, 16)}
            at = screen.tiles.x(screen.cursor.square), screen.tiles.y(screen.cursor.square)
            if at in inner:
                assert max(inner, key=lambda it: contrast(grey, *it)) == at
                checked.append(at)
            yield "select"
            yield from pilot.play(1)

    checked = []
    run(machine, script)
    assert checked


def test_the_margin_names_the_ranks_and_the_files_from_either_side(tmp_path):
    def names(pilot):
        labels = [it for it in things(pilot.machine) if it.name == "labels"]
        labels.sort(key=lambda it: (it.area[1], it.area[0]))
        return "".join("12345678abcdefgh"[it.tile] for it in labels)

    def script(pilot):
        assert names(pilot) == "87654321abcdefgh"
        yield from pilot.pause("options")
        yield from pilot.choose("turn")
        yield from ["b", "b", "a"]
        assert names(pilot) == "12345678hgfedcba"

    run(handheld(tmp_path, SIZES[2], game="juego-04"), script)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", ["juego-06", "juego-11-transversal"])
def test_no_name_reads_as_a_square_or_as_another_however_it_is_shortened(game, language, tmp_path):
    def script(pilot):
        screen = pilot.app.screen
        squares = set(map(screen.game.grid.name, screen.game.grid.squares))
        assert screen.names[1:4] == [
            pilot.app.texts.say("menu." + it).title() + n for it, n in levels
        ]
        for width in range(40):
            names = {screen.shorten(name, width).lower() for name in screen.names}
            assert (len(names), names & squares) == (8, set())
        yield from ()

    levels = [("hard", ""), ("easy", "3"), ("normal", "4")]
    seats = "human,hard,easy,normal,easy,normal,easy,human"
    run(handheld(tmp_path, game=game, seats=seats, lang=language), script)

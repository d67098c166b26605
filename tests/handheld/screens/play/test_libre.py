"""Libre games on the handheld, by its buttons."""

import random

import pytest

from engine.actions import ROLL, STAY, THROWN
from engine.board import PENDING
from engine.match import Match
from engine.notation import read_square
from engine.opponents import choose
from handheld.drawing import card_tiles
from handheld.drawing.colours import FELT, LIGHT_FELT, PAGE
from handheld_support import (
    SIZES,
    act,
    assert_legible,
    during,
    handheld,
    pictures,
    position,
    run,
    sprites,
    texts,
    things,
    variant_on,
    words,
)
from libre_support import SAMPLES, accepted_files
from tapete.games import SHELF, load_rules

WOOD = 0x905020
LIBRE = "based_on = libre\n"
CHAIN = LIBRE + (
    "board = 8x8\nrank_8 = . O\nrank_6 = . . . . . O\nrank_4 = . . . O\nrank_2 = . O\n"
    "rank_1 = X . . . . . . X\nmove = step slant empty, jump slant again\nlose = stuck\n"
)


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def cell(pilot, name):
    """Give the pixels of a square."""
    screen, display = pilot.app.screen, pilot.machine.display
    tiles, zoom, rgb = screen.tiles, screen.stage.zoom, display.rgb()
    square = read_square(screen.game.grid, name)
    left, top = tiles.x(square) * zoom // 2, tiles.y(square) * zoom // 2
    return [
        int.from_bytes(rgb[3 * (y * display.width + x) :][:3], "big") & 0xF8FCF8
        for y in range(top, top + tiles.cell_height * zoom // 2)
        for x in range(left, left + tiles.cell_width * zoom // 2)
    ]


@pytest.mark.parametrize(
    ("name", "board"),
    [(path.stem, SIZES[at % 3]) for at, path in enumerate(sorted(SAMPLES.glob("*.txt")))],
)
def test_a_sample_is_legible_from_its_help_to_its_result(name, board, tmp_path):
    text = sample(name) + "\nturn_limit = 30\n"
    machine = variant_on(tmp_path, text, board, seed=1, lang="es")

    def script(pilot):
        yield from pilot.pause("help")
        assert_legible(machine)
        yield from ["right", "b", "b"]
        while pilot.screen == "board":
            for press in pilot.play(1):
                assert_legible(machine)
                yield press
        assert pilot.screen == "result"

    run(machine, script)


@pytest.mark.parametrize("board", SIZES)
def test_a_board_of_any_size_is_whole_on_the_screen(board, tmp_path):
    sizes = [(1, 1), (1, 8), (8, 1), (8, 7), (9, 4), (10, 3), (11, 4), (13, 1), (14, 4), (16, 4)]
    for files, ranks in sizes:
        text = LIBRE + f"board = {files}x{ranks}\npile = 64\nneighbours = 6\nlose = connect"
        machine = variant_on(tmp_path / f"{files}x{ranks}", text, board)

        def script(pilot, machine=machine):
            (area,) = (thing.area for thing in things(machine) if thing.kind == "mosaic")
            width = pilot.app.screen.surround.width * pilot.app.stage.zoom // 2
            assert 0 <= area[0] < area[2] <= width
            assert 0 <= area[1] < area[3] <= machine.display.height
            yield from pilot.play(2)
            machine.display.settle()
            assert_legible(machine)

        run(machine, script)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("files", [8, 16])
def test_each_kind_of_square_has_its_own_look(board, files, tmp_path):
    text = LIBRE + (
        f"board = {files}x4\nrank_4 = . X . 2R . 1G . O\nrank_2 = . . . * . . . X\n"
        "rank_3 = . . . . -\npile = 3\nmove = step any\n"
        "effect = promote 2\nlose = stuck\nneighbours = "
    )
    seen, names = [], ("b4", "d4", "f4", "h4", "e3", "d2", "f2", "h2")

    def script(pilot):
        yield "select"
        yield from ["left"] * 16
        seen.append({name: cell(pilot, name) for name in names})

    for neighbours in "86":
        run(variant_on(tmp_path / neighbours, text + neighbours, board), script)
    eight, six = seen
    assert eight["b4"] == eight["h2"]
    assert len({tuple(pixels) for pixels in eight.values()}) == 7
    assert 0xD81828 not in eight["b4"]  # no heart
    assert 0xF8C828 in eight["d4"]  # the crown's gold
    assert set(eight["e3"]) == {PAGE}
    assert WOOD in eight["d2"]
    assert len(set(eight["f2"])) == 1 < len(set(six["f2"]))


def test_flips_and_a_promotion_are_previewed_and_told(tmp_path):
    def flips(pilot):
        assert {"Gains", "+2"} <= set(texts(pilot.machine))
        framed = [it.tile for it in things(pilot.machine) if it.name == "frames"]
        assert framed.count(card_tiles.COMBINATION) == 1
        yield "a"
        assert pilot.app.screen.caption.endswith(", flips 1")

    def crowns(pilot):
        yield "a"
        assert "Crown" in texts(pilot.machine)
        yield "a"
        assert pilot.app.screen.caption == "P1: a3-a4, promoted"

    run(variant_on(tmp_path, sample("reversi")), flips)
    text = "board = 2x4\nrank_3 = X O\nmove = step ahead\neffect = promote 2\nlose = stuck"
    run(variant_on(tmp_path / "other", LIBRE + text), crowns)


def test_a_chain_holds_its_piece_and_stops_on_it(tmp_path):
    machine = variant_on(tmp_path, CHAIN)

    def script(pilot):
        start, screen = position(machine), pilot.app.screen
        yield from act(pilot, "a1-c3")
        assert "Jump?" in words(machine)
        yield "b"
        assert "Jump on" in words(machine)
        assert screen.cursor.source == screen.game.cells[PENDING] != 0
        yield from act(pilot, "stay")
        assert screen.game.turn() == 1
        yield from pilot.pause("undo")
        assert position(machine) == start

    run(machine, script)


def test_every_jump_of_the_computer_s_chain_is_told(tmp_path):
    machine = variant_on(tmp_path, CHAIN + "must = yes", seats="easy,human")

    def script(pilot):
        yield "b"
        told = [text for text in texts(machine) if text.startswith("Easy:")]
        assert told == [f"Easy: {jump}, takes 1" for jump in ("a1-c3", "c3-e5", "e5-g7")]

    run(machine, script)


@pytest.mark.parametrize("seats", ["easy,human", "human,human"])
@pytest.mark.parametrize(
    ("place", "turns"), [("place = drop", False), ("place_2 = drop", False), ("", True)]
)
def test_a_board_on_which_cards_drop_is_never_turned(place, turns, seats, tmp_path):
    text = f"{LIBRE}board = 4x4\npile = 8\nwin = line 3\n{place}"
    machine = variant_on(tmp_path, text, seats=seats, seed=1)

    def upside_down():
        labels = [it for it in things(machine) if it.name == "labels"]
        return labels and labels[0].area[1] < labels[1].area[1]  # the first rank's is the higher

    def script(pilot):
        yield from pilot.pause("options")
        yield from pilot.choose("turn")
        yield from ["b", "b"]
        seen = during(machine, lambda: (pilot.screen, upside_down()))
        yield from pilot.play()
        yield "start"
        yield from pilot.choose("review")
        expected = {"board", "result", "review"} if "easy" in seats else {"board"}
        assert {screen for screen, turned in seen if turned} == (expected if turns else set())

    run(machine, script)


def test_a_refusal_repeats_the_sentences_of_that_piece(tmp_path):
    machine = variant_on(tmp_path, sample("draughts"))

    def script(pilot):
        yield from ["a", "select", "up", "up", "a"]
        pages = []
        while "Ⓐ▶" in words(machine):
            pages.append(words(machine))
            assert_legible(machine)
            yield "a"
        said = " ".join(pages) + words(machine)
        assert "A plain piece moves one square" in said
        assert "It also captures by jumping" in said
        assert "crowned" not in said

    run(machine, script)


def test_a_seat_with_no_move_passes_by_itself_and_undo_goes_past_that(tmp_path):
    text = "board = 2x4\nrank_4 = . O\nrank_3 = X .\nmove = step ahead\nscore = taken"
    machine = variant_on(tmp_path, LIBRE + text)

    def script(pilot):
        yield from act(pilot, "a3-a4")
        before, seen = position(machine), during(machine, lambda: words(machine))
        yield from act(pilot, "b4-b3")
        assert any("P1 has no move, and passes." in it for it in seen)
        assert "P1: has no move" in words(machine)
        assert pilot.app.screen.game.turn() == 1
        yield from pilot.pause("undo")
        assert position(machine) == before

    run(machine, script)


def test_a_solitaire_ends_with_its_last_jump_which_can_be_taken_back(tmp_path):
    text = "players = 1\nboard = 6x2\nrank_1 = X X . . . X\nmove = jump straight\nwin = left 1"
    machine, records = variant_on(tmp_path, LIBRE + text), []
    machine.witness.finished = records.append

    def script(pilot):
        start = position(machine)
        yield from act(pilot, "a1-c1")
        yield "a"
        assert "Not this time" in texts(machine)
        yield "a"
        yield from pilot.choose("take-back")
        assert position(machine) == start

    run(machine, script)
    assert records[0]["actions"] == ["a1-c1", "pass"]


@pytest.mark.parametrize("must", ["yes", "no"])
def test_undo_in_a_chain_goes_back_one_jump_and_says_so(must, tmp_path):
    machine = variant_on(tmp_path, f"{CHAIN}must = {must}")

    def script(pilot):
        before = []
        for jump in ("a1-c3", "c3-e5"):
            before.append(position(machine))
            yield from act(pilot, jump)
        assert ("Jump!" if must == "yes" else "Jump?") in texts(machine)
        seen = during(machine, lambda: words(machine))
        while before:
            seen.clear()
            yield from pilot.pause("undo")
            assert "Undo one jump" in seen[0]
            assert any("One jump is taken back." in it for it in seen)
            assert position(machine) == before.pop()

    run(machine, script)


@pytest.mark.parametrize("name", ["mojones", "poker-squares", "draughts"])
def test_a_hint_is_played_by_a(name, tmp_path):
    def script(pilot):
        best = choose(Match(pilot.app.profile.table.rules, 1).game, "hard", 1)
        yield from pilot.pause("hint")
        assert "Hint" in texts(pilot.machine)
        yield "a"
        assert list(pilot.app.screen.match.history) == [best]

    run(variant_on(tmp_path, sample(name) + "\n", seed=1), script)


@pytest.mark.parametrize("name", ["hex", "vecinos", "pegs"])
def test_each_frame_is_as_if_the_whole_screen_had_been_painted(name, tmp_path):
    presses = random.Random(1).choices(["up", "down", "left", "right", "a", "a", "a"], k=40)
    stepwise, whole = (variant_on(tmp_path / it, sample(name), seed=1) for it in "ab")
    stepwise.paints_every_frame = True
    assert pictures(stepwise, presses) == pictures(whole, presses)


def test_the_menu_and_the_help_show_the_real_start(tmp_path):
    machine = handheld(tmp_path)
    (tmp_path / "variants" / "mine.txt").write_text(sample("reversi"))

    def script(pilot):
        yield from pilot.open("mine.txt", "b")
        yield "right"
        assert sprites(machine).count("pieces") == 4
        yield "b"
        assert (pilot.screen, sprites(machine).count("pieces")) == ("menu", 4)

    run(machine, script)


def test_a_built_in_loads_nothing_of_this(tmp_path):
    machine = handheld(tmp_path, game="juego-09", seats="human,easy")

    def script(pilot):
        yield from pilot.play(3)
        yield from ["select", "a"]
        # Every family's presenter is in the core, where it only says what else to load.
        presenter = {"handheld.families.libre", "handheld.families.libre.presenter"}
        reasons = {"engine.libre", "engine.libre.endings"}  # ten words of the public `REASONS`
        loaded = " ".join(set(machine.sandbox.modules) - presenter - reasons)
        assert "board.view" in loaded
        assert not any(word in loaded for word in ("libre", "pieces", "replay", "captions"))

    run(machine, script)


MAY = LIBRE + (
    "board = 4x4\nrank_1 = X\nrank_4 = . . . O\nmove = step any\nblock = step any\n"
    "turn = move, may block\nlose = stuck\n"
)


@pytest.mark.parametrize(("game", "board"), list(zip(SHELF, SIZES * len(SHELF))))
def test_a_game_of_the_shelf_is_legible(game, board, tmp_path):
    seats = "human" if load_rules(game)["seats"] == "1" else "human,easy"
    machine = handheld(tmp_path, board, game=game, seats=seats, seed=1, lang="es")

    def script(pilot):
        yield from pilot.pause("help")
        yield from ["right", "b", "b"]
        for press in pilot.play(8):
            assert_legible(machine)
            yield press

    run(machine, script)


def test_any_mix_is_played_by_the_buttons(tmp_path):
    for number, (text, _) in enumerate(accepted_files(31, 30)):
        machine = variant_on(tmp_path / str(number), text, SIZES[number % 3], seed=number)

        def script(pilot, text=text):
            for _ in range(6):
                yield from pilot.take_over()
                if pilot.screen == "board":
                    yield from ["select", "up", "a", "select"]  # to be told of a square
                    yield from ["select"] * pilot.app.screen.cursor.free
                    match = pilot.app.screen.match
                    action = pilot.chance.choice(match.legal[: match.legal_count()])
                    played = match.played
                    yield from pilot.act(action)
                    made = match.history[played]
                    assert (ROLL if made >= THROWN else made) == action, text

        run(machine, script)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("files", [8, 16])
def test_each_list_of_squares_has_its_own_shape(board, files, tmp_path):
    text = LIBRE + (
        f"board = {files}x4\nrank_3 = . X X X X X X\nmove = 2 step any\nwin = reach\n"
        "pile = 1\nplace = drop home\ntarget = b3-b4\ntarget_2 = c3-c4\nsafe = d3-d4\n"
        "reserved = 1 e3-e4\nbonus = f3-f4\n"
    )
    felts = {FELT & 0xF8FCF8, LIGHT_FELT & 0xF8FCF8}

    def script(pilot):
        empty = {tuple(it in felts for it in cell(pilot, file + "4")) for file in "bcdefg"}
        taken = {
            tuple(it not in felts and it for it in cell(pilot, file + "3")) for file in "bcdefg"
        }
        assert len(empty) == len(taken) == 6
        yield "a"

    run(variant_on(tmp_path, text, board), script)


def test_a_wall_is_asked_for_told_shown_and_taken_back(tmp_path):
    machine = handheld(tmp_path, game="amazonas", seats="human,easy", seed=1)

    def script(pilot):
        yield from act(pilot, "c1-c4")
        assert "Wall" in texts(machine)
        yield from pilot.pause("undo")
        assert not pilot.app.screen.match.played
        yield from act(pilot, "c1-c4", "e4")
        assert WOOD in cell(pilot, "e4")
        yield "b"
        moved, walled = [text for text in texts(machine) if text.startswith("Easy:")]
        assert "-" in moved
        assert "wall on" in walled
        before = position(machine)
        yield "b"
        assert position(machine) == before

    run(machine, script)


def test_b_skips_a_step_that_may_be_skipped(tmp_path):
    machine = variant_on(tmp_path, MAY)

    def script(pilot):
        yield from act(pilot, "a1-b2")
        assert "Put up a wall, or Ⓑ to skip." in words(machine)
        yield from ["right", "b"]
        assert pilot.app.screen.match.history[-1] == STAY
        assert pilot.app.screen.game.turn() == 1

    run(machine, script)


def test_a_on_light_s_piece_swaps(tmp_path):
    machine = handheld(tmp_path, game="hex", seats="human,human")

    def script(pilot):
        yield from act(pilot, "c2")
        assert "Ⓐ on that piece swaps." in words(machine)
        yield from pilot.go_to(read_square(pilot.app.screen.game.grid, "c2"))
        assert "Swap" in texts(machine)
        yield "a"
        assert pilot.app.screen.caption == "P2: swaps"

    run(machine, script)


def test_a_bonus_is_previewed_and_told(tmp_path):
    text = "board = 3x1\npile = 3\nbonus = a1-c1\nwin = line 3"

    def script(pilot):
        assert "Again" in texts(pilot.machine)
        yield "a"
        assert pilot.app.screen.caption.endswith(", plays again")

    run(variant_on(tmp_path, LIBRE + text), script)


def test_a_jumped_piece_is_crossed_out_until_the_chain_ends(tmp_path):
    def script(pilot):
        before = cell(pilot, "b2")
        yield from act(pilot, "a1-c3")
        assert pilot.app.screen.game.score(0) == 0
        assert 0xF87878 in set(cell(pilot, "b2")) - set(before)
        yield from act(pilot, "c3-e5", "e5-g7")
        assert pilot.app.screen.caption == "P1: e5-g7, takes 3"

    run(variant_on(tmp_path, CHAIN + "must = most"), script)

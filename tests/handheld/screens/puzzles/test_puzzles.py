"""Puzzles on the handheld, by its buttons."""

import pytest

from engine.notation import read_action
from handheld.library.puzzle_book import seal
from handheld.saves.progress import Progress
from handheld_support import SIZES, act, assert_legible, handheld, position, run, texts, words
from tapete import ASSETS
from tapete.games import SHELF, load_rules
from tapete.lab.puzzles import book, plan

RECORDS = book.read(ASSETS)


def enter(pilot, game, number=1):
    """From the menu to a puzzle's first note."""
    yield from pilot.set_up(game)
    yield from pilot.choose("puzzles")
    while pilot.app.screen.number != number - 1:
        yield "right" if pilot.app.screen.number < number - 1 else "left"
    yield "a"


def solved(pilot, game):
    return Progress(pilot.app.profile, game).puzzles_solved()


@pytest.mark.parametrize("game", RECORDS)
def test_every_puzzle_is_solved_by_its_solution_and_counted(game, tmp_path):
    machine, count = handheld(tmp_path), len(RECORDS[game])

    def script(pilot):
        yield from enter(pilot, game)
        for puzzle in book.described(game, RECORDS[game]):
            yield "a"
            yield from pilot.solve() if game in SHELF else act(pilot, *puzzle["solution"][::2])
            assert "Solved!" in texts(machine), puzzle
            yield "a"
        assert f"{count}/{count}" in texts(machine)

    run(machine, script)


@pytest.mark.parametrize(("board", "lang"), [*zip(SIZES, ("es", "en", "es")), (SIZES[0], "en")])
def test_every_lesson_and_list_is_legible(board, lang, tmp_path):
    machine = handheld(tmp_path, board, lang=lang)

    def script(pilot):
        for game, records in RECORDS.items():
            assert_legible(machine)
            yield from pilot.open_puzzles(game)
            assert_legible(machine)
            yield "a"
            for _ in records[:5]:
                assert_legible(machine)
                assert "…" not in words(machine)
                yield "a"
                yield from pilot.solve()
                yield "a"
            yield from "bb"

    run(machine, script)


def test_a_wrong_try_is_refuted_on_the_board_and_may_be_tried_again(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield from enter(pilot, "juego-01", 4)
        assert "Win in 2 turns." in texts(machine)
        assert "even sideways" in words(machine)
        start = bytes(pilot.app.screen.game.cells)
        yield "a"
        yield from act(pilot, "d7-c8")
        assert "You lose." in words(machine)
        assert_legible(machine)
        yield "right"
        assert "takes 3♥" in words(machine)
        yield "a"
        assert pilot.app.screen.game.cells == start
        yield from act(pilot, "d7-e7")
        assert "You cannot win in time" in words(machine)
        yield "a"
        yield from act(pilot, "d7-e8", "e8-f8")
        assert "That does not win." in words(machine)
        yield "a"  # only the last turn is taken back
        yield from act(pilot, "e8-out")
        assert solved(pilot, "juego-01") == 1

    run(machine, script)


def test_the_preview_keeps_the_secret_and_an_answer_that_was_shown_does_not_count(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield from enter(pilot, "juego-04")
        yield "a"
        yield from pilot.go_to(read_action(pilot.app.screen.game, "e4"))
        assert "Get 5" in texts(machine)
        assert "+5" not in texts(machine)
        yield from act(pilot, "e5")
        assert "That gets 0, not 5." in words(machine)
        yield "select"
        yield "a"
        assert "Solved!" in texts(machine)
        assert solved(pilot, "juego-04") == 0

    run(machine, script)


def test_solving_a_puzzle_leaves_the_game_s_first_how_to_page(tmp_path):
    def script(pilot):
        yield from enter(pilot, "juego-04")
        yield "a"
        yield from pilot.solve()
        assert solved(pilot, "juego-04") == 1
        while pilot.screen != "menu":
            yield "b"
        yield from pilot.open("juego-04")
        yield "a"
        assert pilot.screen == "help"

    run(handheld(tmp_path), script)


def test_a_saved_game_is_untouched_and_what_is_solved_outlasts_the_power(tmp_path):
    machine, before = handheld(tmp_path, seed=3), []

    def first(pilot):
        yield from pilot.start("juego-04")
        yield from pilot.play(5)
        before.append(position(machine))
        yield from pilot.pause("quit")
        yield from enter(pilot, "juego-04")
        yield "a"
        yield from act(pilot, "e4")
        yield "a"
        yield "a"
        yield from act(pilot, "a1")

    def second(pilot):
        assert position(machine) == before[0]
        assert solved(pilot, "juego-04") == 1
        yield "b"
        yield from pilot.set_up("juego-04")
        yield from pilot.choose("puzzles")
        assert pilot.app.screen.number == 1  # the first that is not solved
        yield "b"
        assert pilot.screen == "setup"

    run(machine, first)
    run(machine, second)


def test_only_a_game_that_has_puzzles_offers_them(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield from pilot.open("juego-08")
        assert "puzzles" not in pilot.row_keys()

    run(machine, script)


_WALLS = (
    "based_on = libre\nboard = 4x3\nrank_3 = O . . .\nrank_1 = . . . X\n"
    "turn = move, block\nmove = step any empty\nblock = step any\nlose = stuck\n"
)


@pytest.mark.parametrize(
    ("edit", "is_sound"), [("name = Walls", True), ("turn_limit = 90", False), ("", False)]
)
def test_a_player_s_puzzles_are_offered_while_they_suit_the_game(edit, is_sound, tmp_path):
    machine = handheld(tmp_path)
    (folder := tmp_path / "variants").mkdir(exist_ok=True)
    (game := folder / "walls.txt").write_text(_WALLS)
    rules = load_rules(str(game))
    records = plan.mined(rules, 0, 30)
    whole = book.bind({seal(rules, records): records})
    (folder / "walls.puzzles").write_bytes(whole if edit else whole[:-1])
    game.write_text(_WALLS + edit)

    def script(pilot):
        yield from pilot.set_up("walls.txt")
        yield from pilot.choose("puzzles")
        assert ("Mine them again" in words(machine)) != is_sound
        for _ in records if is_sound else ():
            yield from "aa"
            yield from pilot.solve()
            assert "Solved!" in texts(machine)
        yield "a"
        assert (f"{len(records)}/{len(records)}" in texts(machine)) == is_sound

    run(machine, script)

"""At rest, nothing lies over a card, a piece or a word. It is judged by what is drawn."""

import random
from itertools import combinations

import pytest

from engine.seats import seat_range
from handheld.library.shelves import PUZZLES
from handheld_support import (
    LONG_SIZES,
    SIZES,
    act,
    assert_legible,
    handheld,
    ink_area,
    run,
    texts,
    variant_on,
    words,
)
from tapete.games import BUILTINS, LANGUAGES, load_rules
from tapete.simulator import sight
from tapete.simulator.pointer import is_board

SMALL, SQUARE, WIDE = SIZES
GAMES = [*BUILTINS.ids, *BUILTINS.shelf_ids()]
CARDS = ("faces", "stencils", "backs", "pieces", "crown", "pips", "numerals", "small-dice", "dice")

_LIBRE = "based_on = libre\n"
_NO_ROOM = "pile = deck\nplace = taking discard\neffect = take touching\nscore = taken\n"
_NO_ROOM += "turn = usual, may place, may reveal\nrank_1 = (1R) . .\n"
KINDS = {
    "steps": "pile = 9\nswap = yes\nmove = step any\nblock = fly\nscore = taken\n"
    "first_turn = place\nturn = place, may place or move\nturn_2 = place, may place, may block\n",
    "dice": "pile = 64\ndice = 1-6 1-6 1-6 1-6\nturn = roll, place, may roll\nwin = line 4\n",
    "discards": _NO_ROOM,
    "four": "players = 4\npile = shared\nrank_1 = * * *\nscore = taken\n",
}

everywhere = pytest.mark.parametrize(
    ("board", "language"), [(board, language) for board in SIZES for language in LANGUAGES]
)


def meet(one, other):
    return all(one[at] < other[at + 2] and other[at] < one[at + 2] for at in (0, 1))


def on_show(machine):
    """Give what is drawn, from the last ground that fills the screen."""
    output, things = machine.witness.app.stage.output, sight.things(machine)
    whole = [
        at
        for at, thing in enumerate(things)
        if thing.kind == "box" and thing.area[:2] == (0, 0)
        if thing.area[2] >= output.width and thing.area[3] >= output.height
    ]
    return things[max(whole, default=0) :]


def assert_uncovered(machine):
    assert_legible(machine)
    for under, over in combinations(on_show(machine), 2):
        if must_be_apart(under, over):
            is_apart = not meet(ink_of(machine, under), ink_of(machine, over))
            assert is_apart, (under, over, texts(machine))


def must_be_apart(under, over):
    """`assert_legible` keeps words off each other."""
    is_hairline = over.kind == "box" and over.area[2] - over.area[0] <= 2  # as parts two dice
    if under.kind == "mosaic" or (under.kind == "sprite" and under.name.startswith(CARDS)):
        return over.name == "labels" or (over.kind != "sprite" and not is_hairline)
    if under.kind == "text":
        return over.kind in ("box", "mosaic") or over.name.startswith(("labels", "frames"))
    if under.name == "labels":
        return over.kind != "sprite"
    return under.name.startswith("frames") and over.kind == "text"


def ink_of(machine, thing):
    if thing.kind != "text":
        return thing.area
    return ink_area(thing, machine.witness.app.stage.zoom)


def assert_told(machine):
    """The last action's words are on show; or its square is, with the button for the words."""
    screen = machine.witness.app.screen
    if not (is_board(screen) and screen.commentary.captions):
        return
    said, last = " ".join(words(machine).split()), screen.commentary.captions[-1]
    assert last in said or "Ⓑ" in said or "Select" in said, (last, said)


def finish(pilot):
    """Play the rest unseen, and go to the result."""
    match, chance = pilot.app.profile.table.match, random.Random(1)
    if not match.game.reason():
        while not match.game.reason():
            match.play(match.legal[chance.randrange(match.legal_count())])
        yield "start"
    yield 1000


def play_and_look(pilot, turns):
    machine = pilot.machine
    for turn in range(turns):
        yield from pilot.take_over()
        if pilot.screen == "result":
            break
        assert_uncovered(machine)
        assert_told(machine)
        if turn == 1 and pilot.screen == "board":  # the cursor goes round the edge
            yield "select"
            for button in ("down", "right", "up", "left"):
                yield from [button] * (16 if button in ("left", "right") else 8)
                assert_uncovered(machine)
            yield "select"
        yield from pilot.play(1)
    yield from pilot.take_over()
    yield from finish(pilot)
    assert pilot.screen == "result"
    assert_uncovered(machine)
    if pilot.app.screen.has_board:
        assert any(thing.kind == "mosaic" for thing in on_show(machine))
        assert_says_why(pilot)
        yield "a"
        assert_uncovered(machine)


def assert_says_why(pilot):
    """A narrow column breaks long words, and has the names as the panel does."""
    screen = pilot.app.screen
    said = "".join(line.removesuffix("-") for line in texts(pilot.machine)).replace(" ", "")
    short = [screen.shorten(name, 27) for name in screen._names]
    sentences = [screen._ending.sentence(it).replace(" ", "") for it in (screen._names, short)]
    assert any(sentence in said for sentence in sentences), (sentences, said)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", LONG_SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_covers_a_game_or_its_result(game, board, language, tmp_path):
    counts = seat_range(load_rules(game))
    count = counts[-1] if language == "es" else min(4, counts[-1])
    seats = ",".join(["human"] + ["easy"] * (count - 1))
    machine = handheld(tmp_path, board, game=game, seats=seats, seed=1, lang=language)
    run(machine, lambda pilot: play_and_look(pilot, 7))


@everywhere
@pytest.mark.parametrize("size", ["4x4", "8x7", "8x8", "11x4", "16x4"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_nor_does_advice_or_a_question_on_any_shape_of_board(kind, size, board, language, tmp_path):
    text = f"{_LIBRE}board = {size}\n{KINDS[kind]}"
    run(
        variant_on(tmp_path, text, board, seed=1, lang=language),
        lambda pilot: play_and_look(pilot, 7),
    )


@everywhere
def test_nothing_covers_a_puzzle(board, language, tmp_path):
    machine = handheld(tmp_path, board, lang=language)

    def script(pilot):
        yield from pilot.turn_to(PUZZLES)
        for game in pilot.entries():
            yield from pilot.open_puzzles(game)
            yield "a"
            for _ in range(5):  # past the lessons
                screen = pilot.app.screen
                legal = screen.match.legal[: screen.match.legal_count()]
                wrong = next(it for it in legal if it != screen.puzzle.right(0))
                for presses in ([], ["a"], pilot.act(wrong), ["a"], pilot.solve()):
                    yield from presses
                    assert_uncovered(machine)
                yield "a"
            yield from "bb"

    run(machine, script)


@everywhere
@pytest.mark.parametrize("game", ["juego-01", "juego-11-transversal", "cosecha", "ur"])
def test_nothing_covers_the_review(game, board, language, tmp_path):
    machine = handheld(tmp_path, board, game=game, seats="human,easy", seed=1, lang=language)

    def script(pilot):
        yield from pilot.play(4)
        yield from pilot.pause("resign")
        yield "start"
        yield from pilot.choose("review")
        for _ in range(8):
            assert_uncovered(machine)
            yield "right"

    run(machine, script)


def test_the_small_screen_names_the_last_move_and_b_gives_its_words_until_a_press(tmp_path):
    machine = handheld(tmp_path, game="juego-01", seats="human,easy", seed=1)

    def script(pilot):
        yield from pilot.play(3)
        caption = pilot.app.screen.caption
        assert caption == "Easy: e4-d4, takes 5♥"
        assert {"e4-d4", "Ⓑ Info"} <= set(texts(machine))
        for press in ("b", "left", "select"):
            assert caption not in texts(machine)
            yield from ["b", 20_000]
            assert caption in texts(machine)
            yield press
            assert_uncovered(machine)

    run(machine, script)


def test_where_b_would_skip_select_gives_the_words(tmp_path):
    machine = variant_on(tmp_path, _LIBRE + "board = 8x8\n" + KINDS["steps"], seed=1)

    def script(pilot):
        yield from act(pilot, "a1", "b1")
        assert {"Go on?", "Select", "Ⓑ Skip"} <= set(texts(machine))
        yield "select"
        assert "Play on, or Ⓑ to skip." in texts(machine)
        yield "select"
        assert_uncovered(machine)

    run(machine, script)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", [SQUARE, WIDE])
@pytest.mark.parametrize("game", GAMES)
def test_a_large_screen_has_coordinates_a_caption_and_the_names(game, board, language, tmp_path):
    count = seat_range(load_rules(game))[-1]
    if board == SQUARE and game in ("juego-06", "juego-11"):
        count = 4  # 8x8 cards leave one line there
    seats = ",".join(["human"] + ["normal"] * (count - 1))
    machine = handheld(tmp_path, board, game=game, seats=seats, seed=1, lang=language)

    def script(pilot):
        yield from pilot.play(1)
        screen = pilot.app.screen
        assert set(screen.names) <= set(texts(machine))
        if is_board(screen):
            grid, tiles = (
                screen.game.grid,
                [it.tile for it in sight.things(machine) if it.name == "labels"],
            )
            ranks = 0 if (board, grid.files) == (SQUARE, 16) else grid.ranks  # it fills the width
            assert tiles == [*range(ranks), *range(8, 8 + grid.files)]
            assert screen.caption in " ".join(words(machine).split()) or "Ⓑ" in words(machine)
            assert {str(score) for score in screen.surround.scores} <= set(texts(machine))

    run(machine, script)

"""The words and the pictures: in both languages, with their glyphs, and legible on every screen."""

import re
import string

import pytest

from engine.game import REASONS
from engine.seats import seat_range
from handheld.drawing import colours
from handheld.families.registry import presenter_of
from handheld.letters import SYMBOLS
from handheld.texts import Texts
from handheld_support import (
    LONG_SIZES,
    SIZES,
    assert_legible,
    handheld,
    run,
    texts,
    variant_on,
    words,
)
from tapete import ASSETS, DEVICE
from tapete.build.art.sprites import enlarge, read_art
from tapete.games import BUILTINS, LANGUAGES, load_rules
from tapete.simulator.sight import things
from text_fit import entries
from variant_mixes import accepted_variants

PALETTE, SPRITES = read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))
GLYPHS = {chr(int(name[5:], 16)): len(rows[0]) for name, rows in SPRITES.items() if "font-" in name}


def all_texts(language):
    return {
        f"{path.stem}.{key}": text
        for path in (ASSETS / "text" / language).glob("*.txt")
        for key, text in entries(language, path.stem).items()
    }


def places(text):
    fields = string.Formatter().parse(text)
    return sorted((field, form, turn or "") for _, field, form, turn in fields if field is not None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_exists_in_every_language_with_its_places_and_glyphs(language):
    english, translated = all_texts("en"), all_texts(language)
    assert translated.keys() == english.keys()
    for name, text in translated.items():
        assert places(text) == places(english[name]), name
        assert set(text) <= GLYPHS.keys(), name
        assert all(ord(letter) < 256 or ord(letter) in SYMBOLS for letter in text), name


def test_every_text_that_the_code_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in (DEVICE / "lib").rglob("*.py"))
    named = set(
        re.findall(r'"((?:menu|play|deeds|dice|options|keys|evening)\.[a-z-]*[a-z])"', source)
    )
    assert len(named) > 80
    assert named | {f"endings.{reason}" for reason in REASONS[1:]} <= all_texts("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_panel_s_words_fit_its_width(language):
    panel = [
        "last",
        "pile",
        "left",
        "busy",
        "end",
        "peek",
        "hinted",
        "wins",
        "gains",
        "costs",
        "risk",
        "promotes",
        "stay",
        "discard",
    ]
    for name, text in all_texts(language).items():
        if name.startswith("play.") and (name.endswith("-word") or name[5:] in panel):
            assert sum(GLYPHS[letter] + 1 for letter in text) - 1 <= 31, name


def test_the_screens_colours_are_the_art_s():
    assert {it for name, it in vars(colours).items() if name.isupper()} <= set(PALETTE.values())


def test_enlarging_makes_every_thin_stroke_two_pixels_wide():
    assert enlarge(["*..*", "*..*"]) == ["**..**"] * 3
    assert enlarge([".*.*"]) == [".**.**"] * 2


def watched(pilot, presses, every=1):
    for index, press in enumerate(presses):
        yield press
        if index % every == 0:
            assert_legible(pilot.machine)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_every_page_is_legible(board, language, tmp_path):
    def pages(pilot):
        for game in BUILTINS.ids:
            yield from pilot.open(game, "b")
            while pilot.screen == "help":
                yield "a"
            assert pilot.app.texts.find(game + ".name") in texts(pilot.machine)
            leaflet = presenter_of(Texts(str(ASSETS), language), load_rules(game)).leaflet()
            assert leaflet.about() in words(pilot.machine)
            yield from pilot.open(game)
            yield from pilot.choose("house")
            for _ in pilot.app.screen.rows[1:] if board == "pybadge" else ():
                yield from ["left", "down"]
            yield from ["b", "b"]
        yield "start"
        yield from pilot.choose("results")

    run(handheld(tmp_path, board, lang=language), lambda pilot: watched(pilot, pages(pilot)))


@pytest.mark.parametrize("game", BUILTINS.ids)
@pytest.mark.parametrize(
    ("board", "language"), list(zip(SIZES + SIZES[:1], ("es", "es", "en", "en")))
)
@pytest.mark.slow
def test_every_game_is_legible_from_deal_to_result(board, language, game, tmp_path):
    counts = seat_range(load_rules(game))
    crowd = ",".join(["human"] * counts[-1 if language == "es" else 0])

    def script(pilot):
        yield from watched(pilot, pilot.play(), every=4 if game == "caballo-blanco" else 23)
        assert_legible(pilot.machine)

    run(handheld(tmp_path, board, game=game, lang=language, seats=crowd, seed=1), script)


@pytest.mark.parametrize("board", LONG_SIZES)
def test_any_accepted_variant_is_drawn_whole_and_played_to_its_end(board, tmp_path):
    def script(pilot):
        screen, stage = pilot.app.screen, pilot.app.stage
        if pilot.screen == "board":
            tiles, squares = screen.tiles, screen.game.grid.squares
            assert min(map(tiles.x, squares)) >= 0 <= min(map(tiles.y, squares))
            assert max(map(tiles.x, squares)) + tiles.cell_width <= screen.surround.width
            assert max(map(tiles.y, squares)) + tiles.cell_height <= stage.height
        yield from watched(pilot, pilot.play(), every=61)
        assert pilot.screen == "result"
        assert_legible(pilot.machine)

    for index, (text, _) in enumerate(accepted_variants(SIZES.index(board), 40)):
        print(text)
        run(variant_on(tmp_path / str(index), text, board, seed=index, lang="es"), script)


@pytest.mark.parametrize("board", SIZES)
def test_the_whole_screen_is_painted_and_a_larger_one_has_a_larger_board(board, tmp_path):
    machine = handheld(tmp_path, board, game="juego-01")
    run(machine)
    picture = machine.display.picture()
    width, height = picture.get_size()
    corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)]
    assert all(picture.get_at(corner)[:3] != (0, 0, 0) for corner in corners)
    felt = next(thing.area for thing in things(machine) if thing.kind == "mosaic")
    assert felt[3] - felt[1] >= 0.8 * height


def test_suit_owner_and_marks_differ_in_shape_or_lightness_and_not_only_in_hue():
    def grey(rows):
        def light(rgb):
            return (299 * (rgb >> 16) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255)) // 85_000

        return tuple(
            tuple(light(PALETTE[it]) if it in PALETTE else it for it in row) for row in rows
        )

    for names in (
        ["pip-heart", "pip-club", "pip-diamond", "pip-spade"],
        ["body-light", "body-dark", "back-light", "back-dark"],
        ["badge-capture", "badge-combination", "target", "exit"],
        ["badge-capture-narrow", "badge-combination-narrow"],
    ):
        assert len({grey(SPRITES[name]) for name in names}) == len(names)


def test_how_to_play_comes_the_first_time_only(tmp_path):
    def script(pilot):
        yield from ["a", "a", "a"]
        assert pilot.screen == "help"
        yield "a"
        yield from pilot.play(1)
        yield from pilot.pause("quit")
        yield from pilot.set_up("juego-01")
        yield "a"
        assert "Start another, and lose it?" in words(pilot.machine)
        yield "a"
        assert pilot.screen == "board"

    run(handheld(tmp_path), script)


def test_house_rules_are_changed_with_the_buttons_and_played(tmp_path):
    machine, records = handheld(tmp_path), []
    machine.witness.finished = records.append

    def script(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("house")
        yield from pilot.choose("line", "left")
        assert "4" in texts(machine)
        yield from ["b", "a"]
        assert "What changes from Five in a Row" in words(machine)
        yield "a"
        yield from pilot.play()

    run(machine, script)
    assert records[0]["options"] == {"line": "4"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_a_gain_is_clear_of_the_word_above_it(board, language, tmp_path):
    def script(pilot):
        for press in pilot.play():
            yield press
            if any(text.startswith("+") for text in texts(pilot.machine)):
                gains.add(words(pilot.machine))
                assert_legible(pilot.machine)

    gains = set()
    run(handheld(tmp_path, board, game="juego-06", seed=2, lang=language), script)
    assert any(Texts(str(ASSETS), language).say("play.stay") in shown for shown in gains)

"""Every game's help opens with three pictures and three sentences."""

import pytest

from handheld_support import (
    SIZES,
    assert_legible,
    during,
    handheld,
    picture,
    run,
    sprites,
    texts,
    words,
)
from libre_support import NAMES, SAMPLES
from tapete.games import LANGUAGES, SHELF, load_rules

MINE = "based_on = libre\nboard = 5x5\npile = 13\nwin = line 4\neffect = take flanked\n"


def with_file(folder, text, **settings):
    machine = handheld(folder, **settings)
    (folder / "variants/mine.txt").write_text(text, "utf-8")
    return machine


def squeezed(text):
    return text.replace(" ", "").replace("-", "")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_each_game_of_the_shelf_has_its_own_three_on_one_page(board, language, tmp_path):
    machine = handheld(tmp_path, board, lang=language)

    def script(pilot):
        for game in SHELF:
            yield from pilot.open(game, "b")
            sentences = load_rules(game)["howto_" + language].split(" / ")
            assert len(sentences) == 3
            assert squeezed("".join(sentences)) in squeezed(words(machine)), game
            assert len(sprites(machine)) >= 6, game
            assert_legible(machine)
            yield "b"

    run(machine, script)


def test_a_file_s_sentences_come_at_once_and_its_pictures_fill_in(tmp_path):
    machine = with_file(tmp_path, MINE)

    def script(pilot):
        yield from pilot.point_at("mine.txt")
        frames = during(machine, lambda: (words(machine), sprites(machine).count("pieces")))
        yield "b"
        said, pieces = frames[0]
        assert "Trap enemies between two of yours to capture them." in said
        assert "4 of your pieces in a line" in said
        assert (pieces, pilot.screen, words(machine)) == (0, "help", said)
        assert sprites(machine).count("pieces") >= 1 + 2 + 3

    run(machine, script)


def test_a_press_while_a_picture_is_sought_counts(tmp_path):
    machine = with_file(tmp_path, MINE)

    def script(pilot):
        yield from pilot.point_at("mine.txt")
        app, step = pilot.app, pilot.app.step

        def pressing_step():
            if pilot.screen == "sketching":
                del app.step
                machine.hardware.press("right")
            step()

        app.step = pressing_step
        yield from ["b", 1000]
        assert "◀ 2 ▶" in texts(machine)

    run(machine, script)


@pytest.mark.parametrize("name", NAMES)
def test_any_sample_gets_three_pictures_and_always_the_same(name, tmp_path):
    def seen(folder, seed):
        machine = with_file(folder, (SAMPLES / f"{name}.txt").read_text("utf-8"), seed=seed)

        def script(pilot):
            yield from pilot.open("mine.txt", "b")
            yield 20_000
            assert_legible(machine)
            assert all(scene.strip("_") for scene, _ in pilot.app.screen._steps)

        run(machine, script)
        return picture(machine)

    assert seen(tmp_path / "a", 1) == seen(tmp_path / "b", 2)


@pytest.mark.parametrize("parent", [MINE, "based_on = 4\n"])
@pytest.mark.parametrize(
    ("language", "expected"), [("en", ["One.", "Two.", "Three."]), ("es", ["Uno.", "Dos."])]
)
def test_a_file_may_give_its_own_sentences(parent, language, expected, tmp_path):
    text = parent + "howto = One. / Two. / Three.\nresumen_es = Uno. / Dos.\n"
    machine = with_file(tmp_path, text, lang=language)

    def script(pilot):
        yield from pilot.open("mine.txt", "b")
        shown = texts(machine)
        assert [line for line in shown if line in expected] == expected
        third = shown[shown.index(expected[1]) + 1]  # if it is not given, it is made
        assert third[0].isupper()
        assert (third == "Three.") == (language == "en")

    run(machine, script)


def test_a_house_rule_replaces_the_shelf_s_own_sentences_which_it_may_make_untrue(tmp_path):
    machine, own = handheld(tmp_path), load_rules("contagio")["howto_en"].split(" / ")[0]

    def script(pilot):
        yield from pilot.set_up("contagio")
        yield from pilot.choose("house")
        yield from pilot.choose("neighbours", "right")
        yield "b"
        yield from pilot.choose("play")
        assert pilot.screen == "help"
        assert squeezed(own) not in squeezed(words(machine))
        assert "flip" in words(machine)

    run(machine, script)

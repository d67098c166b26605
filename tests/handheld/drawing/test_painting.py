"""Painting only what has changed gives the picture that painting everything would."""

import random

import pytest

from declarations import wired_pico
from handheld.drawing import card_tiles
from handheld_support import BUTTONS, SIZES, assert_legible, handheld, pictures, run, texts, words
from tapete.build.art import MISSING
from tapete.simulator.models import MODELS


@pytest.mark.parametrize(
    ("board", "game"),
    [
        ("pybadge", None),
        ("pybadge", "juego-10"),
        ("pybadge", "caballo-blanco"),
        ("hack_club_sprig", "juego-04"),
        ("hack_club_sprig", "juego-11-transversal"),
        ("hack_club_sprig", "hex"),
        ("pimoroni_picosystem", "juego-05"),
        ("pimoroni_picosystem", "juego-10"),
        ("pimoroni_picosystem", "frentes"),
    ],
)
def test_each_frame_is_as_if_the_whole_screen_had_been_painted(board, game, tmp_path):
    presses = random.Random(4).choices(BUTTONS, (3, 3, 2, 2, 8, 1, 0.2, 0.5), k=60)
    stepwise = handheld(tmp_path / "stepwise", board, game=game, seed=5)
    stepwise.paints_every_frame = True
    whole = handheld(tmp_path / "whole", board, game=game, seed=5)
    expected = pictures(whole, presses)
    assert pictures(stepwise, presses) == expected
    assert len(set(expected)) > 15


@pytest.mark.parametrize(
    "way",
    [
        "",
        "screen_offset = 2 80",
        "rotation = 90",
        "rotation = 90\nscreen_direct = 0 0 60 c0",
        "rotation = 90\nscreen_init = 3601c0",
    ],
)
def test_every_way_to_the_display_shows_the_same_picture(way, tmp_path):
    presses = ["down", "a", "a", "a", "a", "right"]
    declared = handheld(tmp_path / "declared", "raspberry_pi_pico")
    (tmp_path / "declared" / "tapete-board.txt").write_text(wired_pico() + way)
    declared.paints_every_frame = True
    assert pictures(declared, presses) == pictures(handheld(tmp_path / "pybadge"), presses)


def test_the_display_is_left_as_the_firmware_set_it(tmp_path):
    machine = handheld(tmp_path, "hack_club_sprig")
    run(machine)
    assert machine.display.order == MODELS["hack_club_sprig"].screen_turn[1]
    assert machine.display.auto_refresh


def test_a_square_s_marks_come_back_when_a_preview_s_badges_go(tmp_path):
    machine = handheld(tmp_path, game="juego-10", seats="human,human")

    def script(pilot):
        yield 10
        tiles = pilot.app.screen.tiles
        before = list(tiles.mosaic.looks)
        tiles.badge([card_tiles.CAPTURE << 7 | square for square in tiles.game.grid.squares[:4]])
        assert sum(old != new for old, new in zip(before, tiles.mosaic.looks)) == 4
        tiles.badge([])
        assert list(tiles.mosaic.looks) == before

    run(machine, script)


@pytest.mark.parametrize("board", SIZES)
def test_the_tip_about_select_shows_once(board, tmp_path):
    machine = handheld(tmp_path, board, game="juego-10", seats="human,human")

    def script(pilot):
        yield from ["right"] * 5
        assert "Select" not in words(machine)  # the edge needs no explaining
        yield "up"
        assert ("Select Ⓐ Why" if board == "pybadge" else "Select, then Ⓐ") in words(machine)
        assert_legible(machine)
        yield from pilot.play(1)
        yield from ["up"] * 4 + ["down"] * 4
        assert "Why" not in words(machine)

    run(machine, script)


@pytest.mark.parametrize("text", ["plain", "añade Él", "¿Sí? Ⓐ 8♣…", "¡ª·ÿÀ"])
def test_every_letter_of_a_text_keeps_its_own_glyph(text, tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield 10
        with pilot.app.stage.layer() as layer:
            layer.text(text, 0, 0)
            layer.text(text + "€", 0, 20)
        assert texts(machine)[-2:] == [text, text + MISSING]

    run(machine, script)

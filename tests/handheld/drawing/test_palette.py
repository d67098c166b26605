"""The suits under colour blindness, by the model of Machado, Oliveira and Fernandes (2009)."""

from itertools import combinations

import pytest
from colorspacious import cspace_convert, deltaE

from handheld.drawing.card_tiles import SUIT_INKS
from handheld_support import SIZES, handheld, run
from tapete import ASSETS
from tapete.build.art.sheets import INKS
from tapete.build.art.sprites import read_art

PALETTE, _ = read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))
KINDS = ("protanomaly", "deuteranomaly", "tritanomaly")
APART = 18  # in CAM02-UCS, where about 1 can just be seen


def shown(rgb):
    return [rgb >> 16 & 0xF8, rgb >> 8 & 0xFC, rgb & 0xF8]


def least_difference(keys, kind, severity):
    space = {"name": "sRGB1+CVD", "cvd_type": kind, "severity": severity}
    colours = [[part / 255 for part in shown(PALETTE[key])] for key in keys]
    seen = cspace_convert(colours, space, "sRGB1").clip(0, 1)
    return min(deltaE(one, other) for one, other in combinations(seen, 2))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("severity", [0, 50, 100])
def test_the_second_palette_s_suits_differ_from_each_other_and_from_the_card(kind, severity):
    for keys in (INKS[1][:4] + "w", INKS[1][4:] + "d"):
        assert least_difference(keys, kind, severity) > APART


def test_the_first_palette_would_fail():
    assert least_difference(INKS[0][:4], "deuteranomaly", 100) < APART / 2


def test_the_panel_has_the_inks_of_the_art():
    assert list(SUIT_INKS) == [PALETTE[key] for key in "".join(INKS)]


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("game", ["juego-01", "juego-04"])
def test_the_setting_recolours_every_card_and_lasts(board, game, tmp_path):
    def inks(machine):
        rgb = machine.display.rgb()
        pixels = {(r & 0xF8, g & 0xFC, b & 0xF8) for r, g, b in set(zip(*[iter(rgb)] * 3))}
        return {key for key in "RGBHDS" if tuple(shown(PALETTE[key])) in pixels}

    def switch(pilot):
        yield from pilot.play(10)
        assert inks(pilot.machine) & set("RGB") == inks(pilot.machine) != set()
        yield from pilot.pause("options")
        yield from pilot.choose("palette")
        yield from ["b", "b"]
        assert inks(pilot.machine) & set("HDS") == inks(pilot.machine) != set()

    run(handheld(tmp_path, board, game=game, seed=1), switch)
    again = handheld(tmp_path, board, game=game)
    run(again)
    assert inks(again) & set("HDS") == inks(again) != set()

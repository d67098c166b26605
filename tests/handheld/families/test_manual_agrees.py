"""A game's line, captions and pictures agree with the rules in force."""

import re
import shutil

import pytest

from engine import variant
from engine.cards import FACE_DOWN, owner
from engine.match import Match
from engine.notation import read_card
from engine.variant import house, keys
from handheld.builtins import Builtins
from handheld.families.registry import presenter_of
from handheld.texts import Texts, lookup
from manual_support import captions_of, manual_of, pictures, start
from tapete import ASSETS
from tapete.games import BUILTINS, LANGUAGES, load_rules
from variant_mixes import accepted_variants

pytestmark = pytest.mark.xdist_group("manual")  # so that the mixes are made once

ENGLISH = Texts(str(ASSETS), "en")
ART = (ASSETS / "art.txt").read_text("utf-8")
CELL = re.compile(r"([1-8][RGYBrgyb]|[#%Kk])[x+!=]*|[.o_><^v1-8]|@[a-z0-9-]+")

# A phrase, and the rules under which it may be said.
CLAIMS = {
    "Never backward|ahead, diagonally": lambda rules: rules["steps"] == "forward",
    "any direction": lambda rules: rules["steps"] == "any",
    r"\bhop\b": lambda rules: rules["jumps"] != "no",
    "hop again": lambda rules: rules["jumps"] == "yes",
    "whole row": lambda rules: rules["jumps"] == "leap",
    "P4": lambda rules: rules["players"] == "4",
    "Most combinations|Each combination": lambda rules: rules["count"] == "runs",
    "Most cards taken|Each card of": lambda rules: rules.get("count") != "runs",
    "Nothing is captured": lambda rules: rules["capture"] == "none" and rules["goal"] != "king",
    "[Cc]apture an(y)? enemy|cover an(y)? enemy|may capture": lambda it: it["capture"] != "none",
    "enemy of (the same|its) suit": lambda rules: "suit" in rules["capture"],
    "equal or lower": lambda rules: "value" in rules["capture"],
    "king": lambda rules: rules.get("goal", "king") == "king",
    "get out|off the board": lambda rules: rules["goal"] == "exit",
    "across|all your cards": lambda rules: rules["goal"] == "cross",
    "five": lambda rules: rules.get("line", "5") == "5",
    "sequence": lambda rules: "sequence" in rules["combinations"],
    "same value|(by|,|or) value": lambda rules: (
        "value" in rules.get("combinations", "value") or rules.get("jumps", "no") != "no"
    ),
    "by suit|: same suit": lambda rules: "suit" in rules["combinations"],
    "column of|by columns": lambda rules: rules["numbers"] != "ranks",
    "row of": lambda rules: rules["numbers"] == "ranks",
    "set position": lambda rules: rules["layout"],
}


@pytest.fixture(scope="module")
def mixes():
    """The built-ins, each house rule of each, and files with many keys changed at once."""
    found = [load_rules(game) for game in BUILTINS.ids]
    for base in found[:]:
        for key in house.keys(base):
            rules = house.step(base, key, 1)
            while rules[key] != base[key]:
                found.append(rules)
                rules = house.step(rules, key, 1)
    found.append(load_rules("juego-09-figura", {"layout": "none"}))
    found += [rules for _, rules in accepted_variants(6, 500)]
    return [{key: rules[key] for key in rules if key != "about"} for rules in found]


def rows(scene):
    return [row.split() for row in scene.split(" / ")]


def test_the_line_and_the_captions_claim_only_what_holds(mixes):
    met = set()
    for rules in mixes:
        said = " ".join(
            [presenter_of(ENGLISH, rules).leaflet().about(), *captions_of(ENGLISH, rules)]
        )
        for phrase, holds in CLAIMS.items():
            if re.search(phrase, said):
                met.add(phrase)
                assert holds(rules), (said, rules)
        length = rules.get("line") or rules.get("combination_length")
        counts = re.findall(r"Line up (\d)|(\d) in a line", said)
        assert {"".join(count) for count in counts} == ({length} if length else set()), said
    assert met == set(CLAIMS)


def test_every_picture_is_a_grid_of_known_cells_and_of_cards_in_the_deck(mixes):
    for rules in mixes:
        scenes = [presenter_of(ENGLISH, rules).leaflet().thumbnail(), *pictures(ENGLISH, rules)]
        assert [len(rows(scene)) > 2 for scene in scenes] == [True, False, False, False]
        for row in (row for scene in scenes for row in rows(scene)):
            assert len(row) == 3
            assert all(CELL.fullmatch(cell) for cell in row), row
            assert all(f"[{cell[1:]} " in ART for cell in row if cell[0] == "@")
        assert all(it <= rules["values"][-1] for it in re.findall(r"(\d)[A-Za-z]", str(scenes)))


def test_the_pictures_show_only_what_can_happen(mixes):
    captures = combinations = 0
    for rules in mixes:
        scenes = [presenter_of(ENGLISH, rules).leaflet().thumbnail(), *pictures(ENGLISH, rules)]
        shown = " | ".join(scenes)
        if "goal" in rules:
            assert bool(re.search("[Kk]", shown)) == (rules["goal"] == "king")
            assert ("@arrow-up" in shown) == (rules["goal"] == "exit")
            assert ("r o / " in scenes[2]) <= (rules["jumps"] != "no")
        for card, prey in re.findall(r"(\d\w) > (\d\w)x", shown):
            captures += 1
            assert not Match(rules, 0).game.capture_refusal(read_card(card), read_card(prey))
        for row in (row for scene in scenes for row in rows(scene)):
            run = [cell[:2].upper() for cell in row if re.match(r"\d\w[x+]", cell)]
            if len(run) > 1 and "combinations" in rules:
                combinations += 1
                values, suits = zip(*run)
                kinds = {
                    "suit": len(set(suits)) == 1,
                    "value": len(set(values)) == 1,
                    "sequence": "".join(values) in "12345678 87654321",
                }
                assert any(kinds[kind] for kind in rules["combinations"].split(", ")), row
                assert len(run) == min(3, int(rules["combination_length"]))
        length = rules.get("line") or rules.get("combination_length", "0")
        assert set(re.findall(r"< (\d) >", shown)) == ({length} if length > "3" else set())
    assert min(captures, combinations) > 100


def test_the_start_is_the_one_that_is_dealt(mixes):
    with_layouts = [rules for rules in mixes if start(rules)]
    assert with_layouts == [it for it in mixes if it.get("layout") or it.get("layout_2")] != []
    for rules in with_layouts:
        game = Match(rules, 1).game
        cells = [cell for rank in reversed(rows(start(rules))) for cell in rank]
        for cell, square in zip(cells, game.grid.squares, strict=True):
            card = game.cells[square]
            if card and cell in "Kk#%":
                assert (bool(card & FACE_DOWN), owner(card)) == (cell in "Kk", cell in "k%")
            else:
                assert card == (0 if cell == "." else read_card(cell))


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_built_in_has_the_line_and_the_thumbnail_that_the_menu_looks_up(game):
    rules = load_rules(game)
    assert lookup(str(ASSETS / "scenes.txt"), game) in (
        "",
        presenter_of(ENGLISH, rules).leaflet().thumbnail(),
    )
    for texts in (Texts(str(ASSETS), language) for language in LANGUAGES):
        assert presenter_of(texts, rules).leaflet().about() == texts.find(game + ".about")


def test_an_authors_line_is_preferred_in_the_players_language():
    rules = load_rules("juego-04", {"about": "Corto", "about_en": "Short"})
    assert (
        presenter_of(ENGLISH, rules).leaflet().about(),
        presenter_of(Texts(str(ASSETS), "es"), rules).leaflet().about(),
    ) == ("Short", "Corto")


@pytest.mark.parametrize("family", ["place lines", "race"])
def test_a_new_game_takes_one_file_and_its_words(tmp_path, family):
    assets = shutil.copytree(ASSETS, tmp_path / "assets")
    (assets / "games/trio.ini").write_text(
        f"based_on = trio\nfamily = {family}\nseats = 2\nline = 3"
    )
    (assets / "text/en/trio.txt").write_text("# Trio\nname = Trio\nabout = Short\n")
    texts = Texts(str(assets), "en")
    rules = variant.read(b"based_on = Trio", Builtins(str(assets)))
    assert presenter_of(texts, rules).leaflet().about() == "Short"
    assert ("Line up 3" in captions_of(texts, rules)[2]) == (family != "race")
    assert "A line is 3" in " ".join(manual_of(texts, rules).details())
    assert (
        len(rows(presenter_of(texts, rules).leaflet().thumbnail()))
        == len(pictures(texts, rules))
        == 3
    )


def test_a_new_key_is_told_in_the_details(tmp_path, monkeypatch):
    monkeypatch.setattr(keys, "_KEYS", keys._KEYS + b"wind | 3 | number 0 9 | lines |\n")
    assets = shutil.copytree(ASSETS, tmp_path / "assets")
    with (assets / "text/en/keys.txt").open("a") as words:
        words.write("wind = Wind\nwind-is = The wind blows at {}.\n")
    assert "The wind blows at 3." in manual_of(Texts(str(assets), "en"), load_rules("4")).details()

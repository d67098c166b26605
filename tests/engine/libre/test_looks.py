"""The keys that say how a game looks: their clean form, their faults, and no change to play."""

import pytest

from engine import variant
from engine.libre.reading import looks
from engine.libre.rules import facts
from engine.match import Match
from handheld.library.opening import explain
from libre_support import NAMES, sample
from play_support import random_play
from tapete.games import BUILTINS, LANGUAGES, SHELF, load_rules
from tapete.words import texts_in

KEYS = ("cloth", "pieces", "pieces_2")


def read(*lines):
    text = "\n".join(["based_on = libre", *lines, "pile = 9", "win = line 3"])
    return variant.read(text.encode(), BUILTINS)


@pytest.mark.parametrize(
    ("line", "key", "clean"),
    [
        ("cloth = Blue", "cloth", "chequered blue"),
        ("cloth = gray, holes", "cloth", "holes grey"),
        ("tapete = líneas MADERA", "cloth", "lines wood"),
        ("pieces = fox", "pieces", "1 fox"),
        ("piezas_2 = 3-4 1 caballo, 2 reina", "pieces_2", "1 3 4 knight, 2 queen"),
        ("pieces = 2 crown(La Dama/ Big  king)", "pieces", "2 crown (Big king / La Dama)"),
        ("piezas = perro (ñu)", "pieces", "1 hound (ñu)"),
    ],
)
def test_a_look_is_made_clean_and_reads_back(line, key, clean):
    assert read(line)[key] == clean == read(f"{key} = {clean}")[key]


@pytest.mark.parametrize(
    ("lines", "code", "shown"),
    [
        (["cloth = pink"], "unknown-value", "hexagons, green"),
        (["cloth = holes lines"], "cloth", "lines, holes"),
        (["cloth = red blue"], "cloth", "blue, red"),
        (["cloth = hexagons"], "six-neighbours", "neighbours = 6"),
        (["cloth = hexagons", "neighbours = 6", "rank_1 = 5G"], "hexagons", "cloth = wood"),
        (["cloth = hexagons", "neighbours = 6", "pieces = fox"], "hexagons", "cloth = wood"),
        (["pieces = 2 knigt"], "misspelt-value", "knight?"),
        (["pieces = 2"], "unknown-value", "pawn, knight"),
        (["pieces = 9 king"], "move-values", "1 to 8"),
        (["pieces = 1 pawn 2 king"], "picture", "comma"),
        (["pieces = fox, hound"], "two-pictures", "1 pawn, 2 king"),
        *[
            ([f"pieces = fox ({it}"], "piece-name", "(wolf)")
            for it in ("wolf", ")", "{0})", "a/b/c)", "a/)", "w" * 17 + ")", "a) b)", "a%b)")
        ],
    ],
)
def test_a_fault_names_its_line_and_what_to_write(lines, code, shown):
    with pytest.raises(variant.VariantError) as caught:
        read(*lines)
    [fault] = caught.value.faults
    assert (fault.line, fault.code) == (2, code)
    assert shown in explain(texts_in("en"), fault)
    assert all(explain(texts_in(language), fault) for language in LANGUAGES)


def test_a_file_with_no_look_has_none_of_the_keys():
    assert read("cloth =", "pieces =") == read()
    assert not any(key in sample(name) for name in NAMES for key in KEYS)


def test_a_child_has_its_parent_s_look_as_far_as_it_can():
    assert facts.cloth_of(load_rules("hex", {"board": "5x5"})) == ("hexagons", "wood")
    assert facts.cloth_of(load_rules("hex", {"neighbours": "4"})) == ("plain", "wood")
    assert facts.cloth_of(load_rules("hex", {"pile": "deck"})) == ("links", "wood")


@pytest.mark.parametrize("game", SHELF)
def test_a_table_saved_without_the_look_goes_on_alike(game):
    rules = load_rules(game)
    bare = Match({key: rules[key] for key in rules if key not in KEYS}, 3)
    dressed = Match(rules, 3)
    assert "cloth" in rules
    for _, action in zip(range(30), random_play(bare, 3)):
        assert dressed.to_bytes() == bare.to_bytes()
        dressed.play(action)


def test_the_reader_knows_the_pictures_that_the_game_numbers():
    assert looks.PICTURES == facts.PICTURES

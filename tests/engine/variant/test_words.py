"""A variant in any language, its names, and the warnings for what may be misread."""

import re
import unicodedata

import pytest

from engine import variant
from engine.variant import accents, limits, values
from engine.variant.keys import Keys
from engine.variant.naming import from_file_name
from engine.variant.spelling import listed
from engine.variant.warnings import warnings
from handheld.families import manual
from handheld.library.opening import explain, spelt
from handheld.texts import Texts
from tapete import ASSETS
from tapete.games import BUILTINS, LANGUAGES
from variant_mixes import WARNED, accepted_variants, read

GAMES = [variant.builtin(game, BUILTINS) for game in BUILTINS.ids]


def file(text, encoding="utf-8"):
    return text.replace("|", "\n").encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("text", "line", "code", "shown"), WARNED, ids=lambda it: ascii(it)[:40])
def test_what_may_be_misread_is_warned_of_at_its_line(text, line, code, shown, encoding):
    [fault] = warnings(file(text, encoding), BUILTINS)
    assert (fault.line, fault.code) == (line, code)
    assert shown in explain(Texts(str(ASSETS), "en"), fault)


def test_the_released_reading_stays_where_there_is_a_warning():
    assert read("based_on = 1|layout = #1R 2R 3R")["layout"] == ""
    assert read("based_on = 1|layout = 1R 2r ; 3R")["layout"] == "1R 2R"
    assert read("based_on = 4|name = Tres\u2028line = 3")["line"] == "5"


@pytest.mark.parametrize(
    "lines",
    [
        "# jumps = yes|; goal = king|[Mine] # a heading",
        "layout = 1R 2R # 1R is the best card",
        "layout = 1R, 2R, 3R|layout_2 = 1r 2r / 3g",
        "layout = none|layout_2 = # as Light",
        "turn_limit = 20 # 1000|jumps = yes ; by default, jumps = no",
        'name = "Juego #2 ; goal = king"|about = Short # for children',
        "name = Mine   ; a note|about = Goal: have fun\t; a note",
        "name = " + "n\u0303" * 40,
        "\x0cjumps = yes\u2028|# one\u2028# two",
        "jumps = yes # " + "long " * 200,
    ],
)
def test_ordinary_comments_and_spellings_get_no_warning(lines):
    assert warnings(file("based_on = 1|" + lines), BUILTINS) == []


def test_clean_files_get_no_warning_but_for_long_texts():
    files = [text.encode() for text, _ in accepted_variants(4, 200)]
    assert {fault.code for data in files for fault in warnings(data, BUILTINS)} == {"shortened"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_goes_by_its_name_in_the_menu(language):
    for game in BUILTINS.ids:
        name = Texts(str(ASSETS), language).find(game + ".name")
        assert read(f"based_on = {name}|based_on = {name.upper()}")["based_on"] == game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", Keys().names())
def test_every_key_and_value_may_be_written_as_spelt_or_as_the_house_rules_show_it(name, language):
    base, key = next(rules for rules in GAMES if name in rules), Keys().key(name)
    texts, reader = Texts(str(ASSETS), language), values.Reader(base, BUILTINS)
    words = (ASSETS / "text" / language / "spellings.txt").read_bytes()
    for typed in [*listed(words, name).split(", "), texts.find("keys." + name)]:
        assert reader.key(typed, "") == name
    for value in key.allowed if key.kind in ("word", "words") else ():
        for typed in [*listed(words, value).split(", "), manual.setting(texts, name, value)[1]]:
            assert reader.value(name, typed) == value


def test_a_file_in_spanish_is_the_same_game():
    assert read(
        "nombre = Uno|nombre_en = One|descripción = Corto|basado_en = Emboscada: figura|"
        "salida = al azar|tablero = 6 por 6|combinaciones = palo y escalera|límite de turnos = 9"
    ) == read(
        "name = Uno|name_en = One|about = Corto|based_on = juego-09-figura|"
        "layout = none|board = 6x6|combinations = suit, sequence|turn_limit = 9"
    )


def test_a_text_may_be_given_for_any_language():
    rules = read("based_on = 4|Name FR = Quatre|about-pt-br = Curto|name_es =")
    assert (rules["name_fr"], rules["about_pt_br"]) == ("Quatre", "Curto")
    assert "name_es" not in rules


@pytest.mark.parametrize("letter", "añ四😀")
def test_texts_are_bounded_in_bytes(letter):
    rules = read(f"based_on = 4|name_es = {letter * 200}|about = {letter * 200}")
    size = len(letter.encode())
    assert rules["name_es"] == letter * min(40, limits.NAME_BYTES // size)
    assert rules["about"] == letter * min(120, limits.ABOUT_BYTES // size)
    assert from_file_name(letter * 200) == rules["name_es"]


def test_accents_are_composed_as_unicode_does():
    letters = "".join(map(chr, range(0xC0, 0x180)))
    apart = unicodedata.normalize("NFD", letters)
    assert accents.composed(apart) == letters
    bare = "".join(letter for letter in apart if not unicodedata.combining(letter))
    assert accents.unaccented(letters) == accents.unaccented(apart) == bare


@pytest.mark.parametrize("stem", ["An\u0303o li\u0301nea", "A\udcf1o l\udcednea", "Año\x1b línea "])
def test_a_files_name_is_read_as_systems_write_it(stem):
    assert from_file_name(stem) == "Año línea"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("basado_en = 1|meta = zzzz", "de estos: salir, rey, cruzar."),
        ("basado_en = 1|meta = exot", "¿Querías decir salir?"),
        ("basado_en = 8|zzzz = 1", "basado_en, nombre, descripción, tablero, valores,"),
        ("basado_en = 4|línea = 9", "línea debe ser"),
        ("basado_en = 1|salida = 1R/./././2R", "o salida = ninguna"),
        (
            "basado_en = hex|mover = zzzz",
            "paso, deslizar, valor, cuenta, vuelo, salto, brinco, zancada, tirada, pista.",
        ),
        ("basado_en = hex|mover = paso", "adelante, oblicuo, lado, atrás, recto,"),
        ("basado_en = hex|ganar = línea 4 llegar", 'tras "línea 4"'),
        ("basado_en = hex|fila_8 = X", "no tiene fila_8"),
    ],
)
def test_a_fault_offers_words_in_the_readers_language(text, said):
    with pytest.raises(variant.VariantError) as caught:
        read(text)
    assert said in explain(Texts(str(ASSETS), "es"), caught.value.faults[0])


@pytest.mark.parametrize("game", ["juego-09", "juego-11", "juego-12", "caballo-blanco", "cosecha"])
def test_no_english_word_is_offered_in_spanish_and_each_offer_is_understood(game):
    texts, base = Texts(str(ASSETS), "es"), variant.builtin(game, BUILTINS)
    reader = values.Reader(base, BUILTINS)
    english = {key for key in base if spelt(texts, key, reader.family) != key}
    for key in ["zzzz", *filter(reader.keys.__contains__, base)]:
        with pytest.raises(variant.VariantError) as caught:
            read(f"based_on = {game}|{key} = zzzz")
        [fault] = caught.value.faults
        assert not english.intersection(re.findall(r"\w+", explain(texts, fault))), key
        for word in fault.values[1] if fault.code == "unknown-value" else ():
            typed = spelt(texts, word, reader.family)
            assert typed != word or word in ("no", "diagonal", "full", "4", "6", "8")
            assert reader.choose(key.removesuffix("_2"), typed, fault.values[1]) == word

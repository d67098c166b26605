"""The variant reader: what it accepts, what it refuses and how it says so."""

import codecs
import json
import random
import re
import textwrap
from itertools import islice
from pathlib import Path

import pytest

from engine import variant
from engine.game import REASONS
from engine.variant import house
from engine.variant.warnings import warnings
from handheld.library.opening import explain
from handheld.texts import Texts
from standin_support import run_micropython
from tapete import ASSETS, DEVICE
from tapete.build.bytecode import MICROPYTHON, compile_module
from tapete.games import BUILTINS, LANGUAGES
from variant_mixes import WARNED, accepted_variants, mixed_variants, read

SAMPLE = Path(__file__).parents[2] / "samples" / "variant-1.0.txt"
CLEAN = """\
# Más corto
name = Travesía “corta” de 5 €
based_on = juego-01
board = 6x6
values = 1-4
jumps = yes
capture = suit-and-value
layout_2 = 1R . 2G / 3B
"""
SAVED = {
    "utf-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "a BOM before a key": CLEAN.split("\n", 1)[1].encode("utf-8-sig"),
    "utf-16 little": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "windows-1252 signs": CLEAN.replace("x6", "×6").replace("1-4", "‘1–4’").encode("cp1252"),
    "no last line end": CLEAN.rstrip().encode(),
    "exactly 4 KiB": CLEAN.encode().rstrip().ljust(4096),
}
TYPED = [
    *[("\n", ending) for ending in ("\r\n", "\r", "\n\n \n", " \t\n\t", "\xa0\n\xa0")],
    *[("\n", comment) for comment in (" # it's a = b\n", "\t; note\n", "\n  ; a = b\n")],
    *[(" = ", sign) for sign in ("=", ": ", "\t=\t", "\xa0=\xa0", " : ")],
    *[("based_on", key) for key in ("based on", "Based-On", "BASED_ON", "based  on")],
    *[("juego-01", game) for game in ("1", "01", "juego 1", "Juego-01", "JUEGO1", "juego–01")],
    *[("6x6", board) for board in ("6 x 6", "6×6", "6X6", '"6x6"', "'6x6'", "“6 × 6” # c")],
    *[("1-4", values) for values in ("1–4", "1—4", "1 - 4", "1−4", "‘1-4’", "«1-4»")],
    *[("yes", yes) for yes in ("YES", "true", "True", "sí", "SÍ", "si", "si\u0301")],
    *[("yes", yes) for yes in ("on", "ON", "y", "1", "verdadero")],
    *[("based_on", key) for key in ("basado_en", "Basado en", "game", "juego", "basedon")],
    *[("juego-01", game) for game in ("Breakthrough", "TRAVESÍA", "Travesi\u0301a", "Game 1")],
    *[("layout_2", key) for key in ("layout2", "salida 2", "DISPOSICIÓN-2")],
    *[("6x6", board) for board in ("6 by 6", "6 por 6", "6*6")],
    *[("1-4", values) for values in ("1 to 4", "1 a 4", "1..4")],
    ("name = Travesía", "nombre = Travesi\u0301a"),
    ("capture = suit-and-value", "captura = Palo y valor"),
    ("suit-and-value", "Suit and Value"),
    ("1R . 2G / 3B", "1r . 2g/3b /"),
    ("layout_2", "Layout 2"),
    ("# Más corto", "[Mi juego] ; a heading"),
    ("# Más corto", "board = 6 x 6\nbased_on = 1"),
    ("# Más corto", "family = March\nseats = 2\nlayout = none\nabout ="),
    ("jumps = yes", "jumps = yes # " + "largo ñ " * 400),
]
SAVED |= {
    f"{old!r} as {new[:24]!r}": CLEAN.replace(old, new).encode()
    for old, new in TYPED
}  # fmt: skip

# A file's lines, the line at fault, its code, and something that its message must offer.
REFUSED = [
    ("", 1, "no-base", "based_on = "),
    ("name = x|base_on = 4", 2, "no-base", "based_on = "),
    ("#|based_on juego-04", 2, "no-base", "based_on = "),
    ("#|based_on = cabalo-blanco", 2, "misspelt-game", "caballo-blanco"),
    ("based_on = 13", 1, "unknown-game", "juego-12"),
    ("based_on =", 1, "unknown-game", "juego-01"),
    ("based_on = 4|based_on = 5", 2, "twice", "based_on"),
    ("based_on = 4|line = 4||line = 3", 4, "twice", "line"),
    ("based_on = 4|line 4", 2, "no-equals", "key = value"),
    ("based_on = 4|= 4", 2, "no-equals", "key = value"),
    ("[a]|based_on = 4|[b]", 3, "heading", "[b]"),
    ("lien = 4|based_on = 4", 1, "misspelt-key", "line"),
    ("based_on = 4|borad = 6x6", 2, "misspelt-key", "board"),
    ("based_on = 6|combination = suit", 2, "misspelt-key", "combinations?"),
    ("based_on = 4|tamaño = 6x6", 2, "unknown-key", "board, values"),
    ("based_on = 4|steps = any", 2, "unused-key", "for: juego-01, juego-02, juego-05, juego-09,"),
    ("based_on = 1|línea = 3", 2, "unused-key", "for: juego-04."),
    ("based_on = 4|tablro = 6x6", 2, "misspelt-key", "tablero?"),
    ("based_on = 1|meta = cruzr", 2, "misspelt-value", "cruzar?"),
    ("based_on = Five in a Roe", 1, "misspelt-game", "Five in a Row?"),
    ("based_on = Draugths", 1, "misspelt-game", "Draughts?"),
    ("based_on = 4|based_on = damas", 2, "twice", "based_on"),
    ("based_on = 1|layout = 1R" + " ." * 60, 2, "layout-size", "4 ranks"),
    ("based_on = juego-13", 1, "unknown-game", "juego-12"),
    ("based_on = caballo-blanco|horse = 3", 2, "unknown-key", "purse, ante"),
    ("based_on = 1|layout3 = 1R", 2, "unknown-key", "layout, layout_2"),
    ("based_on = 1|layout_1 = 1R", 2, "unknown-key", "layout, layout_2"),
    ("based_on = 1|time_limit = 9", 2, "unknown-key", "turn_limit, quiet_limit"),
    ("based_on = 1|steps = backward", 2, "unknown-value", "forward, any"),
    ("based_on = 1|capture = suit or value", 2, "unknown-value", "suit-and-value, suit"),
    ("based_on = 1|capture = one", 2, "unknown-value", "any, none"),
    ("based_on = 1|capture = shuffled", 2, "unknown-value", "any, none"),
    ("based_on = 1|values = 14", 2, "values", "1-2 to 1-8"),
    ("based_on = 4|line = 3|línea = 4", 3, "twice", "line"),
    ("based_on = 4|juego = Saltos", 2, "twice", "based_on"),
    ("based_on = 4\u2028line = 3", 1, "line-break", '"line = 3"'),
    ("# mine\u2029based_on = 4", 1, "line-break", '"based_on = 4"'),
    ("based_on = 4|\x1b[32m# green", 2, "no-equals", "key = value"),
    ("based_on = 4|players = 2", 2, "unused-key", "players"),
    ("based_on = 4|family = dice", 2, "fixed", "family"),
    ("based_on = 6|seats = 1-9", 2, "fixed", "seats"),
    ("based_on = 1|steps = foward", 2, "misspelt-value", "forward"),
    ("based_on = 6|combinations = suit, secuence", 2, "misspelt-value", "sequence"),
    ("based_on = 6|combinations =", 2, "unknown-value", "suit, value, sequence"),
    ("based_on = 1|goal = win", 2, "unknown-value", "exit, king, cross"),
    ("based_on = 1|jumps = yes#no", 2, "unknown-value", "yes"),
    ("based_on = 1|values = 2-5", 2, "values", "1-2 to 1-8"),
    ("based_on = 1|values = 1-9", 2, "values", "1-2 to 1-8"),
    *[(f"based_on = 4|line = {n}", 2, "range", "2 to 8") for n in ("1", "9", "4.0", "٤", "", "-4")],
    ("based_on = 4|turn_limit = 1 0", 2, "range", "1 to 1000"),
    ("based_on = 4|line = 4" + " " * 1000 + "4", 2, "long-line", "900 bytes"),
    ("based_on = caballo blanco|players = 2", 2, "range", "3 to 8"),
    ("based_on = caballo blanco|purse = 1000", 2, "range", "1 to 999"),
    ("based_on = caballo blanco|purse = 10", 2, "ante", "ante = 10"),
    *[(f"based_on = 4|board = {b}", 2, "board", "6x6") for b in ("9x5", "17x1", "4x9", "0x4", "8")],
    ("based_on = 3|board = 5x5", 2, "odd-ranks", "5x6"),
    ("based_on = 10|board = 8x7|values = 1-2", 2, "odd-ranks", "8x8"),
    ("based_on = 1|board = 6x6", 2, "deal", "values = 1-4"),
    ("based_on = 6|board = 7x7|values = 1-7", 3, "deal", "values = 1-6"),
    ("based_on = 1|board = 6x6|layout_2 = 1R", 2, "deal", "values = 1-4"),
    ("based_on = 6|board = 3x3", 2, "small-board", "4x4"),
    ("based_on = 11|numbers = 1 2 9", 2, "numbers", "1 to 8"),
    ("based_on = 11|numbers = 1 2 3", 2, "number-count", "8 files"),
    ("based_on = 11 transversal|board = 8x8", 2, "number-count", "numbers = ranks"),
    ("based_on = 1|layout = 1R 9R", 2, "card", "3R"),
    ("based_on = 1|layout = 1R / 1r", 2, "card-twice", "1R"),
    ("based_on = 1|layout = . / .", 2, "no-cards", "none"),
    ("based_on = 1|layout = 1R/./././2R", 2, "layout-size", "4 ranks"),
    ("based_on = 9 figura|board = 6x6", 2, "layout-size", "layout = none"),
    ("based_on = 5|layout = 1R 7G", 2, "card-value", "values = 1-7"),
    ("based_on = 1|layout_2 = 1R|goal = king", 2, "no-king", "place 5"),
    ("based_on = 2|layout = 1R 2R 3R 4R . 5R", 2, "no-king", "place 5"),
    ("{\\rtf1\\ansi|based_on = 4}", 1, "rich-text", "Make Plain Text"),
    ("based_on = 4|\0\0\0", 1, "not-text", "UTF-8"),
    ("based_on = 4" + "|" * 4085, 1, "too-big", "4 KiB"),
]


def outcome(data):
    """Give the rules of a file, or its faults."""
    try:
        return variant.read(data, BUILTINS)
    except variant.VariantError as error:
        return [[fault.line, fault.code, list(fault.values)] for fault in error.faults]


def damaged_files(seed, count):
    chance = random.Random(seed)
    sound = [SAMPLE.read_bytes(), *(data for data in SAVED.values() if len(data) < 500)]
    sound += [text.encode() for text in islice(mixed_variants(seed), 40)]
    pieces = [bytes([byte]) for byte in b"\n\r\t \"'#;=:[]/.-x019\x1b\x7f\x85\xa0\xff"]
    pieces += [letter.encode() for letter in "İK٤²“’…\u2028\u202e\u3000\ufeff😀"]
    pieces += [b"\xed\xa0\x80", b"\xc0\x80", b"\xe0\x80\x80", b"\xf4\x90\x80\x80", b"\x3d\xd8"]
    pieces += [b"\xf5\x80\x80\x80", b"\xf0\x80\x80\x80", b"\xe2\x80", "ñ".encode() * 300]
    for _ in range(count):
        data = bytearray(chance.choice(sound))
        for _ in range(chance.choice([1, 1, 2, 5, 30])):
            at = chance.randint(0, len(data))
            piece = chance.choice([chance.choice(pieces), chance.randbytes(chance.randint(0, 2))])
            data[at : at + chance.choice([0, 0, 1, 4])] = piece
        yield bytes(data[: chance.choice([5000, 5000, 5000, chance.randint(0, len(data))])])


def test_the_released_sample_reads_as_it_always_did():
    assert variant.read(SAMPLE.read_bytes(), BUILTINS) == {
        "name": "Emboscada #2",
        "about": "Pequeña, con saltos",
        "based_on": "juego-09",
        "family": "march ambush",
        "seats": "2",
        "board": "6x4",
        "values": "1-3",
        "layout": "2G 3R 1Y 1B 2R 3G / . 3B 2Y 1G",
        "layout_2": ". . 1R 1B",
        "capture": "suit",
        "steps": "any",
        "jumps": "yes",
        "goal": "king",
        "combinations": "suit, sequence",
        "combination_length": "3",
        "turn_limit": "200",
        "quiet_limit": "20",
    } | {"redeal": "yes", "reply": "yes", "stuck": "pass", "unwon": "draw", "shield": "no"}


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_copy_of_a_built_in_reads_as_the_built_in(game):
    copy = variant.read(BUILTINS.source(game), BUILTINS)
    assert copy | {"based_on": game} == variant.builtin(game, BUILTINS)


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_reads_as_the_clean_file(way):
    assert variant.read(SAVED[way], BUILTINS) == variant.builtin("juego-01", BUILTINS) | {
        "name": "Travesía “corta” de 5 €",
        "board": "6x6",
        "values": "1-4",
        "jumps": "yes",
        "layout_2": "1R . 2G / 3B",
    }


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (' "Game #1; fast" # c', "Game #1; fast"),
        (" “Game #1”", "Game #1"),
        (" 'Bob's #1'", "Bob's #1"),
        (" Bob's game # it's good", "Bob's game"),
        (" 'Tis a game ; c", "'Tis a game"),
        (' The "big #1" game', 'The "big #1" game'),
        (' "Odd" or "even"', '"Odd" or "even"'),
        ("#1 in C#", "#1 in C#"),
        (" Time: 3 = 2 + 1", "Time: 3 = 2 + 1"),
        (" a\x1b[31m\u202eb\x7f {0} 👨\u200d🎨", "a[31mb {0} 👨\u200d🎨"),
        (" " + "ñ" * 900, "ñ" * 40),
    ],
)
def test_a_name_is_free_text(written, name):
    text = f"based_on = 4\nname ={written}"
    assert read(text)["name"] == name
    if len(text) < 100:
        assert variant.read(text.encode("utf-16"), BUILTINS)["name"] == name


def test_a_long_about_is_cut_and_an_empty_name_is_none():
    rules = read("based_on = 4|name =|about = " + "x" * 3000)
    assert (rules["about"], "name" in rules) == ("x" * 120, False)


def test_values_become_canonical():
    rules = read("based_on = 11|combinations = Sequence suit,suit|numbers = 1,2,3,4,04,3,2,1")
    assert (rules["combinations"], rules["numbers"]) == ("suit, sequence", "1 2 3 4 4 3 2 1")
    assert read("based_on = 5|jumps = FALSE|turn_limit = 050")["turn_limit"] == "50"


@pytest.mark.parametrize(("text", "line", "code", "offer"), REFUSED, ids=lambda x: str(x)[:40])
def test_a_refusal_has_its_line_and_says_what_to_write(text, line, code, offer):
    with pytest.raises(variant.VariantError) as caught:
        read(text)
    [fault] = caught.value.faults
    assert (fault.line, fault.code) == (line, code)
    assert offer in explain(Texts(str(ASSETS), "en"), fault)
    assert all(explain(Texts(str(ASSETS), language), fault) for language in LANGUAGES)


def test_every_line_at_fault_is_told_up_to_eight():
    assert [fault[0] for fault in outcome(b"x\r\nbased_on = 4\r\n\r\nline = 0\rfoo = 1")] == [
        1,
        4,
        5,
    ]
    assert len(outcome(b"based_on = 4" + b"\nx" * 2000)) == 8


def test_amend_gives_new_rules_or_refuses():
    base = variant.builtin("Juego 9 figura", BUILTINS)
    amended = variant.amend(base, {"Layout": "none", "turn limit": " '20' "})
    assert variant.changes(amended, BUILTINS) == {"layout": "", "turn_limit": "20"}
    assert base == variant.builtin("juego-09-figura", BUILTINS)
    for options in ({"board": "4x4"}, {"based_on": "4"}, {"": ""}, {"\ud800": "\ud800"}):
        with pytest.raises(variant.VariantError):
            variant.amend(base, options)


def test_changes_make_the_same_game_from_its_built_in():
    for _, rules in accepted_variants(1, 300):
        base = variant.builtin(rules["based_on"], BUILTINS)
        again = variant.amend(base, variant.changes(rules, BUILTINS))
        assert {key for key in rules if again.get(key) != rules[key]} <= {
            "name",
            "about",
            "players",
        }


def test_a_mix_of_keys_is_refused_at_a_line_that_it_has():
    refused = [(text, outcome(text.encode())) for text in islice(mixed_variants(2), 600)]
    refused = [(text, faults) for text, faults in refused if isinstance(faults, list)]
    assert len(refused) > 100
    for text, faults in refused:
        for line, _, _ in faults:
            assert line >= 1
            assert not text.splitlines()[line - 1].startswith(("based_on", "name", "about"))


def test_damaged_bytes_raise_nothing_but_the_readers_own_error():
    texts, accepted = Texts(str(ASSETS), "es"), 0
    for data in damaged_files(1, 4000):
        try:
            rules = variant.read(data, BUILTINS)
            shown = [*rules.values(), *(explain(texts, it) for it in warnings(data, BUILTINS))]
            accepted += 1
        except variant.VariantError as error:
            shown = [explain(texts, fault) for fault in error.faults]
            assert all(shown)
        assert not re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", "".join(shown)), data
    assert accepted > 100


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_house_rule_steps_round_to_where_it_began(game):
    base = variant.builtin(game, BUILTINS)
    assert not {"players", "layout", "family"} & set(house.keys(base))
    for key in house.keys(base):
        for direction in (1, -1):
            seen = [house.step(base, key, direction)]
            while seen[-1][key] != base[key]:
                seen.append(house.step(seen[-1], key, direction))
                assert len(seen) < 12
            assert len(seen) > 1, key
            assert seen[-1] == base or key == "purse"  # a small purse lowers the ante


def test_other_keys_follow_a_house_rule():
    smaller = house.step(variant.builtin("1", BUILTINS), "board", -1)
    assert variant.changes(smaller, BUILTINS) == {"board": "8x6", "values": "1-6"}
    assert house.step(smaller, "values", 1)["values"] == "1-2"
    narrower = house.step(variant.builtin("11 transversal", BUILTINS), "board", -1)
    assert (narrower["board"], narrower["numbers"]) == ("8x8", "1 2 3 4 5 6 7 8")
    assert house.step(read("based_on = caballo-blanco|purse = 15"), "purse", -1)["ante"] == "10"


def test_house_rules_from_any_variant_are_accepted_by_the_reader():
    chance = random.Random(3)
    for _, rules in accepted_variants(3, 150):
        for _ in range(6 if house.keys(rules) else 0):
            rules = house.step(rules, chance.choice(house.keys(rules)), chance.choice([1, -1]))
            assert read("|".join(f"{key} = {value}" for key, value in rules.items())) == rules


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_are_complete_and_short(language):
    def words(name):
        heading, *lines = (ASSETS / "text" / language / name).read_text("utf-8").splitlines()
        assert heading.startswith("#")
        return dict(line.split(" = ", 1) for line in lines if line[0] != "#")

    assert set(words("endings.txt")) == set(REASONS[1:])
    assert set(words("faults.txt")) == {code for _, _, code, _ in REFUSED} | {
        "bug",
        *(code for _, _, code, _ in WARNED),
    }
    assert (ASSETS / "text" / language / "faults.txt").stat().st_size < 4096
    for sentence in [*words("endings.txt").values(), *words("refusals.txt").values()]:
        assert len(textwrap.wrap(sentence, 24)) <= 2, sentence


def on_micropython(folder, script, files, heap="2M"):
    sources = [DEVICE / "engine/__init__.py", *DEVICE.glob("engine/variant/**/*.py")]
    sources += [DEVICE / "lib/handheld/builtins.py", DEVICE / "lib/handheld/texts.py"]
    memory = compile_module(b"scratch = bytearray(512)", "memory", MICROPYTHON)  # all that is used
    files = {"lib/handheld/memory.mpy": memory, **files}
    for path in sources:
        name = path.relative_to(DEVICE).with_suffix(".mpy").as_posix()
        files[name] = compile_module(path.read_bytes(), path.stem, MICROPYTHON)
    start = "import gc, json, sys\nfrom engine import variant\n"
    start += "from handheld.builtins import Builtins\nbuiltins = Builtins(sys.argv[1])\n"
    return run_micropython(folder, files, start + textwrap.dedent(script), str(ASSETS), heap=heap)


def test_no_letter_of_a_file_stays_interned_on_micropython(tmp_path):
    def saved(words):
        text = f"based_on = 4\nname = '{words} e\u0301' # {words}\n{words} = 1\nlayout = {words}"
        return [text.encode(it, "replace").hex() for it in ("utf-8", "utf-16", "cp1252")]

    script = """
        import micropython
        from engine.variant import naming, warnings
        for files in json.load(open("files.json")):
            for data in map(bytes.fromhex, files):
                for lines in (data, data[: data.rfind(b"#")]):
                    try:
                        naming.from_file_name(variant.read(lines, builtins)["name"])
                        warnings.warnings(lines, builtins)
                    except variant.VariantError:
                        pass
            micropython.qstr_info()
    """
    files = json.dumps([saved("ñ x"), saved("Ωμέγα 漢字 à€ 😀 ő")]).encode()
    first, second = on_micropython(tmp_path, script, {"files.json": files}).splitlines()
    assert first == second


@pytest.mark.slow
def test_micropython_reads_every_file_as_the_desktop_does(tmp_path):
    files = [*SAVED.values(), *damaged_files(2, 1500)]
    files += [text.replace("|", "\n").encode() for text, *_ in REFUSED + WARNED]
    script = """
        from engine.variant import house, warnings
        for line in open("files.hex"):
            data = bytes.fromhex(line.strip())
            try:
                rules = variant.read(data, builtins)
                doubts = [[f.line, f.code, f.values] for f in warnings.warnings(data, builtins)]
                stepped = [house.step(rules, k, -1) for k in house.keys(rules)]
                print(json.dumps([rules, doubts] + stepped))
            except variant.VariantError as error:
                print(json.dumps([[f.line, f.code, f.values] for f in error.faults]))
    """
    listing = "".join(data.hex() + "\n" for data in files).encode()
    answers = on_micropython(tmp_path, script, {"files.hex": listing}).split("\n")[:-1]
    for data, answer in zip(files, answers, strict=True):
        expected = outcome(data)
        if isinstance(expected, dict):
            doubts = [[it.line, it.code, list(it.values)] for it in warnings(data, BUILTINS)]
            stepped = [house.step(expected, key, -1) for key in house.keys(expected)]
            expected = [expected, doubts, *stepped]
        assert json.loads(answer) == expected, data


def test_the_largest_files_are_read_in_little_heap(tmp_path):
    start = b"based_on = 1\r\n"
    files = [
        start + filler * (4000 // len(filler))
        for filler in (b"x\n", b"# comment\r\n", b"\x80", b"about = \xf1 " + b"a " * 200 + b"\r\n")
    ]
    files += [start + key + b" ." * 2000 for key in (b"layout =", b"about =", b"x")]
    files += [("based_on = 1\n#" + "四" * 2000).encode("utf-16")]
    script = """
        def read(data):
            try:
                variant.read(data, builtins)
            except variant.VariantError:
                pass
        for name in "01234567":
            ballast = data = None
            gc.collect()
            with open(name, "rb") as file:
                data = file.read()
            read(data)  # so that its code is loaded, and the table of names has grown
            ballast = [None] * 1200
            for index in range(len(ballast)):
                if gc.mem_free() > 16 * 1024:
                    ballast[index] = bytearray(200)
                    gc.collect()
            assert gc.mem_free() <= 16 * 1024
            read(data)
            print(name)
    """
    named = {str(number): data for number, data in enumerate(files)}
    assert on_micropython(tmp_path, script, named, heap="100K").split() == list(named)

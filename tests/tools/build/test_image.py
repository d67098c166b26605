"""The files of an install, and their bytecode."""

import ast
import re

import pytest

from engine.variant import builtin
from standin_support import PROBE, run_micropython
from tapete import ASSETS, DEVICE, UserError
from tapete.build import image, interning
from tapete.build.bytecode import MICROPYTHON, compile_module
from tapete.build.mpy import Mpy
from tapete.build.squeeze.foreign import firmware_names
from tapete.build.squeeze.short_names import NUMBERED
from tapete.games import BUILTINS


def test_only_the_three_scripts_are_source_and_the_rest_is_circuitpython_s_bytecode():
    files = image.device_files()
    assert {name for name in files if name.endswith(".py")} == {"boot.py", "code.py", "safemode.py"}
    assert {files[name][:2] for name in files if ".mpy" in name.lower()} == {b"C\x06"}
    assert {"ovl/R_DICE.MPY", "lib/handheld/app.mpy", "lib/neopixel.mpy"} <= set(files)
    assert files["assets/puzzles.bin"] == (DEVICE / "assets/puzzles.bin").read_bytes()
    assert not [name for name in files if name == "assets/art.txt" or "examples" in name]


@pytest.mark.parametrize("name", image.SCRIPTS)
def test_a_script_loses_its_comments_and_keeps_its_lines(name):
    def statements(source):
        nodes = (it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.stmt))
        simple = (it for it in nodes if not hasattr(it, "body"))
        return [(it.lineno, ast.unparse(it)) for it in simple if ast.unparse(it)[0] not in "'\""]

    script = image.device_files()[name]
    assert statements(script) == statements((DEVICE / name).read_bytes())
    assert b"# " not in script


def test_the_stand_in_s_files_differ_only_in_the_first_byte_and_their_case():
    assert image.device_files(b"M") == {
        name.lower(): b"M" + content[1:] if ".mpy" in name.lower() else content
        for name, content in image.device_files().items()
    }


def test_each_licence_goes_with_its_code():
    licences = image.device_files()["tapete/licences.txt"].decode()
    for holder in ("Tapete developers", "Damien P. George", "Jeff Epler"):
        assert holder in licences.rpartition("Permission is hereby granted")[0]
    assert licences.rstrip().endswith("SOFTWARE.")


def test_the_libraries_import_no_library_that_is_left_out():
    imported = {
        node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
        for path in image.library_sources().values()
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    in_firmware = {"adafruit_pixelbuf"}
    needed = {name for name in imported if name.startswith("adafruit")} - in_firmware
    assert not needed


def test_line_numbers_are_kept():
    assert compile_module(b"a = 1\n\n\nb = 2", "m") != compile_module(b"a = 1\nb = 2", "m")


def test_the_names_that_a_probe_uses_are_kept():
    assert b"def legal_count(" not in b"".join(image.rewritten_sources().values())
    assert b"def legal_count(" in b"".join(it.source for it in image.rewritten(PROBE).values())


def test_each_game_s_modules_are_found_by_its_family():
    program = image.rewritten()
    sources = b"".join(it.source for it in program.values())
    for game in BUILTINS.ids:
        family = builtin(game, BUILTINS)["family"].split()[-1]
        for prefix in ("r_", "o_"):
            host = re.search(rf"'{prefix}{family}': '(\w+)'".encode(), sources)
            source = program[host[1].decode() if host else prefix + family].source
            assert f"class {family.title()}".encode() in source


def test_no_file_brings_a_name_that_the_start_has_not_interned():
    files = {
        name.lower(): Mpy(it)
        for name, it in image.device_files().items()
        if name.startswith("ovl/")
    }
    interned = set(files["ovl/n_all.mpy"].own_names())
    firmware = set().union(*firmware_names().values(), firmware_names())
    for path, file in files.items():
        assert {it.decode() for it in {path.encode(), *file.own_names()} - interned} <= firmware
    assert len(interned) <= interning.MOST_NAMES + 1  # and its own


def test_a_short_string_is_no_name_and_keeps_its_text(tmp_path):
    source = "print('niño', ('a', ('eleven long', b'b')), {'key': ''}, 'a'.upper())".encode()
    file = Mpy(compile_module(interning.padded(source), "module", MICROPYTHON))
    interning.unpadded(file)
    assert "niño".encode() not in file.own_names()
    printed = run_micropython(tmp_path, {"module.mpy": bytes(file)}, "import module")
    assert printed == "niño ('a', ('eleven long', b'b')) {'key': ''} A\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"\nasync def wait(): pass", "line 2: async"),
        (b"def wait(): await other()", "line 1: async"),
        (b"def (", "does not compile"),
    ],
)
def test_what_the_board_could_not_load_is_refused(source, words):
    with pytest.raises(UserError, match=words):
        compile_module(source, "module")


def test_the_word_async_in_a_text_is_no_fault():
    assert b"async" in compile_module(b"word = 'async'", "module")


def test_what_only_the_desktop_reads_is_on_no_board():
    sheet = [path.read_bytes() for path in (ASSETS / "desktop" / "sheet").iterdir()]
    on_a_board = b"".join(image.asset_files().values())
    assert len(sheet) == 6
    assert not [content for content in sheet if content.splitlines()[0] in on_a_board]
    assert not [name for name in image.asset_files() if "desktop" in name]


def test_the_first_short_names_are_those_that_bytecode_gives_by_number():
    source = "\n".join(f"{name} = 0" for name in NUMBERED.split())
    assert Mpy(compile_module(source.encode(), "module")).own_names() == [b"module"]

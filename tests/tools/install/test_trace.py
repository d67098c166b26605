"""`tapete trace` leads from the board's files and lines to the source's."""

import ast
import io
import re
import shutil

import pytest

from handheld_support import handheld, run
from tapete import DEVICE
from tapete.build import image
from tapete.cli import main

BANNER = "Adafruit CircuitPython 10.2.1 on 2026-01-01; A board\nBoard ID:{}\n"


def flashed(root, board):
    (root / "boot_out.txt").write_text(BANNER.format(board))
    assert main(["flash", "--drive", str(root)]) == 0
    return (root / "tapete/stamp.txt").read_text()[:6]


@pytest.fixture(scope="module")
def crash():
    """Give the board's module and line of the import in `family_class`, and the source's place."""
    (found,) = (
        (name, number)
        for name, module in image.rewritten().items()
        for number, line in enumerate(module.source.splitlines(), 1)
        if b"getattr(__import__(" in line and module.places[number].file == "engine/game.py"
    )
    lines = (DEVICE / "engine/game.py").read_text("utf-8").splitlines()
    (line,) = (number for number, text in enumerate(lines, 1) if "__import__(" in text)
    return *found, f"engine/game.py:{line}, in family_class\n    {lines[line - 1].strip()}\n"


def trace(capsys, *words):
    capsys.readouterr()
    return main(["trace", *map(str, words)]), *capsys.readouterr()


def test_every_statement_in_a_function_leads_to_one_of_its_kind():
    kinds = {}
    for path in image.own_sources().values():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.stmt):
                kinds[path, node.lineno] = type(node)
    checked = 0
    for module in image.rewritten().values():
        for node in ast.walk(ast.parse(module.source)):
            if isinstance(node, ast.Return | ast.Raise | ast.For | ast.If | ast.AugAssign):
                file, line = module.places[node.lineno]
                assert kinds[DEVICE / file, line] is type(node), (file, line)
                checked += 1
    assert checked > 1000


def test_the_line_that_a_board_gives_for_a_function_leads_to_its_def(capsys, crash):
    lines = image.rewritten()[crash[0]].source.splitlines()
    line = max(at for at, text in enumerate(lines[: crash[1]], 1) if text.startswith(b"def "))
    status, out, _ = trace(capsys, f"{crash[0]}:{line}")
    assert status == 0
    assert out.startswith("engine/game.py:")
    assert ", in family_class\n    def family_class(" in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_traceback_from_a_file_or_standard_input(capsys, monkeypatch, tmp_path, crash, encoding):
    module, line, place = crash
    above = image.rewritten()[module].source.decode().splitlines()[:line]
    function = re.findall(r"def (\w+)", " ".join(above))[-1]
    text = (
        'code.py output:\r\nTraceback (most recent call last):\r\n  File "code.py", line 1, in '
        f'<module>\r\n  File "{module}", line {line}, in {function}\r\nKeyError: x\r\n'
    )
    (tmp_path / "console.txt").write_bytes(text.encode(encoding))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))
    status, out, err = trace(capsys, tmp_path / "console.txt")
    assert (status, out, err) == trace(capsys)
    assert status == 0
    assert out.startswith("code.py:1, in <module>\n")
    assert out.endswith(place + "KeyError: x\n")
    assert "Not checked" in err


@pytest.mark.parametrize("board", ["pybadge", "hack_club_sprig", "unheard_of"])
@pytest.mark.slow
def test_a_place_with_the_stamp_of_any_board(capsys, tmp_path, crash, board):
    module, line, place = crash
    stamp = flashed(tmp_path, board)
    assert trace(capsys, f"{module}:{line}", stamp.upper()) == (0, place, "")
    other = f"{int(stamp, 16) ^ 1:06x}"
    status, out, err = trace(capsys, f"{module}:{line}", other)
    assert (status, out) == (1, "")
    assert f"{other} is not that of a build of this source" in err


def test_a_drive_is_checked(capsys, tmp_path, crash):
    module, line, place = crash
    words = f"{module}:{line}", "--drive", tmp_path
    flashed(tmp_path, "pybadge")
    assert trace(capsys, *words) == (0, place, "")
    (tmp_path / "ovl/A0.MPY").write_bytes(b"C\x06older")
    status, out, err = trace(capsys, *words)
    assert (status, out, "not a build of this source" in err) == (1, "", True)
    shutil.rmtree(tmp_path / "tapete")
    assert "Tapete is not on" in trace(capsys, *words)[2]


def test_a_place_on_the_crash_screen_of_a_built_program_leads_to_its_function(capsys, tmp_path):
    machine = handheld(tmp_path, game="juego-04", seats="human,harf")
    machine.program = image.rewritten_sources()
    report = []
    machine.instrument = lambda fakes: vars(fakes["traceback"]).update(
        print_exception=lambda error: report.extend(fakes["traceback"].format_exception(error))
    )
    run(machine)
    (tmp_path / "console.txt").write_text("".join(report))
    status, out, _ = trace(capsys, tmp_path / "console.txt")
    assert status == 0
    assert re.search(r"lib/handheld/startup.py:\d+, in first_screen\n +raise ValueError", out)


def test_a_frame_that_this_build_lacks_is_not_guessed_at(capsys, tmp_path, crash):
    (tmp_path / "old.txt").write_text(f'File "{crash[0]}", line {crash[1]}, in _0')
    for word in ("r_dice:99999", "r_dice:0", "r_dise:9", tmp_path / "old.txt"):
        status, out, _ = trace(capsys, word)
        assert (status, "is not in this build" in out, ".py:" in out) == (1, True, False)


def test_a_file_far_larger_than_any_log_is_refused(capsys, tmp_path):
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(1 << 26)
    status, _, err = trace(capsys, tmp_path / "film.mp4")
    assert (status, "is over 4 MiB" in err) == (1, True)


def test_input_that_is_no_traceback_gets_an_example(capsys, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    for word in (tmp_path / "photo.jpg", "r_dice", "3fa9"):
        status, out, err = trace(capsys, word)
        assert (status, out, "tapete trace a0:412" in err) == (1, "", True)

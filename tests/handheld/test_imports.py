"""Device code imports only what a board has. `lint-imports` holds the layers."""

import ast
import os
import subprocess
import sys

import pytest

from tapete import DEVICE
from tapete.build.image import SCRIPTS, own_sources

# No hardware and no files, so that the engine runs anywhere.
FOR_THE_ENGINE = {"__future__", "array", "engine", "math", "struct"}
# Built into the firmware of the supported boards, or installed with Tapete.
FOR_THE_HANDHELD = FOR_THE_ENGINE | {
    *("adafruit_ticks", "handheld", "neopixel"),
    *("binascii", "collections", "errno", "gc", "io", "json", "os", "random", "sys", "time"),
    *("alarm", "board", "microcontroller", "micropython", "storage", "supervisor", "traceback"),
    *("analogio", "busio", "digitalio", "keypad", "pwmio"),
    *("audiobusio", "audiocore", "audioio", "audiopwmio", "synthio"),
    *("bitmaptools", "busdisplay", "displayio", "fontio", "fourwire", "terminalio", "vectorio"),
}
SOURCES = [*SCRIPTS, *own_sources()]


def imports(source):
    """Give the top-level names that a module imports when it runs."""
    names, pending = set(), [ast.parse(source)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add("." * node.level + (node.module or ""))
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            pending += node.orelse
        else:
            pending += ast.iter_child_nodes(node)
    return {name.split(".")[0] or name for name in names}


def test_imports_are_seen_wherever_they_stand():
    source = "if TYPE_CHECKING:\n import typing\ndef late():\n from tapete.cli import main"
    assert imports(source) == {"tapete"}


@pytest.mark.parametrize("name", SOURCES)
def test_device_code_imports_only_what_a_board_has(name):
    source = (DEVICE / name).read_bytes()
    in_engine = name.startswith("engine/")
    assert imports(source) <= (FOR_THE_ENGINE if in_engine else FOR_THE_HANDHELD)


def test_pytest_runs_from_the_root_where_code_py_shadows_the_standard_library():
    quick = f"{__file__}::{test_imports_are_seen_wherever_they_stand.__name__}"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", quick],
        cwd=DEVICE,
        env={**os.environ, "PYTEST_ADDOPTS": ""},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert "1 passed" in done.stdout, done.stdout + done.stderr


def test_the_debugger_opens_from_the_root(tmp_path):
    failing = tmp_path / "test_failing.py"
    failing.write_text("def test_failing():\n    answer = 42\n    assert not answer\n")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--pdb", "-k", "test_failing"]
        + ["-c", "pyproject.toml", __file__, failing],
        cwd=DEVICE,
        env={**os.environ, "PYTEST_ADDOPTS": ""},
        input="p answer * 1001\ncontinue\n",
        capture_output=True,
        text=True,
    )
    assert "42042" in done.stdout, done.stdout + done.stderr

"""Thinned bytecode does the same, and its tracebacks name each function's `def`."""

import re

import pytest

from standin_support import run_micropython
from tapete.build.bytecode import MICROPYTHON, compile_module
from tapete.build.line_numbers import thin
from tapete.build.mpy import Mpy

MODULE = """\
CONSTANTS = (None, True, ..., b"", b"ab", "a text that is no name", (2.5, 12345678901234567890))
def outer(a, b, c, d, e, *, f=6, g=7):
    def inner():
        total = a + b + c + d + e + f + g
        print(total, CONSTANTS)
        return Thing().long(total)
    return inner()
class Thing:
    def long(self, total):
{}        return 1 // (total - 128)
"""
SCRIPT = """
import sys, module
try:
    module.outer(1, 2, 3, 4, 5)
except ZeroDivisionError as error:
    sys.print_exception(error)
"""


def thinned(bytecode, source):
    file = Mpy(bytecode)
    thin(file, source)
    return bytes(file)


@pytest.mark.parametrize("above", [0, 300, 2046, 5000])
def test_a_traceback_has_the_line_of_each_def(tmp_path, above):
    source = ("\n" * above + MODULE.format("        total += 1\n" * 100)).encode()
    whole = compile_module(source, "module", MICROPYTHON)
    lean = thinned(whole, source)
    before, after = (run_micropython(tmp_path, {"module.mpy": it}, SCRIPT) for it in (whole, lean))
    assert len(lean) < len(whole) - 90
    assert re.sub(r"line \d+", "", after) == re.sub(r"line \d+", "", before)
    frames = re.findall(r'"module", line (\d+), in (\w+)', after)
    lines = [(int(line) - above, function) for line, function in frames]
    assert lines == [(2, "outer"), (3, "inner"), (9, "long")]


def test_the_top_of_a_module_is_all_on_its_first_line(tmp_path):
    source = b"a = 1\n\nb = 2\nc = 1 // (b - 2)\n"
    lean = thinned(compile_module(source, "module", MICROPYTHON), source)
    script = SCRIPT.replace(", module", "").replace("module.outer(1, 2, 3, 4, 5)", "import module")
    assert '"module", line 1,' in run_micropython(tmp_path, {"module.mpy": lean}, script)

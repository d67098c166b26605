"""For tests that need the network once: they skip without it, except in CI."""

import os
import subprocess
from functools import cache

import pytest

from drive_support import add
from tapete import UserError
from tapete.build import image
from tapete.build.bytecode import MICROPYTHON
from tapete.lab import standin

# What the tests' scripts use of the engine, which a build then leaves under its own name.
PROBE = b"""
from engine.chance import Chance
from engine.game import new_game
from engine.match import Match
from engine.notation import action_text
from engine.opponents import LEVELS, Opponent
it.action, it.apply, it.below, it.cells, it.game, it.legal, it.legal_count, it.play, it.played
it.reason, it.score, it.seats, it.seed, it.think, it.to_bytes, it.winners
"""


def unavailable(reason):
    """Skip the test and say why. In CI a skip would hide that it never runs, so it fails."""
    if os.environ.get("CI"):
        pytest.fail(f"CI may not skip this test: {reason}", pytrace=False)
    pytest.skip(reason, allow_module_level=True)


@cache
def _interpreter_or_error():
    try:
        return standin.interpreter()
    except UserError as error:
        return error


def micropython():
    """Give the path of the stand-in, or end the test as `unavailable`."""
    found = _interpreter_or_error()
    if isinstance(found, UserError):
        unavailable(str(found))
    return found


def run_micropython(folder, files, script, *arguments, heap="2M"):
    """Lay `files` out in `folder` as on a drive, run `script` there, and give what it prints."""
    program = micropython()
    add(folder, files | {"__future__.py": b"annotations = None", "script.py": script.encode()})
    done = subprocess.run(
        [program, "-X", f"heapsize={heap}", "script.py", *arguments],
        cwd=folder,
        env={**os.environ, "MICROPYPATH": os.pathsep.join((".", "lib"))},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


@cache
def linked_engine():
    """Give the code of an install for the stand-in, with a way in to the engine."""
    files = image.device_files(MICROPYTHON, probe=PROBE)
    return {name: data for name, data in files.items() if name.endswith(".mpy")}


def board_name(source):
    """Give the name of the module of `linked_engine` that holds a file of the source."""
    program = image.rewritten(PROBE).items()
    return next(name for name, it in program if any(source == f for f, _ in it.places.values()))

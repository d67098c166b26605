"""Runs the real boot.py and code.py, driven by a generator of presses."""

import random
from functools import cache

import pytest

from engine.notation import read_action
from handheld.saves.format import PATH
from handheld.saves.progress import Progress
from tapete import ASSETS
from tapete.build.art import MISSING
from tapete.build.art.sprites import enlarge, read_art
from tapete.simulator import drive
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.machine import Machine
from tapete.simulator.script import play_script
from tapete.simulator.sight import texts, things

SIZES = ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"]  # one board for each screen
LONG_SIZES = [SIZES[0], *(pytest.param(it, marks=pytest.mark.slow) for it in SIZES[1:])]
BUTTONS = ["up", "down", "left", "right", "a", "b", "start", "select"]

_STRIDE = 1024  # wider than any screen


def handheld(folder, board="pybadge", fuse=None, **settings):
    """Make a machine that is not yet on. `game`, `seats`, `seed` and `lang` are as the flags."""
    drive.prepare(folder)
    machine = Machine(board, folder, fuse)
    settings = {"lang": "en"} | settings
    machine.settings = {f"TAPETE_{k.upper()}": str(v) for k, v in settings.items() if v is not None}
    machine.paints_every_frame = False
    machine.urandom = random.Random(0).randbytes
    return machine


def save_of(folder):
    return folder / PATH[1:]


def variant_on(folder, text, board="pybadge", **settings):
    machine = handheld(folder, board, game="/elsewhere/mine.txt", **settings)
    machine.drive.files["/elsewhere/mine.txt"] = text.encode()
    return machine


def run(machine, script=lambda pilot: (), crashes=0):
    """Switch on, follow `script` to its end, and cut the power. Its assertions run on the way."""
    pilot, failures, ended = Autopilot(machine), [], []

    def steps():
        try:
            yield from script(pilot)
            ended.append(True)
        except Exception as failure:  # or the device would catch it, as a crash of its own
            failures.append(failure)

    play_script(machine, steps())
    if failures:
        raise failures[0]
    assert len(machine.tracebacks) == crashes, "".join(machine.tracebacks)
    assert ended or machine.fuse.blown, machine.console
    return pilot


def act(pilot, *actions):
    """Make actions that are written as in the notation."""
    for action in actions:
        yield from pilot.act(read_action(pilot.app.screen.game, action))


def tap(machine, button):
    """Press a button now, where a script's press would wait until the handheld does."""
    machine.hardware.set_button(button, True)
    machine.hardware.set_button(button, False)


def during(machine, seen):
    """Note what `seen` gives at each frame, even between two waits for a button."""
    stage, notes = machine.witness.app.stage, []
    refresh = stage.refresh
    stage.refresh = lambda: (notes.append(seen()), refresh())
    return notes


def console(machine):
    """Switch on a handheld that cannot start, and give its one message."""
    machine.run(lambda milliseconds, waiting: machine.cut_power())
    assert not machine.tracebacks
    assert machine.runtime.autoreload
    (message,) = machine.console
    return message


def picture(machine):
    machine.display.settle()
    return machine.display.frame.tobytes()


def pictures(machine, presses):
    """Switch on, and give the picture after each press."""
    seen = []

    def script(pilot):
        for press in presses:
            yield press
            seen.append(picture(machine))

    run(machine, script)
    return seen


def sprites(machine):
    return [thing.name for thing in things(machine) if thing.kind == "sprite"]


def words(machine):
    return " ".join(texts(machine))


def position(machine):
    match = machine.witness.match()
    return match and bytes(match.game.cells)


def results(profile, game):
    """Give the wins and the losses against each level, in turn."""
    return [Progress(profile, game).results(at // 2, at % 2 == 0) for at in range(6)]


def assert_legible(machine):
    """No letter is off the screen or its own panel, and none lies on another or touches it."""
    stage, inked = machine.witness.app.stage, 0  # a bit for each pixel
    grounds = {}  # such bits for each colour of box
    for thing in things(machine):
        left, top, right, bottom = thing.area
        if thing.kind in ("box", "mosaic"):  # it hides what was there
            left, top = max(left, 0), max(top, 0)
            area = _box(right - left, bottom - top) << _bit(left, top)
            inked ^= inked & area
            grounds = {colour: bits ^ bits & area for colour, bits in grounds.items()}
            if thing.kind == "box":
                grounds[thing.colour] = grounds.get(thing.colour, 0) | area
        elif thing.kind == "text":
            shape, (x1, y1, x2, y2) = _shape(thing.name, stage.zoom, thing.scale)
            if not shape:
                continue
            assert 0 <= left + x1 <= left + x2 < stage.output.width, texts(machine)
            assert 0 <= top + y1 <= top + y2 < stage.output.height, texts(machine)
            pixels = shape << _bit(left + x1, top + y1)
            near = pixels | pixels << 1 | pixels >> 1
            if thing.scale > 1:  # in a paragraph, an accent may meet the tail of a letter above it
                near |= pixels << _STRIDE | pixels >> _STRIDE
            touches = bool(near & inked)
            assert not touches, (thing.name, texts(machine))
            # Enlarged, a line has half a pixel too many: its last row repeats the one above.
            needed = pixels & (1 << _bit(0, bottom - (stage.zoom > 2) * thing.scale)) - 1
            is_on_one_ground = any(bits & needed == needed for bits in grounds.values())
            assert is_on_one_ground, ("it spills", thing.name, texts(machine))
            inked |= needed


def ink_area(line, zoom):
    """Give the part of a line of text's area that its letters reach."""
    _, (x1, y1, x2, y2) = _shape(line.name, zoom, line.scale)
    left, top = line.area[:2]
    return left + x1, top + y1, left + x2 + 1, top + y2 + 1


def _bit(x, y):
    return y * _STRIDE + x


@cache
def _box(width, height):
    return sum((1 << max(width, 0)) - 1 << _bit(0, y) for y in range(height))


@cache
def _shape(text, zoom, scale):
    """Give a text's ink as bits from its own corner, and its first and last column and row."""
    ink = _ink(text, zoom, scale)
    xs, ys = zip(*ink or [(0, 0)])
    left, top = min(xs), min(ys)
    return sum(1 << _bit(x - left, y - top) for x, y in ink), (left, top, max(xs), max(ys))


@cache
def _glyphs(zoom):
    _, sprites = read_art((ASSETS / "art.txt").read_text(encoding="utf-8"))
    fonts = {chr(int(name[5:], 16)): rows for name, rows in sprites.items() if "font-" in name}
    return {letter: rows if zoom == 2 else enlarge(rows) for letter, rows in fonts.items()}


def _ink(text, zoom, scale):
    glyphs = [_glyphs(zoom).get(letter) or _glyphs(zoom)[MISSING] for letter in text]
    rows = [".".join(parts) for parts in zip(*glyphs)]
    width, height = len(rows[0]) * scale, len(rows) * scale
    return [
        (x, y) for y in range(height) for x in range(width) if rows[y // scale][x // scale] == "*"
    ]

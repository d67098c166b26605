"""Memory has one owner and one table, and a route gives its screen what that takes."""

import ast
import io
import re
from functools import cache, reduce
from operator import or_

import pytest

from handheld import overlays
from handheld_support import handheld, run
from tapete import DEVICE
from tapete.build import image
from tapete.build.mpy import Mpy, read_number
from tapete.simulator.warden import allowed_mixes, overlay_of, spelt

SOURCES = {name: path.read_text("utf-8") for name, path in image.own_sources().items()}
ROUTES = [
    node for node in ast.parse(SOURCES["lib/handheld/routes.py"]).body if hasattr(node, "args")
]


@pytest.mark.parametrize(
    ("pattern", "owner"),
    [
        (r"\bimport gc\b|\bfrom gc\b|\bsys\.modules\b", "memory"),
        (r"\bMemoryError\b", "recovery"),
        (r"except (Base)?Exception\b|except:", "app"),
        (r"\bmemory\.(hold|tidy)\b|import .*\b(hold|tidy)\b", "app"),
    ],
)
def test_one_module_alone(pattern, owner):
    found = [name for name, source in SOURCES.items() if re.search(pattern, source)]
    assert found == [f"lib/handheld/{owner}.py"]


def test_what_outlasts_a_screen_or_a_guest_holds_nothing_of_it():
    """A module that is dropped is emptied, so none that stays may have imported from it."""
    program = image.rewritten()
    for name, file in program.items():
        imports = (it for it in ast.parse(file.source).body if isinstance(it, ast.ImportFrom))
        for origin in (program[it.module] for it in imports if it.module in program):
            if file.overlay & overlays.LASTING:
                mixes = [mix for mix in allowed_mixes() if mix & file.overlay]
                assert origin.overlay & overlays.LASTING, name
                assert all(mix & origin.overlay for mix in mixes), (name, spelt(origin.overlay))


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_gives_what_its_screen_takes(route):
    """mypy holds the callers to the route, and cannot follow its string to the screen."""
    mix, maker, *given = route.body[-1].value.elts
    module, _, name = maker.value.rpartition(".")
    source = (DEVICE / "lib" / (module.replace(".", "/") + ".py")).read_text("utf-8")
    (found,) = (it for it in ast.parse(source).body if getattr(it, "name", "") == name)
    if isinstance(found, ast.ClassDef):
        (found,) = (it for it in found.body if getattr(it, "name", "") == "__init__")
    taken = [ast.unparse(it) for it in found.args.args if it.arg != "self"]
    assert taken == ["kit: Kit", *map(ast.unparse, route.args.args)]
    assert [it.id for it in given] == [it.arg for it in route.args.args]
    assert getattr(overlays, mix.id) in overlays.GUESTS


def loaded(machine):
    return {name for name in machine.sandbox.modules if overlay_of(name) > overlays.CORE}


@pytest.mark.parametrize("game", ["juego-10", "caballo-blanco", "damas", "marcha-atras.txt"])
def test_a_visit_leaves_no_code_behind(game, tmp_path):
    machine = handheld(tmp_path, seed=1, seats="human,easy,easy,easy")

    def script(pilot):
        yield from pilot.point_at(game)
        yield from ["start", "b"]  # a new menu, with the code for that shelf
        first = loaded(machine)
        yield from pilot.start(game)
        yield from pilot.play(2)
        yield from pilot.pause("hint")
        yield from pilot.pause("help")
        yield from ["right", "b", "b"]
        assert loaded(machine) != first
        yield from pilot.pause("quit")
        assert loaded(machine) == first

    run(machine, script)


@pytest.mark.parametrize(
    ("guests", "module", "words"),
    [
        (0, "engine.opponents.march", "is in OPPONENT, but"),
        (overlays.OPPONENT | overlays.CAPTIONS, "engine.opponents.march", "is no mix"),
    ],
)
def test_the_simulator_stops_at_an_import_that_the_table_forbids(guests, module, words, tmp_path):
    machine = handheld(tmp_path, game="juego-01")

    def stray(button):
        memory = machine.sandbox.modules["handheld.memory"]
        with memory.Borrowed(guests):
            memory.fetch(module + ".March")

    def script(pilot):
        pilot.app.screen.press = stray
        yield "a"

    run(machine, script, crashes=1)
    assert words in machine.tracebacks[0]


@cache
def statements(source):
    return ast.parse(source).body


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_screen_s_file_imports_only_what_its_route_holds(route):
    """Or what a neighbour in that file imports would stay, and outlive its own imports."""
    mix, maker, *_ = route.body[-1].value.elts
    source = "lib/" + maker.value.rpartition(".")[0].replace(".", "/") + ".py"
    program, held = image.rewritten(), getattr(overlays, mix.id)
    defines = (
        name
        for name, it in program.items()
        for node in statements(it.source)
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and it.overlay & held
        if it.places[node.lineno].file == source
    )
    files = list(dict.fromkeys(defines))
    assert files
    for name in files:  # which grows
        assert program[name].overlay & held, (name, spelt(program[name].overlay))
        imports = (it for it in statements(program[name].source) if type(it) is ast.ImportFrom)
        files += {it.module for it in imports if it.module in program} - set(files)


def test_what_is_borrowed_beside_a_board_has_no_function_over_512_bytes():
    """Each is loaded in one piece, and a heap in play seldom has a larger one free."""

    def sizes(stream):
        size, flags = divmod(read_number(stream), 8)
        stream.read(size)
        yield size
        for _ in range(read_number(stream) if flags & 4 else 0):
            yield from sizes(stream)

    guests = reduce(or_, overlays.GUESTS[overlays.PLAYING]) & ~(overlays.OPPONENT | overlays.DEALER)
    files = {name.lower(): data for name, data in image.device_files().items()}
    for it in image.rewritten().values():
        if it.overlay & guests:
            code = Mpy(files[it.file.replace(".py", ".mpy")]).code
            assert max(sizes(io.BytesIO(code))) <= 512, set(it.places.values()).pop().file

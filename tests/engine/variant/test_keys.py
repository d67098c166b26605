"""A key is declared once, and a family may bring its own."""

import ast
import graphlib
import sys

import pytest

from engine import variant
from engine.variant import families, house, keys
from tapete import DEVICE
from tapete.games import BUILTINS

OWN_FAMILY = '''
from engine.variant.fault import refusal

KEYS = b"""
capture | any | word any none | maze |
walls | 4 | number 0 9 | maze | 0 4 8
doors | north | compass | maze |
"""

def canonical(key, text, choose):
    return " ".join(choose(key, word, ["north", "none"]) for word in text.split())

def is_idle(key, rules):
    return False

def check(rules, lines):
    if rules["walls"] == "0" and rules["doors"] != "none":
        raise refusal("doors", line=lines["walls"])
'''


class Games:
    """The least that the reader needs, for files that name their game by its id."""

    def __init__(self, **files):
        self.ids, self.source = list(files), files.get

    def words(self, topic):
        return ()


def faults(data, games):
    with pytest.raises(variant.VariantError) as caught:
        variant.read(data, games)
    return [(fault.line, fault.code) for fault in caught.value.faults]


@pytest.fixture
def maze(tmp_path, monkeypatch):
    (tmp_path / "maze.py").write_text(OWN_FAMILY)
    monkeypatch.setattr(families, "__path__", [str(tmp_path)])
    yield Games(maze=b"based_on = maze\nfamily = maze\nseats = 2\nturn_limit = 50")
    sys.modules.pop("engine.variant.families.maze", None)


def test_one_row_makes_a_key(monkeypatch):
    monkeypatch.setattr(keys, "_KEYS", keys._KEYS + b"wind | calm | word calm gale | lines |\n")
    base = variant.builtin("4", BUILTINS)
    assert base["wind"] == "calm"
    assert variant.read(b"based_on = 4\nWind: Gale", BUILTINS) == house.step(base, "wind", 1)
    assert house.keys(base)[-1] == keys.Keys().names()[-1] == "wind"
    assert faults(b"based_on = 5\nwind = gale", BUILTINS) == [(2, "unused-key")]


def test_a_family_brings_its_own_keys_kinds_and_checks(maze):
    rules = variant.read(b"based_on = maze\ndoors = North north\nturn_limit = 9", maze)
    assert variant.changes(rules, maze) == {"doors": "north north", "turn_limit": "9"}
    assert (rules["capture"], rules["walls"]) == ("any", "4")
    assert house.keys(rules) == ["capture", "turn_limit", "walls"]
    assert house.step(rules, "walls", 1)["walls"] == "8"
    assert faults(b"based_on = maze\n\nwalls = 0", maze) == [(3, "doors")]
    assert faults(b"based_on = maze\ndoors = nroth\ncapture = suit", maze) == [
        (2, "misspelt-value"),
        (3, "unknown-value"),
    ]


def test_no_other_game_loads_a_familys_keys(maze):
    for game in BUILTINS.ids:
        variant.read(f"based_on = {game}".encode(), BUILTINS)
    assert "engine.variant.families.maze" not in sys.modules


def test_a_new_family_has_the_shared_keys_that_its_game_states():
    games = Games(race=b"based_on = race\nfamily = race\nseats = 2\nline = 3")
    assert variant.read(b"based_on = race\nline = 4", games)["line"] == "4"
    assert faults(b"based_on = race\nboard = 4x4", games) == [(2, "unused-key")]


def test_the_readers_modules_import_in_no_circle():
    graph = {}
    for path in (DEVICE / "engine/variant").rglob("*.py"):
        name = ".".join(path.relative_to(DEVICE).with_suffix("").parts).removesuffix(".__init__")
        nodes = ast.walk(ast.parse(path.read_bytes()))
        graph[name] = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("engine.variant.fault") < order.index("engine.variant")

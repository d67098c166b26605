"""Libre games on MicroPython, from compiled files: the same games, no allocation, little heap."""

import json
import random

import pytest

from engine.match import Match
from handheld.families.registry import presenter_of
from handheld.texts import Texts
from libre_support import NAMES, accepted_files, described, sample
from play_support import random_action
from standin_support import board_name, linked_engine, run_micropython
from tapete import ASSETS
from tapete.build.image import asset_files, own_sources
from tapete.games import SHELF, load_rules

# Between the two readings of the heap there is only what a search does, and no collection.
PLAY = """
import gc, json
from engine.match import Match

def replay(match, actions):
    game, legal, allocated, listed = match.game, match.legal, 0, 0
    for action in actions:
        before = gc.mem_alloc()
        listed += game.legal(legal)
        game.apply(action)
        game.score(0)
        allocated += abs(gc.mem_alloc() - before)
    return allocated, listed, list(game.cells)

for line in open("games.json"):
    rules, seed, actions = json.loads(line)
    match = Match(rules, seed)
    gc.collect()
    print(json.dumps(replay(match, actions)))
"""

READ = """
import json
from engine import variant
from handheld.families.registry import presenter_of
from handheld.builtins import Builtins
from handheld.texts import Texts

for line in open("files.json"):
    rules = variant.read(json.loads(line).encode(), Builtins("assets"))
    print(json.dumps([rules, presenter_of(Texts("assets", "es"), rules).manual().details()]))
"""

HEAP = """
import gc, sys
from engine.game import new_game

def main(rules, dealers):
    gc.collect()
    before = gc.mem_alloc()
    game = new_game(rules)
    for dealer in dealers:
        if dealer in sys.modules:  # as the handheld drops them
            sys.modules.pop(dealer).__dict__.clear()
    gc.collect()
    print(gc.mem_alloc() - before)
    print(*sys.modules)

main({}, {!r})
"""
FIRST_PARTS = {"game", "balance", "effects", "groups", "hops", "moves", "patterns"}
FIRST_PARTS |= {"placings", "points"}
PARTS = {*FIRST_PARTS, "chains", "liberties", "steps", "walls", "refusals", "setup"}


def test_the_same_games_and_nothing_allocated(tmp_path):
    games, expected = [], []
    all_rules = [
        *map(sample, NAMES),
        *map(load_rules, SHELF),
        *(rules for _, rules in accepted_files(2, 150)),
    ]
    for seed, rules in enumerate(all_rules):
        chance, match, listed = random.Random(seed), Match(rules, seed), 0
        while match.legal_count() and match.played < 120:
            listed += match.legal_count()
            match.play(random_action(match, chance))
        games.append(json.dumps([rules, seed, list(match.history)]))
        expected.append([0, listed, list(match.game.cells)])
    printed = run_micropython(
        tmp_path, linked_engine() | {"games.json": "\n".join(games).encode()}, PLAY
    )
    for game, line, wanted in zip(games, printed.splitlines(), expected, strict=True):
        assert json.loads(line) == wanted, game


def test_the_same_rules_and_the_same_words(tmp_path):
    texts, rules = zip(*accepted_files(3, 40))
    listed = "\n".join(map(json.dumps, texts)).encode()
    sources = {name: path.read_bytes() for name, path in own_sources().items()}
    printed = run_micropython(tmp_path, asset_files() | sources | {"files.json": listed}, READ)
    words = [presenter_of(Texts(str(ASSETS), "es"), each).manual().details() for each in rules]
    assert [tuple(json.loads(line)) for line in printed.splitlines()] == list(zip(rules, words))


def heap_in_play(folder, rules):
    """Give the KiB that a game's rules keep, and their parts of libre."""
    names = {part: board_name(f"engine/libre/rules/{part}.py") for part in PARTS}
    script = HEAP.format(rules, [names["setup"], board_name("engine/libre/rules/facts.py")])
    kept, *loaded = run_micropython(folder, linked_engine(), script).split()
    return int(kept) / 1024, {part for part in PARTS if names[part] in loaded}


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("drop-four", ["placings"]),
        ("draughts", ["effects", "moves", "patterns"]),
        ("lines-of-action", ["balance", "groups", "moves"]),
        ("mojones", ["placings", "points"]),
    ],
)
def test_a_game_loads_only_its_parts_into_little_heap(name, parts, tmp_path):
    kept, modules = heap_in_play(tmp_path, sample(name))
    assert modules == {"game", *parts}
    assert kept <= 22


def test_a_game_with_every_part_of_a_simple_turn(tmp_path):
    moves = "step any, slide side, pips back, count any, fly, jump any, hop any again, 1 step side"
    rules = described(
        pile="deck", move=moves, effect="take combination, promote 2", win="group", score="files"
    )
    kept, modules = heap_in_play(tmp_path, rules)
    assert modules == FIRST_PARTS
    assert kept <= 31


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("damas-espanolas", "chains effects moves patterns"),
        ("go-captura", "effects liberties patterns placings"),
        ("hex", "balance groups placings steps"),
        ("amazonas", "moves steps walls"),
    ],
)
def test_a_later_word_loads_only_its_own_part(name, parts, tmp_path):
    assert heap_in_play(tmp_path, load_rules(name))[1] == {"game", *parts.split()}


def test_a_built_in_loads_none_of_it(tmp_path):
    assert heap_in_play(tmp_path, load_rules("juego-09"))[1] == set()

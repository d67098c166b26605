"""The stand-in interpreter, and the engine's games on it."""

import contextlib
import io
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
import rattler
from rattler.exceptions import GatewayError, SolverError

from standin_support import linked_engine, run_micropython, unavailable
from tapete import UserError
from tapete.games import BUILTINS, load_rules
from tapete.lab import standin

# Both interpreters run this. It prints every action, and a checksum of all that led to it.
SEEDED_GAMES = """
import json
from binascii import crc32

from engine.chance import Chance
from engine.match import Match
from engine.notation import action_text

with open("rules.json") as file:
    rules = json.load(file)
for seed in (0, 7, 2**40 + 12345):
    match, chooser = Match(rules, seed), Chance(seed + 1)
    game = match.game
    while not game.reason():
        legal = match.legal[: match.legal_count()]
        action = legal[chooser.below(len(legal))]
        text = action_text(game, action)
        match.play(action)
        print(text, crc32(match.to_bytes(False), crc32(bytes(legal))))
    print("over:", game.reason(), game.winners(), [game.score(s) for s in range(game.seats)])
"""


@pytest.mark.parametrize("game_id", BUILTINS.ids)
def test_the_compiled_engine_plays_the_same_games_on_micropython(game_id, tmp_path, monkeypatch):
    files = linked_engine() | {"rules.json": json.dumps(load_rules(game_id)).encode()}
    there = run_micropython(tmp_path, files, SEEDED_GAMES, heap="160K")
    monkeypatch.chdir(tmp_path)
    with contextlib.redirect_stdout(io.StringIO()) as here:
        exec(SEEDED_GAMES, {})
    assert there.count("over:") == 3
    assert there.splitlines() == here.getvalue().splitlines()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("tapete.cache.home", lambda: tmp_path)
    return tmp_path


def test_several_first_needs_at_once_leave_one_whole_install(cache, monkeypatch):
    all_downloading = Barrier(3, timeout=60)

    async def solve(*_, **__):
        return []

    async def install(records, prefix, **_):
        (prefix / "bin").mkdir(parents=True)
        all_downloading.wait()
        (prefix / "bin/micropython").write_text("whole")

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", install)
    with ThreadPoolExecutor(3) as pool:
        (program,) = set(pool.map(lambda _: standin.interpreter(), range(3)))
    assert program.read_text() == "whole"
    assert list(cache.iterdir()) == [program.parent.parent]


@pytest.mark.parametrize(
    ("error", "words"), [(GatewayError, "offline"), (SolverError, "this kind of computer")]
)
def test_a_failed_install_says_why_and_leaves_nothing(cache, monkeypatch, error, words):
    async def solve(*_, **__):
        raise error("no")

    monkeypatch.setattr(rattler, "solve", solve)
    with pytest.raises(UserError, match=words):
        standin.interpreter()
    assert not list(cache.iterdir())


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_skip_fails_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="offline") as ended:
        unavailable("offline")
    assert ended.type is outcome.Exception

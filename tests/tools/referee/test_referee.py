"""The referee's protocol, and the records that it replays."""

import json
import os
import random
import subprocess
import sys

import pytest

from play_support import BOARD_GAMES
from table_support import Table, stacks
from tapete.games import load_rules
from tapete.referee import Referee
from tapete.state import keep_record, record


def position(game, board="", **fields):
    return {"new": str(game), "position": {"board": stacks(board), **fields}}


WRONG = [
    ([], "must be an object"),
    ({}, "exactly one of"),
    ({"play": "d4", "undo": 1}, "exactly one of"),
    ({"new": "4", "sed": 1}, "no field 'sed'"),
    ({"new": 4}, "must be a string"),
    ({"new": "juego-99"}, "no game"),
    ({"new": "missing.txt"}, "missing.txt: No such file"),
    ({"new": "a\0.txt"}, "null"),
    ({"new": "4", "seed": "7"}, "seed must be a whole number"),
    ({"new": "4", "seed": True}, "seed must be a whole number"),
    ({"new": "4", "players": 3}, "for 2 players"),
    ({"new": "6", "players": 0}, "Reveal is for 1 to 8 players"),
    ({"new": "4", "options": {"line": "9"}}, "2 to 8"),
    ({"new": "4", "options": {"line": [4]}}, "must be a string"),
    ({"new": "4", "actions": ["d4", "pass"]}, "action 2"),
    ({"new": "4", "ended": "king"}, "ended must be"),
    ({"new": "7", "ended": "resigned"}, "two seats"),
    ({"new": "4", "ended": "resigned", "winners": [3]}, "winners must be"),
    ({"new": "4", "options": {"name": "'a " * 100_000}}, "the limit is 4096"),
    ({"new": "4", "options": {"'a " * 100_000: "1"}}, "the limit is 4096"),
    ({"new": "4", "options": {f"key{n}": "'a " * 1000 for n in range(9)}}, "the limit is 4096"),
    ({"new": "'a " * 100_000}, "the limit is 4096"),
    ({"new": "4", "actions": ["d4"] * 200_000}, "the limit is 1048576"),
    ({"new": os.devnull}, "not an ordinary file"),
    ({"play": "z9"}, "not a square"),
    ({"play": "d4"}, "yours"),
    ({"play": "roll"}, "not legal"),
    ({"play": "a1", "dice": []}, "only with roll"),
    ({"play": "roll", "dice": ["7"]}, "bell, hammer"),
    ({"play": "roll", "dice": ["2", "2"]}, "only one die"),
    ({"undo": 3}, "3 of 2"),
    ({"undo": -1}, "-1 of 2"),
    ({"undo": 1.0}, "whole number"),
    ({"think": "expert"}, "easy, normal, hard"),
    (position("caballo-blanco"), "only a board game"),
    (position(1, turn=3), "1 to 2"),
    (position(1, scores=[1, 0]), "no field 'scores'"),
    (position(1, "i1=1R"), "not a square"),
    (position(1, "a1=9R"), "not a card"),
    (position(1, "a1=1R b1=1R"), "only one 1R"),
    (position(4, "a1=1R", piles=[["1R"], []]), "only one 1R"),
    (position(5, "a1=5R"), "values 1-4"),
    (position(1, "a1=1R,2r"), "holds a stack"),
    (position(1, "a1=#1R"), "no card is face down"),
    (position(2, "a1=#1R b1=#2R"), "only one king"),
    (position(3, "a1=#1R,2r"), "face-down one"),
    (position(10, "a1=1r,2R"), "one invader"),
    (position(1, piles=[["1R"]]), "must list 0"),
    (position(7, piles=[["1R"], []]), "must list 1"),
    (position(4, piles=[["1r"], []]), "seat 1's deck"),
    (position(4, piles=[["#1R"], []]), "without #"),
]


@pytest.mark.parametrize(("wrong", "cause"), WRONG, ids=lambda value: str(value)[:60])
def test_anything_wrong_names_its_cause_and_changes_nothing(wrong, cause):
    table = Table(4, seed=7).play("d4", "h8")
    answer = table.ask(wrong)
    assert list(answer) == ["error"]
    assert cause in answer["error"]
    assert table.ask({"undo": 0}) == table.state


def test_a_process_answers_each_line_before_the_next_and_ends_with_its_input():
    command = [sys.executable, "-m", "tapete", "referee"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as referee:

        def ask(line):
            referee.stdin.write(line + b"\n")
            referee.stdin.flush()
            return json.loads(referee.stdout.readline())

        assert "no game yet" in ask(b'{"play": "d4"}')["error"]
        for line in (b"", b"\xff{", b"[" * 100_000, b"9" * 9000 + b"x"):
            assert "not JSON" in ask(line)["error"]
        assert ask(b'\xef\xbb\xbf{"new": "4", "options": {"line": 4}}\r')["turn"] == 1
    assert referee.returncode == 0


def test_no_json_of_the_wrong_shape_crashes_it():
    sound = [
        {"new": "6", "seed": 1, "players": 2, "options": {"board": "8x8"}, "actions": ["a1"]},
        {"new": "4", "ended": "resigned", "winners": [1]},
        position(4, "a1=1R,2r", piles=[["3R"], ["4r"]], turn=2),
        {"new": "caballo-blanco", "actions": ["pass"] * 10},
        {"play": "roll", "dice": ["1"]},
        {"undo": 1},
        {"think": "easy"},
    ]
    junk = [None, True, -1, 10**30, 1.5, "", "\ud800", "bid ²", "-", [], [[]], {}, {"": {}}]

    def spoilt(value):
        yield from junk
        if isinstance(value, dict):
            yield from (value | {key: bad} for key in value for bad in spoilt(value[key]))
        elif isinstance(value, list) and value:
            yield from ([bad, *value[1:]] for bad in spoilt(value[0]))

    referee, refused = Referee(), 0
    for request in sound:
        for wrong in spoilt(request):
            refused += "error" in referee.answer(json.dumps(wrong))
        referee.answer(json.dumps(request))
    assert refused > 300


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_state_set_out_as_a_position_has_the_same_actions(game):
    table, chance = Table(game, seed=2), random.Random(2)
    while not table.over:
        if "pending" not in table.state:
            given = {field: table.state[field] for field in ("board", "piles", "turn")}
            again = Referee().answer(json.dumps({"new": game, "position": given}))
            for field in ("board", "piles", "turn", "legal", "over"):
                assert again[field] == table.state[field]
        table.play(chance.choice(table.legal))


@pytest.mark.parametrize("game", range(1, 13))
def test_an_empty_position_is_not_judged_until_a_turn_is_played(game):
    table = Table(game, "")
    assert (table.over, table.legal) == (False, ["pass"])
    assert table.play(table.ask({"think": "hard"})["action"]).over


def test_undo_rerolls_nothing_even_after_a_forced_throw():
    table = Table("caballo-blanco", seed=4).play(*["pass"] * 10)
    thrown = table.play(*["roll"] * 6).state
    table.send({"undo": 6}).roll("bell").send({"undo": 1})
    assert table.play(*["roll"] * 6).state == thrown


def test_think_changes_nothing_and_sees_no_hidden_card():
    one = Table(4, "a1=1R b1=2R", ["3R 4R 5R", "1g 2g"])
    other = Table(4, "a1=1R b1=2R", ["3R 5R 4R", "2g 1g"])
    answer = one.ask({"think": "hard"})
    assert answer == other.ask({"think": "hard"})
    assert answer["action"] in one.legal
    assert one.ask({"undo": 0}) == one.state
    assert "over" in Table(1, "").play("pass").ask({"think": "easy"})["error"]


def test_a_record_replays_without_its_variant_file(tmp_path):
    file = tmp_path / "Mine.TXT"
    file.write_text("based_on = 9 figura\nlayout = none\nboard = 8x6")
    table, chance, actions = Table(file, seed=5), random.Random(5), []
    while not table.over:
        actions.append(chance.choice(table.legal))
        table.play(actions[-1])
    for _ in range(2):
        keep_record(tmp_path / "games", record(load_rules(str(file)), 5, actions))
    file.unlink()
    lines = (tmp_path / "games").read_text().splitlines()
    assert [Referee().answer(line) for line in lines] == [table.state] * 2


@pytest.mark.parametrize(
    ("ended", "given", "winners"),
    [("agreed", None, []), ("resigned", None, [1]), ("resigned", [2], [2])],
)
def test_a_record_of_a_game_cut_short(ended, given, winners):
    state = Referee().answer(json.dumps(record(load_rules("4"), 7, ["d4"], ended, given)))
    assert (state["reason"], state["winners"], state["turn"]) == (ended, winners, None)


def test_a_plain_record_has_only_its_four_fields():
    line = record(load_rules("6", players=3), 7, ["d4"])
    assert line == {"new": "juego-06", "seed": 7, "players": 3, "actions": ["d4"]}

"""A libre game in the terminal, the referee, `rules` and `sim`."""

import json
import random

import pytest

from engine.match import Match
from libre_support import SAMPLES, accepted_files, described
from libre_support import play as make
from tapete.cli import main
from tapete.families import suits_yardstick
from tapete.lab.trial import Trial, warnings
from tapete.referee import Referee
from tapete.state import describe
from tapete.terminal import view
from tapete.terminal.console import Console
from tapete.words import Words


def path(name):
    return str(SAMPLES / f"{name}.txt")


def ask(referee, **request):
    return referee.answer(json.dumps(request))


def test_people_finish_any_mix_and_the_referee_replays_its_record(play, tmp_path):
    for number, (text, rules) in enumerate(accepted_files(9, 40)):
        file, record = tmp_path / "game.txt", tmp_path / f"{number}.jsonl"
        file.write_text(text)
        referee, chance, actions = Referee(), random.Random(1), []
        state = ask(referee, new=str(file), seed=7)
        while not state["over"]:
            actions.append(chance.choice(state["legal"]))
            state = ask(referee, play=actions[-1])
        asides = ["help", "rules", "moves", "look a1", "a1-a1", "a1-out", "stay"]
        seats, language = ["human"] * int(rules["players"]), ("en", "es")[number % 2]
        match, _ = play(str(file), asides + actions, seats, language, record)
        assert describe(match) == state == Referee().answer(record.read_text()), text


def board(match):
    return [line.rstrip() for line in view.table(Console("en"), match).splitlines()]


def test_the_board_shows_pieces_hands_and_missing_squares():
    rules = described("* - 2r / . O 5G / X . *", pile=1, pile_2=2, effect="promote 2")
    assert board(make(Match(rules, 0), "c1-b1")) == [
        "    a   b   c",
        " 3 (O )     O+  3",
        " 2  .   O   5G  2",
        " 1  X   X  (  ) 1",
        "    a   b   c",
        "Score 0 - 0   To draw 0 - 1",
    ]


def test_the_board_shows_walls_and_marked_squares():
    keys = {"turn": "move, block", "move": "step any", "block": "fly", "reserved": "2 c1"}
    rules = described(". . O / X . .", target="a2 c1-c2", safe="b1", **keys)
    assert board(make(Match(rules, 0), "a1-b1 b2"))[1:3] == [
        " 2  ^   ##  O ^ 2",
        " 1  .   X = ^!  1",
    ]


def test_the_referee_tells_of_steps_and_takes_walls():
    referee = Referee()
    state = ask(referee, new="amazonas", actions=["c1-c4"])
    assert (state["turn"], state["step"], state["pending"], state["walls"]) == (1, 2, "c4", [])
    state = ask(referee, play="e4")
    assert (state["turn"], state["walls"], "step" in state) == (2, ["e4"], False)
    position = {key: state[key] for key in ("board", "turn", "walls")}
    assert ask(referee, new="amazonas", position=position) == state
    assert (
        "empty square"
        in ask(referee, new="amazonas", position=position | {"walls": ["c4"]})["error"]
    )
    assert "error" in ask(referee, new="damas", position={"walls": ["c4"]})


def test_a_position_comes_before_any_first_turn_and_may_have_cards_to_place():
    referee = Referee()
    position = {"board": {"b3": ["1R"]}, "piles": [["1R"], ["1r"]], "turn": 2}
    assert "swap" in ask(referee, new="hex", position=position)["legal"]
    assert "d4" in ask(referee, new="relevos", position={"piles": [["1R"], []]})["legal"]
    assert len(ask(referee, think="hard")["action"]) == 2


def test_a_hex_board_leans():
    assert board(Match(described(". O / X .", pile=1, neighbours=6), 0))[:4] == [
        "    a   b",
        " 2  .   O   2",
        "   1  X   .   1",
        "      a   b",
    ]


def test_a_refusal_repeats_the_rules_of_that_card(play):
    _, out = play(path("draughts"), ["c3-c4"], ["human", "human"])
    assert "It does not move that way. A plain piece moves one square diagonally forward." in out
    assert "crowned piece" not in out


def test_flips_are_told_and_a_lost_solitaire_is_no_draw(play, tmp_path):
    assert "Seat 1: d3. Places X. Flips X." in play(path("reversi"), ["d3"], ["human"] * 2)[1]
    out = play(path("pegs"), [], ["random"])[1]
    assert out.endswith("It did not come out.")


def test_the_state_has_hands_on_the_board_and_nothing_on_missing_squares():
    state = ask(Referee(), new=path("mojones"), seed=1)
    assert sorted(state["board"]) == [file + rank for file in "bcdef" for rank in "18"]
    assert [len(pile) for pile in state["piles"]] == [27, 27]
    assert ask(Referee(), new=path("tic-tac-toe"))["piles"] == [["1R"] * 5, ["1r"] * 5]


def test_a_state_is_a_position_with_the_same_actions():
    for text, rules in accepted_files(10, 80):
        options = {key: rules[key] for key in rules if key != "seats"}
        state = ask(Referee(), new="libre", options=options, seed=3)
        position = {"board": state["board"], "piles": state["piles"]}
        assert ask(Referee(), new="libre", options=options, position=position) == state, text


def test_a_position_in_mid_chain_and_with_more_cards_than_the_file_has():
    referee, cards = Referee(), {"a1": ["1R"], "b2": ["1r"], "d4": ["1r"]}
    ask(referee, new=path("draughts"), position={"board": cards})
    state = ask(referee, play="a1-c3")
    assert (state["turn"], state["pending"], state["legal"]) == (1, "c3", ["c3-e5"])
    assert ask(referee, play="c3-e5")["reason"] == "stuck"

    crowd = {"board": {file + rank: ["1R"] for file in "abcdefgh" for rank in "1234"}}
    options = {"rank_1": "X", "move": "fly", "win": "reach"}
    assert len(ask(referee, new="libre", options=options, position=crowd)["legal"]) == 1024
    refused = ask(referee, new="libre", options=options, players=1, position=crowd)
    assert "over 1024 actions" in refused["error"]


def test_a_position_s_empty_hand_fills_from_the_pile():
    position = {"board": {"b1": ["8R"]}, "piles": [["2G"], []]}
    state = ask(Referee(), new=path("vecinos"), position=position)
    assert (state["board"], state["piles"]) == ({"a1": ["2G"], "b1": ["8R"]}, [[], []])


@pytest.mark.parametrize(
    ("game", "fields", "error"),
    [
        ("libre", {}, "nothing to place"),
        (path("pegs"), {"players": 2}, "for 1 player, not 2"),
        (path("mojones"), {"position": {"board": {"a1": ["1R"]}}}, "no square a1"),
        (path("mojones"), {"position": {"board": {"b1": ["1r"]}}}, "seat 1's hand"),
        (path("mojones"), {"position": {"board": {"b1": ["#1R"]}}}, "without #"),
        (path("mojones"), {"position": {"board": {"b3": ["1R", "2R"]}}}, "stack"),
        (path("mojones"), {"position": {"piles": [["1R"] * 33, []]}}, "at most 32"),
        (path("hex"), {"position": {"piles": [["2R"], []]}}, "only plain pieces"),
    ],
)
def test_the_referee_refuses(game, fields, error):
    assert error in ask(Referee(), new=game, **fields)["error"]


def test_rules_draws_the_start_and_tells_no_changes(capsys):
    assert main(["rules", path("mojones")]) == 0
    out = capsys.readouterr().out
    assert out.startswith("Mojones\nWin more columns\n\nThe start\n8  -  *  *  *  *  *  -\n")
    assert "three of a kind 12" in out


def test_sim_counts_the_endings(capsys):
    assert main(["sim", path("hex"), "--seats", "random,random", "--games", "6", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["endings"] == {"connect": 6}


def test_a_solitaire_that_does_not_come_out_is_not_called_drawn():
    assert warnings(Trial([0], 10, [25] * 10), Words("check", "en")) == []


def test_sim_seats_three_or_four_and_its_games_replay(capsys):
    words = ["sim", "mercado", "--games", "2", "--jobs", "1", "--json"]
    assert main([*words, "--seats", "random,easy,random", "--vary", "values=1-3|1-4"]) == 0
    for report in json.loads(capsys.readouterr().out):
        state = ask(Referee(), **report["replay"])
        assert (len(report["wins"]), len(state["scores"]), state["over"]) == (3, 3, True)
    assert main(["sim", "ur", "--games", "1", "--seats", "random,random", "--json"]) == 0
    assert ask(Referee(), **json.loads(capsys.readouterr().out)["replay"])["reason"] == "out"


@pytest.mark.parametrize(
    ("keys", "suits"),
    [
        ({}, True),
        ({"rank_2": "(1R)"}, False),
        ({"dice": "1-2", "turn": "roll, move"}, False),
        ({"pile": "shared"}, False),
    ],
)
def test_the_yardstick_takes_no_game_of_chance_or_secrets(keys, suits):
    assert suits_yardstick(Match(described(move="step any", rank_1="X O", **keys), 0).game) == suits


def test_a_libre_game_has_no_puzzles_to_mine(capsys, tmp_path):
    assert main(["puzzles", "ur", "--mine", str(tmp_path / "out.bin")]) == 1
    assert "'ur' has no puzzles" in capsys.readouterr().err

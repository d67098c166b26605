"""The referee with face-down, covered, shared and secret cards, and with dice."""

import json
import random
import re

import pytest

from libre_support import accepted_files
from table_support import Table
from tapete.games import BUILTINS, load_rules
from tapete.referee import Referee
from tapete.state import record

COVERING = {"pile": "deck", "place": "cover", "score": "taken"}
SHARED = {"pile": "shared", "place": "cover", "effect": "take touching", "score": "taken"}
RETURNING = {"move": "step any", "captured": "pile", "score": "taken"}
SECRET = COVERING | {"hand": "secret", "capture": "suit", "rank_1": "*", "rank_8": "*"}
FULL = {file + rank: ["1R"] for file in "abcdefgh" for rank in "12345"}


def ask(**request):
    return Referee().answer(json.dumps(request))


def test_dice_are_forced_shown_undone_and_replayed():
    table = Table("ur", seed=3)
    assert table.dice == []
    thrown = table.play("roll").state
    table.send({"undo": 1}).roll("0 1 0 0")
    assert (table.dice, table.legal) == (["0", "1", "0", "0"], ["d1"])
    table.play("d1").roll("0 0 0 0")
    assert (table.turn, table.dice, table.legal) == (1, ["0"] * 4, ["roll"])
    rolls = [{"play": "roll", "dice": faces} for faces in ([0, 1, 0, 0], [0] * 4)]
    assert ask(new="ur", seed=3, actions=[rolls[0], "d1", rolls[1]]) == table.state
    assert table.send({"undo": 2}).dice == ["0", "1", "0", "0"]
    assert table.send({"undo": 1}).play("roll").state == thrown


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"play": "roll", "dice": []}, "each die: 2, not 0"),
        ({"play": "roll", "dice": ["1", "1", "1"]}, "2, not 3"),
        ({"play": "roll", "dice": ["0", "0"]}, "die 2 is one of: 1, 2, 3"),
        ({"play": "roll", "dice": ["01", "1"]}, "die 1 is one of: 0, 1"),
        ({"play": "roll", "dice": [True, "1"]}, "die 1"),
        ({"play": "roll", "dice": "11"}, "must be a list"),
        ({"play": "a1"}, "Throw the dice first"),
        ({"play": "roll", "view": 3}, "seat from 1 to 2"),
        ({"new": "4", "view": 0}, "seat from 1 to 2"),
        ({"view": None}, "whole number"),
        ({"think": "easy", "view": 1}, "no field 'view'"),
        ({"new": "ur", "actions": [{"dice": []}]}, "action 1: play must be"),
        ({"new": "hex", "actions": [{"play": "roll", "dice": ["0"]}]}, "not legal"),
    ],
)
def test_what_is_wrong_is_named_and_changes_nothing(wrong, cause):
    table = Table("ur", dice="0-1 1-3")
    assert cause in table.ask(wrong)["error"]
    assert table.ask({"undo": 0}) == table.state


def test_any_file_takes_a_face_down_card():
    table = Table("libre", "a1=1R b1=#5g h8=#2R", move="step any", capture="none", lose="lost down")
    assert (table.board["b1"], "jumped" in table.state) == (["#5g"], False)
    assert table.play(table.ask({"think": "hard"})["action"]).result == ("lost", [1])


def test_a_stack_goes_whole_and_back_to_the_piles():
    keys = {"pile": "1", "place": "cover", "effect": "take touching", "captured": "pile"}
    table = Table("libre", "a1=#5g,2R,3r", ["7Y 1R", ""], score="taken", **keys)
    assert table.board == {"a1": ["#5g", "2R", "3r"]}
    assert (table.play("a2").piles, table.scores) == ([["1R", "2R"], ["5g", "3r"]], [3, 0])


def test_any_of_four_seats_may_have_the_turn_and_plays_from_the_one_hand():
    keys = SHARED | {"rank_1": "*", "lose": "taken 1"}
    table = Table("libre", "a1=3r c3=#1R", ["2g 2G"], turn=3, players=4, **keys).play("a1-c4")
    assert (table.scores, table.result) == ([0, 0, 1, 0], ("taken", [1, 2, 4]))
    assert (table.board["a1"], table.piles) == (["2g"], [["2G"]])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_record_keeps_how_many_sat_at_a_shared_pile(players):
    line = record(load_rules("mercado", players=players), 5, [])
    assert ask(**line) == Table("mercado", seed=5, players=players).state
    assert len(ask(**line)["scores"]) == players


@pytest.mark.parametrize(
    ("options", "position", "cause"),
    [
        (COVERING, {"board": {"a1": ["1R"] * 65}}, "at most 64 cards"),
        (SECRET, {"board": {"a1": ["1R", "2R"]}}, "holds one card"),
        (RETURNING, {"board": FULL}, "over 32 cards could come to seat 1's pile"),
        (SHARED, {"piles": [["1R"], []]}, "must list 1"),
        (SHARED | {"values": "1-2"}, {"piles": [["1r"] * 17]}, "the pile holds at most 16"),
    ],
)
def test_a_position_is_refused_beyond_its_room(options, position, cause):
    assert cause in ask(new="libre", options=options, position=position)["error"]


def test_a_view_hides_what_its_seat_may_not_see():
    table = Table("libre", "a1=1G a8=2b d4=#5g,3R e4=4r e5=#6R", ["7R 8R", "1y"], **SECRET)
    shared = {"d4": ["#O", "3R"], "e4": ["4r"], "e5": ["#X"]}
    mine, theirs = (table.ask({"view": seat}) for seat in (1, 2))
    hidden = table.state | {"piles": [["#X", "#X"], ["#O"]]}
    assert mine == hidden | {"board": shared | {"a1": ["1G"], "a8": ["#O"]}}
    assert theirs == hidden | {"board": shared | {"a1": ["#X"], "a8": ["2b"]}, "legal": []}
    assert "suit" in table.ask({"play": "a1-e4", "view": 1})["error"]
    assert table.ask({"play": "a1-e4", "view": 2}) == {"error": "'a1-e4' is not legal."}
    assert table.ask({"play": "a1-b2", "view": 2})["board"]["a1"] == ["#X"]


def test_a_view_shows_the_drawn_card_and_plain_pieces():
    table = Table(7, "", ["1R 2g 3b"])
    assert table.ask({"view": 3})["piles"] == [["1R", "#?", "#?"]]
    assert Table(4, "", ["1R 2G", "3b"]).ask({"view": 2})["piles"] == [["1R", "#X"], ["#O"]]
    assert ask(new="ur", view=1) == ask(new="ur")


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_view_of_a_built_in_names_only_the_cards_in_sight(game):
    table, chance = Table(game, seed=1), random.Random(1)
    while not table.over:
        view = table.ask({"view": table.turn})
        assert (view.keys(), view["legal"]) == (table.state.keys(), table.legal)
        piles = table.state.get("piles", [])
        in_sight = [card for stack in table.state.get("board", {}).values() for card in stack]
        in_sight += piles[(table.turn - 1) % len(piles)][:1] if piles else []
        assert set(re.findall(r"#?[1-8][RGYBrgyb]", json.dumps(view))) <= {
            card for card in in_sight if "#" not in card
        }
        table.play(chance.choice(table.legal))


def test_any_mix_plays_on_from_a_position_with_its_cards_turned_down():
    chance = random.Random(4)
    for text, rules in accepted_files(14, 60):
        options = {key: rules[key] for key in rules if key != "seats"}
        table = Table("libre", options=options)
        board = {
            square: ["#" + stack[0][-2:]]
            if "*" not in rules.get("rank_" + square[1], "") and chance.random() < 0.4
            else stack
            for square, stack in table.board.items()
        }
        position = {"board": board, "piles": table.piles, "turn": len(table.scores)}
        assert table.send({"new": "libre", "options": options, "position": position}).board == board
        for _ in range(3):
            if not table.over:
                action = table.ask({"think": "normal"})["action"]
                assert action in table.legal, text
                table.play(action)

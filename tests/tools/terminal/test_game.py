"""The terminal game, typed into."""

import os
import random
import re

import pytest

from engine.match import Match
from tapete import UserError
from tapete.games import BUILTINS, load_rules
from tapete.referee import Referee
from tapete.state import describe
from tapete.terminal import view
from tapete.terminal.console import Console


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_people_finish_each_game_and_the_referee_replays_its_record(game, play, tmp_path):
    referee, chance, actions = Referee(), random.Random(1), []
    state = referee.answer(f'{{"new": "{game}", "seed": 7}}')
    while not state["over"]:
        actions.append(chance.choice(state["legal"]))
        state = referee.answer(f'{{"play": "{actions[-1]}"}}')
    asides = ["help", "rules", "moves", "hint", "look a1", "look", "?!"]
    for language, result in (("en", "wins|draw|share"), ("es", "Gana|Tablas|Comparten")):
        match, out = play(game, asides + actions, language=language, record=tmp_path / language)
        assert describe(match) == state
        assert re.search(result, out[-50:])
        assert Referee().answer((tmp_path / language).read_text()) == state


@pytest.mark.parametrize("game", ["2", "3", "4", "6", "7", "9", "11"])
def test_no_hidden_card_is_shown(game, play):
    match, out = play(game, ["look e1", "look e8", "hint", "moves"])
    state = describe(match)
    seen = {stack[0] for stack in state["board"].values()} | {p[0] for p in state["piles"][:1]}
    assert set(re.findall(r"\b[1-8][RGYBrgyb]\b", out.split("for more.")[1])) <= seen


def test_undo_goes_back_to_the_persons_own_turn(play):
    match, out = play("4", ["d4", "a1", "undo", "y"], ["human", "easy"])
    assert describe(match) == describe(play("4", ["d4"], ["human", "easy"])[0])
    match, out = play("4", ["undo"], ["random", "human"])
    assert (match.played, "nothing of yours" in out) == (1, True)


def test_a_lone_pass_is_not_asked_for_and_undo_says_when_it_is_of_one_jump(play, tmp_path):
    rules = "players = 1\nboard = 8x2\nrank_1 = XX.X...X\nmove = jump straight again\nwin = left 1"
    (tmp_path / "pegs.txt").write_text("based_on = libre\n" + rules)
    match, out = play(str(tmp_path / "pegs.txt"), ["a1c1", "undo", "a1c1", "e1"], ["human"])
    assert "One jump is taken back." in out
    assert (match.played, match.game.reason(), "Seat 1: pass." in out) == (3, "passes", True)


def test_a_refusal_gives_its_reason(play):
    match, out = play("1", ["e4-e3", "pass", "e9"], language="es")
    assert match.played == 0
    assert all(why in out for why in ("retroceder", "no puedes pasar", "no es una jugada"))


def test_shorthands(play):
    assert play("5", ["a2a3", "A7 A6"])[0].played == 2
    assert play("6", ["d4", "", "e4", "e4"])[0].played == 4
    assert play("caballo-blanco", ["7"])[0].game.high_bid() == 7


def test_a_game_left_unfinished_is_not_recorded(play, tmp_path):
    match, _ = play("4", ["d4", "salir", "e4"], language="es", record=tmp_path / "games")
    assert (match.played, (tmp_path / "games").read_text()) == (1, "")


def test_resigning_and_agreeing_a_draw(play, tmp_path):
    match, _ = play("4", ["d4", "draw", "n", "resign"], record=tmp_path / "games")
    assert (match.game.reason(), describe(match)["winners"]) == ("resigned", [1])
    assert Referee().answer((tmp_path / "games").read_text()) == describe(match)
    assert play("4", ["tablas", "sí"], language="es")[0].game.reason() == "agreed"
    assert play("7", ["resign", "draw", "y"])[0].game.reason() == ""


def test_computers_need_no_input(play):
    match, out = play("caballo-blanco", [], ["easy", "normal", "hard", "random"])
    assert all(f"Seat {it}: " in out for it in ("1 (easy)", "3 (hard)", "4 (random)"))
    assert not re.search(r"[Ss]eats? \d(?! \()", out)
    assert (match.game.seats, match.game.reason()) == (4, "pool-taken")


def test_the_menu_offers_the_variants_folder(play, tmp_path):
    (tmp_path / "Corto.txt").write_text("based_on = 4\nline = 3\nname = {0}\x1b[2J")
    (tmp_path / "roto.ini").write_text("based_on = 4\nlien = 3")
    (tmp_path / "._Corto.txt").write_text("")
    match, out = play(None, ["", "99", "roto", "corto"], variants=tmp_path)
    assert match.rules["line"] == "3"
    assert all(told in out for told in ("roto.ini has a fault", "roto.ini:2:", "{0}[2J, seed 7"))
    assert "._" not in out
    assert play(None, [], variants=tmp_path / "missing")[0] is None


def test_wrong_seats_are_a_users_error(play):
    with pytest.raises(UserError, match="for 2 to 4 players"):
        play("7", [], ["human"])
    with pytest.raises(UserError, match="expert"):
        play("4", [], ["human", "expert"])


def test_colour_adds_nothing_but_colour():
    console, match = Console("en"), Match(load_rules("2"), 1)
    console.coloured = False
    plain = view.table(console, match)
    console.coloured = True
    assert re.subn("\x1b[^m]*m", "", view.table(console, match)) == (plain, 2 * 62)


@pytest.mark.parametrize(
    ("game", "typed", "asks"),
    [
        ("6", ["d4"], True),
        ("6", ["d4", "stay"], False),
        ("4", ["d4"], True),
        ("5", ["a2a3"], False),
        ("caballo-blanco", ["7"], False),
        ("caballo-blanco", ["pass"] * 10 + ["roll"], True),
    ],
)
def test_undo_asks_first_if_a_card_or_a_throw_has_been_seen(play, game, typed, asks):
    match, out = play(game, [*typed, "undo", "n"])
    assert ("Undo? (y/n)" in out, match.played) == (asks, len(typed) - (not asks))
    match, out = play(game, [*typed, "deshacer", "sí"], language="es")
    assert ("¿Deshacer? (s/n)" in out, match.played) == (asks, len(typed) - 1)


def test_an_undo_that_is_declined_can_be_asked_for_again(play):
    assert play("6", ["d4", "undo", "n", "undo", "y"])[0].played == 0


@pytest.mark.parametrize("name", ["An\u0303o li\u0301nea".encode(), b"A\xf1o l\xednea"])
@pytest.mark.parametrize("typed", ["año línea", "An\u0303o li\u0301nea.txt"])
def test_the_menu_reads_a_name_however_the_system_wrote_it(play, tmp_path, name, typed):
    (tmp_path / os.fsdecode(name + b".txt")).write_text("based_on = 4\nline = 3")
    match, out = play(None, [typed], variants=tmp_path)
    assert "Año línea.txt Año línea 2" in out
    assert match.rules["name"] == "Año línea"


def test_two_names_that_read_the_same_can_both_be_chosen(play, tmp_path):
    for line, name in enumerate(("ñ.txt", "n\u0303.txt"), 3):
        (tmp_path / name).write_text(f"based_on = 4\nline = {line}")
    chosen = (play(None, [typed], variants=tmp_path)[0] for typed in ("ñ.txt", "ñ.txt (2)"))
    assert {match.rules["line"] for match in chosen} == {"3", "4"}


def test_a_line_of_any_length_is_one_mistake(play):
    match, out = play("4", ["x" * 100_000 + " a1", "d4"])
    assert (match.played, out.count("not an action")) == (1, 1)


def test_the_rules_show_a_fixed_start(play):
    _, printed = play("juego-09-figura", ["rules"], ["human", "human"])
    assert "The start 8 2g 3r 1y 4b k 4y 2r 3g" in printed

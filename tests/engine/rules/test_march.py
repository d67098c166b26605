"""Worked examples of games 1, 2, 5 and 9."""

import pytest

from engine.match import Match
from engine.rules.march import March
from naive_rules import captures, place
from table_support import Table, stacks
from tapete.games import load_rules
from tapete.state import describe


def deck(values, suits="RGYB"):
    return sorted(f"{value + 1}{suit}" for value in range(values) for suit in suits)


def on_ranks(table, ranks):
    return sorted(stack[0].lstrip("#") for at, stack in table.board.items() if at[1] in ranks)


def face_down(table):
    return {square: stack[0] for square, stack in table.board.items() if stack[0][0] == "#"}


def has_lane(board, seat, to_king):
    tops = {place(square): stack[0] for square, stack in board.items()}
    front, ahead = (4, -1) if seat else (3, 1)
    for file in range(8):
        files = {file}
        for rank in range(front + ahead, front + 5 * ahead, ahead):
            files = {
                next_file
                for next_file in range(8)
                if files & {next_file - 1, next_file, next_file + 1}
                and captures("suit-and-value", tops[file, front], tops[next_file, rank])
            }
        if (4 in files) if to_king else files:
            return True
    return False


def deals_with_a_lane(game, count):
    rules = load_rules(game)
    boards = (describe(Match(rules, seed))["board"] for seed in range(count))
    return sum(any(has_lane(board, seat, game == "2") for seat in (0, 1)) for board in boards)


@pytest.mark.parametrize("game", [1, 2, 10])
def test_each_deck_fills_its_half(game):
    table = Table(game)
    assert (on_ranks(table, "1234"), on_ranks(table, "5678")) == (deck(8), deck(8, "rgyb"))
    assert (table.turn, table.piles) == (1, [])
    assert set(face_down(table)) == ({"e1", "e8"} if game == 2 else set())


@pytest.mark.parametrize("game", [5, 9])
def test_four_values_fill_two_ranks(game):
    table = Table(game)
    assert (on_ranks(table, "12"), on_ranks(table, "78")) == (deck(4), deck(4, "rgyb"))
    assert face_down(table) == ({"e1": "#1B", "e8": "#1b"} if game == 9 else {})


def test_a_part_filled_rank_is_centred_on_the_royal_square():
    table = Table(2, options={"board": "16x2", "values": "1-2"})
    assert sorted(table.board) == [file + rank for file in "efghijkl" for rank in "12"]
    assert set(face_down(table)) == {"i1", "i2"}
    table = Table(1, options={"board": "6x4", "values": "1-2"})
    assert [square for square in sorted(table.board) if square[1] in "23"] == [
        *("c2", "c3", "d2", "d3")
    ]


def test_the_printed_figure_is_on_the_same_files_for_both_seats():
    board = Table("juego-09-figura").board
    ranks = [" ".join(board[file + rank][0] for file in "abcdefgh") for rank in "1278"]
    assert ranks == [
        "2G 3R 1Y 4B #1B 4Y 2R 3G",
        "4R 3B 2Y 1G 4G 3Y 2B 1R",
        "4r 3b 2y 1g 4g 3y 2b 1r",
        "2g 3r 1y 4b #1b 4y 2r 3g",
    ]


def test_a_layout_crowns_whatever_is_on_the_royal_square():
    table = Table(9, options={"board": "4x4", "layout": "1B . 3R / . 2G", "layout_2": ". . 4Y"})
    assert table.board == stacks("a1=1B c1=#3R b2=2G c4=#4y")


def test_layout_2_alone_leaves_seat_1_shuffled():
    table = Table(1, layout_2="8R")
    assert (on_ranks(table, "1234"), on_ranks(table, "5678")) == (deck(8), ["8r"])


@pytest.mark.parametrize("game", ["1", "2"])
def test_no_deal_has_a_lane(game):
    assert deals_with_a_lane(game, 150) == 0


@pytest.mark.parametrize("game", ["1", "2"])
def test_three_first_shuffles_in_ten_have_a_lane(game, monkeypatch):
    monkeypatch.setattr(March, "has_lane", lambda self, seat: False)
    assert 0.25 < deals_with_a_lane(game, 1000) / 1000 < 0.35


def test_a_deal_is_made_again_twenty_times_at_most(monkeypatch):
    asked = []
    monkeypatch.setattr(March, "has_lane", lambda self, seat: asked.append(seat) or True)
    assert len(Table(1).board) == 64
    assert len(asked) == 21


def test_a_step_is_forward_diagonally_forward_or_sideways():
    assert Table(1, "d4=3R h8=1b").moves("d4") == {"c4", "e4", "c5", "d5", "e5"}
    assert Table(1, "d4=3r a1=1B", turn=2).moves("d4") == {"c4", "e4", "c3", "d3", "e3"}
    assert Table(1, "a4=3R h8=1b").moves("a4") == {"b4", "a5", "b5"}
    assert len(Table(1, "d4=3R h8=1b", steps="any").moves("d4")) == 8


@pytest.mark.parametrize(
    ("rule", "captured"),
    [
        ("suit-and-value", {"c5", "d5"}),
        ("suit", {"c5", "d5", "e5"}),
        ("value", {"c5", "d5", "c4"}),
        ("any", {"c5", "d5", "e5", "c4", "e4"}),
        ("none", set()),
    ],
)
def test_what_a_five_of_hearts_captures(rule, captured):
    table = Table(1, "d4=5R c5=4r d5=5r e5=6r c4=5g e4=6g", capture=rule)
    assert table.moves("d4") == captured


def test_a_captured_card_leaves_the_game_and_scores():
    table = Table(1, "d4=5R d5=4r h8=1b e4=1R")
    assert table.moves("d4") == {"c4", "c5", "d5", "e5"}, "never forced, and never one's own"
    assert table.play("d4-d5").board == stacks("d5=5R h8=1b e4=1R")
    assert (table.scores, table.turn) == ([1, 0], 2)


def test_leaving_from_the_far_rank_wins_whatever_the_score():
    table = Table(1, "e7=1R a2=1G a3=8g").play("e7-e8", "a3-a2")
    assert not table.over
    assert table.play("e8-out").result == ("exit", [1])
    assert table.scores == [0, 1]
    assert Table(1, "a1=1b h2=1R", turn=2).play("a1-out").result == ("exit", [2])
    assert "out" not in Table(1, "e7=1R a1=1G h8=1b").moves("e7")
    assert "out" not in Table(2, "e8=1R a1=#1G h8=#1b").moves("e8")


def test_a_seat_passes_only_when_it_cannot_move_and_two_passes_draw():
    assert "may not pass" in Table(1, "a1=1R h8=1b").refusal("pass")
    table = Table(1, "a1=1R a2=1g", options={"board": "1x2", "layout": "1R"})
    assert table.legal == ["pass"]
    assert table.play("pass").legal == ["pass"]
    assert table.play("pass").result == ("passes", [])


def test_any_card_but_a_king_captures_a_king():
    table = Table(2, "d4=1R d5=#8b e4=#8G e5=1g", capture="none")
    assert "d5" in table.moves("d4")
    assert Table(2, "d4=#8G d5=#1g e5=1r", capture="any").moves("d4") == {"c4", "e4", "c5"}
    assert table.play("d4-d5").result == ("king", [1])
    assert table.scores == [1, 0]


def test_a_seat_with_no_card_left_loses():
    assert Table(1, "d4=5R d5=4r").play("d4-d5").result == ("no-cards", [1])


def test_thirty_quiet_turns_end_the_game():
    shuffle = ["a1-b1", "h8-g8", "b1-a1", "g8-h8"] * 8
    table = Table(1, "a1=1R h8=1b").play(*shuffle[:29])
    assert not table.over
    assert table.play(shuffle[29]).result == ("quiet-limit", [])


@pytest.mark.parametrize(
    ("move", "over"), [("d4-d5", False), ("d4-e4", False), ("d4-c4", True), ("d4-d3", True)]
)
def test_only_an_advance_or_a_removal_breaks_the_quiet(move, over):
    assert Table(1, "d4=5R e4=1r h8=1b", quiet_limit=1, steps="any").play(move).over == over


def test_a_limit_draws_a_race_but_goes_by_the_score_in_a_crossing():
    assert Table(1, "d4=5R d5=4r h8=1b", turn_limit=1).play("d4-d5").result == ("turn-limit", [])
    crossing = Table(5, "d4=1R a1=2R h8=1b", turn_limit=1)
    assert crossing.play("d4-d5").result == ("turn-limit", [1])


def test_a_hop_is_over_a_card_of_the_same_suit_or_value():
    table = Table(5, "d4=2R c5=4r d5=2G e5=3g c4=2b d3=1R")
    assert table.moves("d4") == {"b6", "d6", "b4", "e4"}
    assert Table(5, "d4=2R d5=2G h8=1b", jumps="no").moves("d4") == {"c4", "e4", "c5", "e5"}
    assert "d6" not in Table(5, "d4=2R d5=2G d6=1b").moves("d4")
    assert "d2" in Table(5, "d4=2R d3=1R h8=1b", steps="any").moves("d4")


def test_a_chain_turns_stops_anywhere_and_never_ends_where_it_began():
    table = Table(5, "a1=2R b1=2G c2=1R d4=3r")
    assert table.moves("a1") == {"a2", "b2", "c1", "c3", "e5"}
    assert table.play("a1-e5").board == stacks("e5=2R b1=2G c2=1R d4=3r")


def test_a_king_neither_hops_nor_is_hopped():
    table = Table(2, "d4=2R d5=#3R d6=4R h8=#1b", jumps="yes")
    assert table.moves("d5") == {"c5", "e5", "c6", "e6"}
    assert "d6" not in Table(2, "d4=2R d5=#3R h8=#1b", jumps="yes").moves("d4")


@pytest.mark.parametrize(("answer", "winners"), [("h5-g5", [1]), ("h5-h4", [])])
def test_a_crossing_is_judged_after_seat_2s_turn(answer, winners):
    table = Table(5, "a4=1R h5=2b").play("a4-a5")
    assert (table.over, table.scores) == (False, [1, 0])
    assert table.play(answer).result == ("cross", winners)


def test_seat_2_crosses_at_once():
    assert Table(5, "a3=1R h5=2b", turn=2).play("h5-h4").result == ("cross", [2])


KINGS = "a1=#1B h8=#1b "


def test_an_ambush_removes_the_enemy_cards_of_its_combinations():
    table = Table(9, KINGS + "c4=1R c5=4r d5=2R e4=3R").play("e4-e5")
    assert (table.board, table.scores) == (stacks(KINGS + "c4=1R d5=2R e5=3R"), [1, 0])


def test_an_ambush_may_join_a_run_that_was_all_the_enemys():
    table = Table(9, KINGS + "b5=2r c5=2g d5=2y e4=2R").play("e4-e5")
    assert (table.board, table.scores) == (stacks(KINGS + "e5=2R"), [3, 0])


def test_an_ambush_leaves_runs_without_the_moved_card_and_runs_through_a_king():
    assert Table(9, KINGS + "b5=2r c5=2g d5=2y g2=2R").play("g2-g3").scores == [0, 0]
    assert Table(9, "a1=#1B c5=2b d5=#1b e4=3B").play("e4-e5").scores == [0, 0]
    assert Table(9, "h8=#1b c5=2b d5=3b e4=#1B").play("e4-e5").scores == [0, 0]


def test_an_ambusher_steps_onto_the_king_alone():
    table = Table(9, "a1=#1B d4=4R d5=1r e5=#1b")
    assert table.moves("d4") == {"c4", "e4", "c5", "e5"}
    assert table.play("d4-e5").result == ("king", [1])

"""The keys that settle a ruling the other way, by worked example."""

import random

import pytest

from engine import variant
from engine.match import Match
from engine.opponents import LEVELS, choose
from engine.variant import house
from handheld.families import manual
from handheld.texts import Texts
from manual_support import captions_of, manual_of
from play_support import random_action, share
from table_support import Table
from tapete import ASSETS
from tapete.games import BUILTINS, load_rules

# A game, a key that the first saves lack, and its other values.
RULINGS = [
    ("juego-01", "redeal", "no"),
    ("juego-02", "stuck", "lose"),
    ("juego-02", "unwon", "score"),
    ("juego-03", "unwon", "score"),
    ("juego-03", "extra", "1 2 3"),
    ("juego-05", "reply", "no"),
    ("juego-07", "split", "nobody"),
    ("juego-09", "shield", "yes"),
    ("juego-10", "count", "runs"),
    ("juego-11", "count", "runs"),
    ("juego-12", "meddle", "before instead"),
    ("juego-12", "landing", "yes"),
    ("caballo-blanco", "opener", "buyer"),
    ("caballo-blanco", "debt", "no"),
    ("caballo-blanco", "sweep", "yes"),
]
SETTINGS = [(game, key, value) for game, key, values in RULINGS for value in values.split()]
SETTINGS += [("juego-05", "jumps", value) for value in ("straight", "single", "leap")]
SETTINGS += [("caballo-blanco", "ante", "0")]


@pytest.mark.parametrize("game", ["juego-01", "juego-02"])
def test_with_no_redeal_lanes_are_dealt(game):
    def lanes(redeal):
        games = [Match(load_rules(game, {"redeal": redeal}), seed).game for seed in range(100)]
        return sum(it.has_lane(0) or it.has_lane(1) for it in games)

    assert lanes("yes") == 0
    assert 20 <= lanes("no") <= 40


@pytest.mark.parametrize(
    ("jumps", "landings"),
    [("yes", "a3 a5 c5"), ("straight", "a3 a5"), ("single", "a3"), ("leap", "a3 e1")],
)
def test_each_kind_of_jump(jumps, landings):
    table = Table(5, "a1=2R a2=3r a4=2g b5=2y b1=1R c1=2b d1=4R b2=1r c3=3g h8=1b", jumps=jumps)
    assert table.moves("a1") == set(landings.split())
    assert table.play("a1-" + landings[-2:]).board[landings[-2:]] == ["2R"]


def test_with_no_reply_the_first_across_wins():
    assert Table(5, "a4=1R h5=1r").play("a4-a5", "h5-h4").result == ("cross", [])
    assert Table(5, "a4=1R h5=1r", reply="no").play("a4-a5").result == ("cross", [1])


def test_a_seat_that_cannot_move_may_lose():
    board = "a8=1R b8=2g h5=1r"
    assert not Table(5, board).play("pass").over
    assert Table(5, board, stuck="lose").play("pass").result == ("passes", [2])


@pytest.mark.parametrize(("unwon", "winners"), [("draw", []), ("score", [1])])
def test_a_game_that_nobody_wins(unwon, winners):
    race = Table(1, "a4=5R a5=1r h8=1b", turn_limit=1, unwon=unwon).play("a4-a5")
    assert race.result == ("turn-limit", winners)
    paths = Table(3, "e1=#1B e2=1r e8=#1b", ["5R", ""], unwon=unwon).play("e2")
    assert paths.result == ("piles-empty", winners)


def test_seat_2_may_play_twice_in_rounds_2_and_10():
    table, movers = Table(3, extra=2), ""
    for _ in range(42):
        movers += str(table.turn)
        table.play(sorted(table.legal)[0])
    assert movers == "12" * 2 + "2" + "12" * 8 + "2" + "12" * 10


def test_two_extra_turns_even_out_paths():
    def seat_1(extra):
        return share(load_rules("juego-03", {"extra": extra}), ["normal"] * 2, 200, rotate=False)

    assert seat_1("0") > 0.75
    assert 0.4 < seat_1("2") < 0.6


@pytest.mark.parametrize(
    ("players", "split", "scores"),
    [
        (4, "first", [3, 0, 2, 2]),
        (3, "first", [3, 0, 4]),
        (2, "first", [5, 2]),
        (2, "nobody", [4, 2]),
    ],
)
def test_fewer_winds_have_more_directions(players, split, scores):
    board = "d3=1R d5=8R c3=5G e5=5B c5=4Y e3=6y"
    table = Table(7, board, ["5R 1G"], players=players, split=split).play("d4")
    assert (table.scores, table.board) == (scores, {})


def test_a_copy_of_four_winds_from_before_it_seated_fewer_still_reads():
    copy = b"based_on = juego-07\nfamily = place winds\nseats = 4"
    assert variant.read(copy, BUILTINS) == load_rules("juego-07")


@pytest.mark.parametrize(("shield", "left"), [("no", "d5 h8"), ("yes", "a5 b5 c5 d5 h8")])
def test_a_run_of_one_side_may_be_safe(shield, left):
    table = Table(9, "a5=1r b5=4r c5=2r d6=3g d7=3y c4=3R h8=#1b", shield=shield).play("c4-d5")
    assert sorted(table.board) == left.split()


@pytest.mark.parametrize(
    ("meddle", "meddles", "score"),
    [("after", True, 3), ("before", True, 0), ("instead", False, 3)],
)
def test_the_order_of_scoring_and_meddling(meddle, meddles, score):
    table = Table(12, "a1=1R b1=5R c2=2g", ["7R", "1b"], meddle=meddle).play("c1")
    assert ("stay" in table.legal, table.scores) == (meddles, [score, 0])
    assert (table.play("c2-h8") if meddles else table).scores == [3, 0]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_computer_sees_a_score_that_waits_for_the_meddling(level):
    table = Table(12, "a1=1R b1=5R c2=2g", ["7R 1G", "1b"], meddle="before")
    assert table.ask({"think": level}) == {"action": "c1"}


@pytest.mark.parametrize(("landing", "score"), [("no", 0), ("yes", 3)])
def test_a_moved_card_may_score_for_its_owner(landing, score):
    table = Table(12, "a2=2g h7=5g h6=8g", ["7R", "1b"], landing=landing).play("a1", "a2-h8")
    assert table.scores == [0, score]


@pytest.mark.parametrize(("count", "score"), [("cards", 6), ("runs", 2)])
def test_cards_or_combinations_count(count, score):
    assert Table(10, "a5=3R b5=4R a1=5R", count=count).play("a1-c5").scores == [score, 0]
    ranks = Table(11, "a3=3R a4=4R a5=#5R", count=count).play("a5", "stay")
    assert ranks.scores == [min(score, 3), 0]


def sold(*bids, **keys):
    table = Table("caballo-blanco", **keys).play(*bids)
    while table.legal != ["roll"]:
        table.play("pass")
    return table


def test_with_no_ante_the_bids_are_the_pool():
    assert (sold("bid 5", ante=0).pool, sold(ante=0).scores) == (5, [60, 60, 60])
    assert sold(ante=0).roll("6").roll("").reason == "pool-taken"


@pytest.mark.parametrize(("opener", "turn"), [("next", 2), ("buyer", 3)])
def test_who_opens_the_next_sale(opener, turn):
    assert Table("caballo-blanco", opener=opener).play("pass", "pass").turn == turn


@pytest.mark.parametrize(("debt", "least"), [("yes", -7), ("no", 0)])
def test_a_purse_may_be_all_that_is_paid(debt, least):
    table = sold(purse=2, ante=1, debt=debt).roll("5 6")
    assert (min(table.scores), sum(table.scores)) == (least, 3)


@pytest.mark.parametrize(("sweep", "pool"), [("no", 15), ("yes", 0)])
def test_a_throw_of_21_may_take_any_pool(sweep, pool):
    table = sold(sweep=sweep).roll("1 2 3 4 5 6")
    assert (table.pool, table.over, sum(table.scores)) == (pool, not pool, 180 - pool)


@pytest.mark.parametrize(("game", "key", "value"), SETTINGS)
def test_a_ruling_is_a_house_rule_that_the_manual_tells(game, key, value):
    base = rules = load_rules(game)
    assert key in house.keys(base)
    for _ in range(12):
        rules = rules if rules[key] == value else house.step(rules, key, 1)
    assert variant.changes(rules, BUILTINS) == {key: value}
    for texts in (Texts(str(ASSETS), language) for language in ("en", "es")):
        [sentence] = manual.changed(texts, {key: value})
        assert sentence in " ".join(manual_of(texts, rules).details())
        assert sentence not in " ".join(manual_of(texts, base).details())


def test_a_key_that_changes_nothing_is_not_offered():
    assert not {"redeal", "unwon"} & set(house.keys(load_rules("juego-05")))
    assert "reply" not in house.keys(load_rules("juego-01"))
    assert "reply" in house.keys(load_rules("juego-01", {"goal": "cross"}))


@pytest.mark.parametrize(("game", "key", "value"), SETTINGS)
def test_the_computer_beats_chance_under_a_ruling(game, key, value):
    rules = load_rules(game, {key: value})
    seats = int(rules.get("players", rules["seats"]))
    games = 30 if game == "caballo-blanco" else 4
    assert share(rules, ["hard"] + ["random"] * (seats - 1), games) >= 1 / seats + 0.25


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_the_rules_of_an_old_save_mean_the_defaults(game):
    rules = load_rules(game)
    old = {key: rules[key] for key in rules if key not in {it for _, it, _ in RULINGS}}
    if game == "juego-07":
        old["seats"] = old.pop("players")
    texts = Texts(str(ASSETS), "en")
    assert variant.changes(old, BUILTINS) == {}
    assert manual_of(texts, old).details() == manual_of(texts, rules).details()
    assert captions_of(texts, old) == captions_of(texts, rules)
    matches, chance = (Match(old, 3), Match(rules, 3)), random.Random(3)
    while not matches[0].game.reason():
        action = random_action(matches[0], chance)
        if matches[0].played < 8:
            [action] = {choose(match.game, "normal", 3) for match in matches}
        for match in matches:
            match.play(action)
        assert matches[0].game.cells == matches[1].game.cells

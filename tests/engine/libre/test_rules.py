"""A worked example of each word of the libre language."""

import json

import pytest

from engine import report
from engine.board import QUIET
from engine.cards import named
from engine.match import Match
from engine.notation import card_text, read_action, read_square
from libre_support import SAMPLES, legal, lines_of_play, play, sample, started

MOVE_COUNTS = json.loads((SAMPLES / "move-counts.json").read_text())
OPEN = ". . . / . X . / . . ."


def picture(match):
    game, grid = match.game, match.game.grid

    def mark(square):
        card = game.card_on(square)
        return {0: ".", named("1R"): "X", named("1r"): "O"}.get(card) or card_text(card)

    ranks = reversed(range(grid.ranks))
    return " / ".join(" ".join(mark(grid.square(x, y)) for x in range(grid.files)) for y in ranks)


def targets(match):
    return " ".join(action.split("-")[-1] for action in legal(match).split())


def outcome(match):
    return match.game.reason(), match.game.winners()


def events(match):
    numbers = match.report.events
    return [(numbers[at], numbers[at + 3]) for at in range(0, 4 * match.report.count, 4)]


@pytest.mark.parametrize("name", MOVE_COUNTS)
def test_the_lines_of_play_at_each_depth(name):
    assert lines_of_play(sample(name), len(MOVE_COUNTS[name])) == MOVE_COUNTS[name]


@pytest.mark.parametrize(
    ("start", "keys", "squares"),
    [
        ("- . / X .", {}, "b1 b2"),
        (". . . / . . - / X . .", {"place": "drop"}, "a2 b1 c1 c3"),
        (". . . / . . . / X . O", {"place": "beside"}, "a2 b1 b2"),
        (". . . / . . . / X . O", {"place": "beside", "neighbours": 4}, "a2 b1"),
        (OPEN, {"place": "beside", "neighbours": 6}, "a1 a2 b1 b3 c2 c3"),
        (". . O", {"place": "beside"}, "a1 b1"),
        (". . / . . / . .", {"place": "home"}, "a1 b1"),
        (". . . . / X . . .", {"place": "home beside"}, "b1"),
        (". O X .", {"place": "taking", "effect": "flip flanked"}, "a1"),
        (". O X .", {"must": "yes", "effect": "flip flanked"}, "a1"),
        (". X O X .", {"must": "yes", "effect": "flip flanked"}, "a1 e1"),
    ],
)
def test_where_a_card_is_placed(start, keys, squares):
    assert legal(started(start, pile=3, **keys)) == squares


@pytest.mark.parametrize(
    ("start", "move", "squares"),
    [
        (OPEN, "step ahead", "b3"),
        (OPEN, "step slant", "a3 c3"),
        (OPEN, "step side back", "a2 b1 c2"),
        (OPEN, "step straight", "a2 b1 b3 c2"),
        (OPEN, "step diagonal", "a1 a3 c1 c3"),
        (OPEN, "step any, step ahead, slide side", "a1 a2 a3 b1 b3 c1 c2 c3"),
        ("O X .", "step side", "a1 c1"),
        ("O X .", "step side empty", "c1"),
        ("O X .", "step side taking", "a1"),
        (". - . X . O .", "slide side", "c1 e1 f1"),
        (". O . 3G . . O", "pips side", "g1"),
        (". . X 2G . . O", "1 count side", "f1"),
        (". . O X . . O", "count side", "g1"),
        ("O - X . .", "count side", "d1"),
        ("X - 2G O .", "1 fly", "d1 e1"),
        (". O X 2G .", "1 jump side", "a1"),
        ("O O X O -", "jump side", "pass"),
        (". 3b 3G 5g . 4b .", "hop side again", "a1 e1"),
        ("X O . O . O .", "hop side", "c1"),
        (". . . . . / . . O . . / X O . O .", "hop straight again", "c1 c3 e1"),
        (". . . . . / . . O . . / X O . O .", "hop straight onward", "c1 e1"),
        ("2G . . 5G .", "1-3 step side, 4 5 pips side", "b1"),
    ],
)
def test_where_a_card_moves(start, move, squares):
    assert targets(started(start, move=move)) == squares


def test_directions_are_as_dark_sees_them_and_dark_may_have_its_own():
    match = started(". . . / . O . / X . .", move="step side", move_2="step ahead")
    assert legal(play(match, "a1-b1")) == "b2-b1"


@pytest.mark.parametrize(
    ("capture", "prey"),
    [
        ("any", "a2 b1 b3 c2"),
        ("suit", "a2 b3"),
        ("value", "a2 c2"),
        ("suit-and-value", "a2"),
        ("none", "pass"),
    ],
)
def test_capture_says_what_is_prey(capture, prey):
    assert targets(started("- 6g - / 5g 5G 2b / - 7b -", move="step any", capture=capture)) == prey


def test_in_a_solitaire_every_card_is_an_enemy_but_only_light_ones_move():
    assert legal(started("X X . O X", players=1, move="jump side")) == "a1-c1 e1-c1"


class TestChains:
    START = ". . . . . / . . O . . / X O . O ."

    def test_each_jump_is_an_action_and_the_chain_may_stop(self):
        match = play(started(self.START, move="jump straight again"), "a1-c1")
        assert (legal(match), match.game.turn()) == ("c1-c3 c1-e1 stay", 0)
        assert play(match, "stay").game.turn() == 1

    def test_onward_keeps_its_direction(self):
        assert (
            legal(play(started(self.START, move="jump straight onward"), "a1-c1")) == "c1-e1 stay"
        )

    def test_must_forbids_a_quiet_move_and_stopping(self):
        match = started(self.START, move="step any empty, jump straight again", must="yes")
        assert legal(match) == "a1-c1"
        assert legal(play(match, "a1-c1")) == "c1-c3 c1-e1"

    def test_a_promotion_ends_the_chain_but_a_promoted_card_goes_on(self):
        keys = {"move": "jump diagonal again", "effect": "promote 2"}
        for card, turn in (("X", 1), ("2R", 0)):
            match = play(started(f". . . . . / . O . O . / {card} . . . .", **keys), "a1-c3")
            assert (picture(match)[:10], match.game.turn()) == (". . 2R . .", turn)

    def test_a_from_to_of_two_clauses_is_the_jump(self):
        match = started("X O .", move="fly empty, hop side, jump side")
        assert legal(match) == "a1-c1"
        assert picture(play(match, "a1-c1")) == ". . X"


@pytest.mark.parametrize(
    ("start", "effect", "after", "taken"),
    [
        ("X O . O O X", "take flanked", "X . X . . X", 3),
        ("X O . O O X", "take flanked 2", "X O X . . X", 2),
        ("X O . O O -", "flip flanked", "X X X O O .", 1),
        ("O X . 5g O", "flip touching", "O X X 5G O", 1),
        ("O X . O O", "clear touching", "O . . . O", 3),
        ("X X . X O", "clear line 3", ". . . . O", 4),
        ("O X . O X", "clear line 3", "O X X O X", 0),
        ("3g 2B . 5r 6y", "take combination", ". 2B X 5r 6y", 1),
        ("X O . X O", "flip flanked, clear line 4", ". . . . O", 5),
        ("X X . O O", "clear line 3, take touching", ". . . O O", 3),
        (". 2g . 3g .", "promote 2, take touching", ". . 2R . .", 2),
    ],
)
def test_effects(start, effect, after, taken):
    match = play(started(start, pile=2, effect=effect), "c1")
    assert (picture(match), match.game.score(0)) == (after, taken)


@pytest.mark.parametrize(
    ("condition", "start", "misses", "holds"),
    [
        ("line 3", "X X . . O / . . X . .", "c1-d2", "c1-c2"),
        ("reach", "- - / . O / X .", "a1-b1", "a1-a2"),
        ("connect", "X . . O / X . . . / . X . .", "b1-c1", "b1-a1"),
        ("group", "X . X . O", "c1-d1", "c1-b1"),
        ("cross", "X . O / . X . / . . .", "b2-a2", "b2-b3"),
        ("taken 1", ". X O O", "b1-a1", "b1-c1"),
    ],
)
def test_a_condition_of_the_mover_wins_or_loses(condition, start, misses, holds):
    for key, winners in (("win", 0b01), ("lose", 0b10)):
        keys = {"move": "step any", key: condition, key + "_2": "none"}
        assert outcome(play(started(start, **keys), misses)) == ("", 0)
        assert outcome(play(started(start, **keys), holds)) == (condition.split()[0], winners)


@pytest.mark.parametrize("condition", ["left 1", "lost 8", "stuck"])
def test_a_condition_of_the_other_seat_wins_or_loses(condition):
    for key, winners in (("win", 0b10), ("lose", 0b01)):
        match = started("8R . X 8r - O", move="step side", **{key: condition})
        assert outcome(play(match, "a1-b1")) == ("", 0)
        match.undo()
        assert outcome(play(match, "c1-d1")) == (condition.split()[0], winners)


def test_dark_connects_the_files():
    match = started(". . / O .", pile=2, win="connect", neighbours=4)
    assert outcome(play(match, "a2 b1")) == ("connect", 0b10)


def test_the_movers_win_comes_before_its_loss_and_the_others_win():
    keys = {"move": "step side", "win": "taken 1, left 0", "lose": "taken 1"}
    assert outcome(play(started("X O", **keys), "a1-b1")) == ("taken", 0b01)


def test_light_stuck_at_the_start_passes_and_loses():
    assert outcome(play(started("X - O .", move="step side", lose="stuck"), "pass")) == ("stuck", 2)


@pytest.mark.parametrize(
    ("score", "winners"), [("cards", 0b01), ("fewest cards", 0b10), ("taken", 0), ("none", 0)]
)
def test_the_score_decides_a_game_that_nobody_has_won(score, winners):
    keys = {"score": score, "win": "line 8"}
    endings = {
        "full-board": play(started(". . .", pile=2, **keys), "a1 b1 c1"),
        "passes": play(started("X . . .", pile=1, **keys), "b1 c1 pass pass"),
        "turn-limit": play(started(". . .", pile=2, turn_limit=1, **keys), "a1"),
        "quiet-limit": play(started("X X . O", move="step side", quiet_limit=1, **keys), "b1-c1"),
    }
    assert [outcome(match) for match in endings.values()] == [(end, winners) for end in endings]


@pytest.mark.parametrize(
    ("last", "reason"), [("a1-b2 h8-g7", ""), ("d2-c3 h8-g7", ""), ("d2-c3 e7-f6", "quiet-limit")]
)
def test_draughts_is_not_drawn_while_men_advance(last, reason):
    ranks = {f"rank_{rank}": "" for rank in (2, 7)}
    ranks |= {"rank_1": "X", "rank_3": ". . 2R", "rank_6": ". . . . . 2r", "rank_8": ".......O"}
    match = play(Match(sample("draughts", **ranks), 0), "c3-d2 f6-e7 d2-c3 e7-f6 " * 14)
    assert outcome(play(match, "c3-d2 f6-e7 " + last)) == (reason, 0)


def test_a_save_that_counted_advances_as_quiet_keeps_its_history():
    match, resumed = (Match(sample("draughts"), 0) for _ in range(2))
    play(match, "c3-d4 b6-a5").game.cells[QUIET] = 2
    resumed.load(match.to_bytes())
    assert (resumed.game.cells, resumed.history) == (match.game.cells, match.history)


@pytest.mark.parametrize(
    ("move", "action", "effect", "quiet"),
    [
        ("step ahead side", "b2-b3", "none", False),
        ("step ahead side", "b2-a2", "none", True),
        ("step slant, jump back, slide any taking", "b2-a3", "none", False),
        ("step ahead, 2 step back", "b2-b3", "none", False),
        *[
            (f"step ahead, {back}", "b2-b3", "none", True)
            for back in ("1 step back", "hop diagonal", "pips straight", "slide any", "fly")
        ],
        ("step any", "b2-b3", "promote 2", False),
        ("step any", "b2-b1", "promote 2", True),
    ],
)
def test_a_turn_is_quiet_unless_it_cannot_be_undone(move, action, effect, quiet):
    match = started(OPEN, move=move, effect=effect, quiet_limit=1)
    assert play(match, action).game.reason() == "quiet-limit" * quiet


def test_a_solitaire_with_a_goal_is_won_only_by_it():
    keys = {"players": 1, "move": "jump side", "win": "left 1", "score": "fewest cards"}
    assert outcome(play(started("X X . X .", **keys), "a1-c1 c1-e1")) == ("left", 1)
    assert outcome(play(started("X X . . X", **keys), "a1-c1 pass")) == ("passes", 0)


@pytest.mark.parametrize(
    ("rank", "points"),
    [
        ("1R 1G 3B 5Y 7R", 2),
        ("1R 1G 3B 3Y 7R", 5),
        ("1R 1G 1B 5Y .", 10),
        ("4R 2G 3B 5Y 6R", 15),
        ("4R 2G 3B 5Y .", 0),
        ("4R 2G 3B 5y -", 15),
        ("7R 8G 1B - -", 0),
        ("1R 2R 4R 6R 8R", 20),
        ("1R 1G 1B 5Y 5R", 25),
        ("1R 1G 1B 1Y 5R", 50),
        ("4G 2G 3G 5G 6G", 75),
        ("4G 5G - - -", 0),
    ],
)
def test_the_points_of_a_line(rank, points):
    keys = {"pile": 1, "score": "lines", "points": sample("poker-squares")["points"]}
    assert started(rank, **keys).game.score(0) == points


def test_a_file_goes_to_the_higher_points_and_then_to_the_higher_sum():
    start = "8r 3r 2r / 7g 4g 3g / 1R 5R 1R / 1G 3G 4G"
    game = started(start, move="step any", score="files", points="pair 1").game
    assert (game.score(0), game.score(1)) == (2, 0)


class TestHands:
    def test_a_hand_square_refills_at_once_and_the_report_hides_the_new_card(self):
        match = Match(sample("vecinos"), 3)
        game, a1 = match.game, read_square(match.game.grid, "a1")
        played, drawn = game.card_on(a1), game.pile_cards(0)[-1]
        assert (game.pile_count(0), game.in_hand(), match.legal_count()) == (28, 0, 4 * 16)
        play(match, "a1-b3")
        assert (game.card_on(a1), game.pile_count(0)) == (drawn, 27)
        assert events(match) == [(report.MOVED, played), (report.REFILLED, 0)]

    def test_a_hand_square_is_a_wall(self):
        match = started("* . / . . / . *", pile=1, effect="flip touching", neighbours=4, move="fly")
        assert picture(play(match, "b1-a2")) == "O . / X . / . ."
        assert targets(play(match, "a3-b3")) == "a1 b2 b3"

    def test_question_marks_are_dealt_from_the_pile_of_their_half(self):
        game = started("? ? / ? ? / ? .", pile="deck", values="1-2").game
        owners = [game.cells[square] >> 5 for square in game.squares]
        assert (owners, game.pile_count(0), game.pile_count(1)) == ([2, 0, 2, 3, 3, 3], 6, 5)


def test_the_report_tells_each_jump_hop_flip_and_promotion():
    keys = {"move": "jump ahead, hop side again", "effect": "promote 3, flip touching"}
    match = play(started(". 2g . . . / O . . . . / X O . O .", **keys), "a1-a3")
    assert events(match) == [
        (report.HOPPED, named("1R")),
        (report.CAPTURED, named("1r")),
        (report.PROMOTED, named("3R")),
        (report.FLIPPED, named("2G")),
    ]
    match.undo()
    kinds = [kind for kind, _ in events(play(match, "a1-e1"))]
    assert kinds == [report.HOPPED, report.HOPPED, report.FLIPPED]


def test_more_events_than_a_report_holds_are_still_played():
    ranks = ["X X X X X X X X", *["X O O O O O O X"] * 6, "X X X X X X X X"]
    ranks[3] = "X O O . O O O X"
    match = started(" / ".join(ranks), pile=1, effect="flip flanked, clear line 2")
    assert play(match, "d5").game.score(0) == 19 + 28


def test_a_preview_does_not_foresee_that_a_hidden_card_is_stuck():
    keys = {"pile": "deck", "place_2": "taking", "effect": "take touching", "capture": "suit"}
    foreseen, results = set(), set()
    for seed in range(12):
        match = started(". .", seed, lose="stuck", **keys)
        trial = match.game.copy()
        trial.preview(read_action(trial, "a1"))
        foreseen.add(trial.reason())
        results.add(play(match, "a1").game.reason())
    assert (foreseen, results) == ({""}, {"", "stuck"})


def test_what_a_screen_asks_of_a_game():
    draughts, mojones = (Match(sample(name), 0).game for name in ("draughts", "mojones"))
    cards = [named(name) for name in ("1R", "1r", "2r", "1G")]
    assert [draughts.piece(card) for card in cards] == [1, 1, 2, 0]
    assert [mojones.piece(card) for card in cards] == [0, 0, 0, 0]
    assert [mojones.grid.name(square) for square in mojones.missing] == ["a1", "g1", "a8", "g8"]
    assert [mojones.grid.name(hand[0]) for hand in mojones.hands] == ["b1", "b8"]
    assert (draughts.piles, mojones.piles) == (0, 2)
    assert [Match(sample(name), 0).game.lower_wins for name in ("pegs", "hex")] == [True, False]


@pytest.mark.parametrize(
    ("start", "keys", "actions", "word"),
    [
        ("- . X", {"pile": 1}, "a1", "no-square"),
        ("- . X", {"pile": 1}, "c1", "occupied"),
        ("- . X", {"pile": 1}, "c1-b1", "needs-square"),
        (". . / . .", {"pile": 1, "place": "drop"}, "a2", "no-support"),
        (". . / . .", {"pile": 1, "place": "home"}, "a2", "not-home"),
        ("X . .", {"pile": 1, "place": "beside"}, "c1", "not-beside-own"),
        (
            ". O X .",
            {"pile": 1, "place": "taking", "effect": "flip flanked"},
            "d1",
            "takes-nothing",
        ),
        (". O X .", {"pile": 1, "must": "yes", "effect": "flip flanked"}, "d1", "must-take"),
        ("* . . *", {"pile": 1}, "b1", "from-hand"),
        ("* . . *", {"pile": 1}, "d1-b1", "enemy-card"),
        ("* . . *", {"pile": 1}, "a1-d1", "hand-square"),
        (". . .", {"pile": 1}, "a1 b1 c1", "none-to-place"),
        ("X . .", {"move": "step side"}, "b1", "needs-move"),
        ("X . .", {"move": "step side"}, "a1-c1", "not-its-move"),
        ("X . .", {"move": "step side"}, "a1-out", "no-exit"),
        ("X . .", {"move": "step side"}, "pass", "no-passing"),
        ("X X .", {"move": "step side"}, "a1-b1", "own-card"),
        ("X X .", {"move": "step side"}, "a1-a1", "stuck"),
        ("X 2r .", {"move": "step side", "capture": "value"}, "a1-b1", "higher-card"),
        (". X O", {"move": "step side", "must": "yes"}, "b1-a1", "must-take"),
        ("X O . O .", {"move": "jump side again", "must": "yes"}, "a1-c1 stay", "must-jump"),
        ("X O . O .", {"move": "jump side again, step side"}, "a1-c1 c1-b1", "mid-chain"),
    ],
)
def test_a_refusal_names_its_cause(start, keys, actions, word):
    *before, refused = actions.split()
    match = play(started(start, **keys), " ".join(before))
    assert match.refusal(read_action(match.game, refused)) == word

"""`tapete sim` and the strength table."""

import json
import re

import pytest

from tapete import cli
from tapete.games import load_rules
from tapete.lab import strength
from tapete.lab.sim import series
from tapete.lab.sim.series import Result, Series
from tapete.lab.sim.summary import first_players_score, interval, summarise
from tapete.referee import Referee


def sim(capsys, *words):
    assert cli.main(["sim", *words]) == 0
    printed = capsys.readouterr()
    assert not printed.err
    return json.loads(printed.out) if "--json" in words else printed.out


def test_wins_and_draws_add_up(capsys):
    figures = sim(capsys, "juego-03", "--games", "10", "--seats", "random,hard", "--json")
    assert (figures["games"], figures["wins"], figures["draws"]) == (10, [0, 10], 0)
    assert figures["endings"] == {"king": 10}
    assert 14 <= figures["turns"]["least"] <= figures["turns"]["most"] <= 62


def test_rotation_tells_seats_from_players(capsys):
    figures = sim(capsys, "10", "--games", "4", "--seats", "hard,random", "--rotate", "--json")
    assert (figures["wins"], figures["player_wins"]) == ([2, 2], [4, 0])


def test_results_depend_on_the_seed_and_not_on_the_cores(monkeypatch):
    monkeypatch.setattr(series, "cores", lambda: 3)
    rules, players = load_rules("juego-08"), ["easy", "random"]
    alone = Series(rules, players, 12, seed=1).play(jobs=1)
    assert Series(rules, players, 12, seed=1).play() == alone
    assert Series(rules, players, 12, seed=2).play(jobs=1) != alone


def test_a_variant_file_and_its_number_of_seats(capsys, tmp_path):
    file = tmp_path / "short.txt"
    file.write_text("name = {Short}\nbased_on = 6\nplayers = 3\nturn_limit = 1\n")
    printed = sim(capsys, str(file), "--games", "5")
    assert printed.startswith("{Short}: 5 games")
    assert "seat 3, normal" in printed
    assert "Draws                     5  100.0%   56.5% to 100.0%" in printed
    assert len(sim(capsys, str(file), "--games", "1", "--seats", "easy", "--json")["wins"]) == 1


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("juego-07 --seats hard", 1, "Four Winds is for 2 to 4"),
        ("juego-04 --set line", 2, "as in line=4"),
        ("juego-04 --set lien=4", 1, "Did you mean line?"),
        ("juego-04 --vary line=3|9", 1, "2 to 8"),
        ("juego-04 --set line=3 --vary Line=4|5", 1, "given twice"),
        ("juego-06 --seats hard --vary jugadores=1|2", 1, "--seats names 1"),
        ("juego-04 --vary turn_limit=" + "|".join(map(str, range(1, 66))), 1, "the most is 64"),
        ("juego-99", 1, "juego-99"),
        ("juego-04 --seats hard,human", 2, "is not one of easy, normal, hard, master, random"),
        ("juego-04 --seats hard,mcts", 2, "'mcts' is not one of"),
        ("juego-04 --games 0", 2, "'0' is not a whole number from 1 up"),
        ("juego-04 --jobs -1", 2, "'-1' is not a whole number from 1 up"),
    ],
)
def test_mistakes_get_one_message(capsys, words, status, message):
    try:
        returned = cli.main(["sim", *words.split()])
    except SystemExit as stop:
        returned = stop.code
    printed = capsys.readouterr()
    assert (returned, printed.out) == (status, "")
    assert message in printed.err


def test_wilson_intervals():
    assert interval(50, 100) == (0.4038, 0.5962)
    assert interval(0, 10) == (0.0, 0.2775)
    assert interval(10, 10) == (0.7225, 1.0)


def test_draws_and_shared_wins():
    three = Series({}, ["hard", "easy", "easy"], 3, rotate=True)
    results = [
        Result(winners=(0, 2), reason="pool-taken", turns=10, shift=0),
        Result(winners=(), reason="pool-taken", turns=20, shift=1),
        Result(winners=(2,), reason="pool-taken", turns=60, shift=2),
    ]
    summary = summarise(three, results)
    assert (summary["wins"], summary["player_wins"]) == ([1, 0, 2], [2, 0, 1])
    assert (summary["draws"], summary["shared_wins"]) == (1, 1)
    assert summary["turns"] == {"least": 10, "median": 20, "mean": 30, "most": 60}
    assert first_players_score(three, results) == pytest.approx((1 / 2 + 1 / 3 + 1) / 3)


def test_the_strength_table_has_every_game_and_ranks_the_levels(capsys):
    strength.main(["--games", "2", "--jobs", "1"])
    lines = capsys.readouterr().out.splitlines()
    assert sum(line.startswith("| `") for line in lines) == 15
    (average,) = (line.split("|")[2:-1] for line in lines if line.startswith("| Average"))
    against_random, against_normal, against_easy = (float(cell.strip(" %")) for cell in average)
    assert against_random > 90
    assert min(against_normal, against_easy) > 60


def test_scores_follow_seats_and_players(capsys):
    figures = sim(capsys, "10", "--games", "2", "--seats", "hard,random", "--rotate", "--json")
    series = Series(load_rules("10"), ["hard", "random"], 2, rotate=True)
    first, second = (result.scores for result in series.play(jobs=1))
    assert [(it["least"], it["most"]) for it in figures["scores"]] == [
        (second[0], first[0]),
        (first[1], second[1]),
    ]
    assert figures["player_scores"][0]["mean"] == (first[0] + second[1]) / 2


def test_choices_are_the_legal_actions_of_a_turn(capsys):
    figures = sim(capsys, "7", "--games", "3", "--set", "turn_limit=2", "--json")
    assert (figures["choices"], figures["set"]) == (63.5, {"turn_limit": "2"})


def test_a_solitaire_has_scores_and_no_wins(capsys):
    printed = sim(capsys, "6", "--games", "2", "--seats", "random")
    assert "Scores" in printed
    assert "Wins" not in printed


@pytest.mark.parametrize("game", ["juego-03", "caballo-blanco"])
def test_the_game_to_replay_is_one_of_the_usual_length(capsys, game):
    figures = sim(capsys, game, "--games", "5", "--json")
    number = figures["typical_game"]
    result = Series(load_rules(game), figures["players"], 5).play_one(number)
    state = Referee().answer(json.dumps(figures["replay"]))
    assert (state["over"], tuple(state["scores"])) == (True, result.scores)
    assert len(figures["replay"]["actions"]) == result.turns == figures["turns"]["median"]


def test_the_command_to_replay_plays_that_game(capsys, tmp_path):
    flags = ("3", "--games", "3", "--seats", "easy,normal", "--rotate")
    replay, command = sim(capsys, *flags, "--json")["replay"], sim(capsys, *flags).splitlines()[-1]
    more = ["--text", "--drive", str(tmp_path), "--record", str(tmp_path / "games")]
    assert cli.main(command.split()[1:] + more) == 0
    assert json.loads((tmp_path / "games").read_text()) == replay


def test_games_and_values_are_compared_side_by_side(capsys):
    flags = ("4", "7", "--games", "2", "--set", "board = 4x4", "--vary", "turn_limit=3 | 5")
    figures = sim(capsys, *flags, "--json")
    assert [(it["game"], it["turns"]["most"]) for it in figures] == [
        (game, turns) for game in "47" for turns in (3, 5)
    ]
    alone = sim(
        capsys, "7", "--games", "2", "--set", "board=4x4", "--set", "turn_limit=5", "--json"
    )
    assert figures[3] == alone
    rows = [re.split(" {2,}", line.strip()) for line in sim(capsys, *flags).splitlines()]
    assert ["Five in a Row"] * 2 + ["Four Winds"] * 2 in rows
    assert ["median", "3", "5", "3", "5"] in rows
    assert ["seat 4, normal", "-", "-"] in [row[:3] for row in rows]

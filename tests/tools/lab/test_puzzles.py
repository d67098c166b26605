"""Every puzzle is proved from what `tapete puzzles --json` prints, by a search of its own."""

import contextlib
import io
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from engine.actions import action_buffer
from engine.board import BENEATH, PILES
from engine.cards import FACE_DOWN, FACE_UP, IDENTITY, deck
from engine.game import REASON
from engine.match import Match
from engine.notation import read_action
from engine.puzzle import Puzzle
from handheld.saves.progress import MOST_PUZZLES
from handheld.texts import Texts
from tapete import ASSETS, cli
from tapete.games import LANGUAGES, SHELF, load_rules
from tapete.lab.puzzles import book, plan
from tapete.referee import Referee
from tapete.referee.position import set_out
from tapete.state import describe

RECORDS = book.read(ASSETS)
BUFFER = action_buffer()
# The action that last settled the search at each depth. To try it first changes only the speed.
DECISIVE = {}


def printed(*flags):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        arguments = cli.parse(["puzzles", *flags])
        assert arguments.run(arguments) == 0
    return output.getvalue()


PUZZLES = [json.loads(line) for line in printed("--json").splitlines()]


def of(game_id):
    return [puzzle for puzzle in PUZZLES if puzzle["game"] == game_id]


def started(puzzle):
    start = puzzle["start"]
    rules = load_rules(start["new"], start.get("options"), start.get("players"))
    match = Match(rules, 0, start=set_out(rules, start["position"]))
    for action in start.get("actions", ()):
        match.play(read_action(match.game, action))
    assert Referee().answer(json.dumps(start)) == describe(match)
    match.game.report = None
    return match.game


def tried(game, first=None):
    """Leave the game after each legal action in turn. The caller puts it back if it stops early."""
    position, actions = bytes(game.cells), list(BUFFER[: game.legal(BUFFER)])
    if first in actions:
        actions.remove(first)
        actions.insert(0, first)
    for action in actions:
        game.apply(action)
        yield action
        game.cells[:] = position


def forced(game, seat, turns):
    """Say whether `seat` wins within `turns` of its own, whatever the other does."""
    if game.cells[REASON] or not (turns or (game.turn() == seat and game.mid_turn())):
        return game.winners() == 1 << seat
    position, attacking = bytes(game.cells), game.turn() == seat
    begins = attacking and not game.mid_turn()
    for action in tried(game, DECISIVE.get((turns, attacking))):
        if forced(game, seat, turns - begins) == attacking:  # a win, or a defence that holds
            DECISIVE[turns, attacking] = action
            game.cells[:] = position
            return attacking
    return not attacking


def finish_turn(game):
    """A record holds only choices, so the rest of a stored turn must be forced."""
    while game.mid_turn() and not game.reason():
        assert game.legal(BUFFER) == 1
        game.apply(BUFFER[0])


def right_actions(game, goal, count):
    seat = game.turn()
    before = game.score(seat)
    if goal == "take":
        return [action for action in tried(game) if game.score(seat) - before >= count]
    return [action for action in tried(game) if forced(game, seat, count - 1)]


def prove(puzzle):
    game, goal, count = started(puzzle), puzzle["goal"], puzzle["count"]
    line = [read_action(game, action) for action in puzzle["solution"]]
    seat = game.turn()
    before = game.score(seat)
    assert right_actions(game, goal, count) == line[:1], puzzle
    assert goal == "take" or not forced(game, seat, count - 1), puzzle
    turns = 0
    for action in line:
        turns += not game.mid_turn()
        assert action in BUFFER[: game.legal(BUFFER)], puzzle
        game.apply(action)
    if goal == "take":
        assert (turns <= 1, game.score(seat) - before) == (True, count), puzzle
    else:
        assert (turns, game.winners()) == (2 * count - 1, 1 << seat), puzzle


@pytest.mark.parametrize("game_id", RECORDS)
def test_each_has_exactly_one_right_first_action_and_its_solution_reaches_the_goal(game_id):
    for puzzle in of(game_id):
        prove(puzzle)


def test_the_proof_refuses_a_position_with_two_answers():
    board = {"d7": ["3R"], "d8": ["6b"]}
    start = {"new": "juego-01", "position": {"board": board}}
    with pytest.raises(AssertionError):
        prove({"start": start, "goal": "win", "count": 2, "solution": ["d7-e8", "d8-d7", "e8-out"]})


@pytest.mark.parametrize("game_id", RECORDS)
def test_every_wrong_try_is_refuted_and_the_defence_holds_out_longest(game_id):
    for puzzle, record in zip(of(game_id), RECORDS[game_id]):
        game, stored = started(puzzle), Puzzle(record)
        for turn in range(stored.turns - 1):
            left, right = stored.turns - turn - 1, stored.right(turn)
            for action in tried(game):
                finish_turn(game)
                if not game.reason():
                    reply = stored.reply(turn, action)
                    assert reply in BUFFER[: game.legal(BUFFER)], puzzle
                    game.apply(reply)
                    finish_turn(game)
                # After the right action, there is a win, but none sooner. After any other, none.
                assert not forced(game, stored.seat, left - (action == right)), puzzle
            for action in (right, stored.reply(turn, right)):
                game.apply(action)
                finish_turn(game)


def test_no_answer_depends_on_a_hidden_card():
    """Each unseen card is tried as the rival's next draw; the rest are shuffled behind it."""
    dice, checked = random.Random(0), Counter()
    for puzzle in PUZZLES:
        game = started(puzzle)
        cells, first = game.cells, read_action(game, puzzle["solution"][0])
        backs = [square for square in game.grid.squares if cells[square] & FACE_DOWN]
        if puzzle["game"] in SHELF:
            assert not any(game.decks)
            continue
        if not game.piles and game.owned:
            continue  # only the kings are face down, and which cards they are is nothing
        known = [game.in_hand()] + [it for at in game.grid.squares for it in game.stack(at)]
        seen = {card & IDENTITY for card in known}
        unseen = [it for seat in (0, 1) for it in deck(seat, 8) if it & IDENTITY not in seen]
        rivals = [card for card in unseen if card >> 5 & 1 != game.turn()] or unseen
        for drawn in rivals if puzzle["goal"] == "win" else dice.sample(rivals, 3):
            if game.piles == 2:
                own = dice.choice([card for card in unseen if card >> 5 & 1 == game.turn()])
                cells[PILES + 1 - game.turn()] = drawn
                cells[BENEATH + (game.in_hand() & IDENTITY)] = own
                cells[BENEATH + (own & IDENTITY)] = 0
            elif game.piles:
                cells[BENEATH + (game.in_hand() & IDENTITY)] = drawn
            else:
                cells[dice.choice(backs)] = drawn ^ FACE_UP | FACE_DOWN
            cells[BENEATH + (drawn & IDENTITY)] = 0
            assert right_actions(game, puzzle["goal"], puzzle["count"]) == [first], puzzle
            checked[puzzle["goal"]] += 1
    assert checked["win"]
    assert checked["take"]


def test_the_book_is_large_varied_graded_and_small_on_the_drive():
    assert len({json.dumps(puzzle["start"]) for puzzle in PUZZLES}) == len(PUZZLES) >= 150
    assert len(RECORDS) >= 8
    assert {it["count"] for it in PUZZLES if it["goal"] == "win"} == {1, 2, 3}
    assert (ASSETS / "puzzles.bin").stat().st_size <= 12 * 1024
    for game_id in RECORDS:
        grades = [book.GRADES.index(puzzle["grade"]) for puzzle in of(game_id)]
        assert grades == sorted(grades)
        assert len(grades) == 15 if game_id in SHELF else grades[2] == 0 < grades[-1]
        assert len(grades) <= MOST_PUZZLES


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_are_those_composed_and_each_has_its_sentence(language):
    texts = Texts(str(ASSETS), language)
    for game_id, records in RECORDS.items():
        lessons = plan.lessons(game_id)
        assert records[: len(lessons)] == lessons
        for puzzle in of(game_id):
            sentence = texts.find(f"puzzles.{game_id}-{puzzle['number']}")
            assert bool(sentence) == (puzzle["grade"] == "lesson")


def test_mining_gives_the_book_again_and_new_sound_puzzles_from_another_seed(tmp_path):
    printed("7", "--mine", str(tmp_path / "puzzles.bin"))
    assert book.read(tmp_path) == {"juego-07": RECORDS["juego-07"]}
    lines = printed("7", "--mine", str(tmp_path / "other.bin"), "--seed", "1", "--json")
    fresh = [json.loads(line) for line in lines.splitlines()]
    assert sum(puzzle not in PUZZLES for puzzle in fresh) == 12
    for puzzle in fresh:
        prove(puzzle)


def test_wins_are_mined_too():
    records = plan.Miner(load_rules("juego-02"), {(False, 2): 2}, 3).mine(40)
    assert len(records) == 2
    for puzzle in book.described("juego-02", records):
        prove(puzzle)


def test_the_summary_counts_them_and_a_game_without_any_is_named(capsys):
    assert printed().split()[-1] == str(len(PUZZLES))
    assert cli.main(["puzzles", "caballo-blanco"]) == 1
    assert "'caballo-blanco' has no puzzles" in capsys.readouterr().err


_OWN_FILES = {
    "a drop": "based_on = libre\nboard = 5x4\npile = 10\nplace = drop\nwin = line 3\nswap = yes",
    "two steps": "based_on = libre\nboard = 4x3\nrank_3 = O . . .\nrank_1 = . . . X\n"
    "turn = move, block\nmove = step any empty\nblock = step any\nlose = stuck",
    "drawn cards": "based_on = libre\nboard = 4x4\npile = deck\neffect = flip touching"
    "\nscore = cards",
    "a variant": "based_on = juego-04\nline = 4",
}


@pytest.mark.parametrize("name", _OWN_FILES)
def test_any_file_is_mined_beside_itself_with_the_same_proof(name, tmp_path, monkeypatch):
    monkeypatch.setattr("tapete.commands.puzzles._MOST_GAMES", 30 if name == "two steps" else 6)
    (path := tmp_path / "mine.txt").write_text(_OWN_FILES[name])
    lines = printed(str(path), "--mine", "--json")
    assert printed(str(path), "--json") == lines
    assert (tmp_path / "mine.puzzles").is_file()
    for line in lines.splitlines():
        prove(json.loads(line))


def test_puzzles_for_other_rules_are_refused_and_a_game_is_never_written_over(tmp_path, capsys):
    (path := tmp_path / "mine.txt").write_text(_OWN_FILES["a drop"])
    (tmp_path / "mine.puzzles").write_bytes(book.bind({"0x1": RECORDS["caen-cuatro"]}))
    assert cli.main(["puzzles", str(path)]) == 1
    assert "is for other rules" in capsys.readouterr().err
    assert cli.main(["puzzles", "--mine", str(path)]) == 1
    assert path.read_text() == _OWN_FILES["a drop"]


def test_a_file_of_puzzles_from_2_0_still_suits_its_game():
    lines = printed(str(Path(__file__).parents[2] / "samples" / "puzzled.txt"), "--json")
    assert len(lines.splitlines()) == 15
    for line in lines.splitlines():
        prove(json.loads(line))

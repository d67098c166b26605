"""`tapete play` and its flags."""

import io
import json
import os
import subprocess
import sys

import pygame
import pytest

from engine.match import Match
from tapete import state
from tapete.cli import main
from tapete.games import BUILTINS, load_rules
from tapete.lock import sole_use
from tapete.simulator.drive import Drive


@pytest.fixture
def play(tmp_path, capsys):
    def call(*words):
        status = main(["play", *words, "--drive", str(tmp_path / "drive")])
        return status, *capsys.readouterr()

    return call


def test_a_game_starts_in_its_first_turn_as_the_referee_deals_it(play):
    status, out, _ = play(
        "11", "--seed", "7", "--seats", "human,human,human", "--keys", "", "--state"
    )
    assert status == 0
    assert json.loads(out) == state.describe(Match(load_rules("juego-11", None, 3), 7))


def test_state_is_null_and_then_the_saved_game_on_offer(play):
    assert play("--keys", "", "--state")[1] == "null\n"
    played = play("juego-04", "--keys", "a a", "--state")[1]
    assert play("--keys", "", "--state")[1] == played != "null\n"


def test_keys_with_no_drive_leave_the_default_one_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tapete.commands.play.user_data_path", lambda *_, **__: tmp_path)
    assert main(["play", "juego-04", "--seed", "7", "--keys", "a right a", "--state"]) == 0
    assert len(json.loads(capsys.readouterr().out)["board"]) == 2
    assert not list(tmp_path.iterdir())


def test_a_game_goes_on_unless_it_is_given_a_seed_and_keys_are_asked_nothing(play):
    def cards(*words):
        return len(json.loads(play(*words, "--state")[1])["board"])

    assert cards("4", "--seed", "2", "--keys", "a right a") == 2
    assert cards("7", "--keys", "a") == 1
    assert cards("4", "--keys", "right a") == 3
    assert cards("4", "--seed", "1", "--keys", "a") == 1
    assert cards("7", "--keys", "") == 1


def test_files_of_one_name_have_a_table_each_and_an_edited_one_keeps_its_rules(play, tmp_path):
    def legal(folder, board, keys):
        (tmp_path / folder).mkdir(exist_ok=True)
        file = tmp_path / folder / "mine.txt"
        file.write_text(f"based_on = libre\nboard = {board}\npile = 5\nwin = line 3\n")
        return len(json.loads(play(str(file), "--keys", keys, "--state")[1])["legal"])

    assert legal("one", "3x3", "a") == 8
    assert legal("two", "4x4", "") == 16
    assert legal("one", "5x5", "a") == 7


def test_keys_never_crowd_out_another_game_s_table(play):
    games = [*BUILTINS.ids, *BUILTINS.shelf_ids()][:17]
    states = [play(game, "--keys", "a a", "--state") for game in games]
    assert [bool(err) for _, _, err in states] == [False] * 16 + [True]
    assert (states[-1][0], "is not saved" in states[-1][2]) == (0, True)
    assert play(games[0], "--keys", "", "--state") == states[0]


def test_a_game_that_has_waited_is_recorded_whole_and_once(play, tmp_path):
    record = ("--record", str(tmp_path / "games"))
    play("4", "--seed", "1", "--keys", "a right a")
    play("7", "--keys", "a")
    play("4", *record, "--keys", "start down down down down down a a")
    play(*record, "--lang", "en", "--keys", "up up a")  # the last result
    (line,) = (tmp_path / "games").read_text().splitlines()
    assert json.loads(line)["actions"] == ["e4", "f4"]


def test_keys_come_from_standard_input_and_the_screenshot_is_true_size(play, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("A\na\n"))
    shot = tmp_path / "shot.png"
    _, out, _ = play(
        "7", "--keys", "-", "--board", "pajenicko_picopad", "--screenshot", str(shot), "--state"
    )
    assert len(json.loads(out)["board"]) == 2
    assert pygame.image.load(shot).get_size() == (320, 240)


def test_a_game_that_spans_several_runs_is_recorded_whole(play, tmp_path):
    records = tmp_path / "games.jsonl"
    play("juego-06", "--seed", "3", "--keys", "a " * 90)
    play("--lang", "en", "--keys", "a start down a a")  # an undo
    for _ in range(60):
        if not records.exists():
            _, out, _ = play("--keys", "a a", "--record", str(records), "--state")
    (record,) = map(json.loads, records.read_text().splitlines())
    assert (record["new"], record["seed"], len(record["actions"])) == ("juego-06", 3, 128)
    assert json.loads(out)["over"]


def test_computers_alone_play_a_variant_file_to_its_end(play, tmp_path):
    (tmp_path / "mine").write_text("based_on = 4\nboard = 5x5")
    _, out, _ = play(str(tmp_path / "mine"), "--seats", "easy,normal", "--keys", "", "--state")
    assert json.loads(out)["over"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["juego-99", "--keys", ""], "juego-99"),
        (["juego-07", "--seats", "human", "--keys", ""], "2 to 4 players"),
        (["--keys", "a jump"], "'jump' is not a button"),
        (["--text", "--keys", "a"], "--text"),
        (["--keys", "", "--screenshot", "nowhere/a.png"], "folder that exists"),
        (["--keys", "", "--board", "raspberry_pi_pico"], "tapete-board.txt"),
    ],
)
def test_a_mistake_gets_one_message_and_no_traceback(play, words, said):
    status, out, error = play(*words)
    assert (status, out) == (1, "")
    assert said in error
    assert "Traceback" not in error


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (b"l\xednea.txt", b"l\xednea.txt"),
        (b"l\xednea.txt", "línea.txt".encode()),
        ("li\u0301nea.txt".encode(), "línea.txt".encode()),
        ("línea".encode(), "li\u0301nea".encode()),
    ],
)
def test_a_file_is_found_and_named_however_the_system_wrote_it(play, tmp_path, stored, typed):
    (tmp_path / os.fsdecode(stored)).write_text("based_on = 4\nboard = 5x5")
    path = str(tmp_path / os.fsdecode(typed))
    assert load_rules(path)["name"] == "línea"
    status, out, _ = play(path, "--keys", "", "--state")
    assert (status, len(json.loads(out)["legal"])) == (0, 25)


def test_a_variant_can_come_through_a_pipe(play):
    reader, writer = os.pipe()
    os.write(writer, b"based_on = 4\nboard = 5x5")
    os.close(writer)
    _, out, _ = play(f"/dev/fd/{reader}", "--keys", "", "--state")
    os.close(reader)
    assert len(json.loads(out)["legal"]) == 25


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("how", [["--text"], ["--keys", ""]])
def test_a_game_that_cannot_be_recorded_is_printed_instead(play, how):
    status, _, error = play("8", "--seats", "easy,easy", "--record", "/dev/full", *how)
    why, line = error.splitlines()
    assert (status, why.startswith("/dev/full: No space")) == (1, True)
    assert json.loads(line)["new"] == "juego-08"


def test_a_second_simulator_is_refused_the_drive_but_the_terminal_is_not(
    play, tmp_path, monkeypatch
):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    with sole_use(tmp_path / "drive"):
        status, _, error = play("4", "--keys", "a")
        assert (status, "Another simulator is using" in error) == (1, True)
        assert play("4", "--text")[0] == 0
    assert play("--keys", "", "--state")[:2] == (0, "null\n")


def test_a_crash_is_a_traceback_and_a_failing_status(play, monkeypatch):
    monkeypatch.setattr(Drive, "sync", lambda self: 1 // 0)
    status, _, error = play("juego-04", "--keys", "a")
    assert status == 1
    assert "ZeroDivisionError" in error


def test_with_no_window_it_falls_back_on_the_terminal(play, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "there-is-none")
    monkeypatch.setattr("sys.stdin", io.StringIO("d4\n"))
    _, out, error = play("juego-04", "--state")
    assert "terminal" in error
    assert list(json.loads(out.splitlines()[-1])["board"]) == ["d4"]


def test_playing_imports_none_of_blinka_s_hardware_modules(tmp_path):
    program = (
        "import sys, tapete.cli; tapete.cli.main(sys.argv[1:]); print('displayio' in sys.modules)"
    )
    words = ["play", "--keys", "a", "--drive", str(tmp_path)]
    done = subprocess.run(
        [sys.executable, "-c", program, *words], capture_output=True, cwd=tmp_path
    )
    assert done.stdout.strip() == b"False"

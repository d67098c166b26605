"""`tapete check` and `tapete list`."""

import re
from unittest.mock import Mock

import pytest

from tapete import ASSETS, UserError
from tapete.cli import main
from tapete.games import BUILTINS, SHELF, load_rules
from tapete.lab import trial
from tapete.web.worker import editor

EXAMPLES = sorted((ASSETS / "examples").iterdir())


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(files, *flags):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_text(text, "utf-8")
        return main(["check", *flags, *files]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_passes_with_no_warning(path, check):
    status, out, err = check({path.name: path.read_text("utf-8")})
    assert (status, err) == (0, "")
    assert out.startswith(f"{path.name}: ok")
    assert "warning" not in out
    assert all(f"  {key} = " in out for key in ("name_es", "name_en", "about_es", "about_en"))
    games, draws = re.search(r"# (\d+) games .* draws (\d+)", out).groups()
    assert int(draws) <= int(games) // 5


def test_a_line_that_may_be_misread_is_a_warning_in_the_language_asked_for(check):
    status, out, _ = check({"a.txt": "based_on = 6\n\ncombinations = suit ; value"}, "--lang", "es")
    assert status == 0
    assert 'a.txt:3: warning: "; value" es un comentario' in out


@pytest.mark.parametrize(
    ("language", "quoted"),
    [("en", ["5 slide any", "taken 9"]), ("es", ["5 deslizar cualquiera", "capturadas 9"])],
)
def test_check_rules_and_the_editor_give_the_same_warnings(check, capsys, language, quoted):
    text = "based_on = libre\nboard = 4x4\nrank_1 = XXXX\nrank_4 = OOOO\nname = A #1\n"
    text += "move = step ahead slant, 5 slide any\nwin = reach, taken 9\n"
    checked = check({"a.txt": text}, "--lang", language)[1]
    assert main(["rules", "a.txt", "--lang", language]) == 0
    marks = editor.examine(text, language)["faults"]
    assert [mark["line"] for mark in marks] == [5, 6, 7]
    assert [mark["message"].split('"')[1] for mark in marks] == ["#1", *quoted]
    for printed in (checked, capsys.readouterr().out):
        shown = re.findall(r"^a.txt:(\d): warning: (.*)", printed, re.MULTILINE)
        assert shown == [(str(mark["line"]), mark["message"]) for mark in marks]


def test_what_the_games_show_is_told_in_the_language_asked_for(check):
    assert "acaba enseguida" in check({"a.txt": "based_on = 4\nturn_limit = 1"}, "--lang", "es")[1]


def test_the_rules_come_before_the_wait_and_a_terminal_sees_the_games_counted(check, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "Test games: 0" in check({"a.txt": "based_on = 4\nturn_limit = 1"})[2]
    monkeypatch.setattr(trial, "try_out", Mock(side_effect=KeyboardInterrupt))
    assert "warning: reply changes nothing" in check({"a.txt": "based_on = 1\nreply = no"})[1]


def test_a_child_of_the_shelf_is_marked_where_it_differs(check):
    out = check({"a.txt": "based_on = Drop Four\nturn_limit = 2"})[1]
    assert re.findall(r"(\w+) = .*# changed", out) == ["turn_limit"]


@pytest.mark.parametrize(
    ("game", "players", "language", "said"),
    [
        ("damas", 1, "en", "Draughts is for 2 players, not 1."),
        ("clavijas", 2, "en", "Peg Solitaire is for 1 player, not 2."),
        ("clavijas", 2, "es", "Clavijas es para 1 jugador, no para 2."),
        ("7", 5, "en", "Four Winds is for 2 to 4 players, not 5."),
    ],
)
def test_a_wrong_number_of_players_names_the_game(game, players, language, said):
    with pytest.raises(UserError, match=said):
        load_rules(game, players=players, language=language)


def test_the_rules_printed_are_a_file_that_reads_the_same(check, tmp_path):
    _, out, _ = check({"a.txt": 'name = "Mine #1"\nbased_on = 9 figura\nlayout =\nturn_limit = 20'})
    assert "  turn_limit = 20  # changed\n" in out
    rules = [line for line in out.splitlines() if not line.startswith("a.txt")]
    (tmp_path / "b.txt").write_text("\n".join(rules))
    assert load_rules("b.txt") == load_rules("a.txt")


def test_faults_go_to_standard_error_and_stop_no_other_file(check):
    files = {"bad.txt": "based_on = 4\n\nlien = 4", "gone.txt": None, "ok.txt": "based_on = 8"}
    status, out, err = check(files)
    assert status == 1
    assert err.splitlines() == [
        'bad.txt:3: There is no key "lien". Did you mean line?',
        "gone.txt: No such file or directory",
    ]
    assert out.startswith("ok.txt: ok")
    assert "¿Querías decir línea?" in check({"bad.txt": None}, "--lang", "es")[2]


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("a.txt", "based_on = 3\nvalues = 1-2\nturn_limit = 6", "nearly always drawn"),
        ("a.txt", "based_on = 2\nboard = 8x2\nvalues = 1-2", "over at once"),
        ("a.txt", "based_on = 4\nboard = 4x4\nvalues = 1-2", "line = 5 can never be made"),
        ("a.txt", "based_on = 3\ncapture = none", "seat 1 nearly always wins (40 of 40"),
        ("a.txt", "based_on = 1\nlayout = 1R\nlayout_2 = / / / 8R", "seat 2 nearly always wins"),
        ("a.txt", "based_on = 6\nboard = 8x2\nvalues = 1-2\nturn_limit = 3", "skill makes"),
        ("a.txt", "based_on = 6\nplayers = 1\nturn_limit = 2", "skill makes"),
        ("a.doc", "based_on = 8", "end in .txt or .ini"),
    ],
)
def test_a_poor_variant_passes_with_a_warning(check, name, text, warning):
    status, out, _ = check({name: text})
    assert status == 0
    assert any(
        re.match(rf"{name}(:\d+)?: warning", line) and warning in line for line in out.split("\n")
    )


@pytest.mark.parametrize("text", ["11\nplayers = 1", "7\nplayers = 2", "caballo-blanco"])
def test_a_fair_game_of_skill_has_no_warning_at_any_size_of_table(check, text):
    assert "warning" not in check({"a.txt": "based_on = " + text})[1]


@pytest.mark.parametrize("file", ["Mi juego.txt", "Mi juego.INI", "Mi juego.ini.txt", "Mi juego"])
def test_a_name_defaults_to_the_files(file, check):
    assert "name = Mi juego\n" in check({file: "based_on = 4\nturn_limit = 1"})[1]


def test_a_game_is_an_id_in_any_spelling_or_a_file(tmp_path):
    assert load_rules("Juego 4") == load_rules("04") == load_rules("juego-04")
    with pytest.raises(UserError, match="Did you mean caballo-blanco"):
        load_rules("caballo")
    with pytest.raises(UserError, match=tmp_path.name):
        load_rules(str(tmp_path))


@pytest.mark.parametrize(("flags", "name"), [([], "Five in a Row"), (["--lang", "es"], "Cinco en")])
def test_list_has_a_line_for_each_game(flags, name, capsys):
    assert main(["list", *flags]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == [*BUILTINS.ids, *SHELF]
    assert name in lines[BUILTINS.ids.index("juego-04")]

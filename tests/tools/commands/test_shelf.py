"""The shelf's games: whole, fit for the menu, and at home wherever a command takes a game."""

import json
import subprocess
import sys

import pytest

from engine.match import Match
from engine.notation import read_card
from engine.variant.warnings import warnings
from handheld.families.registry import presenter_of
from handheld.texts import Texts, lookup
from play_support import share
from tapete import ASSETS, UserError
from tapete.cli import main
from tapete.games import BUILTINS, LANGUAGES, SHELF, load_rules
from tapete.lab import libre_strength
from text_fit import ADVANCE, fits

OURS = [game for game in SHELF if load_rules(game)["pile"] in ("deck", "shared")]


def test_the_order_names_each_file_once():
    assert sorted(SHELF) == sorted(path.stem for path in (ASSETS / "shelf").iterdir())
    assert not set(SHELF) & set(BUILTINS.ids)


def test_there_are_classics_and_card_games_of_each_kind():
    games = [Match(load_rules(game), 0).game for game in OURS]
    assert len(SHELF) - len(OURS) >= 6 <= len(OURS)
    assert sum(game.seats == 2 and len(game.hands[0]) > 0 for game in games) >= 2
    assert sum(game.seats == 1 for game in games) >= 2


@pytest.mark.parametrize("game", SHELF)
def test_a_file_is_an_example_with_nothing_to_warn_of(game):
    assert list(warnings((ASSETS / "shelf" / f"{game}.txt").read_bytes(), BUILTINS)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_menu_can_look_the_words_up_and_they_fit(language):
    texts, boxes = Texts(str(ASSETS), language), []
    for game in SHELF:
        rules, path = load_rules(game), BUILTINS.shelf_path(game)
        assert lookup(path, "name_" + language) == texts.title(rules)
        assert lookup(path, "about_" + language) == presenter_of(texts, rules).leaflet().about()
        boxes += [
            (texts.title(rules), 86, 1),
            (presenter_of(texts, rules).leaflet().about(), 50, 2),
        ]
    assert set("".join(box[0] for box in boxes)) <= set(ADVANCE)
    assert [box for box in boxes if not fits(*box)] == []


@pytest.mark.parametrize("game", SHELF)
def test_its_picture_has_nine_cells_and_only_its_own_cards(game):
    rows = [row.split() for row in lookup(str(ASSETS / "scenes.txt"), game).split(" / ")]
    assert [len(row) for row in rows] == [3, 3, 3]
    cells = [cell.split(":")[-1] for row in rows for cell in row]
    cards = [read_card(cell[:2]) for cell in cells if cell[0].isdigit()]
    rules = load_rules(game)
    assert bool(cards) == (game in OURS)
    cloth = "-".join(rules["cloth"].split()) + ":"
    assert rows[0][0].startswith(cloth) != (cloth == "chequered-green:")
    assert all(card & 7 < int(rules["values"][-1]) for card in cards)
    assert all(card >> 5 & 1 < int(rules["players"]) for card in cards)


@pytest.mark.parametrize("typed", ["damas", "Damas", "draughts", "DRAUGHTS"])
def test_a_game_answers_to_its_id_and_its_names(typed):
    assert load_rules(typed)["name_en"] == "Draughts"


def test_a_slip_is_offered_the_id():
    with pytest.raises(UserError, match="reversi"):
        load_rules("reversy")


def test_a_file_of_the_same_name_comes_first_but_not_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hex").write_text("based_on = juego-04\n")
    (tmp_path / "damas").mkdir()
    assert load_rules("hex")["based_on"] == "juego-04"
    assert load_rules("damas")["name_en"] == "Draughts"
    with pytest.raises(UserError, match="reversi"):
        load_rules("./reversi")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("list --lang es", "Siete frentes"),
        ("rules frentes", "Seven Fronts"),
        ("rules frentes --lang es", "Siete frentes"),
        ("sim caen-cuatro --games 2 --jobs 1", "Drop Four: 2 games"),
    ],
)
def test_commands_take_the_ids(words, shown, capsys):
    assert main(words.split()) == 0
    assert shown in capsys.readouterr().out


def test_the_referee_takes_the_ids():
    requests = [{"new": "caen-cuatro", "seed": 1}, {"play": "d1"}]
    done = subprocess.run(
        [sys.executable, "-m", "tapete", "referee"],
        input="".join(json.dumps(request) + "\n" for request in requests),
        capture_output=True,
        text=True,
    )
    assert "d2" in json.loads(done.stdout.splitlines()[-1])["legal"]


@pytest.mark.parametrize("game", [game for game in OURS if load_rules(game)["players"] == "2"])
def test_skill_tells_in_a_card_game(game):
    assert share(load_rules(game), ["hard", "random"], 6) > 0.8


def test_the_table_of_figures(capsys):
    assert libre_strength.main(["apuro", "vecinos", "--games", "2", "--jobs", "1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    rows = {line.split("`")[1]: line.split(" | ")[1:-1] for line in lines if "`" in line}
    assert sum(int(cell[:-1]) for cell in rows["vecinos"][:3]) == 100
    assert float(rows["apuro"][3]) > 2 * float(rows["apuro"][0])


def test_the_table_has_a_row_for_each_number_of_seats(capsys, tmp_path):
    rules = "based_on = libre\nboard = 3x2\npile = shared\nplayers = 4\nwin = line 3"
    (tmp_path / "crowd.txt").write_text(rules)
    assert libre_strength.main([str(tmp_path / "crowd.txt"), "--games", "2", "--jobs", "1"]) == 0
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines() if "`" in line]
    assert [(row[1].strip(), row[2].count("%")) for row in rows] == [("2", 2), ("3", 3), ("4", 4)]

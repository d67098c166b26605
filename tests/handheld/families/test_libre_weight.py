"""A file that a board has no room for says so beforehand."""

import importlib
import sys
from unittest.mock import patch

import pytest

from handheld.families.libre.weight import too_large_for, weights
from libre_support import accepted_files, described
from tapete import ASSETS, DEVICE
from tapete.build import image
from tapete.cli import main
from tapete.games import SHELF, load_rules

HEAVY = DEVICE / "tests/samples/too-large.txt"


@pytest.mark.parametrize("name", [*SHELF, *map(str, (ASSETS / "desktop/sheet").iterdir())])
def test_our_own_games_fit_every_board(name):
    assert too_large_for(load_rules(name)) == ""


def test_check_names_the_boards(capsys):
    assert main(["rules", str(HEAVY)]) == 0
    assert "too large for the memory of these boards: PicoPad, PyBadge" in capsys.readouterr().out


def test_the_estimate_allows_for_all_the_code_that_a_file_loads():
    """So a part that is new, or that has grown, cannot be forgotten."""
    files = {name.lower(): data for name, data in image.device_files().items()}
    optional = ("engine.libre.", "engine.combinations")
    holders = {
        place.file: it.file for it in image.rewritten().values() for place in it.places.values()
    }

    @patch.dict(sys.modules)
    def bytecode(rules):
        for name in [name for name in sys.modules if name.startswith("engine")]:
            del sys.modules[name]
        game = importlib.import_module("engine.game").new_game(rules)
        importlib.import_module("engine.opponents").Opponent(game)
        loaded = {
            name.replace(".", "/") + ".py" for name in sys.modules if name.startswith(optional)
        }
        return sum(
            len(files[it[:-2] + "mpy"]) for it in {holders[it] for it in loaded & set(holders)}
        )

    plain = described(pile=1)
    least, its_weight = bytecode(plain), weights(plain)[1]
    for text, rules in accepted_files(11, 25):
        assert 100 * (weights(rules)[1] - its_weight) >= 1.5 * (bytecode(rules) - least), text

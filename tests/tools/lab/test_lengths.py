"""The minutes that the menu gives are those of measured games, or near them."""

import pytest

from handheld.library.length import minutes_on_its_board
from handheld.texts import unpacked
from tapete.build.generated import LENGTHS
from tapete.games import BUILTINS, SHELF, load_rules
from tapete.lab.lengths import measured_minutes


@pytest.mark.slow
@pytest.mark.parametrize("game", [*BUILTINS.ids, *SHELF])
def test_each_game_s_length_is_as_measured(game):
    kept, measured = unpacked(str(LENGTHS), game), measured_minutes(load_rules(game))
    assert kept == str(measured), "run python -m tapete.lab.lengths"


def test_the_estimate_for_a_file_is_nearly_always_within_twice_the_measure():
    ratios = [
        minutes_on_its_board(load_rules(it)) / int(unpacked(str(LENGTHS), it)) for it in SHELF
    ]
    assert sum(0.5 <= ratio <= 2 for ratio in ratios) >= 0.8 * len(ratios)
    assert 1 / 3 <= min(ratios) <= max(ratios) <= 3

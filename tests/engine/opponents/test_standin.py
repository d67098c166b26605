"""The opponents on MicroPython, from compiled files: the same choices, in little memory."""

import pytest

from opponent_support import assert_the_same_game
from tapete.games import BUILTINS, load_rules


@pytest.mark.parametrize("name", BUILTINS.ids)
def test_the_same_game_in_little_memory(name, tmp_path):
    rules = load_rules(name)
    assert_the_same_game(tmp_path, rules, 150, most_kept=19 * 1024, most_for_a_thought=4096)

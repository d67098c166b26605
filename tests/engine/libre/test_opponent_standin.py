"""The libre opponent on MicroPython, from compiled files: the same choices, in little memory."""

import pytest

from libre_support import NAMES, sample
from opponent_support import assert_the_same_game
from tapete.games import SHELF, load_rules


# A group runs early, so with an empty cache one worker builds the engine, and not all at once.
@pytest.mark.xdist_group("linked engine")
@pytest.mark.parametrize("name", sorted({*NAMES, *SHELF}))
def test_the_same_game_in_little_memory(name, tmp_path):
    rules = sample(name) if name in NAMES else load_rules(name)
    # A thought allocates a generator for each search, and none for a position.
    assert_the_same_game(tmp_path, rules, 18, most_kept=36 * 1024, most_for_a_thought=10_500)

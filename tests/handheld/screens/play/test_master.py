"""The fourth level: it says that it is thinking, can be hurried, and has a medal."""

import re
from functools import partial

import pytest

from handheld.saves.progress import Progress
from handheld_support import SIZES, assert_legible, handheld, run, tap, words


@pytest.mark.parametrize("game", ["caen-cuatro", "juego-01"])
def test_it_shows_how_to_hurry_it_and_then_moves_far_sooner(game, tmp_path):
    machine = handheld(tmp_path, game=game, seats="human,master", seed=1)
    machine.paints_every_frame, slices = True, {}

    def watch(pilot, work):
        """A script's presses wait for a thought to end, so this one is made between its slices."""
        played = pilot.app.profile.table.match.played
        # The screen `thinking` leaves the last picture as it is.
        if re.search("Ⓐ (Now|Move now)", words(machine)) or (
            pilot.screen == "thinking" and played in slices
        ):
            slices[played] = slices.get(played, 0) + 1
            if (played, slices[played]) == (3, 40):
                tap(machine, "a")
        return work()

    def script(pilot):
        pilot.app._work = partial(watch, pilot, pilot.app._work)
        yield from pilot.play(3)

    run(machine, script)
    assert 3 * slices[3] < slices[1]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("board", SIZES)
def test_its_results_have_a_column_of_their_own(board, lang, tmp_path):
    machine = handheld(tmp_path, board, lang=lang)

    def script(pilot):
        progress = Progress(pilot.app.profile, "damas")
        for level in range(4):
            progress.add_results(level, True, 21 + level)
            progress.add_results(level, False, 30)
        yield from pilot.open("/options.results")
        assert "21-30 22-30 23-30 24-30" in words(machine)
        assert_legible(machine)

    run(machine, script)

"""The rewritten program does as its source does, on every board and with both kinds of save."""

import pytest

from as_built import play_both
from declarations import manual_example
from handheld_support import handheld, position, run
from tapete.build.hardware import DECLARATION, DETECTED
from tapete.games import BUILTINS
from tapete.simulator.models import MODELS

CASES = [(board, usb) for board in MODELS for usb in (False, True)]


def machine(folder, board, usb):
    made = handheld(folder, board, seed=4)
    made.runtime.usb_connected = usb
    if board not in DETECTED:
        (folder / DECLARATION).write_text(manual_example())
    return made


@pytest.mark.parametrize(("board", "usb"), CASES)
def test_it_draws_saves_and_restores_as_the_source_does(board, usb, tmp_path):
    game = BUILTINS.ids[(CASES.index((board, usb)) + 1) % len(BUILTINS.ids)]
    folders = tmp_path / "source", tmp_path / "built"
    positions = []

    def first_sitting(pilot):
        yield from pilot.open(game)
        yield from pilot.choose("1", "left")
        yield from pilot.choose("play")
        while pilot.screen == "help":
            yield "a"
        yield from pilot.play(2)
        positions.append(position(pilot.machine))
        yield "start"

    def second_sitting(pilot):
        assert (pilot.screen, position(pilot.machine)) == ("resume", positions[0])
        yield "a"
        yield from pilot.play(1)
        assert position(pilot.machine) != positions[0]

    play_both(*(machine(folder, board, usb) for folder in folders), first_sitting)
    restored = machine(folders[1], board, usb)
    run(restored)
    assert position(restored) == positions[0]
    play_both(*(machine(folder, board, usb) for folder in folders), second_sitting)

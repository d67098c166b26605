"""The README's picture, from the real screens: `python -m tapete.lab.pictures docs/screens.png`."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tapete.simulator.autopilot import Autopilot
from tapete.simulator.scratch import scratch_pybadge
from tapete.simulator.script import play_script

import pygame  # isort: skip (after the simulator, which quiets its greeting)

Script = Callable[[Autopilot], Iterable[str]]

_SCALE, _GAP, _COLUMNS = 2, 6, 3


def _after(turns: int, *presses: str) -> Script:
    def script(pilot: Autopilot) -> Iterator[str]:
        yield from pilot.play(turns)
        yield from presses

    return script


def _best_preview(pilot: Autopilot) -> Iterator[str]:
    """Play on until some square would make a combination, and rest the cursor there."""
    while True:
        yield from pilot.play(1)
        game = pilot.app.screen.game
        for square in game.grid.squares:
            if not game.cells[square] and game.combinations.find(
                game.cells, square, game.in_hand()
            ):
                yield from pilot.go_to(square)
                return


_SHOTS: list[tuple[dict[str, str], Script]] = [
    ({}, lambda pilot: ()),
    ({"GAME": "juego-01"}, _after(24, "a")),
    ({"GAME": "juego-04"}, _best_preview),
    ({"GAME": "ajedrez-chico"}, _after(8, "a")),
    ({"GAME": "hex"}, _after(16)),
    ({"GAME": "ur"}, _after(21)),
    ({"LANG": "es"}, lambda pilot: pilot.open("zorro", "b")),
    ({"GAME": "caballo-blanco", "SEATS": "human," * 4 + "human"}, _after(3)),
    ({"GAME": "caballo-blanco", "SEATS": "human," * 4 + "human", "LANG": "es"}, _after(69)),
]


def sheet() -> pygame.Surface:
    width, height = 160 * _SCALE + _GAP, 128 * _SCALE + _GAP
    picture = pygame.Surface((width * _COLUMNS + _GAP, height * len(_SHOTS) // _COLUMNS + _GAP))
    picture.fill((16, 16, 24))
    for index, (settings, script) in enumerate(_SHOTS):
        given = {"LANG": "en", "SEED": "3"} | settings
        with scratch_pybadge({"TAPETE_" + key: value for key, value in given.items()}) as machine:
            play_script(machine, script(Autopilot(machine)))
        row, column = divmod(index, _COLUMNS)
        screen = pygame.transform.scale_by(machine.display.picture(), _SCALE)
        picture.blit(screen, (_GAP + width * column, _GAP + height * row))
    return picture


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    pygame.image.save(sheet(), parser.parse_args().out)

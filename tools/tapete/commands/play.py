"""`tapete play`: the simulated handheld, in a window or scripted; or the game in the terminal."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from engine.match import Match
from handheld.table import PLAYERS
from tapete import UserError, state
from tapete.games import LANGUAGES, load_rules
from tapete.simulator import drive
from tapete.simulator.machine import Machine
from tapete.simulator.models import BUTTONS, MODELS
from tapete.simulator.script import play_script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="a built-in's id or a variant file, to start in")
    add("--text", action="store_true", help="play in the terminal")
    add("--board", choices=MODELS, default="pybadge", help="the handheld to simulate")
    add("--drive", type=Path, metavar="DIR", help="the folder that stands for the USB drive")
    add("--usb", action="store_true", help="as if a computer had the drive")
    add("--seats", type=_seats, metavar="human,hard", help="who sits in each seat")
    add("--seed", type=int, metavar="N", help="the first game's seed")
    add("--lang", choices=LANGUAGES)
    add("--keys", metavar='"down a a"', help="press these with no window; - reads standard input")
    add("--screenshot", type=Path, metavar="F.png", help="save the last screen")
    add("--state", action="store_true", help="print the referee's state of the last game")
    add("--record", type=Path, metavar="F", help="append a line for each finished game")


def run(arguments: argparse.Namespace) -> int:
    if arguments.text and (arguments.keys is not None or arguments.screenshot):
        raise UserError("--text has no buttons and no screen: leave out --keys and --screenshot.")
    if arguments.seed is not None and abs(arguments.seed) >= 10**40:
        raise UserError("--seed takes at most 40 digits.")
    for path in (arguments.screenshot, arguments.record):
        if path and (path.is_dir() or not path.parent.is_dir()):
            raise UserError(f"{path}: name a file in a folder that exists.")
    arguments.drive = arguments.drive or user_data_path("tapete", appauthor=False) / "drive"
    if arguments.drive.exists() and not arguments.drive.is_dir():
        raise UserError(f"{arguments.drive}: --drive takes a folder, and this is a file.")
    match, status = (_in_terminal(arguments), 0) if arguments.text else _on_handheld(arguments)
    if arguments.state:
        print(json.dumps(match and state.describe(match)))
    return status


def _seats(text: str) -> list[str]:
    seats = [seat.strip().lower() for seat in text.split(",")]
    if len(seats) > 8 or not set(seats) <= set(PLAYERS):
        raise argparse.ArgumentTypeError(f"write 1 to 8 of {', '.join(PLAYERS)}, with commas")
    return seats


def _in_terminal(arguments: argparse.Namespace) -> Match | None:
    from tapete import terminal

    return terminal.play(
        arguments.game,
        arguments.seats,
        arguments.seed,
        arguments.lang or "en",
        arguments.record,
        arguments.drive / "variants",
    )


def _on_handheld(arguments: argparse.Namespace) -> tuple[Match | None, int]:
    keys = None if arguments.keys is None else _keys(arguments.keys)
    machine = _machine(arguments)
    if keys is not None:
        play_script(machine, keys)
        sys.stderr.writelines(machine.tracebacks)
    else:
        from tapete.simulator.window import NoWindowError, Window

        try:
            window = Window(machine)
        except NoWindowError as error:
            print(f"No window can open ({error}), so this is the terminal game.", file=sys.stderr)
            return _in_terminal(arguments), 0
        print(f"The drive, with its variants folder, is {arguments.drive}", file=sys.stderr)
        window.run()
    if machine.console:  # the handheld prints only when it cannot start
        raise UserError("\n".join(machine.console))
    if arguments.screenshot:
        picture = machine.display.picture()
        import pygame

        with arguments.screenshot.open("wb") as file:
            pygame.image.save(picture, file, "png")
    return machine.witness.match(), 1 if machine.tracebacks else 0


def _keys(text: str) -> list[str]:
    keys = (sys.stdin.read() if text == "-" else text).lower().replace(",", " ").split()
    for key in keys:
        if key not in BUTTONS:
            raise UserError(f"--keys: {key!r} is not a button. They are: {' '.join(BUTTONS)}.")
    return keys


def _machine(arguments: argparse.Namespace) -> Machine:
    game, seats = arguments.game, arguments.seats
    rules = game is not None and load_rules(
        game, None, seats and len(seats), arguments.lang or "en"
    )
    drive.prepare(arguments.drive)
    machine = Machine(arguments.board, arguments.drive)
    machine.runtime.usb_connected = arguments.usb
    if rules and "name" in rules:  # a file, which the handheld reads for itself
        path = Path(game)
        game = "/elsewhere/" + (
            path.name if path.suffix.lower() in (".txt", ".ini") else path.stem + ".txt"
        )
        machine.drive.files[game] = path.read_bytes()
    elif rules:
        game = rules["based_on"]
    given = {
        "GAME": game,
        "SEATS": seats and ",".join(seats),
        "SEED": arguments.seed,
        "LANG": arguments.lang,
    }
    machine.settings |= {f"TAPETE_{key}": str(it) for key, it in given.items() if it is not None}

    def record(line: dict[str, Any] | None) -> None:
        if line:
            state.append_record(arguments.record, line)
        else:
            print("This game was begun elsewhere, so it cannot be recorded.", file=sys.stderr)

    if arguments.record:
        machine.witness.finished = record
    return machine

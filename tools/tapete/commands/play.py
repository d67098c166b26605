"""`tapete play`: the simulated handheld, in a window or scripted; or the game in the terminal."""

import argparse
import io
import json
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from engine.match import Match
from handheld.table import PLAYERS
from tapete import UserError, files, games, state
from tapete.lock import sole_use
from tapete.names import legible
from tapete.simulator import drive
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.machine import Machine
from tapete.simulator.models import BUTTONS, LARGE_PYBADGE, MODELS
from tapete.simulator.script import play_script
from tapete.words import DEFAULT_LANGUAGE

_MOST_KEY_LETTERS = 10_000_000  # days of play, and an end to an endless input


class _NoRoomError(BaseException):
    """Another game's table would be lost. The handheld must not take this for its own crash."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="a game's id or a variant file, to start in")
    add("--text", action="store_true", help="play in the terminal")
    add("--board", choices=MODELS, help="the handheld to simulate, in place of a 320x240 screen")
    add("--drive", type=Path, metavar="DIR", help="the folder that stands for the USB drive")
    add("--usb", action="store_true", help="as if plugged into a computer")
    add("--seats", type=_seats, metavar="human,hard", help="who sits in each seat")
    add("--seed", type=int, metavar="N", help="the first game's seed")
    add("--lang", choices=games.LANGUAGES)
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
            raise UserError(f"{legible(path)}: name a file in a folder that exists.")
        if path:
            files.check_writable(path)
    if arguments.keys is None:  # a script can answer no question, so it gets no drive unasked
        arguments.drive = arguments.drive or user_data_path("tapete", appauthor=False) / "drive"
    if arguments.drive and arguments.drive.exists() and not arguments.drive.is_dir():
        raise UserError(f"{legible(arguments.drive)}: --drive takes a folder, and this is a file.")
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
        arguments.lang or DEFAULT_LANGUAGE,
        arguments.record,
        arguments.drive / "variants",
    )


def _on_handheld(arguments: argparse.Namespace) -> tuple[Match | None, int]:
    keys = None if arguments.keys is None else _keys(arguments.keys)
    unrecorded: list[str] = []
    try:
        machine, no_window = _sit_at(arguments.drive, arguments, keys, unrecorded)
    except _NoRoomError:
        _tell("The drive has no room for one more game in progress, so this one is not saved.")
        machine, no_window = _sit_at(None, arguments, keys, unrecorded)
    if no_window:
        _tell(f"No window can open ({no_window}), so this is the terminal game.")
        return _in_terminal(arguments), 0
    if machine.console:  # the handheld prints only when it cannot start
        raise UserError("\n".join(machine.console))
    if arguments.screenshot:
        _save_screen(machine, arguments.screenshot)
    return machine.witness.match(), 1 if machine.tracebacks or unrecorded else 0


def _sit_at(
    folder: Path | None, arguments: argparse.Namespace, keys: list[str] | None, failures: list[str]
) -> tuple[Machine, Exception | None]:
    """Play on that drive, or on one that is thrown away."""
    if not folder:
        with tempfile.TemporaryDirectory() as scratch:
            return _sit_at(Path(scratch), arguments, keys, failures)
    game, content = _first_game(arguments, folder)
    with sole_use(folder):
        machine = _machine(folder, arguments, game, content)
        if arguments.record:
            machine.witness.finished = lambda line: _record(arguments.record, line, failures)
        return machine, _switch_on(machine, keys)


def _keys(text: str) -> list[str]:
    if text == "-":
        text = sys.stdin.read(_MOST_KEY_LETTERS + 1)
    if len(text) > _MOST_KEY_LETTERS:
        raise UserError(f"--keys takes at most {_MOST_KEY_LETTERS} characters.")
    keys = text.removeprefix("\ufeff").lower().replace(",", " ").split()
    for key in keys:
        if key not in BUTTONS:
            raise UserError(f"--keys: {key[:40]!r} is not a button. They are: {' '.join(BUTTONS)}.")
    return keys


def _first_game(arguments: argparse.Namespace, folder: Path) -> tuple[str | None, bytes | None]:
    """Check GAME. Give its id; or a path on the drive and what the handheld is to read there."""
    game, language = arguments.game, arguments.lang or DEFAULT_LANGUAGE
    if game is None:
        return None, None
    if games.names_a_file(game):
        text = games.read_file(Path(game))
        rules = games.rules_in(text, Path(game), language)
        name = Path(legible(Path(game).name))
        is_listed = name.suffix.lower() in (".txt", ".ini")
        # A file's table and results go by its path, so each folder has a name of its own.
        parent = Path(game).resolve().parent
        on_drive = is_listed and parent == (folder / "variants").resolve()
        place = "variants" if on_drive else f"elsewhere/{zlib.crc32(bytes(parent)):x}"
        found = f"/{place}/{name if is_listed else name.stem + '.txt'}"
        content = None if on_drive else text
    else:
        rules = games.load_rules(game, language=language)
        found, content = games.shelf_id(game) or rules["based_on"], None
    if arguments.seats:
        games.seat(rules, len(arguments.seats), language)
    return found, content


def _machine(
    folder: Path, arguments: argparse.Namespace, game: str | None, content: bytes | None
) -> Machine:
    drive.prepare(folder)
    is_large = not arguments.board and arguments.keys is None
    machine = Machine(
        arguments.board or "pybadge", folder, None, LARGE_PYBADGE if is_large else None
    )
    machine.runtime.usb_connected = arguments.usb
    if game and content:
        machine.drive.files[game] = content
    given = {
        "GAME": game,
        "SEATS": arguments.seats and ",".join(arguments.seats),
        "SEED": arguments.seed,
        "LANG": arguments.lang,
    }
    machine.settings |= {f"TAPETE_{key}": str(it) for key, it in given.items() if it is not None}
    return machine


def _switch_on(machine: Machine, keys: list[str] | None) -> Exception | None:
    """Run the handheld until it is switched off, or give the reason why no window opens."""
    if keys is not None:
        machine.paints_every_frame = False
        play_script(machine, _unasked(machine, keys))
        sys.stderr.writelines(machine.tracebacks)
        return None
    from tapete.simulator.window import NoWindowError, Window

    try:
        window = Window(machine)
    except NoWindowError as error:
        return error
    _tell(f"The drive, with its variants folder, is {legible(machine.drive.folder)}")
    window.run()
    return None


def _unasked(machine: Machine, keys: list[str]) -> Iterator[str]:
    """Say yes to what is asked about GAME's own table, so that the keys meet its first turn."""
    pilot = Autopilot(machine)
    if (
        pilot.screen == "deal_anew"
        and pilot.app.screen.keeper.crowded_out(pilot.app.screen.table) >= 0
    ):
        raise _NoRoomError
    if "TAPETE_GAME" in machine.settings and pilot.screen in ("deal_anew", "resume"):
        yield "a"
    yield from keys


def _record(path: Path, line: dict[str, Any] | None, failures: list[str]) -> None:
    """Raise nothing: the handheld, which is still running, would take it for its own crash."""
    if not line:
        _tell("This game was begun elsewhere, so it cannot be recorded.")
        return
    try:
        state.keep_record(path, line)
    except UserError as error:
        failures.append(str(error))
        _tell(str(error))


def _tell(message: str) -> None:
    with suppress(OSError):  # with nobody to hear it, the game goes on
        print(message, file=sys.stderr)


def _save_screen(machine: Machine, path: Path) -> None:
    picture, png = machine.display.picture(), io.BytesIO()
    import pygame  # after the display, which quiets its greeting

    pygame.image.save(picture, png, "png")
    files.write(path, png.getvalue())

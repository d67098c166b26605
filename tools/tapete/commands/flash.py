"""`tapete flash`: takes a board from its bootloader to Tapete, upgrades it, or removes it."""

import argparse
from pathlib import Path

from engine.variant.decoding import printable
from tapete import UserError
from tapete.build import hardware
from tapete.install import (
    access,
    board,
    bootloader,
    firmware,
    firmware_file,
    flashing,
    parts,
    saves,
    uf2,
    variants,
)
from tapete.install.drive import Drive
from tapete.install.manifest import VARIANTS
from tapete.simulator.models import MODELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="variant files to check and copy too, or one .uf2 file for the board's bootloader",
    )
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="the board's drive (default: the one plugged in)"
    )
    parser.add_argument(
        "--remove", action="store_true", help="take Tapete off and put your own files back"
    )
    parser.add_argument(
        "--downgrade", action="store_true", help="install even over a newer Tapete's save"
    )


def run(arguments: argparse.Namespace) -> int:
    paths: list[Path] = arguments.files
    if arguments.remove and paths:
        raise UserError("--remove takes no files. To remove a variant, delete it from the drive.")
    if any(map(uf2.is_named, paths)):
        if len(paths) > 1:
            raise UserError("A .uf2 file restarts the board, so give it by itself.")
        _copy_firmware(paths[0], arguments.drive)
        return 0

    files = variants.checked(paths)
    flash(_drive(arguments.drive), files, arguments.remove, arguments.downgrade)
    return 0


def flash(
    drive: Drive, files: flashing.Files, remove: bool = False, downgrade: bool = False
) -> None:
    """Check the board, then install Tapete with these variants, or remove it."""
    with access.explained(drive.root):
        if loader := bootloader.identify(drive):
            step = f"Next: {loader.way_out}, wait for CIRCUITPY, and run the same command again."
            step = step if remove else bootloader.next_step(drive, loader)
            raise UserError(f"{loader}, at {drive.root}\n{step}")
        found = board.identify(drive)
        if not remove:
            board.check_firmware(found)
        if not (remove or downgrade):
            saves.refuse_newer(drive)
        access.check_writable(drive.root)
        declaration = drive.read(hardware.DECLARATION)
    screen = MODELS[found.board_id].screen if found.board_id in MODELS else None
    target = hardware.describe(found.board_id, screen, declaration)
    # Built apart, so that a fault of the computer's is not blamed on the drive.
    install = parts.install_for(hardware.ANY_BOARD if remove else target)
    program, examples = install.program, install.examples

    _say(f"{found.board_name} with CircuitPython {found.version}, at {drive.root}")
    if found.warning and not remove:
        _say(found.warning)
    if install.left_out:
        _say(install.notice())
    with access.explained(drive.root):
        if remove:
            _remove(drive, found.board_id, program, examples)
        else:
            _install(drive, found.board_id, program, examples, files)


def _drive(named: Path | None, for_firmware: bool = False) -> Drive:
    drive = Drive(named.absolute()) if named else board.find_drive(for_firmware)
    with access.explained(drive.root):
        board.check_folder(drive)
    return drive


def _copy_firmware(path: Path, named_drive: Path | None) -> None:
    content = uf2.read(path)
    drive = _drive(named_drive, for_firmware=True)
    with access.explained(drive.root):
        loader = bootloader.identify(drive)
        if not loader:
            running = board.identify(drive)
            way = firmware.way_to_bootloader(running.chip, running.board_id)
            raise UserError(
                f"{drive.root} is CircuitPython's drive, and a .uf2 file goes to the bootloader's."
                f"\nNext: {way}, and run `tapete flash` with that file again."
            )
        file = firmware_file.checked(path, content, loader)
        access.check_writable(drive.root)
        _say(f"{loader}, at {drive.root}")
        firmware_file.copy(file, drive)
    _say(f"Copied {path}. The board restarts and its drive goes: a warning about that is normal.")
    _say(firmware_file.after(file, loader))


def _install(
    drive: Drive,
    board_id: str,
    program: flashing.Files,
    examples: flashing.Files,
    files: flashing.Files,
) -> None:
    if written := flashing.install(drive, program, examples, files, _say):
        _say(f"Files written and verified: {written}")
        _say(f"Tapete is installed. Eject the drive, then {firmware.way_to_restart(board_id)}.")
    else:
        _say("Tapete is up to date.")
    if board_id not in hardware.DETECTED and not drive.find(hardware.DECLARATION):
        _say(
            f"Tapete does not know the screen and buttons of {board_id or 'this board'}. Write "
            f"them in {drive.root / hardware.DECLARATION}: docs/players/boards.md has a file to "
            "start from."
        )


def _remove(drive: Drive, board_id: str, program: flashing.Files, examples: flashing.Files) -> None:
    if not flashing.remove(drive, program, examples, _say):
        _say("Tapete is not on this drive.")
        return
    for name in filter(drive.find, (saves.SAVE, saves.OLDER)):
        _say(f"Left your saved games and settings in {name}")
    if drive.entries(VARIANTS):
        _say(f"Left your variants in {VARIANTS}/")
    _say(f"Tapete is removed. Eject the drive, then {firmware.way_to_restart(board_id)}.")


def _say(text: str) -> None:
    for line in text.split("\n"):
        print(printable(line), flush=True)

"""`tapete bundle`: the files of an install as a zip, to copy by hand."""

import argparse
from pathlib import Path

from engine.variant.decoding import printable
from tapete import UserError
from tapete.build import hardware, image
from tapete.files import write, zipped
from tapete.install import flashing, parts
from tapete.simulator.models import MODELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.zip", help="the zip to write")
    parser.add_argument(
        "--upgrade",
        action="store_true",
        help="for a drive that has Tapete: leave out the examples, which you may have edited",
    )
    parser.add_argument(
        "--board",
        choices=hardware.DETECTED,
        help="only the files that this board uses (default: those of any board)",
    )


def run(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    shown = printable(str(out))
    if out.is_file() and out.stat().st_size and out.suffix.lower() != ".zip":
        raise UserError(f"{shown} exists and is not a zip. Choose a name like tapete.zip.")
    install = install_of(arguments.board)
    files = flashing.fresh_install(install.program, install.examples)
    if arguments.upgrade:
        files = {name: content for name, content in files.items() if name not in install.examples}
    # unzip shows the comment before it asks to overwrite.
    write(out, zipped(files, comment=image.README.read_bytes()))

    if install.left_out:
        print(install.notice())
    print(f"Wrote {len(files)} files to {shown}. Unpack them onto the CIRCUITPY drive.")
    print("Then eject the drive, and press reset.")
    if not arguments.upgrade:
        print(
            "Copied over a drive in use, they would replace its code.py, its boot.py and the "
            "examples in variants:\nread tapete-readme.txt in the zip first, or upgrade with "
            "`tapete bundle --upgrade`."
        )
    return 0


def install_of(board: str | None) -> parts.Install:
    target = hardware.describe(board, MODELS[board].screen) if board else hardware.ANY_BOARD
    return parts.install_for(target)

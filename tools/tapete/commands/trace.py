"""`tapete trace`: leads a board's traceback, or the places on its crash screen, to the source."""

import argparse
import os
import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import webencodings

from engine.variant.decoding import printable
from tapete import UserError
from tapete.build import origins
from tapete.install.drive import Drive
from tapete.install.manifest import STAMP

_FRAME = re.compile(r'File "/?([^"]+)", line (\d{1,9})(?:, in ([\w<>]+))?')
_PLACE = re.compile(r"([\w.]+):(\d{1,9}),?")
_STAMP = re.compile(r"[0-9a-f]{6,16}", re.IGNORECASE)
_ERROR = re.compile(r"\w*(Error|Exception|Interrupt|Iteration)\b.*")
_MOST_BYTES = 4 << 20  # a console's log of many hours
_EXAMPLE = "tapete trace a0:412 r_dice:41 3fa9c1"
_REMEDY = (
    "Trace it with the version of Tapete that was flashed, or flash this one and repeat the crash."
)


class _Frame(NamedTuple):
    module: str
    line: int
    function: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="FILE|PLACE|STAMP",
        help="a file with a traceback (default: standard input), or the crash screen's places, "
        "such as a0:41; and the stamp that it shows, to check the version",
    )
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="the board's drive, to check the version"
    )


def run(arguments: argparse.Namespace) -> int:
    words: list[str] = arguments.words
    stamps = [word for word in words if _STAMP.fullmatch(word) and not os.path.isfile(word)]
    given = [word for word in words if word not in stamps] or ["-"]
    report = [entry for word in given for entry in _entries(word)]
    if not any(isinstance(entry, _Frame) for entry in report):
        raise UserError(
            'There is no traceback in that: no line like File "a0", line 12. '
            f"The crash screen's places go in the command: {_EXAMPLE}"
        )
    _check_version(stamps, arguments.drive)
    status = 0
    for entry in report:
        if isinstance(entry, str):
            print(printable(entry))
        elif not _show(entry):
            status = 1
    return status


def _entries(word: str) -> list[_Frame | str]:
    """Give the frames that a word stands for, and between them the lines that name an error."""
    if (place := _PLACE.fullmatch(word)) and not os.path.isfile(word):
        return [_Frame(place[1].lower(), int(place[2]))]
    if word != "-" and not os.path.exists(word):
        raise UserError(
            f"{printable(word)} is not a file, a place or a stamp of six characters, "
            f"as in: {_EXAMPLE}"
        )
    if word == "-" and sys.stdin.isatty():
        print("Paste the traceback, then press Ctrl-D (Windows: Ctrl-Z, Enter).", file=sys.stderr)
    with nullcontext(sys.stdin.buffer) if word == "-" else open(word, "rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise UserError(
            f"{'The input' if word == '-' else printable(word)} is over {_MOST_BYTES >> 20} MiB, "
            "the most that trace reads. Give it only the part with the traceback."
        )
    text, _ = webencodings.decode(data, "utf-8")  # it heeds a BOM, with which PowerShell saves
    entries: list[_Frame | str] = []
    for line in text.splitlines():
        if frames := _FRAME.findall(line):
            entries += [_Frame(module, int(number), name) for module, number, name in frames]
        elif error := _ERROR.match(line.strip()):
            entries.append(error[0])
    return entries


def _check_version(stamps: list[str], root: Path | None) -> None:
    for stamp in stamps:
        if not origins.is_own_stamp(stamp.lower()):
            raise UserError(
                f"The stamp {stamp} is not that of a build of this source, so the lines would be "
                f"wrong. {_REMEDY}"
            )
    if root:
        drive, shown = Drive(root.absolute()), printable(str(root))
        if not root.is_dir() or drive.read(STAMP) is None:
            raise UserError(f"Tapete is not on {shown}: it has no {STAMP}.")
        if not origins.has_own_code(drive):
            raise UserError(
                f"The code on {shown} is not a build of this source, so the lines would be "
                f"wrong. {_REMEDY}"
            )
    elif not stamps:
        print(
            "Not checked: these lines hold only if the board runs this very source. "
            "Add the crash screen's stamp, or --drive DIR.",
            file=sys.stderr,
        )


def _show(frame: _Frame) -> bool:
    found = origins.origin(*frame)
    if not found:
        place = f"{frame.module}:{frame.line}" + (frame.function and f" in {frame.function}")
        print(f"{printable(place)} is not in this build: it is mistyped, or of another version.")
        return False
    print(f"{found.file}:{found.line}, in {found.function}\n    {found.text}")
    return True

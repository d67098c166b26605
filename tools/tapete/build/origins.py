"""From a line of a board's traceback to the source, and whether this source is the board's."""

import ast
import itertools
from dataclasses import dataclass

from tapete import DEVICE
from tapete.build import hardware, image
from tapete.build.squeeze import FOLDER
from tapete.install import manifest, parts
from tapete.install.drive import Drive

_SCREENS = (None, (160, 128), (240, 240), (320, 240))  # enough to pick each size of art


@dataclass(frozen=True)
class Origin:
    file: str
    line: int
    function: str
    text: str


def origin(module: str, line: int, function: str = "") -> Origin | None:
    """Give where a line of one of the board's files came from.

    The board's name for the `function`, if it is known, must be that of one around the line.
    """
    built = image.rewritten().get(module)
    untouched = {name: (name, DEVICE / name) for name in image.SCRIPTS}
    untouched |= {image.module_name(it[0]): it for it in image.library_sources().items()}
    if module in untouched:
        (file, path), source_line = untouched[module], line
        compiled = path.read_bytes()
    elif built and line in built.places:
        file, source_line = built.places[line]
        path, compiled = DEVICE / file, built.source
    else:
        return None
    # "<module>", which is also any lambda or comprehension, says too little to be checked.
    fits = function[:1] in ("", "<") or function in _around(compiled, line)
    source = path.read_bytes()
    if not (fits and 0 < source_line <= len(source.splitlines())):
        return None
    text = source.splitlines()[source_line - 1].decode().strip()
    return Origin(file, source_line, ".".join(_around(source, source_line)) or "<module>", text)


def is_own_stamp(start: str) -> bool:
    """Say whether this source gives, for some board, a stamp that begins so."""
    board_ids = (None, "", *hardware.DETECTED)  # "" is a board that its owner declares
    boards = itertools.starmap(
        hardware.Hardware, itertools.product(board_ids, _SCREENS, (True, False))
    )
    programs = (parts.install_for(board).program for board in boards)
    return any(
        manifest.Manifest(manifest.digests(it)).version().startswith(start) for it in programs
    )


def has_own_code(drive: Drive) -> bool:
    """Say whether the drive's code is just what this source builds. It may lack optional parts."""
    files = image.device_files()
    optional = {name for part in parts.PARTS for name in part.code()}
    return all(
        drive.read(name) == files[name] or (name in optional and not drive.find(name))
        for name in files
        if name.startswith((FOLDER, "lib/handheld/"))
    )


def _around(source: bytes, line: int) -> list[str]:
    """Give the names of the classes and functions that hold a line, outermost first."""
    return [
        node.name
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and node.lineno <= line <= (node.end_lineno or 0)
    ]

"""The files of the handheld's drive that the page keeps, and the one string that holds them."""

import base64
import json
import zlib
from pathlib import Path

from handheld.saves.format import OLDER_PATH, PATH

SAVES = (PATH.removeprefix("/"), OLDER_PATH.removeprefix("/"))
PRIVATE = ".simulator"  # the folder with the chip's `nvm`, and the list of actions

Files = dict[str, bytes]


def read(folder: Path) -> Files:
    paths = [*(folder / name for name in SAVES), *sorted((folder / PRIVATE).glob("*"))]
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths if it.is_file()}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)


def to_text(files: Files) -> str:
    contents = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return base64.b64encode(zlib.compress(json.dumps(contents).encode(), 1)).decode()


def from_text(text: str) -> Files:
    """What the browser has spoilt is as a blank drive; the handheld checks the rest itself."""
    try:
        contents = json.loads(zlib.decompress(base64.b64decode(text)))
        return {name: base64.b64decode(content) for name, content in contents.items()}
    except (ValueError, zlib.error):
        return {}

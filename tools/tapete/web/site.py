"""Builds the page as a static site.

All but `index.html` and the service worker lies in a folder named after its sources, so that no
cache can mix two versions.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from tapete import ASSETS, DEVICE, UserError, cache, files
from tapete.build import art, hardware, image
from tapete.games import LANGUAGES
from tapete.install.parts import PARTS
from tapete.names import legible
from tapete.simulator.models import MODELS
from tapete.web import packages
from tapete.web.destination import Destination
from tapete.web.packages import WEB
from tapete.web.pictures import pictures
from tapete.words import Words, texts_in

_KEPT_BUILDS = 3
_NAMED_BY_THE_PAGE = ("icon.svg", "logo.svg")  # the other pictures go into the style sheet


def built() -> Path:
    """Give the site for today's sources, from the user's cache."""
    sources = _sources()
    digest = hashlib.sha256()
    for name, content in sorted(sources.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    version = digest.hexdigest()[:12]
    site = packages.home() / f"site-{version}"
    # Built beside `node_modules`, where Node looks for them.
    cache.entry(site, lambda it: _build(it, sources, f"app-{version}"), packages.installed())
    cache.keep_recent(site, _KEPT_BUILDS)
    return site


def write(folder: Path) -> int:
    """Put the site in a folder, in place of an earlier build, and give its size in bytes."""
    destination = Destination(folder)
    site = {name: path.read_bytes() for name, path in _files(built()).items()}
    for path in destination.replace(site):
        print(f"Left {legible(path)}, which has been edited.", file=sys.stderr)
    return sum(map(len, site.values()))


def words() -> dict[str, dict[str, str]]:
    """Give the page's words in each language."""
    return {
        language: Words("web", language).all()
        | {"own-name": texts_in(language).say("options.own-name")}
        for language in LANGUAGES
    }


def _sources() -> dict[str, bytes]:
    """Give all that the site is made of, by its path in an installed wheel."""
    device = [*(DEVICE / name for name in image.SCRIPTS), *image.own_sources().values()]
    paths = {f"tapete/device/{it.relative_to(DEVICE).as_posix()}": it for it in device}
    paths |= {f"tapete/device/assets/{name}": path for name, path in _files(ASSETS).items()}
    paths |= {f"tapete/{name}": path for name, path in _files(WEB.parent).items()}
    paths |= {f"libraries/{name}": path for name, path in image.library_sources().items()}
    return {name: path.read_bytes() for name, path in paths.items()}


def _files(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in folder.iterdir():
        if path.name.startswith(".") or path.name in ("__pycache__", "node_modules", "device"):
            continue
        if path.is_dir():
            found |= {f"{path.name}/{name}": inner for name, inner in _files(path).items()}
        else:
            found[path.name] = path
    return found


def _build(site: Path, sources: dict[str, bytes], app_name: str) -> None:
    node = packages.program("node")
    print("Building the page.", file=sys.stderr)
    scratch, app = site.parent, site / app_name
    app.mkdir()
    shutil.copytree(WEB / "page", scratch / "page")
    shutil.copyfile(WEB / "build.mjs", scratch / "build.mjs")
    (app / "program.zip").write_bytes(_program(sources))
    for name, picture in pictures().items():
        folder = app if name in _NAMED_BY_THE_PAGE else scratch / "page"
        (folder / name).write_text(picture, encoding="utf-8")
    constants = {"WORDS": words(), "BOARDS": {it: MODELS[it].name for it in hardware.DETECTED}}
    (scratch / "constants.json").write_text(json.dumps(constants), encoding="utf-8")
    done = subprocess.run(
        [node, "build.mjs", app_name],
        cwd=scratch,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = "\n".join(line[:200] for line in done.stderr.strip().splitlines()[-30:])
        raise UserError(
            f"Node could not build the page:\n{said}\nIt needs Node.js 18 or later. If that is "
            f"what you have, delete {legible(packages.home())} and run the same command again."
        )


def _program(sources: dict[str, bytes]) -> bytes:
    """Zip the project, with an install made ahead: no compiler for the board runs in a page."""
    contents = {name: it for name, it in sources.items() if "/web/page/" not in name}
    contents |= {f"install/{name}": content for name, content in image.device_files().items()}
    for sheets in {part.sheets for part in PARTS} - {""}:
        contents |= {f"without{sheets}/{name}": it for name, it in art.build(sheets).items()}
    contents["modules.json"] = json.dumps(image.main_modules(), sort_keys=True).encode()
    return files.zipped(dict(sorted(contents.items())))

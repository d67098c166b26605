"""Readies the runtime. The build runs this, and a page starts from the memory that it leaves."""

import gc
import importlib
import json
import os
import pkgutil
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import tapete

_ROOT = Path(tapete.__file__).parent.parent  # where `program.zip` is unpacked


def warm_up() -> None:
    _stand_in()
    import engine
    from tapete.simulator import sandbox
    from tapete.web.worker import calls

    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        importlib.import_module(module.name)
    sandbox.compile_all()
    calls.rehearse()
    gc.collect()
    gc.freeze()  # or each full collection would walk all this in the middle of a press


def _stand_in() -> None:
    """Replace what needs an operating system, and what the build has done ahead."""

    def bar(**options: object) -> Any:
        return nullcontext(SimpleNamespace(update=lambda count: None))

    bar.set_lock = lambda lock: None  # type: ignore[attr-defined]
    absent: dict[str, Any] = {
        "platformdirs": SimpleNamespace(user_cache_path=lambda *_, **__: Path(os.devnull)),
        "psutil": SimpleNamespace(disk_partitions=list),
        "tqdm": SimpleNamespace(tqdm=bar),
    }
    sys.modules.update(absent)

    from tapete.build import art, hardware, image

    def device_files(
        magic: bytes = b"", hardware: hardware.Hardware = hardware.ANY_BOARD, probe: bytes = b""
    ) -> dict[str, bytes]:
        files = _files("install")
        return {name: files[name].read_bytes() for name in sorted(files) if hardware.uses(name)}

    def lean_art(without: str = "") -> dict[str, bytes]:
        return {name: path.read_bytes() for name, path in _files("without" + without).items()}

    image.device_files = device_files
    assets = {name: it for name, it in device_files().items() if name.startswith("assets/")}
    image.asset_files = lambda: assets  # type: ignore[assignment]
    art.build = lean_art  # type: ignore[assignment]
    image.main_modules = lambda: json.loads((_ROOT / "modules.json").read_bytes())
    image.library_sources = lambda: _files("libraries")


def _files(folder: str) -> dict[str, Path]:
    paths = filter(Path.is_file, (_ROOT / folder).rglob("*"))
    return {path.relative_to(_ROOT / folder).as_posix(): path for path in paths}

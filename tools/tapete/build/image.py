"""What an install is made of. Paths are those on the drive, without a leading slash."""

import re
import textwrap
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path
from statistics import mode

from engine.variant.games import BASES
from handheld import overlays
from handheld.saves.format import MARK, PAYLOAD, SECTORS
from tapete import ASSETS, DEVICE
from tapete.build import interning, line_numbers
from tapete.build.bytecode import CIRCUITPYTHON, compile_module, compiler
from tapete.build.generated import generated_files, usual_words
from tapete.build.hardware import ANY_BOARD, Hardware
from tapete.build.mpy import Mpy
from tapete.build.packs import with_packs
from tapete.build.remembered import remembered
from tapete.build.scripts import uncommented
from tapete.build.squeeze import FOLDER, NAMES, Rewritten, rewrite
from tapete.build.squeeze.program import packages_of

README = Path(__file__).with_name("readme.txt")
SCRIPTS = ("code.py", "boot.py", "safemode.py")  # the firmware runs these only as source
BLANK_SAVE = (MARK + bytes(PAYLOAD) + MARK) * SECTORS

_FAMILY = re.compile(rb"^family *=.*?(\w+)\s*$", re.MULTILINE)  # its last word names two modules
_OTHER_FAMILIES = ("engine/rules/", "lib/handheld/screens/play/dice/")
_PACKAGES = ("engine", "lib/handheld")
_LIBRARIES = {
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
    "adafruit-circuitpython-ticks": ("adafruit_ticks.py",),
}


def device_files(
    magic: bytes = CIRCUITPYTHON, hardware: Hardware = ANY_BOARD, probe: bytes = b""
) -> dict[str, bytes]:
    """Give the program: the files of an install that are Tapete's and that `hardware` uses.

    A `probe` is a script that looks into the program: what it imports and uses keeps its name.
    """
    files = {name: uncommented((DEVICE / name).read_bytes()) for name in SCRIPTS}
    for name, data in _bytecode(probe).items():  # MicroPython runs on a desktop, which minds case
        files[_in_capitals(name) if magic == CIRCUITPYTHON else name] = magic + data[1:]
    files |= asset_files()
    files["tapete/licences.txt"] = _licences()
    files["tapete-readme.txt"] = README.read_bytes()
    return {name: files[name] for name in sorted(files) if hardware.uses(name)}


@cache
def asset_files() -> dict[str, bytes]:
    """Give all that `assets/` holds on some board's drive."""
    sources = {
        name: path.read_bytes()
        for name, path in _files_under(ASSETS).items()
        if name != "assets/art.txt" and not name.startswith("assets/examples/")
        if "/desktop/" not in name
    }
    return remembered(with_packs, sources | generated_files())


def example_files() -> dict[str, bytes]:
    """Give the example variants, which are the owner's from the moment they are copied."""
    examples = _files_under(ASSETS / "examples").values()
    return {f"variants/{path.name}": path.read_bytes() for path in examples}


def own_sources() -> dict[str, Path]:
    """Give the modules of the engine and the handheld."""
    return {
        name: path
        for package in _PACKAGES
        for name, path in _files_under(DEVICE / package, "*.py").items()
    }


def library_sources() -> dict[str, Path]:
    """Give Adafruit's modules, found without importing them, which would need a board."""
    return {
        f"lib/{module}": Path(str(distribution(library).locate_file(module)))
        for library, modules in _LIBRARIES.items()
        for module in modules
    }


def rewritten(probe: bytes = b"") -> dict[str, Rewritten]:
    """Give the engine and the handheld as they are compiled, by the board's module names."""
    return _rewrite(probe)  # cached by one argument, however it was given


def main_modules() -> dict[str, str]:
    """Give each file of the overlays with the module that most of its lines come from."""
    return {
        _in_capitals(_compiled_name(it.file)): module_name(
            mode(at.file for at in it.places.values())
        )
        for it in rewritten().values()
        if it.overlay and it.places
    }


def rewritten_sources() -> dict[str, bytes]:
    """Give the same for a simulator to run, with no source for a package that is a bare folder."""
    sources = {name: module.source for name, module in rewritten().items()}
    return {package: b"" for name in sources for package in packages_of(name)} | sources


def compiled(source: bytes, name: str) -> Mpy:
    """Give the file of a rewritten module."""
    file = Mpy(compile_module(interning.padded(source), name))
    interning.unpadded(file)
    line_numbers.thin(file, source)
    file.unname_nameless_code()
    return file


@cache
def _rewrite(probe: bytes) -> dict[str, Rewritten]:
    games = b"\n".join(path.read_bytes() for path in _files_under(ASSETS / "games").values())
    sources = {_dotted(name): path.read_bytes() for name, path in own_sources().items()}
    return remembered(
        rewrite,
        sources,
        {it: [*map(overlays.modules_of, files)] for it, files in overlays.FILES.items()},
        [*((DEVICE / name).read_bytes() for name in SCRIPTS), probe],
        {module_name(name): path.read_bytes() for name, path in library_sources().items()},
        [*BASES, *(family.decode() for family in _FAMILY.findall(games))],
        overlays.MADE_ONCE.split(),
        {it: _weight(it) for it in overlays.FILES},
    )


@cache
def _bytecode(probe: bytes) -> dict[str, bytes]:
    compiler()  # if there is none, say so before the long work
    program = rewritten(probe)
    weighed = [(repr(usual_words()).encode(), _weight(overlays.CORE))]
    weighed += [(it.source, _weight(it.overlay) * _serves_libre(it)) for it in program.values()]
    return remembered(_compiled_program, program, weighed, version("mpy-cross")) | {
        _compiled_name(name): compile_module(path.read_bytes(), module_name(name))
        for name, path in library_sources().items()
    }


def _compiled_program(
    program: dict[str, Rewritten], weighed: list[tuple[bytes, int]], compiler_version: str
) -> dict[str, bytes]:
    sources = [module.source for module in program.values()]
    with ThreadPoolExecutor() as pool:
        paths = [_compiled_name(module.file) for module in program.values()]
        files = dict(zip(paths, pool.map(compiled, sources, program), strict=True))
    names = interning.names_to_intern(files.values(), paths, weighed)
    files[f"{FOLDER}/{NAMES}.mpy"].add_names(names)
    return {path: bytes(file) for path, file in files.items()}


def _weight(overlay: int) -> int:
    """Say how much it matters that an overlay is small: the heap is fullest during play."""
    if overlay & overlays.LASTING:
        return 3 if overlay == overlays.CORE else 2
    return 1 if overlay & (overlays.CAPTIONS | overlays.FITTING | overlays.REPLAY) else 0


def _serves_libre(module: Rewritten) -> bool:
    """The other families' games have heap to spare."""
    return not all(place.file.startswith(_OTHER_FAMILIES) for place in module.places.values())


def _compiled_name(source: str) -> str:
    return source.removesuffix(".py") + ".mpy"


def _in_capitals(path: str) -> str:
    """FAT ignores case, but Linux gives a name with small letters a second entry in its folder."""
    folder, _, name = path.rpartition("/")
    return f"{folder}/{name.upper()}" if folder == FOLDER else path


def module_name(source: str) -> str:
    return _dotted(source).removesuffix(".__init__")


def _dotted(source: str) -> str:
    return source.removeprefix("lib/").removesuffix(".py").replace("/", ".")


def _files_under(folder: Path, pattern: str = "*") -> dict[str, Path]:
    return {
        path.relative_to(DEVICE).as_posix(): path
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and not path.name.startswith(".")
    }


def _licences() -> bytes:
    """Give each project's notice, and terms that several share only once: the drive is small."""
    notices: dict[str, list[str]] = {}
    for project in ("tapete", *_LIBRARIES):
        (licence,) = (file for file in distribution(project).files or () if file.name == "LICENSE")
        notice, opening, terms = licence.read_text("utf-8").partition("Permission is hereby")
        paragraphs = (opening + terms).strip().split("\n\n")
        terms = "\n\n".join(textwrap.fill(" ".join(each.split()), 80) for each in paragraphs)
        notices.setdefault(terms, []).append(f"{project}: {notice.strip()}")
    return "".join("\n\n".join([*each, terms]) + "\n\n" for terms, each in notices.items()).encode()

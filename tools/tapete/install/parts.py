"""The parts of Tapete that a board does without, if its drive has no room for them.

The handheld needs no list of them. It offers a part only if it finds the part's words, and a game
or a shelf only if `shelf.txt` names it. A save is the same with or without any of them.
"""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from handheld.builtins import READY_RULES
from handheld.library.shelves import PUZZLES
from handheld.texts import PACK
from tapete import ASSETS
from tapete.build import art, image, packs
from tapete.build.generated import SHELVES
from tapete.build.hardware import Hardware
from tapete.games import SHELF
from tapete.install import saves
from tapete.install.flashing import Files, fresh_install
from tapete.install.space import DRIVES, footprint
from tapete.words import DEFAULT_LANGUAGE

PROMISED = 20 * 1024  # bytes of the drive that stay free for its owner

# What a new board has besides, once it is flashed. Each takes one cluster.
_ON_EVERY_DRIVE = (
    ".fseventsd/no_log",
    "before-tapete/code.py",
    "before-tapete/kept-by-tapete.txt",
    "boot_out.txt",
    "sd/placeholder.txt",
    "settings.toml",
)


@dataclass(frozen=True)
class Part:
    """Each but the name lists patterns, apart by spaces. Modules share no file with any others."""

    name: str
    files: str = ""
    modules: str = ""
    words: str = ""
    games: str = ""
    shelves: str = ""
    scenes: str = ""
    shelf_keys: str = ""  # of every game there
    sheets: str = ""  # how their names end; only one part may have any

    def code(self) -> set[str]:
        """Give the files that have its modules."""
        return {file for file, it in image.main_modules().items() if _matches(it, self.modules)}


# In the order in which they go.
PARTS = (
    Part(
        "the puzzles",
        files="assets/puzzles.bin",
        modules="handheld.screens.puzzles.* handheld.library.puzzle_book engine.puzzle",
        words="puzzles.* menu.shelf-puzzles",
        shelves=PUZZLES,
    ),
    Part("the example files", files="variants/*"),
    Part("the shelf's own first pages of help", scenes="*-howto", shelf_keys="howto_*"),
    Part("the guided first game", modules="handheld.screens.lobby.guide", words="guide.*"),
    Part(
        "the first page of help for your own games",
        modules="""handheld.families.libre.summary handheld.families.libre.sketches
        handheld.families.libre.highlights handheld.screens.lobby.sketching""",
        words="libre.short-*",
    ),
    Part(
        "boards of hexagons",
        modules="handheld.drawing.honeycomb",
        scenes="hexagons",
        sheets="-hex",
    ),
    Part(
        "eleven games of the shelf",
        games="""damas-espanolas go-captura ajedrez-chico brandubh halma amazonas contagio ur
        tapadillo asalto mercado""",
    ),
    Part(
        "the warnings about game files",
        modules="engine.variant.warnings",
        words="""faults.comment faults.comment-in-text faults.commas faults.dark-card
        faults.hidden-rule faults.outdone faults.shortened""",
    ),
    Part(
        "the review of a finished game",
        modules="""handheld.screens.after.review handheld.screens.after.swing engine.replay
        handheld.screens.after.studying engine.chart
        engine.opponents.hindsight engine.proof""",
        words="evening.review review.*",
    ),
    Part(
        "the page of results",
        modules="handheld.screens.lobby.statistics",
        words="options.results* options.no-results options.won-lost",
    ),
    Part(
        "house rules",
        modules="handheld.screens.lobby.house_rules engine.variant.house",
        words="menu.house",
    ),
    Part("seven card games", games="cascada relevos caceria apuro huerto criba vecinos"),
)


@dataclass(frozen=True)
class Install:
    program: Files
    examples: Files
    left_out: tuple[Part, ...] = ()

    def without(self, part: Part) -> "Install":
        code, texts = part.code(), _texts_of(part)
        program = {
            name: packs.without(content, texts) if name.endswith(PACK) else content
            for name, content in self.program.items()
            if name not in code and not _matches(name, part.files)
        }
        program[SHELVES] = _shelves_without(part, program[SHELVES].decode()).encode()
        if part.sheets:
            program |= {name: it for name, it in art.build(part.sheets).items() if name in program}
        examples = {it: self.examples[it] for it in self.examples if not _matches(it, part.files)}
        return Install(program, examples, (*self.left_out, part))

    def room_left(self, board_id: str) -> int:
        """Give the bytes that a drive with nothing of its owner's has free."""
        size, cluster = DRIVES[board_id]
        files = fresh_install(self.program, self.examples) | dict.fromkeys(_ON_EVERY_DRIVE, b"?")
        return size - footprint(files | {saves.SAVE: image.BLANK_SAVE}, cluster)

    def notice(self) -> str:
        """Say what is left out, if anything is."""
        if not self.left_out:
            return ""
        names = (
            it.name + (it.games and ": " + ", ".join(it.games.split())) for it in self.left_out
        )
        return f"This board's drive is small, so Tapete leaves out {'; '.join(names)}."


def install_for(hardware: Hardware) -> Install:
    """Leave out as few parts as keep the promise. The owner's own files make no difference."""
    install = Install(image.device_files(hardware=hardware), image.example_files())
    for part in PARTS:
        if hardware.board_id not in DRIVES or install.room_left(hardware.board_id) >= PROMISED:
            break
        install = install.without(part)
    return install


def word_names() -> list[str]:
    """Give the name of each of the handheld's texts, such as `menu.play`."""
    paths = sorted((ASSETS / "text" / DEFAULT_LANGUAGE).glob("*.txt"))
    paths = [path for path in paths if "spellings" not in path.name]
    return [f"{path.stem}.{key}" for path in paths for key in packs.keys_in(path.read_bytes())]


def _shelves_without(part: Part, shelves: str) -> str:
    kept = (it for it in shelves.split("[") if not _matches(it.partition("]")[0], part.shelves))
    lines = "[".join(kept).splitlines(keepends=True)
    return "".join(it for it in lines if not _matches(it.split()[0], part.games))


def _texts_of(part: Part) -> set[str]:
    """Give the names by which the packs know a part's words, and its games' texts and rules."""
    texts = {name.replace(".", ".txt ") for name in word_names() if _matches(name, part.words)}
    scenes = packs.keys_in((ASSETS / "scenes.txt").read_bytes())
    texts |= {f"scenes.txt {key}" for key in scenes if _matches(key, part.scenes)}
    for game in SHELF:
        keys = packs.keys_in((ASSETS / "shelf" / f"{game}.txt").read_bytes())
        texts |= {f"{game}.txt {key}" for key in keys if _matches(key, part.shelf_keys)}
    for game in part.games.split():
        keys = packs.keys_in((ASSETS / "shelf" / f"{game}.txt").read_bytes())
        texts |= {f"{game}.txt {key}" for key in keys}
        texts |= {f"scenes.txt {game}", f"{READY_RULES.rpartition('/')[2]} {game}"}
    return texts


def _matches(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())

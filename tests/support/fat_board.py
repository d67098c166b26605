"""A board whose drive is a real FAT volume, and a computer that has mounted it."""

import io
import json
import shutil
import struct
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

from fat_volume import Volume
from handheld.saves import format as savefile
from handheld.saves import records
from standin_support import micropython
from tapete.build.bytecode import MICROPYTHON, compile_module
from tapete.build.image import BLANK_SAVE
from tapete.build.squeeze import without_typing
from tapete.commands.bundle import install_of
from tapete.install.manifest import STAMP
from tapete.lab.bench import standin
from tapete.simulator.flash import BLOCK, SECTOR, Fuse, Nvm
from tapete.simulator.models import BUTTONS, MODELS, RP2040
from tapete.simulator.power import PowerCut

PYBADGE, PICOPAD = "pybadge", "pajenicko_picopad"
SAVE, FOLDER = savefile.PATH[1:], savefile.FOLDER[1:]
SETTINGS = b"CIRCUITPY_PYSTACK_SIZE = 4096\n"

_DRIVES = {PYBADGE: (2044, 2), PICOPAD: (508, 1)}  # KiB, and the sectors of a cluster
_ENTRY = 32
_ACTIONS_AT = 436  # in a saved match


@cache
def program(model):
    files = install_of(model).program | {STAMP: b"installed\n"}
    code = {name: MICROPYTHON + it[1:] for name, it in files.items() if ".mpy" in name.lower()}
    return files | code


def image_of(model, *batches):
    """Give a drive to which each batch of files was copied in turn. None deletes a file."""
    with tempfile.TemporaryDirectory() as folder:
        volume = Volume(Path(folder, "drive.img"))
        volume.format(*_DRIVES[model])
        assert volume.layout()[2] == MODELS[model].first_data_sector
        for files in batches:
            if None in files.values():
                volume.do("mdel", *(f"::{name}" for name in files))
            else:
                volume.add(files)
        return volume.path.read_bytes()


def neighbours(skew=0):
    return {"before.txt": b"b" * SECTOR * (8 + skew), "after.txt": b"a" * BLOCK}


@cache
def installed(model, skew=0):
    """Give a drive whose save is between its `neighbours`, and lies `skew` sectors further on."""
    before, after = ({name: content} for name, content in neighbours(skew).items())
    rest = program(model) | {"settings.toml": SETTINGS}
    return image_of(model, before, {SAVE: BLANK_SAVE}, after, rest)


@cache
def _firmware():
    lean = Path(standin.__file__).with_name("lean.py")
    return {
        path.stem + ".mpy": compile_module(
            without_typing(path.read_bytes()), path.stem, MICROPYTHON
        )
        for path in (lean, Path(__file__).with_name("fat_firmware.py"))
    }


class Flash:
    """As the firmware has it: one changed block waits in RAM, then is erased and written whole."""

    def __init__(self, path, image):
        self.volume = Volume(path)  # as it is read, with the block that waits
        self.stored = bytearray(image)
        self.fuse = Fuse()
        self._block = None
        path.write_bytes(image)

    def read(self, sector, count=1):
        with self.volume.path.open("rb") as file:
            file.seek(sector * SECTOR)
            return file.read(count * SECTOR)

    def write(self, sector, data):
        if self._block != sector * SECTOR // BLOCK:
            self.flush()
            self._block = sector * SECTOR // BLOCK
        with self.volume.path.open("r+b") as file:
            file.seek(sector * SECTOR)
            file.write(data)

    def flush(self):
        block, self._block = self._block, None
        if block is not None:
            count = BLOCK // SECTOR
            self.fuse.write(self.stored, block * BLOCK, self.read(block * count, count), True)

    def lose_power(self):
        self._block = None
        self.volume.path.write_bytes(self.stored)


class Board:
    """Each method runs it until it waits for a button, or Python has ended, or the fuse has blown.

    While `code.py` runs, a write outside the save's own sectors fails the test.
    """

    def __init__(self, folder, model, image, nvm=b""):
        for name, content in _firmware().items():
            (folder / name).write_bytes(content)
        self.folder, self.model = folder, model
        self.settings = {"TAPETE_LANG": "en", "TAPETE_GAME": "juego-04"}
        self.flash = Flash(folder / "drive.img", image)
        self.volume = self.flash.volume
        (folder / "nvm.bin").write_bytes(nvm.ljust(MODELS[model].chip.nvm_size, b"\xff"))
        self.after_sync = []  # what happens after each of the next few: it may give an exception
        self.console = ""  # since the last reset
        self.resets = self.writes = 0
        self.foreign = set()  # the sectors in which the computer has put anything but a save
        self._own, self._entry_sector = set(), None
        self._python, self._script, self._reloading = None, "", False

    @property
    def running(self):
        return bool(self._python)

    def switch_on(self, fuse=None):
        self.switch_off()
        chip, self.flash.fuse = MODELS[self.model].chip, fuse or Fuse()
        self.nvm = Nvm(self.folder / "nvm.bin", chip.nvm_size, chip is RP2040, self.flash.fuse)
        self._start("boot.py", "startup")
        self._serve()

    def switch_off(self):
        self._stop()
        self.flash.lose_power()

    def press(self, *buttons):
        for button in buttons:
            key = MODELS[self.model].wiring[button]
            self._answer(str(key if isinstance(key, int) else BUTTONS.index(button)))

    def act(self):
        """In the games that the tests play, A always acts. Say whether anything was written."""
        writes = self.writes
        self.press("a")
        return self.writes > writes

    def wait(self):
        self._answer("")

    def ctrl_c(self):
        self._answer("KeyboardInterrupt")

    def ctrl_d(self):
        assert not self.running
        self._start("code.py", "console")
        self._serve()

    def saved(self):
        """Give the head of the newest whole record, as JSON, and its match."""
        file = io.BytesIO(self.volume.read(SAVE))
        slots = range(savefile.FIRST_SLOT, savefile.FIRST_CELL, savefile.SLOT_PITCH)
        slots = sorted(slots, key=lambda it: records.header_at(file, it), reverse=True)
        whole = (records.record_at(file, it, savefile.SLOT_SECTORS) for it in slots)
        head, match = next(filter(None, whole))
        return json.loads(head.partition(b"\n")[0]), match

    def saved_actions(self):
        """Give all that can be undone."""
        return [it for (it,) in struct.iter_unpack("<H", self.saved()[1][_ACTIONS_AT:])]

    def _start(self, script, reason):
        model, playing = MODELS[self.model], script == "code.py"
        if playing:
            self._own |= set(self.volume.sectors(SAVE)[: savefile.SECTORS])
            self._entry_sector = next(iter(self.volume.sectors(FOLDER)), None)
        else:
            self._own, self.foreign, self.console = set(), set(), ""
        facts = script, self.model, model.chip.platform, model.screen, playing, reason
        line = f"import fat_firmware; fat_firmware.main{(*facts, self.settings)!r}"
        self._script, self._reloading = script, False
        self._python = subprocess.Popen(
            [micropython(), "-X", "heapsize=8M", "-c", line],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            bufsize=1,
        )

    def _stop(self):
        """No finaliser runs."""
        if self._python:
            self._python.kill()
            self._python.communicate()
            self._python = None

    def _answer(self, answer):
        if self._python:
            print(answer, file=self._python.stdin)
            self._serve()

    def _serve(self):
        try:
            while self._python:
                line = self._python.stdout.readline()
                if not line:
                    self._python_ends()
                elif line == "@ wait\n":
                    return
                elif line == "@ reset\n":
                    self.resets += 1
                    self.switch_off()
                    self._start("boot.py", "startup")
                elif line.startswith("@ "):
                    print(self._obey(*line.split()[1:]) or "", file=self._python.stdin)
                else:
                    self.console += line.strip("\n")
        except PowerCut:
            self.switch_off()

    def _python_ends(self):
        self._stop()
        self.flash.flush()
        if self._script == "boot.py" or self._reloading:
            self._start("code.py", "reload" if self._reloading else "startup")

    def _obey(self, request, place="0", data=""):
        place, data = int(place), bytes.fromhex(data)
        if request == "write":
            for at in range(0, len(data), SECTOR):
                self._write(place + at // SECTOR, data[at : at + SECTOR])
        elif request == "nvm":
            self.nvm[place : place + len(data)] = data
        elif request == "reload":
            self._reloading = True
        elif request != "read" or MODELS[self.model].chip is RP2040:  # which flushes to read
            self.flash.flush()
        return self.after_sync.pop(0)() if request == "sync" and self.after_sync else None

    def _write(self, sector, data):
        if self._script == "code.py":
            is_own = sector in self._own and sector not in self.foreign
            assert is_own or self._only_closes(sector, data), f"it wrote sector {sector}"
        self.writes += 1
        self.flash.write(sector, data)

    def _only_closes(self, sector, data):
        """Say whether it changes no more than the save's entry, or one that has been deleted."""
        old = self.flash.read(sector)
        pairs = ((old[at : at + _ENTRY], data[at : at + _ENTRY]) for at in range(0, SECTOR, _ENTRY))
        changed = [before for before, after in pairs if before != after]
        names = (b"SAVE    BIN", b"\xe5")
        return sector == self._entry_sector and all(it.startswith(names) for it in changed)


@pytest.fixture
def new_board(tmp_path):
    """Makes boards, each in the place of the last."""
    made = []

    def make(model, image=None, nvm=b""):
        if made:
            made.pop().switch_off()
        made.append(Board(tmp_path, model, image or installed(model), nvm))
        return made[0]

    yield make
    for board in made:
        board.switch_off()
    for image in tmp_path.glob("*.img"):  # pytest would keep hundreds
        image.unlink()


@cache
def whole_game():
    """Give the actions that A makes, when nothing goes wrong."""
    with tempfile.TemporaryDirectory() as folder:
        board = Board(Path(folder), PICOPAD, installed(PICOPAD))
        board.switch_on()
        board.press(*"a" * 16)
        board.switch_off()
        assert len(board.saved_actions()) == 16
        return board.saved_actions()


def actions_kept(board):
    """Have it go on with the game and save. Count the earlier actions, which must all be right."""
    assert board.act(), board.console
    earlier = board.saved_actions()[:-1]
    assert earlier == whole_game()[: len(earlier)]
    return len(earlier)


def assert_whole(volume, files):
    found = volume.files()
    assert [name for name in files if found.get(name) != files[name]] == []
    assert volume.faults() == ""


class Computer:
    """It changes its own copy of the drive, and the board has only the sectors that are `sent`."""

    def __init__(self, board):
        self.board = board
        self.view = Volume(Path(shutil.copy(board.volume.path, board.folder / "view.img")))
        self.files = {}  # those that it has written
        self._sent = bytearray(self.view.path.read_bytes())
        self._data = set()  # written with a file, and so to be sent even if they look the same

    def write(self, name, content):
        self.view.write(name, content)
        self.files[name] = content
        self._data |= set(self.view.sectors(name)[: -(-len(content) // SECTOR)])

    def move(self, name, new_name):
        self.view.do("mmove", f"::{name}", f"::{new_name}")

    def delete(self, name):
        self.view.do("mdeltree" if name == FOLDER else "mdel", f"::{name}")
        self.files.pop(name, None)

    def make_folder(self, name):
        self.view.do("mmd", f"::{name}")

    def unsent(self, *kinds):
        """Give the sectors that wait: all of them, or those of `fat`, `folders` or `data`."""
        view, root = self.view.path.read_bytes(), self.view.layout()[1]
        changed = {
            at // SECTOR
            for at in range(0, len(view), SECTOR)
            if view[at : at + SECTOR] != self._sent[at : at + SECTOR]
        }
        kind_of = {it: "fat" if it < root else "folders" for it in changed}
        kind_of |= dict.fromkeys(self._data, "data")
        return sorted(it for it in kind_of if not kinds or kind_of[it] in kinds)

    def send(self, sectors):
        view = self.view.path.read_bytes()
        for sector in sectors:
            place = slice(sector * SECTOR, (sector + 1) * SECTOR)
            self._sent[place] = view[place]
            self._data.discard(sector)
            self.board.flash.write(sector, view[place])
            self.board.foreign.discard(sector)
            if not view[place].startswith(savefile.MARK):
                self.board.foreign.add(sector)
        self.board.flash.flush()

    def eject(self):
        self.send(self.unsent())

"""The page's handheld: a simulated PyBadge, whose drive the page keeps as one string."""

import base64
import json
import shutil
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.seats import seat_count
from handheld.table import HUMAN
from tapete import UserError, state
from tapete.families import read_action
from tapete.simulator import drive
from tapete.simulator.hardware import MidiTrack
from tapete.simulator.machine import Machine
from tapete.simulator.pointer import Pointer
from tapete.simulator.synth import SAMPLE_RATE, samples
from tapete.web.worker import editor, links
from tapete.web.worker.narrator import Narrator
from tapete.web.worker.slices import Slices
from tapete.words import Words, texts_in

_FOLDER = Path(tempfile.gettempdir(), "tapete-page")
_KEPT = ("tapete", ".simulator")  # the folders with the saves, and the list of actions


class Handheld:
    def __init__(self, folder: Path = _FOLDER) -> None:
        self._folder = folder
        self._drafts: list[str] = []
        self._shelved: list[Path] = []

    def switch_on(self, saved: str, language: str, opening: links.Opening | None) -> None:
        """Start from a drive that `step` gave, or from a new one; in `opening`, if there is one."""
        shutil.rmtree(self._folder, ignore_errors=True)
        drive.prepare(self._folder)
        self._restore(saved)
        self.shelve(self._drafts)
        self.machine = machine = Machine("pybadge", self._folder)
        machine.settings["TAPETE_LANG"] = language
        if opening:
            self._deal(opening, language)
        self._sounds: list[MidiTrack] = []
        machine.on_sound = self._sounds.append
        self._pointer, self._narrator = Pointer(machine), Narrator(machine)
        self._slices = Slices(machine, self._pointer.advance)
        if opening and opening["actions"]:
            self._replay(opening["actions"])
        self._shown = self._writes = -1
        self._saved = {} if opening else self._kept_files()

    def step(self, milliseconds: int, events: list[list[Any]]) -> dict[str, Any]:
        """Take the player's events and run until a nap. Give all that has changed."""
        machine = self.machine
        for kind, *details in events:
            self._take(kind, *details)
        machine.witness.app.screen.stirred = True  # a browser's screen has no battery to spare
        self._slices.run(milliseconds)
        frame: dict[str, Any] = {
            "waiting": self._slices.waiting,
            "language": machine.witness.app.texts.language,
            "brightness": machine.display.brightness,
            "lights": machine.hardware.lights(),
            "sounds": [[SAMPLE_RATE, samples(track).tobytes()] for track in self._sounds],
            "errors": machine.tracebacks[:],
        }
        del self._sounds[:], machine.tracebacks[:]
        if self._shown != machine.display.refreshes:
            self._shown = machine.display.refreshes
            frame["pixels"] = machine.display.frame.tobytes()
            frame["text"], frame["news"] = self._narrator.tell()
        if self._writes != machine.fuse.points:  # which counts every write to the flash
            self._writes = machine.fuse.points
            machine.witness.keep_journal()
            if (kept := self._kept_files()) != self._saved:
                self._saved = kept
                frame["drive"] = zlib.compress(json.dumps(kept).encode(), 1)
        return frame

    def shelve(self, drafts: list[str]) -> None:
        """Put these games in the menu, in place of the last ones."""
        self._drafts = drafts
        while self._shelved:
            self._shelved.pop().unlink(missing_ok=True)
        (self._folder / "variants").mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(drafts, 1):
            self._shelved.append(self._folder / "variants" / f"{number:03}.txt")
            self._shelved[-1].write_bytes(editor.encoded(text))

    def state(self) -> dict[str, Any] | None:
        match = self.machine.witness.match()
        return state.describe(match) if match else None

    def position_link(self) -> str:
        app = self.machine.witness.app
        table, actions = app.profile.table, self.machine.witness.actions()
        if actions is None:
            raise UserError(Words("web", app.texts.language)["no-position"])
        seats = [table.level(seat) for seat in range(len(table.players))]
        return links.position_link(table.rules, table.seed, actions, seats)

    def _take(self, kind: str, *details: Any) -> None:
        if kind == "tap":
            self._pointer.tap(*details)
        elif kind == "back":
            self._pointer.back()
        else:
            self._pointer.cancel()
            self.machine.hardware.set_button(details[0], kind == "down")

    def _deal(self, opening: links.Opening, language: str) -> None:
        machine, seats = self.machine, opening["seats"]
        rules = editor.rules_of(opening["text"], language)
        if opening["seed"] is None:  # a new game: `seats` has only the rival
            seats = [HUMAN, *seats[-1:] * (seat_count(rules) - 1)]
        # A game with no name goes by its file's.
        path = f"/elsewhere/{texts_in(language).title(rules).replace('/', ' ')}.txt"
        machine.drive.files[path] = editor.encoded(opening["text"])
        machine.settings |= {"TAPETE_GAME": path, "TAPETE_SEATS": ",".join(seats)}
        if opening["seed"] is not None:
            machine.settings["TAPETE_SEED"] = opening["seed"]

    def _replay(self, actions: list[str]) -> None:
        app = self.machine.witness.app
        table = app.profile.table
        table.match.undo(table.match.played)  # a computer may have begun
        for action in actions:
            table.match.play(read_action(table.match.game, action))
        app.profile.save()
        app.screen.go(self.machine.sandbox.modules["handheld.routes"].play(table))

    def _kept_files(self) -> dict[str, str]:
        return {
            f"{folder}/{path.name}": base64.b64encode(path.read_bytes()).decode()
            for folder in _KEPT
            for path in (self._folder / folder).glob("*")
        }

    def _restore(self, saved: str) -> None:
        # What the browser has spoilt is as a blank drive; the handheld checks the rest itself.
        with suppress(ValueError, zlib.error):
            for name, content in json.loads(zlib.decompress(base64.b64decode(saved))).items():
                (self._folder / name).parent.mkdir(exist_ok=True)
                (self._folder / name).write_bytes(base64.b64decode(content))

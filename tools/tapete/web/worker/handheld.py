"""The page's handheld: a simulated PyBadge or its large twin, with the drive as one string."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.seats import seat_count
from handheld.library.variant_files import FOLDER
from handheld.table import HUMAN
from tapete import UserError, state
from tapete.families import read_action
from tapete.simulator import drive
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.drag import scrolls
from tapete.simulator.hardware import MidiTrack
from tapete.simulator.machine import Machine
from tapete.simulator.models import LARGE_PYBADGE
from tapete.simulator.pointer import Pointer
from tapete.simulator.synth import SAMPLE_RATE, samples
from tapete.web.worker import editor, kept, links
from tapete.web.worker.narrator import Narrator
from tapete.web.worker.slices import Slices
from tapete.words import DEFAULT_LANGUAGE, Words, texts_in

_FOLDER = Path(tempfile.gettempdir(), "tapete-page")


class Opening(links.Opening, total=False):
    file: str  # of the draft that has this game


class Handheld:
    def __init__(self, folder: Path = _FOLDER) -> None:
        self._folder = folder
        self._drafts: dict[str, str] = {}
        self._language = DEFAULT_LANGUAGE

    def switch_on(
        self, saved: str, language: str, opening: Opening | None, large: bool = False
    ) -> None:
        """Start from a drive that `step` gave, or from a new one; in `opening`, if there is one."""
        shutil.rmtree(self._folder, ignore_errors=True)
        drive.prepare(self._folder)
        kept.write(self._folder, kept.from_text(saved))
        self._language = language or DEFAULT_LANGUAGE
        for name in self._drafts:
            self._write_draft(name)
        model = LARGE_PYBADGE if large else None
        self.machine = machine = Machine("pybadge", self._folder, model=model)
        machine.settings["TAPETE_LANG"] = language
        if opening:
            self._deal(opening, language)
        self._sounds: list[MidiTrack] = []
        machine.on_sound = self._sounds.append
        self._pointer, self._narrator = Pointer(machine), Narrator(machine)
        self._slices = Slices(machine, self._pointer.advance)
        if Autopilot(machine).screen == "deal_anew":  # a copy of the drive has nothing to lose
            machine.hardware.press("a")
            self._slices.run(0)
        if opening and opening["actions"]:
            self._replay(opening["actions"])
        self._shown = self._writes = -1
        self._saved = {} if opening else kept.read(self._folder)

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
            frame["scrolls"] = scrolls(machine)
            frame["text"], frame["news"] = self._narrator.tell()
        if self._writes != machine.fuse.points:  # which counts every write to the flash
            self._writes = machine.fuse.points
            machine.witness.keep_journal()
            if (files := kept.read(self._folder)) != self._saved:
                self._saved = files
                frame["drive"] = kept.to_text(files)
        return frame

    def shelve(self, drafts: dict[str, str]) -> None:
        """Put these files in the menu, in place of the last ones."""
        before, self._drafts = self._drafts, drafts
        for name in before.keys() - drafts.keys():
            (self._folder / FOLDER[1:] / name).unlink(missing_ok=True)
        for name, _ in drafts.items() - before.items():
            self._write_draft(name)

    def state(self) -> dict[str, Any] | None:
        match = self.machine.witness.match()
        return state.describe(match) if match else None

    def title(self, language: str) -> str:
        """Give the name of the game on the table, if there is one."""
        table = self.machine.witness.app.profile.table
        return texts_in(language).title(table.rules) if table else ""

    def position_link(self) -> str:
        app = self.machine.witness.app
        table, actions = app.profile.table, self.machine.witness.actions()
        if actions is None:
            raise UserError(Words("web", app.texts.language)["no-position"])
        seats = [table.level(seat) for seat in range(len(table.players))]
        return links.position_link(table.rules, table.seed, actions, seats)

    def _take(self, kind: str, *details: Any) -> None:
        if kind in ("down", "up"):
            self._pointer.cancel()
            self.machine.hardware.set_button(details[0], kind == "down")
        else:  # a gesture, by its method's name
            getattr(self._pointer, kind)(*details)

    def _deal(self, opening: Opening, language: str) -> None:
        machine, seats = self.machine, opening["seats"]
        rules = editor.rules_of(opening["text"], language)
        if opening["seed"] is None:  # a new game: `seats` has only the rival
            seats = [HUMAN, *seats[-1:] * (seat_count(rules) - 1)]
        # A game with no name goes by its file's.
        path = f"/elsewhere/{texts_in(language).title(rules).replace('/', ' ')}.txt"
        if opening.get("file") in self._drafts:
            path = f"{FOLDER}/{opening['file']}"
        else:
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

    def _write_draft(self, name: str) -> None:
        """A game with no name would go by its file's, which the page has made up."""
        text, path = self._drafts[name], self._folder / FOLDER[1:] / name
        with suppress(UserError):  # the menu shows a file's faults itself
            rules = editor.rules_of(text, self._language)
            if not any(key.startswith("name") for key in rules):
                named = f"{text}\nname = {texts_in(self._language).title(rules)}\n"
                editor.rules_of(named, self._language)  # which may now be too long
                text = named
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(editor.encoded(text))

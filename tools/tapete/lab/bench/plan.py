"""Works a lap out on the simulator, and notes what each press does.

The firmware, the stand-in and the rewritten program cannot be watched, but the same presses lead
them through the same games.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from types import ModuleType

from handheld.saves import format as savefile
from tapete.lab.bench import lap
from tapete.simulator.autopilot import PLAY_SCREENS, Autopilot
from tapete.simulator.machine import Machine
from tapete.simulator.models import BUTTONS
from tapete.simulator.scratch import scratch_pybadge
from tapete.simulator.script import play_script

SMALL, LARGE = "hack_club_sprig", "pajenicko_picopad"
KINDS = {
    "cursor": "a step of the cursor",
    "caption": "a step that lifts a note",
    "list": "a step in a list, to its highlight",
    "pick": "picking a card up, or putting it down",
    "action": "an action, to its first frame",
    "pause": "opening the pause menu",
    "back": "back to the board",
    "undo": "back after undo",
    "hint": "back after a hint, thinking apart",
    "start": "starting or resuming a game",
    "help": "opening the help",
    "screen": "any other change of screen",
}

_GAMES = (*PLAY_SCREENS, "solving")
_AT_ONCE = ("list", "action", "hint")

Route = Callable[[Autopilot], Iterable[tuple[str, lap.Steps]]]  # each visit's name and steps


@dataclass(frozen=True)
class Step:
    """`kind` is what a press does, as a key of `KINDS`, or "".

    With `at_once` its wait ends with the first burst of pixels: what follows is an animation, the
    computer's thinking, or the rest of a list whose highlight already shows.
    """

    name: str
    visit: str
    screen: str
    onward: str  # the screen after it
    kind: str = ""
    at_once: bool = False

    @property
    def word(self) -> str:
        """The step as the emulator takes it. A frame bears the name of its visit."""
        label = self.name.removeprefix(lap.SHOT)
        return self.name if label == self.name else f"{lap.SHOT}{self.visit}.{label}.png"

    @property
    def where(self) -> str:
        way = self.screen if self.screen == self.onward else f"{self.screen} to {self.onward}"
        return f"{self.visit}, {way}"


@dataclass
class Plan:
    settings: dict[str, str]
    steps: list[Step] = field(default_factory=list)
    second_lap: int = 0  # where it starts among the steps
    screens: set[str] = field(default_factory=set)  # the classes of those made, with their bases
    mixes: set[int] = field(default_factory=set)  # of overlays, that were held as code was loaded
    last_save: bytes = b""


def whole_lap(seed: int = 1, board: str = SMALL) -> Plan:
    return _whole_lap(seed, board)  # so that the cache does not tell defaults from arguments


@cache
def _whole_lap(seed: int, board: str) -> Plan:
    def route(pilot: Autopilot) -> Iterator[tuple[str, lap.Steps]]:
        for name, steps in _visits(pilot, seed, first=True):
            yield name, chain(steps, lap.weigh(pilot))
        yield lap.POWER_CUT, lap.power_cut(pilot)

    return _planned(Plan({"TAPETE_LANG": "en", "TAPETE_SEED": str(seed)}), board, route)


@cache
def two_laps() -> Plan:
    """Plan a first lap, and a second that can be repeated: with no seed, all deals are alike."""
    plan = Plan({"TAPETE_LANG": "es"})

    def route(pilot: Autopilot) -> Iterator[tuple[str, lap.Steps]]:
        for first in (True, False):
            plan.second_lap = len(plan.steps)
            yield from _visits(pilot, 0, first)
            yield "end", lap.weigh(pilot)

    return _planned(plan, SMALL, route)


def perform(machine: Machine, names: Iterable[str]) -> None:
    """Take these steps on the simulator, but for those that only look."""
    pending, was_reset = iter(names), True

    def until_a_reset() -> Iterator[str | int]:
        nonlocal was_reset
        for name in pending:
            if name == lap.RESET:
                was_reset = True
                return
            if name in BUTTONS or name.isdigit():
                yield int(name) if name.isdigit() else name

    while was_reset:
        was_reset = machine.fuse.blown = False
        play_script(machine, until_a_reset())
        if machine.tracebacks:
            raise RuntimeError(machine.tracebacks[0])


def _visits(pilot: Autopilot, seed: int, first: bool) -> Iterator[tuple[str, lap.Steps]]:
    for name, visit in lap.visits(first).items():
        pilot.chance.seed(f"{seed} {name}")  # so that a new visit changes no other's choices
        yield name, visit(pilot)


def _planned(plan: Plan, board: str, route: Route) -> Plan:
    with scratch_pybadge(plan.settings, board) as machine:
        pilot = Autopilot(machine)
        made = _watch_screens(machine)

        def script() -> Iterator[str]:
            for visit, names in route(pilot):
                for name in names:
                    before = _Before(pilot)
                    made.clear()
                    yield name
                    plan.screens.update(made)
                    plan.steps.append(before.step(name, visit, made))

        perform(machine, script())
        plan.mixes = machine.warden.mixes
        plan.last_save = (machine.drive.folder / savefile.PATH[1:]).read_bytes()
    return plan


def _watch_screens(machine: Machine) -> set[str]:
    """Give a set that gains each screen as it is made, even one that goes straight on."""
    made: set[str] = set()

    def watching(module: ModuleType) -> None:
        if module.__name__ == "handheld.screens.base":
            begin = module.Screen.__init__

            def noted(screen: object, *arguments: object) -> None:
                made.update(kind.__name__ for kind in type(screen).__mro__[:-1])
                begin(screen, *arguments)

            module.Screen.__init__ = noted

    machine.on_import = watching
    return made


class _Before:
    """The handheld before a step, from which to tell what the step has done."""

    def __init__(self, pilot: Autopilot) -> None:
        self._pilot, self._name, self._screen = pilot, pilot.screen, pilot.app.screen
        screen, on_board = self._screen, self._name in ("board", "solving")
        self._match = screen.match if self._name in _GAMES else None
        self._played = self._match and self._match.played
        self._cursor = screen.cursor if on_board else None
        self._held = screen.cursor.source if on_board else None
        self._captioned = on_board and bool(screen.commentary.note.items)
        self._shown = bool(self._match and screen.origin)  # a demonstration, which plays by itself
        self._catalogue = screen.catalogue if self._name == "menu" else None
        self._asked = pilot.row_keys()[screen.row] if self._name == "pause" else ""

    def step(self, name: str, visit: str, made: set[str]) -> Step:
        kind = self._kind(name) if name in BUTTONS else ""
        at_once = kind in _AT_ONCE or (bool(kind) and self._goes_on_alone(kind, made))
        return Step(name, visit, self._name, self._pilot.screen, kind, at_once)

    def _kind(self, button: str) -> str:
        if self._shown:
            return self._change(button)
        if self._match and self._match.played != self._played:
            return "action"
        stays = self._name == self._pilot.screen == "menu"  # though it may have had files read
        if self._pilot.app.screen is not self._screen and not stays:
            return self._change(button)
        if (
            stays
            and button not in BUTTONS[:2]
            and self._pilot.app.screen.catalogue is not self._catalogue
        ):
            return "screen"
        if button in BUTTONS[:4] and self._match:
            return "caption" if self._captioned else "cursor"
        if button in BUTTONS[:2]:
            return "list"
        if self._cursor and self._screen.cursor is not self._cursor:  # a puzzle's note has closed
            return "back"
        return "pick" if self._held is not None and self._screen.cursor.source != self._held else ""

    def _change(self, button: str) -> str:
        old, new, asked = self._name, self._pilot.screen, self._asked * (button == "a")
        if new in _GAMES:
            if old != "pause" or asked == "restart":
                return "start"
            return asked if asked in ("undo", "hint") else "back"
        if new == "pause" and old in _GAMES:
            return "pause"
        return "help" if new == "help" else "screen"

    def _goes_on_alone(self, kind: str, made: set[str]) -> bool:
        """Say whether the new screen thinks, or holds a banner, before it waits for a press."""
        if made & {"CheckFiles", "Demo", "Offer", "Sketching", "Studying"}:
            return True
        if kind != "start" or self._pilot.screen == "solving":
            return False
        table = self._pilot.app.profile.table
        return self._name != "menu" and self._name != "resume" and bool(table.rematches)

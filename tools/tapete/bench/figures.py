"""From the stand-in's logs to figures with budgets."""

import math
import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine.game import new_game
from engine.opponents import LEVELS
from tapete.bench import tour
from tapete.bench.effort import presses_per_turn
from tapete.bench.long_games import long_games
from tapete.bench.runner import Log, StandIn, StandInError
from tapete.games import BUILTINS, load_rules

HEAP_KIB = 160
LAPS = 20

_HEAP_STEP_KIB = 2
_MOST_REPEATS = 7
_FIRST_TIME = {"C": 1, "T": 3}  # where the times start in these lines of a log
_THINKING_SECONDS = dict(zip(LEVELS, (0.3, 1, 3)))


@dataclass(frozen=True)
class Figure:
    """A figure with no budget is for information. `where` names the worst case."""

    name: str
    value: float
    unit: str
    budget: float | None
    where: str = ""

    @property
    def over(self) -> bool:
        return self.budget is not None and self.value > self.budget


@contextmanager
def open_bench() -> Iterator["Bench"]:
    with tempfile.TemporaryDirectory() as folder:
        yield Bench(StandIn(Path(folder)))


class Bench:
    def __init__(self, stand_in: StandIn) -> None:
        self.stand_in = stand_in
        self._laps: dict[int, Log | None] = {}  # by heap; None where it ran out

    @cached_property
    def plan(self) -> tour.Tour:
        return tour.plan()

    def run_laps(self, laps: int, heap_kib: int) -> tuple[Log, bytes]:
        script = tour.encode([step.name for step in self.plan.steps(laps)])
        return self.stand_in.application(script, heap_kib, tour.SETTINGS)

    def least_heap(self) -> list[Figure]:
        """Go down from the budget until the laps fail; or, if they fail there, up."""
        heap = HEAP_KIB
        while not self._passes(heap, _HEAP_STEP_KIB * 4):
            heap += _HEAP_STEP_KIB * 4
        while heap <= HEAP_KIB and self._passes(heap - _HEAP_STEP_KIB, -_HEAP_STEP_KIB):
            heap -= _HEAP_STEP_KIB
        log = self._laps[max(heap, HEAP_KIB)]
        assert log
        return [Figure(f"least heap for {LAPS} laps", heap, "KiB", HEAP_KIB), *self.lap_memory(log)]

    def lap_memory(self, log: Log) -> list[Figure]:
        first, *later = (int(line[1]) for line in log if line[0] == "L")
        growth = max(later) - first
        idle: dict[str, list[int]] = defaultdict(list)
        for step, lines in self._by_step(log):
            idle[step.screen] += [int(line[1]) for line in lines if line[0] == "I"]
        # Once a second the menu lists the variants, and that frame is not an idle one.
        menu = sorted(idle.pop("menu"))
        seconds = len(menu) // tour.FRAMES_A_SECOND
        looks = menu[-seconds:]
        most = max(max(sizes, default=0) for sizes in [menu[:-seconds], *idle.values()])
        return [
            Figure("growth of the live heap after the first lap", max(0, growth), "B", 0),
            Figure("allocated by an idle frame", most, "B", 0),
            Figure("garbage of the menu's look at the drive", max(looks), "B", None),
        ]

    def simulated(self) -> list[Figure]:
        position = max(len(new_game(load_rules(game)).cells) for game in BUILTINS.ids)
        return [
            Figure("a position", position, "B", 256),
            Figure("depth of Python calls", self.plan.deepest, "calls", 20),
            Figure("pixels redrawn for a cursor step", self.plan.most_pixels, "px", 160 * 128 // 4),
        ]

    def effort(self) -> list[Figure]:
        presses = [(presses_per_turn(game), game) for game in BUILTINS.ids]
        mean = sum(count for count, _ in presses) / len(presses)
        return [
            Figure("presses in a turn, over all games", round(mean, 1), "presses", None),
            _worst("the same in the slowest game", presses, "presses", None),
        ]

    def engine_memory(self, logs: dict[str, Log]) -> list[Figure]:
        def worst(letter: str) -> tuple[int, str]:
            return max((int(x[1]), game) for game in logs for x in logs[game] if x[0] == letter)

        kept, game = worst("H")
        return [
            Figure("heap kept by the engine and hard", round(kept / 1024, 1), "KiB", 40, game),
            Figure("allocated by listing and applying", worst("A")[0], "B", 0),
        ]

    def probe(self, game: str, thoughts: int) -> Log:
        return self.stand_in.engine(load_rules(game), thoughts, HEAP_KIB)

    def engine(self) -> list[Figure]:
        logs = {game: _best(self.probe, game, 100) for game in BUILTINS.ids}
        figures, slices = self.engine_memory(logs), []
        for level, budget in _THINKING_SECONDS.items():
            seconds, positions, total = [], 0, 0.0
            for game, log in logs.items():
                thoughts = [line for line in log if line[:2] == ["T", level]]
                times = [[_device_ms(log, part) for part in line[3:]] for line in thoughts]
                seconds.append((_percentile_99([sum(parts) / 1000 for parts in times]), game))
                slices.append((max(map(max, times)), game))
                positions += sum(int(line[2]) for line in thoughts)
                total += sum(map(sum, times)) / 1000
            figures.append(
                _worst(f"an action of {level}, 99th percentile", seconds, "device s", budget)
            )
            rate = round(positions / total)
            figures.append(Figure(f"positions rated by {level}", rate, "per device s", None))
        return [*figures, _worst("longest slice of thinking", slices, "device ms", 50)]

    def presses(self) -> list[Figure]:
        log = _best(lambda: self.run_laps(1, self._working_heap())[0])
        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for step, lines in self._by_step(log):
            if step.kind and any(line[0] == "R" for line in lines):
                times[step.kind][step.game or step.screen].append(_answer_ms(log, lines))

        def worst(name: str, kind: str, budget: int) -> Figure:
            cases = [(_percentile_99(each), where) for where, each in times[kind].items()]
            return _worst(name + ", 99th percentile", cases, "device ms", budget)

        start = _device_ms(log, next(line[1] for line in log if line[0] == "W")) / 1000
        return [
            worst("cursor press to refresh", "cursor", 30),
            worst("the same in a menu", "list", 30),
            worst("confirming to the first frame", "confirm", 100),
            Figure("start to the menu", round(start, 2), "device s", 2),
        ]

    def long_games(self) -> list[Figure]:
        def run(save: bytes, presses: list[str]) -> Log:
            script = tour.encode(presses)
            return self.stand_in.application(script, self._working_heap(), {}, save)[0]

        resumes, undos = [], []
        for (save, presses), name in zip(long_games(), ["999 turns", *BUILTINS.ids]):
            log = _best(run, save, presses)
            waits = [index for index, line in enumerate(log) if line[0] == "W"]
            resumes.append((_device_ms(log, log[waits[1]][1]) / 1000, name))
            undos.append((_answer_ms(log, log[waits[-2] :]) / 1000, name))
        return [
            _worst("start to a resumed long game", resumes, "device s", 3),
            _worst("undo in that game", undos, "device s", 0.5),
        ]

    def _working_heap(self) -> int:
        return max([HEAP_KIB] + [heap for heap, log in self._laps.items() if log])

    def _passes(self, heap: int, next_step: int) -> bool:
        """Try the laps in `heap`, and on any other cores in the heaps that would be tried next."""

        def attempt(size: int) -> None:
            try:
                self._laps[size] = self.run_laps(LAPS, size)[0]
            except StandInError as error:
                if "MemoryError" not in str(error):
                    raise
                self._laps[size] = None

        if heap not in self._laps:
            assert self.plan
            step = -_HEAP_STEP_KIB if heap == HEAP_KIB else next_step
            cores = min(4, os.cpu_count() or 1)
            with ThreadPoolExecutor(cores) as pool:
                list(pool.map(attempt, [heap + step * index for index in range(cores)]))
        return self._laps[heap] is not None

    def _by_step(self, log: Log) -> Iterator[tuple[tour.Step, Log]]:
        """Give each step of the tour with what was logged from it to the next wait."""
        waits = [index for index, line in enumerate(log) if line[0] == "W"]
        for step, start, end in zip(self.plan.steps(LAPS), waits, waits[1:]):
            yield step, log[start:end]


def _best(run: Callable[..., Log], *arguments: object) -> Log:
    """Repeat a run, and give a log in which each stretch of time is the shortest of its repeats.

    Runs go one at a time, as two would slow each other. Noise only ever adds.
    Repeats go on until each long stretch has come out alike twice.
    """
    first = run(*arguments)
    samples = [_stretches(first), _stretches(run(*arguments))]
    long = int(first[0][1]) // 50  # 20 device ms
    while len(samples) < _MOST_REPEATS:
        samples.append(_stretches(run(*arguments)))
        pairs = (sorted(each)[:2] for each in zip(*samples, strict=True))
        if all(least < long or second < 1.3 * least for least, second in pairs):
            break
    shortest, clock, best = map(min, zip(*samples)), 0, []
    for line in first:
        if line[0] in "PRW":
            clock += next(shortest)
            line = [line[0], str(clock)]
        elif line[0] in "CT":
            kept = _FIRST_TIME[line[0]]
            line = line[:kept] + [str(next(shortest)) for _ in line[kept:]]
        best.append(line)
    return best


def _stretches(log: Log) -> list[int]:
    """Give every length of time in a log, in microseconds."""
    stretches, before = [], 0
    for line in log:
        if line[0] in "PRW":
            stretches.append(int(line[1]) - before)
            before = int(line[1])
        elif line[0] in "CT":
            stretches += map(int, line[_FIRST_TIME[line[0]] :])
    return stretches


def _device_ms(log: Log, microseconds: str | int) -> float:
    return 1000 * int(microseconds) / int(log[0][1])


def _answer_ms(log: Log, lines: Log) -> float:
    """Give the time from the press among `lines` to the refresh that follows it."""
    pressed, refreshed = (next(int(x[1]) for x in lines if x[0] == letter) for letter in "PR")
    return _device_ms(log, refreshed - pressed)


def _percentile_99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def _worst(name: str, cases: list[tuple[float, str]], unit: str, budget: float | None) -> Figure:
    value, where = max(cases)
    return Figure(name, round(value, 2 if unit == "device s" else 1), unit, budget, where)

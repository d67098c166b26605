"""Laps on the stand-in: whether they fit its heap, leave anything behind or allocate while idle."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tapete.lab.bench import budgets, lap
from tapete.lab.bench.figure import Figure
from tapete.lab.bench.plan import LARGE, Plan, Step
from tapete.lab.bench.runner import IDLE, Log, ShortageError, StandIn

LAPS = 5

_AMPLE_KIB = 400
_FRAMES_A_SECOND = 200  # while idle


def one_lap(stand_in: StandIn, plan: Plan, usb: bool) -> list[Figure]:
    """Run it as a PicoPad. On USB, which saves to `nvm`, it is in Spanish and has no power cut."""
    name = "320x240 on USB" if usb else "320x240"
    steps = [step for step in plan.steps if not (usb and step.visit == lap.POWER_CUT)]
    settings = plan.settings | ({"TAPETE_LANG": "es"} if usb else {})
    return _run(name, stand_in, steps, settings, LARGE, usb)[1]


def many_laps(stand_in: StandIn, plan: Plan) -> list[Figure]:
    """Run the plan of `plan.two_laps` as a PyBadge, repeating its second lap."""
    again = plan.steps[plan.second_lap :]
    steps = _idling(plan.steps + again * (LAPS - 2))
    log, found = _run("160x128", stand_in, steps, plan.settings, "pybadge", False)
    if not log:
        return found
    ends = [int(line[1]) for line in log if line[0] == "L"][1::2]
    growth = max(0, max(ends[2:]) - max(ends[:2]))
    name = "growth of the live heap after the second lap"
    return [*found, Figure(name, growth, "B", budgets.LAP_GROWTH), *_idle(steps, log)]


def matched_kib(stand_in: StandIn, plan: Plan, report: dict[str, Any]) -> int:
    """Give the heap that is as tight as the one in an emulator's report of the same lap.

    At its fullest, each then has as many bytes free for every byte that Tapete holds.
    """
    names = [step.name for step in plan.steps]
    log, _ = stand_in.application(names, _AMPLE_KIB, plan.settings, board=LARGE)
    fakes, most, usable = _fullest(log)
    free = (most - fakes) * report["leastFree"] / report["mostLive"]
    return int(_AMPLE_KIB * (most + free) / usable)  # the collector's tables take the rest


def _run(
    name: str, stand_in: StandIn, steps: list[Step], settings: dict[str, str], board: str, usb: bool
) -> tuple[Log, list[Figure]]:
    names, heap = [step.name for step in steps], budgets.STAND_IN_KIB
    heap += budgets.PYBADGE_MORE_KIB * (board != LARGE)
    title = f"{name}: shortages and reloads in {heap} KiB"
    try:
        log, _ = stand_in.application(names, heap, settings, board=board, usb=usb)
    except ShortageError as shortage:
        return [], [Figure(title, 1, "", 0, f"{steps[shortage.step].where}: {shortage.cause}")]
    _, most, usable = _fullest(log)
    return log, [Figure(title, 0, "", 0), Figure("  least free", usable - most, "B", None)]


def _fullest(log: Log) -> tuple[int, int, int]:
    fakes, most, usable = map(max, zip(*(map(int, line[1:]) for line in log if line[0] == "M")))
    return fakes, most, usable


def _idling(steps: list[Step]) -> list[Step]:
    """Idle in place of the first shot of each kind."""
    shots = [index for index, step in enumerate(steps) if step.name.startswith(lap.SHOT)]
    firsts = {(steps[index].screen, steps[index].name): index for index in shots[::-1]}.values()
    return [replace(it, name=IDLE) if index in firsts else it for index, it in enumerate(steps)]


def _idle(steps: list[Step], log: Log) -> list[Figure]:
    sizes: dict[str, list[int]] = defaultdict(list)
    for step, lines in _by_step(steps, log):
        sizes[step.screen] += [int(line[1]) for line in lines if line[0] == "I"]
    # Once a second the menu lists the variants, and that frame is not an idle one.
    menu = sorted(sizes["menu"])
    sizes["menu"] = menu[: -(len(menu) // _FRAMES_A_SECOND)]
    most, screen = max((max(each), screen) for screen, each in sizes.items() if each)
    return [
        Figure("allocated by an idle frame", most, "B", budgets.IDLE_FRAME, screen * bool(most)),
        Figure("garbage of the menu's look at the drive", menu[-1], "B", None),
    ]


def _by_step(steps: list[Step], log: Log) -> Iterator[tuple[Step, Log]]:
    """Give each step with what was logged from it to the next."""
    stops = [index for index, line in enumerate(log) if line[0] == "W"]
    for step, start, end in zip(steps, stops, stops[1:]):
        yield step, log[start:end]

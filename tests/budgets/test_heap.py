"""The bench's memory figures repeat exactly, so they are tests. Its times are not."""

import random
from types import SimpleNamespace

import pytest

from handheld.saves import format as savefile
from handheld.saves.progress import Progress
from handheld_support import BUTTONS, handheld, position, run
from standin_support import micropython
from tapete.games import BUILTINS
from tapete.lab.bench import budgets, heap, lap, plan, thinking
from tapete.lab.bench.budgets import STAND_IN_KIB
from tapete.lab.bench.figure import Figure
from tapete.lab.bench.runner import IDLE, installed

ENGLISH = {"TAPETE_LANG": "en"}


@pytest.fixture(scope="module")
def stand_in():
    micropython()
    with installed() as opened:
        yield opened


def over(figures):
    return [figure for figure in figures if figure.over]


def test_a_figure_is_over_only_above_its_budget():
    assert [Figure("", value, "", 1).over for value in (1, 1.1)] == [False, True]


@pytest.mark.slow
def test_the_heap_does_not_grow_from_lap_to_lap_and_idle_frames_allocate_nothing(stand_in):
    assert not over(heap.many_laps(stand_in, plan.two_laps()))


@pytest.mark.slow
def test_the_lap_fits_a_picopad_s_heap_and_ends_in_the_same_save_as_its_source(stand_in, tmp_path):
    planned, found = plan.whole_lap(), []
    names = [step.name for step in planned.steps]
    _, compiled = stand_in.application(names, STAND_IN_KIB, planned.settings, board=plan.LARGE)
    for name, save in (("stand-in", compiled), ("simulator", planned.last_save)):
        machine = handheld(tmp_path / name)
        (tmp_path / name / savefile.PATH[1:]).write_bytes(save)
        saved = run(machine).app.profile
        found.append((position(machine), saved.settings, saved.progress, saved.table.to_saved()))
    assert found[0] == found[1]
    assert any(Progress(saved, game).results(2, False) for game in BUILTINS.ids)


@pytest.mark.slow
def test_the_lap_fits_it_on_usb_too(stand_in):
    assert not over(heap.one_lap(stand_in, plan.whole_lap(), usb=True))


@pytest.mark.xdist_group("bench")  # where the lap is planned
def test_a_heap_that_is_too_small_fails_the_lap(stand_in, monkeypatch):
    monkeypatch.setattr(budgets, "STAND_IN_KIB", STAND_IN_KIB * 3 // 4)
    (figure,) = over(heap.one_lap(stand_in, plan.whole_lap(), usb=False))
    assert "shortages and reloads" in figure.name


def test_a_matched_heap_has_the_emulator_s_share_free():
    def application(steps, heap_kib, settings, board):
        return [["M", "10240", str(110 * 1024), str(heap_kib * 1000)]], b""

    report = {"leastFree": 12_000, "mostLive": 120_000}
    kib = heap.matched_kib(SimpleNamespace(application=application), plan.Plan({}), report)
    assert kib == (110 + 10) * 1024 // 1000


@pytest.mark.slow
def test_the_engine_s_heap_and_allocations(stand_in):
    logs = {game: thinking.probe(stand_in, game, 1) for game in BUILTINS.ids}
    assert not over(thinking.memory(logs))


def test_thinking_counts_at_its_shortest_and_in_device_seconds():
    def log(second, *slices):
        return [["C", second], *(["T", level, "7", *slices] for level in budgets.THINKING)]

    best = thinking.shortest(log("1000", "900", "51"), log("2000", "40", "300"))
    assert best == log("1000", "40", "51")
    assert [(it.name, it.value) for it in over(thinking.times({"game": best}))] == [
        ("longest slice of thinking", 51)
    ]


@pytest.mark.parametrize(("repeats", "missed"), [(["900", "40"], False), (["51"] * 9, True)])
def test_slow_thinking_is_timed_again_until_it_is_sure(repeats, missed):
    def log(part):
        return [["C", "1000"], *(["T", level, "7", part] for level in budgets.THINKING)]

    left = list(map(log, repeats))
    noisy = SimpleNamespace(engine=lambda *arguments: left.pop(0))
    best = thinking.settled(noisy, "juego-04", log("900"))
    assert (bool(over(thinking.times({"game": best}))), left) == (missed, [])


@pytest.mark.parametrize(
    ("name", "count"),
    [("z{:03}.txt", 600), ("z{:03}" + "long " * 40 + ".txt", 130), ("{}.jpg", 300)],
)
def test_the_menu_s_memory_does_not_grow_with_the_folder(stand_in, name, count):
    def live(count):
        text = b"based_on = 4\nabout = " + b"words " * 500
        files = {"variants/" + name.format(index): text for index in range(count)}
        steps = ["up"] * 9 + [IDLE] + ["left"] * 3 + [lap.HEAP, "a"]
        log, _ = stand_in.application(steps, STAND_IN_KIB, ENGLISH, more=files)
        return next(int(line[1]) for line in log if line[0] == "L")

    assert live(count) - live(70) < 4000  # a stray word may keep the last file that was read


@pytest.mark.parametrize("seed", range(2))
def test_random_presses_neither_crash_the_compiled_application_nor_exhaust_its_heap(stand_in, seed):
    presses = random.Random(seed).choices(BUTTONS, (3, 4, 2, 2, 6, 2, 1, 1), k=800)
    files = {
        "variants/bad.txt": b"based_on = 44",
        "variants/wide.txt": "name = ñ漢\nbased_on = 7\nboard = 16x4".encode("utf-16"),
    }
    log, _ = stand_in.application(presses, STAND_IN_KIB, {}, more=files)
    assert sum(line[0] == "P" for line in log) == len(presses)

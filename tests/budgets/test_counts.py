"""The work behind each kind of press is counted exactly, so a slowdown fails a test."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from tapete import cli
from tapete.build.image import rewritten_sources
from tapete.lab.bench import counts, depth, plan, rebudget
from tapete.simulator.meter import Meter
from tapete.simulator.scratch import scratch_pybadge


@pytest.mark.slow
@pytest.mark.parametrize("size", counts.BOARDS)
def test_no_press_of_the_lap_does_more_than_its_budget(size):
    run = partial(counts.figures, size, plan.whole_lap(), rewritten_sources())
    figures = depth.with_depth(run) if size == "160x128" else run()
    assert [figure for figure in figures if figure.over] == []


def test_the_meter_counts_what_a_change_of_screen_takes():
    def presses():
        for button in ("start", "down"):
            answers.append(meter.begin())
            sent.append(machine.display.pixels_sent)
            yield button

    answers, sent = [], []
    with scratch_pybadge({"TAPETE_LANG": "en"}) as machine:
        machine.program = rewritten_sources()
        meter = Meter(machine)
        plan.perform(machine, presses())
    change, step = (answer.last for answer in answers)
    assert change["sent"] == sent[1] - sent[0] >= 160 * 128
    assert min(change["painted"], change["code"], change["areas"], change["collections"]) > 0
    assert (step["code"], step["collections"]) == (0, 0)


@pytest.mark.xdist_group("bench")  # where the lap is planned
def test_setting_the_budgets_again_changes_only_the_counts(tmp_path, monkeypatch):
    before, after, copy = {}, {}, Path(shutil.copy(rebudget.PATH, tmp_path))
    rows = {"pause": [(1000, ""), (9, "")]}
    monkeypatch.setattr(rebudget, "PATH", copy)
    monkeypatch.setattr(rebudget, "side_by_side", lambda jobs: [rows] * len(jobs))
    exec(copy.read_bytes(), before)
    assert cli.main(["bench", "--set-budgets"]) == 0
    exec(copy.read_bytes(), after)
    assert after == before | {"COUNTS": {size: {"pause": (1100, 9)} for size in counts.BOARDS}}

"""The lap is complete and repeats, and an emulator's report of it is read rightly."""

import ast
import json
import random

import pytest

from handheld import overlays
from handheld_support import handheld, run
from tapete import DEVICE, UserError, cli
from tapete.games import BUILTINS
from tapete.lab.bench import lap, plan, rebudget, report
from tapete.simulator.models import BUTTONS
from tapete.simulator.warden import allowed_mixes

pytestmark = pytest.mark.xdist_group("bench")  # so that the lap is planned once


def all_screens():
    bases = {
        node.name: {ast.unparse(base) for base in node.bases}
        for path in (DEVICE / "lib/handheld").rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    }
    screens = {"Screen"}
    while more := {name for name in bases if bases[name] & screens} - screens:
        screens |= more
    return screens


def test_the_lap_misses_only_the_screens_that_it_cannot_reach():
    assert all_screens() - plan.whole_lap().screens == set(lap.UNREACHED)


def test_the_lap_holds_every_mix_of_overlays_but_that_of_a_start_in_a_named_game():
    held = plan.whole_lap().mixes
    unmeasured = {mix for mix in allowed_mixes() if not any(mix & it == mix for it in held)}
    reading = overlays.RECOVERING | overlays.READER
    assert unmeasured == {reading | overlays.CLAUSES, reading | overlays.DEALER}


def test_every_game_is_played_with_every_aid():
    steps = plan.whole_lap().steps
    for game in [*BUILTINS.ids, *BUILTINS.shelf_ids(), lap.EXAMPLE.removesuffix(".txt")]:
        kinds = {step.kind for step in steps if step.visit == game}
        assert kinds >= {"start", "cursor", "action", "undo", "hint", "help", "back"}, game


def test_the_lap_is_the_same_on_the_largest_screen():
    def presses(lap):  # their kinds differ, as only a small screen has notes to lift
        return [(it.name, it.visit, it.screen, it.onward) for it in lap.steps]

    assert presses(plan.whole_lap(1, plan.LARGE)) == presses(plan.whole_lap())


@pytest.mark.parametrize(("seed", "alike"), [(10**39, True), (None, False)])
def test_with_a_seed_every_deal_repeats(seed, alike, tmp_path):
    def deals(name):
        def script(pilot):
            for _ in range(3):
                seeds.append(pilot.app.profile.table.seed)
                yield from pilot.pause("restart")

        machine, seeds = handheld(tmp_path / name, game="juego-04", seed=seed), []
        machine.urandom = random.Random(name).randbytes
        run(machine, script)
        return seeds

    one, other = deals("one"), deals("other")
    assert [a == b for a, b in zip(one, other)] == [alike] * 3
    assert len(set(one)) == 3
    assert (one[0] == seed) == alike


def emulated(pixels=160 * 128, **changes):
    """A report in which every press takes 1 ms to its first burst, and 2 ms in all."""
    results = [{"step": "boot", "drawn": 4000}]
    for step in plan.whole_lap().steps:
        if step.name in (*BUTTONS, lap.RESET, lap.HEAP):
            result = {"step": step.name, "first": 1, "drawn": 2, "pixels": pixels, "live": 80_000}
            results.append(result | changes.get(step.kind or step.visit, {}))
    clean = {"fault": None, "tracebacks": [], "reloads": 0, "allocationFailures": {"caught": 0}}
    return clean | {"steps": results, "leastFree": 9000}


def over(found):
    return [it.name for it in report.figures(found, plan.whole_lap().steps) if it.over]


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({}, []),
        ({"pause": {"drawn": 151}}, ["opening the pause menu, worst"]),
        ({"pause": {"drawn": 450}, "pixels": 320 * 240}, []),
        ({"cursor": {"drawn": 21}}, ["a step of the cursor, median"]),
        ({"caption": {"drawn": 999}, "action": {"drawn": 999}}, []),
        ({"action": {"first": 151}}, ["an action, to its first frame, worst"]),
        (
            {"damas": {"live": 82_001}},
            ["  its growth, as the menu opens", "  its growth, on its first game"],
        ),
    ],
)
def test_a_report_is_held_to_the_budgets(changes, names):
    assert over(emulated(**changes)) == names


def test_a_reload_is_over_budget():
    assert over(emulated() | {"reloads": 1}) == ["reloads"]


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({}, 0, "opening the help"),
        ({"fault": "step 9: stuck"}, 1, "not finished: step 9"),
        ({"steps": [{"step": "boot"}, {"step": "a"}]}, 1, "other presses"),
        ({"steps": 7}, 1, "is not an emulator's report"),
    ],
)
def test_the_command_reads_a_report(changes, status, words, tmp_path, capsys):
    (tmp_path / "report.json").write_text(json.dumps(emulated() | changes))
    assert cli.main(["bench", "--report", str(tmp_path / "report.json")]) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("pixels", "reloads", "words"), [(160 * 128, 0, "at 320x240"), (320 * 240, 1, "short of")]
)
def test_no_heap_is_matched_to_the_wrong_report(pixels, reloads, words):
    with pytest.raises(UserError, match=words):
        rebudget.set_heap(emulated(pixels) | {"reloads": reloads}, plan.whole_lap())


def test_the_command_prints_the_steps_and_no_two_frames_share_a_name(capsys):
    assert cli.main(["bench", "--lap"]) == 0
    words = capsys.readouterr().out.split()
    shots = [word for word in words if word.startswith("shot:") and word.endswith(".png")]
    assert len(set(shots)) == len(shots) > 100
    assert {word for word in set(words) - set(shots) if not word.isdigit()} == {
        *BUTTONS,
        "heap",
        "reset",
    }

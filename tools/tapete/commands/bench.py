"""`tapete bench`: memory and speed, against their budgets."""

import argparse
import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

from tapete import UserError
from tapete.lab import standin
from tapete.lab.bench import rebudget, report
from tapete.lab.bench.figure import Figure
from tapete.lab.bench.measure import all_figures
from tapete.lab.bench.plan import LARGE, whole_lap
from tapete.tables import Row, table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--lap", action="store_true", help="print the lap's steps, for an emulator")
    what.add_argument("--report", type=Path, metavar="FILE", help="judge an emulator's run of it")
    parser.add_argument(
        "--set-budgets",
        action="store_true",
        help="set the counts' budgets from this build; with --report, the stand-in's heap too",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the lap's TAPETE_SEED")


def run(arguments: argparse.Namespace) -> int:
    if arguments.lap:
        for _, steps in groupby(whole_lap(arguments.seed).steps, lambda step: step.visit):
            print(*(step.word for step in steps))
        return 0
    if arguments.report:
        emulated, figures = _read(arguments.report, arguments.seed)
        if arguments.set_budgets:
            rebudget.set_heap(emulated, whole_lap(arguments.seed))
    if arguments.set_budgets:
        rebudget.set_counts()
        print(f"Wrote {rebudget.PATH}.")
        return 0
    if arguments.report:
        return _show(figures, "an emulator", arguments.json)
    standin.interpreter()  # if it cannot be had, say so before the long work
    return _show(all_figures(), "the simulator and MicroPython", arguments.json)


def _read(path: Path, seed: int) -> tuple[dict[str, Any], list[Figure]]:
    data, steps = path.read_bytes(), whole_lap(seed).steps
    try:
        emulated = json.loads(data)
        if report.is_large(emulated, steps):
            steps = whole_lap(seed, LARGE).steps
        return emulated, report.figures(emulated, steps)
    except (ValueError, LookupError, TypeError) as error:
        raise UserError(f"{path} is not an emulator's report.") from error


def _show(figures: list[Figure], source: str, as_json: bool) -> int:
    if as_json:
        budgeted = [asdict(figure) for figure in figures if figure.budget is not None]
        others = [asdict(figure) for figure in figures if figure.budget is None]
        print(json.dumps({"figures": budgeted, "information": others}, indent=1))
    else:
        print(table(map(_row, figures), "<><<<", gap=1, least=(47, 7, 12, 11, 1)))
        print(f"From {source}, and not from a board.")
    return 1 if any(figure.over for figure in figures) else 0


def _row(figure: Figure) -> Row:
    budget = "" if figure.budget is None else f"{'OVER' if figure.over else 'of'} {figure.budget:g}"
    return figure.name, f"{figure.value:g}", figure.unit, budget, figure.where

"""`tapete check`: read variant files as the handheld does, and test-play them."""

import argparse
import sys
from pathlib import Path

from engine import variant
from engine.variant.keys import Keys
from handheld.library.variant_files import variant_name
from tapete import UserError, games
from tapete.doubts import print_doubts
from tapete.games import BUILTINS, LANGUAGES
from tapete.lab import trial
from tapete.names import legible
from tapete.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a variant file")
    parser.add_argument(
        "--lang", choices=LANGUAGES, default="en", help="the language of faults and warnings"
    )


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for file in arguments.files:
        try:
            _check(file, arguments.lang)
        except UserError as error:
            print(error, file=sys.stderr)
            status = 1
        sys.stdout.flush()  # keeps the files in order where both streams go to one place
    return status


def _check(file: str, language: str) -> None:
    shown, words = legible(file), Words("check", language)
    if games.names_a_file(file):
        content = games.read_file(Path(file))
        rules = games.rules_in(content, Path(file), language)
        _print_rules(shown, rules, variant.parent_of(content, BUILTINS))
        print_doubts(shown, content, rules, language)
        if not variant_name(Path(file).name):
            print(f"{shown}: warning: {words['unlisted']}")
    else:
        rules = games.load_rules(file, language=language)
        _print_rules(shown, rules, rules["based_on"])
    sys.stdout.flush()  # the games may take a while
    tried = trial.try_out(rules, words)
    print(
        f"  # {len(tried.turns)} games at level {trial.LEVEL}: "
        f"wins by seat {', '.join(map(str, tried.wins))}; draws {tried.draws}; "
        f"usually {tried.usual_turns} turns"
    )
    for warning in trial.warnings(tried, words):
        print(f"{shown}: warning: {warning}")


def _print_rules(shown: str, rules: dict[str, str], parent: str) -> None:
    """Print them as a file that is the same game, and mark what differs from the `parent`."""
    print(f"{shown}: ok")
    changed = variant.changes(rules, BUILTINS, parent)
    for key in (*games.shown_texts(rules), "based_on", *Keys(rules["family"]).names()):
        if key in rules:
            mark = "  # changed" if key in changed else ""
            print(f"  {key} = {games.written(rules[key])}{mark}")

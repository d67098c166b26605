"""`tapete referee`: one JSON object a line on standard input, and one a line back."""

import argparse
import json
import sys

from tapete.referee import Referee


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Try {"new": "juego-04", "seed": 7} and then {"play": "d4"}.'


def run(arguments: argparse.Namespace) -> int:
    referee = Referee()
    # As bytes, so that a line which is not UTF-8 is one more error to answer.
    for line in sys.stdin.buffer:
        print(json.dumps(referee.answer(line)), flush=True)
    return 0

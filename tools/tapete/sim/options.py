"""The flags that `tapete sim` and the strength table share."""

import argparse


def add_series_arguments(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument(
        "--games", type=positive, default=games, metavar="N", help=f"how many (default: {games})"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="chooses the games (default: 0)"
    )
    parser.add_argument(
        "--jobs",
        type=positive,
        metavar="N",
        help="the most cores to use, which changes no result (default: all)",
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)

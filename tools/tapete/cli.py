"""The `tapete` command. Only the subcommand that is asked for is imported."""

import argparse
import importlib
import io
import os
import sys
from importlib.metadata import version

from tapete import UserError

COMMANDS = {
    "play": "play on a simulated handheld, or in the terminal (the default)",
    "list": "list the games",
    "rules": "print how to play a game",
    "check": "read variant files and test-play them",
    "flash": "install or upgrade Tapete on a CIRCUITPY drive",
    "bundle": "write the handheld's files as a zip",
    "sim": "play computers against each other",
    "bench": "measure memory and speed on MicroPython",
    "print": "make the paper set as a PDF",
    "referee": "play by JSON lines on standard input",
}


def parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    parser = argparse.ArgumentParser(prog="tapete", description="A pocket games table.")
    if "--version" in words:
        parser.add_argument("--version", action="version", version=version("tapete"))
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            command = importlib.import_module(f"tapete.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal has ñ or ♠
    arguments = parse(sys.argv[1:] if words is None else words)
    try:
        status: int = arguments.run(arguments)
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has gone, as `head` does; keep the flush at exit from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status

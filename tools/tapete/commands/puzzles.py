"""`tapete puzzles`: list the puzzles, or mine a new file of them."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from engine.variant.folding import find_id
from handheld.library import puzzle_book
from handheld.library.variant_files import variant_name
from tapete import ASSETS, UserError, files
from tapete.games import BUILTINS, load_rules, names_a_file, shelf_id
from tapete.lab.puzzles import book
from tapete.names import legible
from tapete.tables import table
from tapete.words import texts_in

_MOST_GAMES = 400  # played for each game's puzzles
_BESIDE = Path()  # in place of a file to write: the one beside the game's


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="only this game's: an id or a file")
    parser.add_argument("--json", action="store_true", help="print each puzzle as a line of JSON")
    parser.add_argument(
        "--mine",
        type=Path,
        nargs="?",
        const=_BESIDE,
        metavar="OUT",
        help="mine new puzzles, write them, and list those; a file's go beside it by default",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the games mined")


def run(arguments: argparse.Namespace) -> int:
    game, out, rules = arguments.game, arguments.mine, None
    if out and variant_name(out.name):
        raise UserError(f"{legible(out)} is a game's file. Run: tapete puzzles FILE --mine")
    if game is not None and names_a_file(game):
        rules = load_rules(game)
        games = {legible(game): _of_file(Path(game), rules, arguments.seed, out)}
    else:
        games = _of_ids(game, arguments.seed, out)
    puzzles = {label: list(book.described(label, it, rules)) for label, it in games.items()}
    if arguments.json:
        for puzzle in chain(*puzzles.values()):
            print(json.dumps(puzzle))
    else:
        print(_summary(puzzles, rules))
    return 0


def _of_file(path: Path, rules: book.Rules, seed: int, out: Path | None) -> list[bytes]:
    beside = path.with_name((variant_name(path.name) or path.stem) + puzzle_book.ENDING)
    if out is None:
        records = puzzle_book.own_records(str(beside), rules) if beside.is_file() else []
        if not records:
            why = "is damaged, or is for other rules" if beside.is_file() else "is not there"
            raise UserError(f"{legible(beside)} {why}. Add --mine to make it.")
        return records
    from tapete.lab.puzzles.plan import mined

    out = beside if out is _BESIDE else out
    files.check_writable(out)
    records = _mining(legible(path), lambda: mined(rules, seed, _MOST_GAMES))
    files.write(out, book.bind({puzzle_book.seal(rules, records): records}))
    print(f"Wrote {legible(out)}. Copy it to variants/, beside the game.", file=sys.stderr)
    return records


def _of_ids(game: str | None, seed: int, out: Path | None) -> dict[str, list[bytes]]:
    games = book.read(ASSETS)
    wanted = (
        list(games) if game is None else [find_id(legible(game), BUILTINS.ids) or shelf_id(game)]
    )
    if not (wanted[0] in games or (wanted[0] and out)):
        raise UserError(f"'{legible(game or '')}' has no puzzles. These do: {', '.join(games)}")
    if out is None:
        return {it: games[it] for it in wanted}
    if out is _BESIDE:
        raise UserError("Name a file after --mine. Only a game's own file has a place beside it.")
    from tapete.lab.puzzles.plan import chapter

    files.check_writable(out)
    games = {it: _mining(it, partial(chapter, it, seed, _MOST_GAMES)) for it in wanted}
    files.write(out, book.bind(games))
    return games


def _mining(label: str, mine: Callable[[], list[bytes]]) -> list[bytes]:
    print(f"Mining {label}", file=sys.stderr, flush=True)
    try:
        return mine()
    except UserError as why:
        raise UserError(f"'{label}' has no puzzles: {why}.") from None


def _summary(puzzles: dict[str, list[dict[str, Any]]], rules: book.Rules | None) -> str:
    texts = texts_in()
    rows = {
        f"{label}  {texts.title(rules or load_rules(label))}": Counter(it["grade"] for it in own)
        for label, own in puzzles.items()
    }
    rows["In all"] = sum(rows.values(), Counter())
    lines = [
        (label, *(it[grade] for grade in book.GRADES), it.total()) for label, it in rows.items()
    ]
    return table([("", *book.GRADES, "all"), *lines], "<>>>>>", least=[6] * 6)

"""`tapete print`: the paper set."""

import argparse
import sys
from pathlib import Path

from handheld.families.registry import presenter_of
from tapete import UserError, files
from tapete.games import LANGUAGES, load_rules
from tapete.names import legible
from tapete.paper import PAPERS, make_pdf
from tapete.paper.fonts import unprintable
from tapete.paper.pages import PARTS
from tapete.words import DEFAULT_LANGUAGE, Words, texts_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", metavar="OUT.pdf", type=Path, help="the file to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument(
        "--lang", choices=LANGUAGES, default=DEFAULT_LANGUAGE, help="default: %(default)s"
    )
    parser.add_argument(
        "--game", metavar="GAME", help="only this game's rule sheet, start diagram and board"
    )
    parser.add_argument("--low-ink", action="store_true", help="draw the board in outline")
    parser.add_argument(
        "--pages", metavar="LIST", help=f"numbers, as in 1,7-10, or parts: {', '.join(PARTS)}"
    )


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    if output.suffix.lower() != ".pdf":  # `tapete print my-game.ini` must not replace that file
        raise UserError(f"{legible(output)}: the name must end in .pdf, as in tapete.pdf")
    game, language, pages = arguments.game, arguments.lang, arguments.pages
    rules = None if game is None else load_rules(game, language=language)
    files.write(output, make_pdf(arguments.paper, language, rules, arguments.low_ink, pages))
    advice = "Print it at 100%." if rules or pages else "Its first page says how to print it."
    print(f"Wrote {legible(output)}. {advice}")
    if rules:
        _warn_of_letters(legible(game), rules, language)
    return 0


def _warn_of_letters(game: str, rules: dict[str, str], language: str) -> None:
    texts = texts_in(language)
    if lacking := unprintable(texts.title(rules) + presenter_of(texts, rules).leaflet().about()):
        message = Words("check", language)["unprintable"].format(" ".join(lacking))
        print(f"{game}: warning: {message}", file=sys.stderr)

"""`tapete rules`: what the handheld's "how to play" says."""

import argparse
import shutil
import textwrap
from pathlib import Path

from handheld.families.registry import presenter_of
from tapete.doubts import print_doubts
from tapete.games import LANGUAGES, load_rules, names_a_file, read_file, rules_in
from tapete.names import legible
from tapete.start_diagram import print_start
from tapete.words import texts_in

_WIDEST = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id or a variant file")
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="default: en")


def run(arguments: argparse.Namespace) -> int:
    game, language = arguments.game, arguments.lang
    if names_a_file(game):
        content = read_file(Path(game))
        rules = rules_in(content, Path(game), language)
        _print_rules(rules, language)
        print_doubts(legible(game), content, rules, language)
    else:
        _print_rules(load_rules(game, language=language), language)
    return 0


def _print_rules(rules: dict[str, str], language: str) -> None:
    texts = texts_in(language)
    base_name = texts.say(rules["based_on"] + ".name")
    manual = presenter_of(texts, rules).manual()
    changes = manual.differences()
    captions = [caption for _, caption in manual.steps() if caption]

    print(texts.title(rules))
    print(presenter_of(texts, rules).leaflet().about())
    _section(texts.say("keys.heading-changes", base_name), [f"- {change}" for change in changes])
    steps = [f"{number}. {caption}" for number, caption in enumerate(captions, 1)]
    _section(texts.say("keys.heading-steps", texts.title(rules)), steps)
    print_start(texts, rules, _width())
    _section(texts.say("keys.heading-details"), [f"- {text}" for text in manual.details()])


def _section(heading: str, items: list[str]) -> None:
    if items:
        print(f"\n{heading}")
    for item in items:
        indent = " " * (item.index(" ") + 1)
        print(textwrap.fill(item, _width(), subsequent_indent=indent, break_on_hyphens=False))


def _width() -> int:
    return max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))

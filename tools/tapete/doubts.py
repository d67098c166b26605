"""The warnings about a file that loads, which `check`, `rules` and the page's editor all show."""

from engine.variant.lines import entries
from engine.variant.never import never
from engine.variant.warnings import warnings
from handheld.families.registry import presenter_of
from handheld.library.opening import explain, filled
from tapete.games import BUILTINS
from tapete.words import Words, texts_in


def doubts(content: bytes, rules: dict[str, str], language: str) -> list[tuple[int, str]]:
    """Give each with its line: what may be misread, can never apply, or is too large."""
    texts, words = texts_in(language), Words("check", language)
    found = [(it.line, explain(texts, it)) for it in warnings(content, BUILTINS, rules)]
    found += [
        (it.line, filled(texts, words[it.code], it)) for it in never(content, BUILTINS, rules)
    ]
    if boards := presenter_of(texts, rules).leaflet().too_large_for():
        found.append((next(entries(content))[0], texts.say("menu.too-large", boards)))
    return sorted(found, key=lambda doubt: doubt[0])


def print_doubts(file: str, content: bytes, rules: dict[str, str], language: str) -> None:
    for line, message in doubts(content, rules, language):
        print(f"{file}:{line}: warning: {message}")

"""What the editor shows of a variant's text: its faults, its rules in words and its start."""

import base64
import re
from functools import cache
from pathlib import Path
from typing import Any

from engine import variant
from engine.variant.decoding import decode
from engine.variant.keys import Keys
from engine.variant.lines import plain_text
from engine.variant.spelling import squash
from handheld.families import manual
from handheld.families.registry import presenter_of
from handheld.library.opening import explain
from tapete import ASSETS, UserError
from tapete.doubts import doubts
from tapete.games import BUILTINS, shown_texts, written
from tapete.simulator.scratch import scratch_pybadge
from tapete.simulator.script import play_script
from tapete.words import Words, texts_in

_SHEET = "desktop/sheet"  # the built-ins that the libre language can write
_SAMPLES = (_SHEET, "shelf", "examples")


def encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # JavaScript's text may hold half of a pair


def rules_of(text: str, language: str) -> dict[str, str]:
    """Give a text's rules, or raise `UserError` with its faults."""
    try:
        return variant.read(encoded(text), BUILTINS)
    except variant.VariantError as error:
        raise UserError(_listed(error, language)) from None


def as_file(rules: dict[str, str]) -> str:
    """Give a text that reads as these rules."""
    stated = {key: rules[key] for key in ("based_on", "players") if key in rules}
    return _lines(shown_texts(rules) | stated | variant.changes(rules, BUILTINS))


def starters(language: str) -> list[dict[str, str]]:
    """Give each game to start from. A built-in comes with its keys, ready to be changed."""
    texts, words, found = texts_in(language), Words("web", language), []
    for game in BUILTINS.ids:
        rules = variant.builtin(game, BUILTINS)
        name = texts.title(rules)
        keys = {key: rules[key] for key in Keys(rules["family"]).names() if rules.get(key)}
        head = _lines({"name": words["my-game"].format(name), "based_on": game})
        found.append({"name": name, "text": f"{head}\n{_lines(keys)}"})
    for folder in _SAMPLES:
        for content, rules in _samples(folder):
            name = texts.title(rules)
            name = words["in-libre"].format(name) if folder == _SHEET else name
            own = {"name": name, "about": presenter_of(texts, rules).leaflet().about()}
            found.append({"name": name, "text": _with_texts(content.decode(), own)})
    return found


def _with_texts(text: str, own: dict[str, str]) -> str:
    """Put one name and one description for those of each language, so that an edit shows.

    Its `howto` goes too, as a change to the rules would make that untrue.
    """
    first, *rest = re.split(r"(?m)^(?:name|about|howto)\w* = .*\n", text)
    return first + _lines(own) + "".join(rest)


@cache
def _samples(folder: str) -> list[tuple[bytes, dict[str, str]]]:
    """Give each variant file in a folder of the assets, and its rules."""
    paths = sorted((ASSETS / folder).glob("*.txt"))
    return [(content, variant.read(content, BUILTINS)) for content in map(Path.read_bytes, paths)]


def examine(text: str, language: str) -> dict[str, Any]:
    texts = texts_in(language)
    try:
        rules = variant.read(encoded(text), BUILTINS)
    except variant.VariantError as error:
        faults = [(it.line, explain(texts, it)) for it in error.faults]
        return {"faults": _marks(faults, "error"), "file": "variant.txt", "game": None}
    name = texts.title(rules)
    is_variant = rules["based_on"] in BUILTINS.ids
    game = {
        "name": name,
        "about": presenter_of(texts, rules).leaflet().about(),
        "changes": manual.changed(texts, variant.changes(rules, BUILTINS)) if is_variant else [],
        "rules": presenter_of(texts, rules).manual().details(),
        "pixels": _start(text, language),
    }
    marks = _marks(doubts(encoded(text), rules, language), "warning")
    return {"faults": marks, "file": _file_name(name), "game": game}


def read_file(content: str, language: str) -> str:
    """Give the text of a file in any encoding that the handheld reads, even if it has faults."""
    try:
        data = plain_text(base64.b64decode(content), comments=True)
    except variant.VariantError as error:  # too big, or not text
        raise UserError(_listed(error, language)) from None
    return "".join(decode(line) + "\n" for line in data.splitlines()).removeprefix("\ufeff")


def _marks(remarks: list[tuple[int, str]], severity: str) -> list[dict[str, Any]]:
    return [{"line": line, "message": message, "severity": severity} for line, message in remarks]


def _start(text: str, language: str) -> bytes:
    """Give the handheld's own picture of the first turn."""
    settings = {"TAPETE_GAME": "/game.txt", "TAPETE_SEED": "1", "TAPETE_LANG": language}
    with scratch_pybadge(settings) as machine:
        machine.drive.files["/game.txt"] = encoded(text)
        play_script(machine, ())
        return machine.display.frame.tobytes()


def _file_name(name: str) -> str:
    words = (re.sub(rb"[^a-z0-9]", b"", squash(word)).decode() for word in name.split())
    return ("-".join(filter(None, words)) or "variant") + ".txt"


def _listed(error: variant.VariantError, language: str) -> str:
    texts = texts_in(language)
    return "\n".join(
        f"{texts.say('menu.line', it.line)} {explain(texts, it)}" for it in error.faults
    )


def _lines(values: dict[str, str]) -> str:
    return "".join(f"{key} = {written(value)}\n" for key, value in values.items())

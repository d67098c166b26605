"""Reads a file that a player has chosen, and puts its faults in words."""

from __future__ import annotations

from engine import variant
from handheld.builtins import Builtins
from handheld.library.variant_files import BUGS, FOLDER, doubts_about, read_file, report, rules_in
from handheld.texts import unpacked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.texts import Texts


_PLAIN = "en"  # the language in which a clean file is written


def open_game(texts: Texts, entry: str) -> tuple[Rules | None, str]:
    """Give its rules if it can be played, and its faults or warnings in words, one to a line."""
    try:
        return _opened(texts, entry)
    except BUGS as bug:
        report(bug)
        return None, texts.say("faults.bug", repr(bug)[:60])


def _opened(texts: Texts, entry: str) -> tuple[Rules | None, str]:
    builtins, rules = Builtins(texts.assets), None
    try:
        data = read_file(FOLDER + "/" + entry)
        rules = rules_in(data, entry, builtins)
        remarks = doubts_about(texts, data, builtins, rules)
    except variant.VariantError as error:
        remarks = error.faults
    except OSError:
        return None, texts.say("menu.unreadable")
    lines = [texts.say("menu.line", it.line) + " " + explain(texts, it) for it in remarks]
    return rules, "\n".join(lines)


def explain(texts: Texts, fault: variant.Fault) -> str:
    """Say what is wrong and what to write instead."""
    words = texts.find("faults." + fault.code) or texts.find("libre-faults." + fault.code)
    return filled(texts, words, fault)


def filled(texts: Texts, words: str, fault: variant.Fault) -> str:
    """Put a fault's values in their places."""
    values = [
        ", ".join(spelt(texts, it, fault.family) for it in value)
        if isinstance(value, list)
        else value
        for value in fault.values
    ]
    return words.format(*values)


def spelt(texts: Texts, clause: str, family: str) -> str:
    """Give a key, a word or a clause as a file in the reader's language has it."""
    if texts.language == _PLAIN:
        return clause
    folder = texts.assets + "/text/" + texts.language + "/"
    words = []
    for word in clause.split():
        try:
            own = family and unpacked(folder + family + "-spellings.txt", word)
        except OSError:  # a family need have no spellings of its own
            own = ""
        words.append((own or unpacked(folder + "spellings.txt", word) or word).split(",")[0])
    return " ".join(words)

"""The tutorial's steps, and the reference's tables."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

from engine.libre.reading import clauses as libre_clauses
from engine.match import Match
from engine.variant.keys import Keys
from engine.variant.vocabulary import Vocabulary
from tapete import DEVICE
from tapete.cli import main
from tapete.games import BUILTINS, load_rules

TUTORIAL = (DEVICE / "docs/inventors/your-game.md").read_text("utf-8")
REFERENCE, _, SPANISH = (
    (DEVICE / "docs/inventors/libre.md").read_text("utf-8").partition("## In Spanish")
)
LISTS = [getattr(libre_clauses, name) for name in dir(libre_clauses) if re.match("[A-Z]+$", name)]
WORDS = " ".join(LISTS).split()


def test_each_step_of_the_tutorial_plays_or_prints_what_the_page_shows(
    tmp_path, monkeypatch, capsys
):
    """A step's lines replace those of the same key, and the others are added."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "81")
    found = re.findall(r"```(ini|console)\n(.*?)```", TUTORIAL, re.DOTALL)
    lines, played = {}, 0
    for (kind, text), (_, following) in zip(found, [*found[1:], ("", "")]):
        if kind == "console":
            command, shown = textwrap.dedent(text).split("\n", 1)
            main(command.split()[2:])
            printed = "".join(capsys.readouterr())
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
            continue
        lines |= {line.split()[0]: line for line in text.splitlines()}
        Path("mine.txt").write_text("\n".join(lines.values()), "utf-8")
        if "mine.txt:" not in following:  # the one step that shows a mistake
            match = Match(load_rules("mine.txt"), 0)
            while match.legal_count():
                match.play(match.legal[match.played % match.legal_count()])
            played += 1
    assert played == 6


@pytest.mark.parametrize(("key", "default"), Keys("libre").defaults().items())
def test_the_reference_gives_each_key_with_its_default(key, default):
    if default:
        assert re.search(rf"^\|[^|]*`{key}`[^|]*\| `{default}` \|", REFERENCE, re.MULTILINE)
    else:
        assert f"`{key}`" in REFERENCE or re.fullmatch("rank_[2-7]", key)


def test_the_reference_gives_every_word_and_its_true_spanish():
    assert [word for word in WORDS if not re.search(f"`{word}( [NV])?`", REFERENCE)] == []
    rows = "\n".join(re.findall(r"^\|.*", SPANISH.partition("\n## ")[0], re.MULTILINE))
    spellings = dict(re.findall(r"`(\S+)` ([^,|]+)", rows))
    assert set(WORDS) <= set(spellings)
    vocabulary = Vocabulary(BUILTINS, "libre")
    assert [word for word in spellings if not vocabulary.meaning(spellings[word], [word])] == []

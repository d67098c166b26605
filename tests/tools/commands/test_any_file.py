"""Whatever is done to a file's keys, it is refused in words, or all that is made of it works."""

import random

import pytest

from engine import variant
from engine.match import Match
from engine.variant import house
from handheld.families.registry import presenter_of
from handheld.library.opening import explain
from libre_support import accepted_files
from tapete.cli import main
from tapete.doubts import doubts
from tapete.games import BUILTINS, SHELF, load_rules
from tapete.lab import trial
from tapete.words import texts_in
from variant_mixes import accepted_variants

TEXTS = {"name": "Mine", "about": "Short", "name_es": "Mío", "about_en": "Brief"}


def spoilt(rules):
    """Yield files with each key in turn emptied, dropped, repeated, or both stated and emptied."""
    lines = {key: f"{key} = {value}" for key, value in rules.items()}
    for key, line in lines.items():
        empty = f"{key} ="
        for change in ([empty], [], [line, line], [line, empty], [empty, empty]):
            yield "\n".join((lines | {key: "\n".join(change)}).values())


@pytest.mark.parametrize("game", [*BUILTINS.ids, *SHELF[2:7:2], "apuro"])
def test_any_key_may_be_emptied_repeated_or_dropped(game):
    texts, seen, faults = texts_in("es"), [], []
    whole = variant.builtin(game, BUILTINS) | TEXTS
    for text in spoilt(whole | {"seats": variant.builtin(whole["based_on"], BUILTINS)["seats"]}):
        try:
            rules = variant.read(text.encode(), BUILTINS)
        except variant.VariantError as error:
            faults += error.faults
            continue
        if rules not in seen:
            seen.append(rules)
            presenter = presenter_of(texts, rules)
            assert all(
                [texts.title(rules), presenter.leaflet().about(), presenter.leaflet().thumbnail()]
            ), text
            assert all([presenter.manual().details(), house.keys(rules)]), text
            assert Match(rules, 0).legal_count(), text
            assert all(said for _, said in doubts(text.encode(), rules, "es")), text
    assert all(fault.line >= 1 and explain(texts, fault) for fault in faults)
    assert min(len(seen), len(faults)) > len(TEXTS)


def test_the_rules_that_check_prints_read_back_the_same(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(trial, "try_out", lambda *_: trial.Trial([5, 5], 0, [9] * 10))
    chance, file, copy = random.Random(1), tmp_path / "a.txt", tmp_path / "b.txt"
    longest = "based_on = hex\npile = 2\nmove = " + "1-7 hop ahead side back slant again, " * 8
    texts = [text for text, _ in [*accepted_files(3, 40), *accepted_variants(3, 40)]]
    for text in [longest, *texts, *(f"based_on = {game}" for game in SHELF)]:
        pieces = chance.choices(["a", " ", "#", ";", '"', "'", "“", "=", "none", "..."], k=5)
        file.write_text(f"{text}\nname_en ={''.join(pieces)}", "utf-8")
        assert main(["check", str(file)]) == 0
        printed = capsys.readouterr().out.splitlines()
        copy.write_text("\n".join(line for line in printed if line[0] == " "), "utf-8")
        assert load_rules(str(copy)) == load_rules(str(file)), pieces

"""Every teaching text fits the smallest screen, in every language."""

import itertools

import pytest

from handheld.families import manual
from handheld.families.registry import presenter_of
from handheld.texts import Texts
from manual_support import captions_of, manual_of
from tapete import ASSETS
from tapete.games import BUILTINS, load_rules
from text_fit import fits
from variant_mixes import accepted_variants

LANGUAGES = sorted(folder.name for folder in (ASSETS / "text").iterdir())
TOPICS = [*BUILTINS.ids, "manual", "keys", "captions"]
LONGEST_VALUES = {
    "players": ["8"],
    "board": ["16x4"],
    "values": ["1-8"],
    "layout": ["", "1R . 2G / 3B"],
    "layout_2": ["", "1R . 2G / 3B"],
    "capture": ["suit-and-value", "suit", "value", "any", "none"],
    "steps": ["forward", "any"],
    "jumps": ["yes", "no", "straight", "single", "leap"],
    **{key: ["yes", "no"] for key in ("redeal", "reply", "shield", "landing", "debt", "sweep")},
    "stuck": ["pass", "lose"],
    "extra": ["0", "3"],
    "unwon": ["draw", "score"],
    "split": ["first", "nobody"],
    "meddle": ["after", "before", "instead"],
    "count": ["cards", "runs"],
    "opener": ["next", "buyer"],
    "goal": ["exit", "king", "cross"],
    "combinations": ["suit", "value", "sequence", "suit, value, sequence"],
    "combination_length": ["8"],
    "line": ["8"],
    "numbers": ["ranks", "8 7 6 5 4 3 2 1 1 2 3 4 5 6 7 8"],
    "discard": ["last-resort", "optional"],
    "turn_limit": ["1000"],
    "quiet_limit": ["1000"],
    "purse": ["999"],
    "ante": ["999"],
    "all_blank": ["thrower", "everyone", "nothing"],
    "exempt": ["cards", "holders"],
}


@pytest.fixture(params=LANGUAGES)
def texts(request):
    return Texts(str(ASSETS), request.param)


def test_names_and_captions_fit(texts):
    boxes = []
    for game in BUILTINS.ids:
        boxes += [(texts.find(f"{game}.name"), 86, 1), (texts.find(f"{game}.about"), 50, 2)]
        boxes += [(caption, 103, 3) for caption in captions_of(texts, load_rules(game))]
    assert [box for box in boxes if not fits(*box)] == []


def test_captions_fit_whatever_the_keys():
    boxes, languages = set(), [Texts(str(ASSETS), language) for language in LANGUAGES]
    for _, rules in accepted_variants(5, 1200):
        rules.pop("about", None)
        for texts in languages:
            boxes |= {(caption, 103, 3) for caption in captions_of(texts, rules)}
            boxes.add((presenter_of(texts, rules).leaflet().about(), 50, 2))
    assert [box for box in boxes if not fits(*box)] == []


def test_details_fit_a_page_whatever_the_keys(texts):
    paragraphs = set()
    for game in BUILTINS.ids:
        rules = load_rules(game)
        keys = [key for key in LONGEST_VALUES if key in rules]
        # Five rounds give each key each of its values.
        for values in itertools.islice(
            zip(*(itertools.cycle(LONGEST_VALUES[key]) for key in keys)), 5
        ):
            paragraphs.update(manual_of(texts, rules | dict(zip(keys, values))).details())
    assert [text for text in paragraphs if not fits(text, 150, 8)] == []


def test_every_key_of_a_game_is_tried():
    keys = {key for game in BUILTINS.ids for key in load_rules(game)}
    assert keys - {"based_on", "family", "seats", "name", "about"} == set(LONGEST_VALUES)


@pytest.mark.parametrize("key", LONGEST_VALUES)
def test_each_value_has_a_row_and_a_sentence_of_its_own(texts, key):
    values = LONGEST_VALUES[key]
    rows = {manual.setting(texts, key, value) for value in values}
    sentences = {text for value in values for text in manual.changed(texts, {key: value})}
    assert len(rows) == len(sentences) == len(values)
    assert all(label and fits(f"{label}  {value}", 140, 1) for label, value in rows)
    assert all(fits(sentence, 150, 8) for sentence in sentences)


def test_the_files_are_small():
    clusters = {
        (language, topic): -(-(ASSETS / "text" / language / f"{topic}.txt").stat().st_size // 1024)
        for language in LANGUAGES
        for topic in TOPICS
    }
    larger = {"manual": 6, "keys": 3, "captions": 3}
    assert [file for file, size in clusters.items() if size > larger.get(file[1], 2)] == []
    assert sum(clusters.values()) <= 34 * len(LANGUAGES)

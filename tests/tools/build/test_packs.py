"""The handheld reads from a drive's packs just what the source's files say."""

import random
import re
from itertools import filterfalse

import pytest

from drive_support import add
from engine import variant
from handheld.builtins import Builtins
from handheld.texts import Texts, lookup
from tapete import ASSETS, UserError
from tapete.build.generated import generated_files
from tapete.build.image import asset_files
from tapete.build.packs import with_packs
from tapete.games import BUILTINS, LANGUAGES, SHELF


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return add(tmp_path_factory.mktemp("drive"), asset_files()) / "assets"


def entries(content):
    lines = [line for line in content.decode().split("\n") if not line.startswith("#")]
    return [line.partition(" = ")[::2] for line in lines if " = " in line]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_as_it_was_written(installed, language):
    texts, source = Texts(str(installed), language), Texts(str(ASSETS), language)
    paths = [it for it in (ASSETS / "text" / language).glob("*.txt") if "spellings" not in it.name]
    names = [f"{path.stem}.{key}" for path in paths for key, _ in entries(path.read_bytes())]
    assert len(names) > 500
    for name in names:
        assert texts.find(name) == source.find(name)
        assert texts.find(name + "-unheard-of") == ""
    assert texts.languages() == LANGUAGES


def test_scenes_and_the_shelf(installed):
    for name, content in [
        ("scenes.txt", (ASSETS / "scenes.txt").read_bytes()),
        ("ready-rules.txt", generated_files()["assets/ready-rules.txt"]),
    ]:
        for key, text in entries(content):
            assert lookup(str(installed / name), key) == text
    builtins = Builtins(str(installed))
    assert builtins.shelf_ids() == SHELF
    for game in SHELF:
        for key in ("name_es", "name_en", "about_es", "about_en"):
            assert lookup(builtins.shelf_path(game), key) == lookup(BUILTINS.shelf_path(game), key)


@pytest.mark.parametrize("game", SHELF)
def test_a_child_of_the_shelf_is_the_same_on_a_board(installed, game):
    data = f"based_on = {BUILTINS.shelf_names(game)[0]}".encode()
    rules = variant.read(data, Builtins(str(installed)))
    assert rules == variant.read(data, BUILTINS)
    assert "id" not in rules


def test_the_reader_gets_the_games_their_names_and_the_spellings(installed):
    builtins = Builtins(str(installed))
    assert builtins.ids == BUILTINS.ids
    for game in builtins.ids:
        assert entries(builtins.source(game)) == entries(BUILTINS.source(game))
        names = [
            [it for key, it in entries(b"".join(of.words(game))) if key == "name"]
            for of in (builtins, BUILTINS)
        ]
        assert names[0] == names[1]
    for topic in ("spellings", "libre-spellings", "dice-spellings"):
        kept, written = (b"".join(of.words(topic)).splitlines() for of in (builtins, BUILTINS))
        is_idle = re.compile(rb"|#.*|(\S+) = \1").fullmatch  # a comment, or a word as itself
        assert [*filterfalse(is_idle, kept)] == [*filterfalse(is_idle, written)]


@pytest.mark.parametrize(
    "letters", ["a", "ab ", "añ▶€ {}=#", "".join(map(chr, range(32, 900)))[::7]]
)
def test_texts_of_any_letters_and_length(tmp_path, letters):
    chance = random.Random(1)
    sizes = [0, 1, 2, 254, 255, 256, 700, 1500] * 3 + [9] * 400
    texts = {f"k{at}": "".join(chance.choices(letters, k=size)) for at, size in enumerate(sizes)}
    content = "# Any\n" + "".join(f"{key} = {text}\n" for key, text in texts.items())
    add(tmp_path, with_packs({"assets/text/xx/any.txt": content.encode()}))
    assert not (tmp_path / "assets/text/xx/any.txt").exists()
    packed = Texts(str(tmp_path / "assets"), "xx")
    assert {key: packed.find("any." + key) for key in texts} == texts


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["plumless = a", "buckeroo = b"], "rename any.txt buckeroo or any.txt plumless"),
        ([f"k{at} = a" for at in range(12_000)], "too many words"),
    ],
)
def test_what_a_pack_cannot_hold_is_refused(lines, words):
    with pytest.raises(UserError, match=words):
        with_packs({"assets/text/xx/any.txt": "\n".join(["# Any", *lines]).encode()})

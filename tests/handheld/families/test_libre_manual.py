"""A libre game's rules in words: true to its keys, in every language, and each on a page."""

import re

import pytest

from engine.cards import named
from engine.libre.reading import clauses as libre_clauses
from handheld.families.libre.manual import LibreManual
from handheld.families.registry import presenter_of
from handheld.texts import Texts
from libre_support import NAMES, accepted_files, described, sample
from manual_support import manual_of, start
from tapete import ASSETS
from tapete.games import LANGUAGES, load_rules
from text_fit import entries, fits

ENGLISH = Texts(str(ASSETS), "en")
LONGEST = described(
    move_2="1-7 count ahead slant side back taking, 1-7 hop ahead diagonal side back taking onward",
    effect="clear flanked 14",
    score="fewest files",
    points=", ".join(f"{name} 255" for name in libre_clauses.HANDS.split()),
)
RARE = [
    LONGEST,
    described("* ! . / . . . / . ! *", pile="deck", hand="secret", place="cover", capture="none"),
    described(pile="deck", place="cover", capture="suit", effect="take touching"),
    described(pile=4, dice="1-6 1-4 0-2", turn="roll, move", move="thrown any"),
    described(
        pile=4, dice="1-6", turn="roll, usual", track="a1-h1", place="track", move="track out"
    ),
    described("(1R) (2r)", turn="reveal", lose="lost down"),
]


class StrictTexts(Texts):
    """Fails on a fragment that is missing, and notes those that are used."""

    used = None

    def find(self, name):
        self.used.add(name)
        return super().find(name) or pytest.fail(name)


@pytest.fixture(params=LANGUAGES)
def texts(request):
    strict = StrictTexts(str(ASSETS), request.param)
    strict.used = set()
    return strict


def test_every_mix_is_told_in_pages_that_fit(texts):
    pages = set()
    for rules in [*RARE, *map(sample, NAMES), *(rules for _, rules in accepted_files(7, 250))]:
        pages.update(manual_of(texts, rules).details())
    assert [page for page in pages if not fits(page, 150, 8)] == []
    assert [page for page in pages if set(page) & set("{}@%[|]") or page[-1] != "."] == []
    written = {"libre." + key for key in entries(texts.language, "libre")}
    told_elsewhere = {"libre.name", "libre.about", "libre.fixed", "libre.start-legend"}
    assert {key for key in written - texts.used if ".aim-" not in key} == told_elsewhere


def test_every_aim_has_a_line_of_its_own_that_fits_the_menu(texts):
    numbers = {"line": " 4", "taken": " 12", "left": " 1", "lost": " 8", "out": " 10"}
    conditions = [word + numbers.get(word, "") for word in libre_clauses.CONDITIONS.split()]
    scores = [
        first + word for first in ("", "fewest ") for word in libre_clauses.SCORES.split()[1:]
    ]
    aims = [{key: it} for key in ("win", "lose") for it in conditions]
    aims += [{"score": score} for score in scores] + [{"win": "none", "win_2": "reach"}]
    aims += [{key: "reach", "target": "a1"} for key in ("win", "lose")]
    aims += [{key: "lost down", "rank_1": "(1R)"} for key in ("win", "lose")]
    lines = {presenter_of(texts, described(pile=1, points="pair 1", **aim)).about() for aim in aims}
    assert len(lines) == len(aims)
    assert [line for line in lines if not fits(line, 50, 2)] == []


@pytest.mark.parametrize(
    ("name", "language", "sentence"),
    [
        (
            "draughts",
            "en",
            "A crowned piece jumps over an enemy and takes it, diagonally. "
            "If it can, it must then jump again.",
        ),
        ("draughts", "es", "Una ficha que llega a la última fila se corona, y el turno acaba."),
        (
            "draughts",
            "en",
            "Turns in a row with nothing placed or taken: 60 at most. The count starts again if "
            "a piece that cannot retreat advances or a piece is crowned. "
            "Turns in the game: 1000 at most.",
        ),
        ("fox-and-hounds", "en", "As Light, you win if you play a piece onto the far row."),
        ("fox-and-hounds", "en", "You lose if it is your turn and you cannot play."),
        (
            "hex",
            "en",
            "As Dark, you win if your pieces join the first and last columns in one chain.",
        ),
        (
            "reversi",
            "en",
            "On your turn, place a piece on an empty square. It must flip something.",
        ),
        ("vecinos", "es", "Una carta solo puede voltear a una rival de valor igual o menor."),
        (
            "pegs",
            "en",
            "You score a point for each of your pieces on the board. The lower, the better.",
        ),
    ],
)
def test_a_sample_is_told_its_own_rules(name, language, sentence):
    assert sentence in manual_of(Texts(str(ASSETS), language), sample(name)).details()


def test_a_shared_pile_s_cards_are_never_told_as_a_seat_s(texts):
    owned = {
        "en": r"\b(your(s| (?!turn|jumps))|enem|light|dark)",
        "es": r"\b(tus? (?!turno|saltos)|tuya\b|rival|claras|oscuras)",
    }
    shared = [rules for _, rules in accepted_files(7, 250) if rules["pile"] == "shared"]
    pages = {page for rules in shared for page in manual_of(texts, rules).details()}
    pages |= {presenter_of(texts, rules).about() for rules in shared}
    assert len(shared) > 10
    told = {it for page in pages for it in page.split(". ") if "triangle" not in it}
    assert [it for it in told if re.search(owned[texts.language], it.lower())] == []


def test_ur_is_told_as_a_person_would():
    pages = " ".join(manual_of(ENGLISH, load_rules("ur")).details())
    for sentence in (
        "There are 4 dice, which show from 0 to 1. The throw is their sum.",
        "As Dark, your track runs through d3-a3, a2-h2, h3, g3, in that order.",
        "On your turn, throw the dice, then place a piece or move one.",
        "To leave the board, it needs the exact throw to one past the end.",
        "A piece that is taken goes back under its owner's pile.",
    ):
        assert sentence in pages


def test_the_authors_own_line_comes_first():
    assert presenter_of(ENGLISH, sample("hex", about="Mine")).about() == "Mine"


def test_a_refusal_repeats_only_what_applies_to_that_card():
    rules = described(pile=2, place="drop", move="2 3 slide side, 5 fly empty", move_2="none")
    words = LibreManual(ENGLISH, rules)
    assert words.for_card(0, named("3G"), False) == [
        "A piece of value 2 or 3 slides any distance over empty squares, sideways.",
        "It may end on an enemy, and take it.",
    ]
    assert words.for_card(0, named("1R"), True)[1:] == ["The square below must not be empty."]
    fixed = [words.for_card(0, named("1R"), False), words.for_card(1, named("3g"), False)]
    assert fixed == [["That piece never moves."]] * 2


def test_the_scene_is_the_real_start():
    assert start(described("* ? 5g / - . O / X ? *", pile="deck")) == "h % 5g / _ . 1r / 1R # H"
    assert start(described("? 2r / 2R ?", pile=1, effect="promote 2")) == "p q / Q P"
    assert start(described("! (2R) / (2r) !", pile="deck")) == "f F / f F"


def test_house_rules_have_labels(texts):
    assert all(Texts.find(texts, "keys." + key) for key in ("must", "must-yes", "neighbours"))

"""A libre game's rules in words: true to its keys, in every language, and each on a page."""

import re

import pytest

from engine.cards import named
from engine.libre.reading import clauses as libre_clauses
from engine.libre.rules.facts import has_backs, has_deck
from handheld.families.libre.manual import LibreManual
from handheld.families.registry import presenter_of
from handheld.texts import Texts
from libre_support import NAMES, accepted_files, described, sample
from manual_support import manual_of, start
from tapete import ASSETS
from tapete.games import LANGUAGES, SHELF, load_rules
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
    described("X 2R", players=1, move="fly", pieces="2 king", lose="lost 2, line 3, reach"),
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
    for rules in [*RARE, *map(sample, NAMES), *map(load_rules, SHELF)]:
        pages.update(manual_of(texts, rules).details(on_screen=True))
    for _, rules in accepted_files(7, 250):
        pages.update(manual_of(texts, rules).details(on_screen=True))
    assert [page for page in pages if not fits(page, 150, 8)] == []
    assert [page for page in pages if set(page) & set("{}@%[|]") or page[-1] != "."] == []
    written = {"libre." + key for key in entries(texts.language, "libre")}
    told_elsewhere = {"libre.name", "libre.about", "libre.fixed"}
    assert {
        key for key in written - texts.used if not re.search(r"\.(aim-(?!else)|short-)", key)
    } == told_elsewhere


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
    aims += [
        {key: it} for key in ("win", "lose") for it in ("left 0", "left 3", "out 1", "taken 1")
    ]
    lines = {
        presenter_of(texts, described(pile=1, points="pair 1", **aim)).leaflet().about()
        for aim in aims
    }
    assert len(lines) == len(aims)
    assert [line for line in lines if not fits(line, 50, 2)] == []


@pytest.mark.parametrize(
    ("name", "language", "sentence"),
    [
        ("draughts", "en", "A crowned piece moves one square diagonally. It also captures by"),
        ("draughts", "es", "Una ficha sin corona que llega a la última fila se corona."),
        ("draughts", "en", "60 turns in a row with no capture and no advance by a plain piece."),
        ("fox-and-hounds", "en", "As Light, you win if one of your pieces reaches the far row"),
        ("fox-and-hounds", "en", "As Dark, you win if your rival cannot play."),
        ("hex", "en", "As Dark, you win if a chain of your pieces joins the left and right edges."),
        ("hex", "en", "Of the diagonals, only those that rise to the right count."),
        ("reversi", "en", "place a piece on an empty square where it will flip something."),
        ("vecinos", "es", "Una carta solo puede voltear a una rival que no sea más alta."),
        ("pegs", "en", "Failing that, try to end with as few pieces on the board as you can."),
    ],
)
def test_a_sample_is_told_its_own_rules(name, language, sentence):
    assert sentence in told(sample(name), language)


def told(rules, language="en", on_screen=False):
    return " ".join(manual_of(Texts(str(ASSETS), language), rules).details(on_screen))


@pytest.mark.parametrize("game", [*SHELF, *map(str, (ASSETS / "desktop/sheet").iterdir())])
def test_our_own_games_start_with_the_goal_and_speak_of_what_they_have(game):
    rules = load_rules(game)
    has_cards = has_deck(rules) or has_backs(rules)
    assert re.match("(As Light, y|Y)ou win if|The aim is", told(rules))
    assert re.match("(Con las claras, g|G)anas si|Se trata de", told(rules, "es"))
    assert ("card" in told(rules), "carta" in told(rules, "es")) == (has_cards, has_cards)
    assert not re.search("Arrows|triangle|diamond|frame|1000|than 0", told(rules))


@pytest.mark.parametrize(
    ("pieces", "english", "spanish"),
    [
        ("1 amazon, 2 king", "An amazon moves", "Una amazona se mueve"),
        ("1 pawn, 2 king", "The king slides", "El rey se desliza"),
        ("1 pawn, 2 queen", "The queen slides", "La dama se desliza"),
        ("1 fox (owl / la lechuza), 2 king", "An owl moves", "Una lechuza se mueve"),
        ("1 fox (el poeta), 2 king", "A poeta moves", "Un poeta se mueve"),
        ("1 fox (cabra), 2 king", "A cabra moves", "Una cabra se mueve"),
    ],
)
def test_a_piece_is_told_by_its_name_with_the_right_article(pieces, english, spanish):
    rules = described("O O 2r / X X 2R", move="1 step any, 2 slide any", pieces=pieces)
    assert english in told(rules)
    assert spanish in told(rules, "es")


def test_only_a_screen_is_told_what_a_screen_shows():
    assert "Arrows show it on your turn." in told(load_rules("ur"), on_screen=True)


def test_no_aim_counts_down_to_nothing():
    assert (
        presenter_of(ENGLISH, described(pile=3, lose="left 0")).leaflet().about()
        == "Capture them all"
    )


def test_a_shared_pile_s_cards_are_never_told_as_a_seat_s(texts):
    owned = {
        "en": r"\b(your(s| (?!turn|jumps))|enem|light|dark)",
        "es": r"\b(tus? (?!turno|saltos)|tuya\b|rival|claras|oscuras)",
    }
    shared = [rules for _, rules in accepted_files(7, 250) if rules["pile"] == "shared"]
    pages = {page for rules in shared for page in manual_of(texts, rules).details()}
    pages |= {presenter_of(texts, rules).leaflet().about() for rules in shared}
    assert len(shared) > 10
    told = {it for page in pages for it in page.split(". ") if "triangle" not in it}
    assert [it for it in told if re.search(owned[texts.language], it.lower())] == []


def test_ur_is_told_as_a_person_would():
    pages = " ".join(manual_of(ENGLISH, load_rules("ur")).details())
    for sentence in (
        "There are 4 dice, which go from 0 to 1. The throw is their sum.",
        "As Dark, your track runs through d3-a3, a2-h2, h3 and g3, in that order.",
        "On your turn, throw the dice, then place a piece or move one.",
        "To leave the board, it needs the exact throw.",
        "A captured piece goes back under its owner's pile.",
    ):
        assert sentence in pages


def test_the_authors_own_line_comes_first():
    assert presenter_of(ENGLISH, sample("hex", about="Mine")).leaflet().about() == "Mine"


def test_a_refusal_repeats_only_what_applies_to_that_card():
    rules = described(pile=2, place="drop", move="2 3 slide side, 5 fly empty", move_2="none")
    words = LibreManual(ENGLISH, rules)
    assert words.for_card(0, named("3G"), False) == [
        "A piece of value 2 or 3 slides as far as you like sideways.",
        "Land on an enemy to capture it.",
    ]
    assert words.for_card(0, named("1R"), True) == ["On your turn, drop a piece into a column."]
    fixed = [words.for_card(0, named("1R"), False), words.for_card(1, named("3g"), False)]
    assert fixed == [["That piece never moves."]] * 2


def test_the_scene_is_the_real_start():
    assert start(described("* ? 5g / - . O / X ? *", pile="deck")) == "h % 5g / _ . 1r / 1R # H"
    assert start(described("? 2r / 2R ?", pile=1, effect="promote 2")) == "p q / Q P"
    assert start(described("! (2R) / (2r) !", pile="deck")) == "f F / f F"


def test_house_rules_have_labels(texts):
    assert all(Texts.find(texts, "keys." + key) for key in ("must", "must-yes", "neighbours"))

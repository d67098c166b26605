"""The paper set, checked on the pages as another library reads and renders them."""

import functools
from itertools import filterfalse, groupby, product
from pathlib import Path

import pygame
import pypdfium2
import pytest

from manual_support import captions_of, manual_of
from tapete import ASSETS
from tapete.cli import main
from tapete.games import BUILTINS, LANGUAGES, is_alternative, load_rules
from tapete.paper import board, decks, make_pdf
from tapete.paper.wording import Words

pytestmark = pytest.mark.xdist_group("paper")  # so that each edition is made once

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
PER_MM = 5  # pixels
POINTS_PER_MM = 72 / 25.4
FACES = {2: decks.LIGHT, 4: decks.DARK}  # by page, from 0
BOARD_PAGES = range(6, 10)
EDITIONS = list(product(SIZES, LANGUAGES))


@functools.cache
def document(paper, language="en"):
    return pypdfium2.PdfDocument(make_pdf(paper, language))


def render(page):
    bitmap = page.render(scale=PER_MM / POINTS_PER_MM, rev_byteorder=True)
    pixels, size = bytes(bitmap.buffer), (bitmap.width, bitmap.height)
    return pygame.image.frombytes(pixels, size, bitmap.mode, pitch=bitmap.stride)


def mask(picture, colour, tolerance=30):
    return pygame.mask.from_threshold(picture, colour, (tolerance,) * 3 + (255,))


def ink(picture):
    marked = mask(picture, "white")
    marked.invert()
    return marked


def bounds(marked):
    first, *rest = marked.get_bounding_rects()
    return first.unionall(rest)


def cuts(picture):
    """Read the cut marks: the x of those along the top, and the y of those down the left."""
    marked = ink(picture)
    box = bounds(marked)

    def middles(pixels):
        runs = [list(run) for on, run in groupby(enumerate(pixels), lambda at: at[1]) if on]
        return [run[0][0] + len(run) / 2 for run in runs]

    width, height = picture.get_size()
    return (
        middles(marked.get_at((x, box.top + PER_MM)) for x in range(width)),
        middles(marked.get_at((box.left + PER_MM, y)) for y in range(height)),
    )


def cells(picture):
    xs, ys = cuts(picture)
    return [
        pygame.Rect(left, top, right - left, bottom - top)
        for (left, right), (top, bottom) in product(zip(xs, xs[1:]), zip(ys, ys[1:]))
    ]


def text_in(page, cell):
    scale, top = POINTS_PER_MM / PER_MM, page.get_height()
    box = cell.left * scale, top - cell.bottom * scale, cell.right * scale, top - cell.top * scale
    return "".join(page.get_textpage().get_text_bounded(*box).split())


def text_of(pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


@pytest.mark.parametrize(("paper", "language"), EDITIONS)
def test_every_page_keeps_clear_of_the_printers_margin(paper, language):
    for page in document(paper, language):
        size = [side / POINTS_PER_MM for side in page.get_size()]
        assert size == pytest.approx(SIZES[paper], abs=0.1)
        picture = render(page)
        assert picture.get_rect().inflate(-12 * PER_MM, -12 * PER_MM).contains(bounds(ink(picture)))


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("number", FACES)
def test_the_cuts_free_each_card_of_a_deck_once(paper, number):
    page, deck = document(paper)[number], FACES[number]
    picture = render(page)
    found = []
    for cell in cells(picture):
        card = picture.subsurface(cell)
        assert mask(card, deck.ground).count() > cell.width * cell.height / 2
        inked = {suit: mask(card, colour) for suit, colour in zip(decks.SUITS, deck.inks)}
        suit = max(inked, key=lambda suit: inked[suit].count())
        value, again = text_in(page, cell)
        assert value == again
        # Beside its pips, a face has a border, two numerals and two small signs.
        blots = mask(card, deck.ground, 60)
        blots.invert()
        assert len(blots.connected_components(PER_MM**2)) == int(value) + 5
        found.append(value + suit)
    assert sorted(found) == sorted(value + suit for value, suit in product("12345678", "RGYB"))


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("number", FACES)
def test_backs_lie_behind_faces_and_are_all_alike(paper, number):
    faces, backs = (render(document(paper)[page]) for page in (number, number + 1))
    behind = pygame.transform.flip(backs, True, False)
    for face_cuts, back_cuts in zip(cuts(faces), cuts(behind), strict=True):
        assert back_cuts == pytest.approx(face_cuts, abs=0.3 * PER_MM)
    amounts = []
    for cell in cells(faces):
        design = mask(behind.subsurface(cell), FACES[number].ground)
        design.invert()
        middle = (cell.width / 2, cell.height / 2)
        assert bounds(design).center == pytest.approx(middle, abs=0.5 * PER_MM)
        amounts.append(design.count())
    assert len(amounts) == 32
    assert min(amounts) > 0.9 * max(amounts)


@pytest.mark.parametrize("paper", SIZES)
def test_the_dark_ground_runs_3_mm_past_the_outer_cuts(paper):
    for number in (4, 5):
        picture = render(document(paper)[number])
        first, *rest = cells(picture)
        ground = mask(picture, decks.DARK.ground, 4).connected_component()
        bled = first.unionall(rest).inflate(6 * PER_MM, 6 * PER_MM)
        assert tuple(bounds(ground)) == pytest.approx(tuple(bled), abs=0.4 * PER_MM)


def test_the_gold_discs_number_the_files_of_the_game_of_16():
    (rules,) = (it for it in map(load_rules, BUILTINS.ids) if it.get("board") == "16x4")
    assert rules["numbers"].split() == list(board.TRANSVERSE_NUMBERS)


def test_words_too_long_for_their_box_are_all_printed(monkeypatch):
    usual = Words.__getitem__

    def wordy(words, key):
        return usual(words, key) + (" more" * 1500 + f" {key}!") * (key in ("making-6", "common-2"))

    monkeypatch.setattr(Words, "__getitem__", wordy)
    text = text_of(pypdfium2.PdfDocument(make_pdf("a4", "en")))
    assert "making-6!" in text
    assert "common-2!" in text


def test_the_decks_differ_in_grey_on_both_sides():
    def greyness(number):
        picture = render(document("a4")[number])
        return pygame.transform.average_color(
            pygame.transform.grayscale(picture), cells(picture)[0]
        )

    assert all(greyness(light)[0] > greyness(light + 2)[0] + 100 for light in (2, 3))


@pytest.mark.parametrize("paper", SIZES)
def test_a_card_fits_the_printed_board_lengthwise_and_across(paper):
    card = cells(render(document(paper)[2]))[0]
    length, width = card.width / PER_MM, card.height / PER_MM
    for number in BOARD_PAGES:
        picture = render(document(paper)[number])
        (quarter,) = cells(picture)
        size = quarter.width / PER_MM, quarter.height / PER_MM
        assert size == pytest.approx((board.WIDTH / 2, board.HEIGHT / 2), abs=0.5)
    assert width < board.SQUARE_WIDTH < length < board.SQUARE_HEIGHT
    assert width < board.SQUARE_HEIGHT / 2
    assert length < 2 * board.SQUARE_WIDTH


def test_the_quarters_bear_their_files_ranks_and_transverse_numbers():
    for number, (across, up) in zip(BOARD_PAGES, board.QUARTERS.values()):
        page = document("a4")[number]
        (quarter,) = cells(render(page))
        expected = ("abcd" if across < 0 else "efgh") + ("5678" if up > 0 else "1234") + "12345678"
        assert sorted(text_in(page, quarter)) == sorted(expected)


@pytest.mark.parametrize(("paper", "language"), EDITIONS)
def test_every_word_and_every_rule_is_printed(paper, language):
    words, text = Words(language), text_of(document(paper, language))
    path = ASSETS / "text" / language / "desktop" / "paper.txt"
    for line in path.read_text("utf-8").split("\n#")[0].splitlines()[1:]:
        assert line.split(" = ")[1] in text
    for game in filterfalse(is_alternative, BUILTINS.ids):
        for paragraph in manual_of(words.handheld, load_rules(game)).details():
            assert paragraph in text


def test_the_cover_names_the_right_pages():
    pages = list(document("a4"))
    assert "The rules start on page 11" in text_of(pages[:1])
    footers = ["White Horse", *["Light deck"] * 2, *["Dark deck"] * 2, *["Board"] * 4, "Rules"]
    for page, footer in zip(pages[1:], footers):
        assert f"Tapete · {footer}" in text_of([page])


def test_the_command_writes_the_chosen_edition(tmp_path):
    path = tmp_path / "Set.PDF"
    assert main(["print", str(path), "--paper", "Letter", "--lang", "es"]) == 0
    assert path.read_bytes() == make_pdf("letter", "es")


def test_the_command_replaces_nothing_but_a_pdf(tmp_path, capsys):
    path = tmp_path / "mine.ini"
    path.write_text("based_on = 4")
    assert main(["print", str(path)]) == 1
    assert "must end in .pdf" in capsys.readouterr().err
    assert path.read_text() == "based_on = 4"


def test_a_missing_folder_is_named(tmp_path, capsys):
    assert main(["print", str(tmp_path / "nowhere" / "set.pdf")]) == 1
    assert "nowhere" in capsys.readouterr().err


def sheets(game, language="en", **keys):
    return list(pypdfium2.PdfDocument(make_pdf("letter", language, load_rules(game, keys))))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", BUILTINS.ids)
def test_a_games_sheet_has_all_its_rules_on_one_page(game, language):
    texts, rules = Words(language).handheld, load_rules(game)
    text = text_of(sheets(game, language)[:1])
    for said in [
        texts.title(rules),
        *captions_of(texts, rules),
        *manual_of(texts, rules).details(),
    ]:
        assert said in text


@pytest.mark.parametrize(
    ("size", "count"), [("1x1", 1), ("4x4", 1), ("5x3", 2), ("7x5", 4), ("8x8", 4), ("16x4", 4)]
)
def test_a_games_own_board_is_whole_and_within_the_margins(size, count):
    rule_sheet, *parts = sheets("juego-04", board=size)
    assert len(parts) == count
    area = 0
    for page in [rule_sheet, *parts]:
        picture = render(page)
        assert picture.get_rect().inflate(-12 * PER_MM, -12 * PER_MM).contains(bounds(ink(picture)))
        if page is not rule_sheet:
            area += sum(mask(picture, colour, 8).count() for colour in board.FULL_INK.squares)
    files, ranks = map(int, size.split("x"))
    square = board.SQUARE_WIDTH * board.SQUARE_HEIGHT * PER_MM**2
    assert area == pytest.approx(files * ranks * square, rel=0.02)


@pytest.mark.parametrize("ranks", range(1, 9))
@pytest.mark.slow
def test_a_diagrams_letters_keep_clear_of_the_words_beneath_on_every_board(ranks):
    for files in range(1, 17 if ranks <= 4 else 9):
        rules = load_rules("hex", {"board": f"{files}x{ranks}", "cloth": ""})
        [page] = pypdfium2.PdfDocument(make_pdf("a4", "en", rules, pages="rules"))
        text = page.get_textpage()
        note = text.get_text_range().index(Words("en")["sign-diagonal"][:12])
        letters = [text.get_charbox(at) for at in range(note) if text.get_text_range(at, 1).strip()]
        assert min(box[1] for box in letters) > text.get_charbox(note)[3] + POINTS_PER_MM, files


@pytest.mark.parametrize(
    ("name", "printed", "lacking"),
    [("Τρίλιζα & Шашки ő", "Τρίλιζα & Шашки ő", ""), ("Go 囲碁", "Go ??", "lack 囲 碁,")],
)
def test_a_name_is_printed_in_its_own_letters_or_with_a_warning(
    tmp_path, capsys, name, printed, lacking
):
    (tmp_path / "a.txt").write_text(f"based_on = 4\nname = {name}\nabout = {name}", "utf-8")
    assert main(["print", str(tmp_path / "a.pdf"), "--game", str(tmp_path / "a.txt")]) == 0
    page = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0]
    assert text_of([page]).count(printed) == 3  # the title, the line under it and the foot
    warning = capsys.readouterr().err
    assert lacking in warning if lacking else not warning


def test_the_diagram_shows_what_is_fixed_and_what_is_shuffled():
    keys = {"board": "4x4", "values": "1-2", "layout_2": "2R 2G 1B 2Y"}
    text = text_of(sheets("juego-02", name="<b>&", **keys)[:1])
    assert text.startswith("<b>& ")
    diagram = text.split("The start")[1].split("Each ?")[0]
    assert (diagram.count("?"), diagram.count("2")) == (7, 3 + 1)  # and the rank
    assert "A crown is a king" in text
    assert "Cards in Dark's shuffled pile: 31." in text_of(sheets("juego-03"))


@pytest.mark.parametrize("game", [None, "juego-02"])
def test_the_low_ink_board_has_the_same_marks_for_a_tenth_of_the_ink(game):
    rules = game and load_rules(game)
    full, low = (pypdfium2.PdfDocument(make_pdf("a4", "en", rules, it, "board")) for it in (0, 1))
    assert text_of(full) == text_of(low)
    assert 0 < ink(render(low[0])).count() < ink(render(full[0])).count() / 10


def test_chosen_pages_are_those_of_the_whole_set():
    chosen = pypdfium2.PdfDocument(make_pdf("a4", "en", pages="12, Board,2-3,8"))
    whole = [document("a4")[number - 1] for number in (2, 3, 7, 8, 9, 10, 12)]
    for page, same in zip(chosen, whole, strict=True):
        assert text_of([page]) == text_of([same])
        assert ink(render(page)).count() == ink(render(same)).count()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--pages 99", "no page 99"),
        ("--pages 4-2", "'4-2' is not a page"),
        ("--pages=", "'' is not a page"),
        ("--game 4 --pages cards", "which has: rules, board"),
        ("--game juego-99", "juego-99"),
    ],
)
def test_a_wrong_choice_writes_nothing(tmp_path, capsys, flags, message):
    assert main(["print", str(tmp_path / "a.pdf"), *flags.split()]) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_sheet_explains_the_signs_of_its_own_board():
    text = text_of(sheets("brandubh")[:1])
    assert "upturned triangle marks Dark's target" in text
    assert "marks a reserved square" in text
    assert "safe square" not in text


@pytest.mark.parametrize("name", ["hex", "pegs", "vecinos", "draughts", "poker-squares"])
def test_a_libre_game_is_printed_from_its_own_keys(name):
    path = str(Path(__file__).parents[2] / "samples/libre" / f"{name}.txt")
    rules, text = load_rules(path), text_of(sheets(path)[:1])
    assert all(said in text for said in manual_of(Words("en").handheld, rules).details())
    assert ("touch at a corner" in text) == (name == "hex")
    assert ("place in a hand" in text) == ("*" in "".join(rules.values()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_race_has_its_tracks_numbered_and_its_dice(language):
    words, (rule_sheet, left, _, dice) = Words(language), sheets("ur", language)
    assert all(it in text_of([rule_sheet]) for it in (words["sign-tracks"], "0-1, 0-1, 0-1, 0-1"))
    assert text_of([left]).count("5 6 7 8 9 10 11 12") == 2
    assert text_of([dice]).count("0 1 0 1 0 1") == 4


def test_each_die_is_fair_and_ordinary_ones_are_not_printed():
    text = text_of(sheets("ur", dice="2-4 1-5 3-9")[-1:])
    assert all(
        it in text for it in ("2 3 4 2 3 4", "blank shows. 1 2 3 4 5 Die", "3 4 5 6. 7 8 9.")
    )
    assert "Ordinary dice: 2." in text_of(pages := sheets("ur", dice="1-6 1-6"))
    assert len(pages) == 3


@pytest.mark.parametrize(
    ("game", "notes"),
    [
        (ASSETS / "desktop/sheet/juego-02.txt", {"sign-shuffled", "sign-back"}),
        (ASSETS / "desktop/sheet/juego-09.txt", {"sign-known-back"}),
        ("juego-06", {"sign-backs"}),
        ("tapadillo", {"sign-shuffled", "secret"}),
        ("mercado", {"sign-dealt", "seats-range"}),
    ],
)
def test_the_sheet_says_how_hidden_and_shared_cards_start(game, notes):
    keys = "sign-shuffled sign-dealt sign-back sign-backs sign-known-back secret seats-range"
    text, words = text_of(sheets(str(game))[:1]), Words("en")
    assert {key for key in keys.split() if words[key].format(4) in text} == notes

"""Inventing and sharing in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from browser_support import PHONE, on_system
from tapete.web.worker import links

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

FOUR = "name = Cuatro en línea\nbased_on = juego-04\nboard = 6x6\nline = 4\n"
DOUBTFUL = "based_on = juego-04\n[line = 3]"
MARKUP = "<img src=x onerror=alert(1)><b>A</b>"


def test_a_fault_shows_at_its_line_until_it_is_corrected(visit):
    tab = visit()
    tab.write("based_on = juego-04\n\nbaord = 6x6")
    expect(tab["#faults"]).to_have_text('Line 3: There is no key "baord". Did you mean board?')
    expect(tab[".cm-lintRange-error"].first).to_contain_text("baord")
    expect(tab["#play-it"]).to_be_disabled()
    before = tab["#start"].evaluate("(canvas) => canvas.toDataURL()")
    tab.write("based_on = juego-04\n\nboard = 6x6")
    expect(tab["#game-changes"]).to_have_text("The board is 6x6.")
    expect(tab["#faults li"]).to_have_count(0)
    assert tab["#start"].evaluate("(canvas) => canvas.toDataURL()") != before


def test_a_key_is_offered_and_then_its_words(visit):
    tab = visit()
    tab.write("based_on = juego-01\n")
    tab.page.keyboard.type("goa")
    tab.page.get_by_role("option", name="goal").click()
    tab["#editor"].get_by_role("option", name="king").click()
    expect(tab[".cm-line"].last).to_have_text("goal = king")


def test_a_warning_shows_in_place_of_no_faults(visit):
    tab = visit()
    tab.write(FOUR)
    expect(tab["#no-faults"]).to_be_visible()
    tab.write(DOUBTFUL)
    expect(tab["#faults"]).to_contain_text("Warning, line ")
    expect(tab["#no-faults"]).to_be_hidden()
    expect(tab["#play-it"]).to_be_enabled()


def test_enter_takes_only_an_offer_that_was_chosen(visit):
    tab = visit()
    tab.write("based_on = juego-04\n")
    offers = tab["#editor"].get_by_role("option")
    for typed, keys, lines in (
        ("board = 6", ["Enter"], ["board = 6", ""]),
        ("lin", ["Tab"], ["line = "]),
        ("", ["ArrowDown", "Enter"], ["line = 2"]),
    ):
        tab.page.keyboard.type(typed)
        expect(offers.first).to_be_visible()
        tab.page.wait_for_timeout(250)  # the editor ignores keys in an offer's first moment
        for key in keys:
            tab.page.keyboard.press(key)
        assert tab[".cm-line"].all_text_contents()[-len(lines) :] == lines


def test_on_a_mac_the_hint_s_keys_are_those_that_work(visit):
    tab = visit(script=on_system("MacIntel"))
    tab["[data-tab=invent]"].click()
    tab["#workbench:not([inert]) .cm-content"].click()
    expect(tab["#editor-keys"]).to_contain_text(re.compile("Option-I .* Cmd-Enter"))
    tab.page.keyboard.press("Meta+ArrowDown")
    tab.page.keyboard.press("Alt+i")
    expect(tab["#editor"].get_by_role("option").first).to_be_visible()
    tab.page.keyboard.press("Meta+Enter")
    expect(tab["#notices"]).to_contain_text("Trying out")


def test_drafts_show_their_names_and_starts_and_keep_their_files(visit):
    tab = visit()
    for board in ("5x5", "6x6", "7x7"):
        tab.write(f"name = Mine\nbased_on = juego-04\nboard = {board}")
        if board != "7x7":
            tab["#new"].click()
    files = tab.drafts()
    tab.reload()
    expect(tab["#drafts b"]).to_have_text(["Mine", "Mine (2)", "Mine (3)"])
    expect(tab["#drafts small"]).to_contain_text(["5x5", "6x6", "7x7"])
    assert len(set(tab["#drafts canvas"].evaluate_all("all => all.map(it => it.toDataURL())"))) == 3
    tab["#drafts button"].first.click()
    expect(tab[".cm-content"]).to_contain_text("5x5")
    tab.page.once("dialog", lambda question: question.accept())
    tab["#delete"].click()
    assert tab.drafts() == {name: text for name, text in files.items() if "5x5" not in text}
    tab["#new"].click()
    assert len(tab.drafts() | files) == 4


def test_the_notice_of_a_guest_follows_it_to_another_game(visit):
    tab = visit("#" + links.game_link(FOUR, "en"))
    expect(tab["#notices"]).to_contain_text("Cuatro en línea")
    tab.keys("Enter", "ArrowUp", "Space")  # the last row of the pause menu
    for _ in range(30):
        if "1 Breakthrough" in tab["#news"].text_content():
            break
        tab.keys("ArrowDown")
    tab.start_own_game()
    expect(tab["#notices"]).to_contain_text("a copy of your table")
    expect(tab["#guest"]).to_be_hidden()


def test_one_press_plays_it_and_the_draft_is_kept_and_joins_the_menu(visit):
    tab = visit(size=PHONE)
    tab.write(FOUR.replace("Cuatro en línea", "Mine"))
    tab["#play-it"].click()
    expect(tab["#screen"]).to_be_focused()
    tab.settle()
    assert len(tab.state()["legal"]) == 36
    again = visit(beside=tab, size=PHONE)
    assert again.state() is None
    again.keys("ArrowLeft", "ArrowLeft")  # round to the players' own shelf
    expect(again["#screen-text"]).to_contain_text("Mine")
    again["[data-tab=invent]"].click()
    expect(again[".cm-content"]).to_contain_text("name = Mine")


def test_a_trial_charts_its_games_and_can_be_stopped(visit):
    tab = visit()
    tab.write("based_on = juego-04\nboard = 4x4\nvalues = 1-2\nline = 3" + "\n#" * 40)
    expect(tab["#try-it"]).to_be_in_viewport(ratio=1)
    tab["#try-it"].click()
    expect(tab["#trial-count"]).to_contain_text("200 of 200")
    expect(tab["#charts"]).to_be_in_viewport(ratio=1)
    expect(tab["#length"]).to_contain_text("16 turns")
    expect(tab["#shares .track"]).to_have_count(3)
    tab.write("based_on = juego-05")
    expect(tab["#trial"]).to_be_hidden()
    tab["#try-it"].click()
    expect(tab["#charts"]).to_be_visible()
    tab.page.get_by_role("button", name="Stop").click()
    expect(tab["#trial-progress"]).to_be_hidden()
    expect(tab["#trial-count"]).not_to_contain_text("200 of")


def test_a_file_is_opened_beside_the_draft_and_downloaded(visit, tmp_path):
    tab = visit()
    tab.write("name = First\nbased_on = juego-01")
    expect(tab["#drafts b"]).to_have_text("First")
    (tmp_path / "notepad.txt").write_text(FOUR, encoding="utf-16")
    tab["#file"].set_input_files(tmp_path / "notepad.txt")
    expect(tab["#drafts b"]).to_have_text(["First", "Cuatro en línea"])
    with tab.page.expect_download() as download:
        tab["#download"].click()
    assert download.value.suggested_filename == "cuatro-en-linea.txt"
    assert download.value.path().read_text(encoding="utf-8") == FOUR
    tab.page.once("dialog", lambda question: question.accept())
    tab["#delete"].click()
    expect(tab["#drafts b"]).to_have_text(["First"])


def test_a_link_opens_into_its_game_and_overwrites_nothing(visit):
    author = visit()
    author.write(FOUR)
    link = author.link("#share-game")
    friend = visit()
    friend.keys(*["Space"] * 12)
    friend.write("name = Theirs\nbased_on = juego-02")
    expect(friend["#drafts b"]).to_have_text("Theirs")
    own, stored = friend.state(), friend.stored()
    assert own

    friend.page.goto(link)
    expect(friend["#guest-name"]).to_have_text("Cuatro en línea")
    friend.settle()
    assert len(friend.state()["legal"]) == 36
    friend.keys("KeyZ")
    assert sum(map(len, friend.state()["board"].values())) == 2
    assert friend.stored() == stored
    friend.page.get_by_role("button", name="Keep and edit").click()
    expect(friend["#drafts b"]).to_have_text(["Theirs", "Cuatro en línea"])
    friend.page.get_by_role("button", name="My own table").click()
    friend.settle()
    assert friend.state() == own


def test_a_position_opens_as_it_stood(visit):
    tab = visit("#" + links.game_link("based_on = juego-06", "en"))
    tab.keys(*["KeyZ"] * 4)
    assert visit(tab.link("#share-position")).state() == tab.state()


def test_markup_in_a_link_stays_text(visit):
    tab = visit("#" + links.game_link(f"name = {MARKUP}\nabout = {MARKUP}\nbased_on = 4", "en"))
    expect(tab["#guest-name"]).to_have_text(MARKUP)
    expect(tab["#guest-about"]).to_have_text(MARKUP)
    expect(tab["#notices"]).to_contain_text(MARKUP)
    tab.page.get_by_role("button", name="Keep and edit").click()
    expect(tab["#game-name"]).to_have_text(MARKUP)
    expect(tab["#drafts b"]).to_have_text(MARKUP)
    tab["[data-tab=install]"].click()
    expect(tab["#add-game"]).to_contain_text(MARKUP)
    expect(tab["main img, main b:not(#drafts button > b), #notices img, #notices b"]).to_have_count(
        0
    )


def test_a_damaged_link_says_so_and_leaves_the_visitor_s_own_table(visit):
    tab = visit("#" + links.game_link(FOUR, "en")[:-9])
    expect(tab["#notices"]).to_contain_text("was cut short")
    assert "Breakthrough" in tab.words()
    tab.keys("ArrowDown")
    expect(tab[".notice"]).to_have_count(0)

"""What the page keeps in real Chromium: between tabs, browsers and versions."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from drive_support import unzipped
from handheld.saves.format import PATH

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

RELEASED = json.loads((Path(__file__).parents[2] / "samples/page-storage-1.json").read_bytes())
AS_RELEASED = f"""if (location.host && !localStorage.length)
    for (const [key, value] of Object.entries({json.dumps(RELEASED["storage"])}))
        localStorage.setItem(`tapete:/some/path/:${{key}}`, value)"""
MINE = "name = Mine\nbased_on = juego-02"


def play_on(tab):
    """Press A until the game has changed."""
    before = tab.state()
    for _ in range(10):
        tab.keys("Space")
        if (state := tab.state()) != before:
            return state
    raise AssertionError(tab.words())


def load(tab, path, answer=""):
    tab["#backup-file"].set_input_files(path)
    if answer:
        tab["#which-save"].get_by_role("button", name=answer).click()


def test_two_tabs_share_one_table(visit):
    first = visit()
    first.start_own_game()
    second = visit(beside=first)
    expect(first["#paused"]).to_be_visible()
    state = play_on(second)
    second.reload()
    assert second.state() == state

    expect(first["#paused"]).to_be_visible()
    first.tap(80, 64)
    assert first.state() == state
    expect(first["#paused"]).to_be_hidden()
    expect(second["#paused"]).to_be_visible()
    state = play_on(first)

    # A newer build's save is not for an older one to read, so the tab that waited reloads.
    first.page.evaluate("localStorage.setItem('tapete:/some/path/:build', 'newer')")
    with second.page.expect_event("load"):
        first.page.goto("about:blank")
    second.settle()
    assert second.state() == state


def test_two_tabs_lose_no_text(visit):
    first = visit()
    first.write(MINE)
    second = visit(beside=first)
    second["[data-tab=invent]"].click()
    expect(second["#drafts b"]).to_have_text("Mine")
    files = second.drafts()
    first.page.once("dialog", lambda question: question.accept())
    first["#delete"].click()
    expect(second["#notices"]).to_contain_text("Another tab deleted Mine")
    second.reload()
    expect(second[".cm-content"]).to_contain_text("name = Mine")
    assert files.items() <= second.drafts().items()

    first.page.close()
    (key,) = (key for key, text in second.stored().items() if text == MINE)
    second.page.evaluate("(key) => localStorage.setItem(key, '# unheard of')", key)
    second.write("# typed")
    assert {"# unheard of", "# typed"} <= set(second.drafts().values())


@pytest.mark.parametrize(
    "refusal",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("denied") }})""",
    ],
    ids=["full", "denied"],
)
def test_without_storage_it_says_so_and_plays_on(visit, refusal):
    tab = visit(script=refusal)
    assert tab.start_own_game()
    expect(tab["#notices"]).to_contain_text("will not store anything")
    expect(tab[".notice"]).to_have_count(1)


def test_it_asks_for_lasting_storage_and_stores_all_once_there_is_room_again(visit):
    script = """
        if (navigator.storage) navigator.storage.persist = async () => true;
        const store = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
            if (window.full) throw new DOMException("", "QuotaExceededError");
            store.call(this, key, value);
        };
    """
    tab = visit(script=script)
    expect(tab["#persistence"]).to_contain_text("may clear")
    tab.page.evaluate("window.full = true")
    state = tab.start_own_game()
    expect(tab["#persistence"]).to_contain_text("has agreed")
    expect(tab["#notices"]).to_contain_text("will not store anything")
    tab.page.evaluate("window.full = false")
    tab.write(MINE)
    expect(tab[".notice"]).to_have_count(0)
    tab.reload()
    assert tab.state() == state


def test_the_first_release_s_storage_opens_whole_and_goes_to_another_browser(visit, tmp_path):
    old = visit(script=AS_RELEASED)
    texts = [text for key, text in RELEASED["storage"].items() if key.startswith("draft:")]
    assert old.state() == RELEASED["state"]
    assert old.drafts() == dict(zip(["001.txt", "002.txt", "003.txt"], texts))
    with old.page.expect_download() as download:
        old.page.get_by_role("button", name="Descargar una copia").click()
    download.value.save_as(backup := tmp_path / "backup.zip")
    assert {PATH[1:], "variants/001.txt"} <= set(unzipped(backup))
    old["[data-tab=invent]"].click()
    expect(old["#drafts b"]).to_have_text(["Cuatro en línea", "Half done", "Travesía"])
    expect(old[".cm-content"]).to_contain_text("# no name")

    new = visit()
    load(new, backup)
    expect(new["#notices"]).to_contain_text("Partidas cargadas. Juegos añadidos: 3")
    new.reload()
    assert (new.state(), new.drafts()) == (RELEASED["state"], old.drafts())


def test_a_backup_replaces_a_save_only_if_asked_and_never_a_draft(visit, tmp_path):
    tab = visit()
    tab.write(MINE)
    tab["[data-tab=play]"].click()
    earlier, (name,) = tab.start_own_game(), tab.drafts()
    with tab.page.expect_download() as download:
        tab["#save-backup"].click()
    download.value.save_as(backup := tmp_path / "backup.zip")
    later = play_on(tab)
    tab.write(edited := MINE + "\n# edited")
    stored = tab.stored()

    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-30])
    load(tab, tmp_path / "cut.zip")
    expect(tab["#notices"]).to_contain_text("is damaged")
    load(tab, backup, "Cancel")
    assert tab.stored() == stored
    load(tab, backup, "Keep")
    expect(tab["#notices"]).to_contain_text("as it was. Games added: 1")
    assert (tab.state(), tab.drafts()[name]) == (later, edited)
    load(tab, backup, "Replace")
    expect(tab["#notices"]).to_contain_text("The save is loaded")
    assert (tab.state(), tab.drafts()[name]) == (earlier, MINE)
    assert sorted(tab.drafts().values()) == [MINE, edited]

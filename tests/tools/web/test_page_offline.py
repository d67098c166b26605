"""The page in real Chromium, when its host goes away or changes."""

import shutil

import pytest
from playwright.sync_api import expect

from browser_support import DESKTOP, Tab, served
from tapete.web.worker import links

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]


def redirect_the_index(server):
    """Do as the hosts that send `index.html` to its folder."""
    plain = server.RequestHandlerClass

    class Handler(plain.func):
        def do_GET(self):  # noqa: N802
            if not self.path.endswith("index.html"):
                return super().do_GET()
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            return self.end_headers()

    server.RequestHandlerClass = lambda *values: Handler(*values, **plain.keywords)


def invents(tab):
    tab.write("based_on = juego-04\nboard = 4x4\nline = 3")
    expect(tab["#game-changes"]).to_contain_text("4x4")
    tab["#try-it"].click()
    expect(tab["#charts"]).to_be_visible()


def test_once_it_says_so_all_of_it_works_with_the_host_gone(browser, tmp_path):
    with browser.new_context(**DESKTOP, locale="en") as context:
        with served(tmp_path) as (server, address):
            redirect_the_index(server)
            first = Tab(context, address + "index.html")
            expect(first["#offline"]).to_contain_text("works offline")
            first.page.close()
        context.new_cdp_session(context.new_page()).send("Network.clearBrowserCache")
        tab = Tab(context, f"{address}#{links.game_link('based_on = juego-04', 'en')}")
        expect(tab["#offline"]).to_contain_text("works offline")
        tab.keys("Space")
        assert tab.state()["board"]
        invents(tab)


def test_an_open_tab_needs_none_of_its_build_s_files_even_with_no_offline_copy(browser, tmp_path):
    with (
        browser.new_context(**DESKTOP, locale="en") as context,
        served(tmp_path) as (_, address),
    ):
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        tab = Tab(context, address)
        expect(tab["#offline"]).to_contain_text("could not be saved")
        shutil.rmtree(tmp_path / "some")
        missing = []
        context.on("response", lambda it: it.ok or missing.append(it.url))
        with context.expect_page() as licences:
            tab["#licences"].click()
        expect(licences.value.locator("body")).to_contain_text("pyodide")
        invents(tab)
        assert not missing

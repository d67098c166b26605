"""Real Chromium on the built site, which is served from a sub-path. Tests skip without it."""

import os
import shutil
from contextlib import contextmanager
from threading import Thread

from standin_support import unavailable
from tapete import UserError
from tapete.web import packages, site
from tapete.web.server import Server

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
_TOUCH = {"device_scale_factor": 3, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 750}, **_TOUCH}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 844, "height": 350}, **_TOUCH}
PATIENCE_MS = 90_000

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def on_system(platform):
    """Give a script with which a page takes itself to be on `Win32`, say, or on `MacIntel`."""
    return f'Object.defineProperty(navigator, "platform", {{value: "{platform}"}});'


def program(setting, *names):
    path = os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)
    if not path:
        unavailable(f"no {names[0]} is on the PATH, or named by {setting}")
    return path


@contextmanager
def chromium():
    path = program("TAPETE_CHROMIUM", *_NAMES)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


def need_packages():
    try:
        packages.program("node")
        packages.installed()
    except UserError as error:
        unavailable(str(error))


@contextmanager
def served(folder):
    """Give the server, and the site's address on it."""
    need_packages()
    site.write(folder / "some" / "path")
    with Server(folder, 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server, server.url + "some/path/"
        finally:
            server.shutdown()


class Tab:
    """A tab, worked as a visitor would."""

    def __init__(self, context, address, touch=False):
        self.page, self.touch = context.new_page(), touch
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(address)
        self.settle()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        self['#screen[data-state="waiting"]'].wait_for(state="attached")

    def await_guest(self):
        """A link's game gets a banner a moment after it shows, and that moves the screen."""
        self["#guest:not([hidden])"].wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def point(self, x, y):
        """Give where a point of the handheld's screen is in the page, by the layouts' units."""
        box = self["#screen"].bounding_box()
        return box["x"] + (x + 0.5) * self.unit(), box["y"] + (y + 0.5) * self.unit()

    def screen_size(self):
        return tuple(self["#screen"].evaluate("it => [it.width, it.height]"))

    def unit(self):
        """Give the page's pixels in one unit: a square is 16."""
        return self["#screen"].bounding_box()["height"] / min(160, self.screen_size()[1])

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(x, y))
        self.settle()

    def start_own_game(self):
        """From the menu, press A until someone has scored in the first game."""
        for _ in range(40):
            self.keys("Space")
            if (state := self.state()) and any(state["scores"]):
                return state
        raise AssertionError(self.words())

    def state(self):
        return self.page.evaluate("tapete.state()")

    def words(self):
        return " ".join(self["#screen-text li"].all_text_contents())

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def write(self, text):
        """Put a text in the editor, in place of what is there."""
        self["[data-tab=invent]"].click()
        self["#workbench:not([inert]) .cm-content"].click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def drafts(self):
        """Give each stored draft's text by the name of its file."""
        stored = {key.split(":", 2)[2]: value for key, value in self.stored().items()}
        return {stored[f"file:{key}"]: stored[key] for key in stored if key.startswith("draft:")}

    def link(self, button):
        self[button].click()
        self["#sharing[open]"].wait_for()
        link = self["#link"].input_value()
        self.page.keyboard.press("Escape")
        return link

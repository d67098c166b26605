"""A game is played and a file is edited in the browsers that are not Chromium."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser_support import PATIENCE_MS
from webdriver_support import firefox, webkit

pytestmark = pytest.mark.slow

SMALL = ["name = Small", "based_on = juego-04", "board = 4x4", "values = 1-2", "line = 3"]


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def other(request):
    with request.param() as browser:
        browser.set_window_size(1366, 850)
        yield browser


def test_a_game_is_played_and_kept_and_a_draft_is_typed_and_played(other, address):
    def shown(selector, words=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .some((it) => it.textContent.includes(arguments[1]))"""
        wait = WebDriverWait(other, PATIENCE_MS / 1000, 0.05)
        wait.until(lambda _: other.execute_script(script, selector, words), f"{selector}: {words}")
        return other.find_element(By.CSS_SELECTOR, selector)

    def play_until(is_enough):
        for _ in range(40):
            shown("#screen[data-state=waiting]")
            state = other.execute_script("return tapete.state()")
            if state and is_enough(state):
                return state
            ActionChains(other).send_keys(" ").perform()
        raise AssertionError(state)

    other.get(address)
    shown("#offline", "works offline")
    own = play_until(lambda state: any(state["scores"]))
    shown("[data-tab=invent]").click()
    shown("#workbench:not([inert]) .cm-content").click()
    typing = ActionChains(other).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
    typing.send_keys(Keys.RETURN.join(SMALL)).perform()
    shown("#game-changes", "4x4")

    other.refresh()
    assert play_until(bool) == own
    lines = shown("#workbench:not([inert]) .cm-content").find_elements(By.CLASS_NAME, "cm-line")
    assert [line.text for line in lines] == SMALL
    shown("#play-it:enabled").click()
    shown("#notices", "Trying out Small")
    assert play_until(lambda state: state["over"])["board"]

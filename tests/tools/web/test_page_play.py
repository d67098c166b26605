"""Playing in real Chromium."""

import base64
import json
import random
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from browser_support import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from engine.notation import read_square
from handheld_support import run, variant_on
from tapete.games import load_rules
from tapete.referee import Referee
from tapete.web.worker import editor, links

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

SHORT = {"board": "4x4", "line": "3", "values": "1-2"}
RULES = load_rules("juego-04", SHORT)


def link(*seats):
    return "#" + links.position_link(RULES, 7, [], list(seats))


@pytest.fixture
def size():
    return DESKTOP


@pytest.fixture
def middles(tmp_path, size):
    """Give the middle of each square of the short game, by the desktop simulator."""
    board = "pajenicko_picopad" if size is DESKTOP else "pybadge"
    screen = run(variant_on(tmp_path, editor.as_file(RULES), board)).app.screen
    names = map(screen.game.grid.name, screen.game.grid.squares)
    squares = {name: read_square(screen.game.grid, name) for name in names}
    return {name: (screen.tiles.x(it) + 8, screen.tiles.y(it) + 8) for name, it in squares.items()}


@pytest.mark.parametrize(
    ("size", "rival"),
    [(DESKTOP, "hard"), (PHONE, "human"), (PHONE_ON_ITS_SIDE, "easy")],
    ids=["desktop", "phone", "phone-on-its-side"],
)
def test_a_game_tapped_to_its_end_is_the_referee_s(visit, middles, size, rival):
    tab, referee, chance = visit(link("human", rival), size), Referee(), random.Random(1)
    tab.await_guest()
    state = referee.answer(json.dumps({"new": "juego-04", "seed": 7, "options": SHORT}))
    tapped = ""
    while not state["over"]:
        if state["turn"] == 2 and rival != "human":
            action = referee.answer(json.dumps({"think": rival}))["action"]
        elif (action := chance.choice(state["legal"])) in middles:
            # Any sooner, it is left out: as made while the computer thought, or as a double tap.
            tab.page.wait_for_timeout(700 if action == tapped else 60)
            tab.tap(*middles[tapped := action])
        state = referee.answer(json.dumps({"play": action}))
    assert tab.state() == state
    expect(tab["#screen-text"]).to_contain_text("No cards are left")


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE_ON_ITS_SIDE])
def test_the_handheld_fits_and_its_buttons_work(visit, size):
    tab, (width, height) = visit(size=size, locale="es-AR"), size["viewport"].values()
    for part in tab["header > *:visible, #screen, [data-button]"].all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]
    box = tab["#screen"].bounding_box()
    assert tab.screen_size() == ((320, 240) if size is DESKTOP else (160, 128))
    assert size is not DESKTOP or box["width"] == 640  # whole pixels
    assert max(box["width"] / width, box["height"] / height) > 0.6
    tab["[data-button=start]"].click()
    expect(tab["#screen-text"]).to_contain_text("Idioma")


@pytest.mark.parametrize("density", [1, 3])
@pytest.mark.parametrize(("width", "height"), [(390, 844), (390, 600), (844, 390), (667, 375)])
def test_on_a_phone_the_screen_fills_its_room_and_a_square_is_38_px(visit, width, height, density):
    phone = PHONE | {"viewport": {"width": width, "height": height}, "device_scale_factor": density}
    tab = visit("#" + links.position_link(load_rules("juego-01"), 7, [], ["human"] * 2), phone)
    tab.await_guest()
    room = tab["#glass"].bounding_box()
    boxes = [it.bounding_box() for it in tab["header :is(button, select), [data-button]"].all()]
    boxes.append(box := tab["#screen"].bounding_box())
    assert max(box["width"] / room["width"], box["height"] / room["height"]) > 0.99
    assert 16 * tab.unit() >= 38
    assert all(it["y"] + it["height"] <= height for it in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def overlap(one, other):
    return all(
        one[start] + 1 < other[start] + other[size] and other[start] + 1 < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_double_click_acts_once_and_a_mouse_scrolls_the_menu(visit):
    tab = visit(size={"viewport": {"width": 600, "height": 900}})  # which has the small screen
    mouse, shown = tab.page.mouse, expect(tab["#screen-text"])
    mouse.move(*tab.point(50, 60))
    for _ in range(8):
        mouse.wheel(0, 100)
    shown.not_to_contain_text("Breakthrough")
    for start, end, name in ((60, 140, "White Horse"), (95, 0, "Breakthrough")):
        mouse.move(*tab.point(105, start))
        mouse.down()
        mouse.move(*tab.point(105, end), steps=5)
        mouse.up()
        shown.to_contain_text(name)
        tab.settle()
    mouse.dblclick(*tab.point(50, 33), delay=40)
    tab.settle()
    assert "Who do you play with?" in tab.words()


def test_a_finger_swipes_the_menu_and_then_taps_a_row(visit):
    tab = visit(size=PHONE)
    browser = tab.page.context.new_cdp_session(tab.page)
    for kind, *ys in (("Start", 100), ("Move", 85), ("Move", 67), ("End",)):
        points = [dict(zip("xy", tab.point(50, y))) for y in ys]
        browser.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
    expect(tab["#screen-text"]).not_to_contain_text("King Hunt")
    tab.settle()
    assert ("Five in a Row" in tab.words(), tab.page.evaluate("scrollY")) == (True, 0)
    tab.tap(50, 33)
    assert "Who do you play with?" in tab.words()


def test_the_canvas_has_the_desktop_simulator_s_pixels(visit, tmp_path):
    machine = variant_on(
        tmp_path, editor.as_file(RULES), "pajenicko_picopad", seed=7, seats="human,human"
    )
    run(machine)
    shown = visit(link("human", "human"))["#screen"].evaluate(
        """(canvas) => btoa(Array.from(
            canvas.getContext("2d").getImageData(0, 0, 320, 240).data.filter((_, at) => at % 4 < 3),
            (byte) => String.fromCharCode(byte)).join(""))"""
    )
    ours, theirs = base64.b64decode(shown), machine.display.rgb()
    assert sum(a != b for a, b in zip(ours, theirs)) < len(theirs) // 50  # the cursor may blink


def test_a_game_survives_a_reload_and_a_closed_tab(visit):
    tab = visit()
    state = tab.start_own_game()
    tab.reload()
    assert tab.state() == state
    other = visit(beside=tab)
    tab.page.close()
    other.keys("Space")
    assert other.state() == state
    assert other.start_own_game()


def test_a_shared_game_survives_a_reload(visit, middles):
    tab = visit(link("human", "human"))
    tab.await_guest()
    tab.tap(*middles["a1"])
    tab.reload()
    assert list(tab.state()["board"]) == ["a1"]


def test_the_page_and_the_handheld_change_language_together(visit):
    tab = visit()
    tab.keys("KeyC")
    expect(tab["[data-tab=play]"]).to_have_text("Jugar")
    tab.reload()
    assert "Travesía" in tab.words()
    tab["#language"].select_option("en")
    expect(tab["#screen-text"]).to_contain_text("Breakthrough")


def test_a_control_that_was_clicked_leaves_the_keys_to_the_handheld(visit):
    tab = visit()
    tab["#language"].focus()
    tab.keys("ArrowDown", "ArrowDown")
    expect(tab["#news"]).to_contain_text("2 Jaque")
    tab["#language"].click()
    tab.page.keyboard.press("Enter")  # the same language again, which is no change
    tab.keys("ArrowUp")
    expect(tab["#news"]).to_contain_text(re.compile("2 Jaque.*1 Travesía"))
    expect(tab["#language"]).to_have_value("es")

    tab["#share-position"].click()
    expect(tab["#notices"]).to_contain_text("Aún no hay posición")
    tab.keys("Enter")
    assert "Idioma" in tab.words()
    expect(tab[".notice"]).to_have_count(0)
    tab.keys("Escape")
    assert "Idioma" not in tab.words()


def test_rows_squares_and_actions_are_announced(visit):
    tab = visit()
    tab.keys("KeyS")
    expect(tab["#news"]).to_contain_text("2 King Hunt")
    tab = visit(link("human", "human"), beside=tab)
    tab.keys("ArrowUp")
    expect(tab["#news p"].last).to_contain_text(": empty")
    told = tab["#news p"].count()
    tab.keys("Space")
    (square,) = tab.state()["board"]
    assert tab["#news p"].count() > told
    expect(tab["#screen-text"]).to_contain_text(f"{square}: ")


def test_tab_moves_the_focus_and_a_shortcut_is_no_press(visit):
    tab = visit(link("human", "human"))
    tab.keys("Control+KeyZ", "Alt+KeyZ", "Tab", "Tab")
    assert not tab.state()["board"]
    expect(tab["[data-tab=invent]"]).to_be_focused()
    tab.keys("Enter")
    expect(tab["#workbench"]).to_be_visible()


def test_a_gamepad_plays_with_lights_and_sound(visit):
    script = """
        window.pad = {axes: [0, 0], buttons: [{pressed: false}]};
        navigator.getGamepads = () => [null, pad];
        AudioBufferSourceNode.prototype.start = () => { document.body.dataset.heard = "yes" };
    """
    tab = visit(link("human", "human"), script=script)
    lit = tab["#lights i"].first.get_attribute("style")
    tab["#lights"].click()  # a browser allows sound only after a click or a key
    tab.page.evaluate("dispatchEvent(new Event('gamepadconnected')); pad.buttons[0].pressed = true")
    expect(tab["body"]).to_have_attribute("data-heard", "yes")
    expect(tab["#lights i"].first).not_to_have_attribute("style", lit)
    assert len(tab.state()["board"]) == 1

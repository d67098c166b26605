"""A tap chooses what lies under it, on every size of screen."""

import random

import pytest

from engine.actions import PASS, TARGET
from handheld.drawing.colours import WHITE
from handheld_support import BUTTONS, SIZES, handheld, words
from play_support import BOARD_GAMES
from tapete.simulator import sight
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.highlight import highlight
from tapete.simulator.pointer import Pointer


def tapping(machine, script):
    """Tap each point of the stage that `script` gives, once the handheld waits."""
    pointer, pilot, ends = Pointer(machine), Autopilot(machine), []
    steps = script(pilot)

    def sleeper(milliseconds, waiting):
        if not pointer.advance(waiting) and waiting:
            machine.milliseconds += 100
            try:
                x, y = next(steps)
            except Exception as end:  # or the device would catch it, as a crash of its own
                ends.append(end)
                machine.cut_power()
            scale = machine.display.width // pilot.app.stage.output.width
            pointer.tap(x * scale, y * scale)

    machine.run(sleeper)
    assert not machine.tracebacks
    if not isinstance(ends[0], StopIteration):
        raise ends[0]


def on_text(pilot, text):
    """Give the middle of these words, near enough."""
    line = next(line for line in sight.lines(pilot.machine) if text in line.name)
    left, top, right, bottom = line.area
    share = (line.name.index(text) + len(text) / 2) / len(line.name)
    return int(left + (right - left) * share), (top + bottom) // 2


def on_square(pilot, square):
    tiles, zoom = pilot.app.screen.tiles, pilot.app.stage.zoom
    return (tiles.x(square) + 4) * zoom // 2, (tiles.y(square) + 8) * zoom // 2


@pytest.mark.parametrize(
    ("game", "board"), list(zip(BOARD_GAMES, [*SIZES, "pygamer"] * len(BOARD_GAMES)))
)
def test_any_legal_action_is_made_by_tapping_its_squares(tmp_path, game, board):
    def script(pilot):
        chance, screen = random.Random(1), pilot.app.screen
        match = screen.match
        screen.surround.faces_people = screen.surround.can_turn
        for _ in range(12):
            action, played = chance.choice(match.legal[: match.legal_count()]), match.played
            source = action >> 7 if action < PASS else 0
            if source and screen.cursor.source != source:
                yield on_square(pilot, source)
            choices = list(screen.cursor.choices)
            named = action & TARGET or source if action < PASS else 0
            yield on_square(pilot, named or choices.index(action)) if any(choices) else (1, 60)
            assert match.history[played] == action
            if match.game.reason():
                break

    tapping(handheld(tmp_path, board, game=game, seed=3), script)


def test_another_card_is_taken_up_and_a_wrong_square_is_explained(tmp_path):
    def script(pilot):
        screen = pilot.app.screen
        first, second = [it for it in screen.game.grid.squares if screen.cursor.choices[it]][:2]
        for square, held in ((first, first), (second, second), (second, 0)):
            yield on_square(pilot, square)
            assert screen.cursor.source == held
        yield on_square(pilot, screen.game.grid.squares[-1])
        why = screen.match.refusal(screen.game.grid.squares[-1] << 7 | first)
        assert screen.say("refusals." + why) in words(pilot.machine)
        yield on_square(pilot, first)
        assert (screen.cursor.source, screen.cursor.free, screen.match.played) == (first, False, 0)

    tapping(handheld(tmp_path, game="juego-01", seed=3), script)


@pytest.mark.parametrize("board", [*SIZES, "pygamer"])
def test_rows_and_named_buttons_lead_through_the_lobby(tmp_path, board):
    def script(pilot):
        yield on_text(pilot, "English")
        yield on_text(pilot, "Select")
        assert pilot.app.texts.language == "es"
        yield on_text(pilot, "Select")
        yield from [(5, 5), (pilot.app.stage.output.width - 9, 60)]  # the title, and the picture
        assert (pilot.screen, pilot.app.screen.row) == ("menu", 0)
        yield on_text(pilot, "Ⓑ Rules")
        assert pilot.screen == "help"
        yield on_text(pilot, "Ⓑ Back")
        yield on_text(pilot, "Leapfrog")
        assert pilot.app.profile.settings["game"] == "juego-05"
        for _ in range(5):
            if pilot.screen != "board":
                rows = highlight(pilot.machine)
                yield on_text(pilot, rows.chosen.words[0] if rows else "Ⓐ")
        assert pilot.app.profile.table.rules["based_on"] == "juego-05"

    tapping(handheld(tmp_path, board, lang=None), script)


def test_the_auction_s_arrows_set_a_bid_and_a_stray_tap_makes_none(tmp_path):
    def script(pilot):
        screen = pilot.app.screen
        for name in ("arrow-right", "arrow-right", "arrow-left"):
            yield next(it for it in sight.things(pilot.machine) if it.name == name).area[:2]
        yield 20, 40
        assert (screen.bid, screen.match.played) == (3, 0)
        yield on_text(pilot, "Ⓐ Bid")
        assert screen.game.high_bid() == 3

    tapping(handheld(tmp_path, game="caballo-blanco"), script)


def test_a_grid_that_the_pointer_has_never_met_is_tapped_by_its_frame(tmp_path):
    def script(pilot):
        screen, at, chosen = pilot.app.screen, [0, 0], []
        screen.stage.clear()
        layer = screen.stage.layer()

        def press(button):
            name = BUTTONS[button] if button is not None else ""
            at[0] = min(max(at[0] + (name == "right") - (name == "left"), 0), 4)
            at[1] = min(max(at[1] + (name == "down") - (name == "up"), 0), 2)
            chosen.extend([5 * at[1] + at[0]] * (name == "a"))
            with layer:
                for number in range(15):
                    layer.text(str(number), 14 + 22 * (number % 5), 34 + 22 * (number // 5))
                layer.text("Title", 10, 0)
                x, y = 10 + 22 * at[0], 30 + 22 * at[1]
                for edge in (0, 18):
                    layer.box(x, y + edge, 20, 2, WHITE)
                    layer.box(x + edge, y, 2, 20, WHITE)

        screen.press, screen.tick = press, lambda: None
        press(None)
        for text in ("14", "Title", "7", "0"):
            yield on_text(pilot, text)
        assert chosen == [14, 7, 0]

    tapping(handheld(tmp_path), script)

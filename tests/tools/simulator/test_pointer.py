"""A tap chooses what lies under it, on every size of screen."""

import random

import pytest

from engine.actions import PASS, STAY, SWAP, TARGET
from engine.notation import action_text, read_square
from handheld.drawing.colours import WHITE
from handheld.screens.lobby.catalogue import SETTINGS
from handheld_support import BUTTONS, SIZES, handheld, texts, variant_on, words
from libre_support import SAMPLES
from play_support import BOARD_GAMES
from tapete.simulator import sight
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.highlight import highlight
from tapete.simulator.pointer import Pointer


def tapping(machine, script):
    """Tap each point of the stage that `script` gives, a while after the handheld waits.

    A step may also be a function, which is given the pointer at once.
    """
    pointer, pilot, ends = Pointer(machine), Autopilot(machine), []
    steps = script(pilot)

    def sleeper(milliseconds, waiting):
        if not pointer.advance(waiting) and waiting:
            try:
                step = next(steps)
            except Exception as end:  # or the device would catch it, as a crash of its own
                ends.append(end)
                machine.cut_power()
            machine.milliseconds += 100 if callable(step) else 800
            if callable(step):
                step(pointer)
            else:
                scale = machine.display.width // pilot.app.stage.output.width
                pointer.tap(step[0] * scale, step[1] * scale)

    machine.run(sleeper)
    assert not machine.tracebacks
    if not isinstance(ends[0], StopIteration):
        raise ends[0]


def at_once(point):
    """Give the second click of a double one, on a display that is not enlarged."""
    return lambda pointer: pointer.tap(point[0] + 1, point[1])


def pressing(pilot, presses):
    for button in presses:
        yield lambda pointer, button=button: pilot.machine.hardware.press(button)


def dragging(x, *ys):
    yield lambda pointer: pointer.grab(x, ys[0])
    for y in ys[1:]:
        yield lambda pointer, y=y: pointer.drag(x, y)
    yield Pointer.release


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
    ("game", "board"),
    list(zip([*BOARD_GAMES, "amazonas", "contagio", "halma"], [*SIZES, "pygamer"] * 9)),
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
            yield on_square(pilot, named or choices.index(action))
            assert match.history[played] == action
            if match.game.reason():
                break

    tapping(handheld(tmp_path, board, game=game, seed=3), script)


def test_a_tap_swaps_and_a_tap_skips(tmp_path):
    def script(pilot):
        match = pilot.app.screen.match
        first, second = match.game.squares[5:7]
        yield on_square(pilot, first)
        yield on_square(pilot, first)
        yield on_square(pilot, second)
        yield on_square(pilot, match.game.squares[9])
        yield on_text(pilot, "Ⓑ")
        assert list(match.history[1::3]) == [SWAP, STAY]

    text = "based_on = libre\nboard = 4x4\npile = 8\nswap = yes\nscore = cards\n"
    text += "turn_2 = place, may place"
    tapping(variant_on(tmp_path, text), script)


@pytest.mark.parametrize("board", SIZES)
def test_taps_throw_the_dice_enter_a_piece_and_bring_it_home(tmp_path, board):
    def script(pilot):
        screen = pilot.app.screen
        yield on_text(pilot, "Ⓐ")
        yield on_square(pilot, screen.game.squares[1])
        for _ in range(2):  # anywhere will do for a throw
            yield 20, 20
            yield on_square(pilot, screen.game.squares[1 + 4 * screen.game.turn()])
        yield on_square(pilot, screen.game.squares[1])
        assert screen.game.progress(0) == 1

    text = "based_on = libre\nboard = 3x2\npile = 2\ndice = 2-2\nturn = roll, place or move\n"
    text += "track = a1-c1\ntrack_2 = b2 c2\nplace = track\nmove = track out\nwin = out 2"
    tapping(variant_on(tmp_path, text, board), script)


def test_a_tap_discards_or_chooses_a_move_instead(tmp_path):
    def script(pilot):
        match = pilot.app.screen.match
        yield on_text(pilot, "Ⓐ")
        for square in match.game.squares[-1], match.game.squares[-2]:
            yield on_square(pilot, square)
        assert [action_text(match.game, it) for it in match.history] == ["discard", "h8-g8"]

    text = "based_on = libre\npile = 2\nreserved = 2 a1-h4 a5-h7 a8-f8\nplace = home discard\n"
    text += "place_2 = home drop discard\nrank_1 = 2R\nrank_8 = . . . . . . . 2r\nmove = step any\n"
    tapping(variant_on(tmp_path, text + "turn = place or move\nscore = taken"), script)


def test_a_tap_takes_the_handheld_over(tmp_path):
    def script(pilot):
        yield on_text(pilot, "P1")
        game = pilot.app.screen.game
        yield on_square(pilot, game.hands[0][0])
        yield on_square(pilot, game.squares[3])
        assert "P2 is ready" in words(pilot.machine)
        yield on_text(pilot, "ready")
        assert pilot.app.screen.tiles.viewer == 1

    text = "based_on = libre\npile = deck\nhand = secret\nrank_1 = *\nrank_8 = *\nscore = cards"
    tapping(variant_on(tmp_path, text), script)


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
        yield on_text(pilot, "Ⓑ Skip")
        yield on_text(pilot, "Select")
        assert pilot.app.texts.language == "es"
        yield on_text(pilot, "Select")
        yield pilot.app.stage.output.width - 9, 60  # the picture
        assert (pilot.screen, pilot.app.screen.row) == ("menu", 1)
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


def on(pilot, name):
    return on_square(pilot, read_square(pilot.app.screen.game.grid, name))


def test_a_double_click_in_the_lobby_acts_once(tmp_path):
    def script(pilot):
        for text in ("Five in a Row", "With friends"):
            yield (point := on_text(pilot, text))
            shown = texts(pilot.machine)
            yield at_once(point)
            assert texts(pilot.machine) == shown
        yield (point := on_text(pilot, "Seat 2"))
        yield at_once(point)
        assert pilot.app.profile.settings["players"][:2] == ["human", "easy"]
        yield point
        assert pilot.app.profile.settings["players"][:2] == ["human", "normal"]

    tapping(handheld(tmp_path), script)


@pytest.mark.parametrize("game", ["caen-cuatro", "juego-06", "caballo-blanco"])
def test_a_double_click_does_not_act_for_the_friend(game, tmp_path):
    def script(pilot):
        point = on(pilot, "d1") if pilot.screen == "board" else on_text(pilot, "Ⓑ Pass")
        yield point
        played, shown = pilot.app.screen.match.played, texts(pilot.machine)
        yield at_once(point)
        assert (pilot.app.screen.match.played, texts(pilot.machine)) == (played, shown)
        assert played

    tapping(handheld(tmp_path, game=game, seed=1), script)


def test_an_arrow_takes_every_click_however_quick(tmp_path):
    def script(pilot):
        point = next(it for it in sight.things(pilot.machine) if it.name == "arrow-right").area[:2]
        bid = pilot.app.screen.bid
        yield from [point, at_once(point), at_once(point)]
        assert pilot.app.screen.bid == bid + 3

    tapping(handheld(tmp_path, game="caballo-blanco"), script)


def test_a_note_is_read_by_clicking_it_and_left_by_clicking_a_square(tmp_path):
    def script(pilot):
        cursor = pilot.app.screen.cursor
        yield on(pilot, "a1")
        assert "Ⓐ▶" in words(pilot.machine)
        yield on(pilot, "c3")
        assert pilot.app.screen.game.grid.name(cursor.source) == "c3"
        yield on(pilot, "h1")
        assert "It does not move that way. Ⓐ▶" in words(pilot.machine)
        yield 64, 32
        assert pilot.screen == "reminder"
        yield 64, 32
        assert (pilot.screen, pilot.app.screen.match.played) == ("board", 0)

    tapping(variant_on(tmp_path, (SAMPLES / "draughts.txt").read_text()), script)


def test_the_a_of_the_advice_in_a_chain_stops_it(tmp_path):
    def script(pilot):
        yield from [on(pilot, "a1"), on(pilot, "c1")]
        yield on_text(pilot, "Ⓐ")
        assert pilot.app.screen.match.history[-1] == STAY

    rules = "players = 1\nboard = 8x2\nrank_1 = XX.X..XX\nmove = jump straight again\nwin = left 1"
    tapping(variant_on(tmp_path, "based_on = libre\n" + rules), script)


def test_the_result_goes_to_its_scores_and_back_and_the_review_stepped_through(tmp_path):
    def script(pilot):
        yield from pressing(pilot, pilot.play(3))
        yield from pressing(pilot, pilot.pause("resign"))
        for shows_scores in (True, False):
            yield 5, 5
            assert ("Ⓐ Go on" in words(pilot.machine)) == shows_scores
        yield on_text(pilot, "Ⓐ OK")
        yield on_text(pilot, "Ⓐ Go on")
        yield on_text(pilot, "Review")
        for point, step in ((on_text(pilot, "▶"), 1), ((100, 60), 2), ((9, 60), 1)):
            yield point
            assert pilot.app.screen.replay.step == step

    tapping(handheld(tmp_path, game="juego-04", seed=1), script)


@pytest.mark.parametrize("board", SIZES)
def test_a_tap_on_a_name_spells_it_and_lands_on_the_letter_that_is_meant(board, tmp_path):
    def script(pilot):
        settings = pilot.app.profile.settings
        settings["names"] = "ANAZ  "
        yield from pressing(pilot, pilot.open("juego-04"))
        yield on_text(pilot, "Z")
        assert "Who is player 2?" in texts(pilot.machine)
        stage = pilot.app.stage
        for place, rise in ((2, 0), (2, 0), (2, -18), (1, -18), (1, -18), (0, 18), (0, 0)):
            x, y = stage.width // 2 + 26 * (place - 1), stage.height // 2 - 1 - rise
            yield x * stage.zoom // 2, y * stage.zoom // 2
        yield on_text(pilot, "Ⓐ OK")
        assert (settings["names"], settings["players"][:2]) == ("ANAYBA", ["human", "human"])

    tapping(handheld(tmp_path, board), script)


@pytest.mark.parametrize("board", SIZES)
def test_the_heading_and_a_sideways_swipe_change_the_shelf_and_a_row_the_players(board, tmp_path):
    def script(pilot):
        machine, width = pilot.machine, pilot.app.stage.output.width
        arrow = next(it for it in sight.things(machine) if it.name == "arrow-right").area[:2]
        yield from [arrow, at_once(arrow)]
        assert texts(machine)[0] == "Card games"
        yield width // 4, arrow[1]
        assert texts(machine)[0] == "Classics"
        yield on_text(pilot, "Players")
        for start, end, name in ((90, 20, "Card games"), (20, 90, "Classics")):
            yield lambda pointer, x=start: pointer.grab(x, 80)
            for x in ((start + end) // 2, end):
                yield lambda pointer, x=x: pointer.drag(x, 86)
            yield Pointer.release
            assert texts(machine)[0] == name + " · For 1"

    tapping(handheld(tmp_path, board), script)


@pytest.mark.parametrize("board", SIZES)
def test_the_guided_game_is_won_by_tapping_its_squares(board, tmp_path):
    def script(pilot):
        yield from [on_text(pilot, "English"), (9, 60)]
        screen, zoom = pilot.app.screen, pilot.app.stage.zoom
        for _ in range(8):
            rank, file = divmod(screen.goal(), 5)
            yield (
                (screen.left + 16 * file + 8) * zoom // 2,
                (screen.top + 16 * rank + 8) * zoom // 2,
            )
        assert "You win!" in texts(pilot.machine)
        yield 9, 60
        assert pilot.screen == "menu"

    tapping(handheld(tmp_path, board, lang=None), script)


@pytest.mark.parametrize("entry", ["", "0.txt", SETTINGS])
def test_a_list_follows_a_swipe_its_scrollbar_and_the_wheel_and_nothing_is_chosen(entry, tmp_path):
    def rows():
        return [it.words for it in highlight(machine).entries]

    def script(pilot):
        yield from pressing(pilot, pilot.point_at(entry) if entry else ())
        yield from pressing(pilot, ["a"] * (entry == SETTINGS))
        screen, top, x = pilot.screen, rows(), 158 if entry == SETTINGS else 105
        yield lambda pointer: pointer.wheel(-3)
        assert pilot.app.screen.row == 0
        yield from dragging(50, 90, 80, 67)
        assert rows()[0] == top[2]
        yield from dragging(50, 40, 120)
        assert rows() == top
        yield from dragging(x, 30, 60, 200)
        bottom = rows()
        yield lambda pointer: pointer.wheel(99)
        assert rows() == bottom != top
        yield from dragging(x, 16)
        assert (pilot.screen, rows()) == (screen, top)

    machine = handheld(tmp_path)
    for number in range(30):
        (tmp_path / "variants" / f"{number}.txt").write_text("based_on = 4")
    tapping(machine, script)


def test_the_rules_are_turned_by_a_tap_or_a_swipe(tmp_path):
    def script(pilot):
        yield on_text(pilot, "Ⓑ Rules")
        yield 80, 60
        yield from dragging(80, 100, 50)
        assert "◀ 3 ▶" in texts(pilot.machine)

    tapping(handheld(tmp_path), script)

"""White Horse's screen, by its buttons and by what it shows."""

import random
import re
from pathlib import Path

import pytest

from engine.actions import BID, PASS, THROWN
from engine.opponents.dice import lot_worth
from handheld_support import SIZES, assert_legible, during, handheld, run, texts, variant_on, words
from tapete.simulator.sight import things

GAME = "caballo-blanco"
BELL, HAMMER = 0x40, 0x80
ALL_PASS = [
    "b"
] * 10  # of three seats: the horse and the hammer to P3, customs to P1, the bell to P2


def throw(pilot, faces):
    game = pilot.app.screen.game
    game.resolve = lambda action, chance: type(game).resolve(game, THROWN | faces, chance)
    yield "a"


def family(folder, seats=3, board="pybadge", **settings):
    """Make a machine that starts in the menu, and so is not taken for a script's."""
    return handheld(folder, board, seats=",".join(["human"] * seats), **({"seed": 1} | settings))


def to_the_last_throw(pilot):
    """P2 buys the horse for 3; then P1 and the bell's P2 share out the pool."""
    if pilot.screen == "menu":
        yield from pilot.start(GAME)
    for action in [PASS, BID + 3] + [PASS] * 9:
        yield from pilot.act(action)
    yield from throw(pilot, 0b11_1111)
    yield from throw(pilot, BELL | 0b11_1100)


def row(machine, name):
    """Give the words and the sprites that are level with a seat's name in the table."""
    shown = [thing for thing in things(machine) if thing.kind != "box"]
    top = max(thing.area[1] for thing in shown if thing.name == name)
    level = [thing for thing in shown if top <= thing.area[1] < top + 5]
    return [thing.tile if thing.name == "icons" else thing.name for thing in level]


def test_the_auction_shows_every_purse_card_and_bid_and_says_the_last(tmp_path):
    machine = handheld(tmp_path, game=GAME)

    def script(pilot):
        yield from ["a"]
        assert "P1 bids 2" in texts(machine)
        yield "b"
        assert pilot.app.screen.caption == "P2 passes"
        yield "b"
        assert "Horse: sold to P1 for 2" in texts(machine)
        yield from ["a", "b"]
        assert row(machine, "P1") == ["P1", "46", 0]
        assert row(machine, "P2") == ["P2", "48", "4"]
        assert row(machine, "P3") == ["P3", "48", "out"]

    run(machine, script)


def test_bids_go_by_leaps_however_the_game_was_started(tmp_path):
    def bids(pilot):
        if pilot.screen == "menu":
            yield from pilot.start(GAME)
        yield from ["a", "up", "a", "up", "up", "down", "left", "right", "a"]
        found.append([pilot.app.screen.game.bid(seat) for seat in range(3)])

    found = []
    run(handheld(tmp_path / "script", game=GAME), bids)
    run(family(tmp_path / "people"), bids)
    assert found == [[2, 9, 16]] * 2


def presses_in_an_auction(machine, seed):
    """Four people each take the bid on offer, up to a limit of their own near the card's worth."""
    chance, limits, count = random.Random(seed), {}, [0]

    def script(pilot):
        if pilot.screen == "menu":
            yield from pilot.open(GAME)
            yield from pilot.choose("players", "right")
            yield from pilot.choose("play")
            yield from ["a"] * (pilot.screen == "help")
        screen = pilot.app.screen
        game = screen.game
        assert game.seats == 4
        while game.lot() < 5:
            limit = lot_worth(game) * chance.uniform(0.75, 1.25)
            limit = limits.setdefault((game.lot(), game.turn()), limit)
            count[0] += 1
            yield "a" if screen.bid <= limit else "b"

    run(machine, script)
    return count[0]


def test_four_people_s_auction_takes_the_presses_that_the_manual_says(tmp_path):
    counts = [presses_in_an_auction(family(tmp_path / str(seed), 4), seed) for seed in range(5)]
    manual = " ".join(
        (Path(__file__).parents[4] / "docs/players/playing.md").read_text(encoding="utf-8").split()
    )
    assert f"need {min(counts)} to {max(counts)} presses" in manual


@pytest.mark.parametrize(
    ("keys", "faces", "said"),
    [
        ("", 0b00_0110, ["P1 threw 5 points", "P1 takes 5 from the pool"]),
        ("", BELL | 1, ["P1 threw 1 point", "P2 takes 1 from the pool"]),
        ("", BELL, ["P1 threw no points", "P2 pays 1 to P3"]),
        ("", 0, ["P1 threw all blanks", "P1 pays 1 to P3"]),
        ("", HAMMER, ["P3 has the horse: no fine"]),
        ("all_blank = everyone", 0, ["Everyone pays 1 to P3"]),
        ("all_blank = everyone\nexempt = holders", 0, ["P2 pays 1 to P3"]),
        ("all_blank = nothing", 0, ["Nobody pays"]),
        ("exempt = holders", 0, ["P1 is exempt"]),
        ("ante = 1", 0b10_0000, ["P2 threw 6: 3 over the pool", "P2 pays 3 to P1"]),
        ("ante = 1", BELL | HAMMER | 0b10_0000, ["P1 has customs: no fine"]),
        ("ante = 0", 0b00_0010, ["Exactly 0 ends it!", "P2 pays 2 to P1"]),
        ("ante = 60\ndebt = no", 0, ["P1 has no tokens to pay"]),
    ],
)
def test_a_throw_says_who_pays_whom_and_why(keys, faces, said, tmp_path):
    machine = variant_on(tmp_path, f"based_on = {GAME}\n{keys}")

    def script(pilot):
        yield from ALL_PASS
        yield from throw(pilot, faces)
        assert set(said) <= set(texts(machine))
        assert said[-1] in pilot.app.screen.caption

    run(machine, script)


@pytest.mark.parametrize(
    ("keys", "faces", "said"),
    [
        ("sweep = yes", 0b11_1111, ["P1 threw 21: the whole pool!", "P1 takes 36 from the pool"]),
        ("ante = 0", 0, ["P2 threw all blanks", "P2 pays 1 to P3"]),
    ],
)
def test_the_other_ways_to_end_are_told_as_they_are(keys, faces, said, tmp_path):
    machine = variant_on(tmp_path, f"based_on = {GAME}\n{keys}")

    def script(pilot):
        yield from ALL_PASS
        yield from throw(pilot, faces)
        assert {"The last throw", *said} <= set(texts(machine))

    run(machine, script)


def test_a_small_pool_says_what_ends_it_and_who_is_skipped_and_the_leader_is_crowned(tmp_path):
    machine = handheld(tmp_path, game=GAME)

    def crowned():
        return [name for name in ("P1", "P2", "P3") if "icon-crown" in row(machine, name)]

    def script(pilot):
        yield from ALL_PASS
        assert not crowned()
        yield from throw(pilot, 0b11_0100)  # 14 of 36
        assert not re.search("ends it|skipped", words(machine))
        assert crowned() == ["P1"]
        yield from throw(pilot, 0b11_1110)
        assert {"Exactly 2 ends it!", "P1 has customs: no throw"} <= set(texts(machine))
        assert crowned() == ["P2"]

    run(machine, script)


def test_dice_land_one_by_one_and_until_then_no_throw_is_told(tmp_path):
    machine, frames = handheld(tmp_path, game=GAME), []
    machine.paints_every_frame = True

    def watched():
        dice = [thing for thing in things(machine) if thing.name == "dice"]
        return dice, words(machine), row(machine, "P2")[:2]

    def script(pilot):
        yield from ALL_PASS
        yield from throw(pilot, 0b00_0011)
        seen = during(machine, watched)
        yield from throw(pilot, 0b00_0101)
        frames.extend(seen)

    run(machine, script)
    *falling, (fallen, told, purse) = frames
    landed = [sum(die == last for die, last in zip(dice, fallen)) for dice, _, _ in falling]
    assert landed == list(range(8))
    assert [die.tile for die in fallen] == [1, 0, 3, 0, 0, 0, 0, 0]
    assert ("P2 takes 4" in told, purse) == (True, ["P2", "52"])
    for _, said, purse in falling:
        assert "P2 throws…" in said
        assert "Pool 33" in said
        assert not re.search(r"threw|takes|\+", said)
        assert purse == ["P2", "48"]


def test_the_deciding_throw_waits_for_a_press_and_the_accounts_follow_it(tmp_path):
    machine = family(tmp_path)

    def script(pilot):
        yield from to_the_last_throw(pilot)
        yield 30_000
        last = texts(machine)
        assert {"P2 threw 18: exactly the pool!", "P2 takes 18 from the pool"} <= set(last)
        yield from ["a", 30_000]
        assert "Horse P2 3 0 -3 Customs P1 0 0 0 Bell P2 0 18 +18" in words(machine)
        assert "Best buy: Bell (P2)" in texts(machine)
        yield "b"
        assert texts(machine) == last
        yield from ["a", "a"]
        assert pilot.screen == "result"

    run(machine, script)


@pytest.mark.parametrize("game", [GAME, None])
def test_the_result_s_pad_shows_the_last_throw_again_and_the_game_counts_once(game, tmp_path):
    machine, records = family(tmp_path, game=game), []
    machine.witness.finished = records.append

    def script(pilot):
        yield from to_the_last_throw(pilot)
        yield from pilot.play()
        assert pilot.screen == "result"
        yield from ["left", 30_000]
        assert "P2 takes 18 from the pool" in texts(machine)
        yield from ["a", "a"]
        assert pilot.screen == "result"
        assert (sum(pilot.app.profile.table.tally), len(records)) == (1, 1)

    run(machine, script)


def test_a_power_cut_on_the_deciding_throw_comes_back_to_it(tmp_path):
    run(family(tmp_path), to_the_last_throw)
    machine = handheld(tmp_path)
    run(machine, lambda pilot: ["a"])
    assert "P2 takes 18 from the pool" in texts(machine)


def test_an_older_save_shows_that_its_accounts_are_unknown(tmp_path):
    machine = family(tmp_path)

    def script(pilot):
        yield from to_the_last_throw(pilot)
        pilot.app.screen.game.cells[80:205] = bytes(125)
        yield "a"
        assert "Bell P2 ? ? ?" in words(machine)
        assert "This older save has no accounts" in texts(machine)
        assert_legible(machine)

    run(machine, script)


def assert_no_icon_on_a_word(machine):
    shown = things(machine)
    for icon in (thing for thing in shown if thing.name in ("icons", "icon-crown")):
        for text in (thing for thing in shown if thing.kind == "text"):
            a, b = icon.area, text.area
            assert not (a[0] < b[2] and b[0] < a[2] and a[1] < b[3] - 1 and b[1] < a[3] - 1), text


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("keys", ["players = 3\nante = 5", "players = 8\npurse = 999\nante = 130"])
def test_every_page_is_legible_with_the_widest_names(keys, board, language, tmp_path):
    machine = variant_on(tmp_path, f"based_on = {GAME}\n{keys}", board, lang=language, seed=2)

    def check():
        assert_legible(machine)
        assert_no_icon_on_a_word(machine)

    def script(pilot):
        screen = pilot.app.screen
        game = screen.game
        screen.names[:] = ["WWW"] * game.seats
        yield "select"
        while game.lot() < 5:  # the first seat buys all
            check()
            yield from ["b"] if game.turn() else ["up", "a"]
        while game.pool() > 21:
            yield from throw(pilot, 0b11_1111)
        check()
        for faces in (0, HAMMER, BELL | 0b11_1111, 0b11_1111, 0b11_1111):
            if game.pool() < 21:
                yield from throw(pilot, faces)
                check()
        while not game.reason():
            yield from throw(pilot, BELL | 1)
        check()
        yield "a"
        check()

    run(machine, script)

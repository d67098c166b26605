"""Dice, tracks, discards and a shared pile on the handheld, by its buttons."""

import re

import pytest

from engine.actions import DISCARD, STAY, THROWN
from engine.notation import read_square
from handheld.drawing.colours import GOLD
from handheld.drawing.mosaic import NUMBER
from handheld.hardware import sound
from handheld_support import (
    SIZES,
    act,
    during,
    handheld,
    position,
    run,
    sprites,
    tap,
    texts,
    things,
    variant_on,
    words,
)
from tapete import ASSETS

LIBRE = "based_on = libre\n"
UR = (ASSETS / "shelf" / "ur.txt").read_text(encoding="utf-8")
SHARED = LIBRE + "players = 4\npile = shared\nrank_1 = * * *\nplace = beside\nscore = taken\n"


def loaded_dice(faces):
    return UR.replace("0-1 0-1 0-1 0-1", " ".join(f"{it}-{it}" for it in faces))


def dice_shown(machine):
    return [it.tile for it in things(machine) if it.name == "small-dice"]


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("size", ["8x3", "16x4"])
def test_a_throws_the_dice_which_tumble_and_then_stay_in_view(size, board, tmp_path):
    text = UR.replace("0-1 0-1 0-1 0-1", "1-2 0-1 0-1").replace("8x3", size)
    machine = variant_on(tmp_path, text, board, seed=1)
    machine.paints_every_frame = True

    def script(pilot):
        played = []
        pilot.app.sound.play = played.append
        assert "Ⓐ Roll" in texts(machine)
        seen = during(machine, lambda: [it for it in things(machine) if it.name == "small-dice"])
        yield "a"
        faces = pilot.app.screen.game.dice.faces()
        assert played == [sound.DICE]
        assert len({tuple(it) for it in seen}) >= 4
        for _ in range(2):
            assert dice_shown(machine) == faces
            assert (str(sum(faces)), GOLD) in [(it.name, it.colour) for it in things(machine)]
            yield from ["start", "b"]

    run(machine, script)


def test_an_impatient_a_hurries_the_dice_and_makes_no_move(tmp_path):
    machine = variant_on(tmp_path, loaded_dice("2"))
    machine.paints_every_frame = True

    def script(pilot):
        seen = during(machine, lambda: seen or tap(machine, "a"))
        yield "a"
        assert pilot.app.screen.match.played == 1

    run(machine, script)


@pytest.mark.parametrize("rival", ["human", "easy"])
def test_a_throw_of_no_use_is_seen_and_said_before_the_turn_goes_on(rival, tmp_path):
    machine = variant_on(tmp_path, loaded_dice("00"), seats="human," + rival)
    machine.paints_every_frame = True

    def script(pilot):
        seen = during(machine, lambda: (words(machine), machine.milliseconds))
        yield "a"
        at = next(at for at, it in enumerate(seen) if "P1 throws 0, and cannot play." in it[0])
        assert seen[at + 1][1] - seen[at][1] > 1000
        assert ": throws 0, and cannot play" in words(machine)
        yield "start"
        assert not {"undo", "hint"} & set(pilot.row_keys())

    run(machine, script)


def test_undo_goes_back_to_a_choice_and_a_save_resumes_after_the_throw(tmp_path):
    machine, kept = variant_on(tmp_path, loaded_dice("12"), seats="human,easy"), []

    def script(pilot):
        yield "a"
        kept.append(position(machine))
        yield from act(pilot, "b1", "roll")
        yield from pilot.pause("undo")
        assert position(machine) == kept[0]

    def again(pilot):
        assert (position(machine), dice_shown(machine)) == (kept[0], [1, 2])
        yield "a"
        assert pilot.app.screen.game.card_on(read_square(pilot.app.screen.game.grid, "b1"))

    run(machine, script)
    del machine.settings["TAPETE_SEATS"]
    machine.fuse.blown = False
    run(machine, again)


@pytest.mark.parametrize("board", SIZES)
def test_ur_shows_the_mover_s_way_and_who_is_to_enter_and_who_is_home(board, tmp_path):
    machine = variant_on(tmp_path, loaded_dice("5"), board)

    def script(pilot):
        tiles, grid = pilot.app.screen.tiles, pilot.app.screen.game.grid

        def signs(*names):
            cells = (tiles._cells[read_square(grid, name)] for name in names)
            return [tiles.mosaic.looks[cell] & NUMBER for cell in cells]

        left, right, down, none = signs("c1", "c2", "h2", "c3")
        assert len({left, right, down, none}) == 4
        assert (texts(machine).count("To enter: 7"), sprites(machine).count("pieces")) == (2, 14)
        yield from act(pilot, "roll", "a2")
        assert signs("c3", "c2", "c1") == [left, right, none]
        assert signs("h2") != [down]
        assert {"To enter: 6", "To enter: 7"} <= set(texts(machine))

    def home(pilot):
        yield from act(pilot, "roll", "a2", "roll", "roll", "a2-f2", "roll", "roll")
        yield from pilot.go_to(read_square(pilot.app.screen.game.grid, "f2"))
        yield "a"
        assert {"Ⓐ Out", "+1"} <= set(texts(pilot.machine))
        yield "a"
        assert {"Home: 1", "To enter: 6"} <= set(texts(pilot.machine))

    run(machine, script)
    alone = loaded_dice("5").replace("track_2 = d3-a3 a2-h2 h3 g3", "track_2 = g3 h3")
    run(variant_on(tmp_path / "home", alone, board), home)


def test_a_card_that_fits_nowhere_is_shown_and_discarded_by_a(tmp_path):
    text = LIBRE + "pile = deck\nvalues = 1-2\nreserved = 8 a1-h8\nplace = discard\nscore = cards"
    machine = variant_on(tmp_path, text, "pajenicko_picopad", seats="human,easy")

    def script(pilot):
        assert "fits nowhere.  Ⓐ Discard" in words(machine)
        yield from ["b", "left", "select", "a", "select"]
        assert "fits nowhere.  Ⓐ Discard" in words(machine)
        yield "a"
        assert list(pilot.app.screen.match.history) == [DISCARD] * 2
        assert "can go nowhere, so it is discarded" in words(machine)

    run(machine, script)


@pytest.mark.parametrize(
    ("board", "discard", "throw"),
    [
        ("pybadge", "Ⓐ Drop No fit Ⓑ No", "Dice? Ⓑ No"),
        ("pajenicko_picopad", "Discard it?  Ⓐ Yes  Ⓑ No", "Throw the dice?"),
    ],
)
def test_a_throw_or_a_discard_among_other_choices_can_be_refused(board, discard, throw, tmp_path):
    text = LIBRE + "pile = 3\nreserved = 8 a1-h8\nplace = discard\nscore = cards\ndice = 1-6\n"
    text += "rank_1 = 8R\nrank_8 = 8r\nmove = step any\nturn = place or move, may roll"
    machine = variant_on(tmp_path, text, board)

    def script(pilot):
        history = pilot.app.screen.match.history
        for asks in (True, False, True):
            assert (discard in words(machine)) == asks
            yield "b"
        yield from act(pilot, "a1-a2")
        assert throw in words(machine)
        yield from ["b", "a", "a"]
        assert (history[1], history[2], history[3] >= THROWN) == (STAY, DISCARD, True)

    run(machine, script)


@pytest.mark.parametrize("size", ["4x4", "12x4"])
def test_four_seats_see_whose_turn_it_is_and_all_that_the_others_did(size, tmp_path):
    machine = variant_on(tmp_path, f"{SHARED}board = {size}", seats="easy,human,hard,normal")

    def script(pilot):
        yield from pilot.play(1)
        assert not pilot.app.screen.tiles.turned
        assert texts(machine).count("0") == 4
        assert len({it.colour for it in things(machine) if it.name == "0"}) == 2
        yield from ["b"] * ("Ⓑ Info" in texts(machine))
        assert re.findall(r"(\w+): \S+ on ", words(machine))[-3:] == ["Hard", "Normal", "Easy"]

    run(machine, script)


def test_a_shared_card_is_not_called_yours(tmp_path):
    machine = variant_on(tmp_path, SHARED + "rank_8 = ?")

    def script(pilot):
        yield from ["a", "select", *["down"] * 4, "a"]
        assert "It must go beside another card." in words(machine)
        assert "your" not in words(machine).replace("your turn", "")

    run(machine, script)


def test_when_one_of_four_loses_the_others_are_named(tmp_path):
    def script(pilot):
        yield from pilot.play(2)
        yield "a"
        assert {"A shared win!", "P1 P3 P4"} <= set(texts(pilot.machine))

    run(variant_on(tmp_path, SHARED + "lose = line 2"), script)


def test_the_set_up_offers_two_to_four_seats_and_a_secret_hand_is_a_house_rule(tmp_path):
    machine = handheld(tmp_path)
    (tmp_path / "variants/four.txt").write_text(SHARED)
    secret = "pile = deck\nhand = secret\nrank_1 = *\nrank_8 = *\nscore = cards"
    (tmp_path / "variants/secret.txt").write_text(LIBRE + secret)

    def script(pilot):
        yield from pilot.open("four.txt")
        for count in (2, 3, 4, 2, 3):
            yield from pilot.choose("players", "right")
            assert sum(key.isdigit() for key in pilot.row_keys()) == count
        yield from pilot.choose("play")
        yield "a"
        assert pilot.app.screen.game.seats == 3
        yield from pilot.pause("quit")
        yield from pilot.open("secret.txt")
        yield from pilot.choose("house")
        for shown in ("open", "secret", "open"):
            yield from pilot.choose("hand", "right")
            assert f"Hands {shown}" in words(machine)
        yield from ["b", "a", "a"]
        assert (pilot.screen, pilot.app.profile.table.ranked) == ("board", False)

    run(machine, script)


def test_the_review_of_a_game_of_dice_blames_nobody(tmp_path):
    machine = variant_on(tmp_path, loaded_dice("12"))

    def script(pilot):
        yield from pilot.play(2)
        yield from pilot.pause("resign")
        yield "start"
        yield from pilot.choose("review")
        assert "Ⓐ" not in words(machine)
        yield from ["a", "right"]
        assert ("1/2 P1: throws 3" in words(machine), dice_shown(machine)) == (True, [1, 2])

    run(machine, script)


def test_a_long_position_is_whole_in_a_save_that_has_no_room_for_undo(tmp_path):
    def script(pilot):
        yield from pilot.play(3)
        table = pilot.app.profile.table
        present = b"".join(table.snapshot(False))
        yield from pilot.pause("quit")
        assert b"".join(table.snapshot(False)) == present
        assert len(present) > 220

    run(variant_on(tmp_path, LIBRE + "pile = deck\nplace = cover\nscore = cards"), script)


def test_a_game_without_these_words_loads_none_of_their_code(tmp_path):
    machine = handheld(tmp_path, game="amazonas")
    run(machine, lambda pilot: pilot.play(2))
    parts = {name.rpartition(".")[2] for name in machine.sandbox.modules}
    assert "signs" in parts
    assert not parts & {"asking", "rolling", "throw", "dice_panel", "tracks", "handover"}

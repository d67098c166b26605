"""Secret hands and face-down cards on the handheld: nothing shows that may not be seen."""

import pytest

from engine.cards import VALUE
from engine.notation import read_square
from handheld_support import (
    SIZES,
    act,
    during,
    picture,
    run,
    sprites,
    tap,
    texts,
    variant_on,
    words,
)
from tapete.simulator.sight import things

# Only the values 1 to 4 can be placed, so Dark has one action, whatever else its hand holds.
HANDS = """based_on = libre
board = 2x6
pile = deck
hand = secret
rank_6 = . *
rank_5 = . *
rank_4 = . *
rank_3 = . *
rank_2 = (5g) *
rank_1 = ! *
reserved = 1-4 a1-a6
capture = none
place = drop cover
place_2 = drop
score = cards
"""
BACKS = """based_on = libre
board = 3x3
pile = deck
rank_3 = ! . !
rank_2 = . 1R .
rank_1 = ! . (8Y)
turn = move, may reveal
turn_2 = move
move = step straight empty, 1 step diagonal, 5 fly empty
effect = take combination
lose = lost down
"""


def rigged(folder, text, board, order, seats):
    """Every deck has high cards on top, which stay hidden, and then the same low ones."""

    def stacked(cards, chance):
        high = [card for card in cards if card & VALUE >= 4][::order]
        hidden = 2 if cards[0] >> 5 & 1 else 1
        low = [card for card in cards if card & VALUE < 4]
        return bytearray(high[hidden:] + low + high[:hidden])

    def rig(module):
        if module.__name__ == "engine.libre.rules.setup":
            module.shuffle = stacked

    machine = variant_on(folder, text, board, seed=1, seats=seats)
    machine.on_import, machine.paints_every_frame = rig, True
    return machine


def look_everywhere(pilot):
    """Preview every action, ask about every square, and use the replay and a hint."""
    cursor, squares = pilot.app.screen.cursor, pilot.app.screen.game.grid.squares
    for source in [it for it in squares if cursor.choices[it]]:
        yield from pilot.go_to(source)
        if pilot.can_pick_up():
            yield "a"
            for target in [it for it in squares if cursor.choices[it]]:
                yield from pilot.go_to(target)
            yield "b"
    for square in squares:
        yield "select"
        yield from pilot.go_to(square)
        yield from ["a", "a", "select"]
    yield "b"
    yield from pilot.pause("hint")


def with_hands(pilot):
    for own, reply in (("b1-a2", "b6-a3"), ("b2-a4", "b6-a5")):
        yield from pilot.take_over()
        yield from act(pilot, own)
        if pilot.screen == "handover":
            yield from ["start", "b", "a"]
            yield from act(pilot, reply)
            yield "a"
    yield from look_everywhere(pilot)
    yield from pilot.pause("undo")


def with_backs(pilot):
    yield from act(pilot, "a1-b1", "stay")
    if pilot.app.screen.game.turn():
        yield from act(pilot, "a3-a2")
    yield from look_everywhere(pilot)
    yield from pilot.pause("undo")
    yield from pilot.act(pilot.app.screen.match.legal[0])


def to_the_review(pilot):
    yield from pilot.pause("resign")
    yield from ["up", "a"]
    yield from pilot.choose("review")
    yield from ["right"] * 4


@pytest.mark.parametrize(
    ("text", "script", "seats", "board"),
    [
        (HANDS, with_hands, "human,human", SIZES[0]),
        (HANDS, with_hands, "human,hard", SIZES[2]),
        (BACKS, with_backs, "human,human", SIZES[0]),
        (BACKS, with_backs, "human,hard", SIZES[1]),
    ],
    ids=["two people", "the computer's hand", "backs", "the computer's backs"],
)
def test_two_deals_that_differ_only_in_hidden_cards_look_the_same(
    text, script, seats, board, tmp_path
):
    def frames(order):
        machine, seen = rigged(tmp_path / str(order), text, board, order, seats), []

        def watched(pilot, script):
            stage, refresh = pilot.app.stage, pilot.app.stage.refresh

            def noted():
                refresh()
                by_dark = pilot.screen == "board" and pilot.app.screen.tiles.viewer == 1
                seen.append((by_dark, hash(picture(machine))))

            stage.refresh = noted
            stage.touch_all()
            yield 1
            yield from script(pilot)

        run(machine, lambda pilot: watched(pilot, script))
        position = bytes(machine.witness.match().game.cells)
        del machine.settings["TAPETE_SEED"], machine.settings["TAPETE_SEATS"]
        machine.fuse.blown = False
        run(machine, lambda pilot: watched(pilot, to_the_review))
        return position, [it for it in seen if not it[0]], [it for it in seen if it[0]]

    (one, light, dark), (other, light_again, dark_again) = frames(1), frames(-1)
    assert one != other
    assert len(set(light)) > 40
    assert light == light_again
    assert (dark != dark_again) == (text == HANDS and seats == "human,human")


def test_the_handheld_is_passed_at_the_start_at_each_turn_and_after_a_restart(tmp_path):
    machine = rigged(tmp_path, HANDS, SIZES[0], 1, "human,human")

    def asks_for(name):
        assert {"Pass the handheld to", name} <= set(texts(machine))
        assert {it.kind for it in things(machine)} == {"box", "text"}

    def script(pilot):
        asks_for("P1")
        yield from ["a", "start", "b"]
        yield from act(pilot, "b1-a3")
        asks_for("P2")
        yield from pilot.pause("hint")
        asks_for("P2")
        yield "a"
        assert "P1: " in words(machine)
        assert "Hint" in words(machine)
        yield from pilot.pause("undo")
        asks_for("P1")
        yield "a"
        yield from pilot.pause("quit")
        yield from ["a", "a"]
        asks_for("P1")
        yield "a"

    def again(pilot):
        asks_for("P1")
        yield "a"

    run(machine, script)
    del machine.settings["TAPETE_SEED"], machine.settings["TAPETE_SEATS"]
    machine.fuse.blown = False
    run(machine, again)


def test_an_a_that_is_pressed_again_and_again_does_not_open_the_other_hand(tmp_path):
    machine = rigged(tmp_path, HANDS, SIZES[0], 1, "human,human")

    def script(pilot):
        yield "a"
        match = pilot.app.screen.match
        seen = during(machine, lambda: match.played and len(seen) < 99 and tap(machine, "a"))
        yield from act(pilot, "b1-a3")
        assert pilot.screen == "handover"

    run(machine, script)


def test_a_card_is_turned_up_by_a_and_named_once_it_is_taken(tmp_path):
    machine = rigged(tmp_path, BACKS, SIZES[0], 1, "human,human")

    def script(pilot):
        screen = pilot.app.screen
        yield from act(pilot, "a1-b1")
        assert "Turn one up, or Ⓑ to skip." in words(machine)
        yield "a"
        assert screen.caption == "P1: turns up 5♥ on b1"
        yield from pilot.go_to(read_square(screen.game.grid, "c3"))
        yield "a"
        assert "Where to, hidden card?" in words(machine)
        yield from act(pilot, "c3-c2", "b2-a3")
        assert screen.caption == "P1: b2-a3, takes 6♥"

    run(machine, script)


def test_a_covered_card_is_told_and_inspected_and_its_loss_ends_the_game(tmp_path):
    machine = rigged(tmp_path, HANDS + "lose = lost down\nwin_2 = none", SIZES[0], 1, "human,human")

    def script(pilot):
        yield "a"
        seen = during(machine, lambda: words(machine))
        yield from act(pilot, "b1-a2")
        assert any("on a2, covers hidden card" in it for it in seen)
        assert "P2 has no face-down card left, so P1 wins." in words(machine)
        assert "tie" not in words(machine)

    def inspects(pilot):
        yield from act(pilot, "b1-a2")
        yield "select"
        yield from pilot.go_to(read_square(pilot.app.screen.game.grid, "a2"))
        yield "a"
        assert "From the top: 1-2 of 2" in words(pilot.machine)
        assert "backs" in sprites(pilot.machine)

    run(machine, script)
    run(rigged(tmp_path / "other", HANDS, SIZES[0], 1, "human,easy"), inspects)

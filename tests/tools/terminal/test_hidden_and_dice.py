"""The terminal game with face-down, covered, shared and secret cards, and with dice."""

import io
import re

import pytest

from engine.actions import THROWN
from engine.libre.opponent.unseen import unseen
from engine.match import Match
from libre_support import described, started
from libre_support import play as make
from tapete.state import describe
from tapete.terminal import view
from tapete.terminal.console import Console
from tapete.terminal.session import Session

SECRET = described("* * - / . . . / . . . / * * -", pile="deck", hand="secret", score="cards")
PEOPLE = ["human", "human"]
ERASE = "\x1b[H\x1b[2J\x1b[3J"


@pytest.fixture
def sit(monkeypatch, capsys):
    """Type lines at a terminal, and give what it printed."""

    def run(match, typed, seats, language="en"):
        keyboard = io.StringIO("".join(line + "\n" for line in typed))
        keyboard.isatty = lambda: True
        monkeypatch.setattr("sys.stdin", keyboard)
        monkeypatch.setattr("sys.stdout.isatty", lambda: True)
        for name in ("NO_COLOR", "TERM", "WT_SESSION"):
            monkeypatch.setenv(name, "1")
        Session(Console(language), match, seats).run()
        return capsys.readouterr().out

    return run


def board(match):
    return [line.rstrip() for line in view.table(Console("en"), match).splitlines()]


def hands_in(text):
    """Give the suits' letters of the hand cards that show, after the legend."""
    return "".join(re.findall(r"\([1-8]([RGYBrgyb])\)", text.split("more.")[-1]))


def test_the_board_shows_backs_and_stacks():
    match = make(started("(5G) (2r) 3r / (1r) . X", pile=1, place="cover", safe="b2"), "a1")
    assert board(match)[1:3] == [" 2  #X  #O= 3r  2", " 1  X + .   X   1"]
    assert view.events(Console("en"), match) == ["Places X.", "Covers #O."]
    assert board(started("! .", pile="shared", players=4))[1::2] == [
        " 1  #?  .   1",
        "Score 0 - 0 - 0 - 0   To draw 63",
    ]


def test_the_board_numbers_the_movers_track_and_the_throw_is_told():
    keys = {"dice": "0-1 0-2", "turn": "roll, move", "move": "track out", "bonus": "c2"}
    match = started("O . . / X . .", track="a1-c1 c2", track_2="a2-c2", **keys)
    match.play(THROWN + 11)
    assert board(match)[1:3] == [" 2  O   :   4*  2", " 1  X   2   3   1"]
    assert board(match)[-1] == "Score 0 - 0   Out 0 - 0   Throw 2"
    assert view.events(Console("en"), match) == ["The throw is 1 + 1 = 2."]
    make(match, "a1-c1").play(THROWN)
    assert view.events(Console("en"), match) == ["The throw is 0 + 0 = 0.", "The turn is over."]


@pytest.mark.parametrize(("language", "asks"), [("en", "Seat 1, roll>"), ("es", "1, tira>")])
def test_enter_throws_the_dice(play, language, asks):
    match, out = play("ur", [""], PEOPLE, language)
    assert (match.played, asks in out) == (1, True)


def test_each_step_has_its_prompt(sit):
    keys = {"pile": 2, "turn": "reveal, place or move", "move": "step any"}
    out = sit(started("* . . / (2R) . . / * . .", **keys), ["a2"], PEOPLE)
    assert re.search("turn up a card>.*Turns up 2R.*place from your hand or move>", out, re.S)


def test_two_people_pass_the_keyboard_and_never_share_a_screen(sit):
    typed = ["", "a1-a2", "", "undo", "y", "", "b1-b2", "", "draw", "n", "", "resign"]
    match = Match(SECRET, 1)
    screens = sit(match, typed, PEOPLE).split(ERASE)
    assert (match.played, match.game.reason(), len(screens)) == (1, "resigned", 6)
    for screen, seat in zip(screens, "12122"):
        before, after = screen.split(f"Pass the keyboard to seat {seat}")
        assert not hands_in(before)
        assert hands_in(after).isupper() if seat == "1" else hands_in(after).islower()
    assert screens[1].startswith("Seat 1: a1-a2. Places")
    assert "Seat 1, do you agree" in screens[4]
    assert not hands_in(screens[5])


@pytest.mark.parametrize("seats", [["human", "easy"], ["easy", "human"], ["easy", "easy"]])
def test_only_the_hand_of_a_lone_person_shows(sit, seats):
    out = sit(Match(SECRET, 1), ["a1-c2", "a4-c2", "a1-c3", "a4-c3", "resign"], seats)
    shown = {suit.islower() for suit in hands_in(out)}
    assert shown == {bool(at) for at, player in enumerate(seats) if player == "human"}
    assert "Pass the keyboard" not in out


def test_nothing_that_is_printed_depends_on_a_hidden_card(sit):
    keys = {"turn": "place or move", "move": "1-4 step side, 5-8 step ahead", "capture": "value"}
    rules = described("* * - / ! . ? / ! ? ! / * * -", pile="deck", hand="secret", **keys)
    squares = [file + rank for file in "abc" for rank in "1234"]
    typed = ["hint", "moves", "undo", *("look " + it for it in squares)]
    typed += [f"{source}-{target}" for source in squares for target in ("a4", "a2", source)]
    matches = [Match(rules, 2), Match(rules, 2)]
    game = matches[1].game
    for places in (unseen(game, 0), unseen(game, 1)):
        cards = [game.cells[at] & 0x3F for at in places]
        for at, card in zip(places, cards[5:] + cards[:5]):
            game.cells[at] = game.cells[at] & 0xC0 | card
    assert describe(matches[0]) != describe(matches[1])
    one, other = (sit(match, typed, ["human", "hard"]) for match in matches)
    assert (one, matches[0].played) == (other, 0)


def test_undo_asks_first_once_a_face_down_card_has_been_taken(sit):
    out = sit(started("X (5r) O .", move="step side"), ["a1-b1", "undo", "n"], PEOPLE)
    assert re.search(r"Captures 5r.*Undo\? ", out, re.S)


def test_four_seats_play_in_turn(play):
    match, out = play("mercado", [], ["easy", "random", "random", "random"])
    assert match.game.reason()
    assert all(f"Seat {seat} (" in out for seat in "1234")
    assert re.search(r"Score \d+ - \d+ - \d+ - \d+", out)

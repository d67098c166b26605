"""Who plays, their names, their tally and their matches; and what follows a game."""

import pytest

from engine.match import Match
from engine.opponents import choose
from engine.opponents.draws import is_ahead
from handheld.saves.progress import Progress
from handheld.screens.lobby.catalogue import RESULT
from handheld.series import champion
from handheld_support import (
    SIZES,
    assert_legible,
    handheld,
    position,
    results,
    run,
    texts,
    words,
)
from tapete.games import load_rules
from tapete.referee.position import set_out
from tapete.simulator.autopilot import LAST_GAME
from tapete.simulator.sight import things


def win(pilot):
    """Play as `hard` would, to the end."""
    while pilot.screen != "result":
        yield from pilot.act(choose(pilot.app.screen.match.game, "hard", 1))


def then(pilot, key):
    """From the result, take one of the choices that follow it."""
    while pilot.screen != "afterwards":
        yield "a"
    yield from pilot.choose(key)


def spell(name):
    for letter in name.ljust(3):
        yield from ["down"] * " ABCDEFGHIJKLMNÑOPQRSTUVWXYZ".index(letter) + ["right"]
    yield "a"


def deal(pilot):
    yield from pilot.choose("play")
    while pilot.screen in ("setup", "help"):
        yield "a"


@pytest.mark.parametrize("row", [0, 6, 12])
def test_pressing_a_through_a_new_handheld_gives_an_opponent(row, tmp_path):
    def script(pilot):
        while pilot.screen != "menu":
            yield "a"
        yield from ["down"] * row + ["a"]
        assert {"Against the computer", "With friends"} <= set(texts(pilot.machine))
        yield from ["a", "a", "a"]
        first, *others = pilot.app.profile.table.players
        assert (first, set(others)) == ("human", {"easy"})

    run(handheld(tmp_path, lang=None), script)


def test_it_is_asked_once_and_can_be_changed(tmp_path):
    def later(pilot):
        yield from ["b", "down", "a"]
        assert "friends" in texts(pilot.machine)
        yield from pilot.choose("against")
        yield from deal(pilot)
        assert pilot.app.profile.table.players == ["human", "easy"]

    run(handheld(tmp_path), lambda pilot: pilot.start("juego-04"))
    run(handheld(tmp_path), later)


def test_names_are_spelt_remembered_and_used_everywhere(tmp_path):
    def first(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("names")
        yield from spell("AÑA")
        yield from spell("AÑA")
        assert "Someone has that name." in texts(pilot.machine)
        yield from ["up", "down", "down", "a"]
        assert {"AÑA", "BÑA"} <= set(texts(pilot.machine))
        yield from deal(pilot)

    def later(pilot):
        yield "a"
        assert {"AÑA", "BÑA"} <= set(texts(pilot.machine))
        yield from pilot.pause("resign")
        yield "a"
        assert {"BÑA wins!", "Wins AÑA:0 BÑA:1"} <= set(texts(pilot.machine))
        yield "a"
        assert "BÑA is Light and starts" in words(pilot.machine)
        yield from pilot.choose("quit")
        yield from pilot.start("caballo-blanco")
        assert all(name in words(pilot.machine) for name in ("AÑA", "BÑA", "P3"))

    run(handheld(tmp_path), first)
    run(handheld(tmp_path), later)


def test_the_tally_counts_draws_and_lasts_until_the_company_changes(tmp_path):
    def first(pilot):
        yield from pilot.start("juego-04")
        yield from pilot.pause("draw")
        yield "b"
        yield from pilot.start("juego-01")
        yield from pilot.pause("resign")
        yield "a"
        assert "Wins P1:0 P2:1 Draws:1" in words(pilot.machine)
        yield "b"
        yield from pilot.open("juego-07")
        yield from pilot.choose("3", "right")  # a computer makes up the four
        yield from deal(pilot)

    def later(pilot):
        yield "b"
        yield from pilot.start("juego-05")
        yield from pilot.pause("resign")
        yield "a"
        assert "Wins P1:0 P2:2 Draws:1" in words(pilot.machine)
        yield "b"
        yield from pilot.open("juego-05")
        yield from pilot.choose("clear")
        yield "a"
        yield from deal(pilot)
        yield from pilot.pause("resign")
        yield "a"
        assert "Wins P1:0 P2:1" in texts(pilot.machine)
        yield "b"
        yield from pilot.open("juego-05")
        yield from pilot.choose("against")
        yield from deal(pilot)
        assert not any(pilot.app.profile.table.tally)

    run(handheld(tmp_path), first)
    run(handheld(tmp_path), later)


@pytest.mark.parametrize(
    ("series", "winner"),
    [
        ([2, 2, 1, 1], -1),
        ([2, 3, 1, 2], 1),
        ([2, 2, 2, 2, 0], -1),
        ([-3, 2, 2, 0], -1),
        ([-3, 3, 1, 0], 0),
        ([-3, 3, 1, 1], -1),
        ([-3, 4, 1, 2], 1),
    ],
)
def test_a_match_has_a_champion_once_its_goal_is_met_and_one_player_leads(series, winner):
    assert champion(series) == winner


def test_first_to_two_outlasts_a_power_cut_and_crowns_a_champion(tmp_path):
    def first(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("series")
        yield from deal(pilot)
        for _ in range(2):  # whoever starts resigns
            yield from pilot.pause("resign")
            yield from "aa"
            assert "Match: first to 2" in texts(pilot.machine)
            yield from then(pilot, "next-game")

    def later(pilot):
        yield "a"
        yield from pilot.pause("standings")
        assert "Games played: 2" in texts(pilot.machine)
        yield from ["b", "b"]
        yield from pilot.pause("resign")
        yield from "aa"
        assert "Champion: P2" in texts(pilot.machine)
        yield from then(pilot, "new-match")
        table = pilot.app.profile.table
        assert (table.series, table.tally) == ([2, 0, 0, 0], [1, 2])

    run(handheld(tmp_path), first)
    run(handheld(tmp_path), later)


def test_a_round_goes_from_game_to_game(tmp_path):
    def script(pilot):
        yield from pilot.open("juego-04")
        for _ in range(3):
            yield from pilot.choose("series", "left")
        yield from deal(pilot)
        for game in ("juego-01", "juego-06"):
            yield from pilot.pause("draw" if game == "juego-01" else "resign")
            yield from then(pilot, "pick-game")
            yield from pilot.start(game)
        yield from pilot.pause("draw")
        yield from "aa"
        assert {"Match: round of 3", "Champion: P1", "Draws: 2"} <= set(texts(pilot.machine))
        yield from then(pilot, "quit")
        yield from pilot.point_at(RESULT)
        assert "▶" not in texts(pilot.machine)  # it has left none behind

    run(handheld(tmp_path), script)


def begin_match(pilot, game="juego-04"):
    yield from pilot.open(game)
    yield from pilot.choose("series", "right")
    yield from deal(pilot)


def p1_loses(pilot):
    if pilot.app.profile.table.player(0):
        yield from pilot.play(1)
    yield from pilot.pause("resign")


def test_a_match_waits_while_another_game_is_played_and_the_menu_shows_its_score(tmp_path):
    def first(pilot):
        yield from begin_match(pilot)
        yield from p1_loses(pilot)
        yield "b"
        assert "Match P1:0 P2:1" in words(pilot.machine)
        yield from pilot.start("juego-01")
        assert pilot.app.profile.table.series == [2, 0, 0, 0]

    def later(pilot):
        assert {"Games played: 1", "Match: first to 2"} <= set(texts(pilot.machine))
        yield from then(pilot, "next-game")
        table = pilot.app.profile.table
        assert (table.series, table.tally) == ([2, 1, 0, 1], [0, 1])

    run(handheld(tmp_path), first)
    run(handheld(tmp_path, game="juego-04"), later)


def test_a_new_deal_for_other_players_asks_before_it_ends_the_match(tmp_path):
    def script(pilot):
        yield from begin_match(pilot)
        yield from p1_loses(pilot)
        yield "b"
        yield from pilot.set_up("juego-04")
        yield from pilot.choose("1", "right")
        yield from pilot.choose("play")
        assert "This ends the match" in words(pilot.machine)

    run(handheld(tmp_path), script)


@pytest.mark.parametrize("leaving", ["b", "power"])
def test_a_champion_is_announced_once_and_a_rematch_starts_a_new_match(leaving, tmp_path):
    def win_it(pilot):
        yield from begin_match(pilot)
        yield from p1_loses(pilot)
        yield from then(pilot, "next-game")
        yield from p1_loses(pilot)
        if leaving == "b":
            yield "b"
            yield from announced(pilot)

    def announced(pilot):
        assert "Champion: P2" in texts(pilot.machine)
        yield "a"
        assert pilot.screen == "menu"

    def rematch(pilot):
        yield from pilot.open(LAST_GAME)
        yield from pilot.pause("standings")
        assert "Games played: 0" in texts(pilot.machine)

    run(handheld(tmp_path), win_it)
    if leaving == "power":
        run(handheld(tmp_path), announced)
    run(handheld(tmp_path), rematch)


def respell(old, new):
    alphabet = " ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
    for was, letter in zip(old.ljust(3), new.ljust(3)):
        yield from ["down"] * ((alphabet.index(letter) - alphabet.index(was)) % len(alphabet))
        yield "right"
    yield "a"


@pytest.mark.parametrize(
    ("names", "wins", "goes_on"),
    [(("EVA", "ANA"), "EVA:1 ANA:1", True), (("LUZ", "ANA"), "LUZ:0 ANA:1", False)],
    ids=["swapped", "one has left"],
)
def test_wins_follow_the_person(names, wins, goes_on, tmp_path):
    def script(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("series", "right")
        yield from pilot.choose("names")
        yield from [*spell("ANA"), *spell("EVA")]
        yield from deal(pilot)
        yield from pilot.pause("resign")
        yield "a"
        assert "Wins ANA:0 EVA:1" in texts(pilot.machine)
        yield "b"
        yield from pilot.set_up("juego-04")
        yield from pilot.choose("names")
        yield from respell("ANA", names[0])
        yield from respell("" if "EVA" in names else "EVA", names[1])
        yield from deal(pilot)
        yield from p1_loses(pilot)
        yield "a"
        assert "Wins " + wins in texts(pilot.machine)
        assert pilot.app.profile.table.series == ([2, 2, 1, 1] if goes_on else [2, 1, 0, 1])

    run(handheld(tmp_path), script)


@pytest.mark.parametrize("aid", ["hint", "undo", "take-back"])
def test_a_medal_needs_a_game_with_no_help_and_the_row_says_so_first(aid, tmp_path):
    def helped(pilot):
        yield from pilot.play(1)
        if aid == "take-back":
            yield from pilot.pause("resign")
            yield from "aa"
            assert "Take back (no medal)" in texts(pilot.machine)
            yield from pilot.choose(aid)
        else:
            yield "start"
            assert {"Hint (no medal)", "Undo (no medal)"} <= set(texts(pilot.machine))
            yield "b"
            yield from pilot.pause(aid)
        yield "start"
        assert "Hint" in texts(pilot.machine)

    def later(pilot):
        yield "a"
        for has_medal in (False, True):
            yield from win(pilot)
            yield "a"
            assert "P1 wins!" in texts(pilot.machine)
            assert ("A medal for beating easy!" in words(pilot.machine)) == has_medal
            yield from then(pilot, "rematch")

    run(handheld(tmp_path, game="juego-04", seats="human,easy", seed=1), helped)
    run(handheld(tmp_path, seed=1), later)


def test_a_house_rule_that_is_put_back_on_a_second_visit_counts_again(tmp_path):
    def script(pilot):
        yield from pilot.open("juego-04")
        for button, counts in (("left", False), ("right", True)):
            yield from pilot.choose("house")
            yield from pilot.choose("line", button)
            yield "b"
            assert ("there is no medal" in words(pilot.machine)) != counts
        yield from deal(pilot)
        assert pilot.app.profile.table.ranked

    run(handheld(tmp_path), script)


def test_stray_presses_of_a_leave_the_result_and_it_is_counted_once(tmp_path):
    def script(pilot):
        yield from pilot.start("juego-04")
        yield from pilot.pause("resign")
        shown = texts(pilot.machine)
        yield from ["a", "a", "b"]
        assert texts(pilot.machine) == shown

    run(handheld(tmp_path), script)


@pytest.mark.parametrize("game", [None, "juego-01"])
def test_a_lone_person_sits_at_the_bottom_however_the_game_was_started(game, tmp_path):
    def script(pilot):
        yield from () if game else pilot.start("juego-01")
        assert pilot.app.screen.tiles.turned

    run(handheld(tmp_path, game=game, seats="easy,human"), script)


def test_the_computer_takes_a_draw_only_when_it_is_not_ahead(tmp_path):
    def script(pilot):
        yield from pilot.pause("offer")
        assert "A draw" in texts(pilot.machine)
        yield from pilot.play_again()
        game = pilot.app.screen.game
        while game.score(0) <= game.score(1):
            yield from pilot.play(1)
        yield from pilot.pause("offer")
        assert "Hard is ahead, and plays on." in words(pilot.machine)
        assert not game.reason()

    run(handheld(tmp_path, game="juego-12", seats="human,hard", seed=1), script)


def test_a_threat_to_win_is_being_ahead():
    assert not any(is_ahead(Match(load_rules("juego-01"), 1).game, seat) for seat in (0, 1))
    game = set_out(load_rules("juego-01"), {"board": {"a2": ["1R"], "h1": ["1r"]}})
    assert (is_ahead(game, 0), is_ahead(game, 1)) == (False, True)


def test_a_win_gives_a_medal_and_offers_the_next_level(tmp_path):
    def script(pilot):
        yield from pilot.start("juego-04")
        yield from win(pilot)
        yield "a"
        assert "A medal for beating easy!" in words(pilot.machine)
        yield "a"
        assert "Next level: normal" in texts(pilot.machine)
        yield "a"
        assert pilot.app.profile.table.players == ["human", "normal"]
        yield from pilot.pause("resign")
        yield from "aa"
        assert "harder" not in pilot.row_keys()
        yield from pilot.choose("quit")
        for medals in ([1, 0, 0, 0], [0, 0, 0, 0]):
            assert [it.tile for it in things(pilot.machine) if it.name == "medals"] == medals
            yield "down"
        assert results(pilot.app.profile, "juego-04") == [1, 0, 0, 1, 0, 0]

    run(handheld(tmp_path, seats="human,easy", seed=1), script)


@pytest.mark.parametrize("resigns", [False, True])
def test_taking_back_from_the_result_uncounts_it(resigns, tmp_path):
    def counted(pilot):
        table = pilot.app.profile.table
        return table.tally[:], table.draws, table.series[:], results(pilot.app.profile, "juego-04")

    def first(pilot):
        yield from pilot.open("juego-04")
        yield from pilot.choose("series")
        yield from deal(pilot)
        before = counted(pilot)
        while pilot.screen != "result":
            seen.append(position(pilot.machine))
            yield from pilot.pause("resign") if resigns and seen[3:] else pilot.play(1)
        assert counted(pilot) != before
        yield from then(pilot, "take-back")
        yield from ["a"] * (pilot.screen == "afterwards")
        assert (pilot.screen, counted(pilot)) == ("board", before)

    def later(pilot):
        yield "a"
        assert position(pilot.machine) == seen[-1]
        assert counted(pilot) == ([0, 0], 0, [2, 0, 0, 0], [0] * 6)

    seen = []
    run(handheld(tmp_path, seats="human,hard", seed=1), first)
    run(handheld(tmp_path), later)


def test_a_solitaire_gives_its_score_and_the_best_and_names_no_winner(tmp_path):
    def script(pilot):
        scores = []
        for _ in range(4):
            yield from pilot.play()
            score = pilot.app.profile.table.match.game.score(0)
            record = all(score > it for it in scores)
            scores.append(score)
            best = f"A new best: {score}!" if record else f"Best: {max(scores)}"
            yield "a"
            assert {f"Score: {score}", best} <= set(texts(pilot.machine))
            assert "P1" not in words(pilot.machine).partition("Score")[2]
            yield from pilot.play_again()
        assert scores != sorted(scores)
        Progress(pilot.app.profile, "juego-06").mark_solved(63)
        yield from pilot.pause("options")
        yield from pilot.choose("results")
        assert f"Puzzles: 1  Best: {max(scores)}" in texts(pilot.machine)

    run(handheld(tmp_path, game="juego-06", seats="human", seed=1), script)


def test_where_fewer_is_better_the_best_is_the_lowest(tmp_path):
    def script(pilot):
        scores = []
        for _ in range(3):
            yield from pilot.play()
            scores.append(pilot.app.profile.table.match.game.score(0))
            yield from pilot.play_again()
        assert min(scores) < max(scores)
        yield from pilot.pause("options")
        yield from pilot.choose("results")
        assert f"Best: {min(scores)}" in texts(pilot.machine)

    run(handheld(tmp_path, game="clavijas", seed=1), script)


@pytest.mark.parametrize(("board", "language"), [(SIZES[0], "en"), *((it, "es") for it in SIZES)])
@pytest.mark.parametrize(
    ("game", "count"),
    [("juego-01", 2), ("juego-08", 2), ("juego-07", 4), ("juego-06", 8), ("caballo-blanco", 8)],
)
def test_a_match_with_the_widest_names_is_legible(game, count, board, language, tmp_path):
    def evening(pilot):
        yield from pilot.open(game)
        while str(count - 1) not in pilot.row_keys():
            yield from pilot.choose("players")
        yield from pilot.choose("series")
        yield from pilot.choose("names")
        yield from ["up", "b"]
        pilot.app.profile.settings["names"] = "WWWMMMWMWMWMWWMMMWWMMMWW"
        yield from deal(pilot)
        yield from pilot.play(3)

    def ending(pilot):
        table = pilot.app.profile.table
        table.series[2], table.tally, table.draws = 1, [99] * count, 99
        table.match.end("turn-limit", 1)
        yield from ["start", "a", "a", "a"]

    def script(pilot):
        for part in (evening, ending):
            for press in part(pilot):
                yield press
                if press == "a" or part is ending:
                    assert_legible(pilot.machine)

    run(handheld(tmp_path, board, lang=language, seed=1), script)

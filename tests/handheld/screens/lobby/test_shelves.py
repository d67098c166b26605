"""The menu's shelves: what each lists, what it tells of a game, and where the cursor is."""

import pytest

from engine.seats import seat_range
from handheld.families.registry import presenter_of
from handheld.library.shelves import PUZZLES, THIRTEEN
from handheld.saves.progress import Progress
from handheld.screens.lobby.catalogue import GUIDE, RESULTS, SEATS, SETTINGS, YOURS
from handheld_support import handheld, run, texts, words
from tapete.games import BUILTINS, LANGUAGES, SHELF, load_rules
from tapete.simulator import sight
from tapete.simulator.highlight import highlight
from tapete.words import texts_in

GAMES = [*BUILTINS.ids, *SHELF]
NAMES = ["The thirteen", "Classics", "Card games", "Puzzles", "Yours", "Options"]


def heading(pilot):
    return texts(pilot.machine)[0]


def chosen(pilot):
    return next(it for it in highlight(pilot.machine).chosen.words if len(it) > 2)


def rows(pilot):
    return [max(it.words, key=len) for it in highlight(pilot.machine).entries]


def test_left_and_right_go_round_the_shelves_and_each_keeps_its_row(tmp_path):
    def script(pilot):
        left = []
        for name in NAMES:
            assert heading(pilot) == name
            yield "down"
            left.append(chosen(pilot))
            yield "right"
        for name, row in reversed(list(zip(NAMES, left))):
            yield "left"
            assert (heading(pilot), chosen(pilot)) == (name, row)

    run(handheld(tmp_path), script)


def test_down_alone_passes_every_game_and_up_goes_back(tmp_path):
    def script(pilot):
        seen = []
        while heading(pilot) != "Puzzles":
            seen.append(chosen(pilot))
            yield "down"
        assert seen == [texts_in("en").title(load_rules(game)) for game in GAMES]
        yield "up"
        assert chosen(pilot) == seen[-1]

    run(handheld(tmp_path), script)


def test_a_held_button_gathers_speed_and_stops_at_the_end_of_the_shelf(tmp_path):
    machine = handheld(tmp_path)
    for number in range(200):
        (tmp_path / "variants" / f"z{number:03}.txt").write_text("based_on = 4")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        machine.hardware.set_button("down", True)
        yield 8000
        assert (heading(pilot), chosen(pilot)) == ("Yours", "z199")

    run(machine, script)


def test_it_opens_on_the_last_played_and_lists_the_games_in_progress(tmp_path):
    def first(pilot):
        for game in ("damas", "juego-04", "juego-01"):
            yield from pilot.start(game)
            yield from pilot.pause("resign" if game == "juego-01" else "quit")

    def later(pilot):
        assert (heading(pilot), chosen(pilot)) == ("Last played", "Breakthrough")
        assert rows(pilot) == ["Breakthrough", "Last result", "Five in a Row", "Draughts"]
        yield from ["down", "down", "down", "a"]
        assert pilot.app.profile.table.rules["id"] == "damas"
        yield from pilot.pause("quit")
        assert (rows(pilot), chosen(pilot)) == (["Draughts", "Five in a Row"], "Draughts")

    run(handheld(tmp_path), first)
    run(handheld(tmp_path), later)


@pytest.mark.parametrize(
    ("entry", "shelf", "there", "back"),
    [
        ("juego-12", "", "a", "b"),
        ("juego-12", "", "b", "b"),
        ("halma", "", "a a a a", "start up a"),
        ("criba", "", "start", "b"),
        ("juego-11", PUZZLES, "a", "b"),
        ("ventaja.txt", "", "a a a a", "start up a"),
        (SETTINGS, "", "a", "b"),
        (RESULTS, "", "a", "b"),
        (GUIDE, "", "a a", "start"),
    ],
)
def test_it_returns_to_the_row_that_was_left(entry, shelf, there, back, tmp_path):
    def script(pilot):
        yield from pilot.point_at(entry, shelf)
        before = heading(pilot), chosen(pilot), rows(pilot)
        yield from there.split()
        assert pilot.screen != "menu"
        yield from back.split()
        assert (heading(pilot), chosen(pilot), rows(pilot)) == before

    run(handheld(tmp_path), script)


def test_only_the_games_for_so_many_are_listed_even_after_another_screen(tmp_path):
    def script(pilot):
        for name, counts in (("1", {1}), ("2", {2}), ("3+", {*range(3, 9)})):
            yield from pilot.point_at(SEATS, THIRTEEN)
            yield from ["a", "start", "b"]
            listed = []
            for shelf in NAMES[:3]:
                assert heading(pilot) == f"{shelf} · For {name}"
                listed += [it for it in pilot.entries() if it in GAMES]
                yield "right"
            assert listed == [it for it in GAMES if counts & {*seat_range(load_rules(it))}]
        yield from pilot.turn_to("classics")
        assert rows(pilot) == ["Players: 3+", "None here"]
        yield from ["a", "b", "up", "a"]
        assert (heading(pilot), rows(pilot)[1]) == ("Classics", "Drop Four")

    run(handheld(tmp_path), script)


def test_a_file_for_other_numbers_is_dimmed(tmp_path):
    def script(pilot):
        yield from pilot.point_at(SEATS, YOURS)
        yield from "aaa"
        colours = {it.name: it.colour for it in sight.lines(pilot.machine)}
        assert colours["Fortress"] == colours["Handicap"] < colours["Short Horse"]

    run(handheld(tmp_path), script)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_is_told_of_as_its_rules_have_it_with_its_length(language, tmp_path):
    spoken = texts_in(language)

    def script(pilot):
        for game in GAMES:
            yield from pilot.point_at(game)
            menu, rules = pilot.app.screen, load_rules(game) | {"id": game}
            scene, seats, about, minutes = menu.catalogue.describe(menu.described)
            presenter = presenter_of(spoken, rules)
            assert (scene, seats) == (presenter.leaflet().thumbnail(), rules["seats"])
            assert about == presenter.leaflet().about()
            assert about in words(pilot.machine).replace("- ", "")
            assert f"{seats[-1]} · {minutes} min" in words(pilot.machine)
            assert minutes

    run(handheld(tmp_path, lang=language), script)


def test_a_game_shows_its_medals_wherever_it_is_listed(tmp_path):
    def medals(pilot):
        return [it.tile for it in sight.things(pilot.machine) if it.name == "medals"]

    def script(pilot):
        Progress(pilot.app.profile, "hex").add_results(1, True, 1)
        assert medals(pilot) == [0, 0, 0, 0]
        yield from pilot.start("hex")
        yield from pilot.pause("quit")
        assert medals(pilot) == [0, 2, 0, 0]
        yield from ["left", "left"]
        assert (heading(pilot), medals(pilot)) == ("Last played", [0, 2, 0, 0])
        yield from pilot.point_at("clavijas")
        assert not medals(pilot)

    run(handheld(tmp_path), script)


def test_a_player_s_file_has_its_length_on_both_its_shelves(tmp_path):
    machine = handheld(tmp_path)
    (tmp_path / "variants/a.txt").write_text("based_on = Drop Four\nboard = 4x4")

    def script(pilot):
        yield from pilot.start("a.txt")
        yield from pilot.pause("quit")
        assert "For 2 · 2 min" in texts(machine)
        yield from ["right", "right"]
        assert (heading(pilot), "For 2 · 2 min" in texts(machine)) == ("Last played", True)

    run(machine, script)

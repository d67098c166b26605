"""The page's Python, which needs no browser to be tested."""

import base64
import json
import random
import re
import zlib
from functools import partial

import pytest

from drive_support import NEW_BOARD, lay_out, tree
from engine import variant
from engine.libre.reading import clauses
from engine.match import Match
from engine.notation import action_text, read_square
from engine.variant.keys import Keys
from handheld.saves.progress import Progress
from handheld.screens.lobby.catalogue import GUIDE
from handheld_support import handheld as machine_in
from handheld_support import run, texts
from libre_support import play, started
from tapete import UserError, state
from tapete.cli import main
from tapete.games import BUILTINS, LANGUAGES, SHELF, load_rules
from tapete.install.manifest import STAMP
from tapete.install.saves import BLANK
from tapete.web.worker import completion, editor, installer, links, narrator, trial
from tapete.web.worker.handheld import Handheld
from tapete.web.worker.narrator import Narrator
from tapete.words import Words, texts_in

STARTERS = {game["name"]: game["text"] for game in editor.starters("en")}
POSITION = {"text": "based_on = 4", "seats": ["human", "easy"], "seed": "7", "actions": ["d4"]}


def packed(kind, data):
    return f"{kind}={base64.urlsafe_b64encode(zlib.compress(data)).decode()}"


def position(**changes):
    return packed("position", json.dumps(POSITION | changes).encode())


def frames(handheld, *buttons):
    """Give the frames up to each wait for a button."""
    for button in ("", *buttons):
        events = [["down", button], ["up", button]] if button else []
        while True:
            yield (frame := handheld.step(50, events))
            events = []
            if frame["waiting"]:
                break


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_to_start_from_has_no_fault(language):
    for starter in editor.starters(language):
        found = editor.examine(starter["text"], language)
        assert not found["faults"], starter
        assert found["game"]["rules"]
        assert len(set(found["game"]["pixels"])) > 8


@pytest.mark.parametrize("name", ["Draughts", "Short Horse"])
def test_a_name_typed_into_a_game_to_start_from_is_the_one_shown(name):
    text = STARTERS[name].replace(f"name = {name}", "name = Mine")
    assert [editor.examine(text, it)["game"]["name"] for it in ("en", "es")] == ["Mine"] * 2


@pytest.mark.parametrize("name", STARTERS)
@pytest.mark.slow
def test_a_position_far_beyond_undo_goes_through_a_link_and_back(tmp_path, name):
    rules, chance, actions = editor.rules_of(STARTERS[name], "en"), random.Random(2), []
    match = Match(rules, 10**30)
    while len(actions) < 120 and not match.game.reason():
        action = chance.choice(match.legal[: match.legal_count()][:9])
        actions.append(action_text(match.game, action))
        match.play(action)
    link = links.position_link(rules, match.seed, actions, ["human"] * match.game.seats)
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(link, "en"))
    assert handheld.state() == state.describe(match)
    assert not any(frame["errors"] for frame in frames(handheld))
    again = links.read(handheld.position_link(), "en")
    assert again["actions"][: len(actions)] == actions
    assert editor.examine(again["text"], "en")["game"]["name"].endswith(name)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("game=", "damaged"),
        ("game=ñ%", "damaged"),
        ("game=" + "A" * 40_000, "more than"),
        (packed("game", b"#" * 10**7), "more than"),
        (packed("game", b"\xff"), "damaged"),
        (packed("game", b"based_on = 4\nline = 99"), "Line 2"),
        (packed("position", b"[" * 50_000), "damaged"),
        (packed("position", b"[]"), "damaged"),
        (position(actions=["d4", "z9"]), "damaged"),
        (position(actions=["e2-e4"]), "damaged"),
        (position(actions=[4]), "damaged"),
        (position(actions=["pass"] * 10_001), "more than"),
        (position(seats=["human"]), "damaged"),
        (position(seats=["human", "mcts"]), "damaged"),
        (position(seed="9" * 99), "more than"),
        (position(seed=None), "damaged"),
        (position(text="\ud800"), "Line 1"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_its_cause(fragment, cause):
    assert links.read(position(), "en") == POSITION
    with pytest.raises(UserError, match=cause):
        links.read(fragment, "en")


def test_a_game_with_no_name_goes_by_its_built_in_s(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "es", links.read(position(), "es"))
    assert "Cinco en línea" in list(frames(handheld, "start"))[-1]["text"]


@pytest.mark.parametrize(("line", "title"), [("name = Mine", "Mine"), ("", "Five in a Row")])
def test_a_draft_is_played_from_its_file_in_the_menu(tmp_path, line, title):
    handheld, text = Handheld(tmp_path), f"based_on = 4\n{line}"
    handheld.shelve({"001.txt": text, "002.txt": text})
    handheld.shelve({"002.txt": text})
    opening = {"file": "002.txt", "text": text, "seats": ["easy"], "seed": None, "actions": []}
    handheld.switch_on("", "en", opening)
    assert title in list(frames(handheld, "start"))[-1]["text"]
    assert handheld.machine.settings["TAPETE_GAME"] == "/variants/002.txt"
    assert [path.name for path in tmp_path.glob("variants/0*")] == ["002.txt"]


def test_the_kept_drive_brings_back_the_game_and_a_spoilt_one_is_as_new(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(position(), "en"))
    drives = [frame["drive"] for frame in frames(handheld, "a", "a") if "drive" in frame]
    before, link, saved = handheld.state(), handheld.position_link(), drives[-1]
    handheld.switch_on(saved, "en", None)
    assert not any("drive" in frame for frame in frames(handheld))  # a second tab writes nothing
    assert (handheld.state(), handheld.position_link()) == (before, link)
    handheld.switch_on(saved[:-40], "en", None)
    with pytest.raises(UserError, match="no position"):
        handheld.position_link()


def test_a_link_opens_whatever_table_its_game_has_on_the_drive(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(position(), "en"))
    fresh = list(frames(handheld)) and handheld.state()
    saved = [frame["drive"] for frame in frames(handheld, "a", "a") if "drive" in frame][-1]
    handheld.switch_on(saved, "en", links.read(position(), "en"))
    list(frames(handheld))
    assert handheld.state() == fresh


def test_a_crash_is_met_as_on_a_board_and_the_game_goes_on(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(position(seats=["human", "human"]), "en"))
    list(frames(handheld, "a"))
    before, app = handheld.state(), handheld.machine.witness.app
    app.screen.press = lambda button: 1 // 0
    errors = [error for frame in frames(handheld, "up") for error in frame["errors"]]
    assert "ZeroDivisionError" in errors[0]
    assert type(app.screen).__name__ == "Crash"
    assert not any(frame["errors"] for frame in frames(handheld, "a"))
    assert handheld.state() == before


def test_a_long_think_neither_darkens_the_screen_nor_loses_the_next_press(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(position(seats=["human", "human"]), "en"))
    assert len({handheld.step(250, [])["brightness"] for _ in range(1000)}) == 1
    list(frames(handheld, "a"))
    assert handheld.state()["turn"] == 1


def test_each_action_s_caption_is_announced_once(tmp_path):
    handheld = Handheld(tmp_path)
    handheld.switch_on("", "en", links.read(links.game_link("based_on = 9", "en"), "en"))
    news = " ".join(frame.get("news", "") for frame in frames(handheld, "a", "a", "a", "a", "up"))
    actions = links.read(handheld.position_link(), "en")["actions"]
    assert len(actions) == 4
    assert [news.count(": " + action) for action in actions] == [1] * 4


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [*BUILTINS.ids, "libre", "damas"])
def test_whatever_is_offered_the_reader_knows(game, language):
    text = f"based_on = {game}\n"
    keys = completion.complete(text, "", language)["options"]
    assert len(keys) > 3
    for key in keys:
        for word in completion.complete(text, key["apply"], language)["options"]:
            line = key["apply"] + word["apply"]
            try:
                variant.read((text + line).encode(), BUILTINS)
            except variant.VariantError as error:  # it may not suit the other keys
                codes = [fault.code for fault in error.faults]
                assert not [it for it in codes if it.startswith(("unknown", "misspelt"))], line


@pytest.mark.parametrize(
    ("text", "before", "typed", "offered"),
    [
        ("", "bas", "bas", "based_on"),
        ("", "juego: juego-0", "juego-0", "juego-04"),
        ("based_on = 6\nnonsense", "combinaciones = suit, se", "se", "sequence"),
        ("", "based_on = rev", "rev", "reversi"),
        ("based_on = Reversi", "place = dr", "dr", "drop"),
        ("based_on = libre", "dice = ", "", "1-6"),
        ("based_on = libre", "players = ", "", "3"),
        ("based_on = libre", "lose = lost d", "d", "down"),
        ("based_on = 4", "board = ", "", "6x6"),
        ("based_on = 4", "# boa", "boa", None),
        ("based_on = 4", "name = goal", "goal", None),
    ],
)
def test_offers_follow_the_cursor(text, before, typed, offered):
    offers = completion.complete(text, before, "en")
    labels = [option["label"] for option in offers["options"]]
    assert offers["typed"] == typed
    assert offered in labels if offered else not labels


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("", " ".join(variant.builtin("libre", BUILTINS).keys() & Keys("libre").names())),
        ("pile = ", "deck shared"),
        ("hand = ", "open secret"),
        ("captured = ", "gone pile"),
        ("must = ", "most best"),
        ("place = ", clauses.PLACES),
        ("move = ", f"{clauses.WAYS} {clauses.DIRECTIONS} {clauses.MANNERS} long"),
        ("turn = roll, ", clauses.STEPS + " may"),
        ("effect_2 = 1 take ", clauses.PATTERNS),
        ("win = ", clauses.CONDITIONS),
    ],
)
def test_every_key_and_word_of_the_language_is_offered(before, words):
    english, spanish = (
        completion.complete("based_on = libre", before, it)["options"] for it in ("en", "es")
    )
    assert {option["label"] for option in english} >= set(words.split())
    assert len(spanish) == len(english)


def test_the_shelf_and_the_sheets_files_are_there_to_start_from():
    assert {texts_in().title(load_rules(game)) for game in SHELF} < set(STARTERS)
    assert len(STARTERS) == len(editor.starters("en"))
    of_the_sheet = [text for name, text in STARTERS.items() if name.endswith("(libre)")]
    assert ["based_on = libre" in text for text in of_the_sheet] == [True] * 6


def test_a_trial_has_a_bar_for_each_of_four_seats():
    text = "based_on = libre\nboard = 3x2\npile = shared\nplayers = 4\nlose = line 3"
    figures = trial.play_on(text, 0, "en")
    assert (len(figures["win_intervals"]), sum(figures["wins"])) == (4, 3)


def heard(machine):
    return "\n".join(Narrator(machine).tell()[0])


def test_a_screen_reader_hears_only_the_hand_that_the_screen_shows(tmp_path):
    machine = machine_in(tmp_path, game="tapadillo", seats="human,human")

    def script(pilot):
        for own, other in (("Light", "Dark"), ("Dark", "Light")):
            assert re.search(
                r"handheld to\n(\w+)\n\w+, look away.\nA: \1 is ready$", heard(machine)
            )
            yield "a"
            told = heard(machine)
            assert re.search(rf"\d of \w+, {own}'s, in hand", told)
            assert set(re.findall(rf": (.*), {other}'s, in hand", told)) == {"face down"}
            yield from pilot.play(1)

    run(machine, script)


def test_a_screen_reader_hears_dice_tracks_stacks_and_four_seats(tmp_path):
    race = machine_in(tmp_path / "race", game="ur", seats="human,human")
    run(race, lambda pilot: ["a"])
    assert re.search(r"Dice: [01], [01], [01], [01]", heard(race))
    match, words = Match(load_rules("ur"), 0), Words("web", "en")
    square = partial(read_square, match.game.grid)
    assert narrator._square(words, match.game, square("a1"), 0).endswith("4 on Light's track")
    game = play(started("5r .", pile=1, place="cover"), "a1").game
    told = narrator._square(words, game, read_square(game.grid, "a1"), 0)
    assert told == "a1: piece, Light's, top of a stack of 2"

    crowd = machine_in(tmp_path / "crowd", game="mercado", seats="human,human,human,human")
    run(crowd)
    assert re.search(r"Scores: (\w+) 0, \w+ 0, \w+ 0, \w+ 0\n\1 to play", heard(crowd))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_in_any_encoding_that_the_handheld_reads(encoding):
    text = "# Año\nname = Señor\nfault\n"
    assert editor.read_file(base64.b64encode(text.encode(encoding)), "en") == text


@pytest.mark.parametrize("content", [b"#" * 5000, b"\x89PNG\0", b"{\\rtf1"])
def test_a_file_that_is_no_variant_is_refused(content):
    with pytest.raises(UserError, match="Line 1"):
        editor.read_file(base64.b64encode(content), "en")


def test_a_screen_reader_hears_the_shelf_the_medals_and_the_guided_game(tmp_path):
    machine = machine_in(tmp_path)

    def script(pilot):
        Progress(pilot.app.profile, "caen-cuatro").add_results(1, True, 1)
        yield "right"
        assert "Classics: shelf 2 of 6. Left and right change it" in heard(machine)
        assert "For 2 · 5 min\nMedals for beating: normal" in heard(machine)
        yield from pilot.open(GUIDE)
        yield "a"
        assert re.search("b1: .*6.*, choose this one", heard(machine))

    run(machine, script)


def test_a_screen_reader_is_given_a_computer_s_name_in_full(tmp_path):
    machine = machine_in(tmp_path, game="juego-06", seats="human,normal,normal")
    run(machine)
    assert {"No2", "No3"} <= set(texts(machine))
    assert {"Normal2", "Normal3"} <= set(Narrator(machine).tell()[0])


def test_a_trial_s_figures_are_tapete_sim_s(capsys):
    figures = [trial.play_on("based_on = 2", number, "en") for number in range(4)][-1]
    main(["sim", "2", "--games", "4", "--jobs", "1", "--json"])
    summary = json.loads(capsys.readouterr().out)
    assert (figures["wins"], figures["turns"]) == (summary["wins"], summary["turns"])
    assert sum(count for _, _, count in figures["lengths"]) == 4


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ([105, 95], "even"),
        ([70, 130], "uneven"),
        ([9, 1], "unsure"),
        ([62, 50, 46, 42], "even"),
        ([90, 40, 40, 30], "uneven"),
        ([50], "alone"),
    ],
)
def test_seats_are_called_uneven_only_beyond_chance(wins, verdict):
    assert trial.verdict(wins) == verdict


def staged(files, games=(), in_order=False):
    given = {name: it if it is None else base64.b64encode(it) for name, it in files.items()}
    return installer.plan(given, dict(games), in_order)["stages"]


def planned(files, games=()):
    (steps,) = staged(files, games, in_order=True)
    return steps


def after(files, steps):
    files = dict(files)
    for kind, name, *content in steps:
        files |= {name[:at]: None for at, letter in enumerate(name) if letter == "/"}
        if kind == "delete":
            assert not [other for other in files if other.startswith(name + "/")]
            del files[name]
        else:
            files[name] = content[0] if content else None
    return files


def test_an_upgrade_s_steps_are_tapete_flash_s_and_any_may_be_the_last(tmp_path):
    old = after(NEW_BOARD, planned(NEW_BOARD, {"mine.txt": "based_on = 1"}))
    old |= {"code.py": b"# my own", "assets/text/es/menu.txt": b"", "Code.TXT": b"mine too"}
    lay_out(tmp_path / "drive", old)
    (tmp_path / "mine.txt").write_text("based_on = 2")
    main(["flash", "--drive", str(tmp_path / "drive"), str(tmp_path / "mine.txt")])
    steps = planned(old, {"mine.txt": "based_on = 2"})
    assert after(old, steps) == tree(tmp_path / "drive")
    assert steps[0] == ["write", "tapete/stamp.txt", b"unfinished"]
    for count in range(len(steps)):
        assert {b"# my own", b"mine too", b"based_on = 1"} <= set(
            after(old, steps[:count]).values()
        )


@pytest.mark.parametrize("upgrade", [False, True], ids=["first", "upgrade"])
def test_in_whatever_order_a_stage_arrives_no_mix_starts_and_no_file_is_lost(upgrade):
    old = after(NEW_BOARD, planned(NEW_BOARD)) if upgrade else NEW_BOARD
    old = old | {"code.py": b"# my own", "handheld/mine.py": b"mine too", "handheld": None}
    prepare, change, stamp = staged(old)
    at_once = [step for step in planned(old) if step[1] != BLANK]
    assert after(old, prepare + change + stamp) == after(old, at_once)

    prepared = after(old, prepare)
    assert old.items() - prepared.items() <= {(STAMP, old.get(STAMP))}
    assert not prepared.get(STAMP, b"").endswith(b"\n")
    touched = {step[1] for step in change}
    assert STAMP not in touched
    assert {b"# my own", b"mine too"} <= {prepared[it] for it in prepared.keys() - touched}
    assert [step[1] for step in stamp] == [STAMP]


def test_adding_a_game_takes_one_stage():
    installed = after(NEW_BOARD, planned(NEW_BOARD, {"mine.txt": "based_on = 1"}))
    assert len(staged(installed, {"mine.txt": "based_on = 2"})) == 1


def test_the_twins_that_macos_gave_an_earlier_install_go_and_the_owner_s_stay():
    installed = after(NEW_BOARD, planned(NEW_BOARD)) | {"notes.txt": b"", "._notes.txt": b"its"}
    twins = dict.fromkeys(["._boot.py", "._ovl", "assets/._text", "tapete/._stamp.txt"], b"its")
    assert after(installed | twins, planned(installed | twins)) == installed


def test_what_a_pulled_cable_leaves_of_a_write_is_swept():
    steps = planned(NEW_BOARD)
    last = max(at for at, step in enumerate(steps) if step[1].startswith("variants/"))
    cut = after(NEW_BOARD, steps[:last]) | {steps[last][1]: b"", steps[last][1] + ".crswap": b"na"}
    assert after(cut, planned(cut)) == after(NEW_BOARD, steps)

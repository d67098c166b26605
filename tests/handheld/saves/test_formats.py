"""Saves of each format, the way from one to the next, and how much a record holds."""

import json
import random
import shutil
from pathlib import Path

import pytest

from engine.libre.reading.checks import MOST_SAVED
from handheld.saves import format as savefile
from handheld.saves.profile import Profile, as_json, default_settings
from handheld.saves.progress import MOST_BYTES, MOST_PUZZLES, MOST_RESULTS, Progress
from handheld.table import Table
from handheld_support import handheld, position, results, run, save_of, texts, words
from tapete import state
from tapete.games import BUILTINS, load_rules
from tapete.simulator.flash import SECTOR, Fuse

SAMPLES = Path(__file__).parents[2] / "samples"
RP2 = "pimoroni_picosystem"
GAMES = [*BUILTINS.ids, *BUILTINS.shelf_ids()]
OLDER = [("save-1-played", "file"), ("save-1-played", "nvm"), ("save-2", ""), ("save-2-played", "")]


def sample(name, part=""):
    everything = json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    return everything[part] if part else everything


def upgraded(folder, name, part="", fuse=None):
    """Give a board that has been flashed over the version that left that sample."""
    handheld(folder)
    shutil.copy(SAMPLES / f"{name}.bin", folder / savefile.OLDER_PATH[1:])
    if (SAMPLES / f"{name}.nvm").exists() and part != "file":
        (folder / ".simulator").mkdir(exist_ok=True)
        shutil.copy(SAMPLES / f"{name}.nvm", folder / ".simulator" / "nvm.bin")
    return handheld(folder, RP2, fuse, lang=None)


def assert_holds(machine, expected):
    profile, settings = machine.witness.app.profile, dict(expected["settings"])
    for game, counts in settings.pop("results", {}).items():
        assert Progress(profile, game).is_explained()
        assert results(profile, game) == counts
    assert settings.items() <= profile.settings.items()
    table = dict(expected["table"])
    assert table.pop("rules").items() <= profile.table.rules.items()
    assert table == {key: getattr(profile.table, key) for key in table}
    assert profile.table.names == settings.get("names", "")
    assert state.describe(machine.witness.match()) == expected["state"]


@pytest.mark.parametrize(("name", "part"), OLDER)
def test_an_older_format_opens_whole_from_the_file_and_from_nvm_and_only_once(name, part, tmp_path):
    machine = upgraded(tmp_path, name, part)
    profile = run(machine, lambda pilot: ["a"]).app.profile
    assert_holds(machine, sample(name, part))
    assert not Progress(profile, "juego-01").is_explained()
    assert machine.drive.hazards == []

    later = handheld(tmp_path, RP2, lang=None)
    run(later, moved)
    last = handheld(tmp_path, RP2, lang=None)
    run(last)
    assert position(last) == position(later) != position(machine)


def moved(pilot):
    yield "a"
    yield from pilot.play(1)


@pytest.mark.parametrize("garbage", [False, True])
@pytest.mark.parametrize("sector", [0, 7])
@pytest.mark.parametrize(("name", "part"), OLDER)
def test_a_cut_at_any_point_of_the_change_loses_nothing(name, part, sector, garbage, tmp_path):
    for point in range(100):
        folder = tmp_path / str(point)
        machine = upgraded(folder, name, part, Fuse(point, garbage))
        machine.drive.skew = sector * SECTOR
        run(machine)
        assert machine.drive.hazards == []
        again = handheld(folder, RP2, lang=None)
        again.drive.skew = machine.drive.skew
        run(again)
        assert_holds(again, sample(name, part))
        if machine.fuse.points >= 0:
            break
    assert 3 <= point < 99


def test_before_boot_py_changes_the_fat_nvm_has_the_older_save(tmp_path):
    """A cut there can cost the whole drive."""
    machine = upgraded(tmp_path, "save-2")
    shutil.rmtree(save_of(tmp_path).parent)
    machine.run(lambda milliseconds, waiting: None, ["boot.py"])
    (tmp_path / savefile.OLDER_PATH[1:]).unlink()
    again = handheld(tmp_path, RP2, lang=None)
    run(again)
    assert_holds(again, sample("save-2"))


def test_format_1_keeps_its_undo(tmp_path):
    machine = upgraded(tmp_path, "save-1")

    def script(pilot):
        yield "a"
        assert_holds(machine, sample("save-1"))
        yield from pilot.pause("undo")
        assert state.describe(pilot.app.profile.table.match) == sample("save-1", "undone")

    run(machine, script)


def test_format_2_keeps_its_best_scores_and_puzzles(tmp_path):
    profile = run(upgraded(tmp_path, "save-2")).app.profile
    assert results(profile, "juego-04") == [0, 2, 0, 0, 0, 0]
    solitaire = Progress(profile, "juego-06")
    assert solitaire.best() == 17
    assert [it for it in range(MOST_PUZZLES) if solitaire.is_solved(it)] == [0, 5, 63]


def test_an_older_game_from_a_file_is_not_taken_for_another_libre_game_s(tmp_path):
    def script(pilot):
        yield "b"
        yield from pilot.start("damas")
        yield from pilot.pause("quit")
        yield from pilot.turn_to("recent")
        assert {"Draughts", "Ñandú"} <= set(texts(pilot.machine))
        yield from ["down", "a"]
        assert state.describe(pilot.app.profile.table.match) == sample("save-2-played", "state")

    run(upgraded(tmp_path, "save-2-played"), script)


def test_the_sample_of_format_3_opens_whole(tmp_path):
    machine, expected = handheld(tmp_path, lang=None), sample("save-3")
    shutil.copy(SAMPLES / "save-3.bin", save_of(tmp_path))

    def script(pilot):
        assert_holds(machine, expected)
        yield "b"
        for game, waiting in expected["waiting"].items():
            yield from pilot.open(game)
            assert state.describe(machine.witness.match()) == waiting
            yield from pilot.pause("quit")
        yield from pilot.point_at("juego-05")
        assert "Match" in words(machine)

    run(machine, script)


def test_progress_keeps_every_value_apart_whatever_the_order():
    profile, chance, games = Profile(), random.Random(1), GAMES[:28]
    counts, best, solved = {game: [0] * 8 for game in games}, {}, {game: set() for game in games}
    for _ in range(2000):
        game, at, number = chance.choice(games), chance.randrange(8), chance.randrange(MOST_PUZZLES)
        progress, more = Progress(profile, game), chance.randrange(90)
        progress.add_results(at // 2, at % 2 == 0, more)
        counts[game][at] = min(counts[game][at] + more, MOST_RESULTS)
        best[game] = chance.choice([0, -1, chance.randint(-8_000_000, 8_000_000)])
        progress.set_best(best[game])
        progress.mark_solved(number)
        solved[game].add(number)
    for game in games:
        progress = Progress(profile, game)
        assert [progress.results(at // 2, at % 2 == 0) for at in range(8)] == counts[game]
        assert (progress.best(), progress.is_explained()) == (best[game], False)
        assert {it for it in range(MOST_PUZZLES) if progress.is_solved(it)} == solved[game]
        assert progress.puzzles_solved() == len(solved[game])
    assert Progress(profile, "a-later-game").best() is None
    with pytest.raises(ValueError, match=f"puzzle {MOST_PUZZLES}"):
        Progress(profile, games[0]).mark_solved(MOST_PUZZLES)


def test_no_two_games_share_their_progress():
    profile = Profile()
    for game in GAMES:
        assert not Progress(profile, game).is_explained()
        Progress(profile, game).mark_explained()


def test_results_outlast_the_marks_of_any_number_of_rules_shown():
    profile = Profile()
    for number in range(100):
        Progress(profile, f"played-{number}").add_results(2, False, 1)
    for number in range(500):
        Progress(profile, f"seen-{number}").mark_explained()
    assert len(profile.progress) <= MOST_BYTES
    assert all(Progress(profile, f"played-{it}").results(2, False) == 1 for it in range(100))
    assert Progress(profile, "seen-499").is_explained()


def fullest(rules_size, name, seats):
    """Give a profile with the most progress, the longest settings and such rules."""
    profile = Profile()
    profile.progress = bytes(MOST_BYTES)
    profile.settings = default_settings() | {
        "language": "es",
        "game": name[:24],
        "names": "Ñ" * 24,
        "people": 255,
        "shortages": 999,
        "warn": 0,
        "palette": 1,
        "why": 1,
    }
    rules = {"filler": "x" * (rules_size - len('"filler": "", '))}
    rules |= {"id": "#3fffffff", "checksum": "1073741823"}
    rules |= dict.fromkeys(("name", "name_es", "name_en", "name_fr", "about"), name)
    table = Table(rules, ["normal"] * seats, False)
    table.tally, table.draws, table.series = [999] * 8, 999, [-7, 99] + [99] * seats
    table.names, table.rematches, profile.next_seed = "Ñ" * 24, 999, 10**39
    profile.sit_down(table)
    return profile


def sectors(head, with_undo):
    text, _, progress = head.partition(b"\n")
    # As the firmware writes JSON, with no escapes.
    size = len(json.dumps(json.loads(text), separators=(",", ":"), ensure_ascii=False).encode())
    match = len(Table(load_rules("juego-04"), [], True).open().to_bytes(with_undo))
    size += 1 + len(progress) + match + with_undo * (2 * 75 + 402)
    return (savefile.HEAD_AT + size) / savefile.PAYLOAD


@pytest.mark.parametrize(
    ("size", "name", "seats"), [(MOST_SAVED, "🙂" * 30, 4), (890, "ñ" * 30, 8)]
)
def test_the_longest_rules_fit_a_cell_and_a_slot(size, name, seats):
    profile = fullest(size, name, seats)
    assert sectors(as_json(profile.table.to_saved()), False) <= savefile.CELL_SECTORS
    assert sectors(b"".join(profile.pack()), False) <= savefile.SLOT_SECTORS


def test_long_rules_keep_their_undo_and_review_beside_the_most_progress():
    head = b"".join(fullest(700, "Cuatro en línea", 2).pack())
    assert sectors(head, True) <= savefile.SLOT_SECTORS

"""Installing and removing, with two small versions of Tapete so that every cut can be tried."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from drive_support import NEW_BOARD, add, boot_out, lay_out, tree
from handheld.stack_size import with_line
from tapete import DEVICE, UserError
from tapete.build.image import BLANK_SAVE
from tapete.install import flashing, manifest
from tapete.install.drive import Drive
from tapete.install.manifest import STAMP
from tapete.install.saves import BLANK, FILLER, OLDER, SAVE
from tapete.install.space import footprint

SHARED = {"boot.py": b"our boot", "lib/neopixel.mpy": b"our neopixel"}
OLD = (
    SHARED
    | {
        "code.py": b"our first code",
        "engine/game.mpy": b"first game",
        "lib/handheld/menu/main.mpy": b"first menu",
        "assets/games/gone.ini": b"a game that was dropped",
    },
    {"variants/four.txt": b"first four", "variants/back.txt": b"back"},
)
NEW = (
    SHARED
    | {
        "code.py": b"our second code",
        "engine/game.mpy": b"second game",
        "lib/handheld/menu.mpy": b"second menu",
        "assets/games/new.ini": b"a new game",
    },
    {"variants/four.txt": b"second four", "variants/back.txt": b"back", "variants/nine.txt": b"9"},
)
CROWDED = {
    "boot_out.txt": boot_out(),
    "CODE.PY": b"their code",
    "code.txt": b"their other code",
    "boot.py": b"",
    "main.py": b"their main",
    "._CODE.PY": b"its attributes, from macOS",
    "settings.toml": b'CIRCUITPY_PYSTACK_SIZE=2048\r\n[wifi]\r\nKEY = "theirs"',
    "Lib/neopixel.py": b"their neopixel",
    "Lib/sensor.mpy": b"their sensor",
    "handheld/notes.py": b"their package",
    "engine/game.py": b"their game",
    "assets": b"their file where a folder must go",
    "tapete/stamp.txt": b"their stamp\n",
    "before-tapete/code.py": b"their own backup",
    "variants/back.txt": b"their variant",
}
MINE = {"variants/mine.txt": b"a newer variant"}


def flash(root, version=NEW, variants=None):
    said = []
    flashing.install(Drive(root), *version, variants or {}, said.append)
    return said


def remove(root, version=NEW):
    said = []
    flashing.remove(Drive(root), *version, said.append)
    return said


def states_during(root, work):
    """Give the drive as a cut would leave it after each file operation, truncation included."""
    states = [tree(root)]

    def watched(operation, changes=lambda *_: True):
        def call(*arguments, **options):
            result = operation(*arguments, **options)
            if changes(*arguments) and (state := tree(root)) != states[-1]:
                states.append(state)
            return result

        return call

    with pytest.MonkeyPatch.context() as patch:
        for owner, names in ((Path, "mkdir rmdir unlink"), (os, "replace fsync")):
            for name in names.split():
                patch.setattr(owner, name, watched(getattr(owner, name)))
        patch.setattr(Path, "open", watched(Path.open, lambda *arguments: "wb" in arguments))
        work()
    assert states[-1] == tree(root)
    return states


def runs_a_mix(state):
    """Say whether our code.py would start with any file that is not of its own version."""
    files = {name.lower(): content for name, content in state.items()}
    for (program, _), (other, _) in ((OLD, NEW), (NEW, OLD)):
        if files.get("code.py") == program["code.py"] and (files.get(STAMP) or b"").endswith(b"\n"):
            return any(files.get(name) != program.get(name) for name in program | other)
    return False


def manifest_path(root):
    (path,) = root.glob("tapete/files-*.txt")
    return path


def test_a_first_flash_leaves_the_program_a_blank_save_and_a_stamp(root):
    assert flash(root) == ["Kept your code.py as before-tapete/code.py"]
    files = tree(root)
    assert (NEW[0] | NEW[1]).items() <= files.items()
    assert files[BLANK] == BLANK_SAVE
    assert files[STAMP].count(b"\n") == 1
    assert files["before-tapete/code.py"] == NEW_BOARD["code.py"]


def test_the_blank_save_is_written_while_a_filler_has_the_drive_s_holes(root):
    states = states_during(root, lambda: flash(root))
    assert len(next(state for state in states if BLANK in state)[FILLER]) > len(BLANK_SAVE)
    assert FILLER not in states[-1]


def test_the_filler_leaves_room_for_the_blank_save(root, monkeypatch):
    monkeypatch.setattr(Drive, "space", lambda _: (100_000, 1024))
    states = states_during(root, lambda: flash(root))
    filler = next(state for state in states if BLANK in state)[FILLER]
    assert footprint({FILLER: filler, BLANK: BLANK_SAVE}, 1024) <= 100_000


def test_where_two_saves_do_not_fit_the_board_is_left_to_make_the_new_one(root, monkeypatch):
    older = b"TAP".ljust(28_160, b".")
    add(root, {OLDER: older})
    monkeypatch.setattr(Drive, "space", lambda _: (len(BLANK_SAVE) - len(older), 512))
    with pytest.raises(UserError, match="too full"):
        flash(root)
    monkeypatch.setattr(Drive, "space", lambda _: (len(BLANK_SAVE), 512))
    flash(root)
    files = tree(root)
    assert (files[OLDER], BLANK in files, files[STAMP].count(b"\n")) == (older, False, 1)


def test_only_what_is_in_the_way_moves_and_each_move_is_reported(root):
    said = flash(lay_out(root, CROWDED))
    moved = ["assets", "boot.py", "CODE.PY", "code.txt", "engine/game.py", "handheld"]
    moved += ["Lib/neopixel.py", STAMP]
    assert said == [f"Kept your {name} as before-tapete-2/{name}" for name in moved]
    files = tree(root)
    for name in ("main.py", "Lib/sensor.mpy", "before-tapete/code.py", "variants/back.txt"):
        assert files[name] == CROWDED[name]
    assert files["Lib/neopixel.mpy"] == SHARED["lib/neopixel.mpy"]
    assert len({name.lower() for name in files}) == len(files)


@pytest.mark.parametrize(
    "theirs",
    [
        "neopixel.py",
        "neopixel.mpy",
        "NeoPixel/__init__.py",
        "lib/neopixel/__init__.py",
        "lib/neopixel.mpy",
        "lib/handheld/menu.py",
        "lib/handheld",
        "lib",
        "code.py/inside.txt",
        "assets/games/chess.pgn",
        "assets/text/notes.txt",
        "tapete",
        "tapete-save",
        "variants",
        "settings.toml/inside.txt",
    ],
)
def test_whatever_would_mislead_the_board_makes_way_and_comes_back(root, theirs):
    before = tree(lay_out(root, {theirs: b"theirs"}))
    flash(root)
    assert tree(root).get(theirs) != b"theirs"
    assert tree(root)[f"before-tapete/{theirs}"] == b"theirs"
    remove(root)
    assert tree(root) == before


def test_settings_that_the_firmware_cannot_read_make_way_whole(root):
    before = tree(add(root, {"settings.toml": 'KEY = "a"'.encode("utf-16")}))
    assert "Kept your settings.toml as before-tapete/settings.toml" in flash(root)
    remove(root)
    assert tree(root) == before


def test_a_flash_that_changes_nothing_writes_nothing(root):
    flash(lay_out(root, CROWDED), variants=MINE)
    assert len(states_during(root, lambda: flash(root, variants=MINE))) == 1


def test_an_upgrade_leaves_unchanged_files_alone(root):
    flash(root, OLD)
    for name in (*SHARED, BLANK, "settings.toml"):
        os.utime(root / name, (0, 0))
    flash(root)
    assert {(root / name).stat().st_mtime for name in (*SHARED, BLANK, "settings.toml")} == {0}


def test_an_upgrade_is_a_first_flash_plus_what_the_owner_added(root, tmp_path):
    theirs = {SAVE: b"a game", "engine/theirs.mpy": b"x", "tapete-board.txt": b"y"} | MINE
    flash(root, OLD)
    add(root, theirs)
    assert flash(root) == []
    fresh = lay_out(tmp_path / "fresh", NEW_BOARD)
    flash(fresh)
    # The manifest also remembers the older example.
    manifest_path(fresh).write_bytes(manifest_path(root).read_bytes())
    assert tree(root) == tree(fresh) | theirs


def test_the_stamp_is_spoilt_first_and_written_last(root):
    flash(root, OLD)
    first, second, *middle, last = states_during(root, lambda: flash(root))
    assert second | {STAMP: first[STAMP]} == first
    assert not any(state[STAMP].endswith(b"\n") for state in (second, *middle))
    assert last[STAMP].endswith(b"\n")
    assert last[STAMP] != first[STAMP]


@pytest.mark.parametrize("installed", [None, OLD], ids=["first", "upgrade"])
def test_a_flash_cut_anywhere_runs_no_mix_and_can_be_finished_or_undone(root, installed):
    before = tree(lay_out(root, CROWDED))
    if installed:
        flash(root, installed)
    states = states_during(root, lambda: flash(root))
    assert len(states) > 25
    for state in states:
        assert not runs_a_mix(state)
        flash(lay_out(root, state))
        assert tree(root) == states[-1]
        remove(lay_out(root, state))
        assert tree(root) == before


def test_an_upgrade_cut_anywhere_is_repaired_by_another_version(root):
    before = tree(root)
    flash(root, OLD)
    for state in states_during(root, lambda: flash(root)):
        assert flash(lay_out(root, state), OLD) == []
        assert (root / STAMP).read_bytes().endswith(b"\n")
        assert (root / "code.py").read_bytes() == OLD[0]["code.py"]
        assert not runs_a_mix(tree(root))
        remove(root)
        assert tree(root) == before


def test_a_removal_cut_anywhere_can_be_finished_or_flashed_over(root):
    before = tree(lay_out(root, CROWDED))
    flash(root)
    states = states_during(root, lambda: remove(root))
    assert states[-1] == before
    for state in states:
        assert not runs_a_mix(state)
        remove(lay_out(root, state))
        assert tree(root) == before
        flash(lay_out(root, state))
        assert (root / "code.py").read_bytes() == NEW[0]["code.py"]
        assert not runs_a_mix(tree(root))
        remove(root)
        assert tree(root) == before


def test_removal_leaves_saves_variants_and_the_declaration(root):
    before = tree(root)
    flash(root)
    theirs = {SAVE: BLANK_SAVE, "variants/four.txt": b"edited", "tapete-board.txt": b"y"}
    add(root, theirs | MINE)
    assert remove(root) == ["Put back code.py"]
    assert tree(root) == before | theirs | MINE | {"tapete-save": None, "variants": None}
    flash(root)
    assert theirs.items() <= tree(root).items()


def test_a_file_of_ours_that_the_owner_replaced_is_theirs(root):
    flash(root, OLD)
    add(root, {"code.py": b"their new code", "lib/handheld/menu/main.mpy": b"their patch"})
    flash(root)
    assert remove(root) == [
        "Put back code.py",
        "Put back lib/handheld",
        "Left before-tapete/code.py, because its old place is taken",
    ]
    files = tree(root)
    assert files["code.py"] == b"their new code"
    assert files["lib/handheld/menu/main.mpy"] == b"their patch"
    assert files["before-tapete/code.py"] == NEW_BOARD["code.py"]


def test_removal_never_overwrites_what_the_owner_has_put_there_since(root):
    flash(root)
    add(root, {"code.py": b"their new code"})
    remove(root)
    assert tree(root) == NEW_BOARD | {
        "code.py": b"their new code",
        "before-tapete": None,
        "before-tapete/code.py": NEW_BOARD["code.py"],
    }


@pytest.mark.parametrize("name", ["assets/games/new.ini", "boot.py"])
@pytest.mark.parametrize("act", [flash, remove])
def test_an_edit_that_only_cuts_a_text_s_end_is_kept(root, name, act):
    flash(root)
    for length in range(1, len(NEW[0][name])):
        add(root, {name: NEW[0][name][:length]})
        act(root)
        assert NEW[0][name][:length] in tree(root).values()
        flash(root)


SCRIPTS = {name: (DEVICE / name).read_bytes() for name in ("code.py", "boot.py", "safemode.py")}
REAL = (NEW[0] | SCRIPTS, NEW[1])
EDITS = {
    "a comment": lambda text: text + b"# mine\n",
    "no heading": lambda text: text.partition(b"\n")[2],
    "a cut": lambda text: text[:20],
    "a new body": lambda text: text.partition(b"\n")[0] + b"\nprint(1)\n",
    "saved by Notepad": lambda text: text.decode().replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("flashes", [0, 1, 2])
@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("name", SCRIPTS)
def test_the_owner_s_program_comes_back_and_not_their_edit_of_ours(root, name, edit, flashes):
    before = tree(add(root, {name: b"print('mine')"}))
    flash(root, REAL)
    edited = EDITS[edit](SCRIPTS[name])
    for _ in range(flashes):
        flash(add(root, {name: edited}), REAL)
    said = remove(add(root, {} if flashes else {name: edited}), REAL)
    assert f"Left your edit of Tapete's {name} as before-tapete-2/{name}" in said
    after = tree(root)
    assert after[f"before-tapete-2/{name}"] == edited
    assert {it: after[it] for it in after if not it.startswith("before-tapete")} == before


@pytest.mark.parametrize("flashes", [0, 1])
@pytest.mark.parametrize(
    ("theirs", "edited"),
    [("main.py", "code.py"), ("code.txt", "code.py"), ("assets", "assets/games/new.ini")],
)
def test_an_edit_of_ours_never_outranks_or_blocks_the_owner_s_file(root, theirs, edited, flashes):
    flash(lay_out(root, {theirs: b"theirs"}), REAL)
    add(root, {edited: REAL[0][edited] + b"\n# mine"})
    if flashes:
        flash(root, REAL)
    for state in states_during(root, lambda: remove(root, REAL)):  # wherever it is cut off
        remove(lay_out(root, state), REAL)
        assert tree(root)[theirs] == b"theirs"
        assert edited not in tree(root)
        assert REAL[0][edited] + b"\n# mine" in tree(root).values()


def test_an_edited_launcher_of_another_version_is_known_too(root):
    flash(root, REAL)
    flash(add(root, {"code.py": b'run(open("/tapete/stamp.txt").read())  # mine'}), REAL)
    remove(root, REAL)
    assert tree(root)["code.py"] == NEW_BOARD["code.py"]


def test_a_script_that_only_does_as_ours_does_is_the_owner_s(root):
    theirs = b"import supervisor\n\nsupervisor.runtime.autoreload = False\n"
    before = tree(add(root, {"boot.py": theirs, "safemode.py": b""}))
    flash(root, REAL)
    remove(root, REAL)
    assert tree(root) == before


def test_a_dropped_example_goes_unless_it_is_edited_or_asked_for(root):
    flash(root, (OLD[0], OLD[1] | {"variants/kept.txt": b"kept"}))
    add(root, {"variants/four.txt": b"edited"})
    flash(root, (NEW[0], {}), {"variants/kept.txt": b"kept"})
    assert tree(root / "variants") == {"four.txt": b"edited", "kept.txt": b"kept"}


def test_examples_stay_deleted_and_edited(root):
    flash(root, OLD)
    (root / "variants/back.txt").unlink()
    add(root, {"variants/four.txt": b"first", "variants/NINE.TXT": b"theirs"})
    flash(root)
    assert tree(root / "variants") == {"four.txt": b"first", "NINE.TXT": b"theirs"}
    shutil.rmtree(root / "variants")
    flash(root, OLD)
    assert not (root / "variants").exists()


def test_copying_a_variant_keeps_its_namesake_and_never_stops_the_game(root):
    flash(root)
    add(root, {"variants/MINE.txt": b"older", "variants/mine.txt.1.bak": b"oldest"})
    states = states_during(root, lambda: flash(root, variants=MINE))
    assert states[-1]["variants/mine.txt.2.bak"] == b"older"
    for state in states:
        assert state[STAMP] == states[0][STAMP]
        flash(lay_out(root, state), variants=MINE)
        assert tree(root) == states[-1]


def test_a_bundle_copied_by_hand_needs_no_flash(root):
    add(root, flashing.fresh_install(*NEW))
    add(root, {SAVE: BLANK_SAVE, "settings.toml": with_line(b"")})  # as its boot.py makes them
    assert len(states_during(root, lambda: flash(root))) == 1


def test_a_flash_tidies_up_after_a_bundle_copied_over_an_older_version(root):
    before = tree(root)
    flash(root, OLD)
    add(root, flashing.fresh_install(*NEW) | {"settings.toml": tree(root)["settings.toml"]})
    add(root, {"engine/game.mpy": b"second g"})  # and the copy was cut off
    assert flash(root) == []
    assert not runs_a_mix(tree(root))
    remove(root)
    assert tree(root) == before


@pytest.mark.parametrize("damage", [None, b"", b"\xff\xfe\0garbage\nfile x"])
def test_with_a_damaged_manifest_the_owner_still_gets_their_own_files_back(root, damage):
    flash(root, OLD)
    if damage is None:
        manifest_path(root).unlink()
    else:
        manifest_path(root).write_bytes(damage)
    assert "Kept the unlisted code.py as before-tapete-2/code.py" in flash(root)
    assert NEW[0].items() <= tree(root).items()
    remove(root)
    assert NEW_BOARD.items() <= tree(root).items()


@pytest.mark.parametrize("act", [flash, remove])
def test_a_false_manifest_reaches_nothing_outside_our_own_places(root, tmp_path, act):
    flash(root)
    names = ["../outside.py", "lib/../../outside.py", "lib/../secrets.py", "secrets.py", SAVE]
    names += [str(tmp_path / "outside.py"), "variants/mine.txt", "tapete-board.txt"]
    add(root, dict.fromkeys(names, b"theirs") | {"../empty": None, "sd": None})
    claims = [f"file {manifest.digest(b'theirs')} {name}" for name in names]
    claims += ["folder lib/../../empty", "folder sd"]
    with manifest_path(root).open("a") as file:
        file.write("\n".join(claims))
    act(root)
    assert {(root / name).read_bytes() for name in names} == {b"theirs"}
    assert (tmp_path / "empty").is_dir()
    assert (root / "sd").is_dir()


def test_a_write_that_reads_back_wrong_stops_before_the_stamp(root, monkeypatch):
    flash(root, OLD)
    scratch = root / "tapete/.unfinished"
    with monkeypatch.context() as patch:
        patch.setattr(
            os,
            "fsync",
            lambda _: (
                tree(root).get("tapete/.unfinished") == b"second game"
                and scratch.write_bytes(b"second lame")
            ),
        )
        with pytest.raises(UserError, match="does not read back"):
            flash(root)
    assert not (root / STAMP).read_bytes().endswith(b"\n")
    assert flash(root) == []


@pytest.mark.parametrize("installed", [None, OLD], ids=["first", "upgrade"])
def test_a_flash_is_refused_unwritten_unless_its_fullest_moment_fits(root, monkeypatch, installed):
    def used(state):
        names = state.keys() - {FILLER}  # which takes only what is spare
        return footprint({name: state[name] or b"" for name in names}, 1024)

    def flash_with(free):
        monkeypatch.setattr(Drive, "space", lambda _: (free, 1024))
        flash(lay_out(root, before), large)

    large = (NEW[0] | {"engine/game.mpy": b"g" * 9000, "lib/neopixel.mpy": b"n" * 20000}, NEW[1])
    if installed:
        flash(root, (OLD[0] | {"lib/neopixel.mpy": b"o" * 30000}, OLD[1]))
    before = tree(root)
    peak = max(map(used, states_during(root, lambda: flash(root, large)))) - used(before)
    with pytest.raises(UserError, match="too full"):
        flash_with(peak - 1)
    assert tree(root) == before
    flash_with(peak + 30 * 1024)
    assert (root / STAMP).read_bytes().endswith(b"\n")


def test_free_space_is_the_drive_s_own(root, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=2**20, free=4096))
    with pytest.raises(UserError, match="4 KiB are free"):
        flash(root)


def test_footprint_counts_whole_clusters_and_folders():
    assert footprint({"a": b"x" * 1025, "empty": b"", "lib/deep/b": b"x"}, 1024) == 5 * 1024
    assert footprint({f"lib/{n}": b"" for n in range(16)}, 1024) == 2 * 1024

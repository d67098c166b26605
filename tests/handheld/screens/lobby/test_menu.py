"""Players' variants in the menu, and the install stamp."""

import os
import shutil
import sys

import pytest

from handheld.screens.lobby.catalogue import YOURS
from handheld_support import assert_legible, handheld, position, run, sprites, texts, words
from tapete import DEVICE
from tapete.simulator.drive import STAMP

FOUR = "name = Cuatro\nbased_on = 4\nboard = 6x6\nvalues = 1-4\nline = 4\n"


def bare(folder):
    (folder / "variants").mkdir()
    return handheld(folder), folder / "variants"


def test_a_new_file_shows_up_without_a_restart_and_plays(tmp_path):
    machine, variants = bare(tmp_path)

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert "None yet" in texts(machine)
        (variants / "MINE.INI.TXT").write_text(FOUR, encoding="utf-16")
        (variants / "._mine.txt").write_bytes(b"\0\5\26\7")
        (variants / "notes.doc").write_text(FOUR)
        (variants / "folder.txt").mkdir()
        yield 3000
        assert pilot.app.screen.catalogue.folder.names == ["MINE.INI.TXT"]
        assert "Cuatro" in texts(machine)
        yield from pilot.start("MINE.INI.TXT")
        assert pilot.app.profile.table.rules["board"] == "6x6"

    run(machine, script)
    assert (machine.reloads, machine.resets, machine.runtime.autoreload) == (0, 0, False)


def test_a_file_that_is_still_being_copied_waits_until_it_is_whole(tmp_path):
    machine, variants = bare(tmp_path)

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        for size in range(5, len(FOUR), 10):
            (variants / "mine.txt").write_text(FOUR[:size])
            yield 1000
            assert not pilot.app.screen.catalogue.folder.names
        (variants / "mine.txt").write_text(FOUR)
        yield 3000
        yield from pilot.start("mine.txt")
        assert pilot.app.profile.table.rules["line"] == "4"

    run(machine, script)


def test_a_refused_file_is_marked_explains_itself_and_clears_once_mended(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_text("based_on = 4\n\nlien = 4\n")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert {"!", "mine"} <= set(texts(machine))
        yield "a"
        assert 'Line 3: There is no key "lien". Did you mean line?' in words(machine)
        assert_legible(machine)
        yield "a"
        (variants / "mine.txt").write_text("based_on = 4\n\nline = 4\n")
        os.utime(variants / "mine.txt", (1e9, 1e9))
        yield 3000
        assert "!" not in texts(machine)

    run(machine, script)


@pytest.mark.parametrize("line", ["name =", "about ="])
def test_a_libre_file_with_an_empty_text_is_listed_and_plays(tmp_path, line):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_text(f"based_on = Drop Four\nboard = 5x4\n{line}")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert {"mine", "For 2 · 2 min"} <= set(texts(machine))
        yield from pilot.start("mine.txt")
        assert pilot.app.profile.table.rules["place"] == "drop"

    run(machine, script)


def test_a_bug_that_one_file_meets_costs_only_its_row(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "good.txt").write_text(FOUR)
    (variants / "odd.txt").write_text("based_on = 5")
    open_file = machine.drive.open

    def faulty(path, mode="r"):
        if sys._getframe(1).f_code.co_name == "read_file" and "odd" in path:
            raise KeyError("name")
        return open_file(path, mode)

    machine.drive.open = faulty

    def script(pilot):
        yield from pilot.point_at("odd.txt")
        assert {"!", "odd", "Cuatro"} <= set(texts(machine))
        yield "a"
        assert "Tapete failed on this file, with KeyError" in words(machine)
        assert_legible(machine)
        yield "a"
        yield from pilot.start("good.txt")
        assert pilot.screen == "board"
        machine.tracebacks[:] = {it.splitlines()[-1] for it in machine.tracebacks}

    run(machine, script, crashes=1)
    assert machine.tracebacks == ["KeyError: 'name'"]


def test_a_player_s_text_stays_text_and_is_cut_to_fit(tmp_path):
    machine, variants = bare(tmp_path)
    name = "{0} {x} 100% 漢字🙂 " + "W" * 30
    (variants / "odd.txt").write_text(
        f"based_on = 4\nname = {name}\nabout = {'{} ' * 9}{'m' * 90}", encoding="utf-8"
    )

    def script(pilot):
        for press in ["left", "left", "a", "down", *"aaaa", "start", "up", "a", "b"]:
            yield press
            assert_legible(machine)
        assert "{0} {x} 100%" in words(machine)

    run(machine, script)


def test_files_that_change_never_interrupt_a_game(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_text(FOUR)

    def script(pilot):
        yield from pilot.start("mine.txt")
        yield from pilot.play(3)
        before = position(machine)
        (variants / "mine.txt").write_text("nonsense")
        (variants / "new.txt").write_text(FOUR)
        yield 5000
        assert (pilot.screen, position(machine)) == ("board", before)
        yield from pilot.play()

    run(machine, script)


def test_a_flash_while_the_menu_shows_reloads(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        machine.runtime.usb_connected = True
        machine.drive.files[STAMP] = b"newer\n"
        yield 2000
        assert (machine.reloads, pilot.screen) == (1, "menu")

    run(machine, script)


def test_a_flash_during_a_game_reloads_before_the_next_import_and_keeps_the_game(tmp_path):
    machine = handheld(tmp_path)

    def script(pilot):
        yield from pilot.start("juego-04")
        machine.drive.files[STAMP] = b"newer\n"
        yield from pilot.play(2)
        before = position(machine)
        assert not machine.reloads
        yield "start"
        assert (machine.reloads, pilot.screen, position(machine)) == (1, "resume", before)

    run(machine, script)


def shown_after_a_restart(folder, presses):
    copy = shutil.copytree(folder, folder.parent / "restarted", dirs_exist_ok=False)
    machine = handheld(copy)
    run(machine, lambda pilot: presses)
    shutil.rmtree(copy)
    return machine.display.rgb()


def test_whatever_happens_to_a_file_the_menu_soon_shows_what_a_restart_would(tmp_path):
    (tmp_path / "drive").mkdir()
    machine, variants = bare(tmp_path / "drive")
    machine.paints_every_frame = True
    mine = variants / "mine.txt"

    def rewrite(text):  # with the same size and date, as FAT may see it
        mine.write_text(text.ljust(len(FOUR)))
        os.utime(mine, (1e9, 1e9))

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        for change in (
            lambda: rewrite(FOUR),
            lambda: rewrite(FOUR.replace("line", "lien")),
            lambda: rewrite(FOUR.replace("Cuatro", "Quatre")),
            lambda: rewrite("based_on = 1\nlayout = #1R 2R"),
            lambda: mine.rename(variants / "other.ini"),
            lambda: (variants / "other.ini").unlink(),
        ):
            before = machine.display.rgb()
            change()
            yield 3000
            assert machine.display.rgb() != before
            assert machine.display.rgb() == shown_after_a_restart(tmp_path / "drive", ["left"] * 2)

    run(machine, script)


def test_a_file_that_could_not_be_read_at_first_is_listed_once_it_can(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_text(FOUR)
    readable, open_file = [], machine.drive.open

    def flaky(path, mode="r"):
        if "mine" in path and not readable:
            raise OSError(5)
        return open_file(path, mode)

    machine.drive.open = flaky

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert "!" in texts(machine)
        readable.append(True)
        yield 3000
        assert "!" not in texts(machine)
        assert {"Cuatro", "For 2 · 5 min"} <= set(texts(machine))

    run(machine, script)


def test_a_file_that_is_too_large_names_the_boards_before_it_is_dealt(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_bytes((DEVICE / "tests/samples/too-large.txt").read_bytes())

    def script(pilot):
        yield from ["left", "left", "a"]
        assert "PicoPad," in words(machine)
        assert_legible(machine)
        yield "a"
        assert pilot.screen == "setup"

    run(machine, script)


def test_a_warning_is_shown_with_its_line_and_the_game_still_plays(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "mine.txt").write_text("based_on = 1\nlayout = #1R 2R 3R\n")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        yield "a"
        assert "Line 2:" in words(machine)
        assert_legible(machine)
        yield from ["a", "a", "a", "a"]
        assert pilot.screen == "board"

    run(machine, script)


@pytest.mark.parametrize("name", ["An\u0303o li\u0301nea.txt", "A\udcf1o l\udcednea.txt"])
def test_a_file_s_name_reads_as_its_owner_wrote_it_on_any_system(name, tmp_path):
    machine, variants = bare(tmp_path)
    (variants / name).write_text("based_on = 4")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert "Año línea" in texts(machine)
        yield from ["a", "a", "a", "a", "start"]
        assert (pilot.screen, texts(machine)[0]) == ("pause", "Año línea")

    run(machine, script)


def test_500_variants_are_browsed_in_order_and_past_that_the_menu_says_so(tmp_path):
    machine, variants = bare(tmp_path)
    for number in range(500):
        (variants / f"{'vV'[number % 2]}{number:03}.txt").write_text("based_on = 4")

    def script(pilot):
        seen = []
        yield from pilot.turn_to(YOURS)
        for _ in range(499):
            yield "down"
            seen += [it.lower() for it in texts(machine) if it[0] in "vV" and it[1:].isdigit()]
        assert list(dict.fromkeys(seen)) == [f"v{number:03}" for number in range(500)]
        assert "More files…" not in texts(machine)
        (variants / "one more.txt").write_text("based_on = 4")
        yield from [3000, "down"]
        assert "Only 500 variants" in words(machine)

    run(machine, script)


def test_a_variant_is_described_by_its_own_rules_with_its_layout(tmp_path):
    machine, variants = bare(tmp_path)
    (variants / "a.txt").write_text(FOUR)
    (variants / "b.txt").write_text("based_on = 1\nlayout = 1R 2R 3R")

    def script(pilot):
        yield from pilot.turn_to(YOURS)
        assert "five" not in words(machine).lower().replace("five in a row", "")
        yield from ["down", "b"]
        cards = []
        while pilot.screen == "help":
            cards.append(sprites(machine).count("faces") if not words(machine).count(" a ") else 0)
            yield "a"
        assert 6 in cards

    run(machine, script)

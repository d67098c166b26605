"""`tapete flash` and `tapete bundle` as a user runs them, with the real files."""

import errno
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from drive_support import NEW_BOARD, add, boot_out, files_of, lay_out, mount, tree, unzipped
from tapete.build import image
from tapete.install import access
from tapete.install.saves import BLANK, OLDER, SAVE

VARIANT = b"based_on = juego-04\nline = 4\n"


def test_flash_then_remove_gives_the_drive_back(root, tapete):
    assert "code.py as before-tapete/code.py" in tapete("flash", "--drive", root)
    assert tree(root)["ovl/A0.MPY"] == image.device_files()["ovl/A0.MPY"]
    assert "up to date" in tapete("flash", "--drive", root)
    assert "is removed" in tapete("flash", "--drive", root, "--remove")
    assert tree(root) == NEW_BOARD
    assert "not on this drive" in tapete("flash", "--drive", root, "--remove")


def test_the_drive_is_found_by_its_content_even_if_renamed(root, tmp_path, mounts, tapete):
    stick = lay_out(tmp_path / "stick", {"photo.jpg": b""})
    backup = lay_out(tmp_path / "backup", NEW_BOARD)
    mounts += [mount(stick), mount(backup, "ext4"), mount(root, "msdos"), mount(root, "msdos")]
    assert str(root) in tapete("flash")
    assert (root / BLANK).exists()


def test_no_drive_and_several_drives_say_what_to_do(root, tmp_path, mounts, tapete):
    assert "cable that carries data" in tapete("flash", status=1)
    other = lay_out(tmp_path / "CIRCUITPY1", NEW_BOARD)
    mounts += [mount(root, "FAT"), mount(other, "lifs")]
    message = tapete("flash", status=1)
    assert f'--drive "{root}"' in message
    assert f'--drive "{other}"' in message
    assert tree(root) == tree(other) == NEW_BOARD


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"thesis.txt": b"x"}, "not a CircuitPython board"),
        ({"boot_out.txt": b"\xff\0"}, "not a CircuitPython board"),
        ({"INFO_UF2.TXT": b"UF2"}, "bootloader"),
        ({"boot_out.txt": boot_out("8.2.10")}, "circuitpython.org/board/pybadge"),
        ({"boot_out.txt": boot_out("9.1.4")}, "too old"),
        ({"boot_out.txt": boot_out("6.3.0").splitlines()[0]}, "circuitpython.org/downloads"),
    ],
)
def test_what_cannot_run_tapete_is_refused_unwritten(root, tapete, files, words):
    assert words in tapete("flash", "--drive", lay_out(root, files), status=1)
    assert tree(root) == files


@pytest.mark.parametrize("version", ["9.2.0", "9.2.9", "10.3.0-alpha.1"])
def test_supported_firmware_is_accepted(root, tapete, version):
    add(root, {"boot_out.txt": boot_out(version)})
    said = tapete("flash", "--drive", root)
    assert f"CircuitPython {version}," in said
    assert "Warning" not in said


@pytest.mark.parametrize("version", ["11.0.0-alpha.1", "12.1.0"])
def test_newer_firmware_gets_tapete_and_a_warning(root, tapete, version):
    said = tapete("flash", "--drive", add(root, {"boot_out.txt": boot_out(version)}))
    assert f"Warning: CircuitPython {version} is newer" in said
    assert "circuitpython.org/board/pybadge" in said
    assert "is installed" in said


@pytest.mark.parametrize("version", ["8.2.10", "11.0.0"])
def test_removal_works_on_any_firmware(root, tapete, version):
    tapete("flash", "--drive", root)
    other = {"boot_out.txt": boot_out(version)}
    assert "Warning" not in tapete("flash", "--drive", add(root, other), "--remove")
    assert tree(root) == NEW_BOARD | other


def test_a_missing_or_read_only_drive_is_refused(root, mounts, tapete):
    assert "not a folder" in tapete("flash", "--drive", root / "absent", status=1)
    mounts.append(mount(root, options="ro,nosuid"))
    assert "read-only" in tapete("flash", status=1)
    assert tree(root) == NEW_BOARD


def test_a_pulled_cable_says_to_run_it_again(root, tapete, monkeypatch):
    def unplugged(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", unplugged)
    assert "run the same command again" in tapete("flash", "--drive", root, status=1)


def failing(monkeypatch, owner, name, under, number):
    """Make an operation fail as the system would, but only for paths under `under`."""
    operation = getattr(owner, name)

    def call(path, *arguments, **options):
        if str(path).startswith(str(under)):
            raise OSError(number, os.strerror(number), str(path))
        return operation(path, *arguments, **options)

    monkeypatch.setattr(owner, name, call)


REMEDIES = {"darwin": "Removable Volumes", "linux": "udisksctl", "win32": "Controlled folder"}


@pytest.mark.parametrize("system", REMEDIES)
@pytest.mark.parametrize(
    ("owner", "name"),
    [(os, "listdir"), (Path, "stat"), (Path, "read_bytes"), (Path, "mkdir"), (os, "replace")],
)
def test_denied_access_names_the_cause_and_the_remedy(
    root, tapete, monkeypatch, system, owner, name
):
    monkeypatch.setattr(access, "sys", SimpleNamespace(platform=system))
    failing(monkeypatch, owner, name, root, errno.EPERM if system == "darwin" else errno.EACCES)
    message = tapete("flash", "--drive", root, status=1)
    assert f"denies access to {root}" in message
    assert [it for it in REMEDIES.values() if it in message] == [REMEDIES[system]]


def test_denied_access_is_told_when_searching_and_removing(root, mounts, tapete, monkeypatch):
    tapete("flash", "--drive", root)
    failing(monkeypatch, Path, "unlink", root, errno.EPERM)
    assert "denies access" in tapete("flash", "--drive", root, "--remove", status=1)
    failing(monkeypatch, os, "listdir", "/boot", errno.EACCES)
    mounts.append(mount("/boot/efi"))
    assert "No CIRCUITPY drive" in tapete("flash", status=1)
    failing(monkeypatch, os, "listdir", root, errno.EPERM)
    mounts.append(mount(root, "msdos"))
    assert f"denies access to {root}." in tapete("flash", status=1)


def test_another_user_s_drive_is_not_taken_for_a_read_only_board(root, tapete, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "denies access" in tapete("flash", "--drive", root, status=1)


@pytest.mark.parametrize(("number", "words"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "full")])
def test_a_drive_that_turns_read_only_or_fills_says_so(root, tapete, monkeypatch, number, words):
    failing(monkeypatch, Path, "mkdir", root, number)
    assert f"{root} is {words}." in tapete("flash", "--drive", root, status=1)


def test_only_an_unknown_and_undeclared_board_is_told_what_to_write(root, tapete):
    assert "tapete-board.txt" not in tapete("flash", "--drive", root)
    add(root, {"boot_out.txt": boot_out(board="pico\x1b[2J")})
    message = tapete("flash", "--drive", root)
    assert "tapete-board.txt" in message
    assert "\x1b" not in message
    add(root, {"tapete-board.txt": b"theirs"})
    assert "tapete-board.txt" not in tapete("flash", "--drive", root)


def test_variants_are_copied(root, tmp_path, tapete):
    add(tmp_path, {"Mi juego.TXT": VARIANT})
    tapete("flash", tmp_path / "Mi juego.TXT", "--drive", root)
    assert tree(root)["variants/Mi juego.TXT"] == VARIANT


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("bad.txt", b"based_on = juego-04\nlime = 4\n", "bad.txt:2:"),
        ("game.cfg", VARIANT, "rename it"),
        (".game.txt", VARIANT, "rename it"),
        ("other/GOOD.txt", VARIANT + b"# another", "has that name"),
        ("folder", None, "--drive"),
    ],
)
def test_one_bad_variant_stops_everything(root, tmp_path, tapete, name, content, words):
    add(tmp_path, {"good.txt": VARIANT, name: content})
    files = (tmp_path / "good.txt", tmp_path / name)
    assert words in tapete("flash", *files, "--drive", root, status=1)
    assert tree(root) == NEW_BOARD


def test_remove_takes_no_files(root, tapete):
    assert "no files" in tapete("flash", "a.txt", "--remove", "--drive", root, status=1)


def test_a_bundle_holds_what_a_flash_writes_and_warns(root, tmp_path, tapete):
    assert "would replace" in tapete("bundle", tmp_path / "out.zip", "--board", "pybadge")
    tapete("flash", "--drive", lay_out(root, {"boot_out.txt": boot_out(), "lib": None}))
    the_board_s = ("boot_out.txt", "settings.toml", BLANK)
    flashed = {name: it for name, it in files_of(root).items() if name not in the_board_s}
    assert unzipped(tmp_path / "out.zip") == flashed


def test_no_zip_has_a_save_or_its_folder_or_settings(tmp_path, tapete):
    tapete("bundle", tmp_path / "out.zip")
    assert not [
        it
        for it in unzipped(tmp_path / "out.zip")
        if it.startswith(("tapete-save", "settings")) or it == OLDER
    ]


def with_sample(root, name, place):
    return add(root, {place: (Path(__file__).parents[2] / "samples" / name).read_bytes()})


@pytest.mark.parametrize("newer", ["format", "version"])
def test_an_older_tapete_goes_over_a_newer_save_only_when_told(root, tapete, newer, monkeypatch):
    if newer == "format":
        add(root, {SAVE: image.BLANK_SAVE.replace(b"TAP\3", b"TAP\4")})
    else:
        with_sample(root, "save-3.bin", SAVE)
        monkeypatch.setattr("tapete.install.saves.VERSION", "1.10.0")
    before = tree(root)
    assert "--downgrade" in tapete("flash", "--drive", root, status=1)
    assert tree(root) == before
    tapete("flash", "--drive", root, "--downgrade")
    assert tree(root)[SAVE] == before[SAVE]


def test_the_older_save_goes_only_once_the_board_has_taken_it_in(root, tapete):
    tapete("flash", "--drive", with_sample(root, "save-2.bin", OLDER))
    (root / BLANK).rename(root / SAVE)
    tapete("flash", "--drive", root)
    assert (root / OLDER).exists()
    tapete("flash", "--drive", with_sample(root, "save-3.bin", SAVE))
    assert not (root / OLDER).exists()


def test_an_upgrade_bundle_replaces_nothing_of_the_owner_s(root, tmp_path, tapete):
    tapete("flash", "--drive", root)
    add(root, dict.fromkeys([SAVE, "settings.toml", *image.example_files()], b"theirs"))
    before = tree(root)
    (root / "ovl/A0.MPY").unlink()
    tapete("bundle", tmp_path / "out.zip", "--upgrade", "--board", "pybadge")
    assert tree(add(root, unzipped(tmp_path / "out.zip"))) == before


def test_a_bundle_that_fails_leaves_the_earlier_zip_whole(tmp_path, tapete, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    add(tmp_path, {"out.zip": b"earlier"})
    monkeypatch.setattr(os, "fsync", full)
    assert "out.zip" in tapete("bundle", tmp_path / "out.zip", status=1)
    assert tree(tmp_path) == {"out.zip": b"earlier"}


def test_a_bundle_never_replaces_another_kind_of_file(tmp_path, tapete):
    add(tmp_path, {"mine.txt": VARIANT})
    assert "not a zip" in tapete("bundle", tmp_path / "mine.txt", status=1)
    assert tree(tmp_path) == {"mine.txt": VARIANT}

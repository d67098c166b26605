"""Installing from real Chromium. The browser's private folder stands for the one that is picked."""

import base64
import shutil

import pytest
from playwright.sync_api import expect

from browser_support import on_system
from drive_support import NEW_BOARD, boot_out, lay_out, tree, unzipped
from tapete.cli import main
from tapete.commands.bundle import install_of
from tapete.install import saves

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

PICKER = """window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle("CIRCUITPY", {create: true})"""
LAY_OUT = """async (files) => {
    for (const [path, bytes] of files) {
        let folder = await showDirectoryPicker();
        const parts = path.split("/"), name = bytes && parts.pop();
        for (const part of parts) folder = await folder.getDirectoryHandle(part, {create: true});
        if (!name) continue;
        const stream = await (await folder.getFileHandle(name, {create: true})).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
    }
}"""
READ = """async () => {
    const files = {}, pending = [["", await showDirectoryPicker()]];
    for (const [path, folder] of pending) for await (const [name, entry] of folder) {
        files[path + name] = null;
        if (entry.kind === "directory") pending.push([path + name + "/", entry]);
        else {
            const bytes = new Uint8Array(await (await entry.getFile()).arrayBuffer());
            files[path + name] = btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
        }
    }
    return files;
}"""
FAILING = """(after) => {
    const write = FileSystemWritableFileStream.prototype.write;
    FileSystemWritableFileStream.prototype.write = async function (data) {
        if (after-- === 0) throw new DOMException("No room.", "QuotaExceededError");
        return write.call(this, data);
    };
}"""
# As macOS, which gives a twin to each file and folder that a browser makes.
TWINS = """() => {
    const handles = FileSystemDirectoryHandle.prototype, file = handles.getFileHandle;
    for (const method of ["getFileHandle", "getDirectoryHandle"]) {
        const get = handles[method];
        handles[method] = async function (name, options) {
            const isNew = options?.create && !(await get.call(this, name).catch(() => null));
            const handle = await get.call(this, name, options);
            if (isNew && name !== "CIRCUITPY") await file.call(this, "._" + name, {create: true});
            return handle;
        };
    }
}"""
REMOVE = "async (name) => (await showDirectoryPicker()).removeEntry(name)"
WINDOWS = on_system("Win32")
OWNED = NEW_BOARD | {"engine/board/mine.py": b"x = 1", "notes.txt": b"mine", "lib/dht.mpy": b"C"}
GAME = "name = Four\nbased_on = juego-04\nline = 4\n"


def plugged(visit, files, script=WINDOWS):
    tab = visit(script=script + PICKER)
    tab.page.evaluate(
        LAY_OUT, [[name, it if it is None else list(it)] for name, it in files.items()]
    )
    return tab


def on_drive(tab):
    files = tab.page.evaluate(READ)
    return {name: it if it is None else base64.b64decode(it) for name, it in files.items()}


def install(tab, outcome, button="#install"):
    tab["[data-tab=install]"].click()
    tab[button].click()
    expect(tab["#install-status"]).to_contain_text(outcome)


def plug_in_again(tab, part, lost=None):
    expect(tab["#install-status"]).to_contain_text(f"Part {part} is written")
    assert not on_drive(tab).get("tapete/stamp.txt", b"").endswith(b"\n")
    for name in filter(None, (lost, "boot_out.txt")):
        tab.page.evaluate(REMOVE, name)
    expect(tab["#install-status"]).to_contain_text("Now plug the board in again")
    tab.page.evaluate(LAY_OUT, [["boot_out.txt", list(boot_out())]])


def test_an_install_and_an_added_game_equal_tapete_flash_s(visit, tmp_path):
    tab, drive = plugged(visit, OWNED), tmp_path / "drive"
    lay_out(drive, OWNED)
    install(tab, "Done.")
    assert main(["flash", "--drive", str(drive)]) == 0
    assert on_drive(tab) == tree(drive)
    expect(tab["#install-report"]).to_contain_text("Kept your code.py")
    install(tab, "up to date")

    tab.write(GAME)
    install(tab, "Done.", "#add-game")
    (tmp_path / "four.txt").write_text(GAME)
    assert main(["flash", "--drive", str(drive), str(tmp_path / "four.txt")]) == 0
    assert on_drive(tab) == tree(drive)


def test_an_install_that_is_cut_off_is_finished_by_the_next(visit, tmp_path):
    tab = plugged(visit, NEW_BOARD)
    tab.page.evaluate(FAILING, 30)
    install(tab, "install again to finish")
    assert "tapete/stamp.txt" not in on_drive(tab)
    install(tab, "Done.")
    lay_out(tmp_path / "drive", NEW_BOARD)
    main(["flash", "--drive", str(tmp_path / "drive")])
    assert on_drive(tab) == tree(tmp_path / "drive")


def test_on_a_mac_it_leaves_no_twins_and_stamps_only_what_has_outlasted_an_eject(visit, tmp_path):
    tab = plugged(visit, NEW_BOARD, on_system("MacIntel"))
    tab.page.evaluate(TWINS)
    install(tab, "eject the drive now")
    assert on_drive(tab)["code.py"] == on_drive(tab)["before-tapete/code.py"]
    plug_in_again(tab, "1 of 3")
    plug_in_again(tab, "2 of 3", lost="boot.py")
    expect(tab["#install-status"]).to_contain_text("boot.py did not reach the board")
    install(tab, "eject the drive now")
    tab["#install-stop"].click()
    expect(tab["#install-status"]).to_contain_text("is not finished")
    tab.page.evaluate(REMOVE, "safemode.py")
    install(tab, "eject the drive now")
    plug_in_again(tab, "1 of 2")
    expect(tab["#install-status"]).to_contain_text("Done.")
    lay_out(tmp_path / "drive", NEW_BOARD)
    main(["flash", "--drive", str(tmp_path / "drive")])
    shutil.rmtree(tmp_path / "drive" / saves.FOLDER)  # which a board would have made by now
    assert on_drive(tab) == tree(tmp_path / "drive") | {"._boot_out.txt": b""}


def test_what_cannot_be_installed_on_is_left_as_it_was(visit):
    tab = plugged(visit, {"code.py": b"mine"})
    install(tab, "not a CircuitPython drive")
    tab.page.evaluate(LAY_OUT, [["boot_out.txt", list(boot_out("8.2.10"))]])
    install(tab, "8.2.10")
    tab.page.evaluate(LAY_OUT, [["boot_out.txt", list(boot_out())]])
    tab.page.evaluate(FAILING, 0)
    install(tab, "too full")
    tab.page.evaluate(
        """() => {
            const get = FileSystemDirectoryHandle.prototype.getFileHandle;
            FileSystemDirectoryHandle.prototype.getFileHandle = function (name, options) {
                return get.call(this, name.endsWith(".MPY") ? "" : name, options);
            };
        }"""
    )
    install(tab, "will not write a file called")
    assert on_drive(tab) == {"code.py": b"mine", "boot_out.txt": boot_out()}


def test_with_no_folders_it_gives_tapete_bundle_s_zips(visit, tmp_path):
    tab = visit(script="delete window.showDirectoryPicker")
    tab["[data-tab=install]"].click()
    expect(tab["#install"]).to_be_hidden()
    expect(tab["#no-folders"]).to_be_visible()
    expect(tab["#zip"]).to_be_disabled()
    for board, button, flags in (
        ("PicoPad", "#zip", ["--board", "pajenicko_picopad"]),
        ("Sprig", "#upgrade-zip", ["--board", "hack_club_sprig", "--upgrade"]),
        ("any", "#zip", []),
    ):
        tab["#board"].select_option(board)
        with tab.page.expect_download() as download:
            tab[button].click()
        main(["bundle", str(tmp_path / "own.zip"), *flags])
        notice = install_of(flags[1] if flags else None).notice()
        expect(tab["#zip-report li"]).to_have_text(notice.splitlines())
        assert unzipped(download.value.path()) == unzipped(tmp_path / "own.zip")

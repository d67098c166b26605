"""The zip that takes all that the page keeps to another browser, or to a handheld."""

import base64
import io
import json
import zipfile
from pathlib import Path

import pytest

from drive_support import add, unzipped
from handheld.saves.format import PATH
from tapete import UserError, state
from tapete.build.image import BLANK_SAVE, example_files
from tapete.files import zipped
from tapete.simulator import drive
from tapete.simulator.machine import Machine
from tapete.simulator.script import play_script
from tapete.web.worker import backup
from tapete.web.worker.handheld import Handheld

RELEASED = json.loads((Path(__file__).parents[2] / "samples/page-storage-1.json").read_bytes())
DRAFTS = {"001.txt": "name = Señor\r\nfault", "002.txt": "#" * 9000, "003.txt": ""}
GAME = {"variants/a.txt": b"based_on = 4"}


def unpack(content):
    return backup.unpack(base64.b64encode(content).decode(), "en")


def test_the_first_release_s_save_and_any_draft_come_back_as_they_were(tmp_path):
    loaded = unpack(backup.pack(RELEASED["storage"]["drive"], DRAFTS))
    assert (loaded["drafts"], loaded["language"]) == (DRAFTS, "es")
    handheld = Handheld(tmp_path)
    handheld.switch_on(loaded["drive"], "es", None)
    assert handheld.state() == RELEASED["state"]
    assert handheld.position_link().startswith("position=")  # which needs every action


def test_its_save_alone_goes_on_in_a_handheld(tmp_path):
    files = unzipped(io.BytesIO(backup.pack(RELEASED["storage"]["drive"], {})))
    drive.prepare(tmp_path)
    machine = Machine("pybadge", add(tmp_path, {PATH[1:]: files[PATH[1:]]}))
    play_script(machine, ())
    assert state.describe(machine.witness.match()) == RELEASED["state"]


def test_of_a_zipped_drive_it_takes_only_the_owner_s_games():
    files = example_files() | {
        "code.py": b"x",
        "variants/._mine.ini": b"\0\5",
        "variants/mine.ini": "name = Año\n".encode("utf-16"),
        "variants/../../other.txt": b"x",
        ".simulator/..": b"x",
    }
    loaded = unpack(zipped({f"CIRCUITPY/{name}": files[name] for name in files}))
    assert loaded == {"drive": "", "language": "", "drafts": {"mine.ini": "name = Año\n"}}


def packed_by(method):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        archive.writestr(*next(iter(GAME.items())))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a zip"),
        (zipped(GAME)[:-9], "not a zip"),
        (packed_by(zipfile.ZIP_STORED).replace(b"= 4", b"= 5"), "damaged"),
        (packed_by(zipfile.ZIP_BZIP2), "damaged"),
        (zipped({f"variants/{'a' * 300}.txt": b""}), "damaged"),
        (bytes(backup.MOST_BYTES + 1), "too big"),
        (zipped({"variants/a.txt": bytes(backup.MOST_BYTES + 1)}), "too big"),
        (zipped({f"variants/{number}.txt": b"" for number in range(1001)}), "too big"),
        (zipped({"photo.jpg": b"x"}), "no save and no games"),
        (zipped(GAME | {PATH[1:]: b"?" * len(BLANK_SAVE)}), "The save in this zip"),
        (zipped(GAME | {PATH[1:]: b"?"}), "The save in this zip"),
        (zipped(GAME | {".simulator/nvm.bin": b"?"}), "The save in this zip"),
        (zipped({"variants/a.txt": b"\x89PNG\0"}), "a.txt: Line 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        unpack(content)

"""The example that reads a save file."""

import json
import re
import shutil

from handheld.saves import format as savefile
from tapete import DEVICE


def test_the_example_prints_the_newest_settings_and_table(tmp_path, monkeypatch):
    page = (DEVICE / "docs/developers/saving.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.S)
    (tmp_path / savefile.FOLDER[1:]).mkdir()
    shutil.copy(DEVICE / "tests/samples/save-3.bin", tmp_path / savefile.PATH[1:])
    expected = json.loads((DEVICE / "tests/samples/save-3.json").read_text("utf-8"))
    monkeypatch.chdir(tmp_path)
    printed = []
    exec(example, {"print": printed.append})
    (record,) = printed
    assert record["settings"]["game"] == expected["settings"]["game"]
    assert expected["table"]["rules"].items() <= record["table"][0].items()

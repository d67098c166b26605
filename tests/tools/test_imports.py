"""The tests have Blinka, and a player's computer and the page do not."""

import subprocess
import sys

from tapete import DEVICE

WITHOUT_BLINKA = """
import importlib, pathlib, sys
sys.modules.update(dict.fromkeys("bitmaptools board busio digitalio displayio".split()))
tools = pathlib.Path(sys.argv[1])
sys.path.insert(0, str(tools))
for path in sorted(tools.glob("tapete/**/*.py")):
    parts = path.relative_to(tools).with_suffix("").parts
    if not {"standin", "node_modules", "__main__"} & set(parts):
        importlib.import_module(".".join(parts).removesuffix(".__init__"))
"""


def test_no_tool_needs_the_modules_of_a_board():
    command = [sys.executable, "-I", "-c", WITHOUT_BLINKA, DEVICE / "tools"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

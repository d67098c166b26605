"""What an owner writes in `tapete-board.txt`, for a Pico that has been wired by hand."""

import re

from tapete import DEVICE

_BUTTONS = """\
up = GP2\ndown = GP18\nleft = GP16\nright = GP20\na = GP15\nb = GP17\nstart = GP19\nselect = GP21
"""


def wired_pico(screen="160x128", backlight="GP13"):
    return f"screen = {screen}\nscreen_pins = GP10 GP11 GP8 GP9 GP12 {backlight}\n{_BUTTONS}"


def manual_example():
    page = (DEVICE / "docs/players/boards.md").read_text("utf-8")
    return re.search(r"```ini\n(.*?)```", page, re.S)[1]

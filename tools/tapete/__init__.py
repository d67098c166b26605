"""Tapete on the desktop. Importing this also makes `engine` and `handheld` importable."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent

# An editable install holds a stale copy of the device tree, so a checkout uses its own files.
DEVICE = _CHECKOUT if (_CHECKOUT / "lib" / "handheld").is_dir() else _PACKAGE / "device"
ASSETS = DEVICE / "assets"

# Last on the path, because the device's code.py must not shadow the standard library's.
sys.path += [str(folder) for folder in (DEVICE, DEVICE / "lib") if str(folder) not in sys.path]


class UserError(Exception):
    """A user's mistake: the command prints it as one message, with no traceback."""

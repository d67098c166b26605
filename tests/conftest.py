import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# `python -m pytest` puts the root first on the path, where code.py would shadow the standard
# library's `code`, which pdb needs. Importing `tapete` puts the root back, last.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]

pytest.register_assert_rewrite("fat_board")

import tapete  # noqa: E402, F401
from fat_board import new_board  # noqa: E402, F401
from project_copy import project  # noqa: E402, F401

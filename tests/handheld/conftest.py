import os

import pytest


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(monkeypatch):
    """Each simulated drive is several synced files. Its power cuts never reach the real disk."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

import io

import pytest

from tapete import terminal


@pytest.fixture
def play(monkeypatch, capsys):
    """Type lines into the terminal game, and give its match and what it printed."""

    def run(game, typed, seats=None, language="en", record=None, variants=None):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(line + "\n" for line in typed)))
        match = terminal.play(game, seats, 7, language, record, variants)
        return match, " ".join(capsys.readouterr().out.split())

    return run

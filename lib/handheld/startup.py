"""Where the handheld starts. These keys of `settings.toml` can skip the way there:

`TAPETE_GAME` (an id or a file's path), `TAPETE_SEATS`, `TAPETE_SEED` and `TAPETE_LANG`.
"""

from __future__ import annotations

import os

from engine import variant
from handheld.builtins import Builtins
from handheld.table import HUMAN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def start(app: App) -> None:
    game, seats, seed, language = (
        str(os.getenv("TAPETE_" + key, "")) for key in ("GAME", "SEATS", "SEED", "LANG")
    )
    settings = app.settings
    players = seats.split(",") if seats else []
    settings["players"][: len(players)] = players
    if seed:
        app.first_seed = int(seed)
    settings["language"] = language or settings["language"]
    if settings["language"] not in app.texts.languages():
        settings["language"] = ""
    app.apply_settings()
    if game:
        _start_game(app, game, players)
    elif not settings["language"]:
        app.go("language")
    else:
        app.go("resume" if app.offers_game() else "menu")


def _start_game(app: App, game: str, players: list[str]) -> None:
    builtins = Builtins("/assets")
    if game in builtins.ids:
        rules = variant.builtin(game, builtins)
    else:
        from handheld.variants import read_variant

        rules = read_variant(game, builtins)
    players = players or [HUMAN] * int(rules.get("players") or rules["seats"])
    if "players" in rules:
        rules["players"] = str(len(players))
    app.sit_down(Table(rules, players, game in builtins.ids))

"""Where the handheld starts. These keys of `settings.toml` can skip the way there:

`TAPETE_GAME` (an id or a file's path), `TAPETE_SEATS`, `TAPETE_SEED` and `TAPETE_LANG`.
"""

from __future__ import annotations

import os

import microcontroller
import supervisor

from handheld import routes
from handheld.saves.format import FIRST_SLOT, OLDER_PATH, SLOT_PITCH
from handheld.saves.kept import key_for
from handheld.saves.profile import default_settings
from handheld.saves.reader import newest_save, read_profile
from handheld.series import must_crown
from handheld.table import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.routes import Place
    from handheld.saves.profile import Profile
    from handheld.saves.writer import Writer
    from handheld.screens.base import Kit
    from handheld.texts import Texts


def restore(profile: Profile, writer: Writer, texts: Texts) -> None:
    sequence, writer.slot, record = newest_save()
    writer.sequence = max(writer.sequence, sequence)
    writer.guard.take_file(FIRST_SLOT + writer.slot * SLOT_PITCH)
    read_profile(profile, record)
    nvm = microcontroller.nvm
    if (nvm and bytes(nvm[0:3]) == b"TAP") or (not record and _exists(OLDER_PATH)):
        from handheld.saves.arrivals import take_in

        take_in(profile, writer, bool(record))
    profile.trouble = writer.trouble()
    if profile.settings["language"] not in texts.languages():
        profile.settings["language"] = ""


def recover(profile: Profile, writer: Writer, crashes: int) -> None:
    """If it is the save that crashes, put its game away, and then do without its settings."""
    if crashes > 2:
        profile.settings = default_settings()
    if crashes == 2:
        from handheld.saves.keeper import Keeper

        Keeper(profile, writer).put_away()
    if crashes > 1:
        profile.table, profile.settings["game"] = None, ""
    elif profile.table:
        profile.settings["crashed"] = 1
        profile.save()


def first_screen(kit: Kit, marks: list[Any]) -> Place:
    """`marks` are a bookmark to go back to, if there is one."""
    profile, settings, runtime = kit.profile, kit.profile.settings, supervisor.runtime
    game, seats, seed, language = (
        str(os.getenv("TAPETE_" + key, "")) for key in ("GAME", "SEATS", "SEED", "LANG")
    )
    if seed:
        profile.next_seed = int(seed)
    if marks:
        from handheld.saves.bookmark import place_of

        profile.save()  # without the bookmark
        return place_of(marks, profile.table)
    players = seats.split(",") if seats else []
    if len(players) > 8 or any(player not in PLAYERS for player in players):
        raise ValueError("TAPETE_SEATS: " + ",".join(PLAYERS))
    if language in kit.texts.languages():
        settings["language"] = language
    if profile.can_restart() and runtime.run_reason != supervisor.RunReason.STARTUP:
        if not runtime.usb_connected:  # or else a reset could cost the computer's last writes
            microcontroller.reset()
        return routes.restart(None)
    if game:
        from handheld.named_game import way_to

        return way_to(kit, game, players, bool(seed or players))
    if players:
        settings["players"][: len(players)], settings["asked"] = players, 1
    table = profile.table
    if not settings["language"]:
        is_new = not (language or table or profile.progress)
        is_guided = is_new and kit.texts.find("guide.title")  # a small drive may lack it
        return routes.language(routes.guide() if is_guided else routes.menu())
    if table and must_crown(table):
        return routes.standings(table, routes.menu())
    return (
        routes.resume(key_for(table), False) if table and profile.offers_game() else routes.menu()
    )


def _exists(path: str) -> bool:
    try:
        return bool(os.stat(path))
    except OSError:
        return False

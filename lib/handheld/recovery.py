"""Starts from the last save: at power-on, after a crash, or after a shortage of memory."""

from __future__ import annotations

import supervisor

from handheld import routes
from handheld.startup import first_screen, recover, restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from handheld.hardware.power import Power
    from handheld.routes import Place
    from handheld.saves.profile import Profile
    from handheld.screens.base import Kit

    class App(Kit, Protocol):
        """What a start needs of the loop, besides what a screen does."""

        stamp: str
        power: Power
        crashes: int
        may_reload: bool

        def save(self) -> None: ...
        def restart(self) -> None: ...


def begin(app: App, fault: Exception | None) -> Place:
    if fault:
        import traceback

        traceback.print_exception(fault)
        if isinstance(fault, MemoryError) and app.may_reload:
            return _last_resort(app)
    profile = app.profile
    game = (profile.table.rules, profile.table.seed) if profile.table else None
    if fault and profile.trouble and app.crashes == 1:  # memory has what the file does not
        _release(profile)
    else:
        profile.table, profile.unsaved = None, False
        restore(profile, app.writer, app.texts)
    stamp, marks = profile.settings.pop("bookmark", ("", []))
    if fault:
        recover(profile, app.writer, app.crashes)
        return routes.crash("".join(traceback.format_exception(fault)), game, app.stamp)
    reloaded = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
    returning = reloaded and stamp == app.stamp
    app.may_reload = not returning
    return first_screen(app, marks if returning else [])


def _last_resort(app: App) -> Place:
    """A shortage is a bug. Count it, save, and come back to the same place with a fresh heap.

    If that would lose anything, as with a flat battery, give the place: dropping all must do.
    """
    profile, table, settings = app.profile, app.profile.table, app.profile.settings
    _release(profile)
    from handheld.saves.bookmark import bookmark

    app.may_reload = False  # until a press has been answered, or it could reload for ever
    settings["shortages"] = settings.get("shortages", 0) + 1
    settings["bookmark"] = app.stamp, bookmark(app.place, table)
    profile.save()
    app.save()
    if not profile.trouble and app.writer.close():
        app.power.darken()  # the firmware shows its console meanwhile
        app.restart()
    del settings["bookmark"]
    profile.save()
    return app.place


def _release(profile: Profile) -> None:
    table = profile.table
    if table and table.match:
        table.match.settle()
        table.release()

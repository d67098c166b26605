"""Reads the players' files for the menu, which has no room beside the whole of the reader.

Nothing is drawn: the display keeps the menu's picture while this has the heap.
"""

from __future__ import annotations

import json

from engine import const
from handheld import routes
from handheld.builtins import Builtins
from handheld.families.registry import presenter_of
from handheld.library.length import estimated_minutes
from handheld.library.variant_files import (
    BUGS,
    FOLDER,
    doubts_about,
    glance,
    name_of_file,
    read_file,
    report,
    rules_in,
    tag,
)
from handheld.memory import Borrowed
from handheld.overlays import DEALER, MANUAL, NAMES, READER
from handheld.screens.base import Screen
from handheld.screens.lobby.catalogue import DOUBTFUL, REFUSED, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.routes import Finding, Findings, View
    from handheld.screens.base import Kit, Task

# Letters of rules, for one file and for all. Those not kept are read again when they are opened.
_MOST_KEPT = const(500)
_MOST_KEPT_IN_ALL = const(2000)


class CheckFiles(Screen):
    """It adds what it finds of each of `files` to `findings`, and goes back to the menu."""

    def __init__(self, kit: Kit, files: list[str], view: View, findings: Findings) -> None:
        super().__init__(kit)
        self.stage.changed = False
        self._findings, self._back = findings, routes.menu(view, findings)
        self.start(self._check(files))

    def press(self, button: int) -> None:
        self.kit.buttons.put_back(button)
        self.go(self._back)

    def _check(self, files: list[str]) -> Task:
        for name in files:
            self._findings[tag(name)] = self._finding(name)
            yield 0
        self.go(self._back)

    def _finding(self, name: str) -> Finding:
        fingerprint = glance(FOLDER + "/" + name)[1]
        try:
            rules, state = self._read(name)
            if rules:
                return self._described(rules, state, fingerprint)
        except BUGS as bug:
            report(bug)
        with Borrowed(READER):
            title = name_of_file(name)
        return fingerprint, REFUSED, title, ("", "", self.texts.say("menu.refused"), 0), ""

    def _described(self, rules: Rules, state: int, fingerprint: int) -> Finding:
        texts = self.texts
        with Borrowed(MANUAL | NAMES | DEALER):
            presenter, minutes = presenter_of(texts, rules), estimated_minutes(texts.assets, rules)
            side = (
                presenter.leaflet().thumbnail(),
                rules["seats"],
                presenter.leaflet().about(),
                minutes,
            )
            state = DOUBTFUL if presenter.leaflet().too_large_for() else state
        room = min(
            _MOST_KEPT, _MOST_KEPT_IN_ALL - sum(len(it[4]) for it in self._findings.values())
        )
        is_short = sum(len(key) + len(rules[key]) for key in rules) <= room
        kept = json.dumps(rules) if is_short and state == SOUND else ""
        return fingerprint, state, texts.title(rules), side, kept

    def _read(self, name: str) -> tuple[Rules | None, int]:
        try:
            data = read_file(FOLDER + "/" + name)  # before the reader has broken up the heap
        except OSError:
            return None, REFUSED
        with Borrowed(READER):
            from engine.variant import VariantError

            builtins = Builtins(self.texts.assets)
            try:
                rules = rules_in(data, name, builtins)
            except VariantError:
                return None, REFUSED
            return rules, DOUBTFUL if doubts_about(self.texts, data, builtins, rules) else SOUND

"""Between the menu and a game's set-up: reads its rules, and tells of any fault or warning."""

from __future__ import annotations

import json

from handheld import routes
from handheld.builtins import ready_rules
from handheld.families.registry import presenter_of
from handheld.library.identity import identified
from handheld.library.variant_files import FOLDER, name_of_file, variant_name
from handheld.memory import Borrowed
from handheld.overlays import DEALER, NAMES
from handheld.screens.base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.base import Kit


class LoadRules(Screen):
    """`entry` is a game's id or a file's name. It is never seen: it goes straight on.

    If the menu has just found a file sound, its rules are `known`, and the reader is not loaded.
    """

    def __init__(self, kit: Kit, entry: str, to_help: bool, known: str) -> None:
        super().__init__(kit)
        title = remarks = ""
        rules = json.loads(known) if known else ready_rules(entry)
        if not rules:
            from handheld.library.opening import open_game

            rules, remarks = open_game(kit.texts, entry)
            title = name_of_file(entry)
            with Borrowed(DEALER | NAMES):
                boards = rules and presenter_of(kit.texts, rules).leaflet().too_large_for()
            if boards:
                remarks = (kit.texts.say("menu.too-large", boards) + "\n" + remarks).strip()
        if rules and variant_name(entry):
            identified(rules, FOLDER + "/" + entry)
        if rules and to_help:
            self.go(routes.how_to_play(rules, routes.menu()))
        elif rules:
            self.go(routes.setup(rules, rules))
        if remarks:
            self.go(routes.notice(title, remarks, self.next))

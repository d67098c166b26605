"""Watches the device's game from outside, for `--state` and `--record`.

The handheld keeps only its last actions, so the whole list is kept here, and in a journal from one
run to the next.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from engine.match import Match
from engine.notation import action_text
from handheld.table import game_id
from tapete import files, state

_MOST_GAMES = 100  # the handheld keeps 16, among any number that were finished


class Witness:
    """`app` is the device's own `App`. `finished` is given each game's record, or None if the game
    was begun somewhere else and its first actions are unknown."""

    def __init__(self, journal: Path) -> None:
        self.app: Any = None
        self.finished: Callable[[dict[str, Any] | None], None] = lambda record: None
        self._journal = journal
        self._played = False
        self._ended: Any = None  # the match whose result has shown: it may show again
        self._game: list[Any] = []  # the rules and the seed that `_actions` belong to
        self._actions: list[str] = []
        self._others: list[list[Any]] = []  # such a pair for each game that was put away
        with suppress(OSError, ValueError, TypeError):
            self._game, self._actions, *self._others = json.loads(
                journal.read_text(encoding="utf-8")
            )

    def watch(self, module: ModuleType) -> None:
        """Listen in on a module that the device has just imported."""
        if module.__name__ == "handheld.app":
            _after(module.App, "__init__", self._started)
        elif module.__name__ == "handheld.screens.after.result":
            _after(module.Result, "__init__", self._finished)
        elif module.__name__ == "engine.match":
            _after(module.Match, "play", self._acted)

    def match(self) -> Match | None:
        """Give the last game played, or else the saved one on offer."""
        table = self.app and self.app.profile.table
        if not table or (table.over and not self._played):
            return None
        match = Match(table.rules, table.seed)
        if data := b"".join(table.snapshot(True)):
            match.load(data)
        return match

    def actions(self) -> list[str] | None:
        """Give all the actions of `match`, or None if there is none or they are not all known."""
        if not (match := self.match()):
            return None
        self._catch_up(match, match.played)
        return self._actions[:] if len(self._actions) == match.played else None

    def keep_journal(self) -> None:
        if self._played:
            self._journal.parent.mkdir(exist_ok=True)
            journal = [self._game, self._actions, *self._others]
            files.write(self._journal, json.dumps(journal).encode())

    def _started(self, app: Any) -> None:
        self.app = app

    def _acted(self, match: Any) -> None:
        table = self.app.profile.table
        if table and match is table.match:  # and not a demonstration
            self._ended = None
            self._catch_up(match, match.played - 1)
            self._actions.append(action_text(match.game, match.history[-1]))

    def _finished(self, screen: Any) -> None:
        match = self.app.profile.table.match
        if match is self._ended or not self.app.profile.table.uncounted:  # it is shown again
            return
        self._ended, reason = match, match.game.reason()
        self._catch_up(match, match.played)
        winners = state.winning_seats(match.game)
        if len(self._actions) == match.played:
            self.finished(state.record(match.rules, match.seed, self._actions[:], reason, winners))
        else:
            self.finished(None)

    def _catch_up(self, match: Any, count: int) -> None:
        """Cut the list to the first `count` actions of `match`: it may be new, or undone."""
        self._played = True
        if self._game != [match.rules, match.seed]:
            self._change_game(dict(match.rules), match.seed)
        if len(self._actions) < count:
            known = match.history if len(match.history) == match.played else ()
            self._actions = [action_text(match.game, action) for action in known]
        del self._actions[count:]

    def _change_game(self, rules: dict[str, str], seed: int) -> None:
        """As the handheld does, keep the last table of each game."""
        pairs = [*self._others, [self._game, self._actions]] if self._game else []
        self._game = [rules, seed]
        self._actions = next((actions for game, actions in pairs if game == self._game), [])
        self._others = [it for it in pairs if game_id(it[0][0]) != game_id(rules)][-_MOST_GAMES:]


def _after(owner: type, name: str, listener: Callable[[Any], None]) -> None:
    method = getattr(owner, name)

    def watched(self: Any, *arguments: Any) -> None:
        method(self, *arguments)
        listener(self)

    setattr(owner, name, watched)

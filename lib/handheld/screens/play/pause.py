"""The pause menu."""

from __future__ import annotations

from engine.actions import DISCARD, PASS, STAY, THROWN
from engine.board import PENDING
from handheld import routes
from handheld.hardware.buttons import START
from handheld.routes import NO_ACTION
from handheld.screens.base import JUMP_UNDONE
from handheld.screens.rows import Rows
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.routes import Place
    from handheld.saves.profile import Profile
    from handheld.screens.base import Kit, Screen, Task
    from handheld.screens.rows import Row
    from handheld.table import Table


class Pause(Rows):
    def __init__(self, kit: Kit, table: Table, remark: str) -> None:
        texts, profile = kit.texts, kit.profile
        self._table, self._match = table, table.open()
        note = texts.say("saving." + profile.trouble) if profile.trouble else ""
        super().__init__(kit, texts.title(table.rules), remark or note)
        self.start(self._warm_up())

    def list_rows(self) -> list[Row]:
        table, match = self._table, self._match
        game, people = match.game, table.players.count(HUMAN)
        keys = ["resume"]
        if undo_count(table):
            keys.append("undo")
        forced = game.grid and match.legal_count() == 1 and match.legal[0] >= PASS
        if table.level(game.turn()) == HUMAN and not forced:
            keys.append("hint")
        keys += ["help", "restart"]
        if len(table.players) == 2 and people:
            keys += ["resign", "draw" if people == 2 else "offer"]
        if table.series:
            keys.append("standings")
        rows = [(key, self.say("play." + key), "") for key in keys + ["options", "quit"]]
        if "undo" in keys and _in_chain(table):
            rows[1] = "undo", self.say("play.undo-jump"), ""
        if self.profile.can_restart():
            rows.insert(1, ("reset", self.say("saving.restart"), ""))
        return with_its_cost(self, table, rows, ("undo", "hint"))

    def press(self, button: int) -> None:
        if button == START:
            self.back()
        else:
            super().press(button)

    def back(self) -> None:
        self.go(routes.play(self._table))

    def choose(self, key: str, sure: bool) -> None:
        table, match, profile = self._table, self._match, self.profile
        mover = match.game.turn()
        quitter = mover if table.level(mover) == HUMAN else 1 - mover
        grave = key in ("restart", "resign", "draw", "offer") or (key == "undo" and has_seen(table))
        if grave and not sure:
            named = 1 - quitter if key == "offer" else quitter
            self.ask(key, self.say(f"play.{key}-sure", self.name(table, named)))
            return
        here, onward = routes.pause(table), routes.play(table)
        if key == "offer":
            onward = routes.offer(table, 1 - quitter)
        elif key in ("resign", "draw"):
            if key == "resign":
                match.end("resigned", 2 >> quitter)
            else:
                match.end("agreed", 0)
            onward = routes.result(table)
        elif key == "undo":
            onward = undo(table)
            accept_help(profile, table)
        elif key == "restart":
            onward = profile.sit_down(table)
        elif key == "reset":
            onward = routes.restart(here)
        elif key == "hint":
            accept_help(profile, table)
            onward = routes.play(table, None, True)
        elif key == "help":
            onward = routes.how_to_play(table.rules, here)
        elif key == "options":
            onward = routes.settings(here)
        elif key == "standings":
            onward = routes.standings(table, here)
        elif key == "quit":
            onward = routes.menu()
        self.go(onward)

    def _warm_up(self) -> Task:
        """Load the game's screen, if the help or the opponent had its room: going on is quick."""
        yield 0
        from handheld.screens.play.playing import screen_class

        screen_class(self.kit, self._table)


def with_its_cost(
    screen: Screen, table: Table, rows: list[Row], aids: tuple[str, ...]
) -> list[Row]:
    """Have the rows of `aids` say what the first help would cost, if anything."""
    if table.helped or not table.ranked or table.players.count(HUMAN) != 1:
        return rows
    alone = len(table.players) == 1
    if alone and not table.open().game.score_decides:
        return rows
    cost = "evening.no-best" if alone else "evening.no-medal"
    return [(key, screen.say(cost, label) if key in aids else label, "") for key, label, _ in rows]


def accept_help(profile: Profile, table: Table) -> None:
    profile.stale = profile.stale or not table.helped
    table.helped = True
    profile.acted()


def undo(table: Table) -> Place:
    """Go back to a person's last choice, and give the way to the game."""
    was_in_chain = _in_chain(table)
    table.open().undo(undo_count(table))
    return routes.play(
        table, None, False, JUMP_UNDONE if was_in_chain or _in_chain(table) else NO_ACTION
    )


def _in_chain(table: Table) -> bool:
    """Say whether a person is in the middle of a chain of jumps."""
    game: BoardGame = table.open().game  # type: ignore[assignment]
    jumping = game.grid and game.chains and game.cells[PENDING] and not game.reason()
    return bool(jumping) and table.level(game.turn()) == HUMAN


def undo_count(table: Table) -> int:
    """Count the actions back to a person's last choice, or give 0 if it is out of reach."""
    match = table.open()
    history = match.history
    for index in range(len(history) - 1, -1, -1):
        # Two of these end a turn, and are often forced. On a board, a pass or a throw is no choice.
        skipped = history[index] in (STAY, DISCARD, PASS) or history[index] >= THROWN
        if table.level(match.movers[index]) == HUMAN and not (skipped and match.game.grid):
            return len(history) - index
    return 0


def has_seen(table: Table) -> bool:
    """Say whether an undo would take back a card or a throw that has been seen."""
    match = table.open()
    return any(match.game.shows_hidden(action) for action in match.history[-undo_count(table) :])

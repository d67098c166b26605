"""The screens. A route takes what its screen is given, and makes the place to `go` to."""

from __future__ import annotations

from engine import const
from handheld.overlays import (
    ASIDE,
    BROWSING,
    ENDING,
    OPENING,
    PLAYING,
    READING,
    REMINDING,
    REVIEWING,
    SEATING,
    SKETCHING,
    THINKING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Rules
    from handheld.table import Table

    # The overlays that a screen holds, the full name of what makes it, and then its arguments.
    Place = tuple[Any, ...]
    Opening = tuple[list[str], list[tuple[str, str]], str]  # of the help: see `Leaflet.opening`
    # A step, a better action or 0, whether that is proved, the action made and the better one in
    # words, and the number of that action in the game.
    Verdict = tuple[int, int, bool, str, str, int]
    Advice = tuple[int, int, list[str]]  # a verdict's step and better action, and its words
    Chapter = tuple[str, int, int]  # of puzzles: a file, where they start in it, and how many
    Solution = tuple[list[int], str]  # the actions that solved a puzzle, and the last in words
    Study = dict[str, Any]  # what `swing` has found; a bookmark leaves it out
    # What the menu tells of a row: a scene, seats, a line about it and minutes. Any may be empty.
    Side = tuple[str, str, str, int]
    # Of a player's file: its fingerprint, its state, its name and its side; and its rules in JSON,
    # if they are sound and short.
    Finding = tuple[int, int, str, Side, str]
    Findings = dict[int, Finding]  # by the `tag` of a file's name
    # Where the menu is: the shelf, the seats asked for, the entry chosen and its line on the
    # screen; and the row at which each shelf was left.
    View = tuple[int, int, str, int, list[int]]

NO_ACTION = const(-1)


def language(onward: Place) -> Place:
    return BROWSING, "handheld.screens.lobby.language.Language", onward


def guide() -> Place:
    return BROWSING, "handheld.screens.lobby.guide.Guide"


def resume(key: int, at_once: bool, fresh: Rules | None = None) -> Place:
    return SEATING, "handheld.screens.lobby.resume.Resume", key, at_once, fresh


def deal_anew(table: Table) -> Place:
    return SEATING, "handheld.screens.lobby.deal_anew.DealAnew", table


def restart(origin: Place | None) -> Place:
    return ASIDE, "handheld.screens.lobby.restart.Restart", origin


def menu(view: View | None = None, findings: Findings | None = None) -> Place:
    return BROWSING, "handheld.screens.lobby.menu.Menu", view, findings


def check_files(files: list[str], view: View, findings: Findings) -> Place:
    return BROWSING, "handheld.screens.lobby.check_files.CheckFiles", files, view, findings


def load_rules(entry: str, to_help: bool, known: str) -> Place:
    return OPENING, "handheld.screens.lobby.load_rules.LoadRules", entry, to_help, known


def setup(rules: Rules, standard: Rules | None) -> Place:
    return SEATING, "handheld.screens.lobby.setup.Setup", rules, standard


def names(people: list[int], origin: Place) -> Place:
    return BROWSING, "handheld.screens.lobby.names.Names", people, origin


def house_rules(rules: Rules, standard: Rules | None) -> Place:
    return READING, "handheld.screens.lobby.house_rules.HouseRules", rules, standard


def how_to_play(
    rules: Rules,
    origin: Place,
    table: Table | None = None,
    page: int = 0,
    opening: Opening | None = None,
) -> Place:
    return READING, "handheld.screens.lobby.help.Help", rules, origin, table, page, opening


def sketching(page: Place, opening: Opening) -> Place:
    """`page` is a place of `how_to_play`."""
    return SKETCHING, "handheld.screens.lobby.sketching.Sketching", page, opening


def notice(title: str, message: str, onward: Place | None) -> Place:
    return BROWSING, "handheld.screens.lobby.notice.Notice", title, message, onward


def crash(report: str, game: tuple[Rules, int] | None, stamp: str) -> Place:
    return BROWSING, "handheld.screens.lobby.crash.Crash", report, game, stamp


def settings(origin: Place) -> Place:
    return ASIDE, "handheld.screens.lobby.settings.Settings", origin


def statistics(origin: Place) -> Place:
    return ASIDE, "handheld.screens.lobby.statistics.Statistics", origin


def puzzle_list(game_id: str, origin: Place, number: int = -1, rules: Rules | None = None) -> Place:
    return (
        SKETCHING,
        "handheld.screens.puzzles.puzzle_list.PuzzleList",
        game_id,
        origin,
        number,
        rules,
    )


def puzzle(
    rules: Rules, chapter: Chapter, number: int, back: Place, solution: Solution | None = None
) -> Place:
    return (
        PLAYING,
        "handheld.screens.puzzles.solving.Solving",
        rules,
        chapter,
        number,
        back,
        solution,
    )


def credit(game_id: str, number: int, onward: Place) -> Place:
    return BROWSING, "handheld.screens.puzzles.credit.Credit", game_id, number, onward


def demo(rules: Rules, origin: Place) -> Place:
    return BROWSING, "handheld.screens.play.demo.Demo", rules, origin


def play(
    table: Table, origin: Place | None = None, hint: bool = False, decided: int = NO_ACTION
) -> Place:
    return PLAYING, "handheld.screens.play.playing.family_screen", table, origin, hint, decided


def thinking(table: Table, origin: Place | None, hint: bool) -> Place:
    return THINKING, "handheld.screens.play.thinking.Thinking", table, origin, hint


def reminder(table: Table, source: int, refusal: str) -> Place:
    return REMINDING, "handheld.screens.play.reminder.Reminder", table, source, refusal


def offer(table: Table, seat: int) -> Place:
    """`seat` is the computer's, to which a draw is offered."""
    return THINKING, "handheld.screens.play.offer.Offer", table, seat


def pause(table: Table, remark: str = "") -> Place:
    return PLAYING, "handheld.screens.play.pause.Pause", table, remark


def standings(table: Table, onward: Place) -> Place:
    return ASIDE, "handheld.screens.after.standings.Standings", table, onward


def result(table: Table) -> Place:
    return ENDING, "handheld.screens.after.result.Result", table


def afterwards(table: Table) -> Place:
    return ENDING, "handheld.screens.after.afterwards.Afterwards", table


def review(
    table: Table, step: int = 0, advice: Advice | None = None, study: Study | None = None
) -> Place:
    return REVIEWING, "handheld.screens.after.review.Review", table, step, advice, study


def swing(table: Table, step: int, study: Study | None) -> Place:
    return ASIDE, "handheld.screens.after.swing.Swing", table, step, study


def studying(table: Table, step: int, study: Study) -> Place:
    return THINKING, "handheld.screens.after.studying.Studying", table, step, study

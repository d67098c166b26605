"""The lap: from the first start, through every game and every screen, and back to the menu.

Its presses must do the same on a screen of any size, so none leaps by a page or counts pages.
"""

from collections.abc import Callable, Iterator
from functools import partial

from engine.actions import PASS
from engine.seats import seat_range
from handheld.library.shelves import PUZZLES
from handheld.screens.lobby.catalogue import GUIDE, RESULT, RESULTS, SEATS
from tapete.games import BUILTINS, load_rules
from tapete.simulator.autopilot import PLAY_SCREENS, Autopilot, asked

# Besides buttons, a step is a number of milliseconds to let pass, or one of these.
HEAP, RESET, SHOT = "heap", "reset", "shot:"

Steps = Iterator[str]
Visit = Callable[[Autopilot], Steps]  # from the menu to the menu

POWER_CUT = "power-cut"  # the last visit
EXAMPLE = "marcha-atras.txt"
# Those that take the most heap, in each family of opponents.
AGAINST_HARD = (
    "juego-09",
    "juego-10",
    "caballo-blanco",
    "damas",
    "relevos",
    "reversi",
    "cosecha",
    "damas-espanolas",
    "amazonas",
    "contagio",
    "ur",
    "tapadillo",
    "mercado",
    "asalto",
)
# One for each way in which a result is drawn or counted. The others take too long to emulate.
TO_THE_END = (
    "juego-01",
    "juego-04",
    "juego-07",
    "juego-11",
    "caballo-blanco",
    "caen-cuatro",
    "apuro",
)
UNREACHED = {
    "Language": "TAPETE_LANG answers its question",
    "Asking": "it needs a file with `discard` or `may roll`",
    "Notice": "it needs a faulty file",
    "Crash": "it needs a bug",
    "Restart": "it needs a computer to change the save file",
    "DealAnew": "it needs TAPETE_GAME",
    "Plain": "no game that comes with Tapete is played on it",
}

_MOST_HELP_PAGES = 12
_MOST_TURNS = 400
_LONG_GAME = 75  # actions: at the third checkpoint


def visits(first: bool = True) -> dict[str, Visit]:
    """Give the lap's parts, by the names that figures and frames then bear.

    A later lap finishes no game and solves no puzzle, so that its presses can be repeated.
    """
    games = [*BUILTINS.ids, *BUILTINS.shelf_ids()]
    crowded = [game for game in games if len(seat_range(load_rules(game))) > 1]
    return {
        "start": lambda pilot: iter([SHOT + "menu"]),
        **{it: partial(_game, game=it, first=first) for it in games},
        EXAMPLE.removesuffix(".txt"): partial(_own_file, first=first),
        **{game + "-full": partial(_full_table, game=game) for game in crowded},
        **({"long-game": _long_game} if first else {}),
        "two-people": _two_people,
        "secret-hands": _secret_hands,
        "house-rules": _house_rules,
        "sketches": _sketches,
        "in-progress": _in_progress,
        "review": _review,
        "offer": _offer,
        "fullest": _fullest,
        "demonstration": _demonstration,
        "puzzles": partial(_puzzles, first=first),
        "settings": _settings,
        "shelves": _shelves,
        "guide": _guide,
    }


def weigh(pilot: Autopilot) -> Steps:
    """Weigh the heap as the menu opens, and on its first game: rows differ in what they load."""
    assert pilot.screen == "menu", pilot.screen
    yield from ["500", HEAP]
    yield from pilot.point_at(BUILTINS.ids[0])
    yield from ["500", HEAP]


def power_cut(pilot: Autopilot) -> Steps:
    """Resume a game after a new start. It comes last, as it empties the heap."""
    yield from _start(pilot, "damas")
    yield from pilot.play(1)
    yield from ["2000", RESET, SHOT + "offer", "a", SHOT + "resumed"]
    yield from pilot.pause("quit")


def _game(pilot: Autopilot, game: str, first: bool) -> Steps:
    yield from _start(pilot, game, "hard" if game in AGAINST_HARD else "easy")
    if pilot.screen == "board":
        yield from _meet_the_tip(pilot)
    yield from _every_aid(pilot)
    yield from _read_the_help(pilot, _MOST_HELP_PAGES if first else 1)
    yield from pilot.pause("quit")
    if not first:
        return
    yield "a"  # the menu offers to go on with it
    if game in TO_THE_END:
        yield from pilot.play(_MOST_TURNS)
        assert pilot.screen == "result", f"{game} has not ended"
        yield from [SHOT + "result", *["a", SHOT + "scores"] * pilot.app.screen.has_board, "b"]
    else:
        yield from pilot.pause("restart")
        yield from pilot.pause("quit")


def _own_file(pilot: Autopilot, first: bool) -> Steps:
    """End in a new menu, on another shelf: one that has shown files holds the code for those."""
    yield from _game(pilot, EXAMPLE, first)
    yield from pilot.point_at(BUILTINS.ids[0])
    yield from ["start", "b"]


def _full_table(pilot: Autopilot, game: str) -> Steps:
    yield from _set_up(pilot, game)
    while str(seat_range(load_rules(game))[-1] - 1) not in pilot.row_keys():
        yield from pilot.choose("players", "left")
    yield from _deal(pilot)
    yield from _every_aid(pilot)
    yield from pilot.pause("quit")


def _long_game(pilot: Autopilot) -> Steps:
    """Undo and resume as far from a checkpoint as can be, in the game that is slowest to replay."""
    yield from _start(pilot, "juego-05", "human")
    yield from pilot.play(_LONG_GAME)
    if pilot.screen == "result":
        yield "start"
        yield from pilot.choose("take-back")
    yield from pilot.pause("undo")
    yield from pilot.pause("quit")
    yield from ["a", SHOT + "resumed"]
    yield from pilot.pause("quit")


def _two_people(pilot: Autopilot) -> Steps:
    """Play a match with names, through its standings, a draw, a rematch and a change of mind."""
    yield from _set_up(pilot, "juego-05", "human")
    yield from pilot.choose("series", "right")
    yield from pilot.choose("names")
    yield from ["down", "right", "down", SHOT + "names", "a", "up", "a"]
    yield from _deal(pilot)
    yield from pilot.play(2)
    yield from ["start", SHOT + "pause"]
    yield from pilot.choose("options")
    yield "b"
    yield from pilot.choose("standings")
    yield from [SHOT + "standings", "a"]
    yield from pilot.choose("draw")
    yield from ["a", "a", "a", "a", SHOT + "afterwards"]
    yield from pilot.choose("take-back")
    yield from pilot.pause("resign")
    yield from ["a", "a", "a", "a"]
    yield from pilot.pause("quit")
    yield from _set_up(pilot, "juego-05")
    yield from pilot.choose("series", "left")
    yield "b"


def _secret_hands(pilot: Autopilot) -> Steps:
    yield from _set_up(pilot, "tapadillo", "human")
    yield from _deal(pilot)
    yield from pilot.play(1)
    yield from [SHOT + "handover", "a", SHOT + "game"]
    yield from pilot.pause("quit")


def _house_rules(pilot: Autopilot) -> Steps:
    yield from _set_up(pilot, "juego-09")
    yield from pilot.choose("house")
    yield from ["down", "right", *["down"] * 12, SHOT + "keys", "b"]
    yield from _deal(pilot)
    yield from pilot.play(1)
    yield SHOT + "game"
    yield from pilot.pause("quit")


def _sketches(pilot: Autopilot) -> Steps:
    """With a house rule, a shelf game's first page of help is made as that of a player's file."""
    yield from _set_up(pilot, "contagio")
    yield from pilot.choose("house")
    yield from pilot.choose("neighbours", "right")
    yield "b"
    yield from _deal(pilot)
    yield from pilot.pause("help")
    yield from ["1000", SHOT + "help", "b"]
    yield from pilot.choose("quit")


def _in_progress(pilot: Autopilot) -> Steps:
    """Go on with a game that has waited, from its row and from the list, and throw it away."""
    for game in ("damas", "juego-09", "juego-01"):
        yield from _start(pilot, game)
        yield from pilot.play(1)
        yield from pilot.pause("quit")
    yield from pilot.open("damas")
    yield from pilot.play(1)
    yield from pilot.pause("quit")
    yield from pilot.open_table("juego-09", "b")
    yield from [SHOT + "choices", "a"]
    yield from pilot.pause("resign")
    yield from ["b", SHOT + "list"]
    yield from pilot.open(RESULT)
    yield "b"
    yield from pilot.open("damas", "b")
    yield from pilot.choose("throw-away")
    yield from [SHOT + "question", "a"]


def _review(pilot: Autopilot) -> Steps:
    for game in ("juego-04", "damas", "reversi"):
        yield from _start(pilot, game)
        yield from pilot.play(4)
        yield from pilot.pause("resign")
        yield from [SHOT + game + "-result", "start"]
        yield from pilot.choose("review")
        yield from ["right", "right", "left", "a", SHOT + game + "-swing", "right", "a"]
        yield from [SHOT + game, "b"] if pilot.screen == "review" else ["b", "b"]
        yield from pilot.choose("quit")


def _offer(pilot: Autopilot) -> Steps:
    """Offer a draw in the game whose opponent takes the most heap."""
    yield from _start(pilot, "contagio")
    yield from pilot.play(2)
    yield from pilot.pause("offer")
    yield SHOT + "answer"
    yield from pilot.choose("quit") if pilot.screen == "pause" else ["b"]


def _fullest(pilot: Autopilot) -> Steps:
    """Play on in the game that takes the most heap, with replays, and open the settings from it."""
    yield from _start(pilot, "ur", "hard")
    for _ in range(10):
        yield from pilot.play(2)
        yield "b"
    yield from pilot.pause("options")
    yield from ["down", SHOT + "settings", "b"]
    yield from pilot.choose("quit")


def _demonstration(pilot: Autopilot) -> Steps:
    for game in ("juego-10", "caballo-blanco", "damas"):
        yield from pilot.open(game, "b")
        if pilot.screen == "resume":
            yield from pilot.choose("help")
        yield from ["select", "5000", "b", SHOT + game]
        while pilot.screen != "menu":
            yield "b"


def _puzzles(pilot: Autopilot, first: bool) -> Steps:
    yield from pilot.turn_to(PUZZLES)
    for count, game in enumerate(pilot.entries()):
        yield from pilot.open_puzzles(game)
        yield from ["right", "left", *[SHOT + "list"] * (not count), "a", "a"]
        yield from pilot.solve() if first else ["right", "start"]
        yield from [SHOT + game, "b", "b"]


def _settings(pilot: Autopilot) -> Steps:
    yield from ["select", SHOT + "other-language", "select", "start"]
    yield from pilot.choose("palette", "right")
    yield from [SHOT + "list", "left"]
    yield from pilot.choose("results")
    yield from ["down", SHOT + "results", "b", "b"]


def _shelves(pilot: Autopilot) -> Steps:
    """Choose each number of players in turn, and see the results from the menu's own row."""
    yield from pilot.point_at(SEATS, "classics")
    yield from ["a", SHOT + "for-one", "a", "a", SHOT + "for-more", "a"]
    yield from pilot.open(RESULTS)
    yield from ["b", SHOT + "options"]


def _guide(pilot: Autopilot) -> Steps:
    yield from pilot.open(GUIDE)
    yield from [SHOT + "offer", "a", "up", "left", "a", "a", SHOT + "game"]
    while pilot.screen == "guide":
        yield "a"


def _start(pilot: Autopilot, game: str, rival: str = "easy") -> Steps:
    yield from _set_up(pilot, game, rival)
    yield from _deal(pilot)


def _set_up(pilot: Autopilot, game: str, rival: str = "easy") -> Steps:
    yield from pilot.point_at(game)
    if not pilot.is_in_progress(game):
        yield "a"
    else:
        yield "b"
        yield from pilot.choose("new")
    if "with-computer" in pilot.row_keys():
        yield from pilot.choose("with-computer")
    while "1" in pilot.row_keys() and pilot.app.profile.settings["players"][1] != rival:
        yield from pilot.choose("1", "right")


def _deal(pilot: Autopilot) -> Steps:
    yield from pilot.choose("play")
    while pilot.screen not in PLAY_SCREENS:
        yield "a"


def _meet_the_tip(pilot: Autopilot) -> Steps:
    """Push the cursor against squares that are not allowed, until that has once been explained."""
    for button in ("up", "up", "down", "down"):
        if "why" not in pilot.app.profile.settings:
            yield button


def _every_aid(pilot: Autopilot) -> Steps:
    yield from pilot.play(2)
    while asked(pilot.app.screen) or _has_only_thrown(pilot):
        yield from pilot.play(1)
    yield SHOT + "game"
    if pilot.screen == "board":
        yield "b"  # the replay
        yield from ["right", "up", "left", "down"]
        if pilot.can_pick_up():
            yield from ["a", "b"]
        yield "select"
        yield from pilot.go_to(_refused_square(pilot))
        yield from ["a", SHOT + "refusal", "a"]
        yield from [SHOT + "reminder", "b"] if pilot.screen == "reminder" else ["select"]
    else:
        yield from ["right", "left", "select", "select"]
    yield from pilot.pause("undo")
    yield from pilot.pause("resume")
    yield from pilot.pause("hint")
    yield "a"  # and follow it


def _has_only_thrown(pilot: Autopilot) -> bool:
    """Say whether the person has yet to make a choice on a board, which undo could go back to."""
    match = pilot.app.screen.match
    own = (action for action, seat in zip(match.history, match.movers) if seat == match.game.turn())
    return "dice" in match.rules and all(action >= PASS for action in own)


def _refused_square(pilot: Autopilot) -> int:
    """Give the nearest that is no choice; or, if all are, the cursor's own."""
    cursor = pilot.app.screen.cursor
    return next((it for it in pilot.routes() if not cursor.choices[it]), int(cursor.square))


def _read_the_help(pilot: Autopilot, pages: int) -> Steps:
    yield from pilot.pause("help")
    yield from ["right"] * pages
    yield from [SHOT + "help", "b", "b"]

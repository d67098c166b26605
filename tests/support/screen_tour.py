"""A tour of every screen and question, with the longest names and scores that there can be."""

import re

from engine.actions import DISCARD, STAY, TARGET
from handheld.library.shelves import THIRTEEN
from handheld.saves.progress import MOST_RESULTS, Progress
from handheld.screens.lobby.catalogue import GUIDE, SEATS
from handheld_support import act, handheld, run, save_of, variant_on
from tapete import DEVICE
from tapete.games import BUILTINS
from tapete.simulator.autopilot import LAST_GAME
from text_fit import entries

NAMES = "WÑMMÑWÑWW"
LONGEST_TITLE = "Wwwwwww " * 5  # a file's own name, which alone may be cut
NEVER_DRAWN = {"CheckFiles", "Credit", "Demo", "LoadRules", "Sketching", "Studying", "Thinking"}

_LIBRE = "based_on = libre\n"
_CHAIN = _LIBRE + "rank_1 = X.......\nrank_2 = .O......\nrank_4 = ...O....\nlose = stuck\n"
_CHAIN += "move = jump diagonal again, step any empty"
_RICH = _LIBRE + "values = 1-2\npile = 8\nscore = lines\npoints = pair 255, three 255\nboard = "
_STEPS = _LIBRE + "pile = 9\nswap = yes\nmove = step any\nblock = fly\nscore = taken\n"
_STEPS += "first_turn = place\nturn = place, may place or move\n"
_STEPS += "turn_2 = place, may place, may block\nboard = "
_SECRET = (
    _LIBRE + "board = 4x4\npile = deck\nhand = secret\nrank_1 = * *\nrank_4 = * *\nscore = cards"
)
_RACE = _LIBRE + "pile = 64\ndice = 8-9 8-9 8-9 8-9\nturn = roll, place, may roll\ntrack = a1-h1\n"
_RACE += "move = track out\nwin = out 10\nboard = "
_NO_ROOM = _LIBRE + "pile = deck\nplace = taking discard\neffect = take touching\nscore = taken\n"
_NO_ROOM += "turn = usual, may place, may reveal\nrank_1 = (1R) . .\nreserved = 1 a1-c1\nboard = "
_EXIT = _LIBRE + "board = 4x4\nrank_4 = X X\nmove = step side out\nwin = out 2"
_SHARED = _LIBRE + "players = 4\npile = shared\nrank_1 = * * *\nscore = taken\nboard = "
_CROWDS = {
    "juego-01": "human normal",
    "juego-06": "human human human easy hard normal normal normal",
    "juego-07": "human normal normal hard",
    "juego-08": "human easy",
    "juego-11": "human human human easy hard easy easy easy",
    "juego-11-transversal": "human easy easy",
    "juego-12": "human human",
}


def all_screens():
    """Give the name of each class that a route leads to."""
    source = DEVICE / "lib" / "handheld"
    routed = re.findall(
        r'"handheld\.screens\.[\w.]+\.([A-Z]\w+)"', (source / "routes.py").read_text()
    )
    played = re.findall(r"return ([A-Z]\w+)", (source / "screens/play/playing.py").read_text())
    return {*routed, *played}


def tour(folder, board, language, look):
    """Call `look` with the machine at every frame."""

    def visit(machine, script, *details):
        def watched(pilot):
            _at_each_drawing(pilot.app, lambda: look(machine))
            yield from script(pilot, *details)

        run(machine, watched)

    common = {"board": board, "lang": language, "seed": 1}
    lobby = handheld(folder / "lobby", board, lang=None)
    (folder / "lobby/variants/a.txt").write_text("based_on = 4\n" + "lien = 3\nrow = 1\n" * 4)
    about = "about = " + "Wwww wwww " * 12
    (folder / "lobby/variants/b.txt").write_text(f"based_on = 4\nname = {LONGEST_TITLE}\n{about}")
    visit(lobby, _lobby, language, folder / "lobby")
    visit(handheld(folder / "lobby", game="juego-01", **common), _deal_anew)
    visit(handheld(folder / "puzzles", **common), _puzzles)
    for game, seats in _CROWDS.items():
        machine = handheld(folder / game, game=game, **common, seats=_people(seats))
        visit(machine, _board_game, seats.split())
    for size in ("8x8", "16x4"):
        visit(variant_on(folder / size, _RICH + size, **common), _scoring_game)
        visit(variant_on(folder / ("steps" + size), _STEPS + size, **common), _steps)
        visit(variant_on(folder / ("race" + size), _RACE + size, **common), _some_turns)
        visit(variant_on(folder / ("room" + size), _NO_ROOM + size, **common), _some_turns)
        shared = variant_on(folder / ("shared" + size), _SHARED + size, **common)
        visit(shared, _some_turns, ["human", "human", "normal", "normal"])
    visit(variant_on(folder / "steps", _STEPS + "4x4", **common), _steps)
    visit(variant_on(folder / "room", _NO_ROOM + "4x4", **common), _some_turns)
    visit(handheld(folder / "meddle", game="juego-12", **common), _meddle)
    visit(handheld(folder / "offer", game="juego-12", seats="human,normal", **common), _offer)
    visit(handheld(folder / "ur", game="ur", **common), _some_turns)
    visit(variant_on(folder / "secret", _SECRET, **common), _some_turns)
    visit(variant_on(folder / "exit", _EXIT, **common), _some_turns)
    visit(variant_on(folder / "chain", _CHAIN, **common), _chain)
    for seats in ("human normal normal", "human human human easy hard normal normal normal"):
        dice = "based_on = caballo-blanco\nname = Dice\npurse = 999"
        machine = variant_on(folder / str(len(seats)), dice, **common, seats=_people(seats))
        visit(machine, _dice, seats.split())


def _at_each_drawing(app, look):
    step, drawn = app.step, []

    def watched_step():
        step()
        if (now := [layer.items for layer in app.stage.layers]) != drawn:
            drawn[:] = now
            look()

    look()
    app.step = watched_step


def _people(seats):
    """Every seat starts as a person's, so that the tour waits for no computer."""
    return ",".join("human" for _ in seats.split())


def _go(pilot, route, *arguments):
    routes = pilot.machine.sandbox.modules["handheld.routes"]
    pilot.app.screen.go(getattr(routes, route)(*arguments))
    yield 1


def _lobby(pilot, language, folder):
    yield from pilot.choose(language)
    while pilot.screen == "guide":
        yield "a"
    profile = pilot.app.profile
    profile.settings["names"] = NAMES
    for game in [*BUILTINS.ids, "zorro"]:
        progress = Progress(profile, game)
        for level in range(6):
            progress.add_results(level // 2, level % 2, MOST_RESULTS)
        for puzzle in range(14 * (game != "zorro")):
            progress.mark_solved(puzzle)
        if game in ("juego-06", "juego-11"):
            progress.set_best(188)
    for _ in range(4):  # with each number of players
        yield from pilot.point_at(SEATS, THIRTEEN)
        yield from ["a", *["right"] * len(pilot.app.screen.shelves)]
    while pilot.app.screen.catalogue.entry(pilot.app.screen.row) != GUIDE:
        yield "down"
    yield "start"
    yield from pilot.choose("results")
    yield from [*["down"] * 14, "b", "b"]
    for game in ("caballo-blanco", "damas"):
        yield from pilot.open(game, "b")
        while pilot.screen == "help":
            yield "a"
    yield from pilot.open("a.txt")
    yield from ["down", "b"]
    yield from pilot.open("b.txt")
    yield "b"
    for game in ("damas", "juego-01", "juego-11-transversal", "juego-09-figura"):
        yield from pilot.start(game)
        yield from pilot.play(1)
        yield from pilot.pause("quit")
    yield from pilot.set_up("juego-01")
    yield from pilot.choose("names")
    yield from ["down", "a", "b"]
    yield from pilot.choose("house")
    yield from ["right", "b", "b"]
    yield from pilot.open_table("damas", "b")
    yield from pilot.choose("throw-away")
    yield from ["b", "b"]
    yield from _go(pilot, "notice", "", "A long message.\n" * 20, ("",))
    yield from _go(pilot, "crash", '  File "a0", line 412, in f\nKeyError: 1', None, "3fa9c1")
    yield from _go(pilot, "restart", None)
    yield from _go(pilot, "menu")
    yield from pilot.open(LAST_GAME)
    yield "start"
    yield from _questions(pilot, language)
    yield "b"
    saved = save_of(folder).read_bytes()
    save_of(folder).unlink()
    yield from pilot.play(1)
    yield from pilot.pause("reset")
    save_of(folder).write_bytes(saved)


def _questions(pilot, language):
    for topic in ("menu", "play", "evening"):
        for key, text in entries(language, topic).items():
            if "?" in text and not key.startswith(("where", "who", "name")):
                pilot.app.screen.ask(key, text.replace("{}", LONGEST_TITLE))
                yield from [1, "b"]


def _deal_anew(pilot):
    yield "b"


def _puzzles(pilot):
    yield from pilot.open_puzzles("juego-01")
    yield from ["a", "a"]
    screen = pilot.app.screen
    legal = screen.match.legal[: screen.match.legal_count()]
    yield from pilot.act(next(it for it in legal if it != screen.puzzle.right(0)))
    yield "a"
    yield from pilot.solve()


def _seat(pilot, seats):
    """Name the seats for computers, which go on being played by hand."""
    table = pilot.app.profile.table
    table.players, table.names, table.level = seats, NAMES, lambda seat: "human"
    table.tally, table.draws = [188] * len(seats), 188
    table.series = [5, 33, *[4] * len(seats)]
    yield from ["start", "b"]


def _board_game(pilot, seats):
    yield from ["up", "down", "down", "down"]
    yield from _seat(pilot, seats)
    yield from pilot.play(2 * len(seats) + 4)
    yield from ["select", "a", "select", "select", "select"]
    table, match = pilot.app.profile.table, pilot.app.screen.match
    pilot.app.screen.draw_waiting(
        "play.ponder", "play.busy", "play.now"
    )  # as only while `master` thinks
    yield from [1, "start", "b"]
    most = 188 if len(seats) <= 4 and not match.game.by_direction else 88
    for score in (88, most):
        match.game.score = lambda seat, score=score: score
        yield from ["start", "b"]
    yield from pilot.pause("quit")
    yield from ["b", "b"]
    yield from pilot.open(LAST_GAME)
    table = pilot.app.profile.table
    yield from _seat(pilot, seats)
    table.match.end("turn-limit", 1 << len(seats) - 1)
    yield from ["start", 1000, "a", "a", "a"]
    yield from pilot.choose("review")
    yield from ["select", "right", "left"]
    if len(seats) == 2 and table.rules["based_on"] == "juego-01":
        yield "a"


def _scoring_game(pilot):
    yield from _seat(pilot, ["human", "normal"])
    for at in range(16):  # in a block, where cards pair both ways
        yield from act(pilot, "abcd"[at // 2 % 4] + str(1 + at // 8 + at % 2 * 2))


def _steps(pilot):
    yield from act(pilot, "a1", "b1", "c1", "d1", "a2")
    pilot.app.screen.suggest(STAY)
    yield from [1, "b"]


def _offer(pilot):
    yield from pilot.pause("offer")


def _meddle(pilot):
    yield from act(pilot, "d4", "d5")
    yield "b"


def _some_turns(pilot, seats=("human", "human")):
    yield from pilot.take_over()
    yield from _seat(pilot, list(seats))
    yield from ["down", "up"]  # for the tip
    for _ in range(10):
        yield from pilot.take_over()
        if pilot.screen == "board":
            match = pilot.app.screen.match
            yield from pilot.act(max(match.legal[: match.legal_count()], key=_is_squareless))


def _is_squareless(action):
    return action >= DISCARD or not action & TARGET


def _chain(pilot):
    yield from act(pilot, "a1-c3")
    assert pilot.app.screen.match.allows(STAY)
    yield from ["b", "select", "a", "a", "select"]
    yield from pilot.pause("undo")
    yield from pilot.pause("resign")
    yield from [1000, "a", "a"]
    yield from pilot.choose("rematch")
    pilot.machine.sandbox.modules["handheld.families.presenter"].BoardPresenter.screen = "plain"
    yield from ["start", "b", "right"]
    yield from pilot.pause("help")
    while pilot.screen == "help":
        yield "a"


def _dice(pilot, seats):
    yield from _seat(pilot, seats)
    yield "select"
    game = pilot.app.screen.game
    while game.lot() < 5:
        pilot.app.screen.bid = game.score(game.turn()) * 9 // 10
        yield "b" if game.high_bid() else "a"
    yield from ["a"] * 6
    while not game.reason():  # nearly all of the pool goes unseen
        if game.pool() > 40:
            pilot.app.screen.match.play(pilot.app.screen.match.legal[0])
            pilot.app.screen.match.legal_count()
        else:
            yield from ["a"] if game.pool() > 3 else ["select"]
    yield from ["a", "a", 1000, "a"]

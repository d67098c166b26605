"""Each addition that the pages for developers describe, made in a copy of the project."""

import json
import re
import shutil

import pygame
import pypdfium2
import pytest

from drive_support import NEW_BOARD, boot_out, lay_out, tree
from handheld.builtins import Builtins
from handheld.texts import Texts
from tapete import ASSETS
from tapete.build.image import device_files
from tapete.games import LANGUAGES
from tapete.simulator.models import BUTTONS
from tapete.words import DEFAULT_LANGUAGE, Words

AS_BUILT = """
from pathlib import Path
import tapete
from as_built import play_both, to_its_result
from handheld_support import handheld, words
{}
play_both(*(handheld(Path(name), {!r}, lang={!r}, seed=1) for name in ("one", "two")), script)
"""


def printed_set(project, *words):
    project.tapete("print", "set.pdf", *words)
    pages = pypdfium2.PdfDocument(project.root / "set.pdf")
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def flashed(project, board="pybadge"):
    """Install the copy on a new drive, and give the names of the files there."""
    drive = lay_out(project.root / "board", NEW_BOARD | {"boot_out.txt": boot_out(board=board)})
    project.tapete("flash", "--drive", drive)
    return set(tree(drive))


def played_as_built(project, script, board="pybadge", language="en"):
    """Run `script`, which is Python source, on the copy's handheld and on its build."""
    return project.python("-c", AS_BUILT.format(script, board, language)).split()


@pytest.mark.slow  # as are all that build the copy afresh
@pytest.mark.parametrize(
    ("addition", "game", "name", "screen", "modules"),
    [
        ("game", "cuatro", "Foursome", "board", []),
        ("board-family", "vendimia", "Picking", "board", ["r_picking", "o_picking"]),
        ("plain-family", "monton", "The Heap", "plain", ["r_heap", "o_heap"]),
    ],
    ids=["game", "board-family", "plain-family"],
)
def test_a_new_game_or_family(project, addition, game, name, screen, modules):
    project.add(addition)

    assert flashed(project) >= {f"ovl/{it.upper()}.MPY" for it in modules}
    assert game in Builtins(str(project.root / "board/assets")).ids
    assert played_as_built(project, f"script = to_its_result({game!r})") == [screen]

    about = re.search(f"{game} +{name} +2 +(.+)", project.tapete("list"))[1]
    assert re.search(f"{name} {about} .{{0,300}}Each turn you", printed_set(project))
    figures = json.loads(project.tapete("sim", game, "--games", "2", "--jobs", "1", "--json"))
    assert sum(figures["endings"].values()) == 2

    requests = f'{{"new": "{game}"}}\n{{"think": "easy"}}\n{{"play": "bid 1"}}\n'
    start, thought, refusal = map(
        json.loads, project.tapete("referee", typed=requests).splitlines()
    )
    assert thought["action"] in start["legal"]
    assert "not legal" in refusal["error"]

    typed = f"{game}\nhelp\nrules\nmoves\nhint\nlook\npass\n??\n{thought['action']}\n"
    typed += "undo\ny\n"
    typed += "".join(action + "\n" for action in start["legal"] * 15)
    flags = ("--seats", "human,easy", "--record", "games", "--drive", "drive", "--state")
    shown = project.tapete("play", "--text", "--seed", "0", *flags, typed=typed)
    assert "Taken back" in shown
    final = json.loads(shown.splitlines()[-1])
    assert final["over"]
    assert json.loads(project.tapete("referee", typed=project.read("games"))) == final


@pytest.mark.slow
def test_a_new_family_with_a_presenter(project):
    project.add("board-family")
    project.add("presenter")
    registry = "lib/handheld/families/registry.py"
    project.replace(registry, "_PRESENTERS = {", '_PRESENTERS = {"picking": PickingPresenter, ')
    line = "from handheld.families.picking import PickingPresenter\n"
    project.replace(
        registry, "from handheld.families.presenter", line + "from handheld.families.presenter"
    )
    project.replace(
        "lib/handheld/overlays.py", "presenter registry;", "picking presenter registry;"
    )
    script = """
def script(pilot):
    yield from pilot.open("vendimia")
    yield from pilot.choose("1", "right")
    yield from pilot.choose("play")
    while pilot.screen == "help":
        yield "a"
    yield from pilot.play(1)
    print(words(pilot.machine))
"""
    assert "picks" in played_as_built(project, script)


@pytest.mark.slow
def test_a_new_screen(project):
    project.add("screen")
    route = 'def credits():\n    return BROWSING, "handheld.screens.lobby.credits.Credits"\n'
    project.append("lib/handheld/routes.py", route)
    # Some screen has to lead to it.
    project.replace(
        "lib/handheld/screens/lobby/menu.py",
        "routes.settings(routes.menu())",
        "routes.credits()",
    )
    script = """
def script(pilot):
    yield from pilot.open(SETTINGS)
    yield "b"
    assert pilot.screen == "menu"
    assert "handheld.screens.lobby.credits" not in pilot.machine.sandbox.modules
    yield from pilot.open(SETTINGS)
    print(words(pilot.machine))
"""
    script = "from handheld.screens.lobby.catalogue import SETTINGS" + script
    assert {"Créditos", "Idioma:", "es"} <= set(played_as_built(project, script, language="es"))


CORNER_RULE = """\
        if condition == "corner":
            rank, file, edges = self.grid.rank(square), self.grid.file(square), self.edges
            return (rank == edges[0] or rank == edges[1]) and (file == edges[2] or file == edges[3])
"""
CORNER_TERM = """\
            elif condition == "corner":
                from engine.libre.opponent.terms.corners import Corners

                judge.terms.append(Corners(judge, seat, wins))
"""
CORNER_WORDS = {
    "en/libre-spellings.txt": "corner = corners",
    "es/libre-spellings.txt": "corner = esquina",
    "en/libre.txt": "if-corner = you play a @ onto a corner\n"
    "aim-win-corner = Reach a corner\naim-lose-corner = Keep off the corners",
    "es/libre.txt": "if-corner = juegas una @ en una esquina\n"
    "aim-win-corner = Llega a una esquina\naim-lose-corner = Evita las esquinas",
    "en/endings.txt": "corner = A corner was reached.",
    "es/endings.txt": "corner = Se llegó a una esquina.",
}


def test_a_new_word(project):
    """The steps of "Adding a word", in docs/developers/language.md."""

    def insert(name, lines, before):
        project.replace(name, before, lines + before)

    project.replace("engine/libre/reading/clauses.py", 'CONDITIONS = "', 'CONDITIONS = "corner ')
    insert("engine/libre/rules/game.py", CORNER_RULE, '        if condition == "reach":')
    project.replace("engine/libre/endings.py", '"out",', '"out", "corner",')
    for name, lines in CORNER_WORDS.items():
        project.append("assets/text/" + name, lines + "\n")
    project.add("word")
    insert("engine/libre/opponent/plan.py", CORNER_TERM, '            elif condition == "connect":')

    game = "based_on = libre\nboard = 5x5\nrank_3 = . X . O\nmove = step straight\n"
    project.write("en.txt", game + "win = corner\n")
    project.write("es.txt", game + "ganar = esquina\n")
    assert project.tapete("check", "en.txt", "es.txt").count("  win = corner  # changed") == 2

    requests = [
        {"new": "es.txt", "actions": ["b3-a3", "d3-e3", "a3-a2", "e3-e4"]},
        {"play": "a2-a1"},
    ]
    typed = "".join(json.dumps(request) + "\n" for request in requests)
    before, after = map(json.loads, project.tapete("referee", typed=typed).splitlines())
    assert not before["over"]
    assert (after["reason"], after["winners"]) == ("corner", [1])

    assert "You win if you play a piece onto a corner." in project.tapete("rules", "en.txt")
    assert "juegas una ficha en una esquina." in project.tapete("rules", "en.txt", "--lang", "es")


def test_a_new_board(project):
    project.add("board")
    wiring = {button: f"GP{2 + at}" for at, button in enumerate(BUTTONS)}
    model = f'Model("Pocket", RP2040, (160, 128), _PICO, {wiring})'
    project.replace(
        "tools/tapete/simulator/models.py", "MODELS = {", f'MODELS = {{"pocket": {model},'
    )
    boards = {name for name in flashed(project, "pocket") if name.startswith("assets/boards/")}
    assert boards == {"assets/boards/pocket.txt"}
    assert played_as_built(project, "script = to_its_result('juego-08')", "pocket") == ["board"]
    flags = ("--board", "pocket", "--drive", "drive", "--state", "--keys", "a")
    assert json.loads(project.tapete("play", "juego-04", *flags))["turn"] == 2


def test_a_new_language(project):
    shutil.copytree(project.root / "assets/text/en", project.root / "assets/text/fr")
    project.replace("assets/text/fr/juego-04.txt", "Five in a Row", "Cinq en ligne")
    project.replace("assets/text/fr/desktop/terminal.txt", "Seat {0}", "Joueur {0}")
    project.replace("assets/text/fr/desktop/paper.txt", "The paper set", "Le jeu en papier")
    french = ("juego-04", "--lang", "fr")

    assert "Cinq en ligne" in project.tapete("rules", *french)
    shown = project.tapete("play", *french, "--text", "--drive", "drive")
    assert all(words in shown for words in ("Cinq en ligne", "Joueur 1"))
    text = printed_set(project, "--lang", "fr")
    assert all(words in text for words in ("Cinq en ligne", "Le jeu en papier"))

    def paused(language):
        flags = ("--seed", "1", "--keys", "start", "--screenshot", "shot.png", "--drive", "drive")
        project.tapete("play", "juego-04", "--lang", language, *flags)
        return pygame.image.tobytes(pygame.image.load(project.root / "shot.png"), "RGB")

    assert paused("fr") != paused("en")
    flashed(project)
    assert Texts(str(project.root / "board/assets"), "fr").say("juego-04.name") == "Cinq en ligne"


def test_what_a_language_lacks_is_said_in_the_default_one():
    assert Words("window", "zz")["keys-1"] == Words("window", DEFAULT_LANGUAGE)["keys-1"]
    assert Words("window", "es")["keys-1"].startswith("Clic")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_desktops_words_with_their_places(language):
    def places(language):
        return {
            (path.name, key): set(re.findall(r"{\d*}", words))
            for path in (ASSETS / "text" / language / "desktop").iterdir()
            for key, words in re.findall(r"^(\S+) = (.*)$", path.read_text("utf-8"), re.M)
        }

    assert places(language) == places(DEFAULT_LANGUAGE)


def test_the_desktops_words_stay_off_the_drive():
    texts = [name for name in device_files() if name.startswith("assets/text/")]
    assert texts
    assert not [name for name in texts if "desktop" in name]

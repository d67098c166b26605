"""The screen in words, for a screen reader."""

from string import ascii_lowercase
from typing import Any

from engine.cards import FACE_DOWN, SUIT, VALUE, owner
from engine.notation import read_card
from engine.opponents import LEVELS
from handheld.families.libre.names import name_of
from handheld.saves.progress import Progress
from handheld.screens.lobby.medals import medals_of
from tapete.marks import marks_of, track_numbers
from tapete.simulator import sight
from tapete.simulator.autopilot import Autopilot
from tapete.simulator.highlight import highlight
from tapete.simulator.machine import Machine
from tapete.simulator.pointer import is_board
from tapete.words import Words, texts_in

_SPOKEN = str.maketrans({"Ⓐ": "A:", "Ⓑ": "B:", "◀": "", "▶": ""})


class Narrator:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._lines: list[str] = []
        self._caption = ""
        self._focus = ""

    def tell(self) -> tuple[list[str], str]:
        """Give all that is on the screen, and what is news since the last call."""
        machine = self._machine
        app = machine.witness.app
        screen, words = app.screen, Words("web", app.texts.language)
        names = _names_in_full(screen)
        shown = sight.lines(machine)
        if Autopilot(machine).screen == "handover":  # whose large name ends a sentence
            shown.sort(key=lambda line: line.area[1])
        lines = [names.get(it.name, it.name).translate(_SPOKEN).strip() for it in shown]
        caption = getattr(screen, "caption", "")
        rows, board = highlight(machine), []
        focus = " ".join(rows.chosen.words if rows else ()).translate(_SPOKEN).strip()
        if is_board(screen):
            game, viewer = screen.game, screen.tiles.viewer
            focus = "" if screen.task else _square(words, game, screen.cursor.square, viewer)
            filled = (it for it in game.grid.squares if game.cells[it] and it not in game.missing)
            board = [_square(words, game, square, viewer) for square in filled]
            lines += _beside_the_board(words, game, screen.names)
        elif hasattr(screen, "catalogue"):
            lines = _menu(words, screen, lines)
        elif hasattr(screen, "goal") and screen.goal() >= 0:
            focus = _guide_square(words, screen, screen.square)
            board = [
                _guide_square(words, screen, at) for at, it in enumerate(screen.cards) if it != "."
            ]
        # Each action has a string of its own, though two may read the same.
        news = [caption] if caption is not self._caption else []
        news += [focus] if focus != self._focus else []
        told = " ".join([caption, focus])
        news += [line for line in lines if line not in self._lines and line not in told]
        self._lines, self._caption, self._focus = lines, caption, focus
        return [*filter(None, lines), *board], ". ".join(filter(None, news))


def _names_in_full(screen: Any) -> dict[str, str]:
    """Give each player's name by its abbreviations, but for those that might be something else."""
    meanings: dict[str, set[str]] = {}
    for name in getattr(screen, "names", ()):
        for width in range(0, 32, 2):
            meanings.setdefault(screen.shorten(name, width), set()).add(name)
    return {short: min(names) for short, names in meanings.items() if short[1:] and len(names) == 1}


def _beside_the_board(words: Words, game: Any, names: list[str]) -> list[str]:
    """Tell what only pips and colours show: the dice, and at a crowded table whose turn it is."""
    lines = []
    if (dice := getattr(game, "dice", None)) and dice.faces():
        lines.append(words["dice"].format(", ".join(map(str, dice.faces()))))
    if game.seats > 2:
        scores = (f"{name} {game.progress(seat)}" for seat, name in enumerate(names))
        lines.append(words["scores"].format(", ".join(scores)))
        lines += [] if game.reason() else [words["to-play"].format(names[game.turn()])]
    return lines


def _menu(words: Words, screen: Any, lines: list[str]) -> list[str]:
    """Put in words what the heading's dots and arrows show, and the medals."""
    count, game = len(screen.shelves), screen.described.game
    heading = words["shelf"].format(lines[0], screen.at + count + 1, count)
    won = medals_of(Progress(screen.profile, game)) if game else []
    levels = ", ".join(screen.texts.find("menu." + LEVELS[level]) for level in won)
    return [heading, *lines[1:], *([words["medals"].format(levels)] if won else [])]


def _guide_square(words: Words, screen: Any, square: int) -> str:
    cell, shown = screen.cards[square], words["empty"]
    if cell != ".":
        card = read_card(cell)
        shown = words[f"side-{owner(card)}"].format(_face(words, card))
    name = ascii_lowercase[square % screen.files] + str(screen.ranks - square // screen.files)
    marks = [words["mark-guided"]] if square == screen.goal() else []
    return f"{name}: {', '.join([shown, *marks])}"


def _face(words: Words, card: int) -> str:
    return words[f"suit-{(card & SUIT) >> 3}"].format((card & VALUE) + 1)


def _square(words: Words, game: Any, square: int, viewer: int) -> str:
    """`viewer` is the seat whose secret hand is on the screen, if any is."""
    in_hand = any(square in hand for hand in game.hands)
    if card := game.card_seen(square, viewer):
        told = [_card(words, game, card)]
    else:
        told = [words["wall" if game.cells[square] and not in_hand else "empty"]]
    told += [words["in-hand"]] * in_hand
    if (height := len(game.stack(square))) > 1:
        told.append(words["stack"].format(height))
    told += [words["mark-" + key] for key, squares in marks_of(game).items() if square in squares]
    light, dark = track_numbers(game, square)
    numbers = {"track": light} if light == dark else {"track-0": light, "track-1": dark}
    told += [words[key].format(number) for key, number in numbers.items() if number]
    return f"{game.grid.name(square)}: {', '.join(told)}"


def _card(words: Words, game: Any, card: int) -> str:
    if card & FACE_DOWN:
        shown = words["face-down"]
    elif game.piece(card):
        named = name_of(texts_in(words.language), game.rules, card)
        shown = named or words[f"piece-{game.piece(card)}"]
    else:
        shown = _face(words, card)
    return words[f"side-{owner(card)}"].format(shown) if game.owned else shown

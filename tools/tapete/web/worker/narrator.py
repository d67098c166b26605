"""The screen in words, for a screen reader."""

from typing import Any

from engine.cards import FACE_DOWN, SUIT, VALUE, owner
from tapete.marks import marks_of
from tapete.simulator import sight
from tapete.simulator.highlight import highlight
from tapete.simulator.machine import Machine
from tapete.simulator.pointer import is_board
from tapete.words import Words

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
        lines = [names.get(it, it).translate(_SPOKEN).strip() for it in sight.texts(machine)]
        caption = getattr(screen, "caption", "")
        rows, board = highlight(machine), []
        focus = " ".join(rows.chosen.words if rows else ()).translate(_SPOKEN).strip()
        if is_board(screen):
            game = screen.game
            focus = "" if screen.task else _square(words, game, screen.cursor.square)
            board = [_square(words, game, it) for it in game.grid.squares if game.cells[it]]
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


def _square(words: Words, game: Any, square: int) -> str:
    card = game.card_on(square)
    if not card:
        shown = words["wall" if game.cells[square] else "empty"]
    elif card & FACE_DOWN:
        shown = words["face-down"]
    else:
        shown = words[f"suit-{(card & SUIT) >> 3}"].format((card & VALUE) + 1)
    if card and game.owned:
        shown = words[f"side-{owner(card)}"].format(shown)
    marks = [words["mark-" + key] for key, squares in marks_of(game).items() if square in squares]
    return f"{game.grid.name(square)}: {', '.join([shown, *marks])}"

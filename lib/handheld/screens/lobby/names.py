"""The people at a table spell their names with the pad, one after another."""

from __future__ import annotations

from engine import const
from handheld.drawing.colours import GOLD, INK, PANEL, QUIET, RED, WHITE
from handheld.drawing.layer import CENTRE
from handheld.hardware.buttons import DOWN, LEFT, RIGHT, UP, A, B
from handheld.screens.base import Screen
from handheld.table import NAME_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.routes import Place
    from handheld.screens.base import Kit

_ALPHABET = " ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"  # no digits, so nobody can pass for P2
_MOST_PLAYERS = const(8)
_PITCH = const(26)


class Names(Screen):
    """`people` are the players to ask. A blank name is the player's number again."""

    def __init__(self, kit: Kit, people: list[int], origin: Place) -> None:
        stage = kit.stage
        super().__init__(kit)
        self._people, self._origin = people, origin
        stored = kit.profile.settings["names"] + " " * (NAME_SIZE * _MOST_PLAYERS)
        self._names = [stored[NAME_SIZE * at : NAME_SIZE * (at + 1)] for at in range(_MOST_PLAYERS)]
        self._layer, self._big = stage.layer(), stage.layer(2)
        self._turn = self._place = 0
        self._letters: list[str] = []
        self._ask(0)

    def press(self, button: int) -> None:
        letters, place = self._letters, self._place
        if button == A:
            self._accept()
            return
        if button == B:
            self.go(self._origin)
        elif button in (LEFT, RIGHT):
            self._place = (place + (1 if button == RIGHT else -1)) % NAME_SIZE
        elif button in (UP, DOWN):
            at = _ALPHABET.find(letters[place]) + (1 if button == DOWN else -1)
            letters[place] = _ALPHABET[at % len(_ALPHABET)]
        self._draw("")

    def _ask(self, turn: int) -> None:
        self._turn, self._place = turn, 0
        self._letters = list(self._names[self._people[turn]])
        self._draw("")

    def _accept(self) -> None:
        names, player = self._names, self._people[self._turn]
        blank = " " * NAME_SIZE
        name = ("".join(self._letters).replace(" ", "") + blank)[:NAME_SIZE]
        if name not in (blank, names[player]) and name in names:
            if names.index(name) in self._people[: self._turn]:
                self._draw(self.say("evening.name-taken"))
                return
            names[names.index(name)] = blank  # they have changed seats
        names[player] = name
        self.profile.change("names", "".join(names).rstrip())
        if self._turn + 1 < len(self._people):
            self._ask(self._turn + 1)
        else:
            self.go(self._origin)

    def _draw(self, complaint: str) -> None:
        stage, say = self.stage, self.say
        middle, top = stage.width // 2, stage.height // 4 * 2 - 14
        with self._layer as layer, self._big as big:
            count = f"{self._turn + 1}/{len(self._people)}"
            self.page(layer, say("evening.names"), say("evening.name-buttons"), count)
            question = say("evening.name-of", self._people[self._turn] + 1)
            layer.text(question, middle, top - 28, WHITE, CENTRE)
            for place, letter in enumerate(self._letters):
                x, chosen = middle + _PITCH * (place - 1), place == self._place
                layer.plate(x - 11, top, 22, 26, GOLD if chosen else PANEL)
                big.text(letter, x + 1, top + 2, INK if chosen else WHITE, CENTRE)
                if chosen:
                    layer.sprite("arrow-up", x - 4, top - 7, 0, GOLD)
                    layer.sprite("arrow-down", x - 4, top + 29, 0, GOLD)
            advice = complaint or say("evening.name-how")
            layer.text(advice, middle, top + 42, RED if complaint else QUIET, CENTRE)

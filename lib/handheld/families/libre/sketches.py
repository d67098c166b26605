"""Finds a picture for a sentence of a `Summary`, by playing games that are always the same.

Seat 1 tries a little and the others not at all, so that a game comes to its goal soon.
"""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET
from engine.cards import DECK, FACE_DOWN, FACE_UP
from engine.chance import Chance
from engine.libre.rules.topics import moves_by
from engine.match import Match
from engine.notation import card_text
from engine.report import CAPTURED, COVERED, FLIPPED, HOPPED, JUMPED, PROMOTED, TAKEN
from handheld.families.libre.ending import LibreEnding
from handheld.memory import Borrowed
from handheld.overlays import DEALER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules
    from engine.libre.rules.game import Libre
    from handheld.texts import Texts

    Marks = dict[int, str]  # by square: what follows its cell in a scene, or "o" if it is empty

_MOST_ACTIONS = const(400)
_PATIENCE = const(60)  # actions, for which only a picture that shows all of its matter will do
_TRIES = const(4)
_WIN = const(10000)
_WIDTH = const(3)
_HEIGHT = const(2)


def sketch(texts: Texts, rules: Rules, step: int) -> Iterator[str]:
    """A sentence whose matter never comes up is left with the last action that was made."""
    chance, spare = Chance(1), "_"
    matter = _matter(rules, step)
    with Borrowed(DEALER):
        match = Match(rules, 1, 0)
    game: Libre = match.game  # type: ignore[assignment]
    start = bytes(game.cells)
    for count in range(_MOST_ACTIONS):
        best, most = PASS, -_WIN
        for _ in range(_TRIES if game.turn() == 0 else 1):
            yield ""
            action = match.legal[chance.below(match.legal_count())]
            promise = _promise(game, action) if action < PASS else 1 - _WIN
            if promise > most:
                best, most = action, promise
        made = _Sketch(match, best, count)
        scene = (
            made.ending(texts) if step == 2 else made.effect(matter) if step else made.usual(matter)
        )
        if scene:
            spare = scene
            break
        if made.is_own and count > _MOST_ACTIONS // 2:
            spare = made.last_action()
        if game.reason():
            game.cells[:] = start  # with other choices, the same deal makes another game
            match.end("", 0)  # so that it lists the actions anew
    with Borrowed(DEALER):
        from handheld.families.libre.scenes import dressed

        spare = dressed(rules, spare)
    yield spare


def _matter(rules: Rules, step: int) -> str:
    """Give a word for what the step's sentence is about."""
    with Borrowed(DEALER):
        from handheld.families.libre.highlights import begins_by_placing, highlight

        return highlight(rules)[0] if step else "place" if begins_by_placing(rules) else "move"


def _promise(game: Libre, action: int) -> int:
    """Rate an action by a win, a gain, and how much nearer it comes to the goal."""
    position, seat, grid = bytes(game.cells), game.turn(), game.grid
    before = game.progress(seat)
    game.apply(action)
    gain = (game.progress(seat) - before) * (-1 if game.lower_wins else 1)
    promise = _WIN * (game.winners() == 1 << seat) + 8 * gain
    game.cells[:] = position
    source, target = action >> 7, action & TARGET
    if source in game.squares and target:
        promise += grid.rank(target) - grid.rank(source)
    return promise


class _Sketch:
    """Makes an action, and gives its pictures: or "", where it is no example of their matter."""

    def __init__(self, match: Match, action: int, count: int) -> None:
        game: Libre = match.game  # type: ignore[assignment]
        self._game, self._action, self._count = game, action, count
        self._is_fussy = count < _PATIENCE
        self._source = action >> 7 if action < PASS and action >> 7 in game.squares else 0
        self._target = action & TARGET if action < PASS else 0
        self.is_own = game.turn() == 0 and self._target > 0
        self._is_opening, self._step = match.played < 2 * game.seats, game.asks()
        legal = match.legal[: match.legal_count()]
        self._choices = [it & TARGET for it in legal if it >> 7 == action >> 7]
        self._before = bytes(game.cells)
        match.play(action)
        told = match.report
        self._events = [told.events[at : at + 4] for at in range(0, 4 * told.count, 4)]

    def usual(self, matter: str) -> str:
        rules, source = self._game.rules, self._source
        if not self.is_own or self._step in ("block", "reveal"):
            return ""
        marks = dict.fromkeys([it for it in self._choices if it and not self._before[it]], "o")
        if not source:  # on a board that is no longer bare
            marks[self._target] = "!"
            return "" if self._is_opening else self._scene(self._game.cells, self._target, marks)
        first_way = rules["move"].split(",")[0].split()
        if self._is_fussy and (matter == "place" or not moves_by(self._before[source], first_way)):
            return ""
        marks[source] = "!"
        scene = self._scene(self._before, source, marks)
        return scene if "o" in scene.split() else self._in_a_row(">")

    def effect(self, matter: str) -> str:
        target = self._target
        if matter == "turns":
            return "" if self.is_own or self._is_opening else self.last_action()
        if not self.is_own:
            return ""
        if matter == "again":
            return self.last_action() * (len(self._choices) > 0 and not self._is_opening)
        if matter == "block":
            return self.last_action() * (self._step == "block")
        marks: Marks = {}
        for kind, square, landing, card in self._events:
            if kind == HOPPED and matter == "hop" and self._source:
                return self._in_a_row(self._cell(self._before, (square + landing) // 2))
            if kind == PROMOTED and matter == "promote" and self._source:
                return self._in_a_row(">", card_text(card))
            if kind in (CAPTURED, COVERED) and square == target:
                if matter in ("land", "cover"):
                    return self._in_a_row(">")
            elif kind in (CAPTURED, JUMPED) and matter == "jump":
                return self._in_a_row(self._cell(self._before, square) + "x")
            elif kind in (CAPTURED, TAKEN, FLIPPED) and matter in ("take", "flip", "clear"):
                marks[square] = "+" if matter == "clear" else "x"
        return self._pattern(marks) if marks else ""

    def ending(self, texts: Texts) -> str:
        """Any end but seat 1's win by the game's goal will do only at last."""
        game, is_late = self._game, self._count > _MOST_ACTIONS // 2
        if not game.reason() or not (is_late or game.winners() & 1):
            return ""
        squares = LibreEnding(texts, game, self._action % PASS).squares()
        if not squares:
            return self._fullest() if is_late or not game.endings[0] else ""
        middle = self._target if self._target in squares else squares[0]
        if game.reason() in ("taken", "lost", "left", "out"):  # its cards have just gone
            return self._scene(
                self._before, middle, dict.fromkeys(squares, "x" if self._target else "!")
            )
        return self._scene(game.cells, middle, dict.fromkeys(squares, "+"))

    def last_action(self) -> str:
        return self._scene(self._game.cells, self._target, {self._target: "!"}) * (self._target > 0)

    def _fullest(self) -> str:
        game = self._game
        held = [it for it in game.squares if game.cells[it] & FACE_UP] or game.squares
        return self._scene(game.cells, held[len(held) // 2], {})

    def _pattern(self, marks: Marks) -> str:
        """Show the card just played among those that it is about to affect."""
        cells, target = bytearray(self._before), self._target
        cells[self._source], cells[target] = 0, self._events[0][3] | FACE_UP
        marks[target] = "!"
        scene = self._scene(cells, target, marks)
        shown = scene.count("x") + scene.count("+")
        is_clear = shown >= min(len(marks) - 1, 2) and (target - 1 in marks or target + 1 in marks)
        return scene if shown and (is_clear or not self._is_fussy) else ""

    def _in_a_row(self, between: str, result: str = "") -> str:
        """Show from where to where, however far apart they are."""
        played, landing = self._events[0][3], self._cell(self._before, self._target)
        first = self._cell(self._before, self._source) if self._source else self._card(played)
        return f"{first}! {between} {result or ('o' if landing == '.' else landing + 'x')}"

    def _scene(self, cells: bytes | bytearray, middle: int, marks: Marks) -> str:
        """Of the windows that have the square `middle`, give the one that shows the most."""
        grid, best, most = self._game.grid, "", -1
        file, rank = grid.file(middle), grid.rank(middle)
        width, height = min(_WIDTH, grid.files), min(_HEIGHT, grid.ranks)
        for left in range(max(0, file - width + 1), min(file, grid.files - width) + 1):
            for low in range(max(0, rank - height + 1), min(rank, grid.ranks - height) + 1):
                rows, interest = [], int(left + 1 == file)
                for row in range(low + height - 1, low - 1, -1):
                    shown = []
                    for square in range(grid.square(left, row), grid.square(left, row) + width):
                        cell, mark = self._cell(cells, square), marks.get(square, "")
                        interest += 2 * (cell not in "._") + (7 if mark == "o" else 16 * len(mark))
                        shown.append(mark if mark == "o" else cell + mark)
                    rows.append(" ".join(shown))
                if interest > most:
                    best, most = " / ".join(rows), interest
        return best

    def _cell(self, cells: bytes | bytearray, square: int) -> str:
        card = cells[square]
        if square not in self._game.squares:
            return "_"
        return self._card(card) if card & FACE_UP else "W" if card else "."

    def _card(self, card: int) -> str:
        piece, is_dark = self._game.piece(card), card & self._game.kin & DECK > 0
        if card & FACE_DOWN:
            return "Ff"[is_dark]
        return (
            ("Pp", "Qq")[piece - 1][is_dark]
            if "pieces" not in self._game.rules and 0 < piece <= 2
            else card_text(card & ~DECK | DECK * is_dark)
        )

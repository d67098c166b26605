"""The condition that has ended a libre game, and the cards that meet it."""

from __future__ import annotations

from engine.actions import TARGET
from engine.cards import FACE_UP, VALUE
from engine.report import CAPTURED, COVERED, FLIPPED, TAKEN
from handheld.families.ending import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from handheld.texts import Texts


class LibreEnding(Ending):
    _game: Libre

    def __init__(self, texts: Texts, game: Libre, last: int) -> None:
        super().__init__(texts, game, last)
        self._seat, self._number = self._met()

    def squares(self) -> list[int]:
        game, reason, played = self._game, self._game.reason(), self._last & TARGET
        if self._seat < 0:
            return []
        side = self._seat & game.sided
        own = [it for it in game.squares if game.cells[it] & game.kin == FACE_UP | side << 5]
        # A turn of several steps may have met it with an earlier card than its last.
        likeliest = [played] * (played in own) + own
        if reason == "line":
            return max(map(self._line, likeliest), key=bool) if own else []
        if reason == "connect":
            return self._path(side, own)
        if reason == "reach":
            return [square for square in likeliest if square in game.goals[side]][:1]
        if reason == "out":
            return [self._last >> 7] if self._last and not played else []
        return own if reason in ("group", "cross", "stuck") else self._emptied()

    def _met(self) -> tuple[int, int]:
        """Give the seat that met a condition, and that condition's number; or -1."""
        game = self._game
        for later in range(game.seats):
            seat = (game.turn() + later) % game.seats
            for condition, number, wins, _ in game.endings[seat & game.sided]:
                fits = condition == game.reason() and wins == (seat in self._winners)
                if fits and (self._winners or game.seats == 1):
                    is_of_a_card = condition in ("line", "reach", "connect", "stuck")
                    if is_of_a_card or game.holds(condition, number, seat, 0):
                        return seat, number
        return -1, 0

    def _deed(self) -> tuple[int, str]:
        reason, find = self._game.reason(), self._texts.find
        if self._seat < 0:
            return super()._deed() if reason == "resigned" else (-1, "")
        if reason == "lost" and self._number and self._game.noun != "piece":
            from handheld.families.libre.names import name_of

            card = (self._seat & self._game.sided) << 5 | self._number - 1
            name = name_of(self._texts, self._game.rules, card)
            if name:
                return self._seat, find("causes.lost-named").replace("#", name)
        deed = (not self._number and find("causes." + reason + "-0")) or find("causes." + reason)
        return self._seat if deed else -1, deed.replace("#", str(self._number))

    def _line(self, square: int) -> list[int]:
        game = self._game
        own = game.cells[square] & game.kin
        for step in game.axes:
            back, forth = game.run(square, -step, own), game.run(square, step, own)
            if back + 1 + forth >= self._number:
                return list(range(square - back * step, square + forth * step + 1, step))
        return []

    def _path(self, side: int, own: list[int]) -> list[int]:
        """Give a shortest way from one of the side's edges to the other."""
        game = self._game
        line_of = game.grid.file if side else game.grid.rank
        queue = [square for square in own if line_of(square) == game.edges[2 * side]]
        came_from = dict.fromkeys(queue, 0)
        for square in queue:
            if line_of(square) == game.edges[2 * side + 1]:
                path = [square]
                while came_from[path[-1]]:
                    path.append(came_from[path[-1]])
                return path
            for step in game.around:
                if square + step in own and square + step not in came_from:
                    came_from[square + step] = square
                    queue.append(square + step)
        return []

    def _emptied(self) -> list[int]:
        """List where the last action took, flipped or covered a card that the condition minds."""
        report, squares = self._game.report, []
        value = self._number if self._game.reason() == "lost" else 0
        assert report
        for at in range(0, 4 * report.count, 4):
            kind, square, _, card = report.events[at : at + 4]
            if kind in (CAPTURED, TAKEN, FLIPPED, COVERED) and value in (0, (card & VALUE) + 1):
                squares.append(square)
        return squares

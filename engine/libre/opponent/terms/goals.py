"""Where cards want to go: `reach`, `cross`, `promote`, `group`, and after the enemy."""

from __future__ import annotations

from engine import const
from engine.cards import FACE_UP
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ANY_VALUE, ON_BOARD, OWNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# For each square nearer to the middle of a seat's own cards, or of the enemy's.
_GATHER = const(6)
_HUNT = const(3)
_MANY = const(4)  # enemies, against more than which the home rank is worth guarding


class Goals(Term):
    def survey(self) -> Iterator[int]:
        game, judge, cells = self.game, self.judge, self.game.cells
        for seat in range(judge.sides):
            # `targets` leads the cards of a seat that has a target, and those of certain values.
            has_goal = aimed = "target" + "_2" * seat in game.rules
            for condition, _, wins, values in game.endings[seat]:
                if condition == "group":
                    self._attract(seat, seat, _GATHER if wins else -_GATHER)
                elif condition in ("reach", "cross") and values == ANY_VALUE and not aimed:
                    self._advance(seat, condition, 1 if wins else -1)
                elif condition != "out":
                    continue
                has_goal = True
                yield len(game.squares)
            if has_goal:
                continue
            if game.seats == 1 and judge.worths[0] < judge.prizes[0]:
                self._attract(0, 0, _GATHER)  # cards that keep together can take each other
            elif judge.sharp and self._mostly_unpromoted(seat):
                self._advance(seat, "promote", 1)
            elif judge.sharp and cells[ON_BOARD + seat] >= cells[ON_BOARD + 1 - seat]:
                self._attract(seat, 1 - seat, _HUNT)
            yield 2 * len(game.squares)

    def worth(self) -> int:
        """Make a lead grow as the board empties, so that the leader trades cards."""
        cells, judge = self.game.cells, self.judge
        if not judge.sharp:
            return 0
        light, dark = cells[ON_BOARD], cells[ON_BOARD + 1]
        return 3 * judge.worths[0] * (light - dark) // (light + dark + 1)

    def _mostly_unpromoted(self, seat: int) -> bool:
        game, promoted = self.game, 0
        if not game.effects or all(it[0] != "promote" for it in game.effects.clauses[seat]):
            return False
        for square in game.squares:
            if game.cells[square] & OWNER == FACE_UP | seat << 5:
                promoted += game.effects.promotes_to(game.cells[square])
        return 2 * promoted < game.cells[ON_BOARD + seat]

    def _advance(self, seat: int, goal: str, sign: int) -> None:
        """Draw the cards of `seat` forward. A race minds its first card, a crossing its last."""
        game, field = self.game, self.judge.fields[seat]
        stride, far = game.grid.stride, game.edges[1 - seat]
        guards = self.judge.sharp and game.cells[ON_BOARD + 1 - seat] > _MANY
        home = game.edges[1] - game.edges[0]
        for square in game.squares:
            short = abs(square // stride - 1 - far)  # ranks still to go
            if goal == "cross":
                short -= game.grid.ranks // 2 - 1
                worth = -short * (16 + 2 * short) - 30 if short > 0 else -4 * short
            elif goal == "reach":
                worth = (7 - short) ** 2 + (320 >> 2 * short) + 30 * (guards and short == home)
            else:
                worth = 3 * (7 - max(short, 1)) + 12 * (guards and short == home)
            field[square] += sign * worth

    def _attract(self, seat: int, to_seat: int, pull: int) -> None:
        """Draw the cards of `seat` to the middle of those of `to_seat`."""
        game, field = self.game, self.judge.fields[seat]
        stride, count = game.grid.stride, game.cells[ON_BOARD + to_seat]
        files = ranks = 0
        for square in game.squares:
            if game.cells[square] & OWNER == FACE_UP | to_seat << 5:
                files += square % stride
                ranks += square // stride
        for square in game.squares if count else b"":
            across = abs(square % stride * 4 - files * 4 // count)  # in quarters of a square
            along = abs(square // stride * 4 - ranks * 4 // count)
            field[square] -= pull * (across + along + 2 * max(across, along)) >> 3

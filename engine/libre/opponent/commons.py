"""The judge of a shared pile with several seats, where no card on the board is anybody's."""

from __future__ import annotations

from engine import const
from engine.game import TURN
from engine.libre.opponent.judge import Judge
from engine.libre.rules.words import OUT

_GONE = const(150)  # the worth of a card moved out, where that wins


class Commons(Judge):
    """Its terms are a solitaire's, and only rate actions. A position is worth what was gained."""

    def worth(self, seat: int) -> int:
        """Give a seat's lead: half over its best rival, and half over their average."""
        game = self.game
        gone = own = total = 0
        for condition, _, wins, _ in game.endings[0]:
            if condition == "out":
                gone = _GONE if wins else -_GONE
        best = -1 << 20
        for each in range(game.seats):
            gained = self.prizes[0] * game.taken(each) + gone * game.cells[OUT + each]
            gained += self.turn * (each == game.cells[TURN])
            if each == seat:
                own = gained
            else:
                best, total = max(best, gained), total + gained
        self.work += 2 * game.seats
        return own - (best + total // (game.seats - 1) >> 1)

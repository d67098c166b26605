"""`stuck`, where counting cards tells nothing: how many cards can act, and in how many ways."""

from __future__ import annotations

from engine import const
from engine.libre.opponent.judge import Term

_CARD = const(30)
_ACTION = const(8)


class Freedom(Term):
    def worth(self) -> int:
        game, actions = self.game, self.judge.actions
        worth = 0
        for seat in range(2):
            for condition, _, wins, _ in game.endings[seat]:
                if condition == "stuck":
                    count = game.actions_of(seat, actions)
                    self.judge.charge_listing(seat, count)
                    freedom, source = _ACTION * count, 0
                    for index in range(count):  # a card's moves are listed together
                        if actions[index] >> 7 != source:
                            source = actions[index] >> 7
                            freedom += _CARD
                    worth += freedom if wins == seat else -freedom
        return worth

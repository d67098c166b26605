"""Game 8: win your own cards back, and leave the enemy few to win."""

from __future__ import annotations

from array import array

from engine import const
from engine.board import COUNTS
from engine.cards import DECK, FACE_UP
from engine.opponents import HARD
from engine.opponents.player import WIN, copy
from engine.opponents.rater import Rater

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules import row

# What lifting stacks is worth.
_LIFT = const(24)  # for the card just played
_OWN = const(16)  # for each other card that goes back under the pile
_ENEMY = const(5)  # for each that the enemy can never win back


class Row(Rater):
    game: row.Row

    def __init__(self, game: row.Row) -> None:
        super().__init__(game)
        self.replies = array("H", self.actions)

    def may_end(self) -> bool:
        return self.game.cells[COUNTS + self.seat] == 1 or self.game.turns_left() == 1

    def think(self) -> Iterator[int]:
        """Have `hard` weigh each action against the enemy's best reply with each card."""
        yield from Rater.think(self)
        if self.level < HARD or self.count == 1 or self.may_end():
            return
        game, enemy, best = self.game, 1 - self.seat, -WIN
        self.count_unseen(enemy)
        cards, greediest = sum(self.unseen) or 1, self.action
        # The greediest goes first, in case a large board leaves no time for the rest.
        for index in range(-1, self.count):
            action = greediest if index < 0 else self.actions[index]
            if index >= 0 and action == greediest:
                continue
            copy(game.cells, self.position)
            gain, loss = self._lifted(action, game.in_hand()), 0
            game.apply(action)
            replies = game.legal(self.replies)
            yield 20 + 2 * replies
            for kind in range(32):
                most = 0
                for reply in range(replies if self.unseen[kind] else 0):
                    most = max(most, self._lifted(self.replies[reply], FACE_UP | enemy << 5 | kind))
                    self.positions += 1
                    yield 7
                loss += most
            rating = 16 * gain - 14 * loss // cards
            if rating > best:
                best, self.action = rating, action

    def _lifted(self, square: int, card: int) -> int:
        """Give what playing `card` on `square` is worth to its owner."""
        game, found = self.game, self.game.combinations
        if not found.find(game.cells, square, card):
            return 0
        worth = _LIFT
        for index in range(-1, found.size):
            lifted = game.cells[square if index < 0 else found.members[index]]
            while lifted:
                worth += _ENEMY if (lifted ^ card) & DECK else _OWN
                lifted = game.beneath(lifted)
        return worth

"""Game 12: build runs out of the enemy's reach, and break up theirs."""

from __future__ import annotations

from engine.actions import STAY, TARGET
from engine.board import PENDING
from engine.cards import DECK
from engine.grid import CELLS
from engine.opponents import HARD
from engine.opponents.rater import POINT, Rater
from engine.opponents.wants import Wants, mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame


class Meddle(Rater):
    def __init__(self, game: BoardGame) -> None:
        super().__init__(game, 257)
        self.wants = Wants(self.game)
        # What each seat stakes on a square: the odds of the runs that need it, or its card.
        self.ours = bytearray(CELLS)
        self.theirs = bytearray(CELLS)

    def prepare(self) -> Iterator[int]:
        wants, cells = self.wants, self.game.cells
        self.cost = 6 if cells[PENDING] and self.level < HARD else 25
        if cells[PENDING] and self.game.rules.get("landing") == "yes":
            self.cost += 15  # each move is then tried
        # `wants` is left with the marks of the seat whose card is about to be put down.
        last = 1 - self.seat if cells[PENDING] else self.seat
        for seat in (1 - last, last):
            self.count_unseen(seat)
            wants.expect(self.unseen)
            wants.survey(DECK, seat << 5)
            yield 120
            stakes = self.ours if seat == self.seat else self.theirs
            for square in self.game.grid.squares:
                if wants.marks[square]:
                    stakes[square] = min(wants.promise(square, wants.marks[square]), 255)
                else:
                    stakes[square] = 0 if cells[square] else wants.odds(wants.at(square))
                yield 5

    def rate(self, action: int) -> int:
        if action > TARGET:
            if action == STAY:
                return 0
            return self._rate_moving(action >> 7, action & TARGET) - self._gift(action)
        rating = self.wants.promise(action, mark(self.game.in_hand()))
        if self.level < HARD:
            return min(rating, POINT - 1) + self._gain(action)
        touched, safety = 0, 8
        for side in self.game.grid.sides:
            if self.game.cells[action + side]:
                touched = max(touched, self.theirs[action + side])
            else:
                safety = 6  # the enemy can come alongside, and move the card away
        rating = rating * safety + 8 * (touched + self.theirs[action])
        return rating + 4 * (self._room(action) - self.ours[action]) + self._gain(action)

    def _gain(self, action: int) -> int:
        """Rate what a placed card scores, even if that waits for the meddling."""
        gain = Rater.rate(self, action)
        waits = self.game.cells[PENDING] and self.game.rules.get("meddle") == "before"
        return Rater.rate(self, STAY) if waits else gain

    def _gift(self, action: int) -> int:
        """Rate what the enemy scores by having a card moved."""
        game = self.game
        if game.rules.get("landing") != "yes":
            return 0
        before = game.score(1 - self.seat)
        game.apply(action)
        return POINT * (game.score(1 - self.seat) - before)

    def _rate_moving(self, source: int, target: int) -> int:
        if self.level < HARD:
            return (self.theirs[source] > 0) - (self.ours[target] > 0)
        marks = self.wants.marks
        marked, marks[source] = marks[source], 0
        harm = self.theirs[source] - self.wants.promise(target, marked) - self.ours[target]
        marks[source] = marked
        return 4 * harm - self._room(target)

    def _room(self, square: int) -> int:
        room = 0
        for step in self.wants.steps:
            room += self.wants.room[square + step]
        return room

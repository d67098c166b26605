"""Game 7: collect in your own directions, and hand the other seats as little as can be."""

from __future__ import annotations

from engine.opponents import HARD
from engine.opponents.rater import POINT, Rater
from engine.opponents.wants import Wants, mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame


class Winds(Rater):
    def __init__(self, game: BoardGame) -> None:
        super().__init__(game)
        self.wants = Wants(self.game)
        self.every_way = self.wants.steps

    def prepare(self) -> Iterator[int]:
        self.count_unseen(self.seat)
        self.wants.expect(self.unseen)
        self.wants.survey(0, 0)
        # `every_way` has the four lines forward, and then backward.
        collectors = self.game.by_direction
        self.own_way = tuple(
            step for at, step in enumerate(self.every_way) if collectors[at & 3] == self.seat
        )
        yield 120

    def rate(self, action: int) -> int:
        game, wants = self.game, self.wants
        marked = mark(game.in_hand())
        wants.steps = self.own_way
        promise = wants.promise(action, marked)
        if self.level >= HARD:
            wants.steps = self.every_way
            rating = 2 * game.seats * promise - wants.promise(action, marked)
            gift = POINT // (game.seats - 1)
        else:
            rating, gift = min(promise, 1), 8
        game.apply(action)
        for seat in range(game.seats):
            rating += game.score(seat) * (POINT if seat == self.seat else -gift)
        return rating

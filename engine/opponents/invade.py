"""Game 10: land cards where they score and leave runs to complete, on those the enemy needs."""

from __future__ import annotations

from engine import const
from engine.actions import PASS
from engine.board import COUNTS
from engine.cards import DECK, SUIT, VALUE
from engine.grid import CELLS
from engine.opponents import EASY, HARD
from engine.opponents.player import WIN, Player, copy
from engine.opponents.wants import ANY, Wants, mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.rules import invade

_POINT = const(64)
_COVER = const(180)  # a covered card is a turn that the enemy never has
_DENIAL = const(20)  # for each square on which it would have scored

# With a value to each file and a suit to each rank, every three cards in line combine.
_ON_ITS_FILE = const(40)
_ON_ITS_SQUARE = const(140)


class Invade(Player):
    """Rates squares first, and then cards: most of the 1,024 actions need no closer look."""

    game: invade.Invade

    def __init__(self, game: invade.Invade) -> None:
        super().__init__(game, 32)
        self.wants = Wants(self.game)
        self.point = 3 * _POINT if game.rules.get("count") == "runs" else _POINT
        self.at_home = bytearray(32)  # by suit and value: 1 for each card that is yet to move
        self.sources = bytearray(32)  # their squares
        self.after = bytearray(self.position)  # the position that an action leads to
        self.needed = bytearray(CELLS)  # by square: on how many the enemy card there would score

    def think(self) -> Iterator[int]:
        game, wants, cells = self.game, self.wants, self.game.cells
        if self.level >= HARD:
            yield from self._find_needs()
        count = self._survey(self.seat)
        yield 120
        ending = game.turns_left() == 1 or max(cells[COUNTS], cells[COUNTS + 1]) <= 2
        # `easy` plays half its actions without a thought, but never the one that wins.
        careful = self.level != EASY or ending or self.chance.below(2)
        choice, best = PASS, -2 * WIN
        self.refutation = 0
        for target in game.halves[1 - self.seat]:
            if not wants.room[target]:
                continue
            ground = self.chance.below(8) + self._rate_square(target)
            promising = careful and self.level != EASY and wants.promise(target, ANY)
            wanted = careful and self._wanted(target)
            yield 25
            # Where no card can matter, any one stands for them all.
            tried = count if wanted or promising or ending or self.level >= HARD else min(count, 1)
            for index in range(tried):
                source = self.sources[(target + index) % count]
                action, rating = source << 7 | target, ground
                if promising or self.level >= HARD:
                    rating += self._rate_card(cells[source], target, promising)
                if mark(cells[source]) & wanted:
                    rating -= self.point * game.score(self.seat)
                    game.apply(action)
                    rating += self.point * game.score(self.seat)
                    copy(cells, self.position)
                    yield 14
                if ending:
                    rating += self.outcome(action, self.position)
                    yield 14
                if ending and rating > best and self.level != EASY:
                    rating -= WIN // 2 * (yield from self._gives_away(action))
                if rating > best:
                    choice, best = action, rating
                yield 9 if promising else 3
            self.positions += tried
        self.action = choice

    def _gives_away(self, action: int) -> Generator[int, None, bool]:
        """Say whether the enemy, left with one card, can win by moving it."""
        game, cells = self.game, self.game.cells
        game.apply(action)
        copy(self.after, cells)
        count = game.legal(self.actions) if cells[COUNTS + 1 - self.seat] == 1 else 0
        # The reply that refuted the last action most likely refutes this one.
        loses = False
        for _ in range(count):
            yield 20
            loses = self.outcome(self.actions[self.refutation % count], self.after) > 0
            if loses:
                break
            self.refutation += 1
        copy(cells, self.position)
        return loses

    def _wanted(self, target: int) -> int:
        """Give marks that every card has one of if it scores on `target`."""
        if self.game.combinations.length > 2:
            return self.wants.at(target)
        beside = 0
        for step in self.wants.steps:
            beside |= self.wants.marks[target + step]
        return beside | beside << 1 | beside >> 1

    def _rate_square(self, target: int) -> int:
        covers = self.game.cells[target]
        if self.level < HARD:
            return covers and 8
        rating = covers and _COVER + _DENIAL * self.needed[target]
        for step in self.wants.steps:
            if self.wants.room[target + step] or self.wants.marks[target + step]:
                rating += 8
        return rating

    def _rate_card(self, card: int, target: int, promising: int) -> int:
        promise = promising and self.wants.promise(target, mark(card))
        if self.level < HARD:
            return promise and 16
        # A promise is worth less as the turns in which to keep it run out.
        rating = promise * min(self.game.cells[COUNTS + self.seat] - 1, 8) // 10
        if card & VALUE == self.game.grid.file(target):
            on_square = (card & SUIT) >> 3 == self.game.grid.rank(target) & 3
            rating += _ON_ITS_SQUARE if on_square else _ON_ITS_FILE
        return rating

    def _find_needs(self) -> Iterator[int]:
        count = self._survey(1 - self.seat)
        for index in range(count):
            self.needed[self.sources[index]] = 0
        yield 120
        for target in self.game.halves[self.seat]:
            wanted = self.wants.room[target] and self.wants.at(target)
            for index in range(count if wanted else 0):
                if mark(self.game.cells[self.sources[index]]) & wanted:
                    self.needed[self.sources[index]] += 1
            yield 30 if wanted else 4

    def _survey(self, seat: int) -> int:
        """Set `wants` to the far half as `seat` sees it, and count the cards in `sources`."""
        cells, wants, count = self.game.cells, self.wants, 0
        wants.survey(DECK, seat << 5)
        for kind in range(32):
            self.at_home[kind] = 0
        for square in self.game.halves[seat]:
            if wants.marks[square]:
                self.at_home[cells[square] & (SUIT | VALUE)] = 1
                self.sources[count] = square
                count += 1
            wants.marks[square] = wants.room[square] = 0
        for square in self.game.halves[1 - seat]:
            wants.room[square] = 0 if wants.marks[square] else 3 if cells[square] else 2
        wants.expect(self.at_home)
        return count

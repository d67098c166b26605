"""`take`, `flip` and `clear`: what a card would get, and what it lays open."""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE_UP, SUIT, VALUE
from engine.libre.opponent.judge import Term
from engine.libre.rules.words import ON_BOARD, SHOWN, TO_PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_LATE = const(8)  # free squares, from which on flipped cards are likely to stay so
_CORNER = const(250)  # for a square that can never be flanked
_EDGE = const(10)  # and for one that can be along one line alone
_GATE = const(90)  # against a square beside a free corner
_FRONT = const(6)  # against each free square beside a card, where it gives the enemy a move
_PAIR = const(10)


class Takes(Term):
    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        game = self.game
        assert game.effects
        assert game.effects.patterns
        self._patterns = game.effects.patterns
        effect = game.rules["effect"] + game.rules.get("effect_2", "")
        self._clauses = [
            [clause for clause in own if clause[0] != "promote" and clause[1] != "surrounded"]
            for own in game.effects.clauses
        ]
        self._fickle = "flip flanked" in effect and not game.moves and game.seats > 1
        self._touching = "touching" in effect
        self._combining = "combination" in effect or "line" in effect
        self._kinds = game.rules.get("combinations", "")
        self._worths = judge.worths[:]
        self._prizes = judge.prizes[:]
        self._sign = -1 if game.lower_wins else 1
        self._exposures = bytearray(8)  # by value: the cost of each free square beside a card

    def survey(self) -> Iterator[int]:
        game, judge, cells = self.game, self.judge, self.game.cells
        free = len(game.squares) - cells[ON_BOARD] - cells[ON_BOARD + 1]
        early = self._fickle and min(free, cells[TO_PLACE] + cells[TO_PLACE + 1]) > _LATE
        for value in range(8):
            exposure = _FRONT if early else 0
            if self._touching and game.seats > 1:
                exposure = 3 * (8 - value) if "value" in game.capture else 12
            # Where cards may always be added, a fear of the open would keep a seat from growing.
            self._exposures[value] = (exposure if judge.spares else exposure // 6) * judge.expert
        if not self._fickle:
            return
        # Early on a flipped card will change hands many times, and counts for little.
        shift = 5 if early and judge.expert else 0
        for kind in range(len(self._worths)):
            judge.worths[kind] = self._worths[kind] >> shift
        for seat in range(2):
            judge.prizes[seat] = self._prizes[seat] >> shift
        for square in game.squares:
            self._rate_square(square)
            yield 3

    def _rate_square(self, square: int) -> None:
        """Rate a square by the lines along which it can be flanked. `seen` has only walls yet."""
        game = self.game
        seen, fields = self.judge.seen, self.judge.fields
        open_axes = 0
        for step in game.axes:
            open_axes += not seen[square - step] | seen[square + step]
        for seat in range(2):
            fields[seat][square] += self._sign * (
                _EDGE * (open_axes == 1) if open_axes else _CORNER
            )
        if open_axes:
            return
        # Beside a corner, a card is the enemy's way in, until the corner is taken.
        card = game.cells[square]
        for step in game.around:
            if seen[square + step]:
                continue
            if not card:
                for field in fields:
                    field[square + step] -= self._sign * (_GATE >> (step in game.grid.sides))
            else:
                fields[card >> 5 & 1][square + step] += self._sign * _GATE // 2

    def change(self, square: int, old: int, new: int) -> int:
        gain = 0
        if self._exposures[0]:
            seen, free = self.judge.seen, 0
            opened = (not new) - (not old)
            for step in self.game.around:
                if not seen[square + step]:
                    free += 1
                elif opened and seen[square + step] & FACE_UP:
                    gain += opened * self._exposure(seen[square + step])
            gain += free * (self._exposure(new) - self._exposure(old))
            self.judge.work += 3
        if self._combining and self.game.seats == 1 and self.judge.expert:
            gain += self._promise(square, new) - self._promise(square, old)
        return gain

    def rate(self, card: int, source: int, target: int) -> int:
        if not (card and target):
            return 0
        judge, patterns = self.judge, self._patterns
        seat = card >> 5 & 1
        rating = 0
        for verb, pattern, number, values in self._clauses[seat]:
            if not values >> (card & SHOWN) & 1:
                continue
            count = patterns.find(verb, pattern, number, target, card)
            for index in range(count):
                rating += judge.gain(seat, patterns.found[index])
            if count and verb == "clear":
                rating += judge.prizes[seat] - judge.worths[card & (DECK | VALUE)]
        judge.work += judge.finding
        if self._combining and judge.expert and (judge.at_root or self.game.seats == 1):
            promise = self._promise(target, card)
            rating += promise if self.game.seats == 1 else -promise
        elif self._exposures[0]:
            for step in self.game.around:
                if not judge.seen[target + step]:
                    rating -= self._exposures[card & VALUE] * self._sign
            judge.work += 1
        return rating

    def _exposure(self, card: int) -> int:
        """Give what a free square beside `card` is worth to Light."""
        sign = self._sign if card & DECK else -self._sign
        return card & FACE_UP and self._exposures[card & VALUE] * sign

    def _promise(self, square: int, card: int) -> int:
        """Rate the pairs that `card` makes on `square`, which one more card could turn to runs."""
        seen, kinds = self.judge.seen, self._kinds
        promise = 0
        for step in self.game.around if card & FACE_UP else ():
            other = seen[square + step]
            if other & FACE_UP:
                apart = abs((card & VALUE) - (other & VALUE))
                odds = 3 * ("suit" in kinds and not (card ^ other) & SUIT)
                odds += ("value" in kinds and not apart) + ("sequence" in kinds and apart == 1)
                ends = (not seen[square - step]) + (not seen[square + step + step])
                promise += (odds if kinds else not (card ^ other) & DECK) * ends
                self.judge.work += 2
        self.judge.work += 2
        return promise * _PAIR

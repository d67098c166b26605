"""`score = lines` and `files`: what each line is likely to be worth once it is full."""

from __future__ import annotations

from array import array
from struct import pack_into

from engine import const
from engine.cards import FACE, FACE_UP, SUIT, VALUE
from engine.libre.opponent.judge import Term
from engine.libre.rules.points import FLUSH, FLUSH_RUN, FOUR, FULL, PAIR, RUN, THREE, TWO_PAIR
from engine.libre.rules.words import OWNER, TO_PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.judge import Judge

_KINDS = const(12)  # four suits and eight values
_DOUBT = const(20)  # the lead that makes a file half safe, in sixteenths of the highest points
_AGAIN = const(1000)  # against a square that is no different from one already rated

# In 256ths, the chance that a card which a line lacks will come, and go there. They are tuned.
_SUIT_ODDS = const(130)
_RUN_ODDS = const(70)
_VALUE_ODDS = const(48)


class Points(Term):
    """Lines are numbered files first. Hopes are in sixteenths of a point."""

    def __init__(self, judge: Judge) -> None:
        super().__init__(judge)
        judge.raters.append(self)
        game, grid = self.game, self.game.grid
        assert game.points
        self._worth = game.points.worth
        self._contest = game.scoring == "files"
        self._lines = grid.files + (0 if self._contest else grid.ranks)
        self._hopes = array("i", bytes(8 * self._lines))  # by line, then seat
        self._scale = max(max(self._worth), 1)
        # By suit and then by value, how many cards each seat has still to place.
        self._coming = bytearray(2 * _KINDS)
        # By line and card, the rating of that card anywhere in that line, or 0 until it is known.
        self._ratings = array("h", bytes(64 * self._lines))
        self._whole = str(64 * self._lines) + "s"  # as a `struct` format

    def survey(self) -> Iterator[int]:
        game, coming = self.game, self._coming
        for seat in range(game.seats):
            for kind in range(_KINDS):
                coming[_KINDS * seat + kind] = 0 if game.decks[seat] else 8
            for card in game.pile_cards(seat) if game.decks[seat] else b"":
                self._count(seat, card)
            for square in game.hands[seat]:
                if game.cells[square] & FACE:
                    self._count(seat, game.cells[square])
            yield 40
            for line in range(self._lines):
                self._hopes[2 * line + seat] = self._hope(line, seat)
                yield self.judge.spent()

    def _count(self, seat: int, card: int) -> None:
        self._coming[_KINDS * seat + ((card & SUIT) >> 3)] += 1
        self._coming[_KINDS * seat + 4 + (card & VALUE)] += 1

    def change(self, square: int, old: int, new: int) -> int:
        grid = self.game.grid
        gain = self._renew(grid.file(square))
        return gain if self._contest else gain + self._renew(grid.files + grid.rank(square))

    def _renew(self, line: int) -> int:
        hopes = self._hopes
        before = self._standing(hopes[2 * line], hopes[2 * line + 1])
        for seat in range(self.game.seats):
            hopes[2 * line + seat] = self._hope(line, seat)
        return self._standing(hopes[2 * line], hopes[2 * line + 1]) - before

    def prepare(self) -> None:
        pack_into(self._whole, self._ratings, 0, b"")  # zeroes it, and allocates nothing

    def rate(self, card: int, source: int, target: int) -> int:
        if not (card and target):
            return 0
        grid = self.game.grid
        file = grid.file(target)
        self.judge.work += 1
        if not self._contest:
            rank = grid.files + grid.rank(target)
            return self._rate_line(file, card, target) + self._rate_line(rank, card, target)
        # The squares of a file are all alike, so a shortlist needs only the first.
        if self._ratings[file << 5 | card & (SUIT | VALUE)] and not self.game.effects:
            return -_AGAIN
        return self._rate_line(file, card, target)

    def _rate_line(self, line: int, card: int, target: int) -> int:
        at = line << 5 | card & (SUIT | VALUE)
        if not self._ratings[at]:
            seen, seat = self.judge.seen, card >> 5 & 1
            there, seen[target] = seen[target], card
            hope, rival = self._hope(line, seat), self._hopes[2 * line + 1 - seat]
            seen[target] = there
            before = self._standing(self._hopes[2 * line + seat], rival)
            self._ratings[at] = self._standing(hope, rival) - before or 1
        return self._ratings[at]

    def _standing(self, hope: int, rival: int) -> int:
        """Give what a line is worth to the seat that has `hope` in it."""
        lead = rival - hope if self.game.lower_wins else hope - rival
        if self._contest:  # a file is one point, by however much it is won
            worth = 200 * abs(lead) // (abs(lead) + _DOUBT * self._scale)
        else:
            worth = 40 * abs(lead) // self._scale
        return worth if lead > 0 else -worth

    def _hope(self, line: int, seat: int) -> int:
        """Give the points that a seat has in a line, and a share of those that it may yet make."""
        game, seen = self.game, self.judge.seen
        grid, coming = game.grid, self._coming
        square, step = grid.square(line, 0), grid.stride
        length = grid.ranks
        if line >= grid.files:
            square, step = grid.square(0, line - grid.files), 1
            length = grid.files
        own, anywhere = FACE_UP | seat << 5, "home" not in game.place[seat]
        # A bit for each suit that is there, and for each value that is there so many times.
        suits = once = twice = thrice = four_times = 0
        count = total = free = suit = high = matching = 0
        low = VALUE
        for _ in range(length):
            card = seen[square]
            if card & OWNER == own:
                value, suit = card & VALUE, (card & SUIT) >> 3
                four_times |= thrice & 1 << value
                thrice |= twice & 1 << value
                twice |= once & 1 << value
                once |= 1 << value
                suits |= 1 << suit
                count += 1
                total += value + 1
                low, high = min(low, value), max(high, value)
                matching += coming[_KINDS * seat + 4 + value]
            elif not card and (anywhere or game.in_half(seat, square)):
                free += 1
            square += step
        self.judge.work += 9 + length
        if anywhere and game.seats > 1:
            free = (free + 1) // 2  # the enemy fills the rest
        free = min(free, game.cells[TO_PLACE + seat])

        worth, size = self._worth, count + free
        alike = 4 if four_times else 3 if thrice else 2 if twice else min(count, 1)
        pairs = 2 if twice & twice - 1 else 1 if twice else 0
        made = max(
            pairs and worth[PAIR],
            pairs > 1 and worth[TWO_PAIR],
            thrice and worth[THREE],
            thrice and pairs > 1 and worth[FULL],
            four_times and worth[FOUR],
        )
        suited = not suits & suits - 1 and coming[_KINDS * seat + suit] >= free
        flush = 256 * (size >= 3 and suited)
        run = 256 * (3 <= size <= game.values and not twice and high - low < size)
        for _ in range(free):
            flush = flush * _SUIT_ODDS >> 8
            run = run * (_RUN_ODDS + 16 * min(size - 1 - high + low, 2)) >> 8
        odds = min(_VALUE_ODDS * matching // (3 * count), _VALUE_ODDS) if count else _VALUE_ODDS
        second = 2 if pairs > 1 else count > alike  # cards of the next commonest value
        hope = (
            flush * max(worth[FLUSH] - made, 0)
            + run * max(worth[RUN] - made, 0)
            + (run * flush >> 8) * max(worth[FLUSH_RUN] - max(worth[FLUSH], worth[RUN]), 0)
            + _share(worth[PAIR] - made, 2 - alike, free, odds)
            + _share(worth[TWO_PAIR] - made, 4 - min(count, 2) - pairs, free, odds)
            + _share(worth[THREE] - made, 3 - alike, free, odds)
            + _share(worth[FULL] - made, 5 - min(alike, 3) - second, free, odds)
            + _share(worth[FOUR] - made, 4 - alike, free, odds >> 1)
        )
        if free and not self.judge.expert:
            hope >>= 3  # a beginner minds the points that are there
        hope = (made << 4) + (hope >> 4)
        if self._contest:  # the sum of the values breaks a tie
            # A free square counts as a middling card; a plain piece is better placed than awaited.
            expected = free * game.values if game.decks[seat] else free
            hope += (2 * total + expected) * self._scale // 16
        return hope


def _share(gain: int, lacking: int, free: int, odds: int) -> int:
    """Give, in 256ths, the hope of a set that lacks some cards. Spare squares give more tries."""
    if gain <= 0 or lacking > free:
        return 0
    odds, chance = min(odds + (free - lacking) * odds * 2 // 5, 200), 256
    for _ in range(lacking):
        chance = chance * odds >> 8
    return gain * chance

"""What a libre position is worth, and which of its actions look best.

The judge keeps its own picture of the board, `seen`, and follows the table a square at a time. So
it adds up only what has changed, and needs to know nothing of how actions change it.
"""

from __future__ import annotations

from array import array

from engine import const
from engine.actions import PASS, SWAP, TARGET
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP
from engine.game import REASON, TURN, WINNERS
from engine.grid import CELLS
from engine.libre.rules.words import MOVES, ON_BOARD, OWNER, PLACES, TO_PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.rules.game import Libre
    from engine.opponents.player import Player

# A key is `rating << 15 | action`, so keys sort by rating, and no two are equal.
ACTION = const(0x7FFF)
NO_KEY = const(-0x3FFF_FFFF)
_KIND = const(0b0010_0111)  # `DECK | VALUE`: what `worths` is indexed by
BACK = const(8)  # and in place of the value, for a card that is face down

_MOST_RATING = const(16000)
_SWAPPING = const(300)  # a rating that puts the swap on every shortlist
_SOLVED = const(3000)
_PAUSE = const(100)  # the work after which a long job stops for a slice


class Judge:
    """`plan` sets the weights and the costs from the file's words."""

    has_goal = False  # whether Light can win by a condition
    draws = False  # whether Light's deck has cards left once it is dealt
    dwindles = False  # whether few actions mean that the end is near
    sharp = False  # whether a search must not stop while a card can be taken
    coarse = False  # whether a small advantage is worth as much as half a card
    jumps: tuple[int, ...] = ()  # how far from its source a jump's target lies
    width = 0  # if not 0, the most actions to follow from a position: its turns have many steps
    spares = True  # whether a card that is still to place is worth as much as one on the board
    at_root = False  # whether the actions being rated are those of the real position
    turn = 0  # the worth of having the next one, where a seat may earn it
    applying = 0  # the work of an action
    finding = 0  # of finding what an effect takes
    placing = 0  # of listing one card on one square, in sixteenths
    moving = 0  # of listing the moves of one card, in sixteenths

    def __init__(self, player: Player, game: Libre) -> None:
        self._player = player
        self.game = game  # the player's own copy
        self.sides = 2 if game.foe_mask == OWNER else 1
        self.actions = player.actions
        self.seen = bytearray(game.cells[:CELLS])
        self.worths = array("h", bytes(2 * (DECK | BACK) + 2))  # of a card, to its owner
        self.prizes = [0, 0]  # for taking one, to each seat
        # What each square adds to the worth of each seat's card. They hold for a whole turn.
        self.fields = (array("h", bytes(2 * CELLS)), array("h", bytes(2 * CELLS)))
        self.terms: list[Term] = []
        self.raters: list[Term] = []
        self.scanners: list[Term] = []
        self.heats: tuple[list[tuple[array[int], int]], ...] = ([], [])  # by seat: a map, a weight
        self.work = self.count = self._rated = self._scanned = self._total = 0
        self.expert = False

    def spent(self) -> int:
        """Give the work done since it was last asked for."""
        work, self.work = self.work, 0
        return work

    def survey(self, expert: bool) -> Iterator[int]:
        """Start a turn. Only an `expert` counts the odds."""
        game = self.game
        grid, self.expert = game.grid, expert
        self._total = self._scanned = self.work = 0  # the last thought may have been abandoned
        for square in game.squares:  # all else being equal, the centre is best
            self.seen[square] = 0
            across = abs(square % grid.stride * 2 - grid.stride)
            along = abs(square // grid.stride * 2 - grid.ranks - 1)
            self.fields[0][square] = self.fields[1][square] = -(across + along) >> 1
        yield len(game.squares)
        for term in self.terms:
            yield from term.survey()

    def follow(self) -> bool:
        """Bring `seen` towards the table. Say whether there is more to do, after a pause."""
        cells, seen = self.game.cells, self.seen
        squares = self.game.squares
        self.work += 1 + len(squares) // 12
        for square in squares:
            if cells[square] != seen[square]:
                if self.work > _PAUSE:
                    return True
                old, new = seen[square], cells[square]
                seen[square] = new
                self._total += self._held(new, square) - self._held(old, square)
                for term in self.terms:
                    self._total += term.change(square, old, new)
                self.work += 2
        while self._scanned < len(self.scanners):
            if self.work > _PAUSE:
                return True
            self.scanners[self._scanned].scan()
            self._scanned += 1
        self._scanned = 0
        return False

    def worth(self, seat: int) -> int:
        """Give what the position that has been followed is worth to `seat`."""
        game, worths = self.game, self.worths
        worth = self._total + self.prizes[0] * game.taken(0) - self.prizes[1] * game.taken(1)
        if self.spares:
            worth += worths[0] * game.cells[TO_PLACE] - worths[DECK] * game.cells[TO_PLACE + 1]
        for term in self.terms:
            worth += term.worth()
        if game.cells[REASON]:  # of a solitaire
            worth += _SOLVED * self.has_goal if game.cells[WINNERS] else -_SOLVED
        self.work += 3
        return -worth if seat else worth

    def list_actions(self) -> int:
        """Count the mover's actions, and start on their shortlist."""
        self.count = self.game.legal(self.actions)
        self.charge_listing(self.game.cells[TURN], self.count)
        self._rated = 0
        return self.count

    def charge_listing(self, seat: int, count: int) -> None:
        """Count the work of listing so many actions for `seat`."""
        game = self.game
        cells, step, seat = game.cells, game.step(seat), seat & game.sided
        if step & PLACES:
            empty = len(game.squares) - cells[ON_BOARD] - cells[ON_BOARD + 1]
            tries = min(CELLS if game.stacks else empty, len(game.homes[seat])) * (
                len(game.hands[seat]) or 1
            )
            self.work += tries * self.placing >> 4
        if step & MOVES:
            self.work += (cells[ON_BOARD + seat] * self.moving >> 4) + count
        elif not step & PLACES:
            self.work += count // 2
        self.work += 3 + len(game.squares) // 10

    def shortlist(
        self, keys: array[int], first: int, last: int, ceiling: int, favourite: int
    ) -> bool:
        """Put the best keys below `ceiling` in `keys[first : last + 1]`, closed by `NO_KEY`.

        `favourite`, if it is legal, goes first. Say whether there is more to do, after a pause.
        """
        cells, player = self.game.cells, self._player
        seat = cells[TURN] & self.game.sided
        field, heats = self.fields[seat], self.heats[seat]
        if not self._rated:
            self.at_root = not first
            for at in range(first, last + 2):
                keys[at] = NO_KEY
            for term in self.terms:
                term.prepare()
            player.positions += self.count
        drawn = self.game.in_hand()
        for index in range(self._rated, self.count):
            action = self.actions[index]
            rating = 0
            if action == favourite:
                rating = _MOST_RATING
            elif action == SWAP:
                rating = _SWAPPING
            elif action < PASS:
                source, target = action >> 7, action & TARGET
                rating = field[target] - field[source]
                for heat, weight in heats:
                    rating += (heat[target] - heat[source]) * weight
                if cells[target] & FACE_UP:
                    rating += self.gain(seat, target)
                elif self.jumps and abs(target - source) in self.jumps and cells[source] & FACE_UP:
                    over = (source + target) >> 1
                    if cells[over] & self.game.foe_mask == self.game.foes[seat]:
                        rating += self.gain(seat, over)
                for term in self.raters:
                    card = cells[source] if source else drawn
                    card ^= FACE if card & FACE == FACE_DOWN else 0  # in a hand
                    rating += term.rate(card, source, target)
                if not -_MOST_RATING < rating < _MOST_RATING:
                    rating = _MOST_RATING if rating > 0 else -_MOST_RATING
            key = rating << 15 | action
            if keys[last] < key < ceiling:
                at = last
                while at > first and key > keys[at - 1]:
                    keys[at] = keys[at - 1]
                    at -= 1
                keys[at] = key
            self.work += 1 + (index & 1)  # one and a half
            if self.work > _PAUSE:
                self._rated = index + 1
                return True
        return False

    def gain(self, seat: int, square: int) -> int:
        """Give what `seat` gains by taking the card on `square`."""
        held = self._held(self.game.cells[square], square)
        self.work += 1
        return self.prizes[seat] + (held if seat else -held)

    def _held(self, card: int, square: int) -> int:
        """Give what a card on a square is worth to Light."""
        if not card & FACE_UP:
            return 0
        worth = self.worths[card & DECK | BACK if card & FACE_DOWN else card & _KIND]
        return -worth - self.fields[1][square] if card & DECK else worth + self.fields[0][square]


class Term:
    """What the judge knows about one word of a file. `terms/` has one for each.

    A term overrides what it needs, and adds the work of that to `judge.work`.
    Worth is Light's, and a card taken is worth about 100. A rating is the mover's.
    """

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.game = judge.game

    def survey(self) -> Iterator[int]:
        """Start a turn: add to the judge's `fields`, and take the board to be empty."""
        yield 0

    def change(self, square: int, old: int, new: int) -> int:
        """Give the worth of a change of card on `square`, which `judge.seen` already shows."""
        return 0

    def scan(self) -> None:
        """Look over the whole of `judge.seen`, once it is up to date. Only `scanners` are asked."""

    def worth(self) -> int:
        """Give whatever of the position's worth the changes do not add up to."""
        return 0

    def prepare(self) -> None:
        """Get ready to rate the actions of the position."""

    def rate(self, card: int, source: int, target: int) -> int:
        """Guess what an action gains. A block has no `card`. Only `raters` are asked."""
        return 0

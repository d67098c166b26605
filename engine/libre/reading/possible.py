"""All that may ever happen in a libre game, and somewhat more. Only the desktop asks.

It keeps for each square the set of cards that may ever stand there, and whether the square may
ever be empty. It tries every rule on those sets until they stop growing. It forgets what holds at
the same time as what, so a thing that it allows may be impossible, but never the other way round.

A set of cards is a number with a bit for each card's `IDENTITY`, and above those one for each
back. A `seat` here is a side: with a shared pile there is only one, and all cards are Light's.
"""

from __future__ import annotations

from engine import const
from engine.cards import DECK, FACE, FACE_DOWN, FACE_UP, IDENTITY, SUIT, VALUE, deck, named, owner
from engine.combinations import can_combine
from engine.libre.rules.facts import (
    covers,
    has_word,
    leaps,
    marks,
    pile_size,
    side_count,
    steps_of,
    to_place,
    turns,
    values_in,
    without_values,
)
from engine.libre.rules.setup import move_clause
from engine.libre.rules.words import (
    BLOCKS,
    MOVES,
    PLACES,
    REVEALS,
    ROLLS,
    USUAL,
    clauses,
    number_in,
)
from engine.rules.libre import Libre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from engine.game import Rules

_CARDS = const(64)
FACES = (1 << _CARDS) - 1
BACKS = FACES << _CARDS


def set_of(cards: Iterable[int]) -> int:
    return sum({1 << (card & IDENTITY) + _CARDS * (card >= FACE_DOWN) for card in cards})


def cards_in(cards: int) -> list[int]:
    """List them as the board's cells would hold them."""
    bits = (bit for bit in range(2 * _CARDS) if cards >> bit & 1)
    return [(FACE_UP if bit < _CARDS else FACE) | bit & IDENTITY for bit in bits]


def turned_up(cards: int) -> int:
    return (cards | cards >> _CARDS) & FACES


def owned(seat: int) -> int:
    faces = (1 << DECK) - 1 << DECK * seat
    return faces | faces << _CARDS


def valued(values: int) -> int:
    """Give the cards of the `values`, which have a bit each as from `values_in`."""
    return (values & 0xFF) * 0x0101_0101_0101_0101 | BACKS * (values < 0)


class Possible:
    def __init__(self, rules: Rules) -> None:
        game = self.game = Libre(rules)
        self.rules, self.seats = rules, range(side_count(rules))
        self.to_place = [to_place(rules, seat) for seat in range(2)]
        self.steps = [steps_of(rules, seat) for seat in range(2)]
        # Whether the seats take strict turns, each filling a square with every card of its own
        # before it moves any.
        self._in_order = (
            self.steps[0] + self.steps[1] == [USUAL] * 3
            and game.owned
            and not has_word(list(rules), "bonus swap captured")
            and not has_word(game.place[0] + game.place[1], "cover discard")
        )
        self.start: dict[int, int] = {}  # by square, the cards that it may start with
        self.stock: list[list[int]] = [[], []]  # all the cards of each seat, at the start
        self._piles = [0, 0]
        self._set_out()
        self.holds = {square: self.start.get(square, 0) for square in game.squares}
        self.vacant = {square for square in game.squares if square not in self.start}
        # By square: the cards that may be played there, and those that may be lost there.
        self.played = dict.fromkeys(game.squares, 0)
        self.lost = self.played.copy()
        self.promoted = 0  # the cards that may rise in value
        self.revealed = 0  # the face-down cards that may be turned up
        self.returned = 0  # the cards that may go back to a pile
        self.used: set[tuple[str, int, int]] = set()  # a key, a seat and which of its clauses
        self.deeds: set[tuple[str, int]] = set()  # a verb or "capture", and the seat that does it
        self.leaves: set[int] = set()  # the seats that may move a card `out`
        self._prey: dict[int, int] = {}
        self._takers: dict[tuple[int, int], bool] = {}
        self._combines = False
        before = None
        while before != self._progress():
            before = self._progress()
            self._try_everything()

    def squares_of(self, seat: int) -> list[int]:
        return [square for square in self.game.squares if self.holds[square] & owned(seat)]

    def count_at_start(self, seat: int) -> int:
        return sum(bool(cards & owned(seat)) for cards in self.start.values())

    def loses(self, cards: int) -> bool:
        """Say whether any of `cards` may be taken, flipped or covered, or go out."""
        return any(lost & cards for lost in self.lost.values())

    def draws(self, seat: int) -> bool:
        """Say whether a seat may ever have a card to place."""
        return self.to_place[seat] > 0 or self.returned & owned(seat) > 0

    def discards(self, seat: int) -> bool:
        able = self.draws(seat) and self.has_step(seat, PLACES | USUAL)
        return able and "discard" in self.game.place[seat]

    def turns(self, seat: int) -> list[list[int]]:
        """List the steps of each turn that a seat has."""
        light, dark, first = turns(self.rules)
        return [dark] if seat else [light, first]

    def throws(self, seat: int, kinds: int) -> list[int]:
        """List the throws, but for 0, with which a seat may come to a step of those `kinds`."""
        if not (self.game.dice and self._follows(seat, ROLLS, kinds)):
            return []
        least, most = (sum(die[end] for die in self.game.dice.ranges) for end in (0, -1))
        return list(range(max(least, 1), most + 1))

    def supply(self, seat: int) -> list[int]:
        """List the cards that may come to be a seat's, with their first values."""
        return self.stock[seat] + self.stock[1 - seat] * (("flip", seat) in self.deeds)

    def with_promotions(self, cards: list[int]) -> list[int]:
        """Add each card again with each value that it may rise to."""
        crowns = {crown for seat in self.seats for crown in self._crowns(seat)}
        return cards + [
            card & ~VALUE | crown
            for crown in (crowns if self.promoted else ())
            for card in cards
            if card & VALUE < crown
        ]

    def empties_pile(self, seat: int) -> bool:
        """Say whether a seat may come to have nothing left to place."""
        if not self.to_place[seat] or self.discards(seat):
            return True
        if ("place", seat, 0) not in self.used:
            return False
        return self._room(seat, self.to_place[seat] - 1 + seat) >= 0

    def gets_to_move(self, seat: int) -> bool:
        if self.has_step(seat, MOVES):
            return True
        turns_before = (self.to_place[seat] * self.game.seats + seat) * self._in_order
        in_time = turns_before < self.game.turn_limit
        return self.has_step(seat, USUAL) and self.empties_pile(seat) and in_time

    def has_step(self, seat: int, kinds: int) -> bool:
        return any(step & kinds for step in self.steps[seat])

    def blocks(self, seat: int, words: list[str]) -> bool:
        """Say whether a clause of `block` may be used: all but `fly` need a card just played."""
        if "fly" in words:
            return self.has_step(seat, BLOCKS)
        return self._follows(seat, PLACES | MOVES | USUAL | REVEALS, BLOCKS)

    def lines(self, square: int, steps: Iterable[int], cards: int, length: int) -> list[int]:
        """List the other squares of each line of `cards` through `square` that is long enough."""
        found = []
        for step in steps:
            line = self._run(square, step, cards) + self._run(square, -step, cards)
            found += line if len(line) + 1 >= length else []
        return found

    def makes_line(self, square: int, seat: int, length: int) -> list[int]:
        enough = len(self.supply(seat)) >= length
        return self.lines(square, self.game.axes, owned(seat), length) if enough else []

    def _follows(self, seat: int, earlier: int, later: int) -> bool:
        """Say whether a turn of the seat's has a step of the one kind before one of the other."""
        return any(
            step & later and any(it & earlier for it in turn[:at])
            for turn in self.turns(seat)
            for at, step in enumerate(turn)
        )

    def _set_out(self) -> None:
        game = self.game
        for seat in self.seats:
            plain = [FACE_UP | seat << 5] * pile_size(self.rules, seat)
            self.stock[seat] = list(deck(seat, game.values)) if game.decks[seat] else plain
            self.stock[seat] *= 1 if game.owned else 2
            self._piles[seat] = set_of(self.stock[seat])
        for file, rank, mark, seat in marks(self.rules):
            square = game.grid.square(file, rank)
            if mark in "?!":
                self.start[square] = self._piles[seat] << _CARDS * (mark == "!")
            elif mark not in "-*":
                card = named({"X": "1R", "O": "1r"}.get(mark, mark.strip("()")))
                card &= ~DECK | DECK * game.sided
                self.start[square] = set_of([card]) << _CARDS * ("(" in mark)
                self.stock[owner(card)].append(card)

    def _progress(self) -> list[int]:
        """Give numbers of which one rises whenever anything is learnt."""
        sums = [sum(cards.values()) for cards in (self.holds, self.played, self.lost)]
        return sums + [
            self.promoted,
            self.revealed,
            self.returned,
            len(self.vacant),
            len(self.used),
            len(self.deeds),
            len(self.leaves),
        ]

    def _try_everything(self) -> None:
        rules, self._takers = self.rules, {}
        if "combinations" in rules:
            stock = self.with_promotions(self.stock[0] + self.stock[1])
            kinds, length = rules["combinations"].split(", "), int(rules["combination_length"])
            self._combines = any(can_combine(kind, length, stock) for kind in kinds)
        for seat in self.seats:
            if self.draws(seat) and self.has_step(seat, PLACES | USUAL):
                self._try_placing(seat)
            if self.has_step(seat, REVEALS):
                self._try_revealing(seat)
            if seat and "swap" in rules and ("place", 0, 0) in self.used:
                self.used.add(("place", seat, 0))
                for square in self.game.squares:
                    self._arrive(square, self._piles[seat])
                    self.lost[square] |= self._piles[0]  # for a while
            for index, words in enumerate(clauses(rules, "move", seat)):
                if self.gets_to_move(seat) and self._try_moving(seat, words):
                    self.used.add(("move", seat, index))
            for index, words in enumerate(clauses(rules, "effect", seat)):
                for square, cards in list(self.played.items()):
                    if self._try_effect(words, seat, square, cards & owned(seat)):
                        self.used.add(("effect", seat, index))

    def _room(self, seat: int, turns: int) -> int:
        """Bound the empty squares once a seat has placed all, and the other has had `turns`."""
        game = self.game
        if self.leaves or not self._in_order or any(verb != "flip" for verb, _ in self.deeds):
            return len(game.squares)
        always_places = game.place[1 - seat] == ["anywhere"] and not (
            game.reserved or game.smothers
        )
        placed = self.to_place[seat] + min(self.to_place[1 - seat], turns) * always_places
        return len(self.game.squares) - len(self.start) - placed

    def _try_placing(self, seat: int) -> None:
        game, own = self.game, owned(seat)
        words = game.place[seat]
        must_touch = "beside" in words and self.count_at_start(seat) and not self.loses(own)
        falls = "drop" in words and not any(self.has_step(it, BLOCKS) for it in self.seats)
        track, squares = game.tracks[seat], game.homes[seat]
        if "track" in words:
            throws = self.throws(seat, PLACES | USUAL)
            squares = bytes(it for it in squares if track.find(it) + 1 in throws)
        for square in squares:
            cards = self._admitted(square, self._piles[seat] | self.returned & own)
            floats = falls and self.holds.get(square - game.grid.stride) == 0
            apart = must_touch and not any(self._at(square + it) & own for it in game.around)
            prey = self._prey_on(square, cards) if "cover" in words else 0
            fits = cards and (prey or square in self.vacant) and not (floats or apart)
            if fits and self._takes_enough(words, seat, square, cards):
                self._arrive(square, cards)
                self.lost[square] |= prey
                self.used.add(("place", seat, 0))
                if prey:
                    self.used.add(("cover", seat, 0))

    def _try_revealing(self, seat: int) -> None:
        for square in self.game.squares:
            backs = self.holds[square] & owned(seat) & BACKS
            self.revealed |= backs
            self._arrive(square, turned_up(backs))

    def _try_moving(self, seat: int, words: list[str]) -> bool:
        values, _, steps, _ = move_clause(self.game, words, seat)
        movers = valued(values)
        moved, has_room = False, self._room(seat, self.to_place[seat] + seat) > 0
        for source in self.game.squares:
            here = self.holds[source] & owned(seat) & movers
            if here and "out" in words and self._is_exit(words, seat, source):
                self._remove(source, here)
                self.leaves.add(seat)
                moved = True
            for over, target, going in self._ways(words, source, here, steps) if here else ():
                cards = self._admitted(target, going) if target in self.holds else 0
                if not cards:
                    continue
                if "down" in words:
                    onto_prey = not has_word(words, "jump hop empty")
                    lands = onto_prey and self._captures(seat, target, cards, BACKS)
                elif over:
                    lands = has_room and target in self.vacant and self._captures(seat, over, cards)
                else:
                    lands = not has_word(words, "hop empty") and self._captures(seat, target, cards)
                    lands = lands or (has_room and self._may_end(words, seat, target, cards))
                if lands:
                    self._arrive(target, cards)
                    self.vacant.add(source)
                    moved = True
        return moved

    def _is_exit(self, words: list[str], seat: int, square: int) -> bool:
        throws, track = self.throws(seat, MOVES | USUAL), self.game.tracks[seat]
        if "track" in words:
            return square in track and len(track) - track.index(square) in throws
        return square in self.game.goals[seat] and ("thrown" not in words or bool(throws))

    def _ways(
        self, words: list[str], source: int, cards: int, steps: tuple[int, ...]
    ) -> Iterator[tuple[int, int, int]]:
        """Give what a clause's way may jump, or 0; where it leads; and the cards that go there."""
        if "jump" not in words:
            yield from ((0, to, going) for to, going in self._paths(words, source, cards, steps))
            return

        def ahead(square: int, step: int) -> list[int]:
            gap = self._walk(square, step, self.vacant.__contains__) if "long" in words else []
            return [square + step * distance for distance in range(1, len(gap) + 2)]

        for step in steps:
            for over in ahead(source, step):
                yield from ((over, target, cards) for target in ahead(over, step))

    def _paths(
        self, words: list[str], source: int, cards: int, steps: tuple[int, ...]
    ) -> Iterator[tuple[int, int]]:
        grid, seat = self.game.grid, int(cards & owned(1) > 0)
        throws, track = self.throws(seat, MOVES | USUAL), self.game.tracks[seat]
        if "track" in words:
            onward = track[track.index(source) :] if source in track else b""
            yield from ((onward[throw], cards) for throw in throws if throw < len(onward))
        elif "leap" in words:
            forward = -1 if seat else 1
            for files, ranks in leaps(words):
                file, rank = grid.file(source) + files, grid.rank(source) + ranks * forward
                if 0 <= file < grid.files and 0 <= rank < grid.ranks:
                    yield grid.square(file, rank), cards
        elif "fly" in words:
            yield from ((target, cards) for target in self.game.squares if target != source)
        elif "hop" in words:
            yield from ((target, cards) for target in self._hops(words, source, cards, steps))
        elif "step" in words:
            yield from ((source + step, cards) for step in steps)
        else:
            # A move by `count` passes over the mover's own cards.
            passed = owned(seat) * ("count" in words and len(self.seats) > 1)
            vacant = self.vacant
            for step in steps:
                path = self._walk(source, step, lambda it: it in vacant or self._at(it) & passed)
                for distance in range(1, len(path) + 2):
                    going = cards
                    if "pips" in words:
                        going &= valued(1 << distance - 1 & 0xFF)
                    if going and ("thrown" not in words or distance in throws):
                        yield source + step * distance, going

    def _hops(self, words: list[str], source: int, cards: int, steps: tuple[int, ...]) -> list[int]:
        suits = {card & SUIT for card in cards_in(cards)}
        values = {card & VALUE for card in cards_in(cards)}
        alike = set_of(it for it in range(_CARDS) if it & SUIT in suits or it & VALUE in values)
        reached = [source]
        for start in reached if has_word(words, "again onward") else [source]:
            for step in steps:
                landing = start + 2 * step
                is_new = landing in self.vacant and landing not in reached
                if is_new and self._at(start + step) & alike:
                    reached.append(landing)
        return reached[1:]

    def _prey_on(self, square: int, cards: int) -> int:
        return self._at(square) & self._prey_of(cards) * (square not in self.game.safe)

    def _captures(self, seat: int, square: int, cards: int, among: int = -1) -> bool:
        prey = self._prey_on(square, cards) & among
        if prey:
            self._take(square, prey)
            self.deeds.add(("capture", seat))
        return prey > 0

    def _admitted(self, square: int, cards: int) -> int:
        return cards & valued(self.game.reserved_for) if square in self.game.reserved else cards

    def _may_end(self, words: list[str], seat: int, square: int, cards: int) -> bool:
        """Say whether `cards` may be played on `square` while it is empty."""
        return square in self.vacant and self._takes_enough(words, seat, square, cards)

    def _takes_enough(self, words: list[str], seat: int, square: int, cards: int) -> bool:
        """Say whether the effects of `cards` on `square` may satisfy a clause's `taking`."""
        if "taking" not in words:
            return True
        cards &= FACES
        if (square, cards) not in self._takers:
            crowned = set_of(
                card & ~VALUE | crown for card in cards_in(cards) for crown in self._crowns(seat)
            )
            self._takers[square, cards] = any(
                self._victims(effect, seat, square, cards | crowned)
                for effect in clauses(self.rules, "effect", seat)
                if "promote" not in effect
            )
        return self._takers[square, cards]

    def _crowns(self, seat: int) -> list[int]:
        """List the values, less one, to which a seat's cards may rise."""
        return [number_in(it) - 1 for it in clauses(self.rules, "effect", seat) if "promote" in it]

    def _try_effect(self, words: list[str], seat: int, square: int, cards: int) -> bool:
        verb, game = without_values(words)[0], self.game
        cards &= valued(values_in(words)) & FACES
        if verb == "promote":
            crown = number_in(words) - 1
            cards &= valued((1 << crown) - 1) * (square in game.goals[seat])
            self.promoted |= cards
            self._arrive(square, set_of(card & ~VALUE | crown for card in cards_in(cards)))
            return cards > 0
        victims = self._victims(words, seat, square, cards) if cards else []
        if victims and verb == "clear":
            victims.append((square, cards))
        for at, prey in victims:
            self.deeds.add((verb, seat))
            if verb == "flip":
                self.lost[at] |= prey
                self.holds[at] |= prey << DECK if seat else prey >> DECK
            else:
                self._take(at, prey)
        return bool(victims)

    def _victims(
        self, words: list[str], seat: int, square: int, cards: int
    ) -> list[tuple[int, int]]:
        """List the squares on which an effect may act, each with the cards that it acts on."""
        game, (verb, pattern), kinds = self.game, without_values(words)[:2], -1
        cards &= valued(values_in(words))
        if not cards:
            squares = []
        elif pattern == "surrounded":
            kinds = owned(1 - seat)
            touches = any(self._at(square + step) & kinds for step in game.around)
            squares = list(game.squares) if touches else []
        elif pattern == "touching":
            squares = [square + step for step in game.around]
        elif pattern == "line":
            squares, kinds = self.makes_line(square, seat, number_in(words)), owned(seat)
        elif pattern == "flanked":
            kinds = owned(1 - seat) if len(self.seats) > 1 else kinds
            squares = self._flanked(square, seat, kinds, number_in(words))
        elif self._combines:
            length, kinds = int(self.rules["combination_length"]), FACES
            squares = self.lines(square, game.grid.lines, kinds, length)
        else:
            squares = []
        if verb != "clear":
            kinds &= self._prey_of(cards) & (owned(1 - seat) if verb == "flip" else -1)
            squares = [at for at in squares if at not in game.safe]
        return [(at, self._at(at) & kinds) for at in squares if self._at(at) & kinds]

    def _flanked(self, square: int, seat: int, foes: int, exactly: int) -> list[int]:
        found, reserved = [], self.game.reserved
        for step in self.game.around if reserved or len(self.supply(seat)) > 1 else ():
            run = self._run(square, step, foes)
            for length, last in enumerate(run, 1):
                closed = self._at(last + step) & owned(seat) or last + step in reserved
                if exactly in (0, length) and closed:
                    found += run[:length]
        return found

    def _prey_of(self, cards: int) -> int:
        if cards not in self._prey:
            hunters, is_prey = cards_in(cards), self.game.is_prey
            prey = (it for it in cards_in(-1) if any(is_prey(card, it) for card in hunters))
            self._prey[cards] = set_of(prey)
        return self._prey[cards]

    def _arrive(self, square: int, cards: int) -> None:
        self.holds[square] |= cards
        self.played[square] |= cards

    def _remove(self, square: int, cards: int) -> None:
        self.lost[square] |= cards
        self.vacant.add(square)

    def _take(self, square: int, cards: int) -> None:
        self._remove(square, cards)
        if self.game.returns:  # and with them go all that they may have covered
            self.returned |= turned_up(self.lost[square] if covers(self.rules) else cards)

    def _at(self, square: int) -> int:
        return self.holds.get(square, 0)

    def _run(self, square: int, step: int, cards: int) -> list[int]:
        return self._walk(square, step, lambda it: self._at(it) & cards)

    def _walk(self, square: int, step: int, goes_on: Callable[[int], int]) -> list[int]:
        path = []
        while goes_on(square + step):
            square += step
            path.append(square)
        return path

"""The clauses of a libre game that can never apply, judged by what is `Possible`."""

from __future__ import annotations

from engine.cards import SUIT, VALUE
from engine.combinations import can_combine
from engine.libre.reading.possible import BACKS, Possible, owned, valued
from engine.libre.rules.facts import covers, has_backs, has_word, sides, values_in, without_values
from engine.libre.rules.words import BLOCKS, MOVES, PLACES, ROLLS, USUAL, clauses, number_in
from engine.seats import seat_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules

    Finding = tuple[str, str, tuple[object, ...]]  # a key, a code and its values
    Verdict = tuple[str, int] | None  # why a clause never applies: a code, and a number for it

_ALWAYS = ("always", 0)
_SECOND = ("never-first", 0)
# The cards of each value that a hand needs, the most first.
_SETS = {"pair": (2,), "two-pair": (2, 2), "three": (3,), "full": (3, 2), "four": (4,)}


class Never:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._may = Possible(rules)
        self._game = self._may.game

    def findings(self) -> Iterator[Finding]:
        """Give each clause that applies for none of the seats that have it."""
        rules = self._rules
        judges = {"place": self._place, "move": self._move, "effect": self._effect}
        judges.update({"win": self._win, "lose": self._lose, "points": self._hand})
        judges["block"] = self._block
        for key, judge in judges.items():
            for written in (key, key + "_2"):
                seats = self._seats_with(written)
                for index, words in enumerate(clauses(rules, written) if seats else ()):
                    verdicts = [it for it in (judge(seat, index, words) for seat in seats) if it]
                    if _ALWAYS in verdicts:  # for one seat is enough to end the game
                        yield written, "always", ([" ".join(words)],)
                    elif len(verdicts) == len(seats):
                        # That it never decides is true too where it never holds.
                        code, number = _SECOND if _SECOND in verdicts else max(verdicts)
                        yield written, code, ([" ".join(words)], number)
        if "taken" in rules["score"] and not self._may.deeds:
            yield "score", "never-takes", ([rules["score"]],)
        yield from self._unused_words()

    def _unused_words(self) -> Iterator[Finding]:
        """Find the dice, a `cover` or a `reveal` that have nothing to act on."""
        rules, may = self._rules, self._may
        if "dice" in rules:
            if not any(may.has_step(seat, ROLLS) for seat in may.seats):
                yield "dice", "never-rolled", (["dice"], ["roll"])
            elif not any(map(_needs_a_throw, sides(rules, "place") + sides(rules, "move"))):
                yield "dice", "never-counted", (["dice"], ["thrown"], ["track"])
        for key in ("place", "place_2"):
            placers = [seat for seat in self._seats_with(key) if not self._place(seat, 0, [])]
            covered = any(("cover", seat, 0) in may.used for seat in placers)
            if "cover" in rules.get(key, "") and placers and not covered:
                yield key, "never-covers", (["cover"],)
        for key in ("turn", "turn_2", "first_turn"):
            seats = self._seats_with(key) if key != "first_turn" else [0]
            able = any(self._may_have(seat, BACKS) for seat in seats)
            if "reveal" in rules.get(key, "") and seats and not able:
                yield key, "never-down", (["reveal"],)

    def is_idle(self, key: str) -> bool:
        """Say whether the value that a key has makes no difference."""
        rules, may = self._rules, self._may
        if key.endswith("_2") and not key.startswith("rank") and self._game.seats == 1:
            return True
        if key.startswith("combination"):
            return key not in rules
        if key.startswith("place") and not covers(rules):  # which lets a full board go on
            return not any(map(may.draws, self._seats_with(key)))
        if key.startswith("track"):
            keys, seats = ("place", "move"), self._seats_with(key)
            own = (words for it in keys for seat in seats for words in clauses(rules, it, seat))
            return not any("track" in words for words in own)
        if key == "hand":
            return self._game.seats == 1 or not any(self._game.hands)
        if key == "captured":
            return not may.returned
        if key == "points":
            return not self._game.points
        if key in ("target", "target_2"):
            return not self._minds_target(int(key == "target_2"))
        if key == "safe" and not covers(rules):
            takes = (
                it for it in sides(rules, "move") if "jump" in it or not has_word(it, "hop empty")
            )
            return not (
                any(takes) or any(has_word(it, "take flip") for it in sides(rules, "effect"))
            )
        if key == "reply" and key in rules:
            return not sides(rules, "win")
        if key == "bonus" and key in rules:
            return self._game.seats == 1 or (rules[key] == "taking" and not may.deeds)
        return key == "must" and not may.deeds

    def _minds_target(self, seat: int) -> bool:
        keys = ("move", "effect", "win", "lose")
        own = [words for key in keys for words in clauses(self._rules, key, seat)]
        return any(has_word(words, "out promote reach cross") for words in own)

    def most_turns(self) -> int:
        """Give a number of turns that no game outlasts, or 0."""
        game, rules = self._game, self._rules
        may = self._may
        if game.moves or may.returned or any(may.has_step(seat, ROLLS) for seat in may.seats):
            return 0
        deeds = sum(may.to_place) + ("swap" in rules) + len(game.squares) * ("block" in rules)
        deeds += sum(cards & may.revealed > 0 for cards in may.start.values())
        return max(2, seat_range(rules)[-1]) * (deeds + 1)  # a round of passes ends it

    def _seats_with(self, key: str) -> list[int]:
        contested = key == "points" and self._game.scoring == "files"  # even in a solitaire
        seats = [0, 1] if contested else list(self._may.seats)
        if key.endswith("_2"):
            return seats[1:]
        return seats[:1] if key + "_2" in self._rules else seats

    def _place(self, seat: int, index: int, words: list[str]) -> Verdict:
        may = self._may
        if not may.draws(seat) or ("place", seat, 0) in may.used:
            return None
        if not may.has_step(seat, PLACES | USUAL):
            return "never-step", 0
        unthrown = _needs_a_throw(words) and not may.throws(seat, PLACES | USUAL)
        return ("never-thrown" if unthrown else "never-placed"), 0

    def _move(self, seat: int, index: int, words: list[str]) -> Verdict:
        may = self._may
        if ("move", seat, index) in may.used:
            return None
        if not may.has_step(seat, MOVES | USUAL):
            return "never-step", 0
        if not may.gets_to_move(seat):
            return "never-all-placed", 0
        if not self._may_have(seat, valued(values_in(words))):
            return "never-held", 0
        if "down" in words and not has_backs(self._rules):
            return "never-down", 0
        if not _needs_a_throw(words):
            return "never-moves", 0
        return ("never-so-far" if may.throws(seat, MOVES | USUAL) else "never-thrown"), 0

    def _block(self, seat: int, index: int, words: list[str]) -> Verdict:
        if self._may.blocks(seat, words):
            return None
        return ("never-blocks" if self._may.has_step(seat, BLOCKS) else "never-step"), 0

    def _effect(self, seat: int, index: int, words: list[str]) -> Verdict:
        if ("effect", seat, index) in self._may.used:
            return None
        return ("never-promotes" if "promote" in words else "never-acts"), 0

    def _win(self, seat: int, index: int, words: list[str]) -> Verdict:
        verdict = self._condition(seat, words, clauses(self._rules, "win", seat)[:index])
        return None if verdict == _ALWAYS and "reply" in self._rules else verdict  # it waits

    def _lose(self, seat: int, index: int, words: list[str]) -> Verdict:
        wins = [] if "reply" in self._rules else clauses(self._rules, "win", seat)
        return self._condition(seat, words, wins + clauses(self._rules, "lose", seat)[:index])

    def _condition(self, seat: int, words: list[str], earlier: list[list[str]]) -> Verdict:
        name, number, may = without_values(words)[0], number_in(words), self._may
        if any(_implies(words, other) for other in earlier):
            return _SECOND
        if name == "taken":
            most = self._most_taken(seat, number)
            return None if most >= number else ("never-so-many" if most else "never-takes", most)
        if name == "left" and len(may.supply(seat)) <= number:
            return _ALWAYS
        if name == "lost" and not self._may_have(seat, _lost(number)):
            return _ALWAYS
        if not self._may_have(seat, valued(values_in(words))) and words[0] != name:
            return "never-held", 0
        holds = self._may_hold(name, number, seat, valued(values_in(words)))
        return None if holds else ("never-" + name, number)

    def _may_hold(self, name: str, number: int, seat: int, cards: int) -> bool:
        """A condition that is not known here may hold."""
        game, may, own = self._game, self._may, owned(seat)
        played = [square for square in game.squares if may.played[square] & own & cards]
        if name == "line":
            return any(may.makes_line(square, seat, number) for square in played)
        if name == "reach":
            return any(square in game.goals[seat] for square in played)
        if name == "out":
            return seat in may.leaves and len(may.supply(seat)) >= number
        if name == "connect":
            first, last = game.edges[2 * seat : 2 * seat + 2]
            across = game.grid.file if seat else game.grid.rank
            return len(may.supply(seat)) > last - first and any(
                group.intersection(played) and {first, last} <= set(map(across, group))
                for group in self._groups(seat)
            )
        if name == "group":
            return any(self._may_hold_all(seat, group, 0) for group in self._groups(seat))
        if name == "cross":
            far = {square for square in may.squares_of(seat) if square in game.crossings[seat]}
            placed = 0 if may.discards(seat) else may.to_place[seat]
            return may.empties_pile(seat) and self._may_hold_all(seat, far, placed)
        if name == "left":
            return self._fewest_cards(seat) <= number
        if name == "lost":
            return self._may_lose_every(seat, _lost(number) & own)
        rolls_first = all(turn[0] & ROLLS for turn in may.turns(seat))
        return name != "stuck" or not (rolls_first or self._always_flies(seat))

    def _may_have(self, seat: int, cards: int) -> bool:
        return any(held & owned(seat) & cards for held in self._may.holds.values())

    def _fixed(self, seat: int) -> list[int]:
        """List the squares that hold a card of the seat's from first to last."""
        may = self._may
        return [
            square
            for square, cards in may.start.items()
            if cards & owned(seat) and square not in may.vacant and not may.lost[square]
        ]

    def _groups(self, seat: int) -> Iterator[set[int]]:
        """Give the squares that a seat may ever have, in sets that do not touch each other."""
        left = set(self._may.squares_of(seat))
        while left:
            group = [left.pop()]
            for square in group:
                touching = left.intersection(square + step for step in self._game.around)
                left -= touching
                group += touching
            yield set(group)

    def _may_hold_all(self, seat: int, squares: set[int], placed: int) -> bool:
        """Say whether all of a seat's cards may be within `squares`, with so many more placed."""
        may = self._may
        fewest = 0 if may.loses(owned(seat)) else may.count_at_start(seat) + placed
        return len(squares) >= max(fewest, 1) and squares.issuperset(self._fixed(seat))

    def _fewest_cards(self, seat: int) -> int:
        may = self._may
        if may.discards(seat):
            return len(self._fixed(seat))
        # A card that goes back to its pile is still the seat's.
        for_good = seat in may.leaves or ("flip", 1 - seat) in may.deeds or covers(self._rules)
        if not may.loses(owned(seat)) or (self._game.returns and not for_good):
            return len(may.stock[seat])
        unplaced = 0 if ("place", seat, 0) in may.used else may.to_place[seat]
        # With one side the card that takes is the seat's too, and only `clear` removes that one.
        survives = len(may.seats) == 1 and ("clear", seat) not in may.deeds
        return max(len(self._fixed(seat)) + unplaced, survives and seat not in may.leaves)

    def _may_lose_every(self, seat: int, cards: int) -> bool:
        may = self._may
        if may.revealed & cards:
            return True
        sure = [square for square in may.start if may.start[square] | cards == cards]
        if not (may.loses(cards) or may.promoted & cards):
            return not sure
        return not set(sure).intersection(self._fixed(seat))

    def _most_taken(self, seat: int, enough: int) -> int:
        may = self._may
        if not any(doer == seat for _, doer in may.deeds):
            return 0
        flips, is_flipped = ("flip", seat) in may.deeds, ("flip", 1 - seat) in may.deeds
        if (flips and is_flipped) or may.returned:  # the same card may count again and again
            return enough
        takes_own = len(may.seats) == 1 or ("clear", seat) in may.deeds or covers(self._rules)
        own, other = len(may.stock[seat]), len(may.stock[1 - seat])
        return other + own * (takes_own or is_flipped) + other * (takes_own and flips)

    def _always_flies(self, seat: int) -> bool:
        """Say whether a seat is sure to have a card to play, and an empty square for it."""
        game, may = self._game, self._may
        flying = 0
        for words in clauses(self._rules, "move", seat):
            if "fly" in words and not has_word(words, "taking down"):
                flying |= values_in(words)
        return (
            bool(may.stock[seat])
            and set(may.steps[0] + may.steps[1]) == {USUAL}
            and not (game.reserved or game.smothers)
            and not may.loses(owned(seat))
            and not self._may_have(seat, ~valued(flying))
            and (game.place[seat] == ["anywhere"] or not may.to_place[seat])
            and len(may.stock[0] + may.stock[1]) < len(game.squares)
        )

    def _hand(self, seat: int, index: int, words: list[str]) -> Verdict:
        game, may = self._game, self._may
        if not game.points:
            return None  # the whole key is idle
        cards, squares = may.with_promotions(may.supply(seat)), may.squares_of(seat)
        ways = [game.grid.file] + [game.grid.rank] * (game.scoring == "lines")
        room = max(_tally(list(map(way, squares)))[0] for way in ways)
        needed = _SETS.get(words[0])
        if needed:
            counts = _tally([card & VALUE for card in cards])
            made = room >= sum(needed) and all(has >= it for has, it in zip(counts, needed))
        else:
            made = room >= 3 and _may_close(words[0], cards)
        return None if made else ("never-made", 0)


def _needs_a_throw(words: list[str]) -> bool:
    return has_word(words, "thrown track")


def _lost(number: int) -> int:
    """Give the cards that `lost` is about. With no number, it is `lost down`."""
    return valued(1 << number - 1) if number else BACKS


def _implies(words: list[str], other: list[str]) -> bool:
    """Say whether the condition `other` holds whenever this one does."""
    if values_in(words) & ~values_in(other):
        return False
    words, other = without_values(words), without_values(other)
    if words[0] != other[0] or words == other:
        return words == other
    if has_word(words, "line taken out"):
        return number_in(words) > number_in(other)
    return words[0] == "left" and number_in(words) < number_in(other)


def _may_close(hand: str, cards: list[int]) -> bool:
    """Say whether three of `cards` make a run, a flush or both."""
    if hand != "flush-run":
        return can_combine("sequence" if hand == "run" else "suit", 3, cards)
    suits = {card & SUIT for card in cards}
    return any(
        can_combine("sequence", 3, [it for it in cards if it & SUIT == suit]) for suit in suits
    )


def _tally(things: list[int]) -> list[int]:
    """Count each kind of thing, the commonest first. There are at least two counts."""
    return sorted(map(things.count, set(things)), reverse=True) + [0, 0]

"""What follows from a libre game's words alone, for the reader, the help and the deal.

A player waits for these at every start, so the busiest use loops: on a board, generators are slow.
"""

from __future__ import annotations

from engine import const
from engine.cards import IDENTITY, SUIT, VALUE, named
from engine.libre.rules.words import (
    ANY_VALUE,
    MAY,
    MOVES,
    PILE_ROOM,
    PLACES,
    SMALL_PICTURES,
    clauses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Rules

# A piece's picture is numbered by its place here, from 1.
PICTURES = (
    "piece crown disc stone counter peg pawn knight bishop rook queen king fox hound amazon soldier"
)

_MOST_HEXAGONS = const(12)  # in a rank
_MOST_LANDINGS = const(15)  # a hop keeps the parity of file and rank
_MOST_IN_A_CHAIN = const(9)  # a jump in each direction, and `STAY`
_LEAST_ROOM = const(32)  # covered cards: a position may be set out with more than the file has
_WORDED_KEYS = "place move block effect win lose"
_BY_NEIGHBOURS = "any beside touching flanked surrounded line connect group"  # what they define
_RETREATING = "fly track back straight diagonal any"  # the words with which a card can go back
_STEPS = "place move block usual may reveal roll"  # and their bits

_last_marks: list[Any] = []  # what `marks` last depended on, and what it gave


def side_count(rules: Rules) -> int:
    """Give 2 if Light and Dark each have cards of their own to play, or else 1."""
    return 1 if rules["pile"] == "shared" or rules["players"] == "1" else 2


def pile_of(rules: Rules, seat: int) -> str:
    """Give "deck", "shared", or a number of plain pieces. A shared pile counts as Light's."""
    if seat >= side_count(rules):
        return "0"
    return (seat and rules.get("pile_2")) or rules["pile"]


def pile_size(rules: Rules, seat: int) -> int:
    pile = pile_of(rules, seat)
    if pile.isdigit():
        return int(pile)
    return int(rules["values"][-1]) * (4 if pile == "deck" else 8)


def has_deck(rules: Rules) -> bool:
    return not (pile_of(rules, 0) + pile_of(rules, 1)).isdigit()


def has_backs(rules: Rules) -> bool:
    """Say whether the start has a face-down card."""
    start = "".join(rules[key] for key in rules if key.startswith("rank_"))
    return "!" in start or "(" in start


def covers(rules: Rules) -> bool:
    return mentions(rules, "place", "cover")


def reveals(rules: Rules) -> bool:
    light = rules.get("turn", "")
    dark = rules.get("turn_2", "") if side_count(rules) == 2 else ""
    return "reveal" in light + dark + rules.get("first_turn", "")


def extra_bytes(rules: Rules) -> tuple[int, int]:
    """Give what a position needs beyond the usual size: for covered cards, and for long piles."""
    if not (covers(rules) or "captured" in rules):
        return 0, 0
    cards = [pile_size(rules, 0), pile_size(rules, 1)]
    for _, _, mark, _ in marks(rules):
        if mark not in "-*?!":
            cards[int(mark == "O" or mark != mark.upper())] += 1
    change_sides = side_count(rules) == 1 or any("flip" in it for it in sides(rules, "effect"))
    piled = (sum(cards) if change_sides else max(cards)) * side_count(rules) * ("captured" in rules)
    return 2 * covers(rules) * max(sum(cards), _LEAST_ROOM), piled if piled > PILE_ROOM else 0


def to_place(rules: Rules, seat: int) -> int:
    """Count the cards that a seat has left to place once the start is dealt."""
    size = pile_size(rules, seat)
    return size and size - len([it for it in marks(rules) if it[2] in "?!" and it[3] == seat])


def marks(rules: Rules) -> list[tuple[int, int, str, int]]:
    """List the file, rank and mark of what the diagram has, and the seat on whose side it is.

    A middle rank is Light's up to its centre, so that the two sides are alike.
    """
    files, ranks = map(int, rules["board"].split("x"))
    dark_from = 2 * files * ranks // side_count(rules)
    diagram = [rules.get("rank_" + str(rank + 1), "") for rank in range(ranks)]
    if _last_marks[:3] != [files, dark_from, diagram]:  # setting a game up asks a dozen times
        found = [
            (file, rank, mark, int(2 * (rank * files + file) >= dark_from))
            for rank in range(ranks)
            for file, mark in enumerate(diagram[rank].split())
            if mark != "."
        ]
        _last_marks[:] = [files, dark_from, diagram, found]
    return list(_last_marks[3])


def minds_neighbours(rules: Rules) -> bool:
    """Say whether any of the rules depends on which squares touch."""
    keys = [key for key in rules if key.split("_")[0] in _WORDED_KEYS.split()]
    words = " ".join(rules[key] for key in keys).replace(",", "").split()
    return has_word(words, _BY_NEIGHBOURS)


def has_word(words: list[str], listed: str) -> bool:
    for word in listed.split():  # noqa: SIM110 (a generator or a set would be slower)
        if word in words:
            return True
    return False


def sides(rules: Rules, key: str) -> list[list[str]]:
    """List the clauses of a rule for each side."""
    return [words for seat in range(side_count(rules)) for words in clauses(rules, key, seat)]


def mentions(rules: Rules, key: str, word: str) -> bool:
    """Say whether either side's rule has a word. It is quicker than reading the clauses."""
    dark = rules.get(key + "_2", "") if side_count(rules) == 2 else ""
    return word in (rules[key] + " " + dark).replace(",", "").split()


def without_values(words: list[str]) -> list[str]:
    """Give a clause without the values that it may begin with."""
    while words[0].isdigit():
        words = words[1:]
    return words


def values_in(words: list[str]) -> int:
    """Give the set of values that a clause is for."""
    values = 0
    for word in words:
        if not word.isdigit():
            break
        values |= 1 << int(word) - 1
    return values or ANY_VALUE


def turns(rules: Rules) -> list[list[int]]:
    """List the steps of Light's turn, of Dark's, and of Light's first, as bits such as `PLACES`."""
    light = _steps(rules.get("turn", "usual"))
    others = [_steps(rules[key]) if key in rules else light for key in ("turn_2", "first_turn")]
    return [light] + others


def _steps(turn: str) -> list[int]:
    return [bits_of(step.split(), _STEPS) for step in turn.split(",")]


def is_stepped(rules: Rules) -> bool:
    """Say whether a turn is ever other than one placing or move by each seat in turn."""
    return has_word(list(rules), "turn turn_2 first_turn bonus swap reply")


def steps_of(rules: Rules, seat: int) -> list[int]:
    """List every step that a seat has, in any of its turns."""
    light, dark, first = turns(rules)
    return dark if seat else light + first


def bits_of(words: list[str], listed: str) -> int:
    """Give a bit for each of `listed` that is among `words`."""
    bits, known = 0, listed.split()
    for word in words:
        if word in known:
            bits |= 1 << known.index(word)
    return bits


def corners(area: str) -> list[int]:
    """Give the first file and rank of `c3` or `c3-f4`, and then the last, each from 0."""
    return [code - (0x61, 0x31)[at & 1] for at, code in enumerate((area[:2] + area[-2:]).encode())]


def areas(rules: Rules, key: str) -> list[str]:
    """List the squares and rectangles of a key, without its other words."""
    return [word for word in rules.get(key, "").split() if word[1:2].isdigit()]


def track_of(rules: Rules, seat: int) -> list[tuple[int, int]]:
    """List the file and rank of each square of a seat's track, in order."""
    track = []
    for run in areas(rules, "track_2" if seat and "track_2" in rules else "track"):
        file, rank, last_file, last_rank = corners(run)
        track.append((file, rank))
        while (file, rank) != (last_file, last_rank):
            file += (last_file > file) - (last_file < file)
            rank += (last_rank > rank) - (last_rank < rank)
            track.append((file, rank))
    return track


def defers_taking(rules: Rules) -> bool:
    """Say whether a jumped card stays until its chain ends."""
    return rules["must"] in ("most", "best") or mentions(rules, "move", "long")


def free_moves(rules: Rules, seat: int) -> list[list[str]]:
    """List a seat's clauses of `move` that need not take anything."""
    return [words for words in clauses(rules, "move", seat) if not has_word(words, "jump taking")]


def one_way(rules: Rules, seat: int) -> int:
    """Give, as `values_in` does, the values that cannot go back unless they take something."""
    values = ANY_VALUE
    for words in free_moves(rules, seat):
        if has_word(words, _RETREATING) or ("leap" in words and "ahead" not in words):
            values &= ~values_in(words)
    return values


def most_actions(rules: Rules, cards: int = 0) -> int:
    """Give a bound on a step's actions: with the file's cards, or with `cards` if that is more."""
    files, ranks = map(int, rules["board"].split("x"))
    start = [mark for _, _, mark, _ in marks(rules)]
    squares = files * ranks - start.count("-") - start.count("*")
    set_down = len(start) - sum(map(start.count, ("-", "*", "?", "!")))
    cards = min(squares, max(cards, set_down + pile_size(rules, 0) + pile_size(rules, 1)))
    most, moves = _MOST_IN_A_CHAIN, 0
    for seat in range(side_count(rules)):
        hand = "*" in start and len([it for it in marks(rules) if it[2:] == ("*", seat)])
        placings = max(1, hand) * squares
        if not seat or "move_2" in rules:
            moves = _most_moves(rules, seat, cards, squares)
        for step in steps_of(rules, seat):
            either = step & PLACES and step & MOVES
            actions = placings + moves if either else max(placings, moves)
            most = max(most, actions + (step & MAY > 0))
    return most


def _most_moves(rules: Rules, seat: int, cards: int, squares: int) -> int:
    total = onto_own = exits = jumps = harmless = 0
    movers = min(cards, squares // 2)
    for words in clauses(rules, "move", seat):
        exits = cards if "out" in words else exits
        if "fly" in words:
            reach = squares - 1
        elif "hop" in words:
            reach = _MOST_LANDINGS
        elif "leap" in words:
            reach = len(leaps(words))
        elif "track" in words:
            reach = 1
        else:
            sizes = {"ahead": 1, "back": 1, "slant": 2, "side": 2, "straight": 4, "diagonal": 4}
            reach = 8 if "any" in words else sum(sizes.get(word, 0) for word in words)
        # From each direction, only one card slides to a square.
        # And as many leaps end on a square as start from it, so the fewer of the two count.
        few = "leap" in words and (side_count(rules) == 2 or "empty" in words)
        most = reach * (squares if has_word(words, "slide long") else movers if few else cards)
        total += most
        jumps += most * ("jump" in words)
        harmless += most * ("jump" not in words and "empty" in words)
        if side_count(rules) == 1 and not has_word(words, "jump hop empty"):
            onto_own += cards * min(reach, cards - 1)
    if rules["must"] in ("most", "best") and all("promote" in it for it in sides(rules, "effect")):
        total -= min(jumps, harmless)  # they are never legal together
    # Where there are two sides, a move ends on a square that is not the mover's.
    return min(total, movers * (squares - movers) + onto_own) + exits


def leaps(words: list[str]) -> list[tuple[int, int]]:
    """List the files and the ranks forward that a clause with `leap` may go."""
    one, other = map(int, without_values(words)[1].split("x"))
    every = {
        (x * a, y * b) for a, b in ((one, other), (other, one)) for x in (1, -1) for y in (1, -1)
    }
    return sorted(leap for leap in every if leap[1] > 0 or "ahead" not in words)


def has_plain_pieces(rules: Rules) -> bool:
    """Say whether a 1 of hearts stands for a plain piece."""
    piled = pile_size(rules, 0) + pile_size(rules, 1) > 0
    return not has_deck(rules) and (piled or any(it[2] in "XO" for it in marks(rules)))


def pictures(rules: Rules) -> bytearray:
    """Give the number of each card's picture, by its identity; or 0, if it is shown as a card."""
    numbers, plain = bytearray(IDENTITY + 1), has_plain_pieces(rules)
    for seat in range(2):
        numbers[seat << 5] = plain
        for words in clauses(rules, "effect", seat):
            if "promote" in words:
                numbers[seat << 5 | int(words[-1]) - 1] = 2 * plain
        for key in ("pieces", "pieces_2")[: seat + 1]:
            for words in clauses(rules, key):
                values, number = values_in(words), PICTURES.split().index(without_values(words)[0])
                for value in range(VALUE + 1):
                    if values >> value & 1:
                        at = seat << 5 | value
                        numbers[at] = numbers[at + 8] = numbers[at + 16] = number + 1
                        numbers[at + SUIT] = number + 1
    return numbers


def common_noun(rules: Rules) -> str:
    """Give the one word that serves for all of a file's pieces, or "" if they have names."""
    if "pieces_2" in rules:
        return ""
    noun = rules.get("pieces", "1 piece")[2:]
    return noun if noun != "crown" and noun in PICTURES.split()[:SMALL_PICTURES] else ""


def cloth_of(rules: Rules) -> tuple[str, str]:
    """Give the weave and the colour. Six neighbours that cannot be hexagons have "links"."""
    weave, colour = rules.get("cloth", "chequered green").split()
    if rules["neighbours"] != "6":
        return "plain" if weave == "hexagons" else weave, colour
    fits = weave == "hexagons" and int(rules["board"].split("x")[0]) <= _MOST_HEXAGONS
    return "hexagons" if fits and _has_only_small_pieces(rules) else "links", colour


def _has_only_small_pieces(rules: Rules) -> bool:
    start, numbers = [it[2] for it in marks(rules)], pictures(rules)
    if has_deck(rules) or has_backs(rules) or covers(rules) or "*" in start:
        return False
    cards = [named(mark) & IDENTITY for mark in start if len(mark) == 2]
    raised = [int(words[-1]) - 1 for words in sides(rules, "effect") if "promote" in words]
    cards += [card & ~VALUE | value for card in cards for value in raised]
    return max(numbers) <= SMALL_PICTURES and all(numbers[card] for card in cards)

"""The start of a libre game, from its rules. Play needs none of this, so it may be unloaded."""

from __future__ import annotations

from engine import const
from engine.board import COUNTS
from engine.cards import DECK, FACE_UP, deck, named, shuffle
from engine.grid import BORDER
from engine.libre.rules.words import OWNER, clauses, number_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance
    from engine.game import Rules
    from engine.libre.rules.effects import Effects
    from engine.libre.rules.groups import Groups
    from engine.libre.rules.moves import Moves
    from engine.libre.rules.points import Points
    from engine.libre.rules.position import Position

_MOST_LANDINGS = const(15)  # a hop keeps the parity of file and rank
_MOST_IN_A_CHAIN = const(9)  # a jump in each direction, and `STAY`
_WORDED_KEYS = "place move effect win lose"
_BY_NEIGHBOURS = "any beside touching flanked line connect group"  # the words that they define
_RETREATING = "fly back straight diagonal any"  # the words with which a card can go back


def pile_of(rules: Rules, seat: int) -> str:
    """Give "deck", or a number of plain pieces."""
    if seat >= int(rules["players"]):
        return "0"
    return (seat and rules.get("pile_2")) or rules["pile"]


def pile_size(rules: Rules, seat: int) -> int:
    pile = pile_of(rules, seat)
    return 4 * int(rules["values"][-1]) if pile == "deck" else int(pile)


def has_deck(rules: Rules) -> bool:
    return "deck" in (pile_of(rules, 0), pile_of(rules, 1))


def to_place(rules: Rules, seat: int) -> int:
    """Count the cards that a seat has left to place once the start is dealt."""
    return pile_size(rules, seat) - sum(it[2:] == ("?", seat) for it in marks(rules))


def marks(rules: Rules) -> list[tuple[int, int, str, int]]:
    """List the file, rank and mark of what the diagram has, and the seat on whose side it is.

    A middle rank is Light's up to its centre, so that the two sides are alike.
    """
    files, ranks = map(int, rules["board"].split("x"))
    dark_from = files * ranks if rules["players"] == "2" else 2 * files * ranks
    return [
        (file, rank, mark, int(2 * (rank * files + file) >= dark_from))
        for rank in range(ranks)
        for file, mark in enumerate(rules.get("rank_" + str(rank + 1), "").split())
        if mark != "."
    ]


def minds_neighbours(rules: Rules) -> bool:
    """Say whether any of the rules depends on which squares touch."""
    keys = [key for key in rules if key.split("_")[0] in _WORDED_KEYS.split()]
    words = " ".join(rules[key] for key in keys).replace(",", "").split()
    return has_word(words, _BY_NEIGHBOURS)


def has_word(words: list[str], listed: str) -> bool:
    return any(word in words for word in listed.split())


def values_in(words: list[str]) -> int:
    """Give a bit for each value, less one, that may use a clause of `move`."""
    return sum(1 << int(word) - 1 for word in words if word.isdigit()) or 0xFF


def free_moves(rules: Rules, seat: int) -> list[list[str]]:
    """List a seat's clauses of `move` that need not take anything."""
    return [words for words in clauses(rules, "move", seat) if not has_word(words, "jump taking")]


def one_way(rules: Rules, seat: int) -> int:
    """Give, as `values_in` does, the values that cannot go back unless they take something."""
    values = 0xFF
    for words in free_moves(rules, seat):
        if has_word(words, _RETREATING):
            values &= ~values_in(words)
    return values


def most_actions(rules: Rules, cards: int = 0) -> int:
    """Give a bound on a turn's actions: with the file's cards, or with `cards` if that is more."""
    files, ranks = map(int, rules["board"].split("x"))
    start = [mark for _, _, mark, _ in marks(rules)]
    squares = files * ranks - start.count("-") - start.count("*")
    set_down = sum(mark not in "-*?" for mark in start)
    cards = min(squares, max(cards, set_down + pile_size(rules, 0) + pile_size(rules, 1)))
    most = _MOST_IN_A_CHAIN
    for seat in range(int(rules["players"])):
        hand = sum(mark == "*" and side == seat for _, _, mark, side in marks(rules))
        most = max(most, max(1, hand) * squares, _most_moves(rules, seat, cards, squares))
    return most


def _most_moves(rules: Rules, seat: int, cards: int, squares: int) -> int:
    total = onto_own = 0
    for words in clauses(rules, "move", seat):
        if "fly" in words:
            reach = squares - 1
        elif "hop" in words:
            reach = _MOST_LANDINGS
        else:
            sizes = {"ahead": 1, "back": 1, "slant": 2, "side": 2, "straight": 4, "diagonal": 4}
            reach = 8 if "any" in words else sum(sizes.get(word, 0) for word in words)
        # From each direction, only one card slides to a square.
        total += reach * (squares if "slide" in words else cards)
        if rules["players"] == "1" and not ("jump" in words or "hop" in words or "empty" in words):
            onto_own += cards * min(reach, cards - 1)
    # Except in a solitaire, a move ends on a square that is not the mover's.
    movers = min(cards, squares // 2)
    return min(total, movers * (squares - movers) + onto_own)


def prepare(game: Position) -> None:
    """Give a new game the attributes that its class declares."""
    rules = game.rules
    game.neighbours = int(rules["neighbours"])
    game.axes = game.grid.lines[: game.neighbours // 2]
    game.around = game.axes + tuple(-step for step in game.axes)
    game.must = rules["must"] == "yes"
    game.quiet_limit = int(rules["quiet_limit"])
    game.one_way = (one_way(rules, 0), one_way(rules, 1))
    game.scoring = rules["score"].split()[-1]
    game.score_decides = game.scoring != "none"
    game.lower_wins = "fewest" in rules["score"]
    game.foe_mask = OWNER if game.seats > 1 else FACE_UP
    game.foes = ((FACE_UP | DECK) & game.foe_mask, FACE_UP)
    game.decks = [pile_of(rules, seat) == "deck" for seat in range(2)]
    game.place = [clauses(rules, "place", seat)[0] for seat in range(2)]
    game.endings = [
        [
            (words[0], number_in(words), key == "win")
            for key in ("win", "lose")
            for words in clauses(rules, key, seat)
        ]
        for seat in range(2)
    ]
    start = marks(rules)
    in_piles = pile_size(rules, 0) + pile_size(rules, 1)
    game.piles = game.seats if in_piles else 0
    game.plain = not any(game.decks) and (in_piles > 0 or any(it[2] in "XO" for it in start))
    _survey(game, start)
    game.most_actions = most_actions(rules)


def _survey(game: Position, start: list[tuple[int, int, str, int]]) -> None:
    """Find the squares of each kind."""
    grid = game.grid

    def walls(wall: str, seats: tuple[int, ...]) -> bytes:
        found = (it for it in start if it[2] == wall and it[3] in seats)
        return bytes(grid.square(it[0], it[1]) for it in found)

    game.missing = walls("-", (0, 1))
    game.hands = (walls("*", (0,)), walls("*", (1,)))
    for square in game.missing + game.hands[0] + game.hands[1]:
        game.cells[square] = BORDER
    game.squares = squares = bytes(square for square in grid.squares if not game.cells[square])
    game.homes = [
        bytes(square for square in squares if game.in_half(seat, square))
        if "home" in game.place[seat]
        else squares
        for seat in range(2)
    ]
    files = bytes(grid.file(square) for square in squares)
    game.edges = (grid.rank(squares[0]), grid.rank(squares[-1]), min(files), max(files))


def load_parts(game: Position) -> tuple[Effects | None, Moves | None, Groups | None, Points | None]:
    """Make the parts of the rules that the file has a use for, and load no others."""
    effects = moves = groups = points = None
    if game.rules["effect"] != "none":
        from engine.libre.rules.effects import Effects

        effects = Effects(game)
    if any(clauses(game.rules, "move", seat) for seat in range(game.seats)):
        from engine.libre.rules.moves import Moves

        moves = Moves(game, effects)
    if any(end[0] in ("connect", "group") for end in game.endings[0] + game.endings[1]):
        from engine.libre.rules.groups import Groups

        groups = Groups(game)
    if game.scoring in ("lines", "files"):
        from engine.libre.rules.points import Points

        points, game.scores_points = Points(game), True
    return effects, moves, groups, points


def set_out(game: Position, chance: Chance) -> None:
    """Fill the piles, then the diagram's squares from a1 on, then the hands."""
    cells = game.cells
    for seat in range(2):
        cells[COUNTS + seat] = pile_size(game.rules, seat)
        if game.decks[seat]:
            game.set_pile(seat, shuffle(deck(seat, game.values), chance))
    for file, rank, mark, seat in marks(game.rules):
        square = game.grid.square(file, rank)
        if mark == "?":
            cells[square] = game.draw(seat)
        elif mark in "XO":
            cells[square] = FACE_UP if mark == "X" else FACE_UP | DECK
        elif mark not in "-*":
            cells[square] = named(mark)
    for seat in range(2):
        for square in game.hands[seat]:
            game.refill(square, seat)
    game.recount()

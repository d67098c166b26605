"""The start of a libre game, from its rules. Play needs none of this, so it may be unloaded."""

from __future__ import annotations

from engine.board import COUNTS
from engine.cards import DECK, FACE_DOWN, FACE_UP, deck, named, shuffle
from engine.game import POSITION_SIZE
from engine.grid import BORDER
from engine.libre.rules.facts import (
    areas,
    bits_of,
    cloth_of,
    common_noun,
    corners,
    covers,
    defers_taking,
    extra_bytes,
    has_backs,
    has_plain_pieces,
    has_word,
    leaps,
    marks,
    mentions,
    most_actions,
    one_way,
    pictures,
    pile_of,
    pile_size,
    reveals,
    side_count,
    sides,
    to_place,
    track_of,
    values_in,
    without_values,
)
from engine.libre.rules.words import (
    EVERY_FACE,
    EXIT,
    FLY,
    LEAP,
    LONG_JUMP,
    OVER_A_CARD,
    OWNER,
    PILE_CARDS,
    PILE_ROOM,
    SLIDE,
    STEP,
    THROWING,
    TRACK,
    clauses,
    number_in,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance
    from engine.game import Rules
    from engine.libre.rules.backs import Backs
    from engine.libre.rules.effects import Effects
    from engine.libre.rules.groups import Groups
    from engine.libre.rules.moves import Moves
    from engine.libre.rules.placings import Placings
    from engine.libre.rules.points import Points
    from engine.libre.rules.position import Clause, Position

    Parts = tuple[
        Effects | None, Placings | None, Moves | None, Groups | None, Points | None, Backs | None
    ]

_WAYS = "jump step slide pips count hop fly leap thrown track"  # as `words` numbers them
_FLAGS = "empty taking again onward down"


def marked(game: Position, key: str) -> bytes:
    """Give the squares in play that a key lists."""
    if key not in game.rules:
        return b""
    listed = {
        game.grid.square(file, rank)
        for left, low, right, high in map(corners, areas(game.rules, key))
        for rank in range(low, high + 1)
        for file in range(left, right + 1)
    }
    return bytes([square for square in game.squares if square in listed])


def move_clause(game: Position, words: list[str], seat: int) -> Clause:
    """Give a clause of `move` or `block` as `Moves` has it."""
    up = -game.grid.stride if seat else game.grid.stride
    directions = {
        "ahead": (up,),
        "slant": (up - 1, up + 1),
        "side": (-1, 1),
        "back": (-up,),
        "straight": game.grid.sides,
        "diagonal": (up - 1, up + 1, -up - 1, 1 - up),
        "any": game.around,
    }
    way = LONG_JUMP if "long" in words else _WAYS.split().index(without_values(words)[0])
    steps: tuple[int, ...] = ()
    for word in words:
        for step in directions.get(word, ()):
            steps += () if step in steps else (step,)
    if way == LEAP:
        steps = tuple(files + ranks * up << 4 | files + 8 for files, ranks in leaps(words))
    elif way == TRACK:
        steps = tuple(game.tracks[seat]) + (0,) * ("out" in words)
    values = values_in(words) & EVERY_FACE if has_word(words, "pips hop") else values_in(words)
    return values, way, steps, bits_of(words, _FLAGS)


def _move_clauses(game: Position, seat: int) -> list[Clause]:
    made = []
    for words in clauses(game.rules, "move", seat):
        clause = move_clause(game, words, seat)
        if not ("down" in words and has_word(words, OVER_A_CARD)):  # which never ends on prey
            made.append(clause)
        if "out" in words and clause[1] != TRACK:
            made.append((clause[0], EXIT, (), THROWING * ("thrown" in words)))
    # No ties: the board's sort is not stable.
    return sorted(made, key=lambda it: (it[1], it[0] & EVERY_FACE, it[2:], it[0]))


def blockings(game: Position, seat: int) -> list[tuple[int, int]]:
    """List each way and step by which a seat blocks. `fly` is alone, as it reaches all."""
    made = [move_clause(game, words, seat) for words in clauses(game.rules, "block")]
    if any(clause[1] == FLY for clause in made):
        return [(FLY, 0)]
    slides = [step for clause in made for step in clause[2] if clause[1] == SLIDE]
    steps = sorted({step for clause in made for step in clause[2]})
    return [(SLIDE if step in slides else STEP, step) for step in steps]


def prepare(game: Position) -> None:
    """Give a new game the attributes that its class declares."""
    rules = game.rules
    game.neighbours = int(rules["neighbours"])
    game.axes = game.grid.lines[: game.neighbours // 2]
    game.around = game.axes + tuple(-step for step in game.axes)
    game.must = rules["must"] != "no"
    game.forced = False
    game.smothers = mentions(rules, "effect", "surrounded")
    game.quiet_limit = int(rules["quiet_limit"])
    game.one_way = (one_way(rules, 0), one_way(rules, 1))
    game.scoring = rules["score"].split()[-1]
    game.score_decides = game.scoring != "none"
    game.lower_wins = "fewest" in rules["score"]
    game.owned = rules["pile"] != "shared"
    game.sided = int(game.owned)
    game.kin = OWNER if game.owned else FACE_UP
    game.foe_mask = OWNER if side_count(rules) == 2 else FACE_UP
    game.foes = ((FACE_UP | DECK) & game.foe_mask, FACE_UP)
    game.decks = [not pile_of(rules, seat).isdigit() for seat in range(2)]
    game.place = [clauses(rules, "place", seat)[0] for seat in range(2)]
    game.endings = [
        [
            (without_values(words)[0], number_in(words), key == "win", values_in(words))
            for key in ("win", "lose")
            for words in clauses(rules, key, seat)
        ]
        for seat in range(2)
    ]
    start = marks(rules)
    in_piles = pile_size(rules, 0) + pile_size(rules, 1)
    game.piles = side_count(rules) if in_piles or "captured" in rules else 0
    game.fills = not (sides(rules, "move") or covers(rules) or reveals(rules))
    game.plain, game.pictures = has_plain_pieces(rules), bytes(pictures(rules))
    game.cloth = cloth_of(rules)
    noun = common_noun(rules)
    if noun != "piece":
        game.noun = noun
    _survey(game, start)
    _mark(game)
    _make_room(game)
    game.most_actions = most_actions(rules)


def _make_room(game: Position) -> None:
    """Say where in the position the piles are, and lengthen it if the file needs that."""
    rules, cells = game.rules, game.cells
    for_covers, for_piles = extra_bytes(rules)
    cells.extend(bytes(for_covers + for_piles))
    first = POSITION_SIZE + for_covers if for_piles else PILE_CARDS
    game.pile_at = [0, 0]
    for side in range(game.piles):
        if game.decks[side] or "captured" in rules:
            game.pile_at[side] = first + side * (for_piles or PILE_ROOM) // 2
    if for_covers:
        from engine.libre.rules.covered import Covered

        game.covered, game.stacks = Covered(cells), True
    if "captured" in rules:
        from engine.libre.rules.returns import Returns

        game.returns = Returns(cells, game.pile_at, game.sided)


def _survey(game: Position, start: list[tuple[int, int, str, int]]) -> None:
    """Find the squares of each kind."""
    grid = game.grid

    start = [it for it in start if it[2] in "-*"]

    def walls(wall: str, seats: tuple[int, ...]) -> bytes:
        return bytes(
            [grid.square(it[0], it[1]) for it in start if it[2] == wall and it[3] in seats]
        )

    game.missing = walls("-", (0, 1))
    game.hands = (walls("*", (0,)), walls("*", (1,)))
    for square in game.missing + game.hands[0] + game.hands[1]:
        game.cells[square] = BORDER
    squares = bytes([it for it in grid.squares if not game.cells[it]]) if start else grid.squares
    game.squares = squares
    game.homes = [
        bytes(square for square in squares if game.in_half(seat, square))
        if "home" in game.place[seat]
        else squares
        for seat in range(2)
    ]
    files = [grid.file(square) for square in squares] if start else [0, grid.files - 1]
    game.edges = (grid.rank(squares[0]), grid.rank(squares[-1]), min(files), max(files))


def _mark(game: Position) -> None:
    """Find the squares that the keys mark, or those that they would stand for."""
    rules = game.rules
    game.safe, game.reserved = marked(game, "safe"), marked(game, "reserved")
    game.reserved_for = values_in(rules.get("reserved", "none").split())
    if "track" in rules or "track_2" in rules:
        game.tracks = [
            bytes(game.grid.square(at[0], at[1]) for at in track_of(rules, side))
            for side in range(2)
        ]
    if "hand" in rules:
        game.secret = True
    game.goals, game.crossings = [], []
    for seat, key in enumerate(("target", "target_2")):
        half = b""
        if key in rules:
            far = half = marked(game, key)
        else:
            first = game.grid.square(0, game.edges[1 - seat])
            far = bytes([it for it in range(first, first + game.grid.files) if not game.cells[it]])
            if any(ending[0] == "cross" for ending in game.endings[seat]):
                half = bytes(it for it in game.squares if game.in_half(1 - seat, it))
        game.goals.append(far)
        game.crossings.append(half)


def _effect_clauses(rules: Rules, seat: int) -> list[tuple[str, str, int, int]]:
    made = []
    for words in clauses(rules, "effect", seat):
        verb, pattern = without_values(words)[:2]
        made.append((verb, pattern, number_in(words), values_in(words) & EVERY_FACE))
    return made


def load_parts(game: Position) -> Parts:
    """Make the parts of the rules that the file has a use for, and load no others."""
    rules = game.rules
    effects = placings = groups = points = backs = None
    moves: Moves | None = None
    if sides(rules, "effect"):
        from engine.libre.rules.effects import Effects

        light = _effect_clauses(rules, 0)
        differs = "effect_2" in rules and game.seats > 1
        effects = Effects(game, [light, _effect_clauses(rules, 1) if differs else light])
    if to_place(rules, 0) or to_place(rules, 1) or "captured" in rules:
        from engine.libre.rules.placings import Placings

        placings = Placings(game, effects)
    ways = [_move_clauses(game, seat) for seat in range(side_count(rules))]
    if any(ways) and defers_taking(rules):
        from engine.libre.rules.chains import Chains

        moves = Chains(game, effects, ways)
    elif mentions(rules, "move", "jump"):
        from engine.libre.rules.jumps import Jumps

        moves = Jumps(game, effects, ways)
    elif any(ways):
        from engine.libre.rules.moves import Moves

        moves = Moves(game, effects, ways)
    if any(end[0] in ("connect", "group") for end in game.endings[0] + game.endings[1]):
        from engine.libre.rules.groups import Groups

        groups = Groups(game)
    if game.scoring in ("lines", "files"):
        from engine.libre.rules.points import Points

        points, game.scores_points = Points(game), True
    if has_backs(rules) or reveals(rules):
        from engine.libre.rules.backs import Backs

        backs = Backs(game, effects)
    return effects, placings, moves, groups, points, backs


def set_out(game: Position, chance: Chance) -> None:
    """Fill the piles, then the diagram's squares from a1 on, then the hands."""
    cells = game.cells
    for side in range(2):
        if game.decks[side]:
            cards = deck(side, game.values)
            cards = shuffle(cards if game.owned else cards + deck(1, game.values), chance)
        else:
            cards = bytearray([FACE_UP | side << 5] * pile_size(game.rules, side))
        set_pile(game, side, cards)
    for file, rank, mark, side in marks(game.rules):
        square = game.grid.square(file, rank)
        if mark in "?!":
            cells[square] = game.draw(side)
        elif mark in "XO":
            cells[square] = FACE_UP if mark == "X" else FACE_UP | DECK
        elif mark not in "-*":
            cells[square] = named(mark.strip("()"))
        if mark[:1] in "!(":
            cells[square] |= FACE_DOWN
    report, game.report = game.report, None  # the deal is no action
    game.fill_hands()
    game.report = report
    game.recount()


def set_pile(game: Position, side: int, cards: bytearray) -> None:
    """Fill a pile that has room for `cards`, which are listed from the bottom up."""
    at = game.pile_at[side]
    game.cells[COUNTS + side] = len(cards)
    if at:
        game.cells[at : at + len(cards)] = cards

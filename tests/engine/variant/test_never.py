"""Rules that can never apply: each kind is found, and nothing that is named ever happens."""

import pytest

from engine import variant
from engine.actions import PASS, ROLL, TARGET, action_buffer
from engine.board import PENDING
from engine.cards import FACE_UP
from engine.game import TURN, new_game
from engine.libre.rules.facts import values_in, without_values
from engine.libre.rules.game import Libre
from engine.libre.rules.words import BLOCKS, MOVES, PLACES, PLAYED, clauses, number_in
from engine.match import Match
from engine.report import COVERED, TURNED
from engine.variant import house
from engine.variant.keys import Keys
from engine.variant.never import never
from libre_support import SAMPLES, accepted_files
from play_support import random_play
from tapete import ASSETS
from tapete.doubts import doubts
from tapete.games import BUILTINS, LANGUAGES
from tapete.words import Words
from variant_mixes import accepted_variants

LIBRE = "based_on = libre|"
FOUR = LIBRE + "board = 4x4|rank_1 = XXXX|rank_4 = OOOO|"
MARCH = FOUR + "move = step ahead slant|"
PILES = LIBRE + "board = 3x3|pile = 5|"
DECKS = LIBRE + "board = 4x4|pile = deck|score = lines|"
DIE = FOUR + "win = reach|dice = 1-3|turn = roll, move|"

# A file, and what its last line is warned of: the code, and the words that it must quote.
NEVER = [
    (FOUR + "win = reach|move = step ahead slant, 5 slide any", "never-held", "5 slide any"),
    (FOUR + "win = reach|move = step ahead|move_2 = 2 fly", "never-held", "2 fly"),
    (FOUR + "score = cards|move = step side", "never-moves", "step side"),
    (
        LIBRE + "board = 4x4|rank_1 = 1R 5R|win = reach|move = 1 fly, 5 pips any",
        "never-moves",
        "5 pips any",
    ),
    (
        LIBRE + "board = 4x1|rank_1 = 1R 2g|score = cards|move = 2 fly empty, 1 hop side",
        "never-moves",
        "1 hop side",
    ),
    (PILES + "win = line 3|move = step any empty", "never-moves", "step any empty"),
    (LIBRE + "board = 3x3|pile = 6|win = line 3|move = fly", "never-all-placed", "fly"),
    (PILES + "win = line 3|effect = flip flanked|place = taking", "never-placed", "taking"),
    (PILES + "win = line 3|effect = take flanked 2", "never-acts", "take flanked 2"),
    (PILES + "win = line 3|effect = take line 3", "never-acts", "take line 3"),
    (PILES + "win = line 3|effect = clear line 4", "never-acts", "clear line 4"),
    (PILES + "win = line 3|capture = none|effect = flip touching", "never-acts", "flip touching"),
    (
        PILES + "win = line 3|combinations = sequence|effect = clear combination",
        "never-acts",
        "clear combination",
    ),
    (PILES + "win = line 3|place = home|effect = promote 2", "never-promotes", "promote 2"),
    (MARCH + "win = reach, taken 9", "never-so-many", "no more than 4"),
    (PILES + "win = taken 1", "never-takes", "taken 1"),
    (PILES + "score = taken", "never-takes", "taken"),
    (PILES + "win = line 4", "never-line", "line 4"),
    (LIBRE + "pile = 3|win = line 4", "never-line", "line 4"),
    (PILES + "win = line 2|lose = line 3", "never-first", "line 3"),
    (FOUR + "rank_3 = ----|move = step ahead|win = reach", "never-reach", "reach"),
    (LIBRE + "pile = 7|win = connect", "never-connect", "connect"),
    (
        PILES + "neighbours = 4|rank_2 = - - -|win_2 = connect|win = connect",
        "never-connect",
        "connect",
    ),
    (
        LIBRE + "board = 3x2|rank_1 = X - X|rank_2 = . - -|move = step ahead|win = group",
        "never-group",
        "group",
    ),
    (PILES + "win = cross", "never-cross", "cross"),
    (PILES + "lose = left 4", "never-left", "left 4"),
    ("based_on = Peg Solitaire|win = left 0", "never-left", "left 0"),
    (FOUR + "move = fly empty|lose = lost 1", "never-lost", "lost 1"),
    (FOUR + "move = fly empty|lose = stuck", "never-stuck", "stuck"),
    (MARCH + "win = out 1", "never-out", "out 1"),
    (FOUR + "move = step ahead out|win = out 5", "never-out", "out 5"),
    (MARCH + "win = 2 reach", "never-held", "2 reach"),
    (MARCH + "reserved = 2 a4-d4|win_2 = none|win = reach", "never-reach", "reach"),
    (MARCH + "safe = a1-d4|win = taken 1", "never-takes", "taken 1"),
    (MARCH + "win = reach|effect_2 = 2 promote 3", "never-promotes", "2 promote 3"),
    (FOUR + "win = reach|move = fly, leap 0x4", "never-moves", "leap 0x4"),
    (PILES + "win = line 3|turn = place|move = fly", "never-step", "fly"),
    (PILES + "win = line 3|block = fly", "never-step", "fly"),
    (PILES + "win = line 3|turn = block, place|block = fly, step any", "never-blocks", "step any"),
    (MARCH + "win = reach|dice = 1-6", "never-rolled", '"roll"'),
    (MARCH + "win = reach|turn = roll, move|dice = 1-6", "never-counted", '"thrown"'),
    (
        FOUR + "win = reach|dice = 1-3|turn = move, roll|move = fly, thrown any",
        "never-thrown",
        "thrown any",
    ),
    (
        PILES + "score = cards|dice = 0-0|turn = roll, place|track = a1-c1|place = track",
        "never-thrown",
        "track",
    ),
    (
        PILES + "score = cards|dice = 4-6|turn = roll, place|track = a1-c1|place = track",
        "never-placed",
        "track",
    ),
    (
        FOUR + "win = reach|dice = 2-3 2-3|turn = roll, move|move = fly, thrown any",
        "never-so-far",
        "thrown any",
    ),
    (DIE + "rank_3 = - - - -|track = a3-d3|move = fly, track out", "never-so-far", "track out"),
    (DIE + "move = thrown ahead|lose = stuck", "never-stuck", "stuck"),
    (DIE + "move = thrown ahead|track = a1-a4", "idle", "track"),
    (FOUR + "win = reach|move = fly, step any down", "never-down", "step any down"),
    (FOUR + "rank_2 = (1R)|win = reach|move = fly, jump any down", "never-moves", "jump any down"),
    (MARCH + "win = reach|turn = move, reveal", "never-down", "reveal"),
    (MARCH + "rank_2 = (1R)|lose = lost down", "always", "lost down"),
    (PILES + "rank_2 = (1R) (1r)|lose = lost down", "never-lost", "lost down"),
    (PILES + "win = line 3|capture = none|place = cover", "never-covers", "cover"),
    (PILES + "win = line 3|captured = pile", "idle", "captured"),
    (MARCH + "captured = pile|lose = left 0", "never-left", "left 0"),
    (DECKS + "points = pair 1|hand = secret", "idle", "hand"),
    (
        LIBRE + "pile = shared|players = 4|values = 1-2|effect = take touching|win = taken 17",
        "never-so-many",
        "no more than 16",
    ),
    (LIBRE + "rank_1 = X|move = fly empty|win_2 = lost 1|lose = lost 1", "never-first", "lost 1"),
    (PILES + "lose = line 3|reply = yes", "idle", "reply"),
    (MARCH + "lose = lost 5", "always", "lost 5"),
    (MARCH + "win = left 4", "always", "left 4"),
    (DECKS + "points = pair 1, full 9", "never-made", "full 9"),
    (DECKS + "values = 1-2|points = pair 1, run 2", "never-made", "run 2"),
    (PILES + "win = line 3|turn_limit = 50", "never-so-long", "turn_limit = 50"),
    *[
        (PILES + "win = line 3|" + line, "idle", line.split()[0])
        for line in ("values = 1-4", "capture = suit", "must = yes", "quiet_limit = 9")
        + ("target = a1", "safe = a1", "bonus = taking")
        + ("combination_length = 4", "points = pair 1")
    ],
    (MARCH + "win = reach|neighbours = 4", "idle", "neighbours"),
    (MARCH + "win = reach|place = drop", "idle", "place"),
    (PILES + "win = line 3|players = 1|win_2 = reach", "idle", "win_2"),
    ("based_on = 1|reply = no", "idle", "reply"),
    ("based_on = 9 figura|capture = any|redeal = no", "idle", "redeal"),
    ("based_on = 7|board = 8x1|split = nobody", "idle", "split"),
    ("based_on = 4|board = 4x4", "never-fits", "line = 5"),
    ("based_on = 10|board = 4x8|values = 1-4|combination_length = 5", "never-fits", "4x8"),
    ("based_on = 6|values = 1-2", "never-combines", "sequence"),
    ("based_on = 12|combination_length = 5", "never-combines", "value"),
    ("based_on = 2|layout = . . . . 1R", "never-king", "goal = king"),
    ("based_on = 3|values = 1-2|extra = 3", "never-so-long", "extra = 3"),
    ("based_on = 4|turn_limit = 100", "never-so-long", "turn_limit = 100"),
    ("based_on = 1|turn_limit = 40|quiet_limit = 50", "never-so-long", "quiet_limit = 50"),
]


def found(text):
    data = text.replace("|", "\n").encode()
    rules = variant.read(data, BUILTINS)
    return data, rules, never(data, BUILTINS, rules)


@pytest.mark.parametrize(("text", "code", "quoted"), NEVER, ids=lambda it: str(it)[-30:])
def test_a_rule_that_cannot_apply_is_named_at_its_line(text, code, quoted):
    data, rules, faults = found(text)
    last = text.count("|") + 1
    assert [fault.code for fault in faults if fault.line == last] == [code]
    assert any(quoted in said for line, said in doubts(data, rules, "en") if line == last)
    assert all(len(doubts(data, rules, language)) == len(faults) for language in LANGUAGES)


def test_every_warning_has_an_example():
    codes = {key for key in Words("check", "en").all() if key.startswith("never")}
    assert codes | {"idle", "always"} == {code for _, code, _ in NEVER}


def test_dark_cards_contest_the_files_of_a_solitaire():
    start = "players = 1|board = 2x2|rank_1 = X O|rank_2 = . O|move = step any empty|"
    assert found(LIBRE + start + "score = files|points = pair 1")[2] == []


def test_a_rule_from_a_parent_is_laid_to_based_on():
    faults = found("name = Small|based_on = Drop Four|board = 3x3")[2]
    assert [(fault.line, fault.code) for fault in faults] == [(2, "never-line")]


@pytest.mark.parametrize(
    "path",
    [
        path
        for folder in (ASSETS / "shelf", ASSETS / "examples", ASSETS / "desktop/sheet", SAMPLES)
        for path in sorted(folder.glob("*.txt"))
    ],
    ids=lambda path: path.stem,
)
def test_a_real_game_has_no_such_rule(path):
    assert never(path.read_bytes(), BUILTINS, variant.read(path.read_bytes(), BUILTINS)) == []


def course(rules, seed, start=None):
    """Give the actions on offer and the position, all through a random game."""
    match = Match(rules, seed)
    if start:
        match.game.cells[:] = start
    steps = [
        (sorted(match.legal[: match.legal_count()]), bytes(match.game.cells))
        for _ in random_play(match, seed)
    ]
    return steps, bytes(match.game.cells)


def record(rules, seed):
    match = Match(rules, seed)
    return list(random_play(match, seed)), match.game.reason(), match.game.winners()


def is_offered(rules, key, clause):
    """Give a test of whether a clause of `move`, `place` or `block` allows an action."""
    kind = key.removesuffix("_2")
    twin = new_game(rules | {kind: clause, kind + "_2": clause, "must": "no"})
    twin.pile_at[:] = new_game(rules).pile_at  # which depends on the other seat's `cover`

    def test(game, before, action):
        twin.cells[:] = before
        actions, step = action_buffer(2048), twin.step(twin.turn())
        listed = [it for it in actions[: twin.actions_of(twin.turn(), actions)] if it < PASS]
        kinds = {MOVES if before[it >> 7] & FACE_UP else step & ~MOVES for it in listed}
        return any(it & {"place": PLACES, "move": MOVES, "block": BLOCKS}[kind] for it in kinds)

    return test


def has_effect(rules, key, clause):
    """Compare with a game in which the clause is for no value."""
    twin = new_game(rules)
    for own in {id(it): it for it in twin.effects.clauses[key == "effect_2" :]}.values():
        at = rules[key].split(", ").index(clause)
        if key == "effect_2" or own is twin.effects.clauses[0]:
            own[at] = (*own[at][:3], 0)

    def test(game, before, action):
        twin.cells[:] = before
        twin.apply(action)
        return action != ROLL and twin.cells != game.cells

    return test


def decides(code, clause):
    """Give a test of whether a condition holds; or for `always`, of whether the game goes on."""
    words = clause.split()
    name, number = without_values(words)[0], number_in(words)

    def test(game, before, action, seat):
        if game.mid_turn() or code == "always":
            return not (game.mid_turn() or game.reason())
        if name == "stuck":
            return not game.actions_of(seat, None)
        last = action & TARGET if action < PASS else before[PENDING]
        played = [last, *before[PLAYED : PLAYED + 3]] if seat == before[TURN] else [0]
        return any(Libre.holds(game, name, number, seat, it, values_in(words)) for it in played)

    return test


def scores(rules, clause):
    twin = new_game(rules | {"points": clause.split()[0] + " 1"})
    grid = twin.grid

    def test(game, before, action):
        twin.cells[:] = game.cells
        if twin.scoring == "lines":
            return any(twin.score(seat) for seat in range(twin.seats))
        return any(twin.points.claim(it, file) >> 8 for it in (0, 1) for file in range(grid.files))

    return test


def happens(rules, key, fault, seed):
    """Say whether what a libre file is warned of comes about in a random game."""
    clause, kind = fault.values[0][0], key.removesuffix("_2")
    seats = [1] if key != kind else [0] if key + "_2" in rules else range(int(rules["players"]))
    if fault.code == "never-covers":

        def test(game, before, action):
            return before[TURN] in seats and game.report.find(COVERED) >= 0
    elif kind in ("turn", "first_turn"):

        def test(game, before, action):
            own = [0] if kind == "first_turn" else seats
            return before[TURN] in own and game.report.find(TURNED) >= 0
    elif fault.code == "never-rolled":

        def test(game, before, action):
            return action == ROLL
    elif kind in ("move", "place", "block"):
        offered = is_offered(rules, key, clause)

        def test(game, before, action):
            return before[TURN] in seats and offered(game, before, action)
    elif kind in ("win", "lose"):
        holds = decides(fault.code, clause)

        def test(*turn):
            return any(holds(*turn, seat) for seat in seats)
    elif kind == "score":

        def test(game, before, action):
            return any(map(game.taken, range(game.seats)))
    else:
        test = has_effect(rules, key, clause) if kind == "effect" else scores(rules, clause)
    match, before, last = Match(rules, seed), None, None
    for action in random_play(match, seed):
        if before and test(match.game, before, last):
            return True
        before, last = bytes(match.game.cells), action
    return test(match.game, before, last)


def is_refuted(text, rules, fault, seed):
    key = text.splitlines()[fault.line - 1].split()[0]
    if fault.code == "idle":
        default = variant.builtin(rules["based_on"], BUILTINS)[key]
        usual = {it: value for it, value in (rules | {key: default}).items() if value or it != key}
        if rules["based_on"] == "libre" and key in (
            "reply",
            "bonus",
            "turn_2",
            "captured",
        ):  # they change the class, or the layout of the position
            return record(rules, seed) != record(variant.amend(rules, {key: default}), seed)
        start = key == "redeal" and rules["board"].endswith("x2") and Match(rules, seed).game.cells
        return course(rules, seed, start) != course(usual, seed, start)
    if fault.code == "never-counted":
        return record(rules, seed) != record(rules | {"dice": "0-0"}, seed)
    if fault.code == "never-so-long":
        fewer = str(int(rules[key]) - 1) if key == "extra" else "1000"
        return course(rules, seed) != course(rules | {key: fewer}, seed)
    if fault.code == "never-first":
        clause = fault.values[0][0].split()
        rest = clauses(rules, key)
        del rest[len(rest) - 1 - rest[::-1].index(clause)]
        without = ", ".join(map(" ".join, rest)) or "none"
        return course(rules, seed) != course(rules | {key: without}, seed)
    if fault.code == "never-combines":
        kinds = rules["combinations"].replace(fault.values[0][0], "")
        return course(rules, seed) != course(rules | {"combinations": kinds}, seed)
    if fault.code == "never-fits":
        key = fault.values[0][0].split()[0]
        return course(rules, seed) != course(rules | {key: "no" if key == "jumps" else "99"}, seed)
    if fault.code == "never-king":
        match = Match(rules, seed)
        list(random_play(match, seed))
        return match.game.reason() == "king"
    return happens(rules, key, fault, seed)


@pytest.mark.parametrize(("files", "least"), [(accepted_files, 500), (accepted_variants, 100)])
@pytest.mark.slow
def test_nothing_that_is_warned_of_happens_in_random_play(files, least):
    count = 0
    for seed, (text, rules) in enumerate(files(21, 300)):
        for fault in never(text.encode(), BUILTINS, rules):
            if not text.splitlines()[fault.line - 1].startswith("based_on"):
                count += 1
                assert not is_refuted(text, rules, fault, seed), (text, vars(fault))
    assert count > least


def test_a_hidden_house_rule_would_change_nothing():
    keys, count = Keys("libre"), 0
    for seed, (text, rules) in enumerate(accepted_files(22, 60)):
        rules |= {"turn_limit": "40"}
        hidden = {"values", "capture", "quiet_limit", "neighbours", "must"} - {*house.keys(rules)}
        for key in hidden:
            others = {*(keys.key(key).steps() or keys.key(key).allowed)[:3]} - {rules[key]}
            for value in others:
                count += 1
                assert course(rules | {key: value}, seed) == course(rules, seed), (text, key, value)
    assert count > 100

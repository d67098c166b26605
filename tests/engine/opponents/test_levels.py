"""What each level promises, held against a search of every action with the real rules."""

import random
import sys

import pytest

from engine.board import PILES
from engine.cards import DECK, FACE_DOWN, SUIT, VALUE
from engine.match import Match
from engine.opponents import LEVELS, Opponent, choose
from engine.opponents.wants import Wants, mark
from lookahead_support import after, legal, winning
from play_support import BOARD_GAMES, every_position, positions, think
from tapete.games import BUILTINS, load_rules
from variant_mixes import accepted_variants

HIDING_GAMES = [f"juego-{number:02}" for number in (2, 3, 4, 6, 7, 8, 9, 11, 12)]
SCORING_GAMES = [f"juego-{number:02}" for number in (1, 2, 4, 6, 7, 8, 9, 10, 11, 12)]


def some_positions(rules, seed, count):
    every = every_position(rules, seed)
    return random.Random(seed).sample(every, min(count, len(every)))


def last_positions(rules, seed, count):
    every = [bytes(game.cells) for game in positions(rules, seed)]
    for cells in every[-count:]:
        game = Match(rules, 0).game
        game.cells[:] = cells
        yield game


def with_hidden_cards_shuffled(game, chance):
    """Deal the face-down cards and the piles again, all but the mover's drawn card."""
    twin = game.copy()
    cells = twin.cells
    piles = [twin.stack(PILES + pile) for pile in range(twin.piles)]
    board = {square: cells[square] for square in game.grid.squares}
    places = [(board, square) for square, card in board.items() if card & FACE_DOWN]
    places += [(p, n) for p in piles for n, card in enumerate(p) if card != game.in_hand()]
    for deck in (0, DECK) if game.owned else (None,):
        own = [(row, at) for row, at in places if deck in (None, row[at] & DECK)]
        faces = [row[at] & (DECK | SUIT | VALUE) for row, at in own]
        chance.shuffle(faces)
        if not twin.piles and game.owned:  # a lone king may be any card at all
            faces = [deck | chance.randrange(32) for _ in faces]
        for (row, at), face in zip(own, faces):
            row[at] = row[at] & ~(DECK | SUIT | VALUE) | face
    for square, card in board.items():
        if card & FACE_DOWN:
            cells[square] = 0
            twin.put(square, card)
    for pile, cards in enumerate(piles):
        cells[PILES + pile] = 0
        for card in reversed(cards):
            twin.put(PILES + pile, card)
    return twin


@pytest.mark.parametrize("name", [*HIDING_GAMES, "juego-11-transversal"])
def test_rearranging_hidden_cards_never_changes_the_choice(name):
    chance, rearranged = random.Random(name), 0
    for game in some_positions(load_rules(name), 5, 20):
        twin = with_hidden_cards_shuffled(game, chance)
        rearranged += twin.cells != game.cells
        for level in LEVELS:
            assert choose(twin, level, 5) == choose(game, level, 5)
    assert rearranged >= 10


@pytest.mark.parametrize("name", BUILTINS.ids)
def test_thinking_leaves_no_trace(name):
    """Not in the game, and not in the opponent, even from a thought that was abandoned."""
    games = some_positions(load_rules(name), 3, 6)
    opponent = Opponent(games[0])
    for number, game in enumerate(games):
        level, cells = LEVELS[number % 3], bytes(game.cells)
        for _ in zip(range(2 + 5 * number), opponent.think(games[number - 1], "hard", 1)):
            pass
        for _ in opponent.think(game, level, 9):
            assert game.cells == cells
        assert game.cells == cells
        assert opponent.action == choose(game, level, 9)


@pytest.mark.parametrize("seed", [0, -7, 2**80 + 1])
def test_any_seed_will_do_and_varies_the_play(seed):
    game = Match(load_rules("juego-06"), 1).game
    choices = {choose(game, "easy", seed + step) for step in range(8)}
    assert len(choices) > 3
    assert choices <= set(legal(game))


def test_the_opponent_does_not_draw_the_numbers_of_the_deal():
    rules = load_rules("juego-06")
    agreeing = 0
    for seed in range(100):
        game = Match(rules, seed).game
        # The first number of each: the deal's picks its last card, and the opponent's a square.
        dealt, picked = game.cells[game.grid.squares[-1]], choose(game, "easy", seed)
        agreeing += dealt & 63 == game.grid.squares.index(picked)
    assert agreeing < 10


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in BOARD_GAMES if name != "juego-08"),  # no action wins game 8
        ("juego-01", {"capture": "any", "board": "4x4", "values": "1-2", "goal": "cross"}),
        ("juego-09", {"jumps": "yes", "steps": "any"}),
        ("juego-04", {"line": "2", "turn_limit": "5"}),
        ("juego-08", {"turn_limit": "21"}),
        ("juego-10", {"combination_length": "2", "turn_limit": "6"}),
    ],
)
def test_every_level_takes_a_win_in_one(name, options):
    rules, chances = load_rules(name, options), 0
    for seed in range(200):
        for game in last_positions(rules, seed, 2):
            wins = winning(game)
            if wins:
                chances += 1
                assert all(choose(game, level, seed) in wins for level in LEVELS), seed
        if chances >= 6:
            break
    assert chances >= 6


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in ("juego-01", "juego-02", "juego-09", "juego-10")),
        ("juego-03", {"capture": "value", "board": "6x6"}),
        ("juego-05", {"values": "1-2", "board": "4x6"}),
    ],
)
def test_normal_and_hard_give_away_no_win_in_one(name, options):
    rules, dangers = load_rules(name, options), 0
    for seed in range(600):
        for game in last_positions(rules, seed, 2):
            if winning(game) or len(legal(game)) == 1:
                continue
            sequels = {action: after(game, action) for action in legal(game)}
            safe = [a for a, sequel in sequels.items() if not (sequel.winners() or winning(sequel))]
            if 0 < len(safe) < len(legal(game)):
                dangers += 1
                assert choose(game, "normal", seed) in safe, seed
                assert choose(game, "hard", seed) in safe, seed
        if dangers >= 3:
            break
    assert dangers >= 3


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in SCORING_GAMES),
        ("juego-10", {"combination_length": "2", "values": "1-5"}),
        ("juego-10", {"combination_length": "4", "values": "1-4", "board": "4x8"}),
    ],
)
def test_normal_takes_the_best_immediate_gain(name, options):
    rules, gains = load_rules(name, options), 0
    for seed in range(200):
        games = every_position(rules, seed)
        for game in games[4:-6:3][:25]:
            seat, twin, scores = game.turn(), game.copy(), {}
            for action in legal(game):
                twin.cells[:] = game.cells
                twin.apply(action)
                scores[action] = twin.score(seat)
            choice, best = choose(game, "normal", seed), max(scores.values())
            gains += best > min(scores.values())
            if scores[choice] < best and choice not in winning(game):
                # Only the fear of losing excuses it.
                assert all(winning(after(game, a)) for a in scores if scores[a] == best), seed
        if gains >= 8:
            break
    assert gains >= 8


@pytest.mark.parametrize("kinds", ["suit, value, sequence", "suit", "value", "sequence"])
def test_wants_are_the_cards_that_make_a_combination(kinds):
    for game in some_positions(load_rules("juego-07", {"combinations": kinds}), 2, 4):
        wants = Wants(game)
        wants.survey(0, 0)
        for square in game.grid.squares:
            for card in range(64, 96):
                made = game.combinations.find(game.cells, square, card)
                assert bool(wants.at(square) & mark(card)) == bool(made)


@pytest.mark.parametrize("batch", range(4))
def test_every_level_plays_legally_in_whatever_is_accepted(batch):
    for seed, (text, rules) in enumerate(accepted_variants(200 + batch, 25)):
        games = some_positions(rules, seed, 3)
        opponent = Opponent(games[0])
        for game in games:
            for level in LEVELS:
                assert think(opponent, game, level, seed) in legal(game), text


@pytest.mark.parametrize("name", ["juego-01", "juego-09", "juego-10", "juego-11", "juego-03"])
def test_calls_stay_shallow(name):
    deepest = depth = 0

    def count(frame, event, _):
        nonlocal deepest, depth
        depth += (event == "call") - (event == "return")
        deepest = max(deepest, depth)

    for game in [*some_positions(load_rules(name), 1, 2), *last_positions(load_rules(name), 1, 3)]:
        thought, profiler = Opponent(game).think(game, "hard", 1), sys.getprofile()
        sys.setprofile(count)
        list(thought)
        sys.setprofile(profiler)
    assert 3 <= deepest <= 12  # up to eight of them in the rules' own `apply`

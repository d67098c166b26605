"""The generator, and a match's undo and bytes."""

import random
from collections import Counter

import pytest

from engine.cards import shuffle
from engine.chance import Chance
from engine.match import IllegalActionError, Match
from engine.notation import read_action
from play_support import random_action
from tapete.games import BUILTINS, load_rules
from tapete.state import describe


def sfc16(a, b, c):
    """The published algorithm, with its shifts of 6, 5 and 3."""
    for counter in range(1, 1 << 20):
        word = (a + b + counter) % 65536
        a, b, c = b ^ b // 32, c * 9 % 65536, (c * 64 % 65536 + c // 1024 + word) % 65536
        yield word


def play_randomly(match, count, seed=0):
    """Make up to `count` actions, and give the state before each and after the last."""
    chance, states = random.Random(seed), [describe(match)]
    while len(states) <= count and not match.game.reason():
        match.play(random_action(match, chance))
        states.append(describe(match))
    return states


def test_the_generator_is_sfc16_after_sixteen_rounds():
    chance, words = Chance(0x0003_0002_0001), sfc16(1, 2, 3)
    expected = [next(words) for _ in range(70_016)][16:]
    assert [chance.below(65536) for _ in expected] == expected


def test_a_limit_that_does_not_divide_the_word_is_fair():
    chance = Chance(1)
    low = sum(chance.below(43_690) < 21_845 for _ in range(10_000))
    assert 4800 < low < 5200  # a plain remainder would give two in three


def test_neighbouring_seeds_give_every_shuffle_alike():
    counts = Counter(bytes(shuffle(bytearray(b"abcd"), Chance(seed))) for seed in range(4800))
    assert len(counts) == 24
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 50  # chi-squared, p 0.001


def test_the_generator_goes_on_from_its_state():
    chance, other = Chance(7), Chance(8)
    other.restore(chance.state())
    assert [chance.below(6) for _ in range(50)] == [other.below(6) for _ in range(50)]


def test_an_illegal_action_changes_nothing():
    match = Match(load_rules("4"), 1)
    before = match.to_bytes()
    with pytest.raises(IllegalActionError, match="no-passing"):
        match.play(read_action(match.game, "pass"))
    assert match.to_bytes() == before


@pytest.mark.parametrize("count", [1, 24, 25, 26, 50, 99, 100])
def test_an_unbounded_match_undoes_any_count(count):
    match = Match(load_rules("6"), 3)
    states = play_randomly(match, 100)
    match.undo(count)
    assert (describe(match), match.played) == (states[100 - count], 100 - count)


@pytest.mark.parametrize("played", [50, 74, 75, 76, 100, 101, 127])
def test_a_bounded_match_keeps_its_reach_and_little_more(played):
    match = Match(load_rules("6"), 3, reach=50)
    states = play_randomly(match, played)
    assert 50 <= len(match.history) <= 75
    for back in range(1, len(match.history) + 1):
        match.undo()
        assert describe(match) == states[played - back]
    with pytest.raises(ValueError, match="cannot take back"):
        match.undo()


@pytest.mark.parametrize("game", BUILTINS.ids)
@pytest.mark.parametrize("with_undo", [True, False])
def test_a_match_goes_on_from_its_bytes(game, with_undo):
    match, resumed = Match(load_rules(game), 3, reach=50), Match(load_rules(game), 99, reach=50)
    states = play_randomly(match, 30)
    resumed.load(match.to_bytes(with_undo))
    assert (resumed.played, len(resumed.history)) == (match.played, match.played * with_undo)
    if with_undo:
        for either in (match, resumed):
            either.undo(2)
        assert describe(resumed) == states[-3]
    assert play_randomly(resumed, 40, seed=1) == play_randomly(match, 40, seed=1)


def test_a_resignation_survives_in_the_bytes():
    match, resumed = Match(load_rules("4"), 3), Match(load_rules("4"), 3)
    play_randomly(match, 5)
    match.end("resigned", 0b10)
    resumed.load(match.to_bytes())
    assert (resumed.game.reason(), describe(resumed)["winners"]) == ("resigned", [2])
    assert resumed.history == match.history  # for the review, and to take it back

"""Seeded random play of every built-in and of mixes of keys, checked after each action."""

import random
from collections import Counter

import pytest

from engine.actions import BID, DISCARD, PASS, ROLL, STAY
from engine.game import POSITION_SIZE
from engine.match import Match
from engine.notation import action_text
from engine.opponents import LEVELS, choose
from engine.report import CAPTURED, DISCARDED, MOVED, TAKEN
from handheld.texts import Texts
from naive_rules import NUMBERS, naive_game
from play_support import BOARD_GAMES, random_action
from tapete import ASSETS
from tapete.families import read_action
from tapete.games import BUILTINS, load_rules
from tapete.state import describe
from variant_mixes import accepted_variants


def cards_in(state):
    stacks = [*state["board"].values(), *state["piles"]]
    return Counter(card.lstrip("#") for stack in stacks for card in stack)


def hold_against_the_naive_rules(rules, seed):
    match, chance = Match(rules, seed), random.Random(seed)
    naive = naive_game(rules, describe(match))
    while True:
        state = describe(match)
        state["legal"].sort()
        assert bool(state.pop("reason")) == state["over"]
        assert state == naive.state(), (rules, seed, match.played)
        if state["over"]:
            return
        action = random_action(match, chance)
        naive.play(action_text(match.game, action))
        match.play(action)


@pytest.mark.parametrize("game", [it for it in BUILTINS.ids if load_rules(it)["family"] in NUMBERS])
def test_a_built_in_agrees_with_the_naive_rules(game):
    for seed in range(3):
        hold_against_the_naive_rules(load_rules(game), seed)


@pytest.mark.parametrize("batch", range(4))
def test_mixes_of_keys_agree_with_the_naive_rules(batch):
    for seed, (_, rules) in enumerate(accepted_variants(batch, 60)):
        if rules["family"] in NUMBERS:
            hold_against_the_naive_rules(rules, seed)


@pytest.mark.parametrize("batch", range(2))
def test_the_computer_finishes_whatever_is_accepted(batch):
    for seed, (text, rules) in enumerate(accepted_variants(100 + batch, 30)):
        match = Match(rules, seed)
        while not match.game.reason():
            level = LEVELS[match.played % 3 if match.played < 9 else 0]
            match.play(choose(match.game, level, seed))
            assert match.played < 20_000, text


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_invariants_hold_after_each_action(game):
    rules = load_rules(game)
    match, chance = Match(rules, 11), random.Random(11)
    before = describe(match)
    assert len(match.game.cells) == POSITION_SIZE <= 256
    while not before["over"]:
        action = random_action(match, chance)
        assert read_action(match.game, action_text(match.game, action)) == action
        assert len(set(before["legal"])) == len(before["legal"])
        twin, position = match.game.copy(), bytes(match.game.cells)

        match.play(action)
        after = describe(match)
        assert twin.cells == position, "a copy is independent"
        twin.apply(match.history[-1])
        assert twin.cells == match.game.cells, "a game without a report plays the same"
        if "pool" in after:
            assert after["pool"] + sum(after["scores"]) == 60 * 3
        elif "board" in rules:
            check_cards(match, before, after)

        match.undo()
        assert (match.game.cells, describe(match)) == (position, before)
        match.play(action)
        assert describe(match) == after, "undo rerolls nothing"
        before = after
    assert (before["turn"], before["legal"]) == (None, [])


def check_cards(match, before, after):
    """No card is made, and none goes but by an event of the report."""
    assert max(cards_in(after).values(), default=1) == 1
    assert not cards_in(after) - cards_in(before)
    events = match.report.events[: 4 * match.report.count]
    removals = sum(
        kind in (TAKEN, DISCARDED)
        or (kind == CAPTURED and not match.game.stacks)
        or (kind == MOVED and not target)
        for kind, target in zip(events[::4], events[2::4])
    )
    gone = (cards_in(before) - cards_in(after)).total()
    if match.game.stacks and removals:  # one event takes a whole stack, or sends it to a pile
        assert gone <= sum(map(len, before["board"].values())) + 1
    else:
        assert gone == removals


@pytest.mark.parametrize("game", BUILTINS.ids)
def test_every_action_that_is_not_listed_is_refused_in_words(game):
    match, chance = Match(load_rules(game), 5), random.Random(5)
    squares = [0, *match.game.grid.squares] if game in BOARD_GAMES else []
    actions = [source << 7 | target for source in squares for target in squares if source or target]
    actions += [PASS, STAY, DISCARD, ROLL, BID, BID + 1, BID + 1000]
    words = set()
    while True:
        if match.played % 15 < 2 or match.game.reason():
            legal = set(match.legal[: match.legal_count()])
            words |= {match.game.why_not(action) for action in actions if action not in legal}
        if match.game.reason():
            break
        match.play(random_action(match, chance))
    assert "" not in words, "the match would let such an action through"
    assert all(Texts(str(ASSETS), "en").find("refusals." + word) for word in words)

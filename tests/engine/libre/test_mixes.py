"""Whatever the reader accepts plays to an end, as a plain reading of the rules has it."""

import json
import random

import pytest

from engine import variant
from engine.actions import DISCARD, PASS, ROLL, STAY, SWAP, action_buffer
from engine.board import PENDING
from engine.chance import Chance
from engine.libre.opponent.unseen import conceal
from engine.match import Match
from engine.notation import action_text
from handheld.texts import Texts
from libre_support import NAMES, accepted_files, legal, sample
from naive_libre import NaiveLibre
from play_support import random_action, random_play
from tapete import ASSETS
from tapete.games import BUILTINS, load_rules

TEXTS = Texts(str(ASSETS), "en")


def agrees_with_the_plain_reading(rules, seed):
    match = Match(rules, seed)
    game, naive = match.game, NaiveLibre(match.game)
    chance = random.Random(seed)
    while not game.reason():
        assert (naive.result, game.turn()) == (None, naive.seat)
        assert legal(match).split() == naive.legal()
        action = random_action(match, chance)
        match.play(action)
        naive.play(action_text(game, action), game.dice.faces() if action == ROLL else ())
    seats = range(game.seats)
    assert naive.result == (game.reason(), {seat for seat in seats if game.winners() >> seat & 1})
    assert [game.score(seat) for seat in seats] == [naive.score(seat) for seat in seats]
    end = NaiveLibre(game)
    assert (end.board, end.beneath) == (naive.board, naive.beneath)
    assert (end.piles, end.hands) == (naive.piles, naive.hands)


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_agrees_with_the_plain_reading(name):
    agrees_with_the_plain_reading(sample(name), 1)


@pytest.mark.parametrize("seed", [1, *(pytest.param(it, marks=pytest.mark.slow) for it in (2, 3))])
def test_mixes_agree_with_the_plain_reading(seed):
    for text, rules in accepted_files(seed, 60):
        print(text)
        agrees_with_the_plain_reading(rules, seed)


def test_mixes_end_save_undo_and_keep_their_counts():
    reasons = set()
    for seed, (text, rules) in enumerate(accepted_files(100, 400)):
        match, positions = Match(rules, seed), []
        for _ in random_play(match, seed):
            positions.append(bytes(match.game.cells))
        end = bytes(match.game.cells)
        reasons.add(match.game.reason())
        assert TEXTS.find("endings." + match.game.reason())
        match.game.recount()
        assert match.game.cells == end, text

        twin = Match(json.loads(json.dumps(rules)), 0)
        twin.load(match.to_bytes())
        assert twin.game.cells == end, text
        kept = len(positions) // 2
        twin.undo(len(positions) - kept)
        assert twin.game.cells == positions[kept], text
    assert len(reasons) == 14  # ten conditions, and four ways to go to the score


def test_a_record_s_options_make_the_same_rules():
    for text, rules in accepted_files(101, 100):
        assert load_rules("libre", variant.changes(rules, BUILTINS)) == rules, text


def test_every_refusal_has_words_and_changes_nothing():
    words = set()
    for seed, (text, rules) in enumerate(accepted_files(102, 150)):
        match, chance = Match(rules, seed), random.Random(seed)
        game, places = match.game, [0, *match.game.grid.squares]
        for action in random_play(match, seed):
            before, source = bytes(game.cells), action >> 7 if action < PASS else 0
            tried = [it << 7 | chance.choice(places) for it in (source, chance.choice(places))]
            words.update(
                map(match.refusal, [PASS, STAY, SWAP, ROLL, DISCARD, source << 7 | source, *tried])
            )
            assert game.cells == before, text
    assert [word for word in words - {""} if not TEXTS.find("refusals." + word)] == []
    assert len(words) > 20


def test_nothing_that_a_screen_or_a_search_reads_depends_on_a_hidden_card():
    def seen(game, action):
        actions = action_buffer()
        before = [actions[: game.legal(actions)], game.in_hand(), game.shows_hidden(action)]
        before += [game.card_seen(square, game.turn()) for square in game.grid.squares]
        game.report = match.report
        game.preview(action)
        events = game.report.events[: 4 * game.report.count]
        return before, events, game.score(0), game.score(1), game.winners(), game.cells[PENDING]

    shuffled = 0
    for seed, (text, rules) in enumerate(accepted_files(103, 200)):
        match = Match(rules, seed)
        for action in random_play(match, seed) if any(match.game.decks) or match.game.backs else ():
            true, other = match.game.copy(), match.game.copy()
            conceal(other, Chance(match.played))
            shuffled += other.cells != true.cells
            guesses = [true.copy(), other.copy()]
            for guess in guesses:
                conceal(guess, Chance(7))
            assert guesses[0].cells == guesses[1].cells, text
            assert seen(true, action) == seen(other, action), text
            if match.played == 12:
                break
    assert shuffled > 300


def test_shows_hidden_is_true_whenever_a_new_card_comes_into_view():
    def in_view(game):
        hands = {game.card_on(square) for seat in range(2) for square in game.hands[seat]}
        return hands | {game.in_hand()}

    for seed, (text, rules) in enumerate(accepted_files(104, 150)):
        match = Match(rules | {"turn_limit": "12"}, seed)
        game, known, shows = match.game, in_view(match.game) | {0}, False
        for action in random_play(match, seed):
            new = {card for card in in_view(game) - known if game.decks[card >> 5 & game.sided]}
            assert shows or not new, text
            known |= new
            shows = game.shows_hidden(action)
            assert any(game.decks) or game.backs or "dice" in rules or not shows, text
